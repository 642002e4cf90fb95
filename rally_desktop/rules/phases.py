"""The round's clockwork: what happens once every seat has finished a step."""

from rally_desktop.rules import boosts, decks
from rally_desktop.rules.damage import explode, will_explode
from rally_desktop.rules.dice import Colour
from rally_desktop.rules.effects import resolve
from rally_desktop.rules.events import Audience, Did, Event, tell
from rally_desktop.rules.standings import winners
from rally_desktop.rules.state import DRAFT, OVER, Game, Phase, Seat
from rally_desktop.rules.supply import discard, roll
from rally_desktop.rules.tasks import Fall
from rally_desktop.rules.travel import on_jump

_ROLLING_ORDER = tuple(Colour)


def waiting(game: Game) -> list[int]:
    """The seats that the game cannot go on without. It is empty only when the game is over."""
    awaited = []
    if game.between or game.phase is OVER:
        return [seat.index for seat in game.seats if seat.tasks]
    picking = game.phase is DRAFT
    for seat in game.seats:
        if (not seat.picked and seat.hand if picking else not seat.done) or seat.tasks:
            awaited.append(seat.index)
    return awaited


def run_on(game: Game, events: list[Event]) -> None:
    """Go on until some seat has something to decide."""
    while not waiting(game) and game.phase is not OVER:
        _next_step(game, events)
        for seat in game.seats:
            if seat.tasks:
                resolve(game, seat, events)


def begin_round(game: Game, events: list[Event]) -> None:
    tell(events, Did.ROUND, amount=game.round)
    begin(game, Phase.DRAFT, events)
    game.between = True
    decks.call_in_short_decks(game)


def begin(game: Game, phase: Phase, events: list[Event]) -> None:
    boosts.expire(game, round_over=phase in (Phase.DRAFT, Phase.OVER))
    game.phase, game.between = phase, False
    if game.began_at:
        game.began_at = tuple([seat.at for seat in game.seats])
    for seat in game.seats:
        seat.done = False
    tell(events, Did.PHASE, detail=phase)


def roll_pool(game: Game, seat: Seat, events: list[Event]) -> None:
    colours = [die.colour for die in seat.pool]
    colours += [colour for fitted in seat.machine for colour in fitted.stored if colour]
    if len(colours) > len(seat.pool):
        seat.machine = tuple(
            fitted._replace(stored=(None,) * len(fitted.stored)) for fitted in seat.machine
        )
    if colours:
        seat.pool = roll(game, seat, sorted(colours, key=_ROLLING_ORDER.index), events)


def reveal_pick(game: Game, seat: Seat, events: list[Event]) -> None:
    face_down, unseen = seat.face_down, seat.unseen
    seat.picked, seat.before, seat.face_down, seat.unseen = False, None, (), ()
    for card in face_down:
        discard(game, seat, card)
    for event in unseen:
        told = event.told_to(Audience.OTHERS)
        events.append(told._replace(card="") if event.did is Did.STASHED else told)


def _next_step(game: Game, events: list[Event]) -> None:
    match game.phase:
        case Phase.DRAFT if game.between:
            game.between = False
            decks.deal(game, events)
        case Phase.DRAFT:
            _pass_hands(game, events)
        case Phase.VENT:
            begin(game, Phase.RACE, events)
            for seat in game.seats:
                roll_pool(game, seat, events)
        case Phase.RACE if not game.between:
            game.between = True
            for seat in game.seats:
                if on_jump(game, seat):
                    seat.push(Fall())
        case Phase.RACE:
            begin(game, Phase.DAMAGE, events)
            explode(game, [seat for seat in game.seats if will_explode(seat)], events)
        case Phase.DAMAGE:
            _end_round(game, events)


def _pass_hands(game: Game, events: list[Event]) -> None:
    for seat in game.seats:
        reveal_pick(game, seat, events)
    hands = [seat.hand for seat in game.seats]
    if not any(hands):
        begin(game, Phase.VENT, events)
        return
    for seat, hand in zip(game.seats, hands, strict=True):
        game.next_seat(seat).hand = hand
    tell(events, Did.PASSED)


def _end_round(game: Game, events: list[Event]) -> None:
    for seat in game.seats:
        seat.bulb_lit, seat.pool, seat.rails_used, seat.glaciers_paid = True, (), (), ()
    if game.last_round is not None and game.round >= game.last_round:
        begin(game, Phase.OVER, events)
        game.winners = winners(game)
        events += [Event(Did.WON, seat) for seat in game.winners]
        return
    game.round += 1
    game.clockwise = not game.clockwise
    begin_round(game, events)
