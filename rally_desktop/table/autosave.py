"""Keeping one game's file up to date, on a thread of its own."""

import secrets
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from rally_desktop.table.disk import Claim, InUse, write_with_backup
from rally_desktop.table.savefile import Saved, encode
from rally_desktop.table.saves import mark_as_latest, saves_folder

_PATIENCE = 1.0
"""Seconds for which a slow disk may hold up the next move."""


class Autosave:
    def __init__(self, opened: Path | None = None) -> None:
        """A file opened from the saves folder is carried on; any other is left as it is."""
        self.warn: Callable[[str], None] = lambda words: None
        self.shared = False
        """Whether the opened game was in use, so that this one goes on in a new file."""
        self.path = _fresh_path()
        self._claim: Claim | None = None
        self.trouble: str | None = None
        """Why the last write failed."""
        self._written: tuple[int, int] | None = None
        """The file's time and size, as this table left it."""
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._writing: Future[bool] | None = None
        self._deadline = 0.0
        self._latest: Saved | None = None
        if opened is not None and _is_ours(opened):
            self._carry_on(opened.resolve())

    @property
    def busy(self) -> bool:
        """While it is, the table's own moves wait."""
        writing = self._writing
        return writing is not None and not writing.done() and time.monotonic() < self._deadline

    def save(self, saved: Saved) -> None:
        """`saved` must not change afterwards."""
        if self._writing is not None and not self._writing.cancel() and self._writing.done():
            self._writing.result()  # A fault of ours on the thread must not pass unseen.
        if not self.trouble:
            self._deadline = time.monotonic() + _PATIENCE
        self._latest, self._writing = saved, self._writer.submit(self._write, saved)

    def catch_up(self) -> None:
        if self._writing is not None:
            wait([self._writing], max(0, self._deadline - time.monotonic()))

    def finish(self) -> bool:
        """Wait for the last write, try once more if it failed, and say whether it is saved."""
        if self._latest and self._writing and not self._writing.result():
            self.save(self._latest)
        return self._writing is None or self._writing.result()

    def close(self) -> None:
        self.finish()
        self._writer.shutdown()
        self._release()

    def _release(self) -> None:
        if self._claim is not None:
            self._claim.release()
            self._claim = None

    def _carry_on(self, path: Path) -> None:
        try:
            self._claim = Claim(path)
        except InUse:
            self.shared = True
        except OSError:
            pass  # The first write fails in the same way, and warns.
        else:
            self.path, self._written = path, _stamp(path)

    def _write(self, saved: Saved) -> bool:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if _stamp(self.path) not in (None, self._written):
                self.warn(f"{self.path} was changed elsewhere, so this game goes on in a new file.")
                self._release()
                self.path = _fresh_path()
            self._claim = self._claim or Claim(self.path)
            write_with_backup(self.path, encode(saved))
            mark_as_latest(self.path)
            self._written = _stamp(self.path)
        except OSError as error:
            cause = f"{self.path.parent}: {error.strerror or error}"
            if not self.trouble:
                self.warn(f"This game is not being saved in {cause}. Each move tries again.")
            self.trouble = cause
            return False
        if self.trouble:
            self.warn("The game is being saved again.")
        self.trouble = None
        return True


def _stamp(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        return (stat := path.stat()).st_mtime_ns, stat.st_size
    return None


def _is_ours(path: Path) -> bool:
    with suppress(OSError):
        return path.suffix == ".json" and path.resolve().parent == saves_folder().resolve()
    return False


def _fresh_path() -> Path:
    return saves_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}.json"
