"""One seat's situation, and what things are worth in it. Worth is measured in spaces."""

from typing import NamedTuple

from rally_desktop.bots.prices import HUE, Holding, prices_for
from rally_desktop.bots.road import Road, Way, road_for
from rally_desktop.bots.weights import Style
from rally_desktop.rules import Game, Move
from rally_desktop.rules.course import START
from rally_desktop.rules.state import Phase, Seat
from rally_desktop.rules.travel import terrain_for

USUAL_PACE = 7
EXPLOSION = 30.0
_FURTHEST_SIGHT = 6
"""Rounds."""


class Option(NamedTuple):
    score: float
    """Comparable only with the other options of the same decision."""
    move: Move


def ranked(options: list[Option]) -> list[Option]:
    """The best first; equals keep their order."""
    return sorted(options, key=lambda option: -option.score)


def sated(amount: float, enough: float) -> float:
    """A stock's worth in first units: each unit adds less than the one before."""
    return amount * enough / (amount + enough) if amount > 0 else 0.0


class Outlook:
    def __init__(self, game: Game, seat: int, style: Style, later: float | None = None) -> None:
        self.game, self.style = game, style
        self.me = me = game.seats[seat]
        self.later = rounds_to_come(game) if later is None else later
        self.prices = prices = prices_for(style, self.later)
        self.holdings: list[Holding] = [prices.holding(part.card, part.pips) for part in me.machine]
        self.picks = max(0, len(me.hand) - 1) if game.phase is Phase.DRAFT else 0
        """Picks to come after this one."""
        self.before_race = game.phase in (Phase.DRAFT, Phase.VENT)
        horizon = self.later + 0.2 * self.picks + 0.15 * self.before_race
        self.reach = horizon / (horizon + 1)
        """From 0, when nothing kept can matter any more, towards 1."""
        self.armour = len(me.machine) - 1 + me.gauge
        """The damage that the machine can still take without exploding."""
        self._losses: list[float] | None = None

    @property
    def road(self) -> Road:
        spare = max(0, self.armour - 2)
        return road_for(self.game.course, self.armour_worth(spare + 1) - self.armour_worth(spare))

    def armour_worth(self, points: float) -> float:
        return self.style.armour * sated(points, self.style.enough_armour * self.reach)

    def cogs_worth(self, cogs: float) -> float:
        return self.style.cog * sated(cogs, self.style.enough_cogs * self.reach)

    @property
    def cog(self) -> float:
        """The worth of the last Cog held."""
        held = max(1, self.me.cogs)
        return self.cogs_worth(held) - self.cogs_worth(held - 1)

    def harm(self, damage: int) -> float:
        """The cost of more damage; for Reinforce, which is negative damage, the gain."""
        if not damage:
            return 0.0
        before, after = self.armour, self.armour - damage
        cost = self.armour_worth(before) - self.armour_worth(after)
        cost += EXPLOSION * ((after < 0) - (before < 0))
        gauge = self.me.gauge
        return cost + self._parts_lost(damage - gauge) - self._parts_lost(-gauge)

    def terrain(self, way: Way, seat: Seat | None = None) -> list[int]:
        game, seat = self.game, seat or self.me
        if seat.glaciers_paid or any(other.in_play for other in game.seats):
            return [terrain_for(game, seat, at) for at in way]
        space = game.course.space
        return [space(at).terrain for at in way]

    def pool(self) -> list[int]:
        """Dice by colour, with those that will come out of storage."""
        dice = [0] * len(HUE)
        for die in self.me.pool:
            dice[HUE[die.colour]] += 1
        for part in self.me.machine if self.before_race else ():
            for colour in part.stored:
                if colour:
                    dice[HUE[colour]] += 1
        return dice

    def _parts_lost(self, count: int) -> float:
        if count <= 0:
            return 0.0
        if self._losses is None:
            self._losses = [0.0]
            for worth in sorted([holding.worth for holding in self.holdings[1:]]):
                # One more for the tie-break.
                self._losses.append(self._losses[-1] + worth * self.reach + 0.01)
        return self._losses[min(count, len(self._losses) - 1)]


def rounds_to_come(game: Game) -> float:
    """After this one, to the nearest half."""
    if game.last_round is not None:
        return max(0, game.last_round - game.round)
    progress = game.course.progress
    raced = game.phase is Phase.DAMAGE
    racing = game.phase is Phase.RACE
    front = max(
        [
            progress(seat.at) + (0 if raced or (racing and seat.done) else USUAL_PACE)
            for seat in game.seats
        ]
    )
    pace = max(USUAL_PACE, (front - progress(START)) / game.round)
    return min(_FURTHEST_SIGHT, max(1, round(2 * (1.5 - front / pace)) / 2))
