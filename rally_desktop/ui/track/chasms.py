"""The gorge under a Jump in the Alps. In the Hoverdrome there is only sky to fall through."""

from collections.abc import Iterator
from functools import lru_cache
from math import sin
from typing import NamedTuple

import pygame
from pygame import Vector2

from rally_desktop.content.track.tile import Side, Spot
from rally_desktop.rules.course import Site
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.track.layout import Plot

_LONGEST, _VERGE, _STEP = 0.46, 0.07, 0.02
"""In tiles: from the road to a tip, from a tip to another road, and between two crags."""
_STRATA: tuple[tuple[Rgb, float], ...] = (
    ((104, 138, 66), 1.16),
    ((176, 168, 156), 1.06),
    ((134, 124, 120), 0.86),
    ((96, 88, 96), 0.66),
    ((58, 54, 72), 0.47),
    ((32, 32, 50), 0.3),
    ((58, 132, 178), 0.11),
    ((168, 220, 240), 0.03),
)
"""From the turf at the brink to the stream at the bottom, each with its share of the width."""


class Chasm(NamedTuple):
    middle: Vector2
    span: Vector2
    """From the middle to where the road resumes."""
    tips: tuple[float, float]
    """How far it runs to each side of the road."""

    def strata(self) -> Iterator[tuple[Rgb, list[Vector2]]]:
        for depth, (colour, share) in enumerate(_STRATA):
            banks = [list(self._bank(side, share, depth)) for side in (-1, 1)]
            yield colour, banks[0] + banks[1][::-1]

    def swallows(self, box: pygame.FRect) -> bool:
        banks = (self._bank(side, 1, 0) for side in (-1, 1))
        return any(box.clipline(*across) for across in zip(*banks, strict=True))

    def _bank(self, side: int, share: float, depth: int) -> Iterator[Vector2]:
        along = self.span.normalize().rotate(90)
        for step in range(-round(self.tips[0] / _STEP), round(self.tips[1] / _STEP) + 1):
            out = step * _STEP
            gone = min(1, abs(out) / self.tips[step > 0] / (0.72 + 0.28 * min(1, share)))
            wild = min(1, abs(out) / _VERGE / 2)
            crag = 0.17 * wild * sin(step * step * 1.7 + side * 2 + depth // 2)
            width = share * (1 - gone**2.4) * (1 + crag)
            meander = 0.03 * wild * sin(out * 13) + 0.004 * sin(step * 1.3) * (share < 0.5)
            yield self.middle + along * out + self.span * side * width + along.rotate(90) * meander


def is_jump(spot: Spot | None) -> bool:
    return bool(spot and spot.challenge and spot.challenge.site is Site.JUMP)


@lru_cache(maxsize=64)
def chasms(plot: Plot) -> tuple[Chasm, ...]:
    """One for each run of Jump spaces."""
    jumps = {spot.id: spot for spot in plot.tile.spots if is_jump(spot)}
    if plot.tile.side is not Side.ALPS or not jumps:
        return ()
    road = plot.placed.road()
    paved = [Vector2(stretch.points[0]) for stretch in road if stretch.start not in jumps]
    found = []
    for first in jumps.keys() - {to for spot in jumps.values() for to in spot.next}:
        run = [first]
        while onward := [to for to in jumps[run[-1]].next if to in jumps and to not in run]:
            run.append(onward[0])
        ways_in = [(s.points, s.start) for s in road if s.end == first]
        ways_out = [(s.points[::-1], s.end) for s in road if s.start == run[-1]]
        brinks = [
            Vector2(points[0 if beyond is None else len(points) // 2])
            for points, beyond in (*ways_in[:1], *ways_out[:1])
        ]
        if len(brinks) == 2 and brinks[0] != brinks[1]:
            middle, span = (brinks[0] + brinks[1]) / 2, (brinks[1] - brinks[0]) / 2
            tips = _tip(middle, -span, paved), _tip(middle, span, paved)
            found.append(Chasm(middle, span, tips))
    return tuple(found)


def _tip(middle: Vector2, span: Vector2, paved: list[Vector2]) -> float:
    """It ends on its own tile, short of any other road."""
    along, out = span.normalize().rotate(90), 2 * _VERGE
    while out < _LONGEST:
        at = middle + along * (out + _STEP)
        if not (0 < at.x < 1 and 0 < at.y < 1) or any(at.distance_to(p) < 0.1 for p in paved):
            break
        out += _STEP
    return out
