"""The tracks that packs add to the box's."""

from collections.abc import Sequence
from dataclasses import replace

from rally_desktop.content.nodes import keyword
from rally_desktop.content.packs.pack import Pack
from rally_desktop.content.track.assembly import Track, assemble
from rally_desktop.content.track.catalogue import find_track, random_track, trial_track
from rally_desktop.content.track.plan import PRINTED_MIDDLES, Plan
from rally_desktop.content.track.tile import Role, Side, Tile


def pack_middles(packs: Sequence[Pack]) -> tuple[Tile, ...]:
    """The tiles that random courses draw from too."""
    return tuple(one.item for pack in packs for one in pack.tiles if one.item.role is Role.MIDDLE)


def pack_courses(packs: Sequence[Pack]) -> dict[str, Plan]:
    """By the keyword of their names: the packs' own, and a short one round each of their tiles."""
    found = {keyword(one.item.label): one.item for pack in packs for one in pack.courses}
    for plan in (trial_track(tile.item).plan for pack in packs for tile in pack.tiles):
        # A tile's two sides share a name.
        name = f"{plan.label}, {plan.side.label}" if keyword(plan.label) in found else plan.label
        found.setdefault(keyword(name), replace(plan, name=name))
    return found


def track_with(
    packs: Sequence[Pack], wanted: str, seed: int = 0, middles: int = PRINTED_MIDDLES
) -> Track:
    """As `find_track`. A pack's course comes before any other of its name. Raises BadFile."""
    word = keyword(wanted)
    if word in tuple(Side):
        return random_track(Side(word), seed, middles, pack_middles(packs))
    plan = pack_courses(packs).get(word)
    return assemble(plan) if plan else find_track(wanted)
