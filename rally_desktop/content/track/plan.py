"""A course before it is laid: a side, tiles in order, and Challenge tiles."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rally_desktop.content.track.faults import on_a_branch
from rally_desktop.content.track.tile import Role, Side, Tile, spelt_out
from rally_desktop.rules.course import Challenge, Site
from rally_desktop.rules.dice import Colour

PRINTED_MIDDLES = 3
ADVISED_CHALLENGES = 3

CHALLENGE_TILES = {
    challenge.site: challenge
    for challenge in (
        Challenge(Site.POWER_STATION),
        Challenge(Site.NEWCOMEN),
        Challenge(Site.COAL_MINE),
        Challenge(Site.RAILS, Colour.STEAM, 2),
        Challenge(Site.PONY, Colour.HEAT, 4),
        Challenge(Site.CROWD),
    )
}
"""The six in the box, one of each."""


class Lay(NamedTuple):
    tile: Tile
    mirrored: bool = False


class ChallengeTile(NamedTuple):
    site: Site
    tile: int
    """The tile's position in the course, from 0."""
    spot: int
    """The space's Tiled object id."""


@dataclass(frozen=True)
class Plan:
    side: Side
    lays: tuple[Lay, ...]
    challenges: tuple[ChallengeTile, ...] = ()
    name: str = ""
    about: str = ""
    path: Path | None = field(default=None, compare=False)
    spares: tuple[Tile, ...] = field(default=(), compare=False)
    """Packs' tiles, of either side, which a championship keeps for its later courses."""

    @property
    def label(self) -> str:
        return self.name or (spelt_out(self.path.stem) if self.path else self.side.label)

    @property
    def middles(self) -> int:
        return sum(lay.tile.role is Role.MIDDLE for lay in self.lays)


def why_not_challenge(plan: Plan, wanted: ChallengeTile) -> str | None:
    """Why this Challenge tile cannot join those that the plan has, if it cannot."""
    if wanted.site not in CHALLENGE_TILES:
        return f"The box has no {wanted.site.label} tile."
    if any(other.site is wanted.site for other in plan.challenges):
        return f"The box has only one {wanted.site.label} tile."
    if not 0 <= wanted.tile < len(plan.lays):
        return f"The course has no tile {wanted.tile + 1}."
    tile = plan.lays[wanted.tile].tile
    spot = next((spot for spot in tile.spots if spot.id == wanted.spot), None)
    if spot is None:
        return f"{tile.label} has no space {wanted.spot}."
    if spot.challenge or any(other[1:] == wanted[1:] for other in plan.challenges):
        return "That space has a Challenge already."
    return None


def advice(plan: Plan) -> list[str]:
    """Where the course departs from the rulebook's advice. It can be raced all the same."""
    notes = []
    if plan.middles != PRINTED_MIDDLES:
        notes.append(f"The printed game has three middle tiles; this course has {plan.middles}.")
    if len(plan.challenges) > ADVISED_CHALLENGES:
        notes.append("The rulebook advises three Challenge tiles at most.")
    notes += [
        f"The {placed.site.label} tile is on one branch of a fork, "
        "which may make the best way obvious."
        for placed in plan.challenges
        if on_a_branch(plan.lays[placed.tile].tile, placed.spot)
    ]
    return notes
