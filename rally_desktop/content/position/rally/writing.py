"""A game as the keys of a position file, leaving out what goes without saying."""

from collections.abc import Iterable
from typing import Any

from rally_desktop.content.card_data import box_to_data
from rally_desktop.content.card_pictures import embedded
from rally_desktop.content.cards import merged, shipped_box
from rally_desktop.content.notation import die_text
from rally_desktop.content.position.dialect import distinct_names
from rally_desktop.content.position.rally.machines import parts_data
from rally_desktop.content.position.rally.pending import event_data, task_data
from rally_desktop.content.position.rally.table import DIRECTIONS
from rally_desktop.content.position.rally.tracks import track_data
from rally_desktop.content.track.assembly import Track
from rally_desktop.rules.cards import Box, Card
from rally_desktop.rules.state import Game, InPlay, Seat

Data = dict[str, Any]

_MOST_PICTURE_BYTES = 2**20
"""With more, the position could be too large to read, so its cards go without."""


def game_data(game: Game, track: Track | None) -> Data:
    names = distinct_names(seat.name for seat in game.seats)
    return {
        "rules": game.edition.value,
        "turning": game.turning,
        "round": game.round,
        "phase": game.phase.value,
        "direction": DIRECTIONS[not game.clockwise],
        "token": names[game.token],
        **_used(between=game.between, last_round=game.last_round, rolls=list(game.rolls)),
        **track_data(game.course, track),
        "seats": {names[seat.index]: _seat(seat, names) for seat in game.seats},
        "decks": {
            deck.value: {"cards": _names(cards[::-1]), **_used(discards=_names(discards[::-1]))}
            for deck, (cards, discards) in game.piles.items()
        },
        "chance": game.chance,
        **_cards(game.box),
    }


def _used(**data: object) -> Data:
    return {key: value for key, value in data.items() if value}


def _names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]


def _cards(box: Box) -> Data:
    """Only the cards that differ from the shipped ones, if the rest are those."""
    shipped = shipped_box()
    if box == shipped:
        return {}
    added = Box(
        tuple(part for part in box.parts if part not in shipped.parts),
        tuple(boost for boost in box.boosts if boost not in shipped.boosts),
        tuple(one for one in box.inventors if one not in shipped.inventors),
    )
    pictures = [card.picture for card in box.by_name.values()]
    filed = embedded if sum(map(len, pictures)) <= _MOST_PICTURE_BYTES else lambda _: ""
    if merged(shipped, added) == box:
        return {"cards": box_to_data(added, filed)}
    return {"box": box_to_data(box, filed)}


def _seat(seat: Seat, names: list[str]) -> Data:
    unused = 1 + max(fitted.id for fitted in seat.machine)
    return _used(
        inventor=seat.inventor,
        machine=parts_data(seat.machine),
        next_part=seat.next_part != unused and seat.next_part,
        at=seat.at,
        route=list(seat.route),
        gauge=seat.gauge,
        cogs=seat.cogs,
        bulb=not seat.bulb_lit and "spent",
        pool=[die_text(die) for die in seat.pool],
        hand=_names(seat.hand),
        stash=_names(seat.stash),
        in_play=[_in_play(boost, names) for boost in seat.in_play],
        rails_used=list(seat.rails_used),
        glaciers_paid=[tile + 1 for tile in seat.glaciers_paid],
        pony_used=seat.pony_used,
        done=seat.done,
        pending=[task_data(task) for task in reversed(seat.tasks)],
        picked=seat.picked,
        before=seat.before and _seat(seat.before, names),
        face_down=_names(seat.face_down),
        unseen=[event_data(event) for event in seat.unseen],
    ) | {"chance": seat.chance}


def _in_play(boost: InPlay, names: list[str]) -> Data:
    rules = [
        {"rule": rule.value, "amount": amount, "seats": [names[seat] for seat in seats]}
        for rule, amount, seats in boost.rules
    ]
    return {"card": boost.card.name, "rules": rules}
