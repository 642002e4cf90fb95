"""The inputs that do not simply add up over a seat's cards, and a first guess at its worth."""

from typing import NamedTuple

from rally_desktop.bots.expert.projection import Engine
from rally_desktop.bots.expert.prospect import RACED, RACING, VENTING, Prospect, between
from rally_desktop.bots.expert.road_inputs import SIGHT
from rally_desktop.bots.valuation import USUAL_PACE, sated
from rally_desktop.bots.weights import CAREFUL
from rally_desktop.rules import Game
from rally_desktop.rules.checks import may_vent
from rally_desktop.rules.course import Site
from rally_desktop.rules.state import Seat

GATES, INPUTS = 10, 60
_MOST = 40.0
_EXPLOSION = 15
_RAILS, _PONY = Site.RAILS, Site.PONY


class Situation(NamedTuple):
    guess: float
    """In spaces, at `normal`'s prices. What is learned is the correction to it."""
    gates: list[float]
    inputs: list[float]
    """They begin with the gates."""


class Horizon(NamedTuple):
    """It is fixed for a decision, or a good machine would dawdle to make the race last."""

    rounds: int | None
    """To come after this one, if the line has been crossed."""
    front: float
    """The progress that the first pawn can expect at the end of this round."""
    lead: float
    """The seat's own, over its best rival."""

    @property
    def later(self) -> float:
        """The rounds to come, known or not."""
        if self.rounds is not None:
            return self.rounds
        crossing = max(0.0, min(1.0, 0.6 + self.front / 4))
        return 2 - crossing + max(0.0, min(6.0, (-4 - self.front) / USUAL_PACE))


def situation(game: Game, me: Seat, seen: Prospect, horizon: Horizon) -> Situation:
    plan, stage, terrain = seen.plan, seen.stage, seen.ahead.terrain
    later, picks = horizon.later, max(0, stage)
    before, last = stage >= VENTING, not later
    reach = sated(later + 0.2 * picks + 0.15 * before, 1)
    kept = _Kept(seen.engines, -seen.gauge)
    spare, cogs = len(seen.engines) - 1 + seen.gauge, plan.cogs + plan.earned
    left = [plan.left(0), plan.left(1), plan.left(2)]
    raising = 0.0 if stage == RACED else min(0.4, 0.06 * plan.motion)
    slots = spare_dice = 0.0
    for hue, free in enumerate(kept.slots):
        slots += sated(free - plan.slots_used[hue], CAREFUL.enough_slots * reach)
        spare_dice += sated(left[hue], 2.0 if stage == RACED else 1.2 * picks + 0.1)
    terms = [
        seen.spaces,
        between(seen.ahead.detours, seen.spaces) - _EXPLOSION * _doom(me, seen),
        between(seen.ahead.to_come, seen.spaces) * (not last),
        CAREFUL.armour * sated(spare, CAREFUL.enough_armour * reach),
        CAREFUL.cog * sated(cogs, CAREFUL.enough_cogs * max(reach, raising)),
        kept.lasting * min(later, 6),
        slots,
        CAREFUL.die * spare_dice,
        CAREFUL.clearing * min(plan.clears, kept.filled + plan.placed) * reach,
        min(len(me.stash), 8) * (1.0 if later else 0.6 * before),
    ]
    guess = 0.0
    for term in terms:
        guess += term

    start = int(seen.spaces)
    rough = min(12, terrain[min(SIGHT, start + 8)] - terrain[start])
    gates: list[float] = [1, last, max(0, min(1, later - 1)), max(0, later - 2) / 3, picks / 3]
    gates += [before, before and last, stage == RACED, sated(cogs, 8) / 4 - 0.7, rough / 5 - 1]
    inputs = [*gates, *terms, *left, *plan.unfilled, *kept.best]
    inputs += [plan.motion, plan.smooth, plan.earned, plan.armour, plan.clears, plan.placed]
    inputs += [me.cogs - plan.cogs, plan.bonus, seen.damage, seen.short, seen.roughened]
    inputs += [spare, max(0, 2 - spare), max(0, 5 - spare), max(0, seen.gauge), kept.lost]
    inputs += [kept.cheapest, sated(kept.drive, 3), sated(kept.drive, 8), kept.fuelled]
    inputs += [min(cogs, kept.vents), sated(kept.makers, 2) * sated(kept.drive, 2)]
    inputs += [max(-12, min(12, horizon.lead)) / 4, cogs * raising * last]
    inputs += [stage == RACING and not all(die.pips for die in seen.dice), sated(plan.placed, 4)]
    inputs += _this_round(game, me, stage)
    if max(inputs) > _MOST or min(inputs) < -_MOST:
        inputs = [max(-_MOST, min(_MOST, amount)) for amount in inputs]
    return Situation(guess, gates, inputs)


def _doom(me: Seat, seen: Prospect) -> float:
    """How likely the machine is to explode for the damage that it has already taken."""
    unpaid = 1 - len(me.machine) - me.gauge
    return max(0.15, min(1.0, unpaid - seen.plan.armour)) if unpaid > 0 else 0.0


class _Kept:
    """The machine that is left once its cheapest parts have paid for the damage."""

    def __init__(self, engines: list[Engine], owed: float) -> None:
        self.lost = self.lasting = self.drive = self.makers = self.vents = self.filled = 0.0
        self.slots, self.best, supply = [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]
        self.cheapest = 3.0
        spares = sorted(engines[1:], key=lambda part: part.worth)
        for part in (*spares, engines[0]):
            share = 1.0
            if owed > 0 and part is not engines[0]:
                share = max(0.0, 1 - owed)
                owed -= 1
                self.lost += (1 - share) * part.worth
                if not share:
                    continue
            if part.worth < self.cheapest:
                self.cheapest = part.worth
            self.lasting += share * part.lasting
            if part.bulb:
                for hue, made in enumerate(part.gain.dice):
                    supply[hue] += share * made
            for hue, pips, worth in part.slots:
                self.slots[hue] += share * worth
                earns = -share * part.rank
                if pips:
                    self.filled += share
                    self.vents += share * pips / 2 * (worth > 0)
                    earns *= 0.6
                if part.product >= 0:
                    self.makers += earns
                elif part.gain.motion or part.gain.smooth:
                    self.drive += earns
                    if earns > self.best[hue]:
                        self.best[hue] = earns
        self.fuelled = 0.0
        """What the bulb's dice can earn."""
        for dice, earns in zip(supply, self.best, strict=True):
            self.fuelled += min(2.0, dice) * earns


def _this_round(game: Game, me: Seat, stage: int) -> list[float]:
    here, rails, pony = game.course.space(me.at).challenge, 0, 0
    if here and here.site is _RAILS and (stage == RACED or me.at not in me.rails_used):
        rails = here.amount
    elif here and here.site is _PONY and not me.pony_used:
        pony = here.amount
    lasting = len(me.in_play) * (stage != RACED)
    return [rails, pony, lasting, me.bulb_lit and stage != RACED, not may_vent(game)]
