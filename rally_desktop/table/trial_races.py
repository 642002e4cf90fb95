"""Test races: what bots make of a course."""

from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass, field
from functools import partial
from operator import add
from statistics import median

from rally_desktop import bots, rules
from rally_desktop.content.cards import shipped_box
from rally_desktop.content.track.assembly import Track
from rally_desktop.rules.course import Course
from rally_desktop.rules.events import Did, Event
from rally_desktop.table.bot_loop import play
from rally_desktop.table.race.branch_names import named_branches
from rally_desktop.table.workers import results

SEATS = 4
MOST_ROUNDS = 40
_FEW = 0.15
"""A share of the pawns. Every branch of the box has more."""
_LONG = 14
"""Rounds: half as many again as the box's courses take."""


@dataclass
class Findings:
    """Summed over some races."""

    rounds: list[int] = field(default_factory=list)
    """Of each race that ended."""
    races: int = 0
    damage: Counter[int] = field(default_factory=Counter)
    """From Terrain, by space."""
    branches: Counter[tuple[int, int]] = field(default_factory=Counter)
    """How often pawns went from a fork to each of its next spaces."""

    def plus(self, other: "Findings") -> "Findings":
        return Findings(*map(add, vars(self).values(), vars(other).values()))

    def damage_each(self, space: int) -> float:
        """For one machine in one race."""
        return self.damage[space] / max(1, self.races * SEATS)

    def share(self, fork: int, branch: int) -> float | None:
        """None if nobody came that way."""
        came = sum(count for (at, _), count in self.branches.items() if at == fork)
        return self.branches[fork, branch] / came if came else None

    def faults(self, track: Track) -> list[str]:
        """What a player would hold against the course."""
        faults = []
        if endless := self.races - len(self.rounds):
            faults.append(f"{endless} of the races had not ended after {MOST_ROUNDS} rounds.")
        if self.rounds and median(self.rounds) >= _LONG:
            faults.append(f"At {median(self.rounds):g} rounds, it makes a long evening.")
        for one in named_branches(track):
            if (share := self.share(one.fork, one.first)) is not None and share < _FEW:
                faults.append(f"{one.place}: few take the {one.way} ({share:.0%}).")
        return faults


def races(course: Course, count: int, workers: int = 0) -> Generator[Findings, None, None]:
    """The findings so far, after each race."""
    found, seeds = Findings(), iter(range(count))
    for _, one in results(partial(race, course), lambda: next(seeds, None), workers):
        found = found.plus(one)
        yield found


def race(course: Course, seed: int) -> Findings:
    """One game between `normal` bots."""
    game = rules.new_game(shipped_box(), course, [rules.Entrant()] * SEATS, seed)
    events = play(game, [bots.make_bot("normal", seed)] * SEATS, MOST_ROUNDS)
    found = _found_in(events, course)
    found.rounds += [] if rules.waiting(game) else [game.round]
    return found


def _found_in(events: list[Event], course: Course) -> Findings:
    found = Findings(races=1)
    standing = dict.fromkeys(range(SEATS), 0)
    entered = None
    for event in events:
        if event.did in (Did.STEPPED, Did.EXPLODED) and event.seat is not None:
            left, standing[event.seat] = standing[event.seat], event.space or 0
            onward = event.did is Did.STEPPED and event.amount > 0
            entered = event.space if onward else None
            if onward and len(course.space(left).next) > 1:
                found.branches[left, standing[event.seat]] += 1
        elif event.did in (Did.FIRED, Did.PLAYED, Did.PHASE):
            entered = None
        elif event.did is Did.GAUGE and event.amount < 0 and event.part is None and entered:
            found.damage[entered] += 1
    return found
