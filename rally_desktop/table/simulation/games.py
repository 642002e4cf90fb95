"""One game of a series, played through the game protocol."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from rally_desktop.core.chance import below, split
from rally_desktop.rules import Game
from rally_desktop.table import saves
from rally_desktop.table.kinds import kind_named
from rally_desktop.table.setup import FRESH_SEEDS, Setup
from rally_desktop.table.simulation.counts import WHOLE, Counts, shares
from rally_desktop.table.simulation.races import race_counts

LAST_ROUND = 60
_MOST_MOVES = 50_000
"""Cards that loop for ever would never reach the next round."""


@dataclass(frozen=True)
class Series:
    setup: Setup
    """With its seed."""
    games: int
    rotate: bool = False
    save_to: Path | None = None
    saved_before: int = 0
    """The highest number among the games in that folder."""

    def setup_of(self, number: int) -> Setup:
        players = self.setup.players
        deal, turn = divmod(number, len(players)) if self.rotate else (number, 0)
        seed, _ = below(split(self.setup.seed or 0, deal), FRESH_SEEDS)
        return replace(self.setup, seed=seed, players=players[-turn:] + players[:-turn])

    def play(self, number: int) -> Counts:
        setup = self.setup_of(number)
        kind = kind_named(setup.game)
        game, _, track = kind.start(setup)
        levels = [player.bot or "" for player in setup.players]
        seeds = [setup.bot_seed(seat) for seat in range(len(levels))]
        moves: list[object] = []
        events, leaders = [], []
        round, _ = kind.stage(game)
        while (queue := kind.queue(game)) and round <= LAST_ROUND and len(moves) < _MOST_MOVES:
            seat = queue[0]
            moves.append(kind.decide(levels[seat], seeds[seat], kind.view(game, seat), seat))
            events += kind.apply(game, moves[-1])
            if (now := kind.stage(game)[0]) != round:
                round = now
                leaders.append(_firsts(kind.scores(game)))
        if self.save_to is not None:
            digits = len(str(self.saved_before + self.games))
            name = f"game-{self.saved_before + number + 1:0{digits}}.json"
            saves.write_game(self.save_to / name, setup, moves)

        won = {} if queue else shares(_firsts([-place for place in kind.places(game)]))
        counts = Counts({("games",): 1, ("moves",): len(moves), ("unfinished",): int(not won)})
        counts["rounds", min(round, LAST_ROUND)] = 1
        for seat, level in enumerate(levels):
            counts["seat", seat] = won.get(seat, 0)
            counts["level played", level] += 1
            counts["level won", level] += won.get(seat, 0)
        if won:
            counts.update(_lead_counts([*leaders, list(won)], won))
        if isinstance(game, Game) and track is not None:
            counts.update(race_counts(game, track, events, won))
        return counts


def _firsts(scores: Sequence[float]) -> list[int]:
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


def _lead_counts(leaders: list[list[int]], won: dict[int, int]) -> Counts:
    """From who led after each round. The lead changes only when all who held it are passed."""
    holders = [set(leaders[0])]
    for now in leaders[1:]:
        holders.append(holders[-1].intersection(now) or set(now))
    changes = sum(not after <= before for before, after in pairwise(holders))
    half_way = leaders[(len(leaders) - 1) // 2]
    held_on = sum(won.get(seat, 0) for seat in half_way) // len(half_way)
    return Counts({("lead changes",): changes, ("half-way leader lost",): WHOLE - held_on})
