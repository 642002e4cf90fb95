"""Changes to a course. Each gives the new plan, or raises CannotEdit."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import dist

from rally_desktop.content.problems import BadFile, CannotEdit
from rally_desktop.content.track import limits, locations
from rally_desktop.content.track.assembly import BadCourse, lay_out
from rally_desktop.content.track.catalogue import box_tile
from rally_desktop.content.track.editing.draft import Draft
from rally_desktop.content.track.maps import read_tile
from rally_desktop.content.track.plan import ChallengeTile, Lay, Plan, why_not_challenge
from rally_desktop.content.track.tile import Role, Side, Tile
from rally_desktop.content.track.tiled.files import is_shipped
from rally_desktop.rules.course import Site

_Entry = tuple[int | None, Lay]
"""A lay, with the position that it had before the change."""


def new_plan(side: Side) -> Plan:
    """The three tiles that every course has."""
    roles = (Role.START, Role.FINISH, Role.END)
    return Plan(side, tuple(Lay(box_tile(side, role)) for role in roles))


def with_tile(plan: Plan, lay: Lay, position: int, moved_from: int | None = None) -> Plan:
    """A middle tile goes in at `position`, counted without itself. Any other replaces its like."""
    role = lay.tile.role
    entries: list[_Entry] = [
        (at, other)
        for at, other in enumerate(plan.lays)
        if at != moved_from and (role is Role.MIDDLE or other.tile.role is not role)
    ]
    if len(entries) >= limits.COURSE_TILES:
        raise CannotEdit(f"A course has at most {limits.COURSE_TILES} tiles.")
    entries.insert(position, (moved_from, lay))
    return _relaid(plan, sorted(entries, key=lambda entry: [*Role].index(entry[1].tile.role)))


def without_tile(plan: Plan, position: int) -> Plan:
    role = plan.lays[position].tile.role
    if role is not Role.MIDDLE and sum(lay.tile.role is role for lay in plan.lays) == 1:
        raise CannotEdit(f"Every course needs its {role.label} tile. Drop another to replace it.")
    return _relaid(plan, [entry for entry in enumerate(plan.lays) if entry[0] != position])


def mirrored(plan: Plan, position: int) -> Plan:
    lay = plan.lays[position]
    return with_tile(plan, lay._replace(mirrored=not lay.mirrored), position, position)


def why_overlapping(plan: Plan) -> BadCourse | None:
    try:
        lay_out(plan.lays)
    except BadCourse as refusal:
        return refusal
    return None


def why_worse(before: Plan, after: Plan) -> str | None:
    """A change may not make tiles overlap. A file in which they did can still be mended."""
    overlap = why_overlapping(after)
    return str(overlap) if overlap and not why_overlapping(before) else None


def with_challenge(plan: Plan, wanted: ChallengeTile) -> Plan:
    """One that lies elsewhere is moved."""
    plan = without_challenge(plan, wanted.site)
    if reason := why_not_challenge(plan, wanted):
        raise CannotEdit(reason)
    return replace(plan, challenges=(*plan.challenges, wanted))


def without_challenge(plan: Plan, site: Site) -> Plan:
    return replace(plan, challenges=tuple(one for one in plan.challenges if one.site is not site))


def flipped(plan: Plan) -> Plan:
    """Every tile turned over. A Challenge tile goes to the nearest space that is free."""
    side = plan.side.other
    backs = {tile: _back_of(tile) for tile in dict.fromkeys(lay.tile for lay in plan.lays)}
    lays = tuple(Lay(backs[tile], mirror) for tile, mirror in plan.lays)
    turned = replace(plan, side=side, lays=lays, challenges=())
    for placed in plan.challenges:
        was = next(s.at for s in plan.lays[placed.tile].tile.spots if s.id == placed.spot)
        for spot in sorted(lays[placed.tile].tile.spots, key=lambda spot: dist(spot.at, was)):
            with suppress(CannotEdit):
                turned = with_challenge(turned, placed._replace(spot=spot.id))
                break
    return turned


def reread(plans: Sequence[Plan]) -> list[Plan]:
    """With the user's tiles as their files now are, faults and all."""
    fresh = {lay.tile: lay.tile for plan in plans for lay in plan.lays}
    for tile in fresh:
        if tile.path and not is_shipped(tile.path):
            with suppress(BadFile):
                fresh[tile] = Draft.load(tile.path).tile
    return [
        _relaid(plan, [(at, Lay(fresh[old], flip)) for at, (old, flip) in enumerate(plan.lays)])
        for plan in plans
    ]


def _back_of(tile: Tile) -> Tile:
    other = tile.side.other
    twin = tile.path and locations.other_side(tile.path, tile.side)
    if not twin:
        raise CannotEdit(f"{tile.label} has no {other.label} side. Make one in the tile editor.")
    try:
        return read_tile(twin)
    except BadFile as error:
        cause = error.problems[0].cause
        raise CannotEdit(f"The {other.label} side of {tile.label} is faulty: {cause}.") from None


def _relaid(plan: Plan, entries: Sequence[_Entry]) -> Plan:
    """Challenge tiles travel with their tiles."""
    now = {before: at for at, (before, _) in enumerate(entries)}
    relaid = replace(plan, lays=tuple(lay for _, lay in entries), challenges=())
    for placed in plan.challenges:
        if placed.tile in now:
            with suppress(CannotEdit):
                relaid = with_challenge(relaid, placed._replace(tile=now[placed.tile]))
    return relaid
