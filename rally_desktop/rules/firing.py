"""From dice, the bulb or a Boost to a group of pending effects."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement

from rally_desktop.rules.cards import BULB, STAR, Effect, Group, Kind, Part, Rule
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.rules.events import Did, Event, tell
from rally_desktop.rules.machine import Fitted, Machine
from rally_desktop.rules.state import Game, Seat
from rally_desktop.rules.tasks import Doing, Ordering, Slash

Per = int | str | None
"""What fires a part: `Part.per`."""

_OVERDRIVE, _DRAG = Rule.OVERDRIVE, Rule.DRAG


def power_bonus(game: Game, seat: Seat) -> int:
    more, less = game.lasting(seat, _OVERDRIVE), game.lasting(seat, _DRAG)
    return sum(more) - sum(less) if more or less else 0


def power(dice: Iterable[Die], bonus: int) -> int:
    for die in dice:
        bonus += die.pips
    return bonus if bonus > 1 else 1


def firings(card: Part, power: int) -> int:
    return firings_per(card.per, power)


def firings_per(per: Per, power: int) -> int:
    return power // per if isinstance(per, int) else int(per == STAR)


@lru_cache(maxsize=1024)
def firing_handfuls(
    per: Per, free: tuple[Colour, ...], pool: tuple[Die, ...], bonus: int
) -> tuple[tuple[Die, ...], ...]:
    """The handfuls that fire a part of that `per`."""
    return tuple([dice for dice in handfuls(free, pool) if firings_per(per, power(dice, bonus))])


def handfuls(free: Iterable[Colour], pool: tuple[Die, ...]) -> list[tuple[Die, ...]]:
    """Every choice of dice that fits these free slots. Equal dice count once."""
    slots = list(free)
    found: list[tuple[Die, ...]] = [()]
    for colour in dict.fromkeys(slots):
        if dice := sorted([die for die in pool if die.colour is colour]):
            more = _of_one_colour(tuple(dice), slots.count(colour))
            found += [some + others for some in found for others in more]
    return found[1:]


@lru_cache(maxsize=4096)
def _of_one_colour(dice: tuple[Die, ...], most: int) -> tuple[tuple[Die, ...], ...]:
    return tuple(
        handful
        for size in range(1, min(len(dice), most) + 1)
        for handful in combinations_with_replacement(dict.fromkeys(dice), size)
        if all(handful.count(die) <= dice.count(die) for die in handful)
    )


def bulb_parts(machine: Machine) -> Machine:
    return tuple([fitted for fitted in machine if fitted.card.per == BULB])


def fire(
    seat: Seat, fitted: Fitted, times: int, dice: tuple[Die, ...], events: list[Event]
) -> None:
    tell(events, Did.FIRED, seat.index, times, fitted.id, fitted.card.name, dice)
    queue_groups(seat, fitted.card.name, fitted.id, fitted.card.effects, times)


def queue_groups(
    seat: Seat, card: str, part: int | None, groups: tuple[Group, ...], times: int
) -> None:
    if len(groups) > 1:
        seat.push(Slash(card, part, groups, times))
    elif groups:
        queue_effects(seat, part, groups[0], times)


def totals(effects: Iterable[Effect]) -> Group:
    """Effects of one kind become one, so that their Motion is one unbroken move."""
    sums: dict[tuple[Kind, Colour | None], int] = {}
    for kind, times, colour in effects:
        sums[kind, colour] = sums.get((kind, colour), 0) + times
    return tuple(Effect(kind, times, colour) for (kind, colour), times in sums.items() if times)


def queue_effects(seat: Seat, part: int | None, effects: Group, times: int = 1) -> None:
    if task := _task_for(part, effects, times):
        seat.push(task)


@lru_cache(maxsize=1024)
def _task_for(part: int | None, effects: Group, times: int) -> Ordering | Doing | None:
    merged = totals(effects * times)
    if len(merged) > 1:
        return Ordering(part, merged)
    return Doing(part, merged[0]) if merged else None
