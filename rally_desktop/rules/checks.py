"""Whether a move is legal, and if not, why."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from rally_desktop.core.phrases import counted, listed
from rally_desktop.core.refusal import Refusal
from rally_desktop.rules import moves as m
from rally_desktop.rules.boosts import why_not_play
from rally_desktop.rules.building import NO_PART, why_not_arrange, why_not_build, why_not_remove
from rally_desktop.rules.cards import BULB, Boost, Card, Part
from rally_desktop.rules.challenges import why_not_use
from rally_desktop.rules.damage import owed
from rally_desktop.rules.dice import MOST_PIPS, Die
from rally_desktop.rules.firing import bulb_parts, firings, power, power_bonus
from rally_desktop.rules.machine import Fitted, find
from rally_desktop.rules.questions import Ask, answers, question
from rally_desktop.rules.state import DRAFT, OVER, Edition, Game, Phase, Seat

_C = TypeVar("_C", bound=Card)

_NO_COGS = Refusal("no-cogs", "That costs a Cog, and you have none.")


def check(game: Game, move: m.Move) -> Refusal | None:
    """None if the move is legal. Cheap enough to call on every movement of the mouse."""
    if game.phase is OVER:
        return Refusal("over", "The race is over.")
    if not 0 <= move.seat < len(game.seats):
        return Refusal("no-seat", "There is no such seat at this table.")
    seat = game.seats[move.seat]
    if seat.tasks:
        return _check_answer(game, seat, move)
    if seat.done:
        return Refusal("done", f"You have finished the {game.phase.label} Phase.")
    usual = _IN_ONE_PHASE.get(type(move))
    if usual is None:
        return _check_any_phase(game, seat, move)
    phase, words, check_it = usual
    if phase is not game.phase:
        return Refusal("wrong-phase", f"{words} in the {phase.label} Phase.")
    return check_it(game, seat, move)


def named(cards: Iterable[_C], name: str) -> _C | None:
    for card in cards:
        if card.name == name:
            return card
    return None


def may_vent(game: Game) -> bool:
    return game.round > 1 or game.edition is Edition.FIRST


def why_not_slots(fitted: Fitted, dice: Sequence[Die]) -> Refusal | None:
    """Whether the dice have free slots there, whatever their pips."""
    card, things = fitted.card, (fitted.id,)
    if not card.slots:
        how = "is fired by the bulb, not by dice" if card.per == BULB else "is not fired by dice"
        keeps = " It stores dice once you have finished racing." * bool(card.storage)
        return Refusal("no-slot", f"{card.name} {how}.{keeps}", things)
    free = fitted.free
    for die in dice:
        if die.colour not in card.slots:
            takes = listed([colour.label for colour in dict.fromkeys(card.slots)], "or")
            return Refusal("no-slot", f"{card.name} takes {takes}, not {die.colour.label}.", things)
        if die.colour not in free:
            room = fitted.free.count(die.colour)
            slots = f"free {die.colour.label} slot"
            has = f"only {counted(room, slots)}" if room else f"no {slots}"
            return Refusal("slot-full", f"{card.name} has {has}.", things)
        free.remove(die.colour)
    return None


def _check_any_phase(game: Game, seat: Seat, move: m.Move) -> Refusal | None:
    debt = owed(game, seat)
    match move:
        case m.Done() if game.phase is DRAFT:
            return Refusal("must-pick", "The Draft ends only when every card has been used.")
        case m.Done():
            return _still_owed(debt)
        case m.Drop():
            return why_not_remove(game, seat, move.part, move.layout, debt)
        case m.Shed() if debt:
            return why_not_remove(game, seat, move.part, move.layout, debt - 1)
        case m.Shed():
            return Refusal("nothing-owed", "You owe no part to damage just now.")
        case m.Play() if boost := named(seat.stash, move.card):
            return why_not_play(game, seat, boost)
        case m.Play():
            return Refusal("not-in-stash", f"{move.card} is not in your stash.")
        case m.Arrange():
            return why_not_arrange(game, seat.machine, move.layout, debt)
        case m.UseChallenge():
            return why_not_use(game, seat, move.die)
    return Refusal("no-question", "There is no question to answer.")


def _still_owed(debt: int) -> Refusal | None:
    if not debt:
        return None
    return Refusal("owed", f"First shed the {counted(debt, 'part')} you owe to damage.")


def _check_answer(game: Game, seat: Seat, move: m.Move) -> Refusal | None:
    if isinstance(move, m.Answer) and move in answers(game, seat, seat.tasks[-1]):
        return None
    asked = question(game, seat.index)
    assert asked is not None
    match move:
        case m.Shed(_, part, layout) if asked.ask is Ask.SHED:
            return why_not_remove(game, seat, part, layout, owed(game, seat))
        case m.UseChallenge(_, die) if asked.ask is Ask.PAUSE:
            return why_not_use(game, seat, die)
        case m.ChooseCard(_, _, int(part), layout) if replace(move, layout=()) in asked.answers:
            return why_not_remove(game, seat, part, layout, 0)
    if isinstance(move, m.Answer):
        return Refusal("bad-answer", f"That is not one of the choices. {asked.sentence}")
    return Refusal("question-open", f"One thing at a time. {asked.sentence}")


def _check_pick(game: Game, seat: Seat, move: m.Build | m.Scrap | m.Stash) -> Refusal | None:
    if seat.picked:
        return Refusal("picked", "You have picked from this hand; wait for the next.")
    card = named(seat.hand, move.card)
    if card is None:
        return Refusal("not-in-hand", f"{move.card} is not in your hand.")
    if isinstance(move, m.Build):
        if not isinstance(card, Part):
            return Refusal("not-a-part", f"{card.name} is a Boost: stash it or scrap it.")
        return why_not_build(game, seat, card, move.cell, move.turn, move.layout)
    if isinstance(move, m.Stash) and not isinstance(card, Boost):
        return Refusal("not-a-boost", f"{card.name} is a part: build it or scrap it.")
    if isinstance(move, m.Scrap) and move.gain not in ("dice", "cogs"):
        return Refusal("bad-answer", "A card is scrapped for “dice” or for “cogs”.")
    return None


def _missing(seat: Seat, dice: Sequence[Die]) -> Refusal | None:
    for die in dice:
        if (held := seat.pool.count(die)) < dice.count(die):
            return Refusal("no-die", f"Your pool has {f'only {held} of' if held else 'no'} {die}.")
    return None


def _check_place(game: Game, seat: Seat, move: m.Place) -> Refusal | None:
    fitted = find(seat.machine, move.part)
    if fitted is None:
        return NO_PART
    if not move.dice:
        return Refusal("no-die", "An activation needs at least one die.")
    if refusal := why_not_slots(fitted, move.dice) or _missing(seat, move.dice):
        return refusal
    made = power(move.dice, power_bonus(game, seat))
    if firings(fitted.card, made):
        return None
    dice = "this die makes" if len(move.dice) == 1 else "these dice make"
    sentence = f"{fitted.card.name} needs {fitted.card.per} pips; {dice} {made}."
    return Refusal("power", sentence, (fitted.id,))


def _check_vent(game: Game, seat: Seat, move: m.Vent) -> Refusal | None:
    if not may_vent(game):
        return Refusal("first-round", "Nobody vents with Cogs in the first round.")
    if not 1 <= len(move.dice) <= 2:
        return Refusal("vent-count", "A Cog vents 2 pips in all, from one die or from two.")
    for slotted in move.dice:
        fitted = find(seat.machine, slotted.part)
        if fitted is None:
            return NO_PART
        if fitted.dice.count(slotted.die) < move.dice.count(slotted):
            sentence = f"{fitted.card.name} has no such die in a slot: {slotted.die}."
            return Refusal("no-die", sentence, (fitted.id,))
    return None if seat.cogs else _NO_COGS


def _check_bulb(game: Game, seat: Seat, move: m.Bulb) -> Refusal | None:
    if not seat.bulb_lit:
        return Refusal("bulb-spent", "The bulb has been flipped this round.")
    if not bulb_parts(seat.machine):
        return Refusal("no-bulb", "No part of your machine is fired by the bulb.")
    return None


def _check_tinker(game: Game, seat: Seat, move: m.Reroll | m.Raise) -> Refusal | None:
    if refusal := _missing(seat, [move.die]):
        return refusal
    if isinstance(move, m.Raise) and move.die.pips == MOST_PIPS:
        return Refusal("most-pips", f"A die cannot go above {MOST_PIPS}.")
    return None if seat.cogs else _NO_COGS


def _check_store(game: Game, seat: Seat, move: m.Store) -> Refusal | None:
    if refusal := _still_owed(owed(game, seat)):
        return refusal
    fitted = find(seat.machine, move.part)
    if fitted is None:
        return NO_PART
    if fitted.storage_for(move.die.colour) is None:
        room = f"no free storage for {move.die.colour.label}" if fitted.stored else "no storage"
        return Refusal("no-storage", f"{fitted.card.name} has {room}.", (fitted.id,))
    return _missing(seat, [move.die])


_IN_ONE_PHASE: dict[type, tuple[Phase, str, Callable[[Game, Seat, Any], Refusal | None]]] = {
    m.Build: (Phase.DRAFT, "Parts are built", _check_pick),
    m.Scrap: (Phase.DRAFT, "Cards are scrapped", _check_pick),
    m.Stash: (Phase.DRAFT, "Boosts are stashed", _check_pick),
    m.Vent: (Phase.VENT, "Dice are vented", _check_vent),
    m.Place: (Phase.RACE, "Dice are placed", _check_place),
    m.Bulb: (Phase.RACE, "The bulb is flipped", _check_bulb),
    m.Reroll: (Phase.RACE, "Dice are rerolled", _check_tinker),
    m.Raise: (Phase.RACE, "Dice are raised", _check_tinker),
    m.Store: (Phase.DAMAGE, "Dice are stored", _check_store),
}
