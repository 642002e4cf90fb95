"""The results of a series. Its fields are the keys of `rally simulate --json`."""

from dataclasses import dataclass, field
from math import sqrt
from statistics import median
from typing import Any

from rally_desktop.table.counts import WHOLE, Counts
from rally_desktop.table.setup import Setup

_SURE = 1.96
"""Standard deviations, for 95% confidence."""


@dataclass(frozen=True)
class Wins:
    played: int
    won: float
    """Shared wins are split."""
    share: float
    interval: tuple[float, float]
    """Wilson's 95% confidence interval for the share."""

    @classmethod
    def of(cls, played: int, pieces: int) -> "Wins":
        if not played:
            return cls(0, 0.0, 0.0, (0.0, 1.0))
        won = pieces / WHOLE
        share, spread = won / played, _SURE * _SURE / played
        middle = (share + spread / 2) / (1 + spread)
        half = sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
        interval = round(max(0.0, middle - half), 4), round(middle + half, 4)
        return cls(played, won, round(share, 4), interval)


@dataclass(frozen=True)
class Rounds:
    median: float
    p99: int
    """99% of the games had ended by this round."""
    max: int
    games: dict[int, int]
    """By their number of rounds."""


@dataclass(frozen=True)
class Branch:
    tile: str
    fork: int
    to: int
    """With `fork`, the Tiled object ids of the two spaces."""
    place: str
    way: str
    measures: str
    """The three are what a person would call it."""
    taken: int
    share: float


@dataclass(frozen=True)
class CardUse:
    picked: int
    used: int
    """Built, or for a Boost, played."""
    share: float
    builders: Wins
    """Each seat that used it counts once a game."""


@dataclass(frozen=True)
class Report:
    game: str
    seed: int
    games: int
    unfinished: int
    moves: int
    seconds: float
    wins: list[float]
    """By seat."""
    seats: list[Wins]
    levels: dict[str, Wins]
    rounds: Rounds
    lead_changes: float
    """For each finished game."""
    half_way_leader_loses: float
    explosions: int = 0
    rounds_with_breakage: float = 0.0
    """The share of rounds in which some part was shed."""
    machines_with_breakage: float = 0.0
    """The share of machines that shed a part, in a round."""
    inventors: dict[str, Wins] = field(default_factory=dict)
    branches: list[Branch] = field(default_factory=list)
    cards: dict[str, CardUse] = field(default_factory=dict)


def summarise(setup: Setup, counts: Counts, seconds: float) -> Report:
    games, unfinished = counts["games",], counts["unfinished",]
    seats = [Wins.of(games, counts["seat", seat]) for seat in range(len(setup.players))]
    lengths: dict[int, int] = dict(_under(counts, "rounds"))
    rounds = sum(length * count for length, count in lengths.items())
    return Report(
        game=setup.game,
        seed=setup.seed or 0,
        games=games,
        unfinished=unfinished,
        moves=counts["moves",],
        seconds=round(seconds, 3),
        wins=[seat.won for seat in seats],
        seats=seats,
        levels=_wins(counts, "level"),
        rounds=_rounds(lengths),
        lead_changes=_ratio(counts["lead changes",], games - unfinished),
        half_way_leader_loses=_ratio(counts["half-way leader lost",], WHOLE * (games - unfinished)),
        explosions=counts["explosions",],
        rounds_with_breakage=_ratio(counts["rounds with a breakage",], rounds),
        machines_with_breakage=_ratio(counts["machines broken in a round",], rounds * len(seats)),
        inventors=_wins(counts, "inventor"),
        branches=_branches(counts),
        cards={name: _card(counts, name, picked) for name, picked in _under(counts, "picked")},
    )


def _under(counts: Counts, what: str) -> list[tuple[Any, ...]]:
    """The rest of each key that begins so, and its count, in order."""
    return sorted((*key[1:], count) for key, count in counts.items() if key[0] == what)


def _ratio(part: int, whole: int) -> float:
    return round(part / whole, 4) if whole else 0.0


def _wins(counts: Counts, what: str) -> dict[str, Wins]:
    played = _under(counts, f"{what} played")
    return {name: Wins.of(games, counts[f"{what} won", name]) for name, games in played}


def _rounds(lengths: dict[int, int]) -> Rounds:
    each = [length for length, count in lengths.items() for _ in range(count)]
    return Rounds(median(each), each[len(each) - 1 - len(each) // 100], each[-1], lengths)


def _branches(counts: Counts) -> list[Branch]:
    branches = _under(counts, "branch")
    arrivals = Counts()
    for tile, fork, *_, taken in branches:
        arrivals[tile, fork] += taken
    return [
        Branch(tile, fork, to, place, way, measures, taken, _ratio(taken, arrivals[tile, fork]))
        for tile, fork, to, place, way, measures, taken in branches
    ]


def _card(counts: Counts, name: str, picked: int) -> CardUse:
    used = counts["used", name]
    builders = Wins.of(counts["builders", name], counts["builders won", name])
    return CardUse(picked, used, _ratio(used, picked), builders)
