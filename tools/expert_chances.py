"""Check Review's chances against unseen games: python -m tools.expert_chances [GAMES] [LEVEL].

The level `quick` is `expert` with no looking ahead.
"""

import sys
from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from rally_desktop import bots, rules
from rally_desktop.bots.expert.chances import Standing, chances_from, standings
from rally_desktop.bots.expert.choices import quick_move
from rally_desktop.bots.expert.evaluation import Model, shipped_model
from rally_desktop.bots.expert.model import Weights
from rally_desktop.rules.order import queue
from rally_desktop.rules.standings import places
from tools.expert_games import FIRST_SEED, MOST_ROUNDS, deal

_UNSEEN = 2 * FIRST_SEED
_LEVELS = ("quick", "normal", "normal", "normal")
"""Most people play less well than `expert`."""


class Moment(NamedTuple):
    field: list[Standing]
    places: list[int]
    """At the end of its game."""


def moments(weights: Weights, seeds: range) -> list[Moment]:
    model = Model(weights)
    games = (_of_game(model, FIRST_SEED + seed, _LEVELS[seed % len(_LEVELS)]) for seed in seeds)
    return [moment for game in games for moment in game]


def _of_game(model: Model, seed: int, level: str) -> list[Moment]:
    """The start of each phase but the Damage Phase."""
    game, fields = deal(seed, odd_boxes=0.15), dict[object, list[Standing]]()
    while (awaited := queue(game)) and game.round <= MOST_ROUNDS:
        if (game.round, game.phase) not in fields and game.phase is not rules.Phase.DAMAGE:
            fields[game.round, game.phase] = standings(model, game)
        known, seat = rules.view(game, awaited[0]), awaited[0]
        if level == "quick":
            rules.apply(game, quick_move(model, known, seat))
        else:
            rules.apply(game, bots.make_bot(level, seed).decide(known, seat))
    return [Moment(field, places(game)) for field in fields.values() if game.winners]


def main(games: str = "1000", level: str = "normal") -> None:
    model, tenths = shipped_model(), defaultdict[int, list[tuple[float, float]]](list)
    for seed in range(_UNSEEN, _UNSEEN + int(games)):
        for field, ended in _of_game(model, seed, level):
            for chance, place in zip(chances_from(model, field), ended, strict=True):
                tenths[min(9, int(10 * chance))].append((chance, (place == 1) / ended.count(1)))
    for tenth, pairs in sorted(tenths.items()):
        forecast, won = map(fmean, zip(*pairs, strict=True))
        print(f"From {10 * tenth:2}%: forecast {forecast:.1%}, won {won:.1%} of {len(pairs):,}")


if __name__ == "__main__":
    main(*sys.argv[1:3])
