"""What the menus need, loaded a little in each frame while the title screen waits for a click."""

import gc
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from itertools import product
from string import ascii_letters, digits

from rally_desktop.content.problems import BadFile
from rally_desktop.folders import TRACKS
from rally_desktop.ui import sound
from rally_desktop.ui.paint.steps import Steps, in_a_thread
from rally_desktop.ui.paint.text import width_of
from rally_desktop.ui.paint.typefaces import Face

_MODULES = (
    "paint.cards",
    "track.painter",
    "scenes.rules",
    "track.view",
    "tabletop.scene",
    "race.base",
    "show.scene",
    "race.stations",
    "race.scene",
    "rig.scene",
    "scenes.race_setup",
    "scenes.lessons",
    "scenes.saved_games",
    "scenes.almanac",
    "scenes.rig_setup",
    "editor.canvas",
    "editor.base",
    "editor.tile",
    "editor.cards.table",
    "editor.cards.editor",
    "scenes.editor",
)
"""In an order that leaves each of them little else to import."""
_CARD, _LARGE_CARD, _DIE = 100, 360, 40
"""Painting a card at one size loads what it is made of at most others."""
_LETTER_SIZES = range(20, 29)
_FACES: tuple[Face, ...] = ("regular", "bold")


@cache
def loading() -> Steps:
    """Once for the whole run. Nothing depends on it: whatever is wanted sooner loads itself."""
    with suppress(BadFile):  # It is told of when it is wanted.
        for _ in _loads():
            gc.collect()  # A table may have been opened and left since the last step.
            # All this stays for good, and a collection that looked through it would take 40 ms.
            gc.freeze()
            yield


@cache
def lettering(scale: float) -> Steps:
    """The letters of most labels. Each takes a while, the first time that it is set at a size."""
    for size, face in product(_LETTER_SIZES, _FACES):
        width_of(ascii_letters + digits, round(size * scale), face)
        yield


def _loads() -> Iterator[object]:
    yield from in_a_thread(partial(import_module, "rally_desktop.bots"))
    yield from in_a_thread(partial(import_module, "rally_desktop.controls.race.controls"))
    yield from in_a_thread(partial(import_module, "filelock"))
    yield from in_a_thread(partial(import_module, "rally_desktop.phone"))
    yield from (import_module(f"rally_desktop.ui.{name}") for name in _MODULES)

    from rally_desktop.content.cards import shipped_box
    from rally_desktop.content.reference import topics
    from rally_desktop.content.track.locations import maps_in
    from rally_desktop.content.track.maps import read_tile
    from rally_desktop.content.track.tile import Side
    from rally_desktop.controls.lessons import each_lesson
    from rally_desktop.rules.dice import MOST_PIPS, Colour, Die
    from rally_desktop.rules.state import MOST_SEATS
    from rally_desktop.table import Player
    from rally_desktop.table.adapters import adapter_named
    from rally_desktop.ui.paint.cards import card_with_valves
    from rally_desktop.ui.paint.dice import die_face
    from rally_desktop.ui.scenes.seat_widgets import marker
    from rally_desktop.ui.track.filler_tiles import countries

    yield from in_a_thread(shipped_box)
    yield from in_a_thread(partial(import_module, "rally_desktop.ui.widgets.editing_keys"))
    yield from map(adapter_named, ("rally", "rig"))
    yield topics()
    for side in Side:
        for path in maps_in(TRACKS / side):
            yield from in_a_thread(partial(read_tile, path))
        yield from countries(side)
    yield from each_lesson()
    yield from sound.preloading()
    yield from (marker(Player(), seat, _CARD) for seat in range(MOST_SEATS))
    yield from (die_face(Die(*face), _DIE) for face in product(Colour, range(1, MOST_PIPS + 1)))
    yield card_with_valves(next(iter(shipped_box().by_name.values())), _LARGE_CARD)
    yield from (card_with_valves(card, _CARD) for card in shipped_box().by_name.values())
