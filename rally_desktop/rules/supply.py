"""Dice, Cogs and cards passing between a seat and the middle of the table."""

from collections.abc import Iterable

from rally_desktop.core.chance import below
from rally_desktop.core.tuples import replaced
from rally_desktop.rules.cards import Card
from rally_desktop.rules.dice import FACES, MOST_PIPS, Colour, Die
from rally_desktop.rules.events import Did, Event, tell
from rally_desktop.rules.machine import swapped
from rally_desktop.rules.state import RACE, Game, Pile, Seat


def roll(game: Game, seat: Seat, colours: Iterable[Colour], events: list[Event]) -> tuple[Die, ...]:
    dice = []
    for colour in colours:
        if game.rolls:
            pips, game.rolls = game.rolls[0], game.rolls[1:]
        else:
            face, seat.chance = below(seat.chance, MOST_PIPS)
            pips = face + 1
        dice.append(FACES[colour][pips])
    if dice:
        tell(events, Did.ROLLED, seat.index, dice=tuple(dice))
    return tuple(dice)


def gain_dice(
    game: Game, seat: Seat, colours: tuple[Colour, ...], part: int | None, events: list[Event]
) -> None:
    dice = tuple([FACES[colour][0] for colour in colours])
    tell(events, Did.GAINED, seat.index, part=part, dice=dice)
    seat.pool += roll(game, seat, colours, events) if game.phase is RACE else dice


def gain_cogs(seat: Seat, amount: int, part: int | None, events: list[Event]) -> None:
    """A negative amount spends them."""
    if amount:
        seat.cogs += amount
        tell(events, Did.COGS, seat.index, amount, part)


def change_pool_die(seat: Seat, die: Die, pips: int, how: str, events: list[Event]) -> None:
    changed = FACES[die.colour][pips]
    seat.pool = replaced(seat.pool, seat.pool.index(die), changed)
    tell(events, Did.CHANGED, seat.index, dice=(die, changed), detail=how)


def reroll(game: Game, seat: Seat, die: Die, events: list[Event]) -> None:
    tell(events, Did.CHANGED, seat.index, dice=(die, FACES[die.colour][0]), detail="reroll")
    (rolled,) = roll(game, seat, [die.colour], events)
    seat.pool = replaced(seat.pool, seat.pool.index(die), rolled)


def change_slotted_die(
    seat: Seat, part: int, die: Die, change: int, how: str, events: list[Event]
) -> None:
    """A die with no pips left is discarded."""
    pips = max(0, min(MOST_PIPS, die.pips + change))
    if pips != die.pips:
        seat.machine = swapped(seat.machine, seat.part(part).with_pips(die, pips))
        dice = (die, FACES[die.colour][pips])
        tell(events, Did.CHANGED, seat.index, part=part, dice=dice, detail=how)


def discard(game: Game, seat: Seat, card: Card) -> None:
    deck = card.deck
    if deck is None:
        return  # An inventor's own card goes back in the box.
    if seat.before is not None:
        seat.face_down += (card,)
    else:
        cards, discards = game.piles[deck]
        discards += (card,)
        game.piles[deck] = Pile(cards, discards)
