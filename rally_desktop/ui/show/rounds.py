"""A finished round, seat by seat, read from the public events of the moves that stand."""

from collections.abc import Sequence
from typing import NamedTuple

from rally_desktop.core.ranks import ranks
from rally_desktop.rules import standings
from rally_desktop.rules.course import Course
from rally_desktop.rules.events import Did, Event, Loss
from rally_desktop.rules.machine import Machine
from rally_desktop.rules.state import Game, Phase, Seat

History = Sequence[tuple[int, Sequence[Event]]]

_MOVES = (Did.STEPPED, Did.EXPLODED)


class Run(NamedTuple):
    """One seat's round."""

    seat: Seat
    """As it stands afterwards."""
    start: int
    end: int
    racing: Sequence[Event]
    """Its steps, damage, explosions and lost parts, up to the Damage Phase."""
    damage: Sequence[Event]
    machine: Machine
    """Before it lost anything."""

    @property
    def lost(self) -> list[str]:
        return [event.card for event in (*self.racing, *self.damage) if event.did is Did.LOST]

    @property
    def exploded(self) -> bool:
        return any(event.did is Did.EXPLODED for event in (*self.racing, *self.damage))


class Round(NamedTuple):
    number: int
    whole: bool
    """False if the game was opened in the middle of it."""
    runs: Sequence[Run]
    game: Game
    """Afterwards, as an onlooker sees it."""

    @property
    def title(self) -> str:
        if not self.whole:
            return f"The rest of round {self.number}"
        return "The last round" if self.game.winners else f"Round {self.number}"

    @property
    def places_before(self) -> list[int]:
        return ranks([self.game.course.progress(run.start) for run in self.runs])

    @property
    def places(self) -> list[int]:
        if self.game.winners:
            return standings.places(self.game)
        return ranks([self.game.course.progress(run.end) for run in self.runs])

    def gain(self, run: Run) -> int:
        """In spaces nearer to the finish."""
        return self.game.course.progress(run.end) - self.game.course.progress(run.start)


class Rounds:
    """Follows a game. Events do not say how a machine lay, so it remembers those that it sees."""

    def __init__(self, game: Game, history: History) -> None:
        self._opened_at = [seat.at for seat in game.seats]
        self._last_seen: dict[tuple[int, int], Machine] = {}
        """By seat and part: the last machine that had it."""
        self._ended = _last_end(history)
        self.follow(game, history)

    def follow(self, game: Game, history: History) -> Round | None:
        """Give it an onlooker's view after each change. It returns a round that has just ended."""
        for seat in game.seats:
            self._last_seen |= {(seat.index, part.id): seat.machine for part in seat.machine}
        before, self._ended = self._ended, _last_end(history)
        if self._ended <= before:
            return None
        events = [event for number, told in history if number <= self._ended for event in told]
        *begins, end = [at for at, event in enumerate(events) if _is_between_rounds(event)]
        number = game.round if events[end].did is Did.PHASE else events[end].amount - 1
        begin = begins[-1] if begins else 0
        runs = [
            self._run(game.course, seat, events[:begin], events[begin:end]) for seat in game.seats
        ]
        return Round(number, bool(begins), runs, game)

    def _run(self, course: Course, seat: Seat, earlier: list[Event], events: list[Event]) -> Run:
        racing, damage, phase = list[Event](), list[Event](), ""
        for event in events:
            phase = event.detail if event.did is Did.PHASE else phase
            if event.seat == seat.index and _shows(event, phase):
                (damage if phase == Phase.DAMAGE else racing).append(event)
        moves = [event for event in (*racing, *damage) if event.did in _MOVES]
        start = end = seat.at
        if moves:
            entered = [e.space for e in earlier if e.seat == seat.index and e.did in _MOVES]
            start = _origin(course, [self._opened_at[seat.index], *entered][-1] or 0, moves[0])
            end = moves[-1].space or 0
        lost = (event.part or 0 for event in (*racing, *damage) if event.did is Did.LOST)
        machine = self._last_seen.get((seat.index, next(lost, -1)), seat.machine)
        return Run(seat, start, end, racing, damage, machine)


def _is_between_rounds(event: Event) -> bool:
    return event.did is Did.ROUND or (event.did is Did.PHASE and event.detail == Phase.OVER)


def _last_end(history: History) -> int:
    """The number of the last move that ended a round, or 0."""
    ends = (number for number, events in reversed(history) if any(map(_is_between_rounds, events)))
    return next(ends, 0)


def _shows(event: Event, phase: str) -> bool:
    """Parts that are given up in the Draft are building, and no loss."""
    if event.did is Did.LOST:
        broken = phase != Phase.DRAFT or event.detail in (Loss.SHED, Loss.EXPLODED)
        return event.part is not None and broken
    return event.did in _MOVES or (event.did is Did.GAUGE and event.amount < 0)


def _origin(course: Course, last_known: int, first: Event) -> int:
    """An undo or a rewind may go back to before the game was opened."""
    entered = first.space or 0
    if first.did is Did.EXPLODED:
        return last_known
    if first.amount > 0:
        return last_known if entered in course.space(last_known).next else course.back(entered)
    onward = course.space(entered).next
    return last_known if last_known in onward else onward[0]
