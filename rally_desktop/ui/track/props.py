"""Where upright props stand on a tile that has been turned."""

from functools import lru_cache
from math import hypot

import pygame

from rally_desktop.content.track.tile import Stamp
from rally_desktop.ui.track.chasms import chasms
from rally_desktop.ui.track.layout import Plot
from rally_desktop.ui.track.roads import HALF_WIDTH

_STEP = 0.02
_NUDGES = sorted(
    ((x * _STEP, y * _STEP) for x in range(-6, 7) for y in range(-6, 7)),
    key=lambda nudge: hypot(*nudge),
)
_SOLID = (0.8, 0.85)
"""The share of a prop's width and height that must keep off the road."""


@lru_cache(maxsize=128)
def standing(plot: Plot) -> tuple[Stamp, ...]:
    """A prop is wider than it is deep, so after a turn it may have to step back from the road."""
    placed = plot.placed
    props = [
        stamp._replace(at=placed.point(stamp.at)) for stamp in plot.tile.scenery if stamp.upright
    ]
    for chasm in chasms(plot):
        boxes = (pygame.FRect((0, 0), prop.size).move_to(center=prop.at) for prop in props)
        props = [prop for prop, box in zip(props, boxes, strict=True) if not chasm.swallows(box)]
    if not plot.turn:
        return tuple(props)
    road = [
        pygame.FRect(x - HALF_WIDTH, y - HALF_WIDTH, 2 * HALF_WIDTH, 2 * HALF_WIDTH)
        for stretch in placed.road()
        for x, y in stretch.points[::3]
    ]
    return tuple(_clear_of(road, prop) for prop in props)


def _clear_of(road: list[pygame.FRect], prop: Stamp) -> Stamp:
    body = pygame.FRect(0, 0, prop.size[0] * _SOLID[0], prop.size[1] * _SOLID[1])
    for x, y in _NUDGES:
        body.center = prop.at[0] + x, prop.at[1] + y
        if body.collidelist(road) < 0:
            return prop._replace(at=(prop.at[0] + x, prop.at[1] + y))
    return prop
