"""What a decision cost against `expert`'s play, and whether that is more than noise."""

from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from rally_desktop.bots.expert.appraisal import Appraisal, appraise
from rally_desktop.rules import Phase, View
from rally_desktop.rules import moves as m
from rally_desktop.table.race.hints import advice, whole_play
from rally_desktop.table.review.decisions import PICKS, Decision, Play
from rally_desktop.table.review.reasons import quick_move, why

LEAST_COST = 0.9
"""In spaces. The evaluation is itself an estimate, and cannot rank plays that are closer."""
_SEEDS = range(1, 5)
"""Not the seed that raised the suspicion, whose dice would flatter the better play."""
_ERRORS = 2.35
"""Student's t for four samples: one chance in twenty of falling short."""
_CERTAIN = 0.995


class Suspicion(NamedTuple):
    cost: float
    better: Play


class Mistake(NamedTuple):
    seat: int
    at: int
    """How many moves of the game came before it."""
    round: int
    phase: str
    played: str
    better: str
    why: str
    spaces: float
    """What it is expected to cost by the end of the race."""
    chance: float
    better_chance: float

    @property
    def heading(self) -> str:
        cost = f"Round {self.round}, {self.phase}: {self.spaces:.1f} spaces"
        chance, better = f"{self.chance:.0%}", f"{self.better_chance:.0%}"
        return cost if chance == better else f"{cost}, chance {chance} for {better}"


def suspicion(decision: Decision) -> Suspicion | None:
    """A first look, with one set of dice."""
    ranked = appraise(decision.known, decision.seat, decision.play)
    if isinstance(first := decision.play[0], PICKS | m.Shed):
        alike = m.Shed if isinstance(first, m.Shed) else PICKS
        ranked = [one for one in ranked if isinstance(one.play[0], alike)]
    own = next((one for one in ranked if one.play == decision.play), None)
    if own is None or own.chance > _CERTAIN:
        return None
    if isinstance(first, m.Shed | m.Vent | m.Done):
        return _whole_run(decision, own, ranked)
    cost = ranked[0].spaces - own.spaces
    return Suspicion(cost, ranked[0].play) if cost > LEAST_COST else None


def confirmed(decision: Decision, better: Play) -> Mistake | None:
    """The seat gets the credit for how it went on, if that was better than `expert` would have."""
    known, plays = decision.known, dict.fromkeys((decision.play, decision.plan))
    pairs = []
    for seed in _SEEDS:
        own = max((_appraised(known, play, seed) for play in plays), key=lambda one: one.spaces)
        pairs.append((own, _appraised(known, better, seed)))
    costs = [best.spaces - own.spaces for own, best in pairs]
    if fmean(costs) - _ERRORS * stdev(costs) / sqrt(len(costs)) <= LEAST_COST:
        return None
    chance, better_chance = (fmean(one.chance for one in side) for side in zip(*pairs, strict=True))
    words = _words(known, decision.play), _words(known, better), why(known, decision.play, better)
    when = decision.seat, decision.at, known.round, known.phase.label
    return Mistake(*when, *words, fmean(costs), chance, max(chance, better_chance))


def _whole_run(decision: Decision, own: Appraisal, ranked: list[Appraisal]) -> Suspicion | None:
    """`expert` lists only the first vent or shed of a run."""
    known, best = decision.known, next((one for one in ranked if one is not own), own)
    if isinstance(first := best.play[0], m.Vent | m.Shed):
        most = len(decision.play) if isinstance(first, m.Shed) else None
        best = _appraised(known, tuple(whole_play(known, first, quick_move)[:most]), 0)
    cost = best.spaces - own.spaces
    return Suspicion(cost, best.play) if cost > LEAST_COST else None


def _appraised(known: View, play: Play, seed: int) -> Appraisal:
    return next(one for one in appraise(known, play[0].seat, play, seed) if one.play == play)


def _words(known: View, play: Play) -> str:
    if known.phase is Phase.VENT:
        play = tuple(move for move in play if not isinstance(move, m.Done)) or play
    return advice(known, play)[0]
