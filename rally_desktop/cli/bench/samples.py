"""Games and positions to measure."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice
from typing import NamedTuple

from rally_desktop import bots, rules
from rally_desktop.content.cards import shipped_box
from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.catalogue import random_track
from rally_desktop.content.track.tile import Side
from rally_desktop.rules import order
from rally_desktop.rules.cards import Deck, Part
from rally_desktop.rules.dice import MOST_PIPS, Colour, Die
from rally_desktop.rules.machine import Fitted, fits, grid, sockets
from rally_desktop.rules.state import MOST_SEATS, Phase, Seat
from rally_desktop.table import bot_loop

SEATS = 4


class Turn(NamedTuple):
    game: rules.Game
    seat: int


def dealt(seed: int) -> rules.Game:
    """Four seats, on each side in turn."""
    course = random_track(list(Side)[seed % len(Side)], seed).course
    return rules.new_game(shipped_box(), course, [rules.Entrant()] * SEATS, seed)


def turns(game: rules.Game, levels: Sequence[str]) -> Iterator[Turn]:
    """Bots play the game out, in place. Each turn comes just before its move is decided."""
    seated = [bots.make_bot(level, seat) for seat, level in enumerate(levels)]
    for _ in chain([None], bot_loop.turns(game, seated)):
        yield from (Turn(game, seat) for seat in order.queue(game)[:1])


def grown(parts: int, dice: int, phase: Phase) -> rules.Game:
    """A game whose first seat has so many parts, every other slot filled, and so many dice."""
    game = dealt(0)
    game.round, game.phase = 2, phase
    _grow(game, game.seats[0], parts, dice)
    return game


def crowded(parts: int, phase: Phase) -> tuple[rules.Game, Track]:
    """Eight seats, each with a machine of its own of so many parts."""
    track = random_track(Side.ALPS, 0)
    game = rules.new_game(shipped_box(), track.course, [rules.Entrant()] * MOST_SEATS, 0)
    game.round, game.phase = 2, phase
    for seat in game.seats:
        _grow(game, seat, parts, dice=12)
        seat.hand = seat.hand if phase is Phase.DRAFT else ()
    return game, track


def _grow(game: rules.Game, me: Seat, parts: int, dice: int) -> None:
    decks = zip(
        *(game.box.deck(deck) for deck in (Deck.COPPER, Deck.GOLD, Deck.SILVER)), strict=False
    )
    mixed = cycle(card for three in decks for card in three if isinstance(card, Part))
    cards = islice(mixed, me.index * parts, None)
    while len(me.machine) < parts:
        card = next(cards)
        places = fits(me.machine, card, turning=True)
        for cell, turn in sorted(places, key=lambda place: abs(place[0][0]) + abs(place[0][1])):
            pips = tuple((slot + me.next_part) % 2 * 3 for slot in range(len(card.slots)))
            machine = (*me.machine, Fitted.new(me.next_part, card, cell, turn)._replace(pips=pips))
            if sockets(grid(machine)):
                me.machine, me.next_part = machine, me.next_part + 1
                break
    faces = (Die(colour, pips + 1) for pips in range(MOST_PIPS) for colour in Colour)
    me.pool, me.cogs = tuple(islice(cycle(faces), dice)), dice
    me.gauge = -2 if game.phase is Phase.DAMAGE else 0
