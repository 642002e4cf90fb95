"""Finding tracks: the box's, the user's own, and random ones."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from rally_desktop import folders
from rally_desktop.content.nodes import hint, keyword
from rally_desktop.content.problems import BadFile, bad_file
from rally_desktop.content.track import locations
from rally_desktop.content.track.assembly import BadCourse, Track, assemble, follow, lay_out
from rally_desktop.content.track.courses import read_course
from rally_desktop.content.track.editing import exports
from rally_desktop.content.track.maps import MAP_ENDINGS, is_map, read_tile
from rally_desktop.content.track.plan import PRINTED_MIDDLES, Lay, Plan
from rally_desktop.content.track.tile import Edge, Role, Side, Tile, spelt_out
from rally_desktop.content.track.tiled.files import is_shipped
from rally_desktop.content.yamlfile import YAML_ENDINGS
from rally_desktop.core import chance


class _Labelled(Protocol):
    @property
    def label(self) -> str: ...


T = TypeVar("T", bound=_Labelled)

_COURSE_STREAM = 1000
"""Apart from the streams that a game draws from the same seed."""


@dataclass(frozen=True)
class Listed(Generic[T]):
    """A file, with either what it holds or why it cannot be read."""

    name: str
    path: Path
    shipped: bool
    item: T | None
    error: BadFile | None = None


def list_courses() -> list[Listed[Plan]]:
    """The box's, then the user's."""
    return read_each(locations.course_files(), read_course)


def list_tiles(side: Side) -> list[Listed[Tile]]:
    """The box's, then the user's. One of the user's replaces the box's of the same name."""
    paths = sorted(locations.tile_files(side).values(), key=lambda p: not is_shipped(p))
    return read_each(paths, read_tile)


def check_back(tile: Tile) -> None:
    """The map on its back, if that can be read, must agree with it. Raises BadFile."""
    assert tile.path
    twin = locations.other_side(tile.path, tile.side)
    back = twin and read_each([twin], read_tile)[0].item
    for what in ("role", "entry", "exit") if back else ():
        if getattr(tile, what) != getattr(back, what):
            cause = f"the {what} must be the same as on the other side, {twin}"
            raise bad_file(tile.path, None, cause)


def find_track(wanted: str | Path, seed: int = 0) -> Track:
    """A side's random course, a course by name, or a course, export or map file. Raises BadFile."""
    word, path = keyword(str(wanted)), Path(wanted)
    if word in tuple(Side):
        return random_track(Side(word), seed)
    if exports.is_export(path):
        return assemble(exports.read_export(path))
    if not path.is_file() and path.suffix.lower() not in (*YAML_ENDINGS, *MAP_ENDINGS, ".json"):
        return assemble(_named(str(wanted)))
    return trial_track(read_tile(path)) if is_map(path) else assemble(read_course(path))


def random_track(
    side: Side, seed: int, middles: int = PRINTED_MIDDLES, more: Sequence[Tile] = ()
) -> Track:
    """From the box's tiles and `more` alone, so that a seed gives one course on every machine."""
    stock = [*_box_tiles(side, Role.MIDDLE), *(tile for tile in more if tile.side is side)]
    stream = chance.split(seed, _COURSE_STREAM)
    tiles: list[Tile] = []
    while len(tiles) < middles:
        pile, stream = chance.shuffled(stream, stock)
        tiles += pile
    lays = []
    for tile in _between_ends(side, tiles[:middles]):
        coin, stream = chance.below(stream, 2)
        lays.append(Lay(tile, bool(coin) and tile.role is not Role.START))
    return assemble(Plan(side, _onward(lays)))


def trial_track(tile: Tile) -> Track:
    """A short course on which to try one tile. Raises BadCourse if the tile has faults."""
    around = _between_ends(tile.side, _box_tiles(tile.side, Role.MIDDLE)[:1])
    lays = [Lay(tile if other.role is tile.role else other) for other in around]
    return assemble(Plan(tile.side, _onward(lays), name=tile.label))


def box_tile(side: Side, role: Role) -> Tile:
    return _box_tiles(side, role)[0]


def _between_ends(side: Side, middles: Iterable[Tile]) -> list[Tile]:
    ends = (box_tile(side, Role.FINISH), box_tile(side, Role.END))
    return [box_tile(side, Role.START), *middles, *ends]


def _onward(lays: Sequence[Lay]) -> tuple[Lay, ...]:
    """The same tiles. If they overlap, each bend that would head back is mirrored."""
    try:
        lay_out(lays)
    except BadCourse:
        mended, last = [], None
        for lay in lays:
            backward = follow(last, lay).heading is Edge.LEFT
            mended.append(Lay(lay.tile, lay.mirrored != backward))
            last = follow(last, mended[-1])
        return tuple(mended)
    return tuple(lays)


def _box_tiles(side: Side, role: Role) -> list[Tile]:
    folder = folders.TRACKS / side
    found = [tile for tile in _read_folder(folder) if tile.role is role]
    if not found:
        raise bad_file(folder, None, f"the box has no {role.label} tile for this side")
    return found


@cache
def _read_folder(folder: Path) -> tuple[Tile, ...]:
    return tuple(read_tile(path) for path in locations.maps_in(folder))


def _named(name: str) -> Plan:
    for path in locations.course_files():
        if keyword(path.stem) == keyword(name):
            return read_course(path)
    courses = list_courses()
    for course in courses:
        if course.item and keyword(course.name) == keyword(name):
            return course.item
    known = [*Side, *(course.path.stem for course in courses)]
    raise bad_file(name, None, f"there is no such file, side or course{hint(name, known)}")


def read_each(paths: Iterable[Path], read: Callable[[Path], T]) -> list[Listed[T]]:
    found = []
    for path in paths:
        shipped = is_shipped(path)
        try:
            item = read(path)
        except BadFile as error:
            found.append(Listed[T](spelt_out(path.stem), path, shipped, None, error))
        else:
            found.append(Listed(item.label, path, shipped, item))
    return found
