"""A quick estimate of how the round will go, from mean rolls, and of what will then be left."""

from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from rally_desktop.bots.prices import HUE, MIXED, USUAL_TERRAIN, Gain, Holding
from rally_desktop.bots.valuation import USUAL_PACE, Outlook, sated
from rally_desktop.rules.challenges import challenge_here
from rally_desktop.rules.checks import may_vent
from rally_desktop.rules.course import SELLS
from rally_desktop.rules.play import PIPS_PER_COG
from rally_desktop.rules.state import Phase


@dataclass(slots=True)
class Stock:
    """What a seat has, or would have after some choice."""

    holdings: list[Holding]
    dice: list[float]
    cogs: float
    gauge: float
    motion: float = 0.0
    smooth: float = 0.0
    clears: float = 0.0

    def copy(self) -> "Stock":
        return Stock(
            self.holdings,
            self.dice[:],
            self.cogs,
            self.gauge,
            self.motion,
            self.smooth,
            self.clears,
        )

    def add(self, gain: Gain, times: float = 1) -> None:
        motion, smooth, cogs, armour, (steam, heat, electricity), clears = gain
        self.motion += motion * times
        self.smooth += smooth * times
        self.cogs += cogs * times
        self.gauge += armour * times
        if steam or heat or electricity:
            dice = self.dice
            dice[0] += steam * times
            dice[1] += heat * times
            dice[2] += electricity * times
        if clears:
            self.clears += len(clears) * times


class Result(NamedTuple):
    worth: float
    vents: list[tuple[int, int, int]]
    """The slots that it counts on venting: the part's place in the machine, pips and hue."""


class Forecast:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        game, me = outlook.game, outlook.me
        self.racing = game.phase is not Phase.DAMAGE
        self.venting = outlook.before_race and may_vent(game)
        self.bulb = self.racing and me.bulb_lit
        self.stock = Stock(outlook.holdings, [*outlook.pool()], me.cogs, me.gauge)
        if self.bulb:
            for part, holding in zip(me.machine, outlook.holdings, strict=True):
                if not part.pips:
                    self.stock.add(holding.rating.gain)
        here = challenge_here(game, me)
        self.station = HUE[SELLS[here.site]] if here and here.site in SELLS else None
        road = outlook.road
        self.terrain_price = road.terrain_price
        ahead = min([sum(outlook.terrain(way)) for way in road.ways(me.at, USUAL_PACE)])
        self.terrain = (2 * ahead / USUAL_PACE + USUAL_TERRAIN) / 3
        """For each space."""

    def worth(self, stock: Stock) -> float:
        return self.run(stock).worth

    def run(self, start: Stock) -> Result:
        stock = start.copy()
        slots = [holding.slots for holding in stock.holdings]
        vents = self._race(stock, slots) if self.racing else []
        outlook, style = self.outlook, self.outlook.style
        damage = stock.motion * self.terrain
        worth = stock.motion + stock.smooth + stock.clears * style.clearing * outlook.reach
        worth += (damage + stock.smooth * self.terrain) * self.terrain_price
        stock.gauge -= damage
        unpaid = 1 - len(slots) - stock.gauge
        if unpaid > 0:
            # The driver would stop short of exploding, unless later picks bring more parts.
            worth -= unpaid * (self.terrain_price + 1.3) / (1 + 0.4 * outlook.picks)
        enough = style.enough_spare_dice * (outlook.picks + 0.1)
        for spare in stock.dice:
            if spare:
                worth += style.die * sated(spare, enough)
        if self.racing:
            # Cogs that are no use later can still raise this round's dice.
            enough = style.enough_cogs * max(outlook.reach, min(0.4, 0.06 * stock.motion))
            worth += style.cog * sated(stock.cogs, enough)
        else:
            worth += outlook.cogs_worth(stock.cogs)
        return Result(worth + machine_worth(outlook, stock.holdings, slots, stock.gauge), vents)

    def _race(self, stock: Stock, slots: list[float]) -> list[tuple[int, int, int]]:
        """Spend the dice on the best slots first, venting where that pays."""
        outlook, dice, holdings = self.outlook, stock.dice, stock.holdings
        queue = self._queue(stock)
        placed = [0.0] * len(holdings)
        vents = []
        while queue:
            waiting, more = [], False
            for entry in queue:
                _, index, pips, hue, share = entry
                used = dice[hue]
                if used < 0.05 and hue == self.station and stock.cogs >= 1:
                    stock.cogs -= 1
                    used = dice[hue] = used + 1
                if used < (0.5 if pips else 0.05) or stock.cogs * PIPS_PER_COG < pips:
                    waiting.append(entry)
                    continue
                if used >= share:
                    used = share
                elif not pips:
                    waiting.append((0.0, index, 0, hue, share - used))
                dice[hue] -= used
                rating = holdings[index].rating
                if pips:
                    stock.cogs -= pips / PIPS_PER_COG
                    vents.append((index, pips, hue))
                if not rating.renews:
                    slots[index] -= used * outlook.prices.slot_worth(rating, pips)
                before = placed[index]
                placed[index] = before + used
                fires, whole = rating.fires, int(before + used / 2)
                stock.add(rating.gain, used * (fires[whole + 1] - fires[whole]))
                more = more or rating.makes_dice
            queue = waiting if more else []
        return vents

    def _queue(self, stock: Stock) -> list[tuple[float, int, int, int, float]]:
        """Every slot worth filling, best first: profit, part, pips, hue and the share unfilled."""
        outlook, prices = self.outlook, self.outlook.prices
        room = [-dice for dice in stock.dice]
        vents_up_to = stock.cogs * PIPS_PER_COG if self.venting else 0
        for rating, _, openings in stock.holdings:
            for pips, hue in openings:
                if pips <= vents_up_to and not rating.makes_dice:
                    room[hue] += 0.5 if pips else 1
        queue = []
        for index, (rating, _, openings) in enumerate(stock.holdings):
            if not openings:
                continue
            worth = rating.direct
            if rating.makes_dice:
                for made, wanted in zip(rating.gain.dice, room, strict=True):
                    if made:
                        worth += made * (
                            outlook.style.wanted_die if wanted > 0.5 else 0.1 * outlook.picks + 0.1
                        )
            worth *= rating.rate
            for pips, hue in openings:
                if pips <= vents_up_to:
                    profit = worth - pips / PIPS_PER_COG * prices.cog
                    profit -= 0.5 * outlook.reach * prices.slot_worth(rating, pips)
                    if profit > 0:
                        queue.append((profit, index, pips, hue, 1.0))
        queue.sort(key=itemgetter(0), reverse=True)
        return queue


def machine_worth(
    outlook: Outlook, holdings: list[Holding], slots: list[float], gauge: float
) -> float:
    """Its worth in rounds to come, once the cheapest parts have paid for the damage."""
    style = outlook.style
    parts = [
        (holding.rating.lasting + free, free, holding.rating.hue)
        for holding, free in zip(holdings, slots, strict=True)
    ]
    if gauge < 0:
        parts[1:] = sorted(parts[1:])
    worth = outlook.armour_worth(len(parts) - 1 + gauge)
    by_hue = [0.0] * (MIXED + 1)
    owed = 0.0
    for index, (whole, free, hue) in enumerate(parts):
        if index == 1:
            owed = -gauge
        if owed < 1:
            kept = 1 - owed if owed > 0 else 1.0
            worth += kept * (whole - free)
            by_hue[hue] += kept * free
        owed -= 1
    enough = style.enough_slots * outlook.reach
    for free in by_hue:
        if free > 0:
            worth += free * enough / (free + enough)
    return worth
