"""Fit the weights of Rig's hard bot, and print them for rally_desktop/rig/evaluation.py.

Run it from the project's folder with `python -m tools.fit_rig_bot`. It takes about two minutes.
Bots play with a few random moves mixed in, and a logistic regression learns to tell from each
moment how the game went on (temporal-difference targets, which are less noisy than bare results).
"""

import json
import math
import random
from collections import defaultdict

from rally_desktop import rig
from rally_desktop.rig.bots import Bot
from rally_desktop.rig.evaluation import Signs, lead
from rally_desktop.rig.moves import Done

GAMES = 10_000
FIRST_SEED = 1_000_000
"""Far from the seeds that the bots are measured on."""
WANDERING = 0.2
HINDSIGHT = 0.6
PASSES = 14

Record = tuple[list[Signs], float]
"""Moments of one game as the first seat saw them, and that seat's share of the win."""


def record(seed: int) -> Record:
    luck, bot = random.Random(seed), Bot("normal", seed)
    game, _ = rig.new_game("AB", seed)
    moments = []
    while not game.over:
        seat = rig.waiting(game)[0]
        move = bot.decide(rig.view(game, seat), seat)
        if luck.random() < WANDERING:
            move = luck.choice(list(rig.legal_moves(game, seat)))
        if isinstance(move, Done) or luck.random() < 0.1:
            moments.append({name: size for name, size in lead(game, 0).items() if size})
        rig.apply(game, move)
    return moments, float(0 in game.winners) if game.winners else 0.5


def fit(records: list[Record]) -> Signs:
    weights: Signs = defaultdict(float)
    for done in range(PASSES):
        rate = 0.05 * 0.75**done
        for moments, target in records:
            for signs in reversed(moments):
                guess = 1 / (1 + math.exp(-sum(weights[n] * size for n, size in signs.items())))
                for name, size in signs.items():
                    weights[name] += rate * (target - guess) * size
                target = HINDSIGHT * target + (1 - HINDSIGHT) * guess
    return {name: round(weight, 2) for name, weight in sorted(weights.items())}


if __name__ == "__main__":
    print(json.dumps(fit([record(FIRST_SEED + game) for game in range(GAMES)]), indent=4))
