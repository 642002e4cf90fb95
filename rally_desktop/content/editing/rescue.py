"""Copies of unsaved work. An editor locks its own, so one that can be locked was left behind."""

import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import FileLock

from rally_desktop import folders
from rally_desktop.content.textfile import write_safely
from rally_desktop.content.track.tiled.files import version


class Unsaved(msgspec.Struct):
    noun: str
    path: str | None
    texts: list[tuple[str, str]]
    """Each with the path from which its own paths lead."""
    seen: dict[str, str] = {}


class RescueCopy:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _folder() / f"{uuid.uuid4().hex}.json"
        self._lock = FileLock(self.path.with_suffix(".lock"), blocking=False)

    def write(self, unsaved: Unsaved) -> None:
        """Raises OSError."""
        self._lock.acquire()
        write_safely(self.path, msgspec.json.encode(unsaved))

    def read(self) -> Unsaved:
        """Raises OSError, as when an editor has it, or ValueError."""
        self._lock.acquire()
        return msgspec.json.decode(self.path.read_bytes(), type=Unsaved)

    def release(self) -> None:
        self._lock.release(force=True)

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink(missing_ok=True)
            self.release()
            Path(self._lock.lock_file).unlink()


def rescue_copies() -> Iterator[RescueCopy]:
    """The latest first."""
    paths = sorted(_folder().glob("*.json"), key=lambda path: version(path) or (0, 0), reverse=True)
    return map(RescueCopy, paths)


def _folder() -> Path:
    return folders.user_data() / "unsaved"
