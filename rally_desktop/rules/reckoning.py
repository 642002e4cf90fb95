"""What firings and parts are roughly worth, in spaces, so that the best plays are offered first.

It looks at nothing but the seat's own cards and the road just ahead.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, islice
from typing import NamedTuple

from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import BULB, Effect, Group, Kind
from rally_desktop.rules.dice import MOST_PIPS, Colour, Die
from rally_desktop.rules.firing import Per, bulb_parts, firings_per, handfuls, power, power_bonus
from rally_desktop.rules.machine import Fitted, free_slots
from rally_desktop.rules.state import Game, Seat
from rally_desktop.rules.travel import terrain_for

_WORTH = {
    Kind.MOTION: 1.0,
    Kind.SMOOTH: 1.0,
    Kind.DIE: 0.7,
    Kind.REINFORCE: 0.5,
    Kind.DISCARD: 0.3,
    Kind.COG: 0.25,
    Kind.DAMAGE: -0.5,
}
_SPARE_DIE, _DIE_USED, _PIP_USED = 0.05, 0.2, 0.005
_LAST_ROUND_THRIFT = 0.3
"""What is left of the worth of Cogs, parts and free slots when only distance counts."""
_MEAN_PIPS, _ROAD = 3.5, 40


class Firing(NamedTuple):
    """Raises, and then one activation."""

    moves: tuple[m.Move, ...]
    times: int

    @property
    def cogs(self) -> int:
        return len(self.moves) - 1


def ways_to_fire(game: Game, seat: Seat, fitted: Fitted, pool: Sequence[Die]) -> list[Firing]:
    """For each number of firings, the way that spends least in Cogs and dice."""
    free = free_slots(fitted.card.slots, fitted.pips)
    fitting = tuple(sorted(die for die in pool if die.colour in free))
    ways = _cheapest(fitted.card.per, free, fitting, seat.cogs, power_bonus(game, seat))
    return [
        Firing(raise_and_place(seat.index, fitted.id, dice, cogs), times)
        for times, dice, cogs in ways
    ]


@lru_cache(maxsize=256)
def _cheapest(
    per: Per, free: tuple[Colour, ...], pool: tuple[Die, ...], most_cogs: int, bonus: int
) -> tuple[tuple[int, tuple[Die, ...], int], ...]:
    """Firings, dice and Cogs. A run of firings asks again about every part that it has not used."""
    cheapest: dict[int, tuple[float, tuple[Die, ...], int]] = {}
    for dice in handfuls(free, pool):
        pips, for_less = power(dice, 0), 0
        for cogs in range(min(most_cogs, MOST_PIPS * len(dice) - pips) + 1):
            times = firings_per(per, max(1, pips + cogs + bonus))
            if times > for_less:
                way, for_less = (_cost(dice, cogs, 1), dice, cogs), times
                cheapest[times] = min(way, cheapest.get(times, way))
    return tuple((times, dice, cogs) for times, (_, dice, cogs) in sorted(cheapest.items()))


def raise_and_place(seat: int, part: int, dice: Sequence[Die], cogs: int) -> tuple[m.Move, ...]:
    """Each Cog goes to the lowest die."""
    raised, raises = list(dice), []
    for _ in range(cogs):
        low = min(raised, key=lambda die: die.pips)
        raises.append(m.Raise(seat, low))
        raised[raised.index(low)] = low._replace(pips=low.pips + 1)
    return *raises, m.Place(seat, part, tuple(raised))


def _cost(dice: Sequence[Die], cogs: int, thrift: float) -> float:
    return len(dice) * _DIE_USED + power(dice, 0) * _PIP_USED + cogs * _WORTH[Kind.COG] * thrift


class Reckoning:
    def __init__(self, game: Game, seat: Seat) -> None:
        self._thrift = _LAST_ROUND_THRIFT if game.round == game.last_round else 1
        self._room = Counter[Colour | None](each for part in seat.machine for each in part.free)
        self._room.subtract(die.colour for die in seat.pool)
        self._terrain, self._further = [0], accumulate(_terrain_ahead(game, seat))

    def worth(self, firing: Firing, group: Group) -> float:
        place = firing.moves[-1]
        assert isinstance(place, m.Place)
        total = -_cost(place.dice, firing.cogs, self._thrift)
        for kind, each, colour in group:
            count = each * firing.times
            if kind is Kind.DIE:
                room = min(count, max(0, self._room[colour]))
                total += room * _WORTH[kind] + (count - room) * _SPARE_DIE
            elif kind in (Kind.MOTION, Kind.SMOOTH):
                damage = self._terrain_of(count) if kind is Kind.MOTION else 0
                total += count * _WORTH[kind] + damage * _WORTH[Kind.DAMAGE] * self._thrift
            else:
                total += count * _WORTH.get(kind, 0) * self._thrift
        return total

    def _terrain_of(self, spaces: int) -> int:
        """The road is read only as far as some firing goes."""
        self._terrain += islice(self._further, max(0, spaces + 1 - len(self._terrain)))
        return self._terrain[min(spaces, _ROAD)]

    def feeds(self, group: Group) -> bool:
        """Whether it gives a die for which there is a slot."""
        return any(kind is Kind.DIE and self._room[colour] > 0 for kind, _, colour in group)


def slot_worth(fitted: Fitted) -> float:
    """What a middling die would give there, or what the bulb does."""
    card = fitted.card
    once = max((sum(_WORTH.get(e.kind, 0) * e.times for e in g) for g in card.effects), default=0)
    return once * _MEAN_PIPS / card.per if isinstance(card.per, int) else once


def part_worth(fitted: Fitted) -> float:
    """What it could give in the next round. A blocked slot counts less, the higher its die."""
    slots = sum(1 / (1 + pips) for pips in fitted.pips) + 2 * (fitted.card.per == BULB)
    return slot_worth(fitted) * slots + _DIE_USED * len(fitted.stored)


def dice_at_hand(seat: Seat) -> Counter[Colour | None]:
    """In the pool, in storage, or to come from the bulb."""
    held = Counter[Colour | None](die.colour for die in seat.pool)
    held.update(colour for fitted in seat.machine for colour in fitted.stored if colour)
    for fitted in bulb_parts(seat.machine):
        held += dice_from(fitted)
    return held


def dice_from(fitted: Fitted) -> Counter[Colour | None]:
    """What one firing gives, by the first side of a slash."""
    effects: Sequence[Effect] = next(iter(fitted.card.effects), ())
    return Counter({colour: times for kind, times, colour in effects if kind is Kind.DIE})


def _terrain_ahead(game: Game, seat: Seat) -> Iterator[int]:
    """At a fork, along the branch that begins more gently."""
    at = seat.at
    for _ in range(_ROAD):
        terrain, at = min((terrain_for(game, seat, to), to) for to in game.course.space(at).next)
        yield terrain
