"""What a person has begun and the rules have not yet been told: held, loose and seated things."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from rally_desktop.controls.panel import Style
from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import Card
from rally_desktop.rules.checks import why_not_slots
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.rules.machine import Layout, Placement
from rally_desktop.rules.state import Game, Seat

Tinkering = type[m.Reroll] | type[m.Raise]

_COLOURS = list(Colour)


class HeldCard(NamedTuple):
    card: Card
    source: Literal["hand", "part", "boost"]
    number: int
    """Its place in the hand or the stash, or the part's id."""
    turn: int = 0
    turned: bool = False
    """Until the person turns it, it turns itself to fit."""


class HeldDice(NamedTuple):
    dice: tuple[int, ...]
    """Places in the pool."""


class HeldCog(NamedTuple):
    buys: Tinkering | type[m.Vent]


Held = HeldCard | HeldDice | HeldCog


class Way(NamedTuple):
    label: str
    moves: tuple[m.Move, ...]
    style: Style = "primary"


class Confirm(NamedTuple):
    """Moves that wait for a yes."""

    sentence: str
    ways: Sequence[Way]
    refusing: str = "Cancel"


class Swept(NamedTuple):
    """A thing that a sweep has taken, and the whole play up to it."""

    key: Any
    play: tuple[m.Move, ...]
    after: Game | None
    """None if it depends on a roll."""


def in_order(pool: Iterable[Die]) -> list[Die]:
    return sorted(pool, key=lambda die: (_COLOURS.index(die.colour), -die.pips))


@dataclass
class Pending:
    pool: list[Die]
    """In the order in which the tray shows it."""
    staged: dict[int, Placement] = field(default_factory=dict)
    seated: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """By part, the dice that lie in its slots and have not fired."""
    marked: tuple[int, int] | None = None
    """The part and slot of the die that is about to be vented."""
    tinkered: int | None = None
    """The place of the die on which a Cog is being spent."""
    confirm: Confirm | None = None
    stash_open: bool = False
    sweep: list[Swept] | None = None

    @property
    def layout(self) -> Layout:
        return tuple(self.staged.values())

    def layout_then(self, layout: Layout) -> Layout:
        return tuple((self.staged | {place.part: place for place in layout}).values())

    def dice(self, places: Iterable[int]) -> tuple[Die, ...]:
        return tuple(self.pool[place] for place in places)

    def unseated(self) -> list[int]:
        seated = {place for places in self.seated.values() for place in places}
        return [place for place in range(len(self.pool)) if place not in seated]

    def find(self, dice: Iterable[Die], among: Iterable[int]) -> tuple[int, ...]:
        """Where those of the dice lie that are among these places."""
        free, found = list(among), []
        for die in dice:
            if (place := next((at for at in free if self.pool[at] == die), None)) is not None:
                free.remove(place)
                found.append(place)
        return tuple(found)

    def keep_places(self, earlier: "Pending") -> None:
        """Dice stay in their order, and one that has changed lies where it lay."""
        old, new = Counter(earlier.pool), Counter(self.pool)
        gone, come = old - new, [*(new - old).elements()]
        pool = dict(enumerate(earlier.pool))
        for place in sorted(pool, key=lambda place: place != earlier.tinkered):
            if gone[die := pool[place]]:
                gone[die] -= 1
                if heir := next((each for each in come if each.colour is die.colour), None):
                    come.remove(heir)
                    pool[place] = heir
                else:
                    del pool[place]
        self.pool = sorted([*pool.values(), *come], key=lambda die: _COLOURS.index(die.colour))

    def reseat(self, earlier: "Pending", seat: Seat) -> None:
        """Dice that lay in other parts when a move was made stay there, if they still can."""
        for fitted in seat.machine:
            dice = earlier.dice(earlier.seated.get(fitted.id, ()))
            places = self.find(dice, self.unseated())
            if dice and len(places) == len(dice) and why_not_slots(fitted, dice) is None:
                self.seated[fitted.id] = places

    def unseat(self, place: int) -> None:
        kept = {part: tuple(at for at in dice if at != place) for part, dice in self.seated.items()}
        self.seated = {part: dice for part, dice in kept.items() if dice}
