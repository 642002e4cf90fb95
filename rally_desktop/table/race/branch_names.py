"""Forks and their branches, as a person would point them out."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rally_desktop.content.track import route_lengths
from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.route_lengths import Leg
from rally_desktop.core.phrases import ordinal


class NamedBranch(NamedTuple):
    fork: int
    first: int
    """The space after the fork."""
    place: str
    """`Divide`, or `Divide, 2nd fork` if the tile has several."""
    way: str
    """`short way`."""
    leg: Leg

    @property
    def measures(self) -> str:
        spaces = self.leg.spaces
        return f"{spaces} {'space' if spaces.most == 1 else 'spaces'}, Terrain {self.leg.terrain}"


def named_branches(track: Track) -> Iterator[NamedBranch]:
    spaces, forks = track.course.spaces, list(route_lengths.forks(track.course))
    on_tile, passed = Counter(spaces[fork.at].tile for fork in forks), Counter[int]()
    for fork in forks:
        tile = spaces[fork.at].tile
        passed[tile] += 1
        place = track.placed[tile].tile.label
        place += f", {ordinal(passed[tile])} fork" if on_tile[tile] > 1 else ""
        for first, way, leg in zip(
            spaces[fork.at].next, _ways(fork.branches), fork.branches, strict=True
        ):
            yield NamedBranch(fork.at, first, place, way, leg)


def _ways(legs: tuple[Leg, ...]) -> list[str]:
    """By the first thing that tells them all apart."""
    for sizes, least, most in (
        ([leg.spaces for leg in legs], "short", "long"),
        ([leg.terrain for leg in legs], "smooth", "rough"),
    ):
        if len(set(sizes)) == len(sizes) <= 3:
            ends = {min(sizes): least, max(sizes): most}
            return [f"{ends.get(size, 'middle')} way" for size in sizes]
    return [f"{ordinal(number)} way" for number in range(1, len(legs) + 1)]
