"""The pawns: where each stands, and the trip that it has yet to make."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import exp, inf, pi, sin
from typing import NamedTuple

from pygame import Vector2

from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.tile import Point
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track.machines import WHEEL_POSES, Parts, flag_height, outline
from rally_desktop.ui.track.pawn_places import Footprint, Outlook, on_the_road, places

STEP_SECONDS = 0.2
_FLIGHT_SECONDS, _LONGEST_TRIP = 0.9, 2.0
_HOP, _ARC = 0.06, 1.6
"""In a pawn's size."""
_SHUFFLE_SPEED = 14.0


class Pawn(NamedTuple):
    seat: int
    at: int
    inventor: str
    colour: Rgb
    parts: Parts
    route: tuple[int, ...] = ()
    """The spaces that it came by."""
    flag: str = ""
    """Words to find it by."""


class Stance(NamedTuple):
    """A pawn at this instant."""

    pawn: Pawn
    ground: Point
    place: Point
    """From there to its wheels, in pixels."""
    moving: bool = False
    wheels: int = 0


class _Leg(NamedTuple):
    """One step along the road, or one flight."""

    to: int
    seconds: float
    flying: bool = False


@dataclass
class _Runner:
    pawn: Pawn
    at: int
    legs: deque[_Leg] = field(default_factory=deque)
    elapsed: float = 0.0
    place: Point = (0, 0)


class PawnMotion:
    def __init__(self, track: Track) -> None:
        self._track = track
        self._runners: dict[int, _Runner] = {}
        self.outlook = Outlook()

    @property
    def pawns(self) -> list[Pawn]:
        """Where they stand once their trips are over."""
        return [runner.pawn for runner in self._runners.values()]

    @property
    def moving(self) -> bool:
        return any(runner.legs for runner in self._runners.values())

    @property
    def at_rest(self) -> bool:
        return not self.moving and all(runner.place == place for runner, place in self._line_up())

    def pawn(self, seat: int | None) -> Pawn | None:
        return next((pawn for pawn in self.pawns if pawn.seat == seat), None)

    def ghost(self, pawn: Pawn) -> Stance:
        """It makes nobody move over."""
        return Stance(
            pawn, self._track.position(pawn.at), self.places([*self.pawns, pawn], self.outlook)[-1]
        )

    def set(self, pawns: Iterable[Pawn], pace: float) -> None:
        """Those that stand elsewhere now make their way there. A `pace` of 0 takes no time."""
        known, self._runners = self._runners, {}
        for pawn in pawns:
            runner = self._runners[pawn.seat] = known.get(pawn.seat) or _Runner(pawn, pawn.at)
            if runner.pawn.at != pawn.at:
                runner.legs += _trip(runner.pawn, pawn, pace)
            runner.pawn = pawn
            self._advance(runner, 0)

    def preparing(self, outlook: Outlook) -> Steps:
        """Finds their places in a view that is coming."""
        for count in range(len(self._runners)):
            self.places(self.pawns[: count + 1], outlook)
            yield

    def update(self, dt: float) -> None:
        for runner in self._runners.values():
            self._advance(runner, dt)
        self.shuffle(1 - exp(-_SHUFFLE_SPEED * dt))

    def arrive(self) -> None:
        for runner in self._runners.values():
            self._advance(runner, inf)

    def shuffle(self, share: float) -> None:
        """Move each that much of the way to its place."""
        for runner, place in self._line_up():
            x, y = at = Vector2(runner.place).lerp(place, share)
            runner.place = place if at.distance_to(place) < 1 else (x, y)

    def stances(self, *, lively: bool) -> Iterator[Stance]:
        for runner in self._runners.values():
            pawn = runner.pawn._replace(at=runner.at)
            if not runner.legs:
                yield Stance(pawn, self._track.position(runner.at), runner.place)
                continue
            leg = runner.legs[0]
            share = runner.elapsed / leg.seconds
            ends = self._track.position(runner.at), self._track.position(leg.to)
            way = ends if leg.flying else self._track.path(runner.at, leg.to)
            lift = lively * sin(pi * share) * (_ARC if leg.flying else _HOP) * self.outlook.size
            place = runner.place[0], runner.place[1] - lift
            wheels = lively * int(share * 2 * WHEEL_POSES) % WHEEL_POSES
            yield Stance(pawn, along(way, share), place, True, wheels)

    def _advance(self, runner: _Runner, dt: float) -> None:
        runner.elapsed += dt
        while runner.legs and runner.elapsed >= runner.legs[0].seconds:
            runner.elapsed -= runner.legs[0].seconds
            runner.at = runner.legs.popleft().to
        if not runner.legs:
            runner.elapsed = 0.0

    def places(self, pawns: Sequence[Pawn], outlook: Outlook) -> Sequence[Point]:
        prints = []
        for pawn in pawns:
            width, height = outline(pawn.parts, outlook.size).size
            flag = (flag_height(outlook.size) + 3) * bool(pawn.flag)
            prints.append(Footprint(pawn.at, (width, height + flag)))
        return places(self._track, tuple(prints), outlook)

    def _line_up(self) -> list[tuple[_Runner, Point]]:
        """Room is made for a pawn as soon as it sets off."""
        road, found = (
            on_the_road(self.outlook.projection.unit),
            self.places(self.pawns, self.outlook),
        )
        runners = zip(self._runners.values(), found, strict=True)
        return [(runner, road if runner.legs else place) for runner, place in runners]


def _trip(was: Pawn, now: Pawn, pace: float) -> list[_Leg]:
    """On or back along its own route. One that has lost all but its cockpit was blown back."""
    if was.at in now.route:
        spaces = [*now.route[now.route.index(was.at) + 1 :], now.at]
    elif now.at in was.route and not len(now.parts) == 1 < len(was.parts):
        spaces = [*reversed(was.route[was.route.index(now.at) :])]
    else:
        return [_Leg(now.at, pace * _FLIGHT_SECONDS, flying=True)]
    return [_Leg(space, pace * min(STEP_SECONDS, _LONGEST_TRIP / len(spaces))) for space in spaces]


def along(way: Sequence[Point], share: float) -> Point:
    pieces = [(Vector2(a), Vector2(b)) for a, b in pairwise(way)]
    left = share * sum(a.distance_to(b) for a, b in pieces)
    for a, b in pieces:
        if left <= a.distance_to(b):
            x, y = a.move_towards(b, left)
            return x, y
        left -= a.distance_to(b)
    return way[-1]
