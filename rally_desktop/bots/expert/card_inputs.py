"""What a card does, as numbers that add up over a machine or a stash. Names play no part."""

from rally_desktop.bots.prices import HUE, Gain, prices_for
from rally_desktop.bots.weights import CAREFUL
from rally_desktop.rules.cards import BULB, STAR, Boost, Kind, Part, Rule, Tally, Target, When

PRICES = prices_for(CAREFUL, 2)
"""The hand-set prices, as a first guess for the model to correct."""
_MOST = 12
"""No card counts for more than this in any input, however strong it is."""
_FREE, _FILLED = 11, 8
_TRICKS = (Kind.COOL, Kind.RAISE, Kind.REROLL, Kind.FLIP, Kind.RELIGHT)
_RULES = tuple(Rule)


def part_inputs(card: Part, pips: tuple[int, ...]) -> list[float]:
    holding = PRICES.holding(card, pips)
    rating, gain = holding.rating, holding.rating.gain
    rate, made, worth = rating.rate, sum(gain.dice), rating.rate * PRICES.worth(gain)
    free, filled, renewing = ([[0.0] * width for _ in HUE] for width in (_FREE, _FILLED, 1))
    for colour, face in zip(card.slots, pips, strict=True):
        hue = HUE[colour]
        if face:
            yields = gain.motion + gain.smooth, made, gain.armour, gain.cogs
            cheap = worth * (7 - face) / 6
            _add(filled[hue], [1, (face + 1) // 2, worth, cheap, *[rate * y for y in yields]])
        else:
            each = [rate * amount for amount in (*_amounts(gain), len(gain.clears))]
            _add(free[hue], [1, worth * worth / 2, card.per == STAR, *each])
        renewing[hue][0] += worth * rating.renews
    clears = [gain.clears.count(colour) for colour in HUE]
    bulb, valves = card.per == BULB, card.valves.bit_count()
    per = card.per if isinstance(card.per, int) else 0
    inputs = [amount for hue in (*free, *filled, *renewing) for amount in hue]
    inputs += [amount * rate * len(pips) for amount in clears]
    inputs += [amount * bulb for amount in (*_amounts(gain), *clears, len(card.effects) - 1)]
    inputs += [1, valves, valves == 1, len(card.storage), rating.lasting, holding.slots]
    inputs += [len(pips) * (len(card.effects) > 1), pips.count(0) * (per > 5)]
    return _bounded(inputs)


def boost_inputs(boost: Boost, repeats: tuple[int, ...]) -> list[float]:
    """`repeats` is how often each step would happen if the Boost were played now."""
    own, tricks, rules = [0.0] * 8, [0.0] * len(_TRICKS), [0.0] * len(_RULES)
    on_rivals, tallies = [0.0] * 3, [0.0] * 3
    for step, times in zip(boost.steps, repeats, strict=True):
        gain, effects = PRICES.best(step.effects), step.effects[0] if step.effects else ()
        if step.to in (Target.SELF, Target.EVERYONE):
            _add(own, [times * amount for amount in (*_amounts(gain), len(gain.clears))])
            _add(tricks, [sum(e.times for e in effects if e.kind is kind) for kind in _TRICKS])
            _add(rules, [times * step.amount * (step.rule is rule) for rule in _RULES])
        else:
            hostile = step.rule in (Rule.WEATHER, Rule.ROUGH, Rule.DRAG)
            _add(on_rivals, [-times * PRICES.worth(gain), times * step.amount * hostile, 1])
        if step.tally:
            catching_up = step.tally in (Tally.GAP, Tally.AHEAD)
            tallies[0 if step.tally is Tally.COGS else 1 + catching_up] += (
                PRICES.worth(gain) / step.every
            )
    when = [boost.when is When.VENT, boost.when is When.RACE]
    return _bounded([1, *when, *own, *tricks, *rules, *on_rivals, *tallies])


def _amounts(gain: Gain) -> tuple[int, ...]:
    return gain.motion, gain.smooth, gain.cogs, gain.armour, *gain.dice


def _add(totals: list[float], amounts: list[float]) -> None:
    for index, amount in enumerate(amounts):
        totals[index] += amount


def _bounded(inputs: list[float]) -> list[float]:
    return [max(-_MOST, min(_MOST, amount)) for amount in inputs]
