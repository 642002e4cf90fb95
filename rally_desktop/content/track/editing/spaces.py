"""Changes to a tile's road. Each gives the new spaces, or raises CannotEdit."""

from math import cos, pi, sin

from rally_desktop.content.problems import CannotEdit
from rally_desktop.content.track import limits
from rally_desktop.content.track.plan import CHALLENGE_TILES
from rally_desktop.content.track.road import Stretch
from rally_desktop.content.track.tile import Edge, Point, Spot
from rally_desktop.rules.course import Challenge, Site
from rally_desktop.rules.dice import Colour

Spots = tuple[Spot, ...]

_MARGIN = 0.04


def on_the_tile(at: Point) -> Point:
    """The nearest place where a whole space fits."""
    x, y = (min(1 - _MARGIN, max(_MARGIN, part)) for part in at)
    return x, y


def usual_challenge(site: Site) -> Challenge:
    """With a price and a reward, where it needs them."""
    price = Colour.HEAT if site is Site.GLACIER else None
    return CHALLENGE_TILES.get(site, Challenge(site, price))


def plain_road(way_out: Edge) -> Spots:
    """From the left edge: a gentle S if the exit is opposite, and otherwise a quarter circle."""
    count = 9 if way_out is Edge.RIGHT else 7
    spots = []
    for number in range(count):
        t = (number + 0.5) / count
        at = t, 0.5 - 0.07 * sin(2 * pi * t) * sin(pi * t)
        if way_out is not Edge.RIGHT:
            at = sin(t * pi / 2) / 2, 0.5 + way_out.step[1] * (1 - cos(t * pi / 2)) / 2
        spots.append(Spot(number + 1, at, (number + 2,) if number + 1 < count else ()))
    return tuple(spots)


def spot_of(spots: Spots, wanted: int) -> Spot:
    return next(spot for spot in spots if spot.id == wanted)


def changed(spots: Spots, new: Spot) -> Spots:
    """A tile has one finish line, so a new one moves it."""
    moves_line = new.finish and not spot_of(spots, new.id).finish
    return tuple(
        new if spot.id == new.id else spot._replace(finish=spot.finish and not moves_line)
        for spot in spots
    )


def added(spots: Spots, new: int, at: Point, after: int | None = None) -> Spots:
    if len(spots) >= limits.SPACES:
        raise CannotEdit(f"A tile has at most {limits.SPACES} spaces.")
    spots = (*spots, Spot(new, on_the_tile(at)))
    return spots if after is None else linked(spots, after, new)


def inserted(spots: Spots, new: int, at: Point, stretch: Stretch) -> Spots:
    """A space in the middle of a stretch of road."""
    spots = added(spots, new, at)
    if stretch.end is not None:
        spots = linked(spots, new, stretch.end)
    if stretch.start is None:
        return spots
    before = spot_of(spots, stretch.start)
    onward = tuple(new if to == stretch.end else to for to in before.next) or (new,)
    return changed(spots, before._replace(next=onward))


def linked(spots: Spots, start: int, end: int) -> Spots:
    """A second link from one space makes a fork."""
    spot = spot_of(spots, start)
    if end in spot.next:
        raise CannotEdit("These two spaces are linked already.")
    if len(spot.next) == 2:
        raise CannotEdit("A fork has only two branches. Fork again from a later space.")
    return changed(spots, spot._replace(next=(*spot.next, end)))


def unlinked(spots: Spots, start: int, end: int) -> Spots:
    spot = spot_of(spots, start)
    return changed(spots, spot._replace(next=tuple(to for to in spot.next if to != end)))


def removed(spots: Spots, gone: int) -> Spots:
    """The road closes over the gap."""
    beyond = tuple(to for to in spot_of(spots, gone).next if to != gone)

    def bridged(spot: Spot) -> Spot:
        if gone not in spot.next:
            return spot
        ways = (way for to in spot.next for way in (beyond if to == gone else (to,)))
        return spot._replace(next=tuple(dict.fromkeys(w for w in ways if w != spot.id))[:2])

    return tuple(bridged(spot) for spot in spots if spot.id != gone)
