"""A pack in memory. It needs none of the files that it was read from."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Generic, TypeVar

from rally_desktop.content.cards import LONGEST_NAME
from rally_desktop.content.nodes import quoted
from rally_desktop.content.problems import bad_file
from rally_desktop.content.track.courses import course_text
from rally_desktop.content.track.editing import storage
from rally_desktop.content.track.packing import Packer, renamed
from rally_desktop.content.track.plan import Plan
from rally_desktop.content.track.tile import Tile, spelt_out
from rally_desktop.core.phrases import counted, listed
from rally_desktop.rules.cards import Box

T = TypeVar("T", Tile, Plan)


@dataclass(frozen=True)
class Packed(Generic[T]):
    """A tile or a course, with the files that would be written for it."""

    item: T = field(compare=False)
    file: str
    """Which of the files it is: `alps/bridge.tmx`."""
    files: tuple[tuple[str, bytes], ...] = field(repr=False)


@dataclass(frozen=True)
class Pack:
    name: str = ""
    cards: Box = field(default_factory=Box)
    """One that has the name of a card or an inventor of the box replaces it."""
    leave_out: tuple[str, ...] = ()
    tiles: tuple[Packed[Tile], ...] = ()
    courses: tuple[Packed[Plan], ...] = ()
    about: str = ""
    path: Path | None = field(default=None, compare=False)
    unread: tuple[str, ...] = field(default=(), compare=False)
    """The headings of its spreadsheet's columns that mean nothing to us."""

    @property
    def label(self) -> str:
        """One with no name is called after its file."""
        return self.name or (spelt_out(self.path.stem)[:LONGEST_NAME] if self.path else "Untitled")

    @property
    def remarks(self) -> list[str]:
        """What its maker should know of how it was read."""
        return [f"the column {quoted(heading)} is not read" for heading in self.unread]

    @property
    def summary(self) -> str:
        """`4 parts and 1 Boost`."""
        counts = {
            "part": self.cards.parts,
            "Boost": self.cards.boosts,
            "inventor": self.cards.inventors,
            "tile": self.tiles,
            "course": self.courses,
        }
        words = [counted(len(things), noun) for noun, things in counts.items() if things]
        words += [f"{len(self.leave_out)} left out"] if self.leave_out else []
        return listed(words) if words else "nothing yet"


def packed_tile(tile: Tile) -> Packed[Tile]:
    """With its other side and what they show. Raises BadFile."""
    packer = Packer([tile])
    if tile not in packer.names:
        raise bad_file(tile.path or tile.label, None, "a pack can hold only tiles of your own")
    name = packer.names[tile]
    files = tuple(sorted(packer.contents.items()))
    return Packed(replace(tile, name=name), f"{tile.side}/{name}.tmx", files)


def packed_course(plan: Plan) -> Packed[Plan]:
    """With those of its tiles that are not the box's. Raises BadFile."""
    packer = Packer(lay.tile for lay in plan.lays)
    plan = replace(renamed(plan, packer.names), name=plan.label, path=None)
    file = f"courses/{storage.file_name(plan.name)}.yaml"
    files = {**packer.contents, file: course_text(plan).encode()}
    return Packed(plan, file, tuple(sorted(files.items())))
