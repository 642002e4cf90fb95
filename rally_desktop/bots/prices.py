"""What cards are worth, judged from their data alone.

Floats are added one by one or with `fsum`, since `sum` rounds differently from Python 3.12 on.
"""

from functools import cache, lru_cache
from math import fsum
from typing import NamedTuple

from rally_desktop.bots.weights import Style
from rally_desktop.rules.cards import BULB, STAR, Group, Kind, Part
from rally_desktop.rules.dice import MOST_PIPS, Colour
from rally_desktop.rules.firing import firings
from rally_desktop.rules.play import PIPS_PER_COG

HUE = {colour: index for index, colour in enumerate(Colour)}
"""Lists of three numbers go by colour, in this order."""
MIXED = len(HUE)
MEAN_PIPS = (1 + MOST_PIPS) / 2
USUAL_TERRAIN = 0.6
_TURNOVER = 3
"""The dice that a part which clears its own slot may expect in a round."""


class Gain(NamedTuple):
    """What one firing gives."""

    motion: int
    smooth: int
    cogs: int
    armour: int
    dice: tuple[int, ...]
    clears: tuple[Colour | None, ...]


class Rating(NamedTuple):
    """A design, whatever lies in its slots."""

    gain: Gain
    """Of a slash, the side that is usually best."""
    direct: float
    """The worth of a firing, without the dice that it gives."""
    makes_dice: bool
    fires: tuple[float, ...]
    """Mean firings, by the number of dice placed."""
    rate: float
    """Mean firings for each die."""
    renews: bool
    """It clears its own slots."""
    slot: float
    """The worth of a free slot in rounds to come."""
    lasting: float
    hue: int


class Holding(NamedTuple):
    """A part as it stands."""

    rating: Rating
    slots: float
    """The worth of its slots in rounds to come."""
    openings: tuple[tuple[int, int], ...]
    """The pips and the hue of each slot, emptiest first."""

    @property
    def worth(self) -> float:
        return self.rating.lasting + self.slots


@lru_cache(maxsize=4096)
def gain_of(group: Group) -> Gain:
    totals = dict.fromkeys(Kind, 0)
    dice = [0] * len(HUE)
    clears: list[Colour | None] = []
    for kind, times, colour in group:
        totals[kind] += times
        if kind is Kind.DIE and colour:
            dice[HUE[colour]] += times
        elif kind is Kind.DISCARD:
            clears += [colour] * times
    motion = totals[Kind.MOTION] - totals[Kind.BACK]
    cogs = totals[Kind.COG] - totals[Kind.TOLL]
    armour = totals[Kind.REINFORCE] - totals[Kind.DAMAGE]
    return Gain(motion, totals[Kind.SMOOTH], cogs, armour, tuple(dice), tuple(clears))


class Prices:
    """A style's prices with so many rounds to come after this one."""

    def __init__(self, style: Style, later: float) -> None:
        self.style, self.later = style, later
        self.armour = style.usual_armour * (1 if later else 0.6)
        self.cog = style.usual_cog * (1 if later else 0.8)
        self.smooth = 1 + self.armour * USUAL_TERRAIN
        self._ratings: dict[Part, Rating] = {}
        self._holdings: dict[tuple[Part, tuple[int, ...]], Holding] = {}

    def direct(self, gain: Gain) -> float:
        return (
            gain.motion
            + gain.smooth * self.smooth
            + gain.cogs * self.cog
            + gain.armour * self.armour
            + len(gain.clears) * self.style.clearing
        )

    def worth(self, gain: Gain) -> float:
        return self.direct(gain) + sum(gain.dice) * self.style.die

    def best(self, groups: tuple[Group, ...]) -> Gain:
        return max(map(gain_of, groups or ((),)), key=self.worth)

    def rating(self, card: Part) -> Rating:
        rating = self._ratings.get(card)
        if rating is None:
            rating = self._ratings[card] = self._rate(card)
        return rating

    def holding(self, card: Part, pips: tuple[int, ...]) -> Holding:
        holding = self._holdings.get((card, pips))
        if holding is None:
            holding = self._holdings[card, pips] = self._hold(card, pips)
        return holding

    def slot_worth(self, rating: Rating, pips: int) -> float:
        """A die in the way costs the Cogs that would vent it."""
        return max(0.0, rating.slot - pips / PIPS_PER_COG * self.cog)

    def _rate(self, card: Part) -> Rating:
        style, gain = self.style, self.best(card.effects)
        renews = card.per == STAR and any(colour in gain.clears for colour in card.slots)
        if renews:
            gain = gain._replace(clears=gain.clears[1:])
        room = _TURNOVER if renews else len(card.slots)
        fires = tuple(_mean_firings(card, dice) for dice in range(room + 2))
        rate = fires[room] / room if room else 0.0
        worth = self.worth(gain)
        low = style.low_die if card.per == STAR else 1.0
        profit = max(0.0, rate * worth - low * style.die)
        venting = 0.0 if renews else low * MEAN_PIPS / PIPS_PER_COG * self.cog
        lasting = style.reuse * max(0.0, profit - venting) * min(room, 2)
        if renews:
            lasting = style.renewal * profit
        if card.per == BULB:
            lasting = style.engine * max(0.0, worth)
        lasting += style.storage * len(card.storage)
        hue = HUE[card.slots[0]] if len(set(card.slots)) == 1 else MIXED
        slot = style.free_slot * profit
        direct = self.direct(gain)
        return Rating(
            gain, direct, any(gain.dice), fires, rate, renews, slot, lasting * self.later, hue
        )

    def _hold(self, card: Part, pips: tuple[int, ...]) -> Holding:
        rating = self.rating(card)
        openings = sorted(zip(pips, map(HUE.__getitem__, card.slots), strict=True))
        if rating.renews and not openings[0][0]:
            openings = openings[:1] * _TURNOVER
        slots = fsum(self.slot_worth(rating, each) for each in pips)
        return Holding(rating, slots, tuple(openings))


@lru_cache(maxsize=256)
def prices_for(style: Style, later: float) -> Prices:
    return Prices(style, later)


def _mean_firings(card: Part, dice: int) -> float:
    if card.per == STAR or not dice:
        return dice
    ways = _totals(dice)
    plain = sum(count * firings(card, power) for power, count in enumerate(ways))
    raised = sum(count * firings(card, power + 1) for power, count in enumerate(ways))
    # A Cog is often there to find a missing pip.
    return (3 * plain + raised) / 4 / sum(ways)


@cache
def _totals(dice: int) -> tuple[int, ...]:
    """In how many ways so many dice make each total."""
    if not dice:
        return (1,)
    fewer = _totals(dice - 1)
    return tuple(
        sum(fewer[max(0, total - MOST_PIPS) : total]) for total in range(dice * MOST_PIPS + 1)
    )
