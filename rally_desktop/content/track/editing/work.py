"""A course or a tile that is open in an editor: its history, its file, and its rescue copy."""

import uuid
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import ClassVar, Generic, Self, TypeVar

import msgspec

from rally_desktop import folders
from rally_desktop.content.problems import BadFile
from rally_desktop.content.textfile import read_bytes, write_safely
from rally_desktop.content.track import limits, shelves
from rally_desktop.content.track.assembly import Track, assemble
from rally_desktop.content.track.catalogue import trial_track
from rally_desktop.content.track.courses import course_text, read_draft
from rally_desktop.content.track.editing import bundles, plans, storage
from rally_desktop.content.track.editing.draft import Draft
from rally_desktop.content.track.editing.sides import Sides, load_sides, with_property
from rally_desktop.content.track.plan import Plan
from rally_desktop.content.track.tile import Side
from rally_desktop.content.track.tiled import files
from rally_desktop.content.yamlfile import only, parse_documents, read_document

T = TypeVar("T")

_STEPS = 300


class _Rescued(msgspec.Struct):
    noun: str
    path: str | None
    texts: list[tuple[str, str]]
    """Each with the path from which its own paths lead."""


class Work(ABC, Generic[T]):
    """`state` is never changed in place. Reading and saving raise BadFile or OSError."""

    noun: ClassVar[str]

    def __init__(self, state: T, path: Path | None = None) -> None:
        self.path = path.absolute() if path else None
        """The file that it came from, or was last saved as."""
        self._states, self._at = [state], 0
        self._saved: int | None = 0
        self._gesture: object = None
        self._rescue_file = _rescue_folder() / f"{uuid.uuid4().hex}.json"

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls(cls._read(path), path)

    @property
    def state(self) -> T:
        return self._states[self._at]

    @property
    def unsaved(self) -> bool:
        return self._at != self._saved

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at + 1 < len(self._states)

    def change(self, state: T, gesture: object = None) -> None:
        """Changes in a row with the same `gesture`, as in typing or a brush stroke, undo as one."""
        if state == self.state:
            return
        if gesture is None or gesture != self._gesture or not self.unsaved:
            self._at += 1
        if self._saved is not None and self._saved >= self._at:
            self._saved = None
        self._states[self._at :], self._gesture = [state], gesture
        if self._at > _STEPS:
            del self._states[0]
            self._at, self._saved = self._at - 1, self._saved - 1 if self._saved else None

    def step(self, by: int) -> None:
        """Undo with -1, redo with 1."""
        self._at, self._gesture = min(max(0, self._at + by), len(self._states) - 1), None

    def reload(self) -> None:
        """Takes the file as it now is. Undo brings back what was here."""
        if self.path:
            self.change(self._read(self.path))
            self._saved = self._at

    def save(self) -> None:
        """Only if it `has_home`."""
        assert self.path
        self._keep(self.state, self.path.stem)

    def save_as(self, title: str) -> None:
        self._keep(self._titled(title), self._file_name(title))

    def would_replace(self, title: str) -> bool:
        """Whether saving under this title would replace a file other than its own."""
        there = self._files_named(self._file_name(title))
        return bool(there) and not (self.path and self.path in map(Path.absolute, there))

    def keep_rescue_copy(self) -> Path | None:
        """Of unsaved work; when all is saved, the copy goes. Never raises."""
        if not self.unsaved:
            self._drop_rescue_copy()
            return None
        rescued = _Rescued(self.noun, str(self.path) if self.path else None, self._texts())
        try:
            write_safely(self._rescue_file, msgspec.json.encode(rescued))
        except (OSError, UnicodeError):
            return None
        return self._rescue_file

    def give_up(self) -> None:
        """Back to what was saved, or else to the earliest that is remembered."""
        self._at = self._saved = self._saved or 0
        self._drop_rescue_copy()

    def _drop_rescue_copy(self) -> None:
        with suppress(OSError):
            self._rescue_file.unlink()

    def _keep(self, state: T, name: str) -> None:
        self.path = self._write(state, name)
        self.change(state)
        self._saved = self._at
        self._drop_rescue_copy()

    def _file_name(self, title: str) -> str:
        return storage.file_name(title)

    @property
    @abstractmethod
    def title(self) -> str:
        """Empty if it has none yet."""

    @property
    @abstractmethod
    def has_home(self) -> bool:
        """Whether its file lies where the editor may save it."""

    @abstractmethod
    def track(self, side: Side) -> Track:
        """To try it on. Raises BadCourse."""

    @abstractmethod
    def files(self) -> list[Path]:
        """Those that `reload` would read."""

    @staticmethod
    @abstractmethod
    def _read(path: Path) -> T: ...

    @abstractmethod
    def _write(self, state: T, name: str) -> Path: ...

    @abstractmethod
    def _titled(self, title: str) -> T: ...

    @abstractmethod
    def _files_named(self, name: str) -> list[Path]: ...

    @abstractmethod
    def _texts(self) -> list[tuple[str, str]]: ...


class CourseWork(Work[Plan]):
    noun = "course"

    @classmethod
    def salvage(cls, path: Path) -> Self:
        """As much as can be read of a course with mistakes. Saving leaves that file alone."""
        document = read_document(path)
        return cls(read_draft(document, path)[0])

    @property
    def title(self) -> str:
        return self.state.label if self.state.name or self.state.path else ""

    @property
    def has_home(self) -> bool:
        return self.path is not None and self.path == storage.course_path(self.path.stem)

    def track(self, side: Side) -> Track:
        return assemble(self.state)

    def files(self) -> list[Path]:
        return [self.path] if self.path else []

    def reread_tiles(self) -> None:
        self._states = plans.reread(self._states)

    @staticmethod
    def _read(path: Path) -> Plan:
        """It need not assemble: the editor is the place to mend that."""
        document = read_document(path)
        plan, _ = read_draft(document, path)
        document.report.close()
        return plan

    def _write(self, state: Plan, name: str) -> Path:
        bundles.save_course(state, path := storage.course_path(name), self.path)
        return path

    def _titled(self, title: str) -> Plan:
        return replace(self.state, name=title)

    def _files_named(self, name: str) -> list[Path]:
        return storage.courses_named(name)

    def _texts(self) -> list[tuple[str, str]]:
        origin = self.state.path or shelves.user_courses() / "untitled.yaml"
        return [(course_text(self.state), str(origin.absolute()))]


class TileWork(Work[Sides]):
    noun = "tile"

    @property
    def title(self) -> str:
        tile = next(iter(self.state.values())).tile
        return tile.label if self.path else tile.title

    @property
    def has_home(self) -> bool:
        homes = (storage.tile_path(side, "any").parent for side in self.state)
        return self.path is not None and self.path.parent in homes

    def track(self, side: Side) -> Track:
        return trial_track(self.state[side].tile)

    def files(self) -> list[Path]:
        if self.path is None:
            return []
        backs = (shelves.other_side(self.path, side) for side in Side)
        return [file for path in (self.path, *backs) if path for file in storage.needed_files(path)]

    @staticmethod
    def _read(path: Path) -> Sides:
        return load_sides(path)

    def _write(self, state: Sides, name: str) -> Path:
        storage.save_sides(state, name)
        return storage.tile_path(next(iter(state)), name)

    def _titled(self, title: str) -> Sides:
        return {side: with_property(draft, "title", title) for side, draft in self.state.items()}

    def _file_name(self, title: str) -> str:
        """Never one of the box's, which it would hide."""
        name = storage.file_name(title)
        return storage.unused(name, lambda one: storage.tiles_named(one, folders.TRACKS))

    def _files_named(self, name: str) -> list[Path]:
        return storage.tiles_named(name, files.user_tracks())

    def _texts(self) -> list[tuple[str, str]]:
        return [(draft.text, str(draft.path)) for draft in self.state.values()]


def rescued_work() -> CourseWork | TileWork | None:
    """The latest that an editor left unsaved, if any can be read."""
    copies = _rescue_folder().glob("*.json")
    for file in sorted(copies, key=lambda file: files.version(file) or (0, 0), reverse=True):
        with suppress(BadFile, ValueError, IndexError, msgspec.DecodeError):
            work = _restored(
                msgspec.json.decode(read_bytes(file, limits.BUNDLE_BYTES), type=_Rescued)
            )
            work._rescue_file, work._saved = file, None
            return work
    return None


def _restored(rescued: _Rescued) -> CourseWork | TileWork:
    path = Path(rescued.path) if rescued.path else None
    text, origin = rescued.texts[0]
    if rescued.noun == CourseWork.noun:
        plan, _ = read_draft(only(parse_documents(text, origin)), Path(origin))
        return CourseWork(replace(plan, path=path), path)
    drafts = (Draft(text, Path(origin)) for text, origin in rescued.texts)
    return TileWork({draft.tile.side: draft for draft in drafts}, path)


def _rescue_folder() -> Path:
    return folders.user_data() / "unsaved"
