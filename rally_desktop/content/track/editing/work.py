"""A course or a tile that is open in an editor, and the files that it may replace."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import ClassVar, Self, TypeVar

import msgspec

from rally_desktop.content.nodes import Node
from rally_desktop.content.problems import BadFile
from rally_desktop.content.textfile import fold, read_bytes, tidy, write_safely
from rally_desktop.content.track import limits, locations
from rally_desktop.content.track.assembly import Track, assemble
from rally_desktop.content.track.catalogue import list_courses, list_tiles, trial_track
from rally_desktop.content.track.courses import course_text, read_draft
from rally_desktop.content.track.editing import exports, plans, storage
from rally_desktop.content.track.editing.draft import Draft
from rally_desktop.content.track.editing.history import History
from rally_desktop.content.track.editing.rescue import RescueCopy, Unsaved, rescue_copies
from rally_desktop.content.track.editing.sides import Sides, load_sides, with_property
from rally_desktop.content.track.maps import is_map
from rally_desktop.content.track.plan import Plan
from rally_desktop.content.track.tile import Side
from rally_desktop.content.track.tiled import files
from rally_desktop.content.yamlfile import YAML_ENDINGS, only, parse_documents, read_document

T = TypeVar("T")


class ChangedOnDisk(Exception):
    """A save would replace a version that this editor has neither read nor written."""


class Work(History[T], ABC):
    """Reading and saving raise BadFile or OSError."""

    noun: ClassVar[str]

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
        seen = _digests(_with_its_back(path))  # First, so that a change meanwhile is not missed.
        work = cls(cls._read(path), path)
        work._seen = seen
        return work

    def reload(self) -> None:
        """Takes the file as it now is. Undo brings back what was here."""
        assert self.path
        fresh = self.open(self.path)
        self.change(fresh.state)
        self._saved, self._seen = self._at, fresh._seen

    def files(self) -> list[Path]:
        """Those that `reload` would read."""
        own = _with_its_back(self.path) if self.path else []
        return [file for path in own for file in storage.needed_files(path)]

    def save(self) -> None:
        """Only if it `has_home`. Raises ChangedOnDisk."""
        assert self.path
        contents = self._contents(self.state, self.path)
        if not _digests(contents).items() <= self._seen.items():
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

    @abstractmethod
    def track(self, side: Side) -> Track:
        """To try it on. Raises BadCourse."""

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


class CourseWork(Work[Plan]):
    noun = "course"

    @classmethod
    def salvage(cls, document: Node, origin: Path) -> Self:
        """As much as can be read of a course. It has no file, so saving leaves that one alone."""
        work = cls(read_draft(document, origin)[0])
        work.left_out = BadFile(document.report.problems) if document.report.problems else None
        return work

    @property
    def title(self) -> str:
        return self.state.label if self.state.name or self.state.path else ""

    @property
    def has_home(self) -> bool:
        is_yaml = self.path is not None and self.path.suffix.lower() in YAML_ENDINGS
        return is_yaml and _lies_in(self.path, locations.user_courses())

    def namesake(self, title: str) -> Path | None:
        own = (one for one in list_courses() if not one.shipped)
        return next((one.path.absolute() for one in own if fold(one.name) == fold(title)), None)

    def track(self, side: Side) -> Track:
        return assemble(replace(self.state, path=self.path))

    def reread_tiles(self) -> None:
        self._states = plans.reread(self._states)

    @staticmethod
    def _read(path: Path) -> Plan:
        """It need not assemble: the editor is the place to mend that."""
        document = read_document(path)
        plan, _ = read_draft(document, path)
        document.report.close()
        return plan

    def _unused(self, title: str) -> Path:
        return storage.course_path(storage.unused(title, storage.courses_named))

    def _contents(self, state: Plan, path: Path) -> dict[Path, bytes]:
        return {path: exports.own_course_text(state, path, self.path).encode()}

    def _titled(self, title: str) -> Plan:
        return replace(self.state, name=title)

    def _texts(self) -> list[tuple[str, str]]:
        origin = self.state.path or locations.user_courses() / "untitled.yaml"
        return [(course_text(self.state), str(origin.absolute()))]


class TileWork(Work[Sides]):
    noun = "tile"

    @property
    def title(self) -> str:
        tile = next(iter(self.state.values())).tile
        return tile.label if self.path else tile.title

    @property
    def has_home(self) -> bool:
        return any(_lies_in(self.path, files.user_tracks() / side) for side in self.state)

    def namesake(self, title: str) -> Path | None:
        own = (one for side in Side for one in list_tiles(side) if not one.shipped)
        return next((one.path for one in own if fold(one.name) == fold(title)), None)

    def track(self, side: Side) -> Track:
        return trial_track(self.state[side].tile)

    _read = staticmethod(load_sides)

    def _unused(self, title: str) -> Path:
        return storage.tile_path(Side.ALPS, storage.unused(title, storage.tiles_named))

    def _contents(self, state: Sides, path: Path) -> dict[Path, bytes]:
        storage.copy_tilesets()
        drafts = {storage.tile_path(side, path.stem): draft for side, draft in state.items()}
        return {file: storage.moved(draft, file.parent).encode() for file, draft in drafts.items()}

    def _titled(self, title: str) -> Sides:
        return {side: with_property(draft, "title", title) for side, draft in self.state.items()}

    def _texts(self) -> list[tuple[str, str]]:
        return [(draft.text, str(draft.path)) for draft in self.state.values()]


def read_work(path: Path) -> CourseWork | TileWork:
    """A course, a tile, or an export, which is imported. Raises BadFile or OSError."""
    storage.mend_tilesets()
    if exports.is_export(path):
        path = exports.import_course(path)
    elif is_map(path):
        return TileWork.open(path)
    try:
        return CourseWork.open(path)
    except BadFile:
        with suppress(BadFile):
            if (work := CourseWork.salvage(read_document(path), path)).state.lays:
                return work
        raise


def rescued_work() -> CourseWork | TileWork | None:
    """The latest that an editor left unsaved, if any can be read. It holds the copy's lock."""
    for copy in rescue_copies():
        try:
            work = _restored(copy.read())
        except (OSError, ValueError, IndexError, msgspec.DecodeError):
            copy.release()
        else:
            work.rescue_copy = copy
            return work
    return None


def _restored(unsaved: Unsaved) -> CourseWork | TileWork:
    text, origin = unsaved.texts[0]
    work: CourseWork | TileWork
    if unsaved.noun == CourseWork.noun:
        work = CourseWork.salvage(only(parse_documents(text, origin)), Path(origin))
        work._states = [work.state if unsaved.path else replace(work.state, path=None)]
    else:
        drafts = (Draft(text, Path(origin)) for text, origin in unsaved.texts)
        work = TileWork({draft.tile.side: draft for draft in drafts})
    work.path = Path(unsaved.path) if unsaved.path else None
    work._seen, work._saved = unsaved.seen, None
    return work


def _with_its_back(path: Path) -> list[Path]:
    return [path, *filter(None, (locations.other_side(path, side) for side in Side))]


def _lies_in(path: Path | None, folder: Path) -> bool:
    return path is not None and path.parent.resolve() == folder.resolve()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _digests(paths: Iterable[Path]) -> dict[str, str]:
    there = filter(Path.is_file, paths)
    return {str(path.resolve()): _digest(read_bytes(path, limits.MAP_BYTES)) for path in there}
