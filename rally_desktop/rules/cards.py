"""Card designs. They are immutable, and all copies of a design are one object."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, Literal, NamedTuple

from rally_desktop.rules.dice import Colour

# A card's valves are four bits, clockwise from the top, so that turning it rotates the bits.
UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
SIDES: Final = {"up": UP, "right": RIGHT, "down": DOWN, "left": LEFT}

STAR: Final = "star"
BULB: Final = "bulb"
CARDS_PER_SEAT = 5
"""Each deck needs this many, or a shortage could not be mended."""


class Deck(StrEnum):
    GOLD = "gold"
    SILVER = "silver"
    COPPER = "copper"
    BOOST = "boost"


class Kind(StrEnum):
    """What an effect does, once for each of its `times`."""

    MOTION = "motion"
    SMOOTH = "smooth"
    COG = "cog"
    REINFORCE = "reinforce"
    DAMAGE = "damage"
    DIE = "die"
    """Gain a die of the colour."""
    DISCARD = "discard"
    """Clear a slotted die of the colour; on a Boost, of any colour if none is named."""

    # Only Boosts have the rest.
    BACK = "back"
    """Move one space backward."""
    TOLL = "toll"
    """Lose a Cog, if there is one."""
    COOL = "cool"
    """Every slotted die (of the colour, if named) loses a pip."""
    CLOG = "clog"
    """Every slotted die (of the colour, if named) gains a pip, up to 6."""
    RAISE = "raise"
    """Every rolled die in the pool (of the colour, if named) gains a pip, up to 6."""
    REROLL = "reroll"
    """Reroll one die of your choice in the pool; optional."""
    FLIP = "flip"
    """Turn one die of your choice in the pool to its opposite face; optional."""
    RELIGHT = "relight"
    """Light the bulb again."""


class Effect(NamedTuple):
    kind: Kind
    times: int = 1
    colour: Colour | None = None


Group = tuple[Effect, ...]
"""Effects that all happen, in the order that the player likes."""


class Corner(NamedTuple):
    """What a card scraps for: these dice, or these Cogs."""

    dice: tuple[Colour, ...] = ()
    cogs: int = 0


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    deck: Deck | None
    """None for an inventor's own cards."""
    valves: int
    slots: tuple[Colour, ...] = ()
    per: int | Literal["star", "bulb"] | None = None
    effects: tuple[Group, ...] = ()
    """More than one group is a slash: each firing chooses one."""
    storage: tuple[Colour | None, ...] = ()
    """None takes any colour."""
    scrap: Corner = field(default_factory=Corner)
    copies: int = 1
    picture: str | bytes = field(default="", repr=False)
    """A drawing's name in art/cards, or an image file's bytes. With neither, its name decides."""

    def __hash__(self) -> int:
        return hash(self.name)


class When(StrEnum):
    ANY = "any"
    DRAFT = "draft"
    VENT = "vent"
    RACE = "race"


class Target(StrEnum):
    """Whom a step of a Boost touches. Only Vent Boosts may touch rivals."""

    SELF = "self"
    AHEAD = "ahead"
    BEHIND = "behind"
    LEADERS = "leaders"
    """Rivals who are ahead of the player and have nobody ahead of them."""
    RIVALS = "rivals"
    EVERYONE = "everyone"


class Tally(StrEnum):
    """What a step can count, always on the seat that plays the Boost."""

    COGS = "cogs"
    PARTS = "parts"
    AHEAD = "ahead"
    BEHIND = "behind"
    GAP = "gap"
    """Spaces behind the leading pawn."""
    DAMAGE = "damage"
    """Points below 0 on the gauge."""
    POOL = "pool"
    SLOTTED = "slotted"
    JOINTS = "joints"
    """Complete valves."""


class Rule(StrEnum):
    """A lasting change to the rules."""

    WEATHER = "weather"
    """Spaces without Terrain have `amount`. Only the worst weather counts."""
    ROUGH = "rough"
    """Spaces with printed Terrain have `amount` more."""
    GRIP = "grip"
    """Terrain is `amount` less."""
    OVERDRIVE = "overdrive"
    """Each activation has `amount` more power."""
    DRAG = "drag"
    """Each activation has `amount` less power, but at least 1."""
    SALVAGE = "salvage"
    """Each part shed to damage pays `amount` Cogs."""
    SHIELD = "shield"
    """No Boost has any effect on the seat."""


@dataclass(frozen=True, slots=True)
class Step:
    """One sentence of a Boost: effects, or a lasting rule, for its targets."""

    effects: tuple[Group, ...] = ()
    to: Target = Target.SELF
    tally: Tally | None = None
    every: int = 1
    """With a tally, the effects happen once for every so many, and at most `most` times."""
    most: int | None = None
    rule: Rule | None = None
    amount: int = 1


@dataclass(frozen=True, slots=True)
class Boost:
    name: str
    when: When = When.ANY
    steps: tuple[Step, ...] = ()
    lasts: Literal["phase", "round"] = "round"
    """How long its rules hold, if it has any."""
    scrap: Corner = field(default_factory=Corner)
    copies: int = 1
    picture: str | bytes = field(default="", repr=False)

    @property
    def deck(self) -> Deck:
        return Deck.BOOST

    def __hash__(self) -> int:
        return hash(self.name)


Card = Part | Boost

HIDDEN: Final = Boost("")
"""Stands for every face-down card in a view."""


@dataclass(frozen=True, slots=True)
class Inventor:
    name: str
    cockpit: Part
    part: Part
    about: str = ""
    short: str = ""
    """What the log calls a bot that plays this inventor: `Tesla`."""


@dataclass(frozen=True)
class Box:
    """A card set. Names are unique across all of its cards."""

    parts: tuple[Part, ...] = ()
    boosts: tuple[Boost, ...] = ()
    inventors: tuple[Inventor, ...] = ()
    by_name: dict[str, Card] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        own = [card for one in self.inventors for card in (one.cockpit, one.part)]
        cards: list[Card] = [*self.parts, *self.boosts, *own]
        object.__setattr__(self, "by_name", {card.name: card for card in cards})

    def deck(self, deck: Deck) -> list[Card]:
        """Every copy of every card of that deck."""
        designs: list[Card] = [*self.parts, *self.boosts]
        return [card for card in designs if card.deck is deck for _ in range(card.copies)]

    def inventor(self, name: str) -> Inventor | None:
        return next((one for one in self.inventors if one.name == name), None)
