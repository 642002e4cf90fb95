"""Each seat's chance to win: its score, blurred by how much is still left to chance."""

from math import fsum, prod, sqrt
from operator import mul
from statistics import NormalDist
from typing import NamedTuple

from rally_desktop.bots.expert.choices import choices
from rally_desktop.bots.expert.evaluation import Judge, Model, finished, shipped_model
from rally_desktop.bots.expert.plays import answer_by_habit
from rally_desktop.bots.expert.prospect import RACED, Prospect
from rally_desktop.rules import Game
from rally_desktop.rules.state import Phase

_POINTS, _LAST_PLAYS = 40, 8
_QUANTILES = [NormalDist().inv_cdf((point + 0.5) / _POINTS) for point in range(_POINTS)]
LEAST_VARIANCE = 1e-4


class Standing(NamedTuple):
    score: float
    """In spaces. Only the differences between seats mean anything."""
    unknowns: list[float]
    """Amounts that each add to the variance of where the seat will finish."""


def win_chances(game: Game) -> tuple[float, ...]:
    """For a view or a whole game, in any phase. They add up to 1, and a shared win is split."""
    if game.phase is Phase.OVER:
        return tuple((seat.index in game.winners) / len(game.winners) for seat in game.seats)
    model = shipped_model()
    return chances_from(model, standings(model, game))


def standings(model: Model, game: Game) -> list[Standing]:
    game = game.copy()
    for seat in game.seats:
        answer_by_habit(game, seat, [])
    return [_standing(model, game, seat.index) for seat in game.seats]


def chances_from(model: Model, field: list[Standing]) -> tuple[float, ...]:
    finishes = [
        NormalDist(score, sqrt(LEAST_VARIANCE + fsum(map(mul, unknowns, model.variances))))
        for score, unknowns in field
    ]
    shares = [
        fsum(
            prod(rival.cdf(own.mean + z * own.stdev) for rival in finishes if rival is not own)
            for z in _QUANTILES
        )
        for own in finishes
    ]
    return tuple(share / fsum(shares) for share in shares)


def _standing(model: Model, game: Game, seat: int) -> Standing:
    judge = Judge(model, game, seat)
    game = _spent(judge, game)
    me = game.seats[seat]
    seen = Prospect(game, me)
    later = judge.horizon.later
    racing = seen.stage != RACED
    unrolled = min(12, sum(not die.pips for die in seen.dice)) * racing
    unknowns = [later, min(1, later), max(0, seen.stage), seen.spaces, unrolled]
    return Standing(judge.score(game), [*unknowns, racing, not finished(game, me)])


def _spent(judge: Judge, game: Game) -> Game:
    """Last dice that promise no Motion are played out: no doubt is left to blur a poor guess."""
    for _ in range(_LAST_PLAYS):
        me = game.seats[judge.seat]
        racing = game.round == game.last_round and game.phase is Phase.RACE and not game.between
        if not racing or me.done or not all(die.pips for die in me.pool):
            break
        if Prospect(game, me).spaces:
            break
        game = choices(judge, game)[0].game
    return game
