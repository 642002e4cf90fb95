"""A rough guess at what a seat's dice will still bring this round. The model refines it."""

from functools import lru_cache
from typing import NamedTuple

from rally_desktop.bots.expert.card_inputs import PRICES
from rally_desktop.bots.prices import HUE, MEAN_PIPS, Gain
from rally_desktop.rules.cards import BULB, Part
from rally_desktop.rules.dice import Die
from rally_desktop.rules.play import PIPS_PER_COG


class Engine(NamedTuple):
    """A part as it stands. They sort with the best use of a die first."""

    rank: float
    worth: float
    """Of keeping it."""
    per: int
    """0 for a star."""
    bulb: bool
    free: tuple[int, ...]
    """Hues."""
    filled: tuple[tuple[int, int], ...]
    """The pips and the hue of each slot that is worth venting."""
    product: int
    """The hue of the dice that it mainly gives, if they are what it is for; otherwise -1."""
    slot: float
    """The worth of a free slot in rounds to come."""
    lasting: float
    """The part's worth for each of those rounds."""
    slots: tuple[tuple[int, int, float], ...]
    """The hue, the pips and the worth of each."""
    rate: float
    """Mean firings for each die."""
    gain: Gain


@lru_cache(maxsize=8192)
def engine(card: Part, pips: tuple[int, ...]) -> Engine:
    holding = PRICES.holding(card, pips)
    rating, gain = holding.rating, holding.rating.gain
    earns = rating.rate * PRICES.worth(gain)
    return Engine(
        -earns,
        min(12.0, holding.worth),
        card.per if isinstance(card.per, int) else 0,
        card.per == BULB,
        tuple(hue for face, hue in holding.openings if not face),
        tuple(slot for slot in holding.openings if 0 < slot[0] * PRICES.cog / PIPS_PER_COG < earns),
        gain.dice.index(max(gain.dice)) if rating.makes_dice and rating.direct < 1 else -1,
        0.0 if rating.renews else rating.slot,
        rating.lasting / PRICES.later,
        tuple(
            (HUE[colour], face, PRICES.slot_worth(rating, face))
            for colour, face in zip(card.slots, pips, strict=True)
        ),
        rating.rate,
        gain,
    )


class Projection:
    """Each die goes to the best free slot, after the parts that make dice which are wanted."""

    def __init__(self, dice: list[Die], cogs: int, bonus: int) -> None:
        self.rolled: list[list[int]] = [[], [], []]
        self.unrolled = [0.0, 0.0, 0.0]
        for colour, pips in sorted(dice):
            if pips:
                self.rolled[HUE[colour]].append(pips)
            else:
                self.unrolled[HUE[colour]] += 1
        self.cogs, self.bonus = float(cogs), bonus
        self.motion = self.smooth = self.armour = self.clears = 0.0
        self.earned = self.placed = 0.0
        self.slots_used, self._freed = [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]
        self.unfilled = [0.0, 0.0, 0.0]
        """What the slots that get no die would have earned."""

    def run(self, engines: list[Engine], bulb: bool, venting: bool) -> None:
        makers, users = [], []
        room = [0.0, 0.0, 0.0]
        for part in engines:
            if part.bulb:
                if bulb:
                    self._gain(part.gain, 1)
            elif part.product >= 0:
                makers.append(part)
            else:
                users.append(part)
                for hue in part.free:
                    room[hue] += 1
                for _, hue in part.filled if venting else ():
                    room[hue] += 0.6
        self._make_dice(makers, room, venting)
        for part in users:
            self._fill(part, venting)
        for part in users if self.clears else ():
            self._refill(part)

    def left(self, hue: int) -> float:
        return len(self.rolled[hue]) + self.unrolled[hue]

    def _make_dice(self, makers: list[Engine], room: list[float], venting: bool) -> None:
        for part in makers:
            for hue in part.free:
                room[hue] += 0.3
        waiting = []
        for part in makers:
            if not self._wanted(part, room) or not self._fill(part, venting):
                waiting.append(part)
        for part in waiting:
            if self._wanted(part, room):
                self._fill(part, venting)

    def _wanted(self, part: Engine, room: list[float]) -> bool:
        return room[part.product] > self.left(part.product) + 0.4

    def _fill(self, part: Engine, venting: bool) -> bool:
        rolled, unrolled, per = self.rolled, self.unrolled, part.per
        pips, known, unknown, vented = 0, 0, 0.0, 0.0
        for hue in part.free:
            if rolled[hue]:
                pips += rolled[hue].pop(-1 if per else 0)
                known += 1
            else:
                share = unrolled[hue] if unrolled[hue] < 1 else 1.0
                unrolled[hue] -= share
                unknown += share
                self.unfilled[hue] -= (1 - share) * part.rank
        for face, hue in part.filled if venting else ():
            share = unrolled[hue] if unrolled[hue] < 1 else 1.0
            if share > 0.4 and self.cogs * PIPS_PER_COG >= face:
                self.cogs -= face / PIPS_PER_COG
                vented += share
                unrolled[hue] -= share
                unknown += share
        dice = known + unknown
        if not dice:
            return False
        times = self._firings(per, pips + self.bonus, unknown) if per else dice
        if times:
            self.placed += dice
            self.slots_used[part.slots[0][0]] += (dice - vented) * part.slot + vented * 0.2
            self._gain(part.gain, times)
        return True

    def _refill(self, part: Engine) -> None:
        """Spare dice go where Discard a Die makes room."""
        for hue, _, _ in part.slots:
            share = min(1.0, self._freed[hue], self.left(hue))
            if share > 0.1:
                self.unrolled[hue] -= share
                self._freed[hue] -= share
                self.clears -= share
                self.placed += share
                self._gain(part.gain, share * part.rate)

    def _firings(self, per: int, power: int, unknown: float) -> float:
        sure = max(0, power) // per
        if unknown:
            mean = (power + MEAN_PIPS * max(1.0, unknown) - per / 2 + 0.8) / per
            return sure + min(1.0, unknown) * max(0.1, mean - sure)
        if self.cogs >= 1 and power % per == per - 1:
            self.cogs -= 1
            return sure + 1
        return sure

    def _gain(self, gain: Gain, times: float) -> None:
        motion, smooth, cogs, armour, dice, clears = gain
        self.motion += motion * times
        self.smooth += smooth * times
        self.earned += cogs * times
        self.armour += armour * times
        for colour in clears:
            self.clears += times
            if colour:
                self._freed[HUE[colour]] += times
        for hue, made in enumerate(dice):
            if made:
                self.unrolled[hue] += made * times
