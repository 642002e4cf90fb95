"""The road of one tile as flat shapes, and the drawing of them with smooth edges."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

import pygame
from pygame import Vector2

from rally_desktop.content.track.faults import ends
from rally_desktop.content.track.tile import Point, Role, Side, Spot, Tile
from rally_desktop.rules.course import Site
from rally_desktop.ui.paint.palette import BRASS, BRASS_DARK, BRASS_LIT, INK, Rgb
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track.chasms import chasms, is_jump
from rally_desktop.ui.track.layout import Plot

HALF_WIDTH = 0.05
"""In tiles, like every length here."""

_OVERSAMPLING = 3
_BEDROCK = -20
"""A layer far below those of the road."""
_WHITE: Rgb = (252, 248, 236)
_RED: Rgb = (196, 52, 40)
_ICE: Rgb = (214, 240, 250)
_SLEEPER: Rgb = (134, 92, 54)
_STEEL: Rgb = (226, 232, 238)
_ROUND = [Vector2(1, 0).rotate(degrees) for degrees in range(0, 360, 12)]

Rgba = tuple[int, int, int, int]


class _Look(NamedTuple):
    shadow: Rgba
    drop: float
    """How far below the road its shadow lies."""
    side: Rgb
    depth: float
    """Of the side that shows below the road."""
    kerb: Rgb
    verge: Rgb
    bed: Rgb


_LOOKS = {
    Side.ALPS: _Look(
        (40, 60, 30, 50), 0.009, (84, 60, 36), 0.004,
        (100, 72, 42), (200, 170, 116), (224, 197, 144),
    ),
    Side.HOVERDROME: _Look(
        (30, 30, 90, 48), 0.05, (44, 36, 74), 0.017,
        BRASS_DARK, BRASS, (66, 58, 108),
    ),
}  # fmt: skip


class _Shape:
    def __init__(self, layer: int, colour: Rgb | Rgba, outline: Sequence[Vector2]) -> None:
        self.layer, self.colour = layer, colour
        # Arrays, since a course has some 100,000 points.
        xs = self.xs = array("d", [point.x for point in outline])
        ys = self.ys = array("d", [point.y for point in outline])
        self.bounds = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


class _Reach(NamedTuple):
    """The part of a stretch that is nearer to one space than to the next, from that space on."""

    spot: Spot
    points: list[Vector2]
    onward: bool
    """Whether it runs the way of the race."""
    other: Spot | None


def outlining(plots: Sequence[tuple[Plot, pygame.Rect]]) -> Steps:
    """The slow part of drawing these tiles' roads for the first time."""
    for plot, square in plots:
        shapes, to_come = _outline(plot)
        for more in to_come:
            shapes += more
            yield
        _boxed(plot, square.width)
        yield


def draw_road(
    surface: pygame.Surface, area: pygame.Rect, plots: Sequence[tuple[Plot, pygame.Rect]]
) -> None:
    """The roads of tiles, each given with its square, within an area of modest size."""
    found: list[tuple[_Shape, pygame.Rect]] = []
    covered: list[pygame.Rect] = []
    for plot, square in plots:
        shapes, boxes = _boxed(plot, square.width)
        for at in area.move(-square.x, -square.y).collidelistall(boxes):
            found.append((shapes[at], square))
            covered.append(boxes[at].move(square.topleft))
    if not found:
        return
    area = area.clip(covered[0].unionall(covered))
    layer = pygame.Surface(Vector2(area.size) * _OVERSAMPLING, pygame.SRCALPHA)
    layer.fill((*found[0][0].colour[:3], 0))
    for shape, square in sorted(found, key=lambda one: one[0].layer):
        size, (x, y) = square.width * _OVERSAMPLING, square.topleft
        x, y = (x - area.x) * _OVERSAMPLING, (y - area.y) * _OVERSAMPLING
        points = zip(shape.xs, shape.ys, strict=True)
        outline = [(x + round(across * size), y + round(down * size)) for across, down in points]
        pygame.draw.polygon(layer, shape.colour, outline)
    surface.blit(pygame.transform.smoothscale(layer, area.size), area)


@lru_cache(maxsize=32)
def _boxed(plot: Plot, unit: int) -> tuple[list[_Shape], list[pygame.Rect]]:
    shapes, to_come = _outline(plot)
    shapes += chain.from_iterable(to_come)
    return shapes, [
        pygame.Rect(x * unit - 2, y * unit - 2, width * unit + 5, height * unit + 5)
        for x, y, width, height in (shape.bounds for shape in shapes)
    ]


@lru_cache(maxsize=32)
def _outline(plot: Plot) -> tuple[list[_Shape], Iterator[Iterable[_Shape]]]:
    """The shapes worked out so far, and the rest."""
    return [], _shapes(plot)


def _shapes(plot: Plot) -> Iterator[Iterable[_Shape]]:
    look, placed = _LOOKS[plot.tile.side], plot.placed
    first = ends(plot.tile)[0] if plot.tile.role is Role.START else None
    for chasm in chasms(plot):
        yield (_Shape(_BEDROCK + depth, *stratum) for depth, stratum in enumerate(chasm.strata()))
    for spot in plot.tile.spots:
        if not is_jump(spot):
            yield _paving(look, spot, [Vector2(placed.point(spot.at))], 0.016 * (spot is first))
    railed = _railed(plot.tile)
    for reach in _reaches(plot):
        if is_jump(reach.spot):
            yield _thin_air(reach) if reach.other else _band(reach, 1, BRASS_LIT, _RED)
            continue
        yield _paving(look, reach.spot, reach.points)
        if plot.tile.side is Side.HOVERDROME:
            yield _lamps(reach)
        if (reach.spot if reach.onward else reach.other) in railed:
            yield _rails(reach)
        if is_jump(reach.other):
            yield _band(reach, 1, BRASS_LIT, _RED)
        elif reach.onward and reach.spot is first:
            yield _band(reach, 1, _WHITE, _RED)
        if reach.spot.finish and not reach.onward:
            yield _band(reach, 3, _WHITE, INK)


def _has(spot: Spot, site: Site) -> bool:
    return bool(spot.challenge and spot.challenge.site is site)


def _railed(tile: Tile) -> set[Spot]:
    """The spaces from which rails lead on. They run as far as they would carry a pawn."""
    spots, railed = {spot.id: spot for spot in tile.spots}, set()
    for spot in tile.spots:
        front = [spot]
        for _ in range(spot.challenge.amount if spot.challenge and _has(spot, Site.RAILS) else 0):
            railed.update(front)
            front = [spots[to] for to in {to for at in front for to in at.next} if to in spots]
    return railed


def _reaches(plot: Plot) -> Iterator[_Reach]:
    spots: dict[int | None, Spot] = {spot.id: spot for spot in plot.tile.spots}
    for stretch in plot.placed.road():
        points = [Vector2(point) for point in stretch.points]
        start, end = spots.get(stretch.start), spots.get(stretch.end)
        middle = len(points) // 2
        if start:
            yield _Reach(start, points[: middle + 1] if end else points, True, end)
        if end:
            yield _Reach(end, (points[middle:] if start else points)[::-1], False, start)


def _way(points: Sequence[Vector2], at: int) -> Vector2:
    way = points[min(at + 1, len(points) - 1)] - points[max(at - 1, 0)]
    return way.normalize() if way.length_squared() > 1e-12 else Vector2(1, 0)


def _ribbon(points: Sequence[Vector2], left: float, right: float) -> list[Vector2]:
    """The strip between two offsets from a line; round a single point, a disc."""
    if len(points) == 1:
        return [points[0] + way * right for way in _ROUND]
    across = [_way(points, at).rotate(90) for at in range(len(points))]
    # A little over length, so that no hairline shows where two meet.
    line = [*points[:-1], points[-1] + _way(points, len(points) - 1) * 0.003]
    there = [point + side * left for point, side in zip(line, across, strict=True)]
    back = [point + side * right for point, side in zip(line, across, strict=True)]
    return there + back[::-1]


def _paving(look: _Look, spot: Spot, points: list[Vector2], swell: float = 0.0) -> list[_Shape]:
    return _paved(look, _has(spot, Site.GLACIER), tuple((x, y) for x, y in points), swell)


@lru_cache(maxsize=256)
def _paved(look: _Look, icy: bool, points: tuple[Point, ...], swell: float) -> list[_Shape]:
    """Kept, since most of a road stays as it is while a space is dragged."""

    def strip(inset: float, drop: float = 0.0) -> list[Vector2]:
        half = HALF_WIDTH + swell - inset
        return _ribbon([Vector2(x, y + drop) for x, y in points], -half, half)

    return [
        _Shape(0, look.shadow, strip(-0.003, look.drop)),
        _Shape(1, look.side, strip(0, look.depth)),
        _Shape(2, (96, 160, 196) if icy else look.kerb, strip(0)),
        _Shape(3, _WHITE if icy else look.verge, strip(0.004)),
        _Shape(4, _ICE if icy else look.bed, strip(0.011)),
    ]


def _lamps(reach: _Reach) -> Iterator[_Shape]:
    at = len(reach.points) * 2 // 3
    across = _way(reach.points, at).rotate(90) * (HALF_WIDTH - 0.0075)
    for side in (across, -across):
        yield _Shape(3, _WHITE, _ribbon([reach.points[at] + side], 0, 0.0036))


def _thin_air(reach: _Reach) -> Iterator[_Shape]:
    """A Jump has no road, only the dotted line of the leap."""
    yield _Shape(5, _WHITE, _ribbon([reach.points[-1]], 0, 0.006))


def _rails(reach: _Reach) -> Iterator[_Shape]:
    for at in range(1, len(reach.points), 2):
        way, point = _way(reach.points, at) * 0.004, reach.points[at]
        yield _Shape(5, _SLEEPER, _ribbon([point - way, point + way * 0.5], -0.036, 0.036))
    for offset in (-0.021, 0.021):
        yield _Shape(6, INK, _ribbon(reach.points, offset - 0.0045, offset + 0.0045))
        yield _Shape(7, _STEEL, _ribbon(reach.points, offset - 0.002, offset + 0.002))


def _band(reach: _Reach, rows: int, light: Rgb, dark: Rgb) -> Iterator[_Shape]:
    """Chequers across the far end of a reach."""
    check = 0.0125
    way = _way(reach.points, len(reach.points) - 1) * check
    edges = [check * n for n in range(-3 - rows, 4 + rows)]
    for row in range(rows):
        start = reach.points[-1] + way * (row - rows / 2)
        for column, (left, right) in enumerate(pairwise(edges)):
            colour = dark if (row + column) % 2 else light
            yield _Shape(8, colour, _ribbon([start, start + way * 0.8], left, right))
