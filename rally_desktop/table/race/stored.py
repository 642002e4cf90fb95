"""A race's state as a save holds it, with cards by name. Reading checks that it can be played."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from rally_desktop.rules import Game, legal_moves, tasks, waiting
from rally_desktop.rules.cards import Boost, Box, Card, Deck, Effect, Group, Kind, Part, Rule
from rally_desktop.rules.course import Course
from rally_desktop.rules.dice import MOST_PIPS, Colour, Die
from rally_desktop.rules.events import Audience, Did, Event
from rally_desktop.rules.machine import COCKPIT, Fitted, Machine, cut_off
from rally_desktop.rules.state import (
    BEST_GAUGE,
    FEWEST_SEATS,
    MOST_SEATS,
    WORST_GAUGE,
    Edition,
    InPlay,
    Lasting,
    Phase,
    Pile,
    Seat,
)
from rally_desktop.table.setup import Name

_C = TypeVar("_C", Part, Boost)
_MOST = 100_000
_Count = Annotated[int, Meta(ge=0, le=_MOST)]
_Signed = Annotated[int, Meta(ge=-_MOST, le=_MOST)]
_Pips = Annotated[int, Meta(ge=0, le=MOST_PIPS)]
_Die = tuple[Colour, _Pips]
_Stream = Annotated[str, Meta(pattern="^[0-9a-f]{1,16}$")]
"""In hexadecimal, since most JSON tools round numbers of 64 bits."""
_Effect = tuple[Kind, Annotated[int, Meta(ge=1, le=_MOST)], Colour | None]
_Group = tuple[_Effect, ...]
_Event = tuple[
    Did, _Count, _Signed, _Count | None, Name, tuple[_Die, ...], _Count | None, Name, Audience
]
_Fitted = tuple[
    _Count,
    str,
    tuple[_Signed, _Signed],
    Literal[0, 90, 180, 270],
    tuple[_Pips, ...],
    tuple[Colour | None, ...],
]


class _Task(Struct, omit_defaults=True):
    task: str
    part: _Count | None = None
    effects: _Group = ()
    card: Name = ""
    groups: tuple[_Group, ...] = ()
    firings: _Count = 0
    parts: tuple[_Fitted, ...] = ()
    deck: Deck | None = None


class _Seat(Struct):
    name: Name
    inventor: Name
    machine: Annotated[tuple[_Fitted, ...], Meta(min_length=1, max_length=2000)]
    next_part: _Count
    chance: _Stream
    at: _Count
    route: tuple[_Count, ...]
    gauge: Annotated[int, Meta(ge=WORST_GAUGE, le=BEST_GAUGE)]
    cogs: _Count
    bulb_lit: bool
    pool: Annotated[tuple[_Die, ...], Meta(max_length=_MOST)]
    hand: tuple[str, ...]
    stash: tuple[str, ...]
    in_play: tuple[tuple[str, tuple[tuple[Rule, _Count, tuple[_Count, ...]], ...]], ...]
    tasks: tuple[_Task, ...]
    done: bool
    rails_used: tuple[_Count, ...]
    glaciers_paid: tuple[_Signed, ...]
    pony_used: bool
    picked: bool
    before: "_Seat | None"
    face_down: tuple[str, ...]
    unseen: tuple[_Event, ...]


class StoredGame(Struct, omit_defaults=True):
    edition: Edition
    turning: bool
    round: Annotated[int, Meta(ge=1, le=_MOST)]
    phase: Phase
    between: bool
    clockwise: bool
    token: _Count
    last_round: _Count | None
    winners: tuple[_Count, ...]
    chance: _Stream
    rolls: tuple[Annotated[int, Meta(ge=1, le=MOST_PIPS)], ...]
    seats: Annotated[tuple[_Seat, ...], Meta(min_length=FEWEST_SEATS, max_length=MOST_SEATS)]
    piles: dict[Deck, tuple[tuple[str, ...], tuple[str, ...]]]
    began_at: tuple[_Count, ...] = ()


def dump(game: Game) -> StoredGame:
    piles = {deck: (_names(p.deck), _names(p.discards)) for deck, p in game.piles.items()}
    seats = tuple(map(_dump_seat, game.seats))
    return StoredGame(
        **_shared(game, StoredGame, seats=seats, piles=piles, chance=f"{game.chance:x}")
    )


def _dump_machine(machine: Machine) -> tuple[Any, ...]:
    return tuple((f.id, f.card.name, f.cell, f.turn, f.pips, f.stored) for f in machine)


def load(data: Any, box: Box, course: Course) -> Game:
    """Raises ValueError."""
    stored = msgspec.convert(data, StoredGame, strict=False)
    if set(stored.piles) != set(Deck):
        raise ValueError("a deck is missing")
    seats = [_load_seat(seat, index, box) for index, seat in enumerate(stored.seats)]
    piles = {
        deck: Pile(*(tuple(_card(box, name) for name in names) for names in stored.piles[deck]))
        for deck in Deck
    }
    chance = int(stored.chance, 16)
    rest = _shared(stored, StoredGame, seats=tuple(seats), piles=piles, chance=chance)
    game = Game(box, course, **rest)
    _check(game)
    return game


def _shared(source: object, shape: type[Struct], **changed: object) -> dict[str, Any]:
    """The fields of that shape, which the state and its stored form name alike."""
    return {name: getattr(source, name) for name in shape.__struct_fields__} | changed


def _names(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple([card.name for card in cards])


def _dump_seat(seat: Seat) -> _Seat:
    changed = {
        "chance": f"{seat.chance:x}",
        "machine": _dump_machine(seat.machine),
        "hand": _names(seat.hand),
        "stash": _names(seat.stash),
        "face_down": _names(seat.face_down),
        "in_play": tuple((boost.card.name, boost.rules) for boost in seat.in_play),
        "tasks": tuple(map(_dump_task, seat.tasks)),
        "before": seat.before and _dump_seat(seat.before),
    }
    return _Seat(**_shared(seat, _Seat, **changed))


def _dump_task(task: tasks.Task) -> _Task:
    match task:
        case tasks.Bulbs(parts):
            return _Task("bulbs", parts=_dump_machine(parts))
        case tasks.Slash(card, part, groups, firings, chosen):
            return _Task("slash", part, chosen, card, groups, firings)
        case tasks.Ordering(part, effects):
            return _Task("ordering", part, effects)
        case tasks.Doing(part, effect):
            return _Task("doing", part, (effect,))
        case tasks.Shortage(deck):
            return _Task("shortage", deck=deck)
    return _Task(next(word for word, plain in tasks.BARE.items() if plain == task))


def _card(box: Box, name: str) -> Card:
    if name not in box.by_name:
        raise ValueError(f"there is no card called `{name[:80]}`")
    return box.by_name[name]


def _card_of(box: Box, name: str, kind: type[_C]) -> _C:
    card = _card(box, name)
    if not isinstance(card, kind):
        raise ValueError(f"{name} is not a {kind.__name__}")
    return card


def _dice(dice: Iterable[_Die]) -> tuple[Die, ...]:
    return tuple(map(Die._make, dice))


def _group(effects: _Group) -> Group:
    return tuple(map(Effect._make, effects))


def _load_machine(stored: Iterable[_Fitted], box: Box) -> Machine:
    machine = tuple(Fitted(one[0], _card_of(box, one[1], Part), *one[2:]) for one in stored)
    for fitted in machine:
        card = fitted.card
        if (len(fitted.pips), len(fitted.stored)) != (len(card.slots), len(card.storage)):
            raise ValueError(f"the dice on {card.name} do not match its slots")
    return machine


def _load_seat(stored: _Seat, index: int, box: Box) -> Seat:
    if stored.before and stored.before.before:
        raise ValueError(f"{stored.name} has picked twice")
    changed = {
        "chance": int(stored.chance, 16),
        "machine": _load_machine(stored.machine, box),
        "pool": _dice(stored.pool),
        "hand": tuple(_card(box, name) for name in stored.hand),
        "stash": tuple(_card_of(box, name, Boost) for name in stored.stash),
        "face_down": tuple(_card(box, name) for name in stored.face_down),
        "in_play": tuple(
            InPlay(_card_of(box, name, Boost), tuple(map(Lasting._make, lasting)))
            for name, lasting in stored.in_play
        ),
        "tasks": tuple(_load_task(task, box) for task in stored.tasks),
        "before": stored.before and _load_seat(stored.before, index, box),
        "unseen": tuple(
            Event._make(event)._replace(seat=index, dice=_dice(event[5])) for event in stored.unseen
        ),
    }
    seat = Seat(index, **_shared(stored, _Seat, **changed))
    ids, cells = {f.id for f in seat.machine}, {f.cell for f in seat.machine}
    sound = len(ids) == len(cells) == len(seat.machine) and max(ids) < seat.next_part
    if not sound or seat.machine[0].id != COCKPIT or cut_off(seat.machine):
        raise ValueError(f"{seat.name}'s machine does not hold together")
    return seat


def _load_task(stored: _Task, box: Box) -> tasks.Task:
    part, effects = stored.part, _group(stored.effects)
    match stored.task:
        case "bulbs" if stored.parts:
            return tasks.Bulbs(_load_machine(stored.parts, box))
        case "slash" if stored.groups and stored.firings:
            groups = tuple(map(_group, stored.groups))
            return tasks.Slash(stored.card, part, groups, stored.firings, effects)
        case "ordering" if effects:
            return tasks.Ordering(part, effects)
        case "doing" if effects:
            return tasks.Doing(part, effects[0])
        case "shortage" if stored.deck:
            return tasks.Shortage(stored.deck)
        case word if word in tasks.BARE:
            return tasks.BARE[word]
    raise ValueError(f"a pending `{stored.task[:80]}` makes no sense")


def _check(game: Game) -> None:
    seats = len(game.seats)
    if max((game.token, *game.winners)) >= seats or len(game.began_at) not in (0, seats):
        raise ValueError("it names a seat that is not at the table")
    awaited = waiting(game)
    if bool(awaited) == (game.phase is Phase.OVER):
        raise ValueError("the phase does not match what the seats are doing")
    for seat in game.seats:
        if game.phase is not Phase.DRAFT and (seat.picked or seat.before):
            raise ValueError(f"{seat.name} has a pick outside the Draft")
        if seat.index in awaited and next(legal_moves(game, seat.index), None) is None:
            raise ValueError(f"{seat.name} must move and cannot")
