"""The pawns: where each stands, and the trips that it has yet to make."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import exp, pi, sin
from typing import NamedTuple

from pygame import Vector2

from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.tile import Point
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.track import pawn_poses
from rally_desktop.ui.track.pawn_poses import LARGE, UPRIGHT, Outlook, Pin, Pose

_HOP, _ARC = 0.2, 1.6
"""In pawns' heights."""
_SHUFFLE_SPEED = 14.0


class Pawn(NamedTuple):
    seat: int
    at: int
    inventor: str
    colour: Rgb
    flag: str = ""
    """Words to find it by. A pawn that has them is larger, too."""

    @property
    def size(self) -> float:
        return LARGE if self.flag else 1.0


class Stance(NamedTuple):
    """A pawn at this instant."""

    pawn: Pawn
    ground: Point
    pose: Pose
    moving: bool = False
    lift: float = 0.0
    """Off the ground, in its own heights."""


class _Leg(NamedTuple):
    """One step along the road, or one flight."""

    to: int
    seconds: float
    flying: bool


@dataclass
class _Runner:
    pawn: Pawn
    at: int
    legs: deque[_Leg] = field(default_factory=deque)
    elapsed: float = 0.0
    pose: Pose = UPRIGHT

    @property
    def pin(self) -> Pin:
        return Pin(self.at, self.pawn.size)


class PawnMotion:
    def __init__(self, track: Track) -> None:
        self._track = track
        self._runners: dict[int, _Runner] = {}
        self.outlook = Outlook()
        self._left: dict[int, int] = {}
        """Where a pawn stood before `set` moved it, in case its trip is told only afterwards."""

    @property
    def moving(self) -> list[int]:
        return [seat for seat, runner in self._runners.items() if runner.legs]

    @property
    def at_rest(self) -> bool:
        return not self.moving and all(runner.pose == pose for runner, pose in self._line_up())

    def ghost(self, pawn: Pawn) -> Stance:
        standing = tuple(runner.pin for runner in self._runners.values() if not runner.legs)
        pose = pawn_poses.beside(self._track, standing, Pin(pawn.at, pawn.size), self.outlook)
        return Stance(pawn, self._track.position(pawn.at), pose)

    def pawn(self, seat: int | None) -> Pawn | None:
        """With the space that it has reached, or is entering."""
        runner = None if seat is None else self._runners.get(seat)
        if runner is None:
            return None
        return runner.pawn._replace(at=runner.legs[0].to if runner.legs else runner.at)

    def set(self, pawns: Iterable[Pawn]) -> None:
        known, self._runners = self._runners, {}
        for pawn in pawns:
            runner = self._runners[pawn.seat] = known.get(pawn.seat) or _Runner(pawn, pawn.at)
            if not runner.legs and runner.at != pawn.at:
                self._left.setdefault(pawn.seat, runner.at)
                runner.at = pawn.at
            runner.pawn = pawn
        if self._runners.keys() != known.keys():
            self._shuffle(1)

    def send(self, seat: int, spaces: Sequence[int], seconds: float, *, flying: bool) -> None:
        runner = self._runners.get(seat)
        if runner is None or not spaces:
            return
        runner.at = self._left.pop(seat, runner.at)
        runner.legs += (_Leg(space, seconds / len(spaces), flying) for space in spaces)
        runner.pawn = runner.pawn._replace(at=spaces[-1])
        self._advance(runner, 0)

    def update(self, dt: float) -> None:
        self._left.clear()
        for runner in self._runners.values():
            self._advance(runner, dt)
        self._shuffle(1 - exp(-_SHUFFLE_SPEED * dt))

    def stances(self, *, lively: bool) -> Iterator[Stance]:
        for runner in self._runners.values():
            pawn = runner.pawn._replace(at=runner.at)
            if not runner.legs:
                yield Stance(pawn, self._track.position(runner.at), runner.pose)
                continue
            leg = runner.legs[0]
            share = runner.elapsed / leg.seconds
            ends = self._track.position(runner.at), self._track.position(leg.to)
            way = ends if leg.flying else self._track.path(runner.at, leg.to)
            lift = lively * sin(pi * share) * (_ARC if leg.flying else _HOP)
            spin = 720 * share * (lively and leg.flying)
            lean, reach = runner.pose
            yield Stance(pawn, _along(way, share), (lean + spin, reach), True, lift)

    def _advance(self, runner: _Runner, dt: float) -> None:
        runner.elapsed += dt
        while runner.legs and runner.elapsed >= runner.legs[0].seconds:
            runner.elapsed -= runner.legs[0].seconds
            runner.at = runner.legs.popleft().to
        if not runner.legs:
            runner.at, runner.elapsed = runner.pawn.at, 0.0

    def _line_up(self) -> list[tuple[_Runner, Pose]]:
        still = [runner for runner in self._runners.values() if not runner.legs]
        poses = pawn_poses.poses(self._track, tuple(runner.pin for runner in still), self.outlook)
        going = [(runner, UPRIGHT) for runner in self._runners.values() if runner.legs]
        return [*zip(still, poses, strict=True), *going]

    def _shuffle(self, share: float) -> None:
        for runner, pose in self._line_up():
            nearest = runner.pose[0] + (pose[0] - runner.pose[0] + 180) % 360 - 180
            lean, reach = Vector2(runner.pose).lerp((nearest, pose[1]), share)
            near = pawn_poses.head((lean, reach)).distance_to(pawn_poses.head(pose)) < 0.02
            runner.pose = pose if near else (lean, reach)


def _along(way: Sequence[Point], share: float) -> Point:
    pieces = [(Vector2(a), Vector2(b)) for a, b in pairwise(way)]
    left = share * sum(a.distance_to(b) for a, b in pieces)
    for a, b in pieces:
        if left <= a.distance_to(b):
            x, y = a.move_towards(b, left)
            return x, y
        left -= a.distance_to(b)
    return way[-1]
