"""Three races for points.

A set-up holds the races before its own, whose result is always read from the game itself. Nothing
is ever added to a total, so no race can be counted twice.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from rally_desktop.content.track.assembly import Track, assemble
from rally_desktop.content.track.catalogue import random_track
from rally_desktop.content.track.tile import Side
from rally_desktop.table.record import Record
from rally_desktop.table.savefile import Saved
from rally_desktop.table.setup import RACES, CannotStart, Race
from rally_desktop.table.table import Table

POINTS = (10, 8, 6, 5, 4, 3, 2, 1)
"""By place. Racers who share a place each get its points."""
TIE_RULE = "Level on points, the better place in the latest race wins."


class Entry(NamedTuple):
    """One row of the standings."""

    seat: int
    place: int
    points: tuple[int, ...]
    """From each race that has been run."""

    @property
    def total(self) -> int:
        return sum(self.points)


def races_run(record: Record) -> tuple[Race, ...]:
    """With the record's own, once it is over. There are none outside a championship."""
    earlier = record.setup.championship
    if earlier is None or record.track is None or not record.over:
        return earlier or ()
    return *earlier, Race(_tiles(record.track), tuple(record.adapter.places(record.game)))


def standings(races: Sequence[Race]) -> list[Entry]:
    """The leader first: by points, then by place in the latest race, then in the one before."""
    by_seat = zip(*(race.places for race in races), strict=True)
    points = [tuple(POINTS[place - 1] for place in places) for places in by_seat]
    merits = [(sum(each), each[::-1]) for each in points]
    places = [1 + sum(other > merit for other in merits) for merit in merits]
    entries = map(Entry, count(), places, points)
    return sorted(entries, key=lambda entry: entry.place)


def won_on_a_tie(entries: Sequence[Entry]) -> bool:
    return any(entry.total == entries[0].total and entry.place > 1 for entry in entries)


def next_race(table: Table) -> Table:
    """The championship moves on to a new save, and leaves this one as a single race.

    The seats, inventors, cards and rules stay. Raises CannotStart.
    """
    record, races = table.record, races_run(table.record)
    if not record.over or record.track is None or not 0 < len(races) < RACES:
        raise CannotStart("There is no next race to run.")
    setup = replace(record.setup, seed=None, championship=races).seeded()
    track = _next_course(record.track, races, setup.seed or 0)
    opening = record.adapter.again(replace(record.start, course=track.course), setup)
    begun = Record.begin(setup, opening._replace(track=track))
    begun.name = record.name
    following = Table.from_saved(Saved(begun), table.autosave is not None, events=opening.events)
    # In this order, so that at every moment some file holds the points.
    if following.autosave is None or following.autosave.finish():
        record.setup = record.setup.single_race()
        if table.autosave is not None:
            table.autosave.save(table.saved())
    return following


def _next_course(last: Track, races: Sequence[Race], seed: int) -> Track:
    """A random one of the same length, on the other side of the tiles, and not yet raced."""
    (side,) = set(Side) - {last.side}
    raced = {race.tiles for race in races}
    middles, spares = max(1, last.plan.middles), last.plan.spares
    drawn = (random_track(side, draw, middles, spares) for draw in count(seed))
    fresh = next(track for track in drawn if _tiles(track) not in raced)
    return assemble(replace(fresh.plan, spares=spares))


def _tiles(track: Track) -> str:
    return f"{track.side.label}: {', '.join(lay.tile.label for lay in track.plan.lays)}"
