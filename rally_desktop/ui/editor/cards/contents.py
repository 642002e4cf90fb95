"""The left-hand sidebar: what the pack holds, and the ways to add to it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from rally_desktop.content.editing import designs
from rally_desktop.content.editing.designs import Design
from rally_desktop.content.editing.entries import Place, Thing, in_the_box, with_free_names
from rally_desktop.content.packs import Packed
from rally_desktop.content.track.tile import Tile
from rally_desktop.rules.cards import Boost, Deck, Inventor, Part
from rally_desktop.rules.words import kind_words
from rally_desktop.ui.editor.cards import choosers
from rally_desktop.ui.editor.cards.selection import Selection
from rally_desktop.ui.form import Form
from rally_desktop.ui.input import as_labelled
from rally_desktop.ui.paint import icons, kit, palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.cards import card_back, card_with_valves, mini_card
from rally_desktop.ui.paint.pawns import portrait
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.widgets import Button, Label, ScrollList, columns, cut_bottom, cut_top

BLANKS: dict[str, Callable[[], Design]] = {
    "part": designs.blank_part,
    "Boost": designs.blank_boost,
    "inventor": designs.blank_inventor,
}


def add_new(at: Selection, design: Design) -> None:
    """Its name is then ready to be typed over."""
    at.add(with_free_names(at.pack, design))
    editor = at.editor
    editor.arrange(at.app.size)
    editor.form.focus(next((one for one in editor.form.widgets if one.takes_text), None))


def add_blank(at: Selection, kind: str) -> None:
    add_new(at, BLANKS[kind]())


def add_from_the_box(at: Selection) -> None:
    choosers.choose_from_the_box(at.app, partial(add_copy, at), at.add)


def add_copy(at: Selection, design: Design) -> None:
    add_new(at, choosers.keeping_pictures(design))


def duplicate(at: Selection) -> None:
    if design := at.design:
        add_copy(at, design)


def described(thing: Thing) -> tuple[str, str]:
    """Its name, and what it is."""
    if isinstance(thing, str):
        return thing, "Left out of the box"
    if isinstance(thing, Packed):
        return thing.item.label, "Tile" if isinstance(thing.item, Tile) else "Course"
    kind = "Inventor" if isinstance(thing, Inventor) else f"{thing.copies} × {kind_words(thing)}"
    return thing.name, f"{kind}, replacing" if in_the_box(thing.name) else kind


def lay_contents(at: Selection, form: Form, room: pygame.Rect) -> None:
    px, design = at.app.px, at.design

    def buttons(row: pygame.Rect, *given: tuple[str, Callable[[], object], str]) -> list[Button]:
        places = columns(row, len(given), px(6))
        return [
            form.add(Button(place, label, action, tip=tip, size=21))
            for place, (label, action, tip) in zip(places, given, strict=True)
        ]

    form.add(Label(cut_top(room, px(36), px(8)), "Add", 26, palette.BRASS, "title"))
    blanks = [(kind.title(), partial(add_blank, at, kind), f"A blank {kind}") for kind in BLANKS]
    buttons(cut_top(room, px(44), px(6)), *blanks)
    buttons(
        cut_top(room, px(44), px(12)),
        ("Box card…", partial(add_from_the_box, at), "Copy, replace or leave out one of the box"),
        ("Track…", partial(choosers.choose_track, at.app, at.add), "One of your tiles or courses"),
    )
    foot = cut_bottom(room, px(44), px(10))
    places: list[Place | None] = [None, *at.entries]
    listing = ScrollList(room, places, px(68), partial(_paint_row, at), at.select, name="contents")
    listing.label = lambda place: described(at.entries[place])[0] if place else "The pack"
    listing.selected = places.index(at.place)
    form.add(listing).reveal()
    twin, delete = buttons(
        foot,
        ("Duplicate", partial(duplicate, at), as_labelled("Ctrl+D")),
        ("Delete", at.remove, "Take it out of the pack. Undo brings it back."),
    )
    twin.reason = None if design else "Select a card first."
    delete.reason = None if at.place else "Select something in the pack first."


def _paint_row(
    at: Selection, surface: pygame.Surface, cell: pygame.Rect, place: Place | None, lit: bool
) -> None:
    px, thing = at.app.px, at.entries[place] if place else None
    name, kind = (
        described(thing) if thing else (at.editor.work.title or "New pack", at.pack.summary)
    )
    side = cell.height - px(12)
    left = put(surface, _thumbnail(thing, side), midleft=(cell.left + px(7), cell.centery)).right
    width = cell.right - left - px(16)
    colour = palette.BRASS_LIT if lit else palette.PARCHMENT
    surface.blit(line(name, px(23), colour, "bold", width), (left + px(10), cell.top + px(5)))
    surface.blit(line(kind, px(20), palette.MUTED, width=width), (left + px(10), cell.centery + 1))


def _thumbnail(thing: Any, side: int) -> pygame.Surface:
    match thing:
        case None:
            return card_back(Deck.GOLD, side)
        case Part():
            return mini_card(thing, side)
        case Boost():
            return card_with_valves(thing, side)
        case Inventor():
            return portrait(thing.name, side)
        case str():
            return kit.piece("cross", side)
    return icons.icon("terrain" if isinstance(thing.item, Tile) else "flag", side)
