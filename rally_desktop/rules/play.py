"""Making a move."""

from functools import cache

from rally_desktop.core.refusal import Refused
from rally_desktop.core.tuples import less
from rally_desktop.rules import boosts, challenges, damage, supply
from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import Boost, Part
from rally_desktop.rules.checks import check, named
from rally_desktop.rules.dice import Die
from rally_desktop.rules.effects import proceed, resolve
from rally_desktop.rules.events import Audience, Did, Event, Loss
from rally_desktop.rules.firing import bulb_parts, fire, firings, power, power_bonus
from rally_desktop.rules.machine import Fitted, laid_out, swapped
from rally_desktop.rules.phases import run_on
from rally_desktop.rules.state import Game, Phase, Seat
from rally_desktop.rules.tasks import Bulbs

PIPS_PER_COG = 2


def apply(game: Game, move: m.Move) -> list[Event]:
    """Make the move, changing the game. Raises Refused for exactly what `check` refuses."""
    events = make(game, move)
    run_on(game, events)
    return events


def make(game: Game, move: m.Move) -> list[Event]:
    """The move and its effects, without going on to the next hand or phase."""
    if refusal := check(game, move):
        raise Refused(refusal)
    seat = game.seats[move.seat]
    events: list[Event] = []
    _carry_out(game, seat, move, events)
    if isinstance(move, m.Play):
        for other in game.play_order():
            resolve(game, other, events)
    elif seat.tasks:
        resolve(game, seat, events)
    if seat.before is not None:
        seat.unseen += tuple(events)
        return [event.told_to(Audience.OWNER) for event in events]
    return events


def _carry_out(game: Game, seat: Seat, move: m.Move, events: list[Event]) -> None:
    match move:
        case m.Done():
            seat.done = True
            events.append(_finished(seat.index, game.phase))
        case m.Build() | m.Scrap() | m.Stash():
            _pick(game, seat, move, events)
        case m.Place():
            _place(game, seat, move, events)
        case m.Vent() | m.Reroll() | m.Raise():
            _spend_cog(game, seat, move, events)
        case m.Bulb():
            seat.bulb_lit = False
            events.append(Event(Did.BULB, seat.index))
            seat.push(Bulbs(bulb_parts(seat.machine)))
        case m.Arrange(_, layout):
            events.append(Event(Did.ARRANGED, seat.index))
            damage.rebuild(game, seat, laid_out(seat.machine, layout), events)
        case m.Drop(_, part, layout):
            damage.remove_part(game, seat, part, layout, Loss.DROPPED, events)
        case m.Shed(_, part, layout):
            damage.shed(game, seat, part, layout, events)
        case m.Play(_, name) if boost := named(seat.stash, name):
            boosts.play(game, seat, boost, events)
        case m.UseChallenge(_, die):
            challenges.use(game, seat, die, events)
        case m.Store():
            _store(seat, move, events)
        case _:
            proceed(game, seat, move, events)


@cache
def _finished(seat: int, phase: Phase) -> Event:
    return Event(Did.FINISHED, seat, detail=phase)


def _pick(game: Game, seat: Seat, move: m.Build | m.Scrap | m.Stash, events: list[Event]) -> None:
    card = named(seat.hand, move.card)
    assert card is not None
    seat.before, seat.picked = seat.copy(), True
    seat.hand = less(seat.hand, card)
    match move, card:
        case m.Build(_, _, cell, turn, layout), Part():
            new = Fitted.new(seat.next_part, card, cell, turn)
            seat.next_part += 1
            events.append(Event(Did.BUILT, seat.index, part=new.id, card=card.name))
            seat.machine = (*laid_out(seat.machine, layout), new)
            if layout:
                damage.rebuild(game, seat, seat.machine, events)
        case m.Stash(), Boost():
            seat.stash += (card,)
            events.append(Event(Did.STASHED, seat.index, card=card.name))
        case m.Scrap(gain=gain), _:
            supply.discard(game, seat, card)
            events.append(Event(Did.SCRAPPED, seat.index, card=card.name))
            if gain == "cogs":
                supply.gain_cogs(seat, card.scrap.cogs, None, events)
            elif card.scrap.dice:
                supply.gain_dice(game, seat, card.scrap.dice, None, events)


def _place(game: Game, seat: Seat, move: m.Place, events: list[Event]) -> None:
    fitted = seat.part(move.part)
    for die in move.dice:
        seat.pool = less(seat.pool, die)
        fitted = fitted.with_pips(Die(die.colour), die.pips)
    seat.machine = swapped(seat.machine, fitted)
    times = firings(fitted.card, power(move.dice, power_bonus(game, seat)))
    fire(seat, fitted, times, move.dice, events)


def _spend_cog(
    game: Game, seat: Seat, move: m.Vent | m.Reroll | m.Raise, events: list[Event]
) -> None:
    supply.gain_cogs(seat, -1, None, events)
    match move:
        case m.Vent(_, dice):
            for part, die in dice:
                supply.change_slotted_die(
                    seat, part, die, -PIPS_PER_COG // len(dice), "vent", events
                )
        case m.Reroll(_, die):
            supply.reroll(game, seat, die, events)
        case m.Raise(_, die):
            supply.change_pool_die(seat, die, die.pips + 1, "raise", events)


def _store(seat: Seat, move: m.Store, events: list[Event]) -> None:
    fitted, colour = seat.part(move.part), move.die.colour
    free = fitted.storage_for(colour)
    stored = tuple(colour if slot == free else held for slot, held in enumerate(fitted.stored))
    seat.machine = swapped(seat.machine, fitted._replace(stored=stored))
    seat.pool = less(seat.pool, move.die)
    events.append(Event(Did.STORED, seat.index, part=fitted.id, dice=(move.die,)))
