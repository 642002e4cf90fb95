"""One game of a series."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from rally_desktop.core.chance import below, split
from rally_desktop.table import saves
from rally_desktop.table.adapters import adapter_named
from rally_desktop.table.bot_loop import LAST_ROUND, turns
from rally_desktop.table.counts import WHOLE, Counts, shares
from rally_desktop.table.setup import FRESH_SEEDS, Setup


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
        adapter = adapter_named(setup.game)
        opening = adapter.start(setup)
        game, levels = opening.game, [player.bot or "" for player in setup.players]
        bots = [adapter.bot(level, setup.bot_seed(seat)) for seat, level in enumerate(levels)]
        moves, events, leaders, round = [], [], [], game.round
        for move, happened in turns(game, bots):
            moves.append(move)
            events += happened
            if game.round != round:
                round = game.round
                leaders.append(_firsts(adapter.scores(game)))
        if self.save_to is not None:
            digits = len(str(self.saved_before + self.games))
            name = f"game-{self.saved_before + number + 1:0{digits}}.json"
            saves.write_game(self.save_to / name, setup, moves)

        firsts = _firsts([-place for place in adapter.places(game)])
        won = {} if adapter.waiting(game) else shares(firsts)
        counts = Counts({("games",): 1, ("moves",): len(moves), ("unfinished",): int(not won)})
        counts["rounds", min(round, LAST_ROUND)] = 1
        for seat, level in enumerate(levels):
            counts["seat", seat] = won.get(seat, 0)
            counts["level played", level] += 1
            counts["level won", level] += won.get(seat, 0)
        if won:
            counts.update(_lead_counts([*leaders, list(won)], won))
        counts.update(adapter.counts(opening, events, won))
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
