"""Everything that a seat can do. Cards go by name, and parts in a machine by id."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from rally_desktop.core.moves import BaseMove
from rally_desktop.rules.cards import Effect
from rally_desktop.rules.dice import Die
from rally_desktop.rules.machine import Cell, Layout


@dataclass(frozen=True, slots=True)
class Build(BaseMove):
    """Draft: join a part in hand to the machine."""

    seat: int
    card: str
    cell: Cell
    turn: int = 0
    layout: Layout = ()


@dataclass(frozen=True, slots=True)
class Scrap(BaseMove):
    """Draft: discard a card for its corner."""

    seat: int
    card: str
    gain: Literal["dice", "cogs"]


@dataclass(frozen=True, slots=True)
class Stash(BaseMove):
    """Draft: keep a Boost."""

    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Arrange(BaseMove):
    seat: int
    layout: Layout


@dataclass(frozen=True, slots=True)
class Drop(BaseMove):
    """Give a part up freely. It pays for no damage."""

    seat: int
    part: int
    layout: Layout = ()


@dataclass(frozen=True, slots=True)
class Shed(BaseMove):
    """Lose a part to damage."""

    seat: int
    part: int
    layout: Layout = ()


@dataclass(frozen=True, slots=True)
class Play(BaseMove):
    """Play a Boost from the stash."""

    seat: int
    card: str


class Slotted(NamedTuple):
    part: int
    die: Die


@dataclass(frozen=True, slots=True)
class Vent(BaseMove):
    """One Cog: one die loses 2 pips, or two dice lose 1 each."""

    seat: int
    dice: tuple[Slotted, ...]


@dataclass(frozen=True, slots=True)
class Place(BaseMove):
    """One activation of a part."""

    seat: int
    part: int
    dice: tuple[Die, ...]


@dataclass(frozen=True, slots=True)
class Bulb(BaseMove):
    seat: int


@dataclass(frozen=True, slots=True)
class Reroll(BaseMove):
    seat: int
    die: Die


@dataclass(frozen=True, slots=True)
class Raise(BaseMove):
    seat: int
    die: Die


@dataclass(frozen=True, slots=True)
class UseChallenge(BaseMove):
    """Pay for the Challenge on the pawn's space."""

    seat: int
    die: Die | None = None


@dataclass(frozen=True, slots=True)
class Store(BaseMove):
    seat: int
    part: int
    die: Die


@dataclass(frozen=True, slots=True)
class ChooseGroup(BaseMove):
    """One side of a slash, counted from 0."""

    seat: int
    group: int


@dataclass(frozen=True, slots=True)
class ChooseFirst(BaseMove):
    """The effect (with `times` 1), or else the bulb part, to resolve next."""

    seat: int
    effect: Effect | None = None
    part: int | None = None


@dataclass(frozen=True, slots=True)
class ChooseBranch(BaseMove):
    seat: int
    space: int


@dataclass(frozen=True, slots=True)
class ChooseDie(BaseMove):
    """A die in a slot of that part, or else in the pool."""

    seat: int
    die: Die
    part: int | None = None


@dataclass(frozen=True, slots=True)
class ChooseCard(BaseMove):
    """Deck shortage: give back that part, or else a Boost from the stash."""

    seat: int
    card: str
    part: int | None = None
    layout: Layout = ()


@dataclass(frozen=True, slots=True)
class Pass(BaseMove):
    """Say no to an offer, or drive on from a pause."""

    seat: int


@dataclass(frozen=True, slots=True)
class Done(BaseMove):
    """Finish Vent, Race or Damage."""

    seat: int


Removal = Drop | Shed | ChooseCard
Answer = ChooseGroup | ChooseFirst | ChooseBranch | ChooseDie | ChooseCard | Pass
Move = (
    Build
    | Scrap
    | Stash
    | Arrange
    | Drop
    | Shed
    | Play
    | Vent
    | Place
    | Bulb
    | Reroll
    | Raise
    | UseChallenge
    | Store
    | Answer
    | Done
)
