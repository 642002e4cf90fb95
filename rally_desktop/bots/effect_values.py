"""What effects are worth at this moment: on this road, with these dice and this machine."""

from rally_desktop.bots.prices import HUE, Gain
from rally_desktop.bots.road import Way
from rally_desktop.bots.valuation import Outlook
from rally_desktop.rules.course import SELLS, Site
from rally_desktop.rules.dice import Colour
from rally_desktop.rules.state import BEST_GAUGE


class Driver:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.road = outlook, outlook.road
        self.dice = outlook.pool()
        self.outlets: list[list[tuple[float, int]]] = [[] for _ in HUE]
        """By colour and best first: what a die earns in each free slot, and in which part."""
        self._find_outlets()
        busy = sum([min(dice, len(self.outlets[hue])) for hue, dice in enumerate(self.dice)])
        self.placeable = busy
        self.cog = (
            outlook.cog if outlook.later else min(0.25, 0.3 * (busy - 1) / (outlook.me.cogs + 1))
        )

    def worth(self, gain: Gain, times: int, last: bool = False) -> float:
        """`last` says that nothing will move the pawn after this."""
        outlook = self.outlook
        worth = gain.cogs * times * (self.cog if outlook.later or last else 0.25)
        armour = gain.armour * times
        if (beyond := outlook.me.gauge + armour - BEST_GAUGE) > 0:
            armour -= beyond
            worth += beyond * self.cog
        if gain.motion > 0 or gain.smooth:
            worth += self.drive(max(0, gain.motion) * times, gain.smooth * times, -armour, last)
        elif armour:
            worth -= outlook.harm(-armour)
            if armour > 0:
                # It lets the other dice be used, even when there is no later round.
                worth += armour * (0.8 if outlook.armour < self.placeable else 0.05)
        for hue, made in enumerate(gain.dice):
            if made:
                worth += self.more_dice(hue, made * times)
        for colour in gain.clears:
            worth += self._clearing(colour, times)
        return worth

    def drive(self, motion: int, smooth: int, damage: int = 0, last: bool = False) -> float:
        at = self.outlook.me.at
        start = self.road.standing(self.road.after_fall(at) if last else at)
        ways = self.road.ways(at, motion + smooth)
        return max([self.along(way, smooth, damage, last) for way in ways]) - start

    def along(self, way: Way, smooth: int, damage: int, last: bool) -> float:
        """The standing at the end of the way, less the harm of getting there."""
        outlook, end = self.outlook, way[-1]
        if smooth < len(way):
            terrain = outlook.terrain(way)
            damage += min(sum(terrain[smooth:]), sum(terrain[: len(way) - smooth]))
        worth = -outlook.harm(damage)
        if found := outlook.game.course.space(end).challenge:
            if found.site is Site.JUMP:
                end = self.road.after_fall(end) if last else end
            elif found.site in SELLS:
                worth += 0.3 * bool(outlook.later)
            elif found.site is Site.RAILS and (outlook.later or not last):
                worth += 0.25 * found.amount
        return worth + self.road.standing(end)

    def more_dice(self, hue: int, count: int) -> float:
        """What so many more dice of a colour would earn."""
        outlook, held = self.outlook, self.dice[hue]
        if outlook.before_race:
            return count * outlook.style.die
        worth = 0.0
        earning = self.outlets[hue][held : held + count]
        for earns, _ in earning:
            worth += earns
        if held and self.outlets[hue]:
            worth += 0.1 * (count - len(earning))  # A wider choice of pips.
        return worth

    def displaced(self, hue: int, count: int, part: int = -1) -> float:
        """What the other parts lose if so many dice of a colour go to this one."""
        others = [earns for earns, owner in self.outlets[hue] if owner != part]
        worth = 0.0
        for earns in others[self.dice[hue] - count : self.dice[hue]]:
            worth += earns
        return worth

    def _find_outlets(self) -> None:
        outlook = self.outlook
        makers = []
        for index, (rating, _, openings) in enumerate(outlook.holdings):
            if openings and not openings[0][0]:
                if rating.makes_dice:
                    makers.append(index)
                else:
                    self._open(index, rating.direct)
        if makers:
            # Only parts that give no dice put a price on dice, so no circle can seem to pay.
            wanted = [self.more_dice(hue, 1) for hue in range(len(HUE))]
            for index in makers:
                rating = outlook.holdings[index].rating
                worth = rating.direct
                for made, price in zip(rating.gain.dice, wanted, strict=True):
                    worth += made * price
                self._open(index, worth)

    def _open(self, index: int, firing: float) -> None:
        rating, _, openings = self.outlook.holdings[index]
        earns = firing * rating.rate - (0 if rating.renews else self.slot_cost(rating.slot))
        if earns > 0:
            for pips, hue in openings:
                if not pips:
                    self.outlets[hue].append((earns, index))
                    self.outlets[hue].sort(reverse=True)

    def slot_cost(self, worth: float) -> float:
        """A slot kept free is not sure to be filled in a later round."""
        return self.outlook.style.thrift * worth * self.outlook.reach

    def freeing(self, index: int, hue: int) -> float:
        """The worth of clearing a slot of that part."""
        rating = self.outlook.holdings[index].rating
        if self.dice[hue] > len(self.outlets[hue]):
            return rating.direct * rating.rate
        return self.slot_cost(rating.slot)

    def _clearing(self, colour: Colour | None, times: int) -> float:
        freed = [
            self.freeing(index, hue)
            for index, holding in enumerate(self.outlook.holdings)
            for pips, hue in holding.openings
            if pips and (colour is None or HUE[colour] == hue)
        ]
        worth = 0.0
        for each in sorted(freed, reverse=True)[:times]:
            worth += each
        return worth
