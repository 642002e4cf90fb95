"""What the player has begun and the rules have not yet been told: held, loose and seated things."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import Card
from rally_desktop.rules.checks import why_not_slots
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.rules.machine import Layout, Placement
from rally_desktop.rules.state import Seat
from rally_desktop.ui.widgets.theme import Style

Tinkering = type[m.Reroll] | type[m.Raise]

_COLOURS = list(Colour)


@dataclass
class HeldCard:
    card: Card
    source: Literal["hand", "part", "boost"]
    number: int
    """Its place in the hand or the stash, or the part's id."""
    turn: int = 0
    turned: bool = False
    """Until the player turns it, it turns itself to fit."""


@dataclass
class HeldDice:
    dice: list[int]
    """Places in `Work.pool`."""


@dataclass
class HeldCog:
    buys: Tinkering


class Way(NamedTuple):
    label: str
    move: m.Move
    style: Style = "primary"
    first: tuple[m.Move, ...] = ()
    """Made before it, in the same step."""

    @property
    def moves(self) -> tuple[m.Move, ...]:
        return *self.first, self.move


class Offer(NamedTuple):
    """Moves that wait for a confirmation. The bench shows the first, or the one pointed at."""

    sentence: str
    ways: list[Way]
    refusing: str = "Cancel"
    """The label of the button that says no."""
    due: float = math.inf
    """When the first way is taken unasked."""


@dataclass
class Work:
    pool: list[Die] = field(default_factory=list, compare=False)
    """In the order in which the tray shows it."""
    held: HeldCard | HeldDice | HeldCog | None = None
    staged: dict[int, Placement] = field(default_factory=dict)
    seated: dict[int, list[int]] = field(default_factory=dict)
    """By part, the dice that lie in its slots and have not fired."""
    marked: tuple[int, int] | None = None
    """The part and slot of the die that is about to be vented."""
    tinkered: int | None = field(default=None, compare=False)
    """The place of the die on which a Cog is being spent."""
    offer: Offer | None = None
    stash_open: bool = False
    opened_at: float = field(default=0.0, compare=False)

    @classmethod
    def of(cls, seat: Seat) -> "Work":
        return cls(sorted(seat.pool, key=lambda die: (_COLOURS.index(die.colour), -die.pips)))

    @property
    def layout(self) -> Layout:
        return tuple(self.staged.values())

    def dice(self, places: list[int]) -> tuple[Die, ...]:
        return tuple(self.pool[place] for place in places)

    def in_tray(self) -> list[int]:
        """The dice that are neither held nor seated."""
        away = {place for places in self.seated.values() for place in places}
        away.update(self.held.dice if isinstance(self.held, HeldDice) else ())
        return [place for place in range(len(self.pool)) if place not in away]

    def find(self, dice: tuple[Die, ...]) -> list[int]:
        """Where those of the dice lie that are in the tray."""
        free, found = self.in_tray(), []
        for die in dice:
            if (place := next((at for at in free if self.pool[at] == die), None)) is not None:
                free.remove(place)
                found.append(place)
        return found

    def keep_places(self, earlier: "Work") -> None:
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

    def reseat(self, earlier: "Work", seat: Seat) -> None:
        """Dice that lay in other parts when a move was made stay there, if they still can."""
        for fitted in seat.machine:
            dice = earlier.dice(earlier.seated.get(fitted.id, []))
            places = self.find(dice)
            if dice and len(places) == len(dice) and why_not_slots(fitted, dice) is None:
                self.seated[fitted.id] = places

    def unseat(self, place: int) -> None:
        kept = {part: [at for at in dice if at != place] for part, dice in self.seated.items()}
        self.seated = {part: dice for part, dice in kept.items() if dice}

    def put_back(self) -> bool:
        """Take back the latest kind of thing that was begun. False if there is none."""
        if self.held:
            self.held = None
        elif self.offer:
            self.offer = None
        elif self.marked or self.stash_open:
            self.marked, self.stash_open = None, False
        elif self.seated or self.staged:
            self.seated, self.staged = {}, {}
        else:
            return False
        return True
