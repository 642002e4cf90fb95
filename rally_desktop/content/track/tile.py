"""One side of a track tile, as plain data.

Lengths are in tiles: a tile runs from (0, 0) at its top left to (1, 1), whatever its map's pixels.
"""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from math import dist
from pathlib import Path
from typing import NamedTuple

from rally_desktop.content.track.pictures import Picture
from rally_desktop.core.phrases import capital
from rally_desktop.rules.course import Challenge

Point = tuple[float, float]
Cell = tuple[int, int]
Crop = tuple[int, int, int, int]


def spelt_out(file_name: str) -> str:
    return " ".join(capital(word) for word in file_name.replace("_", "-").split("-"))


class Side(StrEnum):
    ALPS = "alps"
    HOVERDROME = "hoverdrome"

    @property
    def label(self) -> str:
        return "Swiss Alps" if self is Side.ALPS else "Hoverdrome"

    @property
    def other(self) -> "Side":
        return Side.HOVERDROME if self is Side.ALPS else Side.ALPS


class Role(StrEnum):
    """In the order in which a course has them."""

    START = "start"
    MIDDLE = "middle"
    FINISH = "finish"
    END = "end"

    @property
    def label(self) -> str:
        return "Finish Line" if self is Role.FINISH else self.value.capitalize()


class Edge(IntEnum):
    """Clockwise, so that a quarter turn adds one."""

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3

    @classmethod
    def nearest(cls, at: Point) -> "Edge":
        return min(cls, key=lambda edge: dist(edge.midpoint, at))

    @property
    def step(self) -> Cell:
        """The way out of the tile through this edge."""
        return ((0, -1), (1, 0), (0, 1), (-1, 0))[self]

    @property
    def midpoint(self) -> Point:
        x, y = self.step
        return (1 + x) / 2, (1 + y) / 2

    @property
    def label(self) -> str:
        return ("top", "right", "bottom", "left")[self]

    def turned(self, quarters: int) -> "Edge":
        return Edge((self + quarters) % 4)

    def mirrored(self) -> "Edge":
        return Edge(-self % 4)


class Spot(NamedTuple):
    """A space as its tile knows it."""

    id: int
    """The Tiled object id."""
    at: Point
    next: tuple[int, ...] = ()
    """Ids: two at a fork, and none for the tile's last space."""
    terrain: int = 0
    challenge: Challenge | None = None
    finish: bool = False


class Stamp(NamedTuple):
    """A piece of scenery. To draw it: crop, scale to `size`, flip, then turn about its centre."""

    picture: Picture
    crop: Crop
    """x, y, width and height, in the picture's pixels."""
    at: Point
    """Its centre."""
    size: Point
    flipped: bool = False
    """Left for right. With `angle`, this gives every one of Tiled's flips."""
    angle: float = 0.0
    """Degrees clockwise."""
    opacity: float = 1.0
    upright: bool = False
    """A prop stands on its foot however the tile is turned; the ground turns with the tile."""

    @property
    def foot(self) -> Point:
        return self.at[0], self.at[1] + self.size[1] / 2


@dataclass(frozen=True, eq=False)
class Tile:
    """Compared by identity, so it is a cheap key for a cache. `faults` says if it can be raced."""

    name: str
    """The map's file name without its ending, the same on both sides."""
    side: Side
    role: Role
    entry: Edge | None
    exit: Edge | None
    spots: tuple[Spot, ...]
    scenery: tuple[Stamp, ...] = ()
    """In drawing order."""
    title: str = ""
    about: str = ""
    pixels: int = 1024
    """The length of the map's side."""
    path: Path | None = field(default=None, repr=False)

    @property
    def label(self) -> str:
        return self.title or spelt_out(self.name)
