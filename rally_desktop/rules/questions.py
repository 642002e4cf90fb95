"""The ways in which a pending task can go. With two or more, the seat is asked."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rally_desktop.rules.cards import Effect, Kind
from rally_desktop.rules.challenges import challenge_here, dice_of, uses
from rally_desktop.rules.damage import owed
from rally_desktop.rules.decks import SHORTAGE_CAP, surplus
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.rules.machine import dice_in, load_bearing
from rally_desktop.rules.moves import (
    ChooseBranch,
    ChooseDie,
    ChooseFirst,
    ChooseGroup,
    Move,
    Pass,
    Shed,
)
from rally_desktop.rules.state import Game, Seat
from rally_desktop.rules.tasks import (
    Breakage,
    Bulbs,
    Doing,
    GlacierOffer,
    Ordering,
    Pause,
    Shortage,
    Slash,
    Task,
    Terrain,
)

MOVING = frozenset({Kind.MOTION, Kind.SMOOTH})
_OF_THE_POOL = frozenset({Kind.REROLL, Kind.FLIP})
_ASKING = MOVING | _OF_THE_POOL | {Kind.DISCARD}
_kept = lru_cache(maxsize=512)
_first, _group, _pass = _kept(ChooseFirst), _kept(ChooseGroup), _kept(Pass)


class Ask(StrEnum):
    ORDER = "order"
    GROUP = "group"
    BRANCH = "branch"
    SLOTTED_DIE = "slotted-die"
    POOL_DIE = "pool-die"
    GLACIER = "glacier"
    PAUSE = "pause"
    SHED = "shed"
    SHORTAGE = "shortage"


class Question(NamedTuple):
    ask: Ask
    sentence: str
    answers: list[Move]
    """For an order, the first is the printed one. `Pass`, where allowed, is the last."""
    task: Task


def question(game: Game, seat: int) -> Question | None:
    """What the seat must answer before it does anything else."""
    asked = game.seats[seat]
    if not asked.tasks:
        return None
    task = asked.tasks[-1]
    return Question(*_wording(game, asked, task), answers(game, asked, task), task)


def answers(game: Game, seat: Seat, task: Task) -> list[Move]:
    """Empty if the task needs no answer."""
    me = seat.index
    match task:
        case Doing():
            return _effect_answers(game, seat, task.effect) if task.effect.kind in _ASKING else []
        case Terrain():
            return []
        case Ordering():
            return [_first_effect(me, kind, colour) for kind, _, colour in task.effects]
        case Slash():
            return [_group(me, number) for number in range(len(task.groups))]
        case Bulbs():
            return [_first(me, None, fitted.id) for fitted in task.parts]
        case GlacierOffer():
            glacier = challenge_here(game, seat)
            dice = dice_of(seat, glacier.die) if glacier else []
            return _one_or_none(me, dice)
        case Pause():
            return [*uses(game, seat), _pass(me)]
        case Breakage():
            return [Shed(me, part) for part in spare_parts(seat, owed(game, seat))]
        case Shortage(deck):
            return [*surplus(seat, deck)]
    return []


def spare_parts(seat: Seat, still_owed: int) -> tuple[int, ...]:
    """The parts that can go, with whatever hangs on them, and leave enough for what is owed."""
    spare = seat.machine[1:]
    if not still_owed:
        return tuple([fitted.id for fitted in spare])
    held, most = load_bearing(seat.machine), len(spare) - 1 - still_owed
    return tuple([fitted.id for fitted in spare if held[fitted.id] <= most])


def _effect_answers(game: Game, seat: Seat, effect: Effect) -> list[Move]:
    me, (kind, _, colour) = seat.index, effect
    if kind in MOVING:
        ways = game.course.space(seat.at).next
        return [ChooseBranch(me, space) for space in ways] if len(ways) > 1 else []
    if kind in _OF_THE_POOL:
        return _one_or_none(me, [die for die in dice_of(seat, colour) if die.pips])
    slotted: list[Move] = []
    for fitted in seat.machine:
        if any(fitted.pips) and (colour is None or colour in fitted.card.slots):
            slotted += _discards(me, fitted.id, dice_in(fitted.card.slots, fitted.pips), colour)
    return [*slotted, _pass(me)]


def _one_or_none(seat: int, dice: list[Die]) -> list[Move]:
    chosen = [ChooseDie(seat, die) for die in dice]
    return [*chosen, _pass(seat)]


@_kept
def _discards(
    seat: int, part: int, dice: tuple[Die, ...], colour: Colour | None
) -> tuple[Move, ...]:
    fitting = [die for die in dict.fromkeys(dice) if colour in (None, die.colour)]
    return tuple([ChooseDie(seat, die, part) for die in fitting])


@_kept
def _first_effect(seat: int, kind: Kind, colour: Colour | None) -> Move:
    return ChooseFirst(seat, Effect(kind, 1, colour))


def _wording(game: Game, seat: Seat, task: Task) -> tuple[Ask, str]:
    match task:
        case Ordering():
            return Ask.ORDER, "Choose which effect comes first."
        case Bulbs():
            return Ask.ORDER, "Choose which bulb part fires first."
        case Slash(card=card, firings=firings):
            more = f" ({firings} choices left)" if firings > 1 else ""
            return Ask.GROUP, f"Choose what {card} gives{more}."
        case Doing(_, Effect(Kind.DISCARD, _, colour)):
            which = f"{colour.label} die" if colour else "die"
            return Ask.SLOTTED_DIE, f"You may free a slot: choose a used {which} to discard."
        case Doing(_, Effect(Kind.REROLL | Kind.FLIP as kind)):
            return Ask.POOL_DIE, f"Choose a die to {kind}, or keep them as they are."
        case Doing():
            return Ask.BRANCH, "The road forks: choose a branch."
        case GlacierOffer():
            return Ask.GLACIER, "A Glacier: pay a die to ignore this tile's Terrain, or drive on."
        case Pause():
            challenge = challenge_here(game, seat)
            return Ask.PAUSE, f"Use the {challenge and challenge.site.label}, or drive on."
        case Shortage(deck):
            name = deck.capitalize()
            return (
                Ask.SHORTAGE,
                f"The {name} deck is short: discard down to {SHORTAGE_CAP} of them.",
            )
    return Ask.SHED, "The gauge is at its limit: choose a part to lose."
