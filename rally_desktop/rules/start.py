"""Setting up a new game."""

from collections.abc import Sequence
from typing import NamedTuple

from rally_desktop.core.chance import below, shuffled, split
from rally_desktop.rules import decks
from rally_desktop.rules.cards import CARDS_PER_SEAT, Box, Deck, Inventor
from rally_desktop.rules.course import Course
from rally_desktop.rules.effects import resolve
from rally_desktop.rules.machine import COCKPIT, Fitted, Machine, fits
from rally_desktop.rules.phases import begin_round, run_on
from rally_desktop.rules.state import FEWEST_SEATS, MOST_SEATS, Edition, Game, Pile, Seat

_DECK_STREAM, _SET_UP_STREAM = MOST_SEATS, MOST_SEATS + 1


class Entrant(NamedTuple):
    name: str = ""
    """If empty, the seat goes by its inventor's short name."""
    inventor: str | None = None
    """If None, one is drawn."""


def new_game(
    box: Box,
    course: Course,
    entrants: Sequence[Entrant],
    seed: int,
    edition: Edition = Edition.REVISED,
    turning: bool = True,
) -> Game:
    """A game with its first hands dealt. Raises ValueError with the sentence of `why_not_start`."""
    if reason := why_not_start(box, entrants, turning):
        raise ValueError(reason)
    chosen = [entrant.inventor for entrant in entrants]
    undrawn, stream = shuffled(
        split(seed, _SET_UP_STREAM), [one for one in box.inventors if one.name not in chosen]
    )
    seats = []
    for index, entrant in enumerate(entrants):
        inventor = box.inventor(entrant.inventor or "") or undrawn.pop()
        name = entrant.name or inventor.short or inventor.name
        machine = starting_machine(inventor, turning)
        seats.append(Seat(index, name, inventor.name, machine, len(machine)))
    piles = {deck: Pile(tuple(box.deck(deck))) for deck in Deck}
    game = Game(box, course, tuple(seats), piles, Edition(edition), turning)
    game.began_at = tuple(seat.at for seat in seats)
    game.token, stream = below(stream, len(seats))
    game.clockwise = below(stream, 2)[0] == 0
    seed_streams(game, seed)
    for deck in Deck:
        decks.shuffle(game, deck)
    begin_round(game, [])
    for seat in game.seats:
        resolve(game, seat, [])
    run_on(game, [])
    return game


def seed_streams(game: Game, seed: int) -> None:
    game.chance = split(seed, _DECK_STREAM)
    for seat in game.seats:
        seat.chance = split(seed, seat.index)


def starting_machine(inventor: Inventor, turning: bool) -> Machine:
    """The cockpit and, if it can be joined, the inventor's part: upright and beside it if so."""
    cockpit = Fitted.new(COCKPIT, inventor.cockpit, (0, 0))
    places = fits((cockpit,), inventor.part, turning)
    if not places:
        return (cockpit,)
    cell, turn = min(places, key=lambda place: (place[1], abs(place[0][1]), -place[0][0]))
    return cockpit, Fitted.new(COCKPIT + 1, inventor.part, cell, turn)


def why_not_start(box: Box, entrants: Sequence[Entrant], turning: bool = True) -> str | None:
    seats = len(entrants)
    if not FEWEST_SEATS <= seats <= MOST_SEATS:
        return f"A race takes {FEWEST_SEATS} to {MOST_SEATS} seats, not {seats}."
    for deck in Deck:
        held, needed = len(box.deck(deck)), CARDS_PER_SEAT * seats
        if held < needed:
            return f"{seats} seats need {needed} {deck} cards, and this card set has {held}."
    if len(box.inventors) < seats:
        return f"{seats} seats need {seats} inventors, and this card set has {len(box.inventors)}."
    chosen = [entrant.inventor for entrant in entrants if entrant.inventor is not None]
    for name in chosen:
        if box.inventor(name) is None:
            return f"This card set has no inventor called {name}."
        if chosen.count(name) > 1:
            return f"Two seats cannot both be {name}."
    for inventor in box.inventors:
        if len(starting_machine(inventor, turning)) == 1:
            how = "" if turning else " while cards stay upright"
            return f"{inventor.part.name} cannot join {inventor.cockpit.name}{how}."
    return None
