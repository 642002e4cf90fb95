"""Writing a file so that no instant leaves it half done, and claiming it against other copies."""

import glob
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self

from rally_desktop.content.textfile import when_free, write_safely


class InUse(OSError):
    def __init__(self) -> None:
        super().__init__("That game is open, here or in another copy of Rally Desktop.")


class Claim:
    """The sole right to write one file. The system lets go of it if the process dies."""

    def __init__(self, path: Path) -> None:
        """Raises InUse, or another OSError if the folder cannot be written."""
        from filelock import FileLock, Timeout  # It is slow to import, and few commands need it.

        self._path = _beside(path, "lock")
        self._lock = FileLock(self._path, blocking=False, thread_local=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise InUse from None
        except NotImplementedError:
            pass  # Some network drives have no locks; saving matters more.
        for leftover in path.parent.glob(glob.escape(_beside(path, "").name) + "*"):
            if leftover != self._path:  # Of a write that a kill cut short.
                with suppress(OSError):
                    leftover.unlink()

    def release(self) -> None:
        self._lock.release()
        with suppress(OSError):
            self._path.unlink()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def write_with_backup(path: Path, content: bytes) -> None:
    """Whatever happens, the file is either the old one or the new. Raises OSError."""
    if not path.exists():
        write_safely(path, content)
        return
    # Renaming the file to its backup would leave an instant without it.
    old = _beside(path, "old")
    delete(old)
    try:
        try:
            old.hardlink_to(path)
        except (OSError, NotImplementedError):
            shutil.copyfile(path, old)
        write_safely(path, content)
        when_free(partial(old.replace, backup_of(path)))
    finally:
        delete(old)


def delete(path: Path) -> None:
    when_free(partial(path.unlink, missing_ok=True))


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(f".{path.name}.{ending}")
