"""A seat's score: where its pawn is expected to finish, less a fixed pace for each round left."""

from functools import cache
from math import fsum
from operator import mul

import msgspec

from rally_desktop.bots.expert.inputs import Inputs
from rally_desktop.bots.expert.model import INPUT_ONE, WEIGHT_ONE, Lanes, Weights, packed
from rally_desktop.bots.expert.prospect import RACED, Prospect, stage_of
from rally_desktop.bots.expert.road_inputs import TERRAIN_PRICE
from rally_desktop.bots.expert.situation import GATES, Horizon, situation
from rally_desktop.bots.road import road_for
from rally_desktop.folders import ART
from rally_desktop.rules import Game
from rally_desktop.rules.damage import explode, will_explode
from rally_desktop.rules.state import Phase, Seat

WEIGHTS = ART / "expert.json"
PACE = 7
"""Taken off for each round, so that a longer race is no better for its own sake."""
_TIE_BREAK = 0.03
_FAR = -24


class Model:
    def __init__(self, weights: Weights) -> None:
        self.inputs, self.lanes = Inputs([*map(packed, weights.rows)]), Lanes(GATES)
        self.variances = weights.variances


@cache
def shipped_model() -> Model:
    return Model(msgspec.json.decode(WEIGHTS.read_bytes(), type=Weights))


class Judge:
    """Scores what could become of one seat, while its rivals stay as they are now."""

    def __init__(self, model: Model, game: Game, seat: int) -> None:
        self.model, self.seat = model, seat
        rivals = [_front(game, each) for each in game.seats]
        own = rivals.pop(seat)
        rounds = None if game.last_round is None else max(0, min(1, game.last_round - game.round))
        self.horizon = Horizon(rounds, max(own, *rivals), own - max(rivals))
        self.work = 0
        """Positions scored."""

    def score(self, game: Game) -> float:
        self.work += 1
        game, me = at_rest(game, self.seat)
        if finished(game, me):
            return final_score(game, me)
        seen = Prospect(game, me)
        now = situation(game, me, seen, self.horizon)
        lanes = self.model.lanes.unpacked(
            self.model.inputs.total(game, me, seen, now, self.horizon)
        )
        learned = fsum(map(mul, now.gates, lanes)) / (INPUT_ONE * WEIGHT_ONE)
        return seen.progress + now.guess + learned


def at_rest(game: Game, seat: int) -> tuple[Game, Seat]:
    """With the fall or the explosion that awaits a seat which has finished its race."""
    me = game.seats[seat]
    if game.phase is Phase.RACE and me.done:
        at = road_for(game.course, TERRAIN_PRICE).after_fall(me.at)
        if at != me.at or will_explode(me):
            game = game.copy()
            me = game.seats[seat]
            me.at = at
            if will_explode(me):
                explode(game, [me], [])
    return game, me


def finished(game: Game, me: Seat) -> bool:
    last = game.last_round is not None and game.round >= game.last_round
    return last and stage_of(game, me) == RACED


def final_score(game: Game, me: Seat) -> float:
    return game.course.progress(me.at) + _TIE_BREAK * min(30, len(me.machine) + min(0, me.gauge))


def _front(game: Game, seat: Seat) -> float:
    progress = game.course.progress(seat.at)
    if stage_of(game, seat) == RACED:
        return progress
    return progress + PACE if progress < _FAR else Prospect(game, seat).front
