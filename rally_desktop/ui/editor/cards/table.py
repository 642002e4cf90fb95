"""The middle of the card editor: the real card, with its edges to click, and its words."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from rally_desktop.content.editing.designs import Design
from rally_desktop.content.editing.entries import cards_of, in_the_box
from rally_desktop.content.packs import Packed
from rally_desktop.content.track.assembly import assemble
from rally_desktop.content.track.tile import Tile
from rally_desktop.rules.cards import SIDES, Card, Inventor, Part
from rally_desktop.rules.words import card_words
from rally_desktop.ui.editor.cards import choosers, contents
from rally_desktop.ui.editor.cards.selection import OwnCard, Selection
from rally_desktop.ui.editor.cards.widgets import Bare, Valve
from rally_desktop.ui.form import Form
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import blank, centred, put
from rally_desktop.ui.paint.cards import card_with_valves
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.text import paragraph
from rally_desktop.ui.track.pictures import paint_course, tile_painting
from rally_desktop.ui.widgets import (
    Button,
    Decor,
    Gallery,
    Label,
    Painting,
    add_page,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
)

Note = tuple[str, Rgb]

_LARGEST, _MARGIN = 520, 36
_OUTWARD = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
_OWN: tuple[OwnCard, ...] = ("cockpit", "part")


def lay_table(
    at: Selection,
    form: Form,
    room: pygame.Rect,
    notes: Sequence[Note],
    picture: Callable[[], object],
) -> None:
    """`notes` go first under whatever is shown, and `picture` chooses a card's."""
    px, thing, said = at.app.px, at.thing, list[str]()
    foot = cut_bottom(room, room.height * 29 // 100, px(6))
    if design := at.design:
        _lay_cards(at, form, room, design, picture)
        said = _words(at, design)
    elif isinstance(thing, str):
        _lay_left_out(at, form, room, thing)
        said = ["Games with this pack go without it. Delete this entry to have it back."]
    elif isinstance(thing, Packed):
        _lay_track(at, form, room, thing)
        said = ["The pack holds a copy. If you change yours, you are asked to update it."]
    elif shown := [at for at, one in at.entries.items() if isinstance(one, Design)]:
        _lay_overview(at, form, room, shown)
    else:
        _lay_beginnings(at, form, room)
        said = ["A pack is an expansion: it adds to the box, and is shared as one file."]
    lines = [*notes, *((words, palette.PARCHMENT) for words in said)]
    size, width = px(25 if foot.height > px(200) else 21), foot.width
    blocks = [centred(paragraph(w, size, width, c, centred=True), width) for w, c in lines]
    add_page(form, foot, blocks, px(2), f"{at.place} {notes}")


def _words(at: Selection, design: Design) -> list[str]:
    assert at.card
    replacing = [f"It replaces the box's {design.name}."] if in_the_box(design.name) else []
    return [" ".join(card_words(at.card)), *replacing]


def _lay_cards(
    at: Selection, form: Form, room: pygame.Rect, design: Design, picture: Callable[[], object]
) -> None:
    px, cards = at.app.px, cards_of(design)
    places = [room]
    if isinstance(design, Inventor):
        places.insert(0, cut_left(room, room.width * (65 if at.own == _OWN[0] else 35) // 100))
    for own, card, place in zip(_OWN, cards, places, strict=False):
        side = min(px(_LARGEST), min(place.size) - px(2 * _MARGIN if own == at.own else 12))
        face = pygame.Rect(0, 0, side, side).move_to(center=place.center)
        form.add(Decor.of(face, card_with_valves(card, side, corner=True)))
        if isinstance(design, Inventor) and own != at.own:
            tip = "Click to edit this card"
            form.add(Bare(face, f"Edit the {own}", partial(at.point_at, own), tip=tip))
            continue
        window = face.inflate(-side * 3 // 10, -side * 6 // 10).move(0, -side // 20)
        form.add(Bare(window, "Picture", picture, tip="Choose a picture, or drop in your own"))
        if isinstance(card, Part):
            _lay_valves(at, form, card, face)


def _lay_valves(at: Selection, form: Form, part: Part, face: pygame.Rect) -> None:
    outside, inside = at.app.px(_MARGIN - 2), face.width // 9
    for name, bit in SIDES.items():
        way, size = _OUTWARD[name], (face.width * 3 // 4, outside + inside)
        centre = face.center + pygame.Vector2(way) * (face.width + outside - inside) / 2
        place = pygame.Rect((0, 0), size[::-1] if way[0] else size).move_to(center=centre)
        toggle = partial(at.set_card, replace(part, valves=part.valves ^ bit))
        valve = form.add(Valve(place, f"Valve {name}", toggle, selected=bool(part.valves & bit)))
        valve.outward, valve.tip = way, "Take this valve off" if valve.selected else "Add a valve"


def _lay_left_out(at: Selection, form: Form, room: pygame.Rect, name: str) -> None:
    side = min(at.app.px(400), *room.size)
    if design := in_the_box(name):
        faded = blank(side, side)
        choosers.paint_design(at.app, faded, faded.get_rect(), design, False)
        faded.set_alpha(110)
        form.add(Decor.of(room, faded))


def _lay_track(at: Selection, form: Form, room: pygame.Rect, packed: Packed[Any]) -> None:
    def paint(surface: pygame.Surface) -> Steps:
        whole = surface.get_rect()
        if isinstance(packed.item, Tile):
            picture = yield from tile_painting(packed.item, min(whole.size))
            put(surface, picture, center=whole.center)
        else:
            yield from paint_course(surface, whole, assemble(packed.item), at.app.scale)

    form.add(Painting(room, packed.file, paint, packed))


def _lay_overview(at: Selection, form: Form, room: pygame.Rect, places: list[Any]) -> None:
    designs: list[Any] = [at.entries[place] for place in places]
    across = max(2, room.width // at.app.px(210))
    paint, height = partial(choosers.paint_design, at.app), room.width // across

    def select(design: Design) -> None:
        at.select(places[designs.index(design)])

    def clicked(design: Design) -> None:
        if not at.app.input.by_keyboard:
            select(design)

    form.add(Gallery(room, designs, height, paint, clicked, select, across, name="overview"))


def _lay_beginnings(at: Selection, form: Form, room: pygame.Rect) -> None:
    px = at.app.px
    side = min(px(250), room.width // len(contents.BLANKS) - px(10), room.height - px(170))
    block = pygame.Rect(0, 0, (side + px(10)) * len(contents.BLANKS), side + px(170))
    block.center = room.center
    heading = cut_top(block, px(50), px(10))
    form.add(Label(heading, "Begin with", 32, palette.BRASS, "title", "centre"))
    foot = cut_bottom(block, px(56), px(14))
    places = columns(block, len(contents.BLANKS))
    for place, (kind, design) in zip(places, contents.BLANKS.items(), strict=True):
        card: Card = replace(cards_of(design())[0], name=f"New {kind}")
        button = Bare(place, card.name, partial(contents.add_blank, at, kind))
        form.add(button).icon = card_with_valves(card, side)
    begin = partial(contents.add_from_the_box, at)
    form.add(Button(foot.inflate(-foot.width // 4, 0), "Any card of the box…", begin))
