"""What a move will bring, worked out on a view so that nothing leaks."""

from typing import NamedTuple

from rally_desktop.rules.cards import Kind, Tally
from rally_desktop.rules.damage import will_explode
from rally_desktop.rules.dice import Die
from rally_desktop.rules.events import Did, Event
from rally_desktop.rules.moves import Move
from rally_desktop.rules.play import make
from rally_desktop.rules.questions import Ask, Question, question
from rally_desktop.rules.secrets import View, view
from rally_desktop.rules.state import Game, Seat
from rally_desktop.rules.tasks import Doing, Ordering, Task

_MOST_OUTCOMES = 400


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
    events = make(after, move)
    asks = []
    while asked := question(after, move.seat):
        if asked.ask is Ask.ORDER:
            events += make(after, asked.answers[0])
            continue
        asks.append(asked)
        if asked.ask not in (Ask.SLOTTED_DIE, Ask.POOL_DIE, Ask.GLACIER, Ask.PAUSE):
            break
        events += make(after, asked.answers[-1])
    return Preview([_unrolled(event) for event in events], after, asks)


def needless_answer(game: Game, seat: int) -> Move | None:
    """The printed order where no order matters, or a die of a discard that takes them all."""
    asked = question(game, seat)
    if asked and asked.ask is Ask.SLOTTED_DIE:
        return _one_of_all(game, game.seats[seat], asked)
    if asked is None or asked.ask is not Ask.ORDER or _works_on_pips(asked.task):
        return None
    known = view(game, seat)
    printed = _outcomes(known, asked.answers[0])
    if printed and all(_outcomes(known, other) == printed for other in asked.answers[1:]):
        return asked.answers[0]
    return None


def _unrolled(event: Event) -> Event:
    if event.did is not Did.ROLLED:
        return event
    return event._replace(dice=tuple(Die(die.colour) for die in event.dice))


def _one_of_all(game: Game, seat: Seat, asked: Question) -> Move | None:
    """Keeping a slot blocked helps only a Boost that counts slotted dice.

    Any stashed Boost might be one, or the question would tell onlookers that it is.
    """
    *dice, _ = asked.answers
    boosts = game.box.boosts if seat.stash else ()
    counting = any(step.tally is Tally.SLOTTED for boost in boosts for step in boost.steps)
    assert isinstance(asked.task, Doing)
    _, most, colour = asked.task.effect
    slotted = sum(colour in (None, die.colour) for fitted in seat.machine for die in fitted.dice)
    return dice[0] if (len(dice) == 1 or slotted <= most) and not counting else None


def _works_on_pips(task: Task) -> bool:
    """Whether one effect changes dice that another gives or changes. Outcomes ignore pips."""
    kinds = [effect.kind for effect in task.effects] if isinstance(task, Ordering) else []
    tricks = sum(kind in (Kind.RAISE, Kind.REROLL, Kind.FLIP) for kind in kinds)
    return tricks + (Kind.DIE in kinds) > 1


def _outcomes(known: View, first: Move) -> set[object] | None:
    """Every way that the seat's pending effects can end, or None if there are too many."""
    ends: set[object] = set()
    untried = [(known, first)]
    for _ in range(_MOST_OUTCOMES):
        if not untried:
            return ends
        before, move = untried.pop()
        game = before.copy()
        make(game, move)
        if asked := question(game, move.seat):
            ways = asked.answers[:1] if asked.ask is Ask.ORDER else asked.answers
            untried += [(game, way) for way in ways]
        else:
            seat = game.seats[move.seat]
            parts = tuple((fitted.id, *sorted(fitted.dice)) for fitted in seat.machine)
            colours = tuple(sorted(die.colour for die in seat.pool))
            ends.add((seat.at, seat.gauge, seat.cogs, parts, colours, seat.glaciers_paid))
    return None
