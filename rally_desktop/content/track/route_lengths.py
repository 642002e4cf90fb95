"""What a run of tiles adds up to: its length, its Terrain and the routes at each fork."""

from collections.abc import Iterator
from typing import NamedTuple

from rally_desktop.rules.course import START, Course, Site


class Span(NamedTuple):
    """The least and the most, over every route."""

    least: int
    most: int

    def __str__(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least} to {self.most}"


class Leg(NamedTuple):
    spaces: Span
    terrain: Span
    sites: tuple[Site, ...]


class Fork(NamedTuple):
    at: int
    branches: tuple[Leg, ...]
    """In the order of the space's `next`, each up to where they rejoin."""


def leg(course: Course, first: int, last: int) -> Leg:
    """From entering `first` up to `last`, which is left out. Every way must lead there."""
    spaces, terrain = {last: Span(0, 0)}, {last: Span(0, 0)}
    sites = []
    # An assembled course numbers each space before all that it leads to.
    for at in reversed(range(first, last)):
        if at == first or course.leads_to(first, at):
            space = course.spaces[at]
            for spans, own in ((spaces, 1), (terrain, space.terrain)):
                onward = [spans[to] for to in space.next]
                spans[at] = Span(own + min(onward)[0], own + max(most for _, most in onward))
            sites += [space.challenge.site] if space.challenge else []
    return Leg(spaces[first], terrain[first], tuple(dict.fromkeys(reversed(sites))))


def to_the_line(course: Course) -> Leg:
    """From the start, which no pawn enters, into the first space past the line."""
    spaces, (least, most), sites = leg(course, START, course.finish)
    shift = course.spaces[course.finish].terrain - course.spaces[START].terrain
    return Leg(spaces, Span(least + shift, most + shift), sites)


def forks(course: Course) -> Iterator[Fork]:
    for at, space in enumerate(course.spaces):
        if len(space.next) > 1:
            open_ends = set(space.next)
            while len(open_ends) > 1:
                open_ends.remove(behind := min(open_ends))
                open_ends.update(course.spaces[behind].next)
            join = open_ends.pop()
            yield Fork(at, tuple(leg(course, first, join) for first in space.next))
