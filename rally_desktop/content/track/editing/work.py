"""A course or a tile that is open in an editor."""

from abc import abstractmethod
from dataclasses import replace
from pathlib import Path
from typing import Self, TypeVar

from rally_desktop.content.editing.rescue import Unsaved
from rally_desktop.content.editing.work import Work
from rally_desktop.content.nodes import Node
from rally_desktop.content.problems import BadFile
from rally_desktop.content.textfile import fold
from rally_desktop.content.track import limits, locations
from rally_desktop.content.track.assembly import Track, assemble
from rally_desktop.content.track.catalogue import list_courses, list_tiles, trial_track
from rally_desktop.content.track.courses import course_text, read_draft
from rally_desktop.content.track.editing import exports, own_props, plans, storage
from rally_desktop.content.track.editing.draft import Draft
from rally_desktop.content.track.editing.sides import Sides, load_sides, with_property
from rally_desktop.content.track.plan import Plan
from rally_desktop.content.track.tile import Side
from rally_desktop.content.track.tiled import files
from rally_desktop.content.yamlfile import YAML_ENDINGS, only, parse_documents, read_document

T = TypeVar("T")


class TrackWork(Work[T]):
    most_bytes = limits.MAP_BYTES

    def files(self) -> list[Path]:
        return [file for path in super().files() for file in storage.needed_files(path)]

    @staticmethod
    def _own_files(path: Path) -> list[Path]:
        return [path, *filter(None, (locations.other_side(path, side) for side in Side))]

    @abstractmethod
    def track(self, side: Side) -> Track:
        """To try it on. Raises BadCourse."""


class CourseWork(TrackWork[Plan]):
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
        return is_yaml and self._lies_in(locations.user_courses())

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

    @classmethod
    def _from_texts(cls, unsaved: Unsaved) -> Self:
        text, origin = unsaved.texts[0]
        work = cls.salvage(only(parse_documents(text, origin)), Path(origin))
        work._states = [work.state if unsaved.path else replace(work.state, path=None)]
        return work


class TileWork(TrackWork[Sides]):
    noun = "tile"

    @property
    def title(self) -> str:
        tile = next(iter(self.state.values())).tile
        return tile.label if self.path else tile.title

    @property
    def has_home(self) -> bool:
        return any(self._lies_in(files.user_tracks() / side) for side in self.state)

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
        drafts = {
            storage.tile_path(side, path.stem): own_props.without_unused(draft)
            for side, draft in state.items()
        }
        return {file: storage.moved(draft, file.parent).encode() for file, draft in drafts.items()}

    def _titled(self, title: str) -> Sides:
        return {side: with_property(draft, "title", title) for side, draft in self.state.items()}

    def _texts(self) -> list[tuple[str, str]]:
        return [(draft.text, str(draft.path)) for draft in self.state.values()]

    @classmethod
    def _from_texts(cls, unsaved: Unsaved) -> Self:
        drafts = (Draft(text, Path(origin)) for text, origin in unsaved.texts)
        return cls({draft.tile.side: draft for draft in drafts})
