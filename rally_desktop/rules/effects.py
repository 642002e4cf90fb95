"""Working through a seat's pending tasks until they are gone or one needs an answer."""

from functools import lru_cache

from rally_desktop.core.tuples import less
from rally_desktop.rules import challenges, supply
from rally_desktop.rules.cards import Effect, Kind
from rally_desktop.rules.damage import reinforce, take_damage
from rally_desktop.rules.decks import give_back
from rally_desktop.rules.dice import MOST_PIPS, Colour
from rally_desktop.rules.events import Did, Event, tell
from rally_desktop.rules.firing import fire, queue_effects
from rally_desktop.rules.machine import find, swapped, without
from rally_desktop.rules.moves import (
    ChooseBranch,
    ChooseCard,
    ChooseDie,
    ChooseFirst,
    ChooseGroup,
    Move,
)
from rally_desktop.rules.questions import MOVING, answers
from rally_desktop.rules.state import Game, Seat
from rally_desktop.rules.tasks import (
    Breakage,
    Bulbs,
    Doing,
    Fall,
    GlacierOffer,
    Ordering,
    Shortage,
    Slash,
    Terrain,
)
from rally_desktop.rules.travel import on_jump, step_back, step_forward, terrain_for

_ONE_BY_ONE = (Kind.MOTION, Kind.SMOOTH, Kind.BACK, Kind.DAMAGE)


def resolve(game: Game, seat: Seat, events: list[Event]) -> None:
    while seat.tasks:
        task = seat.tasks[-1]
        if isinstance(task, Breakage):
            return  # The player sheds, however little choice there is.
        ways = answers(game, seat, task)
        if len(ways) > 1:
            return
        proceed(game, seat, ways[0] if ways else None, events)


def proceed(game: Game, seat: Seat, answer: Move | None, events: list[Event]) -> None:
    """Take the top task one step on. A task that no case matches was declined, and is over."""
    task, seat.tasks = seat.tasks[-1], seat.tasks[:-1]
    match task:
        case Doing():
            _do(game, seat, task.part, task.effect, answer, events)
        case Terrain():
            if terrain := terrain_for(game, seat, seat.at):
                seat.push(_doing(None, Kind.DAMAGE, terrain, None))
        case Ordering() if isinstance(answer, ChooseFirst):
            effects = task.effects
            first = next(one for one in effects if (one.kind, 1, one.colour) == answer.effect)
            queue_effects(seat, task.part, less(effects, first))
            seat.push(_doing(task.part, *first))
        case Slash() if isinstance(answer, ChooseGroup):
            chosen = task.chosen + task.groups[answer.group]
            if task.firings > 1:
                seat.push(Slash(task.card, task.part, task.groups, task.firings - 1, chosen))
            else:
                queue_effects(seat, task.part, chosen)
        case Bulbs() if isinstance(answer, ChooseFirst) and (bulb := find(task.parts, answer.part)):
            if rest := without(task.parts, bulb.id):
                seat.push(Bulbs(rest))
            fire(seat, bulb, 1, (), events)
        case GlacierOffer() if isinstance(answer, ChooseDie):
            challenges.use(game, seat, answer.die, events)
        case Fall() if on_jump(game, seat):
            seat.push(task)
            step_back(game, seat, True, False, events)
        case Shortage() if isinstance(answer, ChooseCard):
            seat.push(task)
            give_back(game, seat, answer, events)


@lru_cache(maxsize=512)
def _doing(part: int | None, kind: Kind, times: int, colour: Colour | None) -> Doing:
    return Doing(part, Effect(kind, times, colour))


def _do(
    game: Game,
    seat: Seat,
    part: int | None,
    effect: Effect,
    answer: Move | None,
    events: list[Event],
) -> None:
    """Effects that can raise a question go one time at a go; the rest all at once."""
    kind, times, colour = effect
    if times > 1 and (kind in _ONE_BY_ONE or isinstance(answer, ChooseDie)):
        seat.push(_doing(part, kind, times - 1, colour))
    if isinstance(answer, ChooseDie):
        _change_chosen_die(game, seat, kind, answer, events)
    elif kind in MOVING:
        to = game.course.space(seat.at).next[0]
        if isinstance(answer, ChooseBranch):
            to = answer.space
            tell(events, Did.BRANCHED, seat.index, space=to)
        step_forward(game, seat, to, kind is Kind.SMOOTH, times > 1, events)
    elif answer is None:
        _do_unasked(game, seat, part, effect, events)


def _do_unasked(
    game: Game, seat: Seat, part: int | None, effect: Effect, events: list[Event]
) -> None:
    kind, times, colour = effect
    match kind:
        case Kind.DAMAGE:
            take_damage(game, seat, part, events)
        case Kind.DIE if colour is not None:
            supply.gain_dice(game, seat, (colour,) * times, part, events)
        case Kind.COG:
            supply.gain_cogs(seat, times, part, events)
        case Kind.REINFORCE:
            for _ in range(times):
                reinforce(seat, part, events)
        case Kind.BACK:
            step_back(game, seat, False, times > 1, events)
        case Kind.TOLL:
            supply.gain_cogs(seat, -min(times, seat.cogs), part, events)
        case Kind.RELIGHT if not seat.bulb_lit:
            seat.bulb_lit = True
            tell(events, Did.BULB, seat.index, 1)
        case Kind.COOL | Kind.CLOG | Kind.RAISE:
            _change_every_die(seat, effect, events)


def _change_every_die(seat: Seat, effect: Effect, events: list[Event]) -> None:
    """Equal dice are interchangeable, so each change may take the first that matches."""
    kind, times, colour = effect
    if kind is Kind.RAISE:
        for die in seat.pool:
            if 0 < die.pips < MOST_PIPS and colour in (None, die.colour):
                supply.change_pool_die(seat, die, min(MOST_PIPS, die.pips + times), kind, events)
        return
    change = times if kind is Kind.CLOG else -times
    for fitted in seat.machine:
        for die in fitted.dice:
            if colour in (None, die.colour):
                supply.change_slotted_die(seat, fitted.id, die, change, kind, events)


def _change_chosen_die(
    game: Game, seat: Seat, kind: Kind, choice: ChooseDie, events: list[Event]
) -> None:
    die = choice.die
    if kind is Kind.DISCARD:
        seat.machine = swapped(seat.machine, seat.part(choice.part).with_pips(die, 0))
        tell(events, Did.CLEARED, seat.index, part=choice.part, dice=(die,))
    elif kind is Kind.FLIP:
        supply.change_pool_die(seat, die, MOST_PIPS + 1 - die.pips, kind, events)
    else:
        supply.reroll(game, seat, die, events)
