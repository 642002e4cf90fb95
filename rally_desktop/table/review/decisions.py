"""A seat's moves, gathered into the decisions that a review can judge."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rally_desktop.bots.expert.plays import Play
from rally_desktop.rules import Did, Move, Phase, View, check, question, waiting
from rally_desktop.rules import moves as m
from rally_desktop.rules.play import make

PICKS = m.Build | m.Scrap | m.Stash
_FOLLOWING: dict[type, tuple[type, ...]] = {
    m.Raise: (m.Raise, m.Place),
    m.Vent: (m.Vent, m.Done),
    m.Shed: (m.Shed,),
}


class Made(NamedTuple):
    at: int
    """How many moves of the game came before it."""
    lines: int
    """How much of the log had been written."""
    known: View
    move: Move


class Decision(NamedTuple):
    """It holds nothing that its seat could not know."""

    at: int
    lines: int
    known: View
    play: Play
    plan: Play
    """The play, and the seat's next moves in the phase, up to the first roll of a die."""

    @property
    def seat(self) -> int:
        return self.play[0].seat


def decisions(made: Sequence[Made]) -> Iterator[Decision]:
    """Of one seat. Raises go with their activation, and a run of vents or of sheds is one play."""
    first = 0
    while first < len(made):
        at, lines, known, move = made[first]
        plan, length = _plan(made[first:]), 1
        while plan[length:] and isinstance(plan[length], _FOLLOWING.get(type(move), ())):
            move, length = plan[length], length + 1
        if plan and _can_be_judged(known, plan[0]):
            yield Decision(at, lines, known, plan[:length], plan)
        first += length


def _plan(made: Sequence[Made]) -> Play:
    ahead, plan = made[0].known.copy(), list[Move]()
    for *_, known, move in made:
        later = (known.round, known.phase) != (ahead.round, ahead.phase)
        if later or check(ahead, move):
            break
        plan.append(move)
        if any(event.did is Did.ROLLED for event in make(ahead, move)) or isinstance(move, PICKS):
            break
    return tuple(plan)


def _can_be_judged(known: View, move: Move) -> bool:
    """Moves that leave the phase's real choice still open cannot be set against that choice."""
    if move.seat not in waiting(known) or isinstance(move, m.Arrange):
        return False
    if question(known, move.seat) or known.phase in (Phase.VENT, Phase.RACE):
        return True
    return isinstance(move, PICKS | m.Shed)
