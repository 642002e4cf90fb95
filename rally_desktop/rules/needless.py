"""Questions that are not worth asking: one answer leaves a player all that the others would."""

from typing import NamedTuple

from rally_desktop.rules.cards import Kind, Rule, Tally
from rally_desktop.rules.challenges import challenge_here
from rally_desktop.rules.machine import load_bearing
from rally_desktop.rules.moves import ChooseDie, Move, Shed
from rally_desktop.rules.play import make
from rally_desktop.rules.questions import Ask, Question, question
from rally_desktop.rules.secrets import View, view
from rally_desktop.rules.state import Game, Seat
from rally_desktop.rules.tasks import Bulbs, Doing, Ordering, Task

_MOST_STEPS = 400
_SUPPLIES = {Kind.COG, Kind.DIE}
_INDEPENDENT = {*_SUPPLIES, Kind.REINFORCE, Kind.DISCARD}
"""These come out the same in any order, so there is nothing to try."""


class _Outcome(NamedTuple):
    rest: object
    gauge: int
    cogs: int


def needless_answer(game: Game, seat: int) -> Move | None:
    asked = question(game, seat)
    if asked and asked.ask is Ask.SLOTTED_DIE:
        return _discard(game, game.seats[seat], asked)
    if asked is None or asked.ask is not Ask.ORDER or _works_on_pips(asked.task):
        return None
    if set[Kind]().union(*_kinds(asked.task)) <= _INDEPENDENT:
        return asked.answers[0]
    return _only_gains(asked, _SUPPLIES) or _order(view(game, seat), game.seats[seat], asked)


def _may_hold(game: Game, seat: Seat, *features: Tally | Rule) -> bool:
    """Any stashed Boost might be such a one, or the question would tell onlookers that it is."""
    steps = (step for boost in game.box.boosts for step in boost.steps)
    return bool(seat.stash) and any({step.tally, step.rule} & {*features} for step in steps)


def _discard(game: Game, seat: Seat, asked: Question) -> Move | None:
    """What matters is which part is freed, since a lower die is always the cheaper to keep.

    A blocked slot helps only a Boost that counts slotted dice.
    """
    if _may_hold(game, seat, Tally.SLOTTED):
        return None
    assert isinstance(asked.task, Doing)
    _, most, colour = asked.task.effect
    dice = [answer for answer in asked.answers if isinstance(answer, ChooseDie)]
    slotted = sum(colour in (None, die.colour) for fitted in seat.machine for die in fitted.dice)
    if slotted <= most or _has_placed_its_last(game, seat):
        return dice[0]
    alike = len({(answer.part, answer.die.colour) for answer in dice}) == 1
    return max(dice, key=lambda answer: answer.die.pips) if alike else None


def _has_placed_its_last(game: Game, seat: Seat) -> bool:
    sources = seat.pool, seat.stash, seat.bulb_lit, seat.tasks[:-1], challenge_here(game, seat)
    return game.round == game.last_round and not any(sources)


def _kinds(task: Task) -> list[set[Kind]]:
    """What each answer to an order would begin."""
    if isinstance(task, Ordering):
        return [{effect.kind} for effect in task.effects]
    assert isinstance(task, Bulbs)
    return [{each.kind for group in one.card.effects for each in group} for one in task.parts]


def _only_gains(asked: Question, kinds: set[Kind]) -> Move | None:
    """A bulb part that gives nothing else loses nothing by going first, which spares a search."""
    if not isinstance(asked.task, Bulbs):
        return None
    parts = zip(asked.answers, _kinds(asked.task), strict=True)
    return next((answer for answer, gives in parts if gives <= kinds), None)


def _works_on_pips(task: Task) -> bool:
    """Whether one effect changes dice that another gives or changes. Outcomes ignore pips."""
    kinds = [effect.kind for effect in task.effects] if isinstance(task, Ordering) else []
    tricks = sum(kind in (Kind.RAISE, Kind.REROLL, Kind.FLIP) for kind in kinds)
    return tricks + (Kind.DIE in kinds) > 1


def _order(known: View, seat: Seat, asked: Question) -> Move | None:
    """The printed order if none matters, or else the first that gives nothing up."""
    printed = _outcomes(known, asked.answers[0], every_order=False)
    others = (_outcomes(known, answer, every_order=False) for answer in asked.answers[1:])
    if printed is None:
        return None
    if all(other == printed for other in others):
        return asked.answers[0]
    reached: dict[Move, set[_Outcome]] = {}
    for answer in asked.answers:
        if not (ends := _outcomes(known, answer, every_order=True)):
            return None
        reached[answer] = ends
    paid = known.lasting(seat, Rule.SALVAGE) or _may_hold(known, seat, Rule.SALVAGE, Tally.DAMAGE)

    def as_good(one: _Outcome, other: _Outcome) -> bool:
        sound = one.gauge == other.gauge if paid else one.gauge >= other.gauge
        return one.rest == other.rest and sound and one.cogs >= other.cogs

    wanted = set[_Outcome]().union(*reached.values())
    for answer, ends in reached.items():
        if all(any(as_good(end, other) for end in ends) for other in wanted):
            return answer
    return None


def _outcomes(known: View, first: Move, every_order: bool) -> set[_Outcome] | None:
    """Every way that the seat's pending effects can end, or None if there are too many."""
    ends: set[_Outcome] = set()
    untried, seen = [(known, first)], set[object]()
    for _ in range(_MOST_STEPS):
        if not untried:
            return ends
        before, move = untried.pop()
        game = before.copy()
        make(game, move)
        seat = game.seats[move.seat]
        outcome = _outcome(seat)
        if (asked := question(game, move.seat)) is None:
            ends.add(outcome)
        elif (outcome, seat.tasks) not in seen:
            seen.add((outcome, seat.tasks))
            untried += [(game, way) for way in _worth_trying(seat, asked, every_order)]
    return None


def _worth_trying(seat: Seat, asked: Question, every_order: bool) -> list[Move]:
    """Which slot is freed, or which end part breaks off, has no bearing on the order."""
    if asked.ask is Ask.SHED:
        held = load_bearing(seat.machine)
        return [Shed(seat.index, min(spare.id for spare in seat.machine[1:] if not held[spare.id]))]
    if gain := _only_gains(asked, {*_SUPPLIES, Kind.DISCARD}):
        return [gain]
    one = asked.ask is Ask.SLOTTED_DIE or (asked.ask is Ask.ORDER and not every_order)
    return asked.answers[:1] if one else asked.answers


def _outcome(seat: Seat) -> _Outcome:
    parts = tuple([(fitted.id, fitted.pips) for fitted in seat.machine])
    colours = tuple(sorted(die.colour for die in seat.pool))
    return _Outcome((seat.at, parts, colours, seat.glaciers_paid), seat.gauge, seat.cogs)
