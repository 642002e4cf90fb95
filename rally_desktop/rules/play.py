"""Making a move."""

from collections.abc import Callable
from typing import Any

from rally_desktop.core.refusal import Refused
from rally_desktop.core.tuples import less
from rally_desktop.rules import boosts, challenges, damage, supply
from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import Boost, Card, Part
from rally_desktop.rules.checks import check, named
from rally_desktop.rules.dice import FACES
from rally_desktop.rules.effects import proceed, resolve
from rally_desktop.rules.events import Audience, Did, Event, Loss, tell
from rally_desktop.rules.firing import bulb_parts, fire, firings, power, power_bonus
from rally_desktop.rules.machine import Fitted, laid_out, swapped
from rally_desktop.rules.phases import run_on
from rally_desktop.rules.state import Game, Seat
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
    _CARRY_OUT.get(type(move), proceed)(game, seat, move, events)
    if isinstance(move, m.Play):
        for other in game.play_order():
            resolve(game, other, events)
    elif seat.tasks:
        resolve(game, seat, events)
    if seat.before is not None:
        seat.unseen += tuple(events)
        return [event.told_to(Audience.OWNER) for event in events]
    return events


def _finish(game: Game, seat: Seat, move: m.Done, events: list[Event]) -> None:
    seat.done = True
    tell(events, Did.FINISHED, seat.index, detail=game.phase)


def _pick(seat: Seat, name: str) -> Card:
    for place, card in enumerate(seat.hand):
        if card.name == name:
            seat.before, seat.picked = seat.copy(), True
            seat.hand = seat.hand[:place] + seat.hand[place + 1 :]
            return card
    raise KeyError(name)


def _build(game: Game, seat: Seat, move: m.Build, events: list[Event]) -> None:
    card = _pick(seat, move.card)
    assert isinstance(card, Part)
    new = Fitted.new(seat.next_part, card, move.cell, move.turn)
    seat.next_part += 1
    tell(events, Did.BUILT, seat.index, part=new.id, card=card.name)
    seat.machine = (*laid_out(seat.machine, move.layout), new)
    if move.layout:
        damage.rebuild(game, seat, seat.machine, events)


def _stash(game: Game, seat: Seat, move: m.Stash, events: list[Event]) -> None:
    card = _pick(seat, move.card)
    assert isinstance(card, Boost)
    seat.stash += (card,)
    tell(events, Did.STASHED, seat.index, card=card.name)


def _scrap(game: Game, seat: Seat, move: m.Scrap, events: list[Event]) -> None:
    card = _pick(seat, move.card)
    supply.discard(game, seat, card)
    tell(events, Did.SCRAPPED, seat.index, card=card.name)
    if move.gain == "cogs":
        supply.gain_cogs(seat, card.scrap.cogs, None, events)
    elif card.scrap.dice:
        supply.gain_dice(game, seat, card.scrap.dice, None, events)


def _arrange(game: Game, seat: Seat, move: m.Arrange, events: list[Event]) -> None:
    tell(events, Did.ARRANGED, seat.index)
    damage.rebuild(game, seat, laid_out(seat.machine, move.layout), events)


def _drop(game: Game, seat: Seat, move: m.Drop, events: list[Event]) -> None:
    damage.remove_part(game, seat, move.part, move.layout, Loss.DROPPED, events)


def _shed(game: Game, seat: Seat, move: m.Shed, events: list[Event]) -> None:
    damage.shed(game, seat, move.part, move.layout, events)


def _play(game: Game, seat: Seat, move: m.Play, events: list[Event]) -> None:
    boost = named(seat.stash, move.card)
    assert boost is not None
    boosts.play(game, seat, boost, events)


def _use_challenge(game: Game, seat: Seat, move: m.UseChallenge, events: list[Event]) -> None:
    challenges.use(game, seat, move.die, events)


def _flip_bulb(game: Game, seat: Seat, move: m.Bulb, events: list[Event]) -> None:
    seat.bulb_lit = False
    tell(events, Did.BULB, seat.index)
    seat.push(Bulbs(bulb_parts(seat.machine)))


def _place(game: Game, seat: Seat, move: m.Place, events: list[Event]) -> None:
    fitted = seat.part(move.part)
    for die in move.dice:
        seat.pool = less(seat.pool, die)
        fitted = fitted.with_pips(FACES[die.colour][0], die.pips)
    seat.machine = swapped(seat.machine, fitted)
    times = firings(fitted.card, power(move.dice, power_bonus(game, seat)))
    fire(seat, fitted, times, move.dice, events)


def _vent(game: Game, seat: Seat, move: m.Vent, events: list[Event]) -> None:
    supply.gain_cogs(seat, -1, None, events)
    for part, die in move.dice:
        supply.change_slotted_die(seat, part, die, -PIPS_PER_COG // len(move.dice), "vent", events)


def _reroll(game: Game, seat: Seat, move: m.Reroll, events: list[Event]) -> None:
    supply.gain_cogs(seat, -1, None, events)
    supply.reroll(game, seat, move.die, events)


def _raise(game: Game, seat: Seat, move: m.Raise, events: list[Event]) -> None:
    supply.gain_cogs(seat, -1, None, events)
    supply.change_pool_die(seat, move.die, move.die.pips + 1, "raise", events)


def _store(game: Game, seat: Seat, move: m.Store, events: list[Event]) -> None:
    fitted, colour = seat.part(move.part), move.die.colour
    free = fitted.storage_for(colour)
    stored = tuple(colour if slot == free else held for slot, held in enumerate(fitted.stored))
    seat.machine = swapped(seat.machine, fitted._replace(stored=stored))
    seat.pool = less(seat.pool, move.die)
    tell(events, Did.STORED, seat.index, part=fitted.id, dice=(move.die,))


_CARRY_OUT: dict[type, Callable[[Game, Seat, Any, list[Event]], None]] = {
    m.Build: _build,
    m.Scrap: _scrap,
    m.Stash: _stash,
    m.Arrange: _arrange,
    m.Drop: _drop,
    m.Shed: _shed,
    m.Play: _play,
    m.Vent: _vent,
    m.Place: _place,
    m.Bulb: _flip_bulb,
    m.Reroll: _reroll,
    m.Raise: _raise,
    m.UseChallenge: _use_challenge,
    m.Store: _store,
    m.Done: _finish,
}
"""Any other move answers the open question."""
