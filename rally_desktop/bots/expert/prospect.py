"""What a seat can expect of the rest of this round, with the road ahead taken into account."""

from itertools import accumulate

from rally_desktop.bots.expert.projection import Projection, engine
from rally_desktop.bots.expert.road_inputs import SIGHT, TERRAIN_PRICE, ahead_of
from rally_desktop.bots.prices import HUE
from rally_desktop.bots.road import road_for
from rally_desktop.rules import Game
from rally_desktop.rules.cards import Deck, Kind
from rally_desktop.rules.checks import may_vent
from rally_desktop.rules.dice import Die
from rally_desktop.rules.firing import power_bonus
from rally_desktop.rules.state import BEST_GAUGE, Phase, Seat
from rally_desktop.rules.travel import terrain_for

RACED, RACING, VENTING, PICKS = -2, -1, 0, len(Deck)
"""Stages of a seat's round. Those above 0 are the picks that it has left."""
MOST = 30
"""Of parts and of dice, no more than these are counted."""
_PICK = 1.2
"""The spaces that a pick usually adds to its round."""
_DRAFT, _VENT, _RACE, _DIE = Phase.DRAFT, Phase.VENT, Phase.RACE, Kind.DIE


def stage_of(game: Game, me: Seat) -> int:
    if game.phase is _RACE:
        return RACED if me.done else RACING
    if game.phase is _VENT:
        return RACING if me.done else VENTING
    if game.phase is _DRAFT:
        return PICKS if game.between else min(PICKS, len(me.hand))
    return RACED


class Prospect:
    def __init__(self, game: Game, me: Seat) -> None:
        self.stage = stage = stage_of(game, me)
        self.road = road_for(game.course, TERRAIN_PRICE)
        self.ahead = ahead = ahead_of(self.road, me.at)
        self.engines = [engine(part.card, part.pips) for part in me.machine[:MOST]]
        self.dice = _dice(me, stage)
        terrain, bonus = ahead.terrain, 0
        if stage != RACED and (me.glaciers_paid or _touched(game, me)):
            now = [0, *accumulate([terrain_for(game, me, at) for at in ahead.way[: SIGHT // 2]])]
            terrain = now + [each + now[-1] - terrain[len(now) - 1] for each in terrain[len(now) :]]
            bonus = power_bonus(game, me)
        self.roughened = terrain[SIGHT // 3] - ahead.terrain[SIGHT // 3]
        self.plan = plan = Projection(self.dice, me.cogs, bonus)
        if stage >= VENTING:
            _add_stashed_dice(plan, me)
        if stage != RACED:
            plan.run(sorted(self.engines), me.bulb_lit, stage >= VENTING and may_vent(game))
        spaces = min(SIGHT - 1.0, plan.motion + plan.smooth)
        damage = spaces and between(terrain, spaces) * plan.motion / (plan.motion + plan.smooth)
        gauge, spares = me.gauge + plan.armour - damage, len(self.engines) - 1
        if spares + gauge < 0:
            # With too few parts to pay for all of it, the pawn stops early.
            spaces *= max(0.0, 1 + (spares + gauge) / (damage + 1))
            self.short = -spares - gauge
            gauge = float(-spares)
        else:
            self.short = 0.0
        self.spaces, self.damage, self.gauge = spaces, damage, min(BEST_GAUGE + 0.5, gauge)
        self.progress = game.course.progress(me.at)
        self.front = self.progress + spaces + _PICK * max(0, stage)
        """Its progress at the end of the round."""


def between(totals: list[int] | list[float], steps: float) -> float:
    whole = int(steps)
    return totals[whole] + (steps - whole) * (totals[whole + 1] - totals[whole])


def _touched(game: Game, me: Seat) -> bool:
    rules = [rule for seat in game.seats for boost in seat.in_play for rule in boost.rules]
    return bool(rules) and any(me.index in rule.seats for rule in rules)


def _dice(me: Seat, stage: int) -> list[Die]:
    """After the race, only those that can be stored."""
    dice = list(me.pool)
    if stage == RACED and dice:
        room = sum([part.stored.count(None) for part in me.machine])
        dice = [Die(die.colour) for die in dice[:room]]
    for part in me.machine:
        if part.stored:
            dice += [Die(colour) for colour in part.stored if colour]
    return dice[:MOST]


def _add_stashed_dice(plan: Projection, me: Seat) -> None:
    for boost in me.stash:
        for step in boost.steps:
            for kind, times, colour in step.effects[0] if step.effects else ():
                if kind is _DIE and colour:
                    plan.unrolled[HUE[colour]] += times
