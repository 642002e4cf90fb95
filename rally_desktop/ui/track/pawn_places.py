"""Where each machine stands by its space: clear of the others, of the road ahead and of the edge.

Lengths are pixels of the projection.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from math import hypot, inf
from typing import NamedTuple

import pygame

from rally_desktop.content.track.assembly import Track
from rally_desktop.ui.track.badges import space_width
from rally_desktop.ui.track.label_placement import covered
from rally_desktop.ui.track.projection import Pixel, Projection

_ON_THE_RIM = 0.3
"""How far above the middle of its space a machine's wheels are, in the space's widths."""
_STEP, _SIDEWAYS, _UP, _DOWN = 0.25, 32, 10, 18
"""The places tried: their pitch in a pawn's size, and how many there are each way."""
_NEIGHBOURS = 14
"""Spaces are numbered along the road, so those nearby have numbers within this."""
_USUAL = (1.4, 1.8)
"""A machine's width and height, in a pawn's size."""
_CROSSED_LINE = 0.7
"""The cost of a line that passes under another machine, like a distance in a pawn's size."""


class Outlook(NamedTuple):
    """How the table is seen."""

    projection: Projection = Projection(400)
    size: int = 48
    """Of a pawn."""
    within: tuple[int, ...] = (0, 0, 0, 0)
    """The view's rectangle."""
    covered: tuple[tuple[int, ...], ...] = ()


class Footprint(NamedTuple):
    at: int
    size: Pixel


def on_the_road(unit: int) -> Pixel:
    """From the middle of a space to the wheels of a machine that has it to itself."""
    return 0, -round(_ON_THE_RIM * space_width(unit))


@lru_cache(maxsize=32)
def places(track: Track, standing: tuple[Footprint, ...], outlook: Outlook) -> tuple[Pixel, ...]:
    """From the middle of each one's space to its wheels. The first chooses first."""
    if not standing:
        return ()
    *others, last = standing
    chosen = places(track, tuple(others), outlook)
    taken = [
        pygame.Rect((0, 0), size).move_to(midbottom=place).move(_ground(track, at, outlook))
        for (at, size), place in zip(others, chosen, strict=True)
    ]
    return *chosen, _best(track, last, taken, {other.at for other in others}, outlook)


def _ground(track: Track, space: int, outlook: Outlook) -> Pixel:
    return outlook.projection.point(track.position(space))


@cache
def _nearest_first() -> list[tuple[float, float, float]]:
    """The cost of being so far off the road, and how far across and down, in a pawn's size."""
    found = []
    for across, down in product(range(-_SIDEWAYS, _SIDEWAYS + 1), range(-_UP, _DOWN + 1)):
        x, y = across * _STEP, down * _STEP
        gap = hypot(max(0, abs(x) - _USUAL[0] / 2), max(0, -y, y - _USUAL[1]))
        found.append((0.65 * gap + 0.35 * hypot(x, y), x, y))
    return sorted(found)


def _worth(track: Track, space: int, at: int, occupied: set[int]) -> float:
    """The cost of hiding a space."""
    here = track.course.space(space)
    if space == at or space in occupied:
        return 14
    return (0.7 + 1.5 * bool(here.terrain or here.challenge)) * (1.5 if space > at else 1)


def _best(
    track: Track,
    pawn: Footprint,
    taken: Sequence[pygame.Rect],
    occupied: set[int],
    outlook: Outlook,
) -> Pixel:
    unit, ground = outlook.projection.unit, _ground(track, pawn.at, outlook)
    within, obstacles = pygame.Rect(outlook.within), [*taken, *map(pygame.Rect, outlook.covered)]
    near = range(max(0, pawn.at - _NEIGHBOURS), pawn.at + _NEIGHBOURS)
    face = pygame.Rect(0, 0, space_width(unit), space_width(unit)).scale_by(2 * _ON_THE_RIM)
    spaces = [face.move_to(center=_ground(track, space, outlook)) for space in near]
    worths = [_worth(track, space, pawn.at, occupied) for space in near]
    home, box = on_the_road(unit), pygame.Rect((0, 0), pawn.size)
    if not within.collidepoint(ground):
        return home
    least, best, crowded = inf, home, list[pygame.Rect]()
    for cost, across, down in _nearest_first():
        if cost >= least:
            break
        place = round(across * outlook.size), round(down * outlook.size) + home[1]
        box.midbottom = ground[0] + place[0], ground[1] + place[1]
        if not within.contains(box):
            continue
        if box.collidelist(obstacles) >= 0:
            crowded.append(box.copy())
            continue
        cost += sum(worths[n] * covered(spaces[n], [box]) for n in box.collidelistall(spaces))
        if cost < least:
            line = ground, box.midbottom
            cost += _CROSSED_LINE * any(other.clipline(line) for other in taken)
        if cost < least:
            least, best = cost, place
    if least == inf and crowded:
        x, y = min(crowded[::5], key=lambda box: covered(box, obstacles)).midbottom
        return x - ground[0], y - ground[1]
    return best
