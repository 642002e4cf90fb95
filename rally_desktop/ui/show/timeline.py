"""When everything happens in the show of a round. Times are seconds at the usual speed."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import groupby, permutations
from math import acos, ceil, cos, pi
from typing import NamedTuple

from rally_desktop.rules.events import Did, Event, Loss
from rally_desktop.ui.show.rounds import Round, Run

_READY, _LONGEST_RUN, _BREAKING, _HOLD, _VICTORY = 0.4, 3.1, 0.7, 0.7, 1.9
_SETTING_OFF, _A_STEP, _STAGGER = 0.9, 0.3, 0.25
_A_SHORT_RUN_STAGGER = 0.8
_FLIGHT = 0.9
_SLOW_MOTION, _SLOW_SECONDS = 0.3, 0.3
_LOOKS_A_SECOND = 20
"""For overtakes."""


class Kind(StrEnum):
    START = "start"
    DAMAGE = "damage"
    """`amount` points."""
    LOSS = "loss"
    """`part`, named `card`, breaks off."""
    EXPLOSION = "explosion"
    OVERTAKE = "overtake"
    """`amount` is the place taken."""
    CROSSING = "crossing"
    """`amount` is 1 for the first over the line in the whole race, and else 0."""
    WIN = "win"


class Moment(NamedTuple):
    time: float
    kind: Kind
    seat: int = 0
    amount: int = 0
    part: int | None = None
    card: str = ""


class Stretch(NamedTuple):
    """An unbroken drive through these spaces, or a flight between two."""

    begin: float
    end: float
    spaces: tuple[int, ...]
    flying: bool

    def time_of(self, steps: float) -> float:
        """When it has gone so far."""
        share = steps / (len(self.spaces) - 1)
        return self.begin + (self.end - self.begin) * acos(1 - 2 * share) / pi


class Place(NamedTuple):
    """Between two spaces, or on one if they are the same."""

    left: int
    entering: int
    share: float = 0.0
    flying: bool = False

    @property
    def moving(self) -> bool:
        return self.left != self.entering or self.flying


def eased(share: float) -> float:
    return (1 - cos(pi * min(1, max(0, share)))) / 2


class Timeline:
    def __init__(self, round: Round) -> None:
        self.round, self._course = round, round.game.course
        self.stretches: list[list[Stretch]] = [[] for _ in round.runs]
        self.moments = [Moment(_READY, Kind.START)]
        for run in round.runs:
            self._race(run)
        ends = [stretch.end for stretches in self.stretches for stretch in stretches]
        self.racing = _READY, max(ends, default=_READY + 0.1)
        for run in round.runs:
            self._break(run, self.racing[1] + 0.1)
        self.moments += [*self._overtakes(), *self._crossings()]
        ends = [stretch.end for stretches in self.stretches for stretch in stretches]
        last = max(self.racing[1], *ends, *(moment.time + 0.4 for moment in self.moments))
        self.moments += (Moment(last, Kind.WIN, seat) for seat in round.game.winners)
        self.moments.sort(key=lambda moment: moment.time)
        self.seconds = last + (_VICTORY if round.game.winners else _HOLD)
        self._slow = [m.time for m in self.moments if m.kind is Kind.CROSSING and m.amount]

    @property
    def eventful(self) -> bool:
        """Whether there is anything to watch."""
        return any(self.stretches) or len(self.moments) > 1

    @property
    def ways(self) -> list[list[int]]:
        """The spaces that each seat is on, in turn."""
        return [
            [run.start, *(space for stretch in stretches for space in stretch.spaces[1:])]
            for run, stretches in zip(self.round.runs, self.stretches, strict=True)
        ]

    def pace(self, time: float) -> float:
        """The first crossing of the line is seen in slow motion."""
        slow = any(abs(time - crossing) < _SLOW_SECONDS / 2 for crossing in self._slow)
        return _SLOW_MOTION if slow else 1.0

    def place(self, seat: int, time: float) -> Place:
        at = self.round.runs[seat].start
        for begin, end, spaces, flying in self.stretches[seat]:
            if time <= begin:
                break
            if time < end:
                steps = eased((time - begin) / (end - begin)) * (len(spaces) - 1)
                step = min(int(steps), len(spaces) - 2)
                return Place(spaces[step], spaces[step + 1], steps - step, flying)
            at = spaces[-1]
        return Place(at, at)

    def progress(self, seat: int, time: float) -> float:
        left, entering, share, _ = self.place(seat, time)
        before, after = self._course.progress(left), self._course.progress(entering)
        return before + (after - before) * share

    def _race(self, run: Run) -> None:
        """All set off together, and whoever goes furthest goes fastest."""
        groups = _grouped(run.racing)
        wanted = [_seconds_for(group) for group in groups]
        leeway = min(_A_SHORT_RUN_STAGGER, max(_STAGGER, _LONGEST_RUN - sum(wanted)))
        time = _READY + leeway * (run.seat.index * 0.618 % 1)
        haste = min(1, (_READY + _LONGEST_RUN - time) / max(0.1, sum(wanted)))
        for group, seconds in zip(groups, wanted, strict=True):
            self._add(run, group, time, seconds * haste)
            time += seconds * haste

    def _break(self, run: Run, time: float) -> None:
        """The Damage Phase: parts come off one by one, unless the machine explodes."""
        time += _STAGGER * (run.seat.index * 0.618 % 1)
        for group in _grouped(run.damage):
            self._add(run, group, time, _FLIGHT if _moves(group) else _BREAKING)
            time += _FLIGHT * bool(_moves(group))

    def _add(self, run: Run, events: Sequence[Event], time: float, seconds: float) -> None:
        seat, moves = run.seat.index, _moves(events)
        stretches, stretch = self.stretches[seat], None
        if moves:
            at = stretches[-1].spaces[-1] if stretches else run.start
            spaces = (at, *(move.space or 0 for move in moves))
            stretch = Stretch(time, time + seconds, spaces, moves[0].did is Did.EXPLODED)
            stretches.append(stretch)
        steps, when = 0, time
        for did, same in groupby(events, lambda event: event.did):
            alike = list(same)
            if did is Did.STEPPED and stretch:
                steps += len(alike)
                when = stretch.time_of(steps - 0.2)
            elif did is Did.EXPLODED:
                self.moments.append(Moment(when, Kind.EXPLOSION, seat))
            elif did is Did.GAUGE:
                self.moments.append(Moment(when, Kind.DAMAGE, seat, len(alike)))
            else:
                for nth, lost in enumerate(alike):
                    later = 0 if stretch or lost.detail == Loss.EXPLODED else nth / len(alike)
                    then = when + later * seconds
                    self.moments.append(Moment(then, Kind.LOSS, seat, 0, lost.part, lost.card))

    def _overtakes(self) -> Iterator[Moment]:
        """From behind to ahead, under its own power. To set off level with a rival is not one."""
        seats, behind = range(len(self.stretches)), set[tuple[int, int]]()
        for look in range(ceil(self.racing[1] * _LOOKS_A_SECOND) + 1):
            time = look / _LOOKS_A_SECOND
            progress, passing = [self.progress(seat, time) for seat in seats], set[int]()
            for seat, rival in permutations(seats, 2):
                if progress[seat] <= progress[rival] - 1:
                    behind.add((seat, rival))
                elif progress[seat] > progress[rival] + 0.3 and (seat, rival) in behind:
                    behind.remove((seat, rival))
                    passing.add(seat)
            for seat in sorted(passing):
                if progress[seat] > self.progress(seat, time - 1 / _LOOKS_A_SECOND):
                    place = 1 + sum(other > progress[seat] for other in progress)
                    yield Moment(time, Kind.OVERTAKE, seat, place)

    def _crossings(self) -> Iterator[Moment]:
        progress, game = self._course.progress, self.round.game
        crossings = sorted(
            (stretch.time_of(step - 0.5), seat)
            for seat, stretches in enumerate(self.stretches)
            for stretch in stretches
            for step in range(1, len(stretch.spaces))
            if progress(stretch.spaces[step - 1]) < 0 <= progress(stretch.spaces[step])
        )
        unbroken = all(progress(run.start) < 0 for run in self.round.runs) and not game.winners
        for nth, (time, seat) in enumerate(crossings):
            yield Moment(time, Kind.CROSSING, seat, int(unbroken and not nth))


def _moves(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event.did in (Did.STEPPED, Did.EXPLODED)]


def _grouped(events: Sequence[Event]) -> list[list[Event]]:
    """Each group is one drive or one explosion, with whatever befalls the machine on the way."""
    groups: list[list[Event]] = []
    way = None
    for event in events:
        turning = _moves([event]) and way is not None and (event.amount != way or not way)
        if turning or not groups:
            groups.append([])
        way = event.amount if _moves([event]) else way
        groups[-1].append(event)
    return groups


def _seconds_for(group: Sequence[Event]) -> float:
    moves = _moves(group)
    flying = not moves or moves[0].did is Did.EXPLODED
    return _FLIGHT if flying else _SETTING_OFF + _A_STEP * len(moves)
