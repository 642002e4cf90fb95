"""What the result screen says of each game."""

from collections.abc import Sequence
from typing import NamedTuple

from rally_desktop import rig, rules
from rally_desktop.core.phrases import counted
from rally_desktop.rig.pieces import Colour
from rally_desktop.rules.machine import Machine
from rally_desktop.rules.standings import tie_break


class Outcome(NamedTuple):
    reached: Sequence[str]
    """By seat, as is what each `built`."""
    built: Sequence[Machine | frozenset[Colour]]
    measure: str
    """What the chart's scores count."""
    parts: Sequence[str] = ()
    """By seat, if there are machines to look at."""
    tie_break: str = ""
    zero: str = ""
    """What the chart calls its line at 0."""
    offset: float = 0
    """Added to the scores, if that line lies between two of them."""


def race_outcome(game: rules.Game) -> Outcome:
    progress = [game.course.progress(seat.at) for seat in game.seats]
    return Outcome(
        [f"{at + 1} past the line" if at >= 0 else f"{-at} short of the line" for at in progress],
        [seat.machine for seat in game.seats],
        "Spaces from the line",
        [counted(len(seat.machine), "part") for seat in game.seats],
        tie_break(game),
        "Finish",
        offset=0.5,
    )


def rig_outcome(game: rig.Game) -> Outcome:
    rigs = [frozenset(player.rig) for player in game.players]
    return Outcome([counted(len(each), "component") for each in rigs], rigs, "Components fitted")
