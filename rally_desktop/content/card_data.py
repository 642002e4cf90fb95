"""A card set as plain data, for saves, copied positions and `rally check --json`."""

from collections.abc import Callable
from typing import Any

from rally_desktop.content.card_pictures import embedded
from rally_desktop.content.cards import FORMAT
from rally_desktop.content.notation import colours_text, effects_text
from rally_desktop.rules.cards import (
    SIDES,
    Boost,
    Box,
    Card,
    Corner,
    Inventor,
    Part,
    Step,
)

Data = dict[str, Any]
Filer = Callable[[bytes], str]
"""Gives what a file says in place of a card's own picture."""


def box_to_data(box: Box, filed: Filer = embedded) -> Data:
    """The normal form: plain JSON data, in the shape of a card file."""
    return {
        "format": FORMAT,
        "parts": [_part_data(part, filed) for part in box.parts],
        "boosts": [_boost_data(boost, filed) for boost in box.boosts],
        "inventors": [_inventor_data(one, filed) for one in box.inventors],
    }


def _used(data: Data) -> Data:
    return {key: value for key, value in data.items() if value not in (None, "", [])}


def _corner_data(corner: Corner) -> Data:
    return _used({"dice": colours_text(corner.dice), "cogs": corner.cogs})


def _picture_data(card: Card, filed: Filer) -> Data:
    picture = card.picture
    return _used({"picture": filed(picture) if isinstance(picture, bytes) else picture})


def _part_data(part: Part, filed: Filer) -> Data:
    return _used(
        {
            "name": part.name,
            "deck": part.deck.value if part.deck else None,
            "copies": part.copies if part.deck else None,
            "valves": [side for side, bit in SIDES.items() if part.valves & bit],
            "slots": [slot.value for slot in part.slots],
            "per": part.per,
            "effects": effects_text(part.effects),
            "storage": [store.value if store else "any" for store in part.storage],
            "scrap": _corner_data(part.scrap) if part.deck else None,
            **_picture_data(part, filed),
        }
    )


def _step_data(step: Step) -> Data:
    data: Data = {"effects": effects_text(step.effects), "to": step.to.value}
    if step.tally:
        data |= {"tally": step.tally.value, "every": step.every, "most": step.most}
    if step.rule:
        data |= {"rule": step.rule.value, "amount": step.amount}
    return _used(data)


def _boost_data(boost: Boost, filed: Filer) -> Data:
    return {
        "name": boost.name,
        "copies": boost.copies,
        "when": boost.when.value,
        "lasts": boost.lasts,
        "steps": [_step_data(step) for step in boost.steps],
        "scrap": _corner_data(boost.scrap),
        **_picture_data(boost, filed),
    }


def _inventor_data(one: Inventor, filed: Filer) -> Data:
    cards = {"cockpit": _part_data(one.cockpit, filed), "part": _part_data(one.part, filed)}
    return _used({"name": one.name, "short": one.short, "about": one.about, **cards})
