"""How inventors fare under `expert`'s judgement: python -m tools.quick_inventors [GAMES] [SEED].

Four seats play as `expert` with no looking ahead, which gives ten times the games. The games take
turns on the two sides of the board, each on its own course.
"""

import sys
from collections import defaultdict
from math import sqrt
from statistics import fmean, stdev

from rally_desktop import rules
from rally_desktop.bots.expert.choices import quick_move
from rally_desktop.bots.expert.evaluation import shipped_model
from rally_desktop.content.cards import shipped_box
from rally_desktop.content.track.catalogue import random_track
from rally_desktop.content.track.tile import Side
from rally_desktop.rules.order import queue
from rally_desktop.table.workers import worker_pool
from tools.expert_games import MOST_ROUNDS

_SEATS = 4


def results(seed: int) -> list[tuple[str, float, float]]:
    """Each seat's inventor, its share of the win, and its lead on the average rival."""
    course = random_track(list(Side)[seed % 2], seed).course
    game = rules.new_game(shipped_box(), course, [rules.Entrant()] * _SEATS, seed)
    while (awaited := queue(game)) and game.round <= MOST_ROUNDS:
        rules.apply(game, quick_move(shipped_model(), rules.view(game, awaited[0]), awaited[0]))
    ends = [course.progress(seat.at) for seat in game.seats]
    return [
        (
            seat.inventor,
            (seat.index in game.winners) / max(1, len(game.winners)),
            end - (sum(ends) - end) / (_SEATS - 1),
        )
        for seat, end in zip(game.seats, ends, strict=True)
    ]


def main(games: str = "600", seed: str = "0") -> None:
    wins, leads = defaultdict[str, list[float]](list), defaultdict[str, list[float]](list)
    with worker_pool(2) as pool:
        for game in pool.map(results, range(int(seed), int(seed) + int(games))):
            for inventor, won, lead in game:
                wins[inventor].append(won)
                leads[inventor].append(lead)
    for inventor in sorted(wins):
        shares, spaces = wins[inventor], leads[inventor]
        print(
            f"{inventor}: won {fmean(shares):.1%} ± {_doubt(shares):.1%} of {len(shares)}, "
            f"and led by {fmean(spaces):+.1f} ± {_doubt(spaces):.1f} spaces"
        )


def _doubt(samples: list[float]) -> float:
    """Half the 95% interval of their mean."""
    return 1.96 * stdev(samples) / sqrt(len(samples))


if __name__ == "__main__":
    main(*sys.argv[1:3])
