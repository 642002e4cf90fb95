"""One seat's position as inputs. Most add up over its cards and dice, and those sums are kept."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from rally_desktop.bots.expert.card_inputs import boost_inputs, part_inputs
from rally_desktop.bots.expert.model import weighed
from rally_desktop.bots.expert.prospect import MOST, PICKS, RACED, Prospect
from rally_desktop.bots.expert.road_inputs import TERRAIN_PRICE, road_inputs
from rally_desktop.bots.expert.situation import INPUTS, Horizon, Situation
from rally_desktop.bots.prices import HUE
from rally_desktop.bots.road import Road
from rally_desktop.rules import Game
from rally_desktop.rules.boosts import repeats
from rally_desktop.rules.cards import HIDDEN, Boost, Effect, Kind, Part, Step
from rally_desktop.rules.course import Course, Space
from rally_desktop.rules.dice import MOST_PIPS, Colour, Die
from rally_desktop.rules.state import Seat

_MOST_BOOSTS = 8
_FRONTS = (-50, -44, -38, -32, -26, -20, -14, -10, -7, -5, -3, -1, 1, 4)
_UNSEEN = Boost("", steps=(Step(((Effect(Kind.COG, 5),),)),))
"""What a rival's stashed Boost is taken for."""


class Inputs:
    """Weighs a position's inputs, each with its own row."""

    def __init__(self, rows: Sequence[int]) -> None:
        self._situation, self._unused = rows[:INPUTS], rows[INPUTS:]
        self._time, self._part, self._boost, self._die, self._stock, self._road = [
            self._remembered(describe, len(describe(*sample))) for describe, sample in _groups()
        ]

    def total(self, game: Game, me: Seat, seen: Prospect, now: Situation, horizon: Horizon) -> int:
        total = weighed(now.inputs, self._situation)
        for part in me.machine[:MOST]:
            total += self._part(part.card, part.pips)
        for boost in me.stash[:_MOST_BOOSTS]:
            card = boost if boost.name else _UNSEEN
            total += self._boost(card, tuple([repeats(game, me, step) for step in card.steps]))
        for die in seen.dice:
            total += self._die(die)
        front = max(_FRONTS[0] - 6, min(_FRONTS[-1], round(horizon.front)))
        return (
            total
            + self._time(seen.stage, horizon.rounds, front, len(game.seats))
            + self._stock(me.cogs, me.gauge, len(me.machine))
            + self._road(seen.road, me.at)
        )

    def _remembered(self, describe: Callable[..., list[float]], width: int) -> Callable[..., int]:
        rows, self._unused = self._unused[:width], self._unused[width:]
        return lru_cache(maxsize=4096)(lambda *key: weighed(describe(*key), rows))


def group_sizes() -> list[int]:
    """The situation's inputs come first, and then those of the time."""
    return [INPUTS, *[len(describe(*sample)) for describe, sample in _groups()]]


@cache
def _groups() -> list[tuple[Callable[..., list[float]], tuple[object, ...]]]:
    """Each group of inputs, with something for it to describe."""
    road = Road(Course((Space((1,)), Space((2,))), 1), TERRAIN_PRICE)
    return [
        (_time_inputs, (RACED, None, 0, 2)),
        (part_inputs, (Part("", None, 0), ())),
        (boost_inputs, (HIDDEN, ())),
        (_die_inputs, (Die(Colour.HEAT),)),
        (_stock_inputs, (0, 0, 1)),
        (road_inputs, (road, 0)),
    ]


def _die_inputs(die: Die) -> list[float]:
    own = [not die.pips, *[die.pips > pips for pips in range(1, MOST_PIPS)]]
    return [*own, *[die.colour is colour for colour in HUE]]


def _stock_inputs(cogs: int, gauge: int, parts: int) -> list[float]:
    inputs: list[float] = [min(cogs, most) for most in (1, 2, 4, 7, 11, 18, 40)]
    inputs += [max(gauge, least) for least in (-7, -4, -2, 0, 2)]
    return inputs + [max(-3, min(parts - 1 + gauge, most)) for most in (0, 1, 2, 4, 7, 12)]


def _time_inputs(stage: int, rounds: int | None, front: int, seats: int) -> list[float]:
    """`rounds` are those still to come, if the line has been crossed."""
    inputs: list[float] = [stage == each for each in range(RACED, PICKS + 1)]
    inputs += [rounds == 0, rounds == 1, 1 / (seats - 1)]
    far = [max(0.0, min(1.0, (mark - front) / 6)) for mark in _FRONTS]
    return inputs + [amount * (rounds is None) for amount in far]
