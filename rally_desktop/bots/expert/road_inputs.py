"""The road in front of a pawn, as numbers."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rally_desktop.bots.prices import HUE
from rally_desktop.bots.road import Road, Way
from rally_desktop.rules.course import SELLS, Site

SIGHT = 24
TERRAIN_PRICE = 0.5
_MARKS = (1, 2, 4, 7, 11, 16, SIGHT)
_NEAR = 9
_SOUGHT = (Site.CROWD, Site.RAILS, Site.GLACIER, Site.JUMP, Site.PONY)


class Ahead(NamedTuple):
    """The best way on from a space. Each list is by the steps taken along it, from 0."""

    way: Way
    terrain: list[int]
    """Printed on the spaces entered."""
    detours: list[int]
    """Minus the steps that brought the line no nearer, as on a long branch."""
    to_come: list[float]
    """Minus the price of the Terrain and the detours from there to the end of the track."""


@lru_cache(maxsize=1024)
def ahead_of(road: Road, at: int) -> Ahead:
    course = road.course

    def along(way: Way) -> Ahead:
        terrain = [0, *accumulate(course.space(to).terrain for to in way)]
        progress = [course.progress(to) for to in (at, *way)]
        detours = [made - progress[0] - steps for steps, made in enumerate(progress)]
        end = course.progress(len(course.spaces))
        to_come = [road.standing(to) + end - course.progress(to) for to in (at, *way)]
        return Ahead(way, terrain, detours, to_come)

    def worth(ahead: Ahead) -> float:
        return road.standing(ahead.way[-1]) - TERRAIN_PRICE * ahead.terrain[-1]

    return max(map(along, road.ways(at, SIGHT)), key=worth)


def road_inputs(road: Road, at: int) -> list[float]:
    course, (way, terrain, detours, _) = road.course, ahead_of(road, at)
    inputs = [min(40, terrain[mark]) / 2 for mark in _MARKS]
    inputs += [max(-8, min(8, detours[mark])) for mark in (3, _NEAR)]
    for stretch in (way[:4], way[4:12]):
        sites = [found.site for to in stretch if (found := course.space(to).challenge)]
        inputs += [min(3, sites.count(site)) for site in _SOUGHT]
        inputs.append(min(3, sum(site in SELLS for site in sites)))
    inputs.append(min(8, course.progress(at) - course.progress(road.after_fall(at))))
    here = course.space(at).challenge
    inputs += [here is not None and SELLS.get(here.site) is colour for colour in HUE]
    return inputs
