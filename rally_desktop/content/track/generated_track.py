"""A track to look at for a course that came without tiles, as a position file's does."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from graphlib import TopologicalSorter
from itertools import pairwise
from math import pi, sin

from rally_desktop.content.track import generated_scenery
from rally_desktop.content.track.assembly import Placed, Track
from rally_desktop.content.track.plan import Lay, Plan
from rally_desktop.content.track.tile import Edge, Role, Side, Spot, Tile
from rally_desktop.rules.course import Challenge, Course, Site

_COLUMNS = 8
"""Spaces across a tile, unless a fork needs more."""
_GROUNDS = 3


@lru_cache(maxsize=8)
def track_for(course: Course, side: Side = Side.ALPS) -> Track:
    """A straight row of tiles, cut wherever the road is single."""
    groups = _groups(course)
    tiles = []
    for position, group in enumerate(groups):
        later = Role.FINISH if course.finish in group else Role.MIDDLE
        role = later if position else Role.START
        entry = Edge.LEFT if position else None
        spots = _spots(course, group, position)
        bare = Tile(f"stretch-{position + 1}", side, role, entry, Edge.RIGHT, spots)
        props = generated_scenery.scatter(generated_scenery.box_kit(side), bare, position)
        scenery = (
            *generated_scenery.ground(side, position % _GROUNDS),
            *(prop.stamp() for prop in props),
        )
        tiles.append(replace(bare, scenery=scenery))
    tile_of = {space: position for position, group in enumerate(groups) for space in group}
    return Track(
        Plan(side, tuple(map(Lay, tiles))),
        tuple(Placed(tile, (position, 0)) for position, tile in enumerate(tiles)),
        course,
        tuple((tile_of[space], space + 1) for space in range(len(course.spaces))),
        sketched=True,
    )


def _groups(course: Course) -> list[list[int]]:
    """The spaces of each tile, each before all that it leads to."""
    end = len(course.spaces)
    links = {at: [to for to in space.next if to < end] for at, space in enumerate(course.spaces)}
    order = list(TopologicalSorter(links).static_order())[::-1]
    column = dict.fromkeys(order, 0)
    for at in order:
        for to in links[at]:
            column[to] = max(column[to], column[at] + 1)
    standing = Counter(column.values())
    crossing: Counter[int] = Counter()
    for at in order:
        for to in links[at]:
            crossing.update(range(column[at] + 1, column[to] + 1))
    width = len(standing)
    single = [c for c in range(1, width) if crossing[c] == standing[c] == standing[c - 1] == 1]
    jumps = {column[at] for at in order if course.spaces[at].challenge == Challenge(Site.JUMP)}
    cuts = [0]
    while (left := width - cuts[-1]) > _COLUMNS:
        even = cuts[-1] + left / -(-left // _COLUMNS)
        if not (later := [c for c in single if c > cuts[-1]]):
            break
        # A Jump is one gorge, so it is kept on one tile if it fits.
        costs = (
            (c > cuts[-1] + _COLUMNS + 1, {c - 1, c} <= jumps, abs(c - even), c) for c in later
        )
        cuts.append(min(costs)[-1])
    return [[at for at in order if a <= column[at] < b] for a, b in pairwise([*cuts, width])]


def _spots(course: Course, group: list[int], position: int) -> tuple[Spot, ...]:
    """Each space has a band of the tile's height: a fork shares it out, and a join has it back."""
    links = {at: [to for to in course.spaces[at].next if to in group] for at in group}
    before, after = dict.fromkeys(group, 0), dict.fromkeys(group, 0)
    bands: dict[int, tuple[float, float]] = {}
    for at in group:
        top, bottom = bands.setdefault(at, (0.18, 0.82))
        share = (bottom - top) / max(1, len(links[at]))
        for branch, to in enumerate(links[at]):
            before[to] = max(before[to], before[at] + 1)
            band = top + share * branch, top + share * (branch + 1)
            known = bands.get(to, band)
            bands[to] = min(known[0], band[0]), max(known[1], band[1])
    for at in reversed(group):
        after[at] = max((after[to] + 1 for to in links[at]), default=0)
    columns = max(before.values()) + 1
    forks = any(len(ways) > 1 for ways in links.values())
    sway = 0.0 if forks else (0.07, -0.09, 0.05)[position % 3]
    spots = []
    for at in group:
        x = (before[at] / max(1, before[at] + after[at]) * (columns - 1) + 0.5) / columns
        y = sum(bands[at]) / 2 + sway * sin(2 * pi * x) * sin(pi * x)
        space = course.spaces[at]
        onward = tuple(to + 1 for to in links[at])
        spots.append(
            Spot(at + 1, (x, y), onward, space.terrain, space.challenge, at == course.finish)
        )
    return tuple(spots)
