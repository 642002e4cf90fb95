"""Working through a seat's pending tasks until they are gone or one needs an answer."""

from dataclasses import replace

from rally_desktop.core.tuples import less
from rally_desktop.rules import challenges, supply
from rally_desktop.rules.cards import Effect, Kind
from rally_desktop.rules.damage import reinforce, take_damage
from rally_desktop.rules.decks import give_back
from rally_desktop.rules.dice import MOST_PIPS
from rally_desktop.rules.events import Did, Event
from rally_desktop.rules.firing import fire, queue_effects
from rally_desktop.rules.machine import swapped, without
from rally_desktop.rules.moves import (
    ChooseBranch,
    ChooseCard,
    ChooseDie,
    ChooseFirst,
    ChooseGroup,
    Move,
)
from rally_desktop.rules.questions import answers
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
    match task, answer:
        case Doing(part, effect), _:
            _do(game, seat, part, effect, answer, events)
        case Terrain(), _:
            if terrain := terrain_for(game, seat, seat.at):
                seat.push(Doing(None, Effect(Kind.DAMAGE, terrain)))
        case Ordering(part, effects), ChooseFirst(effect=wanted):
            first = next(effect for effect in effects if effect._replace(times=1) == wanted)
            queue_effects(seat, part, less(effects, first))
            seat.push(Doing(part, first))
        case Slash() as slash, ChooseGroup(group=group):
            chosen = slash.chosen + slash.groups[group]
            if slash.firings > 1:
                seat.push(replace(slash, firings=slash.firings - 1, chosen=chosen))
            else:
                queue_effects(seat, slash.part, chosen)
        case Bulbs(parts), ChooseFirst(part=int(part)):
            if rest := without(parts, part):
                seat.push(Bulbs(rest))
            fire(seat, next(fitted for fitted in parts if fitted.id == part), 1, (), events)
        case GlacierOffer(), ChooseDie(die=die):
            challenges.use(game, seat, die, events)
        case Fall(), _ if on_jump(game, seat):
            seat.push(task)
            step_back(game, seat, True, False, events)
        case Shortage(), ChooseCard() as choice:
            seat.push(task)
            give_back(game, seat, choice, events)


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
    one_by_one = kind in (Kind.MOTION, Kind.SMOOTH, Kind.BACK, Kind.DAMAGE)
    if times > 1 and (one_by_one or isinstance(answer, ChooseDie)):
        seat.push(Doing(part, Effect(kind, times - 1, colour)))
    match kind:
        case Kind.MOTION | Kind.SMOOTH:
            to = game.course.space(seat.at).next[0]
            if isinstance(answer, ChooseBranch):
                to = answer.space
                events.append(Event(Did.BRANCHED, seat.index, space=to))
            step_forward(game, seat, to, kind is Kind.SMOOTH, times > 1, events)
        case Kind.BACK:
            step_back(game, seat, False, times > 1, events)
        case Kind.DAMAGE:
            take_damage(game, seat, part, events)
        case Kind.REINFORCE:
            for _ in range(times):
                reinforce(seat, part, events)
        case Kind.COG:
            supply.gain_cogs(seat, times, part, events)
        case Kind.TOLL:
            supply.gain_cogs(seat, -min(times, seat.cogs), part, events)
        case Kind.DIE if colour is not None:
            supply.gain_dice(game, seat, (colour,) * times, part, events)
        case Kind.RELIGHT if not seat.bulb_lit:
            seat.bulb_lit = True
            events.append(Event(Did.BULB, seat.index, 1))
        case Kind.COOL | Kind.CLOG | Kind.RAISE:
            _change_every_die(seat, effect, events)
        case _ if isinstance(answer, ChooseDie):
            _change_chosen_die(game, seat, kind, answer, events)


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
        events.append(Event(Did.CLEARED, seat.index, part=choice.part, dice=(die,)))
    elif kind is Kind.FLIP:
        supply.change_pool_die(seat, die, MOST_PIPS + 1 - die.pips, kind, events)
    else:
        supply.reroll(game, seat, die, events)
