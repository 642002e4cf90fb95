"""What is legal in a card set but will spoil a game."""

from collections.abc import Iterator

from rally_desktop.content.loops import Loop, endless_loops
from rally_desktop.core.phrases import counted, listed
from rally_desktop.rules.cards import CARDS_PER_SEAT, Box, Deck
from rally_desktop.rules.start import starting_machine
from rally_desktop.rules.state import FEWEST_SEATS, MOST_SEATS


def box_warnings(box: Box) -> list[str]:
    return [*_shortages(box), *_misfits(box), *map(_loop_words, endless_loops(box))]


def seats_served(box: Box) -> int:
    return min(len(box.inventors), *(len(box.deck(deck)) // CARDS_PER_SEAT for deck in Deck))


def _enough_for(seats: int) -> str:
    return f"enough for only {seats} seats" if seats >= FEWEST_SEATS else "too few for a game"


def _shortages(box: Box) -> Iterator[str]:
    for deck in Deck:
        cards = len(box.deck(deck))
        if (seats := cards // CARDS_PER_SEAT) < MOST_SEATS:
            yield (
                f"the {deck} deck has {counted(cards, 'card')}: {_enough_for(seats)},"
                f" as each seat needs {CARDS_PER_SEAT}"
            )
    if (seats := len(box.inventors)) < MOST_SEATS:
        yield f"the set has {counted(seats, 'inventor')}: {_enough_for(seats)}"


def _misfits(box: Box) -> Iterator[str]:
    for one in box.inventors:
        if len(starting_machine(one, turning=False)) == 1:
            yield f"{one.part.name} cannot join {one.cockpit.name} when cards are upright"


def _loop_words(loop: Loop) -> str:
    where = f" at the {loop.station.label}" if loop.station else ""
    when = "whatever the dice roll" if loop.certain else "while the dice roll high"
    return f"{listed(part.name for part in loop.parts)} could loop for ever{where}, {when}"
