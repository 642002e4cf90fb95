"""Pawns are pins that lean, to keep clear of each other, of the spaces nearby and of the edge."""

from collections import Counter
from functools import cache, lru_cache
from itertools import product
from math import inf
from typing import NamedTuple

from pygame import Vector2

from rally_desktop.content.track.assembly import Track
from rally_desktop.ui.track.badges import SPACE_RADIUS
from rally_desktop.ui.track.projection import turned

Pose = tuple[float, float]
"""Degrees clockwise from upright, and how far the pin is drawn back from its space."""

UPRIGHT: Pose = (0.0, 0.0)
LARGE = 1.3
"""The size of a pin that must be found at a glance."""
HEAD_RADIUS = 0.36
"""In pawns' heights, like every length here."""
_TIP = 0.24
"""From the middle of a space to the tip of a pin on it."""
_SHANK = 0.61
"""From there to the middle of its head."""
_ROWS = (0.0, 0.3, 0.72, 1.4)
_REACH = _TIP + _ROWS[-1] + LARGE * (_SHANK + HEAD_RADIUS)
_ELBOWS = 1.02 * HEAD_RADIUS
_FAN, _SPLAY = 3, 54
"""The pins of a space that stand above it before any hangs below, and the degrees between them."""
_NEIGHBOURS = 14
"""Spaces are numbered along the road, so those nearby have numbers within this."""
_POSES = list(product(range(-171, 181, 9), _ROWS))


class Outlook(NamedTuple):
    """How the table is seen."""

    turn: int = 0
    tile: float = 8.0
    """A tile's length."""
    top: float = -inf
    bottom: float = inf
    """Of the view, from the table's origin."""


class Pin(NamedTuple):
    at: int
    size: float
    """1 is the usual."""


class _Stand(NamedTuple):
    """A pin, and the view's edges from its space if they are near enough to matter."""

    at: int
    size: float
    top: float
    bottom: float


class _Head(NamedTuple):
    where: Vector2
    size: float


class _Shunned(NamedTuple):
    """A space that a head should not hide."""

    where: Vector2
    room: float
    worth: float


def head(pose: Pose, size: float = 1.0) -> Vector2:
    """From the middle of its space."""
    return Vector2(0, -_TIP - _SHANK * size - pose[1]).rotate(pose[0])


@lru_cache(maxsize=4)
def poses(track: Track, standing: tuple[Pin, ...], outlook: Outlook) -> tuple[Pose, ...]:
    stands = tuple(_stand(track, pin, outlook) for pin in standing)
    return _poses(track, stands, outlook.turn, outlook.tile)


@lru_cache(maxsize=4)
def beside(track: Track, standing: tuple[Pin, ...], ghost: Pin, outlook: Outlook) -> Pose:
    """For a ghost, which makes nobody move over."""
    turn, tile, *_ = outlook
    others = zip(standing, poses(track, standing, outlook), strict=True)
    heads = [
        _Head(_ground(track, at, turn, tile) + head(pose, size), size)
        for (at, size), pose in others
    ]
    return _best(track, _stand(track, ghost, outlook), UPRIGHT, heads, turn, tile)


def _stand(track: Track, pin: Pin, outlook: Outlook) -> _Stand:
    y = _ground(track, pin.at, outlook.turn, outlook.tile).y
    if not outlook.top < y < outlook.bottom:
        return _Stand(*pin, -_REACH, _REACH)
    return _Stand(*pin, max(-_REACH, outlook.top - y), min(_REACH, outlook.bottom - y))


@lru_cache(maxsize=16)
def _poses(track: Track, stands: tuple[_Stand, ...], turn: int, tile: float) -> tuple[Pose, ...]:
    """The large choose first, and so stand the most upright."""
    crowds, served = Counter(stand.at for stand in stands), Counter[int]()
    chosen = [UPRIGHT] * len(stands)
    heads: list[_Head] = []
    for number, stand in sorted(enumerate(stands), key=lambda one: -one[1].size):
        at, size, *_ = stand
        fan = sorted((_in_a_fan(nth, crowds[at]) for nth in range(crowds[at])), key=_leaning)
        pose = _best(track, stand, fan[served[at]], heads, turn, tile)
        chosen[number] = pose
        served[at] += 1
        heads.append(_Head(_ground(track, at, turn, tile) + head(pose, size), size))
    return tuple(chosen)


def _leaning(pose: Pose) -> float:
    return abs(pose[0])


def _in_a_fan(nth: int, of: int) -> Pose:
    """A few stand side by side. More make a rosette, half above the road and half below."""
    if of <= _FAN:
        return _SPLAY * (nth - (of - 1) / 2), 0.0
    above = max(_FAN, (of + 1) // 2)
    place, row, middle = (nth, above, 0) if nth < above else (nth - above, of - above, 180)
    splay, reach = (_SPLAY, 0.0) if row <= _FAN else (_SPLAY * 2 / 3, _ROWS[2] / 2)
    return middle + splay * (place - (row - 1) / 2), reach


@cache
def _nearest_first(wish: Pose, size: float) -> list[tuple[float, Pose, Vector2]]:
    """Every pose, with the cost of its being other than the one wished for."""
    costs = [
        abs((lean - wish[0] + 180) % 360 - 180) / 100 + 1.5 * abs(reach - wish[1])
        for lean, reach in _POSES
    ]
    ranked = sorted(zip(costs, _POSES, strict=True))
    return [(cost, pose, head(pose, size)) for cost, pose in ranked]


def _ground(track: Track, space: int, turn: int, tile: float) -> Vector2:
    return Vector2(turned(track.position(space), turn)) * tile


@lru_cache(maxsize=64)
def _spaces_near(track: Track, at: int, turn: int, tile: float) -> list[_Shunned]:
    course, ground, near = track.course, _ground(track, at, turn, tile), []
    for space in range(max(0, at - _NEIGHBOURS), at + _NEIGHBOURS):
        where, here = _ground(track, space, turn, tile) - ground, course.space(space)
        if space != at and where.length() < _REACH:
            # The first space of a branch may be ringed, to be clicked.
            branch = len(course.space(course.back(space)).next) > 1
            room = (1.4 if branch else 0.8) * SPACE_RADIUS * tile
            worth = 3 + 4 * bool(here.terrain or here.challenge) + 12 * branch
            near.append(_Shunned(where, room, worth * (2 if space > at else 1)))
    return near


def _best(
    track: Track, stand: _Stand, wish: Pose, heads: list[_Head], turn: int, tile: float
) -> Pose:
    ground = _ground(track, stand.at, turn, tile)
    radius = HEAD_RADIUS * stand.size
    others = [
        (at - ground, _ELBOWS * (size + stand.size))
        for at, size in heads
        if at.distance_to(ground) < _REACH + _ELBOWS * size
    ]
    spaces = _spaces_near(track, stand.at, turn, tile)
    least, best = inf, wish
    for cost, pose, where in _nearest_first(wish, stand.size):
        if cost >= least:
            break
        if not stand.top <= where.y - radius < where.y + radius <= stand.bottom:
            continue
        if any(where.distance_to(other) < apart for other, apart in others):
            continue
        cost += sum(
            worth * max(0, radius + room - where.distance_to(to)) for to, room, worth in spaces
        )
        if cost < least:
            least, best = cost, pose
    return best
