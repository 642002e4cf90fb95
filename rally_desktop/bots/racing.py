"""The Race Phase: which dice go where, in what order, and when a Cog should improve them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rally_desktop.bots.effect_values import Driver
from rally_desktop.bots.prices import HUE, MEAN_PIPS, Gain, gain_of
from rally_desktop.bots.valuation import EXPLOSION, Option
from rally_desktop.rules import moves
from rally_desktop.rules.challenges import challenge_here, uses
from rally_desktop.rules.course import SELLS, Site
from rally_desktop.rules.dice import MOST_PIPS, Die
from rally_desktop.rules.firing import bulb_parts, firings, handfuls, power, power_bonus

_WORTHWHILE = 0.03
# What goes first, other things being equal: the pawn will leave a Challenge behind, new dice widen
# the choice, and Reinforce is needed before the Terrain.
_CHALLENGE_FIRST, _BULB_FIRST, _DICE_FIRST, _STANDING_FIRST = 12.0, 9.0, 6.0, 3.0


def race_moves(driver: Driver) -> list[Option]:
    """Those that are better than finishing score above 0."""
    me = driver.outlook.me
    options = [*challenge_moves(driver)]
    if me.bulb_lit and bulb_parts(me.machine):
        options.append(_bulb(driver))
    if me.pool:
        bonus = power_bonus(driver.outlook.game, me)
        for index, part in enumerate(me.machine):
            if 0 in part.pips:
                options += _activations(driver, index, bonus)
    return options


def challenge_moves(driver: Driver) -> Iterator[Option]:
    game, me = driver.outlook.game, driver.outlook.me
    here = challenge_here(game, me)
    for use in uses(game, me) if here else ():
        assert here is not None
        if use.die is None:
            gain = driver.more_dice(HUE[SELLS[here.site]], 1) - max(0.1, driver.cog)
        else:
            if here.site is Site.PONY:
                gain = here.amount * max(0.2, driver.cog)
            elif here.amount:
                smooth = here.amount if here.smooth else 0
                gain = driver.drive(here.amount - smooth, smooth, last=driver.placeable < 2)
            else:
                gain = 0.0
            gain -= die_cost(driver, use.die)
        yield Option(gain + _CHALLENGE_FIRST if gain > _WORTHWHILE else gain - _WORTHWHILE, use)


def die_cost(driver: Driver, die: Die) -> float:
    """What the die would have earned in the machine."""
    pips = die.pips or MEAN_PIPS
    return driver.displaced(HUE[die.colour], 1) * pips / MEAN_PIPS + 0.01 * pips


def _bulb(driver: Driver) -> Option:
    outlook = driver.outlook
    worth, dice, clears = 0.0, 0, False
    motion = smooth = armour = 0
    for part in bulb_parts(outlook.me.machine):
        gain = outlook.prices.rating(part.card).gain
        if len(part.card.effects) > 1:
            gain = max(map(gain_of, part.card.effects), key=lambda side: driver.worth(side, 1))
        motion, smooth, armour = motion + gain.motion, smooth + gain.smooth, armour + gain.armour
        dice += sum(gain.dice)
        worth += outlook.prices.worth(gain._replace(motion=0, smooth=0, armour=0))
        clears = clears or bool(gain.clears)
    together = Gain(motion, smooth, 0, armour, (), ())
    worth += driver.worth(together, 1, last=not driver.placeable and not dice)
    if worth > 0:
        worth = _WORTHWHILE / 2 if clears and not dice and driver.placeable else _BULB_FIRST
    return Option(worth, moves.Bulb(outlook.me.index))


class _Plan(NamedTuple):
    """One way to fire a part."""

    net: float
    """The gain, less what other parts lose by it."""
    gain: float
    dice: tuple[Die, ...]
    raising: bool
    """It counts on raising a die first."""


def _activations(driver: Driver, index: int, bonus: int) -> Iterator[Option]:
    """The best handful of each size, and any use of a Cog that should come before it."""
    outlook = driver.outlook
    me, part, rating = outlook.me, outlook.me.machine[index], outlook.holdings[index].rating
    card = part.card
    moving = rating.gain.motion or rating.gain.smooth
    haste = _DICE_FIRST if rating.makes_dice else 0 if moving else _STANDING_FIRST
    for net, gain, dice, raising in _plans(driver, index, bonus):
        if not raising and gain < -EXPLOSION / 2:
            continue
        if gain <= _WORTHWHILE:
            score = gain - _WORTHWHILE
        else:
            score = _WORTHWHILE + (net + 1 + haste if net > 0 else 1 / (1 - net))
        low = min(dice, key=lambda die: die.pips)
        if isinstance(card.per, int) and me.cogs and outlook.style.tinkers:
            missing = -power(dice, bonus) % card.per
            if _reroll_gain(low, missing, card.per) * rating.direct > driver.cog:
                yield Option(score + 0.02, moves.Reroll(me.index, low))
        if raising:
            yield Option(score, moves.Raise(me.index, low))
        if firings(card, power(dice, bonus)):
            yield Option(score - 0.01 * raising, moves.Place(me.index, part.id, dice))


def _plans(driver: Driver, index: int, bonus: int) -> Iterable[_Plan]:
    outlook = driver.outlook
    me, part = outlook.me, outlook.me.machine[index]
    card = part.card
    per = card.per if isinstance(card.per, int) else 0
    cogs = me.cogs if per and outlook.style.tinkers else 0
    sides = [outlook.holdings[index].rating.gain]
    if len(card.effects) > 1:
        sides = [gain_of(group) for group in card.effects]
    worths = {(0, False): -EXPLOSION, (0, True): -EXPLOSION}

    def worth(times: int, last: bool) -> float:
        if (times, last) not in worths:
            worths[times, last] = max([driver.worth(side, times, last) for side in sides])
        return worths[times, last]

    best: dict[int, _Plan] = {}
    for dice in handfuls(part.free, me.pool):
        if not per and len(dice) > 1:
            continue
        pips, cost, loss = _price(driver, index, dice)
        last = len(dice) >= driver.placeable and not me.bulb_lit
        times = firings(card, max(1, pips + bonus))
        gain, raising = worth(times, last), False
        missing = (times + 1) * per - pips - bonus
        if cogs and missing <= cogs and pips + missing <= MOST_PIPS * len(dice):
            cog = driver.cog if outlook.later or not last else 0.0
            raised = worth(times + 1, last) - missing * cog
            gain, raising = max(gain, raised), raised > gain + _WORTHWHILE
        gain -= cost
        if len(dice) not in best or gain - loss > best[len(dice)].net:
            best[len(dice)] = _Plan(gain - loss, gain, dice, raising)
    return best.values()


def _price(driver: Driver, index: int, dice: tuple[Die, ...]) -> tuple[int, float, float]:
    """The handful's pips, the cost of the slots that it fills, and the loss to other parts."""
    rating, prices = driver.outlook.holdings[index].rating, driver.outlook.prices
    pips, cost, loss = 0, 0.0, 0.0
    counts = [0] * len(HUE)
    for colour, face in dice:
        pips += face
        hue = HUE[colour]
        counts[hue] += 1
        if not rating.renews:
            cost += driver.slot_cost(rating.slot - prices.slot_worth(rating, face))
        outlets = driver.outlets[hue]
        if outlets and (outlets[0][1] != index or outlets[-1][1] != index or len(dice) == 1):
            loss += 0.15 * (face - MEAN_PIPS)
    for hue, count in enumerate(counts):
        if count:
            loss += driver.displaced(hue, count, index)
    return pips, cost + 0.002 * pips, loss


def _reroll_gain(low: Die, missing: int, per: int) -> float:
    """In firings. With one pip missing, a Cog is better spent on raising."""
    if low.pips > 2 or missing == 1:
        return 0.0
    return max(0.0, MEAN_PIPS - low.pips - (missing == 0) * (per - 1) / 2) / per
