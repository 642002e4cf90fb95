"""What happened. Whatever shows, logs or counts a game goes by these alone."""

from enum import StrEnum
from typing import NamedTuple

from rally_desktop.rules.dice import Die


class Did(StrEnum):
    """Each kind says which fields of the event it fills."""

    ROUND = "round"
    """`amount` is the round that begins."""
    PHASE = "phase"
    """`detail` is the phase that begins; `over` ends the game."""
    DEALT = "dealt"
    PASSED = "passed"
    """The hands went round."""
    SHUFFLED = "shuffled"
    """`detail` is the deck."""
    WON = "won"

    BUILT = "built"
    """`card`, `part`."""
    SCRAPPED = "scrapped"
    """`card`; the dice or Cogs follow."""
    STASHED = "stashed"
    """`card`, which is empty for rivals."""
    ARRANGED = "arranged"
    LOST = "lost"
    """`card`, `part` unless it is a Boost, and a `Loss` in `detail`."""
    PLAYED = "played"
    """`card`."""
    SHIELDED = "shielded"
    """The Boost `card` had no effect on this seat."""

    FIRED = "fired"
    """`card`, `part`, the `dice` placed (none for the bulb), and `amount` firings."""
    BULB = "bulb"
    """`amount` is 1 when it is lit again, and 0 when it is flipped."""
    GAINED = "gained"
    """Unrolled `dice` joined the pool, from `part` if any."""
    ROLLED = "rolled"
    """`dice` as they fell."""
    CHANGED = "changed"
    """`dice` is one die before and after, in `part` or else the pool; after, 0 pips means gone.

    `detail` says how: `vent`, `raise`, `reroll`, `flip`, `cool` or `clog`. A rerolled die is
    unrolled here, and ROLLED follows.
    """
    CLEARED = "cleared"
    """`dice` left the slots of `part`."""
    STORED = "stored"
    """`dice` went into the storage of `part`."""
    COGS = "cogs"
    """`amount` gained, or spent if negative, from `part` if any."""
    GAUGE = "gauge"
    """One point: `amount` is 1 or -1, from `part` if any; `detail` is `beyond` at either end."""

    STEPPED = "stepped"
    """The pawn entered `space`: `amount` is 1 or -1; `detail` may be `smooth` or `fall`."""
    BRANCHED = "branched"
    """`space` is the first of the branch chosen."""
    CHALLENGED = "challenged"
    """`space`, the site in `detail`, and any `dice` paid."""
    CROSSED = "crossed"
    """The first crossing of the line; `amount` is the last round."""
    EXPLODED = "exploded"
    """The pawn landed on `space`."""
    FINISHED = "finished"
    """The seat is done with the phase in `detail`."""


class Loss(StrEnum):
    DROPPED = "dropped"
    SHED = "shed"
    CUT_OFF = "cut-off"
    EXPLODED = "exploded"
    SHORTAGE = "shortage"


class Audience(StrEnum):
    """A Draft pick is told twice: to its owner at once, and to the others when the hands pass."""

    ALL = "all"
    OWNER = "owner"
    OTHERS = "others"


_ALL, _new = Audience.ALL, tuple.__new__


class Event(NamedTuple):
    did: Did
    seat: int | None = None
    amount: int = 0
    part: int | None = None
    card: str = ""
    dice: tuple[Die, ...] = ()
    space: int | None = None
    detail: str = ""
    audience: Audience = Audience.ALL

    def told_to(self, audience: Audience) -> "Event":
        return _new(Event, (*self[:-1], audience))  # Four times as fast as _replace.


def tell(
    events: list[Event],
    did: Did,
    seat: int | None = None,
    amount: int = 0,
    part: int | None = None,
    card: str = "",
    dice: tuple[Die, ...] = (),
    space: int | None = None,
    detail: str = "",
) -> None:
    """Add an event for all to see, in half the time that `Event(...)` takes."""
    events.append(_new(Event, (did, seat, amount, part, card, dice, space, detail, _ALL)))
