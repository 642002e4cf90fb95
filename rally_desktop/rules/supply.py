"""Dice, Cogs and cards passing between a seat and the middle of the table."""

from collections.abc import Iterable

from rally_desktop.core.chance import below
from rally_desktop.core.tuples import replaced
from rally_desktop.rules.cards import Card
from rally_desktop.rules.dice import MOST_PIPS, Colour, Die
from rally_desktop.rules.events import Did, Event
from rally_desktop.rules.machine import swapped
from rally_desktop.rules.state import Game, Phase, Pile, Seat


def roll(game: Game, seat: Seat, colours: Iterable[Colour], events: list[Event]) -> tuple[Die, ...]:
    dice = []
    for colour in colours:
        if game.rolls:
            pips, game.rolls = game.rolls[0], game.rolls[1:]
        else:
            face, seat.chance = below(seat.chance, MOST_PIPS)
            pips = face + 1
        dice.append(Die(colour, pips))
    if dice:
        events.append(Event(Did.ROLLED, seat.index, dice=tuple(dice)))
    return tuple(dice)


def gain_dice(
    game: Game, seat: Seat, colours: tuple[Colour, ...], part: int | None, events: list[Event]
) -> None:
    dice = tuple(map(Die, colours))
    events.append(Event(Did.GAINED, seat.index, part=part, dice=dice))
    seat.pool += roll(game, seat, colours, events) if game.phase is Phase.RACE else dice


def gain_cogs(seat: Seat, amount: int, part: int | None, events: list[Event]) -> None:
    """A negative amount spends them."""
    if amount:
        seat.cogs += amount
        events.append(Event(Did.COGS, seat.index, amount, part))


def change_pool_die(seat: Seat, die: Die, pips: int, how: str, events: list[Event]) -> None:
    changed = Die(die.colour, pips)
    seat.pool = replaced(seat.pool, seat.pool.index(die), changed)
    events.append(Event(Did.CHANGED, seat.index, dice=(die, changed), detail=how))


def reroll(game: Game, seat: Seat, die: Die, events: list[Event]) -> None:
    events.append(Event(Did.CHANGED, seat.index, dice=(die, Die(die.colour)), detail="reroll"))
    (rolled,) = roll(game, seat, [die.colour], events)
    seat.pool = replaced(seat.pool, seat.pool.index(die), rolled)


def change_slotted_die(
    seat: Seat, part: int, die: Die, change: int, how: str, events: list[Event]
) -> None:
    """A die with no pips left is discarded."""
    pips = max(0, min(MOST_PIPS, die.pips + change))
    if pips != die.pips:
        seat.machine = swapped(seat.machine, seat.part(part).with_pips(die, pips))
        dice = (die, Die(die.colour, pips))
        events.append(Event(Did.CHANGED, seat.index, part=part, dice=dice, detail=how))


def discard(game: Game, seat: Seat, card: Card) -> None:
    if card.deck is None:
        return  # An inventor's own card goes back in the box.
    if seat.before is not None:
        seat.face_down += (card,)
    else:
        deck, discards = game.piles[card.deck]
        game.piles[card.deck] = Pile(deck, (*discards, card))
