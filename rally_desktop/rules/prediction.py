"""What a move will bring, worked out on a view so that nothing leaks."""

from typing import NamedTuple

from rally_desktop.rules.checks import check
from rally_desktop.rules.damage import will_explode
from rally_desktop.rules.dice import Die
from rally_desktop.rules.events import Did, Event
from rally_desktop.rules.moves import Move
from rally_desktop.rules.needless import needless_answer
from rally_desktop.rules.play import make
from rally_desktop.rules.questions import Ask, Question, question
from rally_desktop.rules.secrets import View, view
from rally_desktop.rules.state import Game


class Preview(NamedTuple):
    events: list[Event]
    after: View
    """Any die rolled on the way shows made-up pips here."""
    asks: list[Question]
    """The optional questions declined on the way, and last the one that stopped it, if any."""

    def explodes(self, seat: int) -> bool:
        """Whether the seat's machine blows up in the move, or is left bound to."""
        blown = any(event.did is Did.EXPLODED and event.seat == seat for event in self.events)
        return blown or will_explode(self.after.seats[seat])


def preview(game: Game, move: Move) -> Preview:
    """A legal move's events, in printed order, without the result of any roll."""
    after = view(game, move.seat)
    return _to_the_end(after, move.seat, make(after, move), at_a_table=False)


def foresee(game: Game, *moves: Move) -> Preview:
    """As `preview`, for moves made at a table, which answers needless questions. Raises Refused."""
    seat, events = moves[0].seat, list[Event]()
    after = view(game, seat)
    for move in moves:
        while check(after, move) and (answer := needless_answer(after, seat)):
            events += make(after, answer)
        events += make(after, move)
    return _to_the_end(after, seat, events, at_a_table=True)


def _to_the_end(after: View, seat: int, events: list[Event], at_a_table: bool) -> Preview:
    asks = []
    while asked := question(after, seat):
        if at_a_table and (answer := needless_answer(after, seat)):
            events += make(after, answer)
        elif asked.ask is Ask.ORDER:
            asks += [asked] * at_a_table
            events += make(after, asked.answers[0])
        else:
            asks.append(asked)
            if asked.ask not in (Ask.SLOTTED_DIE, Ask.POOL_DIE, Ask.GLACIER, Ask.PAUSE):
                break
            events += make(after, asked.answers[-1])
    return Preview([_unrolled(event) for event in events], after, asks)


def _unrolled(event: Event) -> Event:
    if event.did is not Did.ROLLED:
        return event
    return event._replace(dice=tuple(Die(die.colour) for die in event.dice))
