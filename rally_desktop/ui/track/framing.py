"""Choosing what the camera sees.

The strip is wide and low, and courses bend. So where the road ahead runs up or down the table,
the view is turned by quarters.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import pygame

from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.tile import Point
from rally_desktop.rules.course import START, Course
from rally_desktop.ui.track.projection import Projection, turned

_AHEAD = 16
_BEHIND = 7
_ENOUGH = 11
"""The steps of road ahead that matter most."""
_AT_HAND = 3
"""Those that matter more than room to stand upright: a pawn can lean."""
_NEXT_MOVE = 6
"""Those that matter more than the road just behind, and the rivals on it."""
_JUST_BEHIND = 2
_PAST_THE_LINE = 2
_WORTH_A_TURN = 4
_OFF_CENTRE = 0.2
"""The share of the width by which the pawn may stand from the middle, if the road allows."""
_CROWD_ROOM = (-0.18, 0.08)
"""Above and below a space that many pawns share."""
_HEADROOM, _FOOTROOM, _ELBOW_ROOM, _VERGE = 0.19, 0.09, 0.16, 0.07
"""In tiles: the room round a space with a pawn on it, and above and below any other."""


class Shot(NamedTuple):
    centre: Point
    unit: int
    turn: int

    def projection(self, rect: pygame.Rect) -> Projection:
        return Projection(self.unit, turn=self.turn).showing(self.centre, rect.center)


def _steps_ahead(course: Course, at: int) -> Iterator[list[int]]:
    """The spaces one step away, then two, and so on."""
    seen, front = {at}, [at]
    while True:
        front = sorted({to for space in front for to in course.space(space).next} - seen)
        seen.update(front)
        yield front


def _steps_behind(course: Course, at: int) -> Iterator[list[int]]:
    while at != START:
        at = course.back(at)
        yield [at]


def _span(points: Sequence[Point], turn: int) -> pygame.FRect:
    xs, ys = zip(*(turned(point, turn) for point in points), strict=True)
    return pygame.FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _around(points: Sequence[Point], turn: int) -> pygame.FRect:
    room = _span(points, turn).inflate(2 * _ELBOW_ROOM, _HEADROOM + _FOOTROOM)
    return room.move(0, (_FOOTROOM - _HEADROOM) / 2)


def _grown(
    box: pygame.FRect, groups: Sequence[Sequence[Point]], room: Point, turn: int
) -> tuple[pygame.FRect, int]:
    """Takes in groups for as long as they fit, and says how many did."""
    for count, group in enumerate(groups):
        wider = box.union(_span(group, turn).inflate(2 * _VERGE, 2 * _VERGE))
        if wider.width > room[0] or wider.height > room[1]:
            return box, count
        box = wider
    return box, len(groups)


def following(
    track: Track, spaces: Sequence[int], was: Shot, size: Point, *, may_turn: bool
) -> Shot:
    """The last of `spaces` and as many before it as fit, then the road ahead, then that behind."""

    def points(steps: Iterator[list[int]], most: int) -> list[list[Point]]:
        return [list(map(track.position, step)) for step in islice(steps, most) if step]

    here, room = track.position(spaces[-1]), (size[0] / was.unit, size[1] / was.unit)
    path = [[track.position(space)] for space in spaces[-2::-1]]
    ahead = points(_steps_ahead(track.course, spaces[-1]), _worth_seeing(track.course, spaces[-1]))
    near = path + ahead[:_ENOUGH]
    turn = _best_turn(here, near, room, was.turn) if may_turn else was.turn
    x, y = turned(here, turn)
    upright = [[turned((x, y + _VERGE - _HEADROOM), -turn)]]
    about = [[turned((x, y + rise), -turn)] for rise in _CROWD_ROOM]
    behind = points(_steps_behind(track.course, spaces[0]), _BEHIND)
    box = _span([here], turn).inflate(2 * _ELBOW_ROOM, 2 * _VERGE)
    at_hand, next_move = path + ahead[:_AT_HAND], path + ahead[:_NEXT_MOVE]
    for wish in (at_hand, upright, next_move, behind[:_JUST_BEHIND], about, near):
        box, _ = _grown(box, wish, room, turn)
    leftmost = box.right - room[0] / 2
    for wish in (behind, ahead):
        box, _ = _grown(box, wish, (room[0], room[1] - _VERGE), turn)
    across = min(box.centerx, max(leftmost, x + _OFF_CENTRE * room[0]))
    return Shot(turned((across, box.centery), -turn), was.unit, turn)


def _worth_seeing(course: Course, at: int) -> int:
    """The steps ahead. Far past the finish they are of no interest until the pawn is near it."""
    to_go = course.progress(course.finish) - course.progress(at)
    return min(_AHEAD, max(_ENOUGH, to_go + _PAST_THE_LINE))


def _best_turn(here: Point, ahead: Sequence[Sequence[Point]], room: Point, now: int) -> int:
    """One in which the race does not run leftward. A change must be needed, and a clear gain."""
    way = pygame.Vector2(ahead[-1][0]) - here

    def merit(turn: int) -> tuple[bool, bool, int, float]:
        rightward, _ = turned((way.x, way.y), turn)
        _, steps = _grown(_around([here], turn), ahead, room, turn)
        will_do = turn == now and steps >= _NEXT_MOVE
        return rightward > -_VERGE, will_do, steps + _WORTH_A_TURN * (turn == now), rightward

    return max(range(4), key=merit)


def holding(
    points: Sequence[Point], was: Shot, size: Point, units: Sequence[int], *, may_turn: bool
) -> Shot:
    """All the points, at the largest of the units that shows them."""

    def fitted(turn: int) -> Shot:
        box = _around(points, turn)
        most = min(size[0] / box.width, size[1] / box.height)
        unit = max((unit for unit in units if unit <= most), default=min(units))
        return Shot(turned(box.center, -turn), unit, turn)

    if not may_turn:
        return fitted(was.turn)
    rightward = turned(points[-1], was.turn + 1)[0] >= turned(points[0], was.turn + 1)[0]
    across = (was.turn + (1 if rightward else -1)) % 4
    return max(fitted(was.turn), fitted(across), key=lambda shot: shot.unit)


def in_sight(points: Sequence[Point], shot: Shot, size: Point) -> bool:
    """Whether these spaces would show, and a pawn that leans from the last."""
    sight = pygame.FRect(0, 0, size[0] / shot.unit + 0.01, size[1] / shot.unit + 0.01)
    sight.center = turned(shot.centre, shot.turn)
    landing = _span(points[-1:], shot.turn).inflate(2 * _ELBOW_ROOM, 2 * _VERGE)
    return sight.contains(landing.union(_span(points, shot.turn).inflate(_VERGE, _VERGE)))
