"""What a seat's controls tell a screen. It is all data, and things go by their keys."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from rally_desktop.core.refusal import Refusal
from rally_desktop.rules.cards import Card
from rally_desktop.rules.machine import Fitted, Machine

Key = Hashable
"""A word, or a word and numbers: `"bulb"`, `("part", 3)`."""
Verb = Literal["press", "double", "lift", "drop", "turn", "turn_back", "remove"]
Mark = Literal["", "lit", "asked", "dim", "ready", "short"]
"""How a target stands out. `ready` and `short` are for a part whose dice wait to fire."""
Style = Literal["plain", "primary", "danger"]
Tone = Literal["plain", "good", "warning", "bad"]


class Target(NamedTuple):
    key: Key
    label: str
    verbs: tuple[Verb, ...]
    why_not: Refusal | None
    """With this, it has no verbs."""
    topic: str
    """Its page of the rules reference."""
    mark: Mark
    style: Style
    note: str
    """Words that stand beside it."""
    asks_first: bool = False
    """Its press only brings an "are you sure"."""


@dataclass(frozen=True)
class Preview:
    """What a target is or would do, and what the rest of the table should show meanwhile."""

    title: str = ""
    lines: Sequence[str] = ()
    tone: Tone = "plain"
    card: Card | Fitted | None = None
    """To show enlarged."""
    stashed: bool = False
    """Whether that card lies in a stash."""
    path: tuple[int, ...] = ()
    damage: int = 0
    gauge: int | None = None
    doomed: tuple[int, ...] = ()
    blamed: tuple[int, ...] = ()
    """The parts that a refusal speaks of."""
    dice: tuple[int, ...] = ()
    """Places in the pool, to light up."""
    turn: int | None = None
    """How the held card would lie."""
    machine: Machine | None = None
    """To show in place of the panel's."""


class Notice(NamedTuple):
    """Words for the person to read. `button` is the key of a target that goes with them."""

    title: str
    words: str
    button: Key = None


@dataclass(frozen=True)
class Panel:
    """All that one seat's screen shows. Each game adds its own pieces."""

    revision: int
    game: Any
    prompt: str
    """What to do next. Empty while the seat waits."""
    targets: Mapping[Key, Target]
    focus: Key
    """The likeliest next target, if one stands out."""
    held: Any
    notice: Notice | None
    tips: Sequence[str]
    """The subjects of a first game's tips that apply now, the most pressing first."""

    def of_kind(self, kind: str) -> list[Any]:
        """The keys that begin with this word."""
        return [key for key in self.targets if isinstance(key, tuple) and key[0] == kind]


class Outcome(NamedTuple):
    made: tuple[Any, ...] = ()
    """The moves that the table took."""
    refusal: Refusal | None = None
