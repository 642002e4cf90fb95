"""Train `expert` by self-play, and write art/expert.json: python -m tools.train_expert.

It needs the `train` extra. The weights start at 0, which leaves `normal`'s prices as they are.
After each batch of games they are solved for by least-squares temporal differences, LSTD(lambda).
"""

import argparse
import time
from itertools import combinations, repeat
from operator import add
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from scipy import linalg, optimize, signal, special

from rally_desktop.bots.expert.chances import LEAST_VARIANCE
from rally_desktop.bots.expert.evaluation import WEIGHTS
from rally_desktop.bots.expert.inputs import group_sizes
from rally_desktop.bots.expert.model import INPUT_ONE, WEIGHT_ONE, Weights
from rally_desktop.bots.expert.situation import GATES
from rally_desktop.table.workers import worker_pool
from tools.expert_chances import Moment, moments
from tools.expert_games import Trail, play_games

BATCHES, GAMES, CALIBRATION_GAMES = 44, 80, 600
_CHUNK = 5
_LAMBDA = 0.8
_MEMORY = 0.94
"""How much the earlier games still count after each batch."""
_RIDGE, _GATED_RIDGE, _BASELINE_RIDGE = 600, 2000, 1
"""How firmly a weight is held to 0: an input's own, its change with a gate, and the time's."""


class Learner:
    def __init__(self) -> None:
        situation, timing, *_ = sizes = group_sizes()
        self.ridge = np.full((sum(sizes), GATES), _GATED_RIDGE, float)
        self.ridge[:, 0] = _RIDGE
        self.ridge[:GATES] = 20
        self.ridge[:GATES, 0] = self.ridge[situation : situation + timing, 0] = _BASELINE_RIDGE
        self.matrix, self.vector = np.zeros((self.ridge.size,) * 2), np.zeros(self.ridge.size)

    def learn(self, trails: list[Trail]) -> None:
        traces, changes, rewards = [], [], []
        for trail in trails:
            inputs = np.array(trail.inputs, np.float32).reshape(len(trail.banked), -1) / INPUT_ONE
            gated = (inputs[:, :, None] * inputs[:, None, :GATES]).reshape(len(inputs), -1)
            traces.append(signal.lfilter([1], [1, -_LAMBDA], gated, axis=0).astype(np.float32))
            changes.append(-np.diff(gated, axis=0, append=np.float32(0)))
            rewards.append(np.diff(trail.banked, append=trail.final).astype(np.float32))
        trace = np.concatenate(traces).T
        self.matrix = _MEMORY * self.matrix + trace @ np.concatenate(changes)
        self.vector = _MEMORY * self.vector + trace @ np.concatenate(rewards)

    def weights(self) -> Weights:
        solved = linalg.solve(self.matrix + np.diag(self.ridge.ravel()), self.vector)
        return Weights(np.rint(solved * WEIGHT_ONE).astype(int).reshape(-1, GATES).tolist())


def variances(seen: list[Moment]) -> tuple[float, ...]:
    """The weights of the unknowns that best foretell, of any two seats, which finishes ahead."""
    leads, unknowns, ahead = [], [], []
    for field, places in seen:
        for (one, place), (other, other_place) in combinations(zip(field, places, strict=True), 2):
            leads.append(one.score - other.score)
            unknowns.append([*map(add, one.unknowns, other.unknowns)])
            ahead.append(0.5 if place == other_place else place < other_place)
    lead, unknown, outcome = map(np.array, (leads, unknowns, ahead))

    def surprise(roots: Any) -> float:
        chance = special.ndtr(lead / np.sqrt(2 * LEAST_VARIANCE + unknown @ roots**2))
        chance = 0.002 + 0.996 * chance
        return -float(np.mean(outcome * np.log(chance) + (1 - outcome) * np.log(1 - chance)))

    roots = optimize.minimize(surprise, np.ones(unknown.shape[1])).x
    return tuple(round(root**2, 3) for root in roots.tolist())


def train(batches: int, jobs: int, out: Path) -> None:
    began, learner = time.monotonic(), Learner()
    weights = learner.weights()
    with worker_pool(jobs) as pool:

        def gathered(play: Any, first: int, games: int) -> list[Any]:
            chunks = [range(seed, seed + _CHUNK) for seed in range(first, first + games, _CHUNK)]
            return [one for share in pool.map(play, repeat(weights), chunks) for one in share]

        for number in range(batches):
            trails = gathered(play_games, number * GAMES, GAMES)
            learner.learn(trails)
            weights = learner.weights()
            score, minutes = np.mean([one.final for one in trails]), (time.monotonic() - began) / 60
            print(f"Batch {number + 1}, {minutes:.0f} min: mean score {score:.1f}", flush=True)
        seen = gathered(moments, batches * GAMES, CALIBRATION_GAMES)
    out.write_bytes(msgspec.json.encode(weights._replace(variances=variances(seen))) + b"\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=BATCHES)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    train(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
