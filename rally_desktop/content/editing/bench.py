"""A position in which to try one design, with all that it could act on."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

from rally_desktop.content.card_data import box_to_data
from rally_desktop.content.cards import merged, shipped_box
from rally_desktop.content.editing.designs import Design
from rally_desktop.content.editing.entries import cards_of
from rally_desktop.content.nodes import from_data
from rally_desktop.content.position import Position, positions_in
from rally_desktop.content.position.rally.machines import parts_data
from rally_desktop.rules.cards import Boost, Box, Inventor, Kind, Part, When
from rally_desktop.rules.dice import Colour
from rally_desktop.rules.machine import COCKPIT, Fitted, Machine, fits

_PIPS = (6, 4, 5, 3)
_SLOTTED_PIPS = 3
_COGS = 6
_TRACK = {"length": 36, "finish": 30, "spaces": {at: {"terrain": 1} for at in (5, 7, 10, 13, 17)}}
_RIVALS = {"Leader": 8, "Chaser": 2}


def bench_position(cards: Box, design: Design, seed: int) -> Position:
    """`cards` holds the design, and is added to the box. Raises BadFile."""
    box = merged(shipped_box(), cards)
    own = [card for card in cards_of(design) if isinstance(card, Part)]
    spare = (one.cockpit for one in cycle(box.inventors) if one.cockpit not in own)
    parts = own if isinstance(design, Inventor) else [next(spare), *own]
    when = design.when if isinstance(design, Boost) and design.when is not When.ANY else When.RACE
    colours = [colour for part in own for colour in (*part.slots, *part.storage) if colour]
    dice = zip((*colours, *Colour), cycle(_PIPS))
    you: dict[str, Any] = {
        "machine": parts_data(_machine(parts, [*_clogged(box, design)])),
        "pool": [f"{colour} {pips}" if when is When.RACE else colour for colour, pips in dice],
        "at": 4,
        "cogs": _COGS,
    }
    if isinstance(design, Boost):
        you |= {"stash": [design.name], "gauge": -1}
    seats = {"Maker": you}
    for name, at in _RIVALS.items():
        machine = parts_data(_machine([next(spare)], [*_clogged(box, design)]))
        seats[name] = {"machine": machine, "at": at, "cogs": _COGS, "player": "easy"}
    data = {"cards": box_to_data(cards), "phase": when, "seed": seed, "track": _TRACK}
    return positions_in([from_data(data | {"seats": seats}, "the bench")], Path("the bench"))[0]


def _clogged(box: Box, design: Design) -> Iterator[Part]:
    """A part of each colour whose slotted dice the design might touch."""
    groups = (g for card in cards_of(design) if isinstance(card, Part) for g in card.effects)
    cleared = {one.colour for group in groups for one in group if one.kind is Kind.DISCARD}
    for colour in Colour:
        suited = [part for part in box.parts if part.slots[:1] == (colour,) and part != design]
        if suited and (colour in cleared or isinstance(design, Boost)):
            yield max(suited, key=lambda part: part.valves.bit_count())


def _machine(parts: list[Part], clogged: list[Part]) -> Machine:
    """The first is the cockpit. A part that finds no valve is left off."""
    machine: Machine = (Fitted.new(COCKPIT, parts[0], (0, 0)),)
    for part in (*parts[1:], *clogged):
        if places := fits(machine, part, True):
            cell, turn = min(places, key=lambda place: (place[1], abs(place[0][1])))
            fitted = Fitted.new(len(machine), part, cell, turn)
            if part in clogged:
                fitted = fitted._replace(pips=(_SLOTTED_PIPS, *fitted.pips[1:]))
            machine = (*machine, fitted)
    return machine
