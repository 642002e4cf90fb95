"""What a decision cost against `expert`'s play, and whether that is more than noise."""

from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from rally_desktop.bots.expert.appraisal import alternatives, appraise, chance_after
from rally_desktop.bots.expert.plays import Play
from rally_desktop.rules import Phase, View
from rally_desktop.rules import moves as m
from rally_desktop.table.race.hints import advice, whole_play
from rally_desktop.table.review.decisions import PICKS, Decision
from rally_desktop.table.review.reasons import quick_move, why

LEAST_COST = 0.9
"""In spaces. The evaluation is itself an estimate, and cannot rank plays that are closer."""
_SEEDS = range(6)
_ERRORS = 2.02
"""Student's t for six samples: one chance in twenty of falling short."""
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
    moves: Play
    """The better play."""

    @property
    def heading(self) -> str:
        cost = f"Round {self.round}, {self.phase}: {self.spaces:.1f} spaces lost in the end"
        chance, better = f"{self.chance:.0%}", f"{self.better_chance:.0%}"
        return cost if chance == better else f"{cost}, chance {better} to {chance}"


def suspicion(decision: Decision) -> Suspicion | None:
    """A first look, with no dice rolled."""
    known, first = decision.known, decision.play[0]
    others = alternatives(known, decision.seat)
    if isinstance(first, PICKS | m.Shed):
        alike = m.Shed if isinstance(first, m.Shed) else PICKS
        others = [play for play in others if isinstance(play[0], alike)]
    if not others:
        return None
    best = max(appraise(known, others), key=lambda one: one.spaces).play
    if isinstance(best[0], m.Vent | m.Shed):  # Only the first of a run is listed.
        most = len(decision.play) if isinstance(first, m.Shed) else None
        best = tuple(whole_play(known, best[0], quick_move)[:most])
    own, better = _scores(decision, best, None)
    if better - own < LEAST_COST / 2 or chance_after(known, decision.play, own) > _CERTAIN:
        return None
    return Suspicion(better - own, best)


def confirmed(decision: Decision, better: Play) -> Mistake | None:
    known = decision.known
    pairs = [_scores(decision, better, seed) for seed in _SEEDS]
    costs = [best - own for own, best in pairs]
    if fmean(costs) - _ERRORS * stdev(costs) / sqrt(len(costs)) <= LEAST_COST:
        return None
    own, best = map(fmean, zip(*pairs, strict=True))
    chance = chance_after(known, decision.play, own)
    better_chance = max(chance, chance_after(known, better, best))
    words = _words(known, decision.play), _words(known, better), why(known, decision.play, better)
    when = decision.seat, decision.at, known.round, known.phase.label
    return Mistake(*when, *words, fmean(costs), chance, better_chance, _told(known, better))


def _scores(decision: Decision, better: Play, seed: int | None) -> tuple[float, float]:
    """The seat gets the credit for how it went on, if that was better than `expert` would have."""
    plays = [*dict.fromkeys((decision.play, decision.plan)), better]
    *own, best = (one.spaces for one in appraise(decision.known, plays, seed))
    return max(own), best


def _words(known: View, play: Play) -> str:
    return advice(known, _told(known, play))[0]


def _told(known: View, play: Play) -> Play:
    if known.phase is Phase.VENT:
        return tuple(move for move in play if not isinstance(move, m.Done)) or play
    return play
