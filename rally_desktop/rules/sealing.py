"""Moves entered before their turn has come: when they may be, and what voids or bars them."""

import json
import zlib
from collections.abc import Sequence

from rally_desktop.core.refusal import Refusal, Refused
from rally_desktop.rules import moves as m
from rally_desktop.rules import phases
from rally_desktop.rules.boosts import counts_rivals
from rally_desktop.rules.cards import Rule
from rally_desktop.rules.checks import named
from rally_desktop.rules.damage import will_explode
from rally_desktop.rules.effects import resolve
from rally_desktop.rules.events import Audience, Did, Event
from rally_desktop.rules.order import in_turn, queue
from rally_desktop.rules.play import make
from rally_desktop.rules.secrets import View, view
from rally_desktop.rules.standings import ahead_of
from rally_desktop.rules.state import Game, Phase
from rally_desktop.rules.tasks import Fall

_EARLY_ROLL = Refusal("too-early", "No die can be rolled until everyone has finished racing.")
_EARLY_COUNT = Refusal("too-early", "Rivals cannot be counted until everyone has finished racing.")


def look_ahead(game: Game, seat: int) -> View | None:
    """What the seat can play before the table has reached it, as a view for `rehearse`.

    That is Vent after its last pick or before its turn, and Damage after its race.
    """
    me = game.seats[seat]
    if game.between or me.tasks:
        return None
    if in_turn(game):
        return apart(game, seat) if not me.done and queue(game)[0] != seat else None
    if game.phase is Phase.DRAFT and me.picked and not me.hand:
        ahead = view(game, seat)
        phases.reveal_pick(ahead, ahead.seats[seat], [])
        phases.begin(ahead, Phase.VENT, [])
    elif game.phase is Phase.RACE and me.done:
        ahead = view(game, seat)
        me = ahead.seats[seat]
        me.push(Fall())
        resolve(ahead, me, [])
        if me.tasks or will_explode(me):  # Where an explosion lands depends on the rivals.
            return None
        phases.begin(ahead, Phase.DAMAGE, [])
    else:
        return None
    return _with_rivals_done(ahead, seat)


def apart(game: Game, seat: int) -> View:
    """The present phase, as a view for `rehearse`."""
    return _with_rivals_done(view(game, seat), seat)


def rehearse(ahead: View, move: m.Move) -> list[Event]:
    """Make a sealed move, changing the view. The phase never ends and no rival is asked."""
    if isinstance(move, m.Play) and ahead.phase is Phase.DAMAGE:
        boost = named(ahead.seats[move.seat].stash, move.card)
        if boost and counts_rivals(boost):
            raise Refused(_EARLY_COUNT)
    events = make(ahead, move)
    if any(event.did is Did.ROLLED for event in events):
        raise Refused(_EARLY_ROLL)
    for rival in ahead.seats:
        if rival.index != move.seat:
            rival.tasks = ()
    return events


def reveals_picks(game: Game, move: m.Move) -> bool:
    """Whether this is the pick that shows everyone's. Sealed, it can still be taken back."""
    return isinstance(move, m.Build | m.Scrap | m.Stash) and phases.waiting(game) == [move.seat]


def fingerprint(game: Game, seat: int) -> str:
    """All that the seat's sealed moves rest on. Any face-down Boost might ask who is ahead."""
    return _checksum(game, seat, in_turn(game) and bool(game.seats[seat].stash))


def still_holds(game: Game, seat: int, fingerprint: str) -> bool:
    return any(_checksum(game, seat, places) == fingerprint for places in (False, True))


def undo_barrier(events: Sequence[Event], seat: int) -> str | None:
    """Why the seat cannot undo past these events. Each seat has its own dice."""
    for event in reversed(events):
        begins_race = event.did is Did.PHASE and event.detail == Phase.RACE
        if begins_race or (event.did is Did.ROLLED and event.seat == seat):
            return "Dice have been rolled."
        mishap = event.did is Did.EXPLODED or event.detail == "fall"
        if mishap and event.seat != seat and events[0].did is Did.FINISHED:
            return "The end of the phase has moved a rival."
        if event.did is Did.DEALT:
            return "New hands have been dealt."
        if event.did is Did.PASSED or event.audience is Audience.OTHERS:
            return "The picks have been shown and the hands passed on."
    return None


def _with_rivals_done(known: View, seat: int) -> View:
    for rival in known.seats:
        if rival.index != seat:
            rival.done, rival.picked, rival.hand, rival.tasks = True, False, (), ()
    return known


def _checksum(game: Game, seat: int, places: bool) -> str:
    """Saves hold this, so its inputs and their spelling are part of their format."""
    me = game.seats[seat]
    facts = (
        [(f.id, f.card.name, f.cell, f.turn, f.pips, f.stored) for f in me.machine],
        (me.at, me.gauge, me.cogs, me.bulb_lit, me.pool, bool(me.tasks)),
        [game.lasting(me, rule) for rule in Rule],
        [rival.index for rival in ahead_of(game, me)] if places else None,
    )
    text = json.dumps(facts, separators=(",", ":"), ensure_ascii=False)
    return f"{zlib.crc32(text.encode()):08x}"
