"""The ways in which a pending task can go. With two or more, the seat is asked."""

from enum import StrEnum
from typing import NamedTuple

from rally_desktop.rules.cards import Effect, Kind
from rally_desktop.rules.challenges import challenge_here, dice_of, uses
from rally_desktop.rules.damage import owed
from rally_desktop.rules.decks import SHORTAGE_CAP, surplus
from rally_desktop.rules.machine import load_bearing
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
)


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
        case Doing(_, effect):
            return _effect_answers(game, seat, effect)
        case Ordering(_, effects):
            return [ChooseFirst(me, Effect(kind, 1, colour)) for kind, _, colour in effects]
        case Slash(groups=groups):
            return [ChooseGroup(me, number) for number in range(len(groups))]
        case Bulbs(parts):
            return [ChooseFirst(me, part=fitted.id) for fitted in parts]
        case GlacierOffer():
            glacier = challenge_here(game, seat)
            dice = dice_of(seat, glacier.die) if glacier else []
            return [*(ChooseDie(me, die) for die in dice), Pass(me)]
        case Pause():
            return [*uses(game, seat), Pass(me)]
        case Breakage():
            return [Shed(me, part) for part in spare_parts(seat, owed(game, seat))]
        case Shortage(deck):
            return [*surplus(seat, deck)]
    return []


def spare_parts(seat: Seat, still_owed: int) -> list[int]:
    """The parts that can go, with whatever hangs on them, and leave enough for what is owed."""
    spare = seat.machine[1:]
    if not still_owed:
        return [fitted.id for fitted in spare]
    held = load_bearing(seat.machine)
    return [fitted.id for fitted in spare if len(spare) - 1 - held[fitted.id] >= still_owed]


def _effect_answers(game: Game, seat: Seat, effect: Effect) -> list[Move]:
    me = seat.index
    match effect.kind:
        case Kind.MOTION | Kind.SMOOTH:
            ways = game.course.space(seat.at).next
            return [ChooseBranch(me, space) for space in ways] if len(ways) > 1 else []
        case Kind.DISCARD:
            slotted = [
                ChooseDie(me, die, fitted.id)
                for fitted in seat.machine
                for die in dict.fromkeys(fitted.dice)
                if effect.colour in (None, die.colour)
            ]
            return [*slotted, Pass(me)]
        case Kind.REROLL | Kind.FLIP:
            rolled = [ChooseDie(me, die) for die in dice_of(seat, effect.colour) if die.pips]
            return [*rolled, Pass(me)]
    return []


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
