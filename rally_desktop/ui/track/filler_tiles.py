"""Tiles that no map describes: the country round a course, and the road past its End tile."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

from rally_desktop.content.track import generated_scenery
from rally_desktop.content.track.assembly import Placed, Track, follow
from rally_desktop.content.track.plan import Lay
from rally_desktop.content.track.tile import Cell, Edge, Point, Role, Side, Spot, Stamp, Tile
from rally_desktop.core import chance

_KINDS = 3
_SOWINGS = {Side.ALPS: 2, Side.HOVERDROME: 1}
"""The mountains close in round the course; the sky stays open."""


@lru_cache(maxsize=512)
def wild(side: Side, cell: Cell) -> Placed:
    """Always the same for a cell, and never the same tile as beside it."""
    pose, _ = chance.below(chance.split(cell[0] % 4096, cell[1] % 4096), 8)
    return Placed(_country(side, (cell[0] + 2 * cell[1]) % _KINDS), cell, pose % 4, pose > 3)


def countries(side: Side) -> Iterator[Tile]:
    """Every tile that `wild` may give."""
    return (_country(side, kind) for kind in range(_KINDS))


def run_off(track: Track, last_space: int) -> list[Placed]:
    """Tiles for the plain spaces after the End tile, as far as this one."""
    laid = [track.placed[-1]]
    straight = Tile("open-road", track.side, Role.END, Edge.LEFT, Edge.RIGHT, ())
    space = len(track.spots)
    while space <= last_space:
        frame = follow(laid[-1], Lay(straight))
        points = []
        while (at := _within(frame, track.position(space))) is not None:
            points.append(at)
            space += 1
        x, y = points[-1]
        way_out = Edge.RIGHT if x > 0.6 else Edge.UP if y < 0.5 else Edge.DOWN
        laid.append(frame._replace(tile=_plain_road(track.side, tuple(points), way_out)))
    return laid[1:]


def _within(placed: Placed, point: Point) -> Point | None:
    """The point as the tile knows it, if it lies on the tile."""
    x, y = point[0] - placed.cell[0], point[1] - placed.cell[1]
    x, y = Placed(placed.tile, turn=-placed.turn % 4).point((x, y))
    return (round(x, 4), round(y, 4)) if 0 <= x < 1 and 0 <= y < 1 else None


@cache
def _country(side: Side, kind: int) -> Tile:
    return _dressed(Tile("country", side, Role.MIDDLE, None, None, ()), kind)


@lru_cache(maxsize=8)
def _plain_road(side: Side, points: tuple[Point, ...], way_out: Edge) -> Tile:
    spots = tuple(
        Spot(n, at, (n + 1,) if n < len(points) else ()) for n, at in enumerate(points, start=1)
    )
    return _dressed(Tile("open-road", side, Role.END, Edge.LEFT, way_out, spots), 1)


def _dressed(tile: Tile, kind: int) -> Tile:
    props: list[Stamp] = []
    for sowing in range(_SOWINGS[tile.side]):
        sown = generated_scenery.scatter(
            generated_scenery.box_kit(tile.side), tile, 40 + 7 * kind + sowing, props
        )
        props += (prop.stamp() for prop in sown)
    return replace(tile, scenery=(*generated_scenery.ground(tile.side, kind), *props))
