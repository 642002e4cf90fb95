"""Something that is open in an editor, and the files that it may replace."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar, Self, TypeVar

from rally_desktop.content.editing.history import History
from rally_desktop.content.editing.rescue import RescueCopy, Unsaved
from rally_desktop.content.problems import BadFile
from rally_desktop.content.textfile import read_bytes, tidy, write_safely
from rally_desktop.content.track import limits

T = TypeVar("T")


class ChangedOnDisk(Exception):
    """A save would replace a version that this editor has neither read nor written."""


class Work(History[T], ABC):
    """Reading and saving raise BadFile or OSError."""

    noun: ClassVar[str]
    most_bytes: ClassVar[int]

    def __init__(self, state: T, path: Path | None = None) -> None:
        super().__init__(state)
        self.path = path.absolute() if path else None
        """The file that it came from, or was last saved as."""
        self.left_out: BadFile | None = None
        """The mistakes for which parts of it could not be read."""
        self.rescue_copy = RescueCopy()
        self._seen: dict[str, str] = {}
        """A digest of each file as it was last read or written."""

    @classmethod
    def open(cls, path: Path) -> Self:
        seen = cls._digests(cls._own_files(path))  # First, so that no change meanwhile is missed.
        work = cls(cls._read(path), path)
        work._seen = seen
        return work

    @classmethod
    def restored(cls, unsaved: Unsaved) -> Self:
        """From its rescue copy."""
        work = cls._from_texts(unsaved)
        work.path = Path(unsaved.path) if unsaved.path else None
        work._seen, work._saved = unsaved.seen, None
        return work

    def reload(self) -> None:
        """Takes the file as it now is. Undo brings back what was here."""
        assert self.path
        fresh = self.open(self.path)
        self.change(fresh.state)
        self._saved, self._seen = self._at, fresh._seen

    def files(self) -> list[Path]:
        """Those that `reload` would read."""
        return self._own_files(self.path) if self.path else []

    def save(self) -> None:
        """Only if it `has_home`. Raises ChangedOnDisk."""
        assert self.path
        contents = self._contents(self.state, self.path)
        if not self._digests(contents).items() <= self._seen.items():
            raise ChangedOnDisk
        self._write(self.state, contents)

    def save_over(self) -> None:
        """Whatever is there now is kept, under a numbered name."""
        assert self.path
        contents = self._contents(self.state, self.path)
        aside = self._unused(self.path.stem).stem
        for file in filter(Path.is_file, contents):
            write_safely(file.with_stem(aside), file.read_bytes())
        self._write(self.state, contents)

    def save_as(self, title: str, replacing: Path | None = None) -> None:
        """In a new file, unless the user has agreed to replace one."""
        state = self._titled(tidy(title)[: limits.TITLE].strip())
        self._write(state, self._contents(state, replacing or self._unused(title)))

    def keep_rescue_copy(self) -> Path | None:
        """Of unsaved work; when all is saved, the copy goes. Never raises."""
        if not self.unsaved:
            self._delete_rescue_copy()
            return None
        path = str(self.path) if self.path else None
        try:
            self.rescue_copy.write(Unsaved(self.noun, path, self._texts(), self._seen))
        except (OSError, UnicodeError):
            return None
        return self.rescue_copy.path

    def give_up(self) -> None:
        """Back to what was saved, or else to the earliest that is remembered."""
        self._at = self._saved = self._saved or 0
        self._delete_rescue_copy()

    def _delete_rescue_copy(self) -> None:
        self.rescue_copy.delete()
        self.rescue_copy = RescueCopy()

    def _write(self, state: T, contents: dict[Path, bytes]) -> None:
        for path, data in contents.items():
            write_safely(path, data)
            self._seen[str(path.resolve())] = _digest(data)
        self.path = next(iter(contents))
        self.change(state)
        self._saved = self._at
        self._delete_rescue_copy()

    def _lies_in(self, folder: Path) -> bool:
        return self.path is not None and self.path.parent.resolve() == folder.resolve()

    @classmethod
    def _digests(cls, paths: Iterable[Path]) -> dict[str, str]:
        there = filter(Path.is_file, paths)
        return {str(path.resolve()): _digest(read_bytes(path, cls.most_bytes)) for path in there}

    @staticmethod
    def _own_files(path: Path) -> list[Path]:
        return [path]

    @property
    @abstractmethod
    def title(self) -> str:
        """Empty if it has none yet."""

    @property
    @abstractmethod
    def has_home(self) -> bool:
        """Whether its file lies where the editor may save it."""

    @abstractmethod
    def namesake(self, title: str) -> Path | None:
        """A file of the user's that has this title."""

    @staticmethod
    @abstractmethod
    def _read(path: Path) -> T: ...

    @abstractmethod
    def _unused(self, title: str) -> Path: ...

    @abstractmethod
    def _contents(self, state: T, path: Path) -> dict[Path, bytes]: ...

    @abstractmethod
    def _titled(self, title: str) -> T: ...

    @abstractmethod
    def _texts(self) -> list[tuple[str, str]]: ...

    @classmethod
    @abstractmethod
    def _from_texts(cls, unsaved: Unsaved) -> Self: ...


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
