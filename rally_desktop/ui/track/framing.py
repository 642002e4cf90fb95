"""Choosing what the camera sees. Boxes are in tiles, as the turned table is seen."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import pygame
from pygame import Vector2

from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.tile import Point
from rally_desktop.rules.course import Course
from rally_desktop.ui.track.projection import Projection, turned

_HEADROOM, _FOOTROOM, _ELBOW_ROOM, _VERGE = 0.2, 0.08, 0.14, 0.06
"""The room round a space with a machine on it, and round any other."""
_WORTH_A_TURN = 1.25
"""How much larger a turn must make the road."""


class Shot(NamedTuple):
    centre: Point
    unit: int
    turn: int

    def projection(self, rect: pygame.Rect) -> Projection:
        return Projection(self.unit, turn=self.turn).showing(self.centre, rect.center)

    def sight(self, size: Point) -> pygame.FRect:
        box = pygame.FRect(0, 0, size[0] / self.unit + 0.001, size[1] / self.unit + 0.001)
        return box.move_to(center=turned(self.centre, self.turn))


def best_turn(track: Track, ways: Sequence[Sequence[int]], size: Point, now: int = 0) -> int:
    """The quarter turns that show these stretches of road largest, and not running leftward."""
    # By the course's order, since an explosion throws a racer backward.
    ends = [sorted(way, key=track.course.progress) for way in ways]
    onward = sum(
        (Vector2(track.position(at[-1])) - track.position(at[0]) for at in ends), Vector2()
    )

    def merit(turn: int) -> tuple[bool, float]:
        box = pawn_box(track, chain(*ways), turn)
        rightward = turned((onward.x, onward.y), turn)[0] / (onward.length() or 1)
        zoom = min(size[0] / box.width, size[1] / box.height)
        return rightward > -0.3, zoom * (1 + rightward / 5) * (_WORTH_A_TURN if turn == now else 1)

    return max(range(4), key=merit)


def road_box(track: Track, spaces: Iterable[int], turn: int) -> pygame.FRect:
    xs, ys = zip(*(turned(track.position(space), turn) for space in spaces), strict=True)
    span = pygame.FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return span.inflate(2 * _VERGE, 2 * _VERGE)


def pawn_box(track: Track, spaces: Iterable[int], turn: int) -> pygame.FRect:
    """With room for a machine on each."""
    wider, taller = 2 * (_ELBOW_ROOM - _VERGE), _HEADROOM + _FOOTROOM - 2 * _VERGE
    return road_box(track, spaces, turn).inflate(wider, taller).move(0, (_FOOTROOM - _HEADROOM) / 2)


def steps_ahead(course: Course, at: int, steps: int) -> Iterator[set[int]]:
    """The spaces one step away, then two, and so on."""
    front = {at}
    for _ in range(steps):
        front = {to for space in front for to in course.space(space).next}
        yield front


def gathered(wishes: Sequence[pygame.FRect], size: Point, unit: int) -> pygame.FRect:
    """Round the first, and each later one that still fits in a view of this size and zoom."""
    box = wishes[0]
    for wish in wishes[1:]:
        wider = box.union(wish)
        if wider.width * unit <= size[0] and wider.height * unit <= size[1]:
            box = wider
    return box


def closest(box: pygame.FRect, size: Point, units: Sequence[int]) -> int:
    """The largest of the units that shows the whole box, or else the least."""
    most = min(size[0] / box.width, size[1] / box.height) + 0.01
    return max((unit for unit in units if unit <= most), default=min(units))


def centred_on(box: pygame.FRect, unit: int, turn: int) -> Shot:
    return Shot(turned(box.center, -turn), unit, turn)
