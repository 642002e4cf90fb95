"""Test races: what bots make of a course."""

from collections import Counter
from dataclasses import dataclass, field

from rally_desktop import bots, rules
from rally_desktop.content.cards import shipped_box
from rally_desktop.rules.course import Course
from rally_desktop.rules.events import Did, Event
from rally_desktop.table.bot_loop import play

SEATS = 4
MOST_ROUNDS = 40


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

    def add(self, other: "Findings") -> None:
        self.rounds += other.rounds
        self.races += other.races
        self.damage += other.damage
        self.branches += other.branches

    def damage_each(self, space: int) -> float:
        """For one machine in one race."""
        return self.damage[space] / max(1, self.races * SEATS)

    def share(self, fork: int, branch: int) -> float | None:
        """None if nobody came that way."""
        came = sum(count for (at, _), count in self.branches.items() if at == fork)
        return self.branches[fork, branch] / came if came else None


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
