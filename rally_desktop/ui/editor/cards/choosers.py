"""Sheets of pictures to choose from: the box's cards, its drawings, and the user's tracks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import pygame

from rally_desktop.content.card_pictures import drawings
from rally_desktop.content.cards import shipped_box
from rally_desktop.content.editing.designs import Design
from rally_desktop.content.editing.entries import Thing, cards_of, designs_of
from rally_desktop.content.packs import (
    ENDINGS,
    list_packs,
    packed_course,
    packed_tile,
    user_packs,
)
from rally_desktop.content.track.catalogue import Listed, list_courses, list_tiles
from rally_desktop.content.track.tile import Side, Tile, spelt_out
from rally_desktop.rules.cards import Card, Deck, Inventor
from rally_desktop.rules.words import card_words, kind_words
from rally_desktop.ui.app import App
from rally_desktop.ui.editor.choosers import (
    WIDE_CELL,
    caption,
    choose_own_picture,
    file_sheet,
    paint_plan,
    paint_tile,
)
from rally_desktop.ui.editor.gallery_sheet import Answer, GallerySheet, draw_caption
from rally_desktop.ui.editor.saving import attempt
from rally_desktop.ui.paint import kit, palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.cards import card_back, card_with_valves
from rally_desktop.ui.paint.illustrations import HEIGHT, WIDTH, draw_illustration, has_own
from rally_desktop.ui.paint.pawns import portrait
from rally_desktop.ui.widgets import Option, choose_file, draw_panel, message

C = TypeVar("C", bound=Card)


def keeping_pictures(design: Design) -> Design:
    """The box's cards get their drawings by their names, which a copy will not have."""

    def kept(card: C) -> C:
        return replace(card, picture=card.picture or (kit.slug(card.name) * has_own(card)))

    if isinstance(design, Inventor):
        return replace(design, cockpit=kept(design.cockpit), part=kept(design.part))
    return kept(design)


def paint_design(
    app: App, surface: pygame.Surface, cell: pygame.Rect, design: Design, _: bool
) -> None:
    if isinstance(design, Inventor):
        room = draw_caption(app, surface, cell, design.name)
        put(surface, portrait(design.name, min(room.size)), center=room.center)
    else:
        side = min(cell.size) - app.px(18)
        put(surface, card_with_valves(design, side, corner=True), center=cell.center)


def choose_from_the_box(
    app: App, add_copy: Callable[[Design], object], add: Callable[[Thing], object]
) -> None:
    def words(design: Design) -> str:
        said = (" ".join((kind_words(card), *card_words(card))) for card in cards_of(design))
        return " ".join((design.name, *said))

    answers: list[Answer[Design]] = [
        Answer("Leave it out", lambda one: add(one.name), "Games with this pack go without it."),
        Answer("Replace it", add, "Your version has its name, and takes its place."),
        Answer("Copy it", add_copy, "A new card that begins like this one."),
    ]
    designs, paint = designs_of(shipped_box()), partial(paint_design, app)
    sheet = GallerySheet(app, "The box", designs, paint, lambda one: one.name, answers)
    sheet.searched, sheet.cell = words, (194, 194)
    app.push(sheet)


def choose_picture(
    app: App, card: Card, use: Callable[[str], object], on_path: Callable[[Path], object]
) -> None:
    of_the_box = {kit.slug(name): name for name in shipped_box().by_name}

    def name(drawing: str) -> str:
        return of_the_box.get(drawing) or spelt_out(drawing) or "Automatic"

    def paint(surface: pygame.Surface, cell: pygame.Rect, drawing: str, _: bool) -> None:
        room = draw_caption(app, surface, cell, name(drawing))
        draw_panel(surface, room, palette.PARCHMENT, None, app.px(8))
        height = min(room.height, room.width * HEIGHT // WIDTH)
        foot = room.centerx, room.centery + height // 2
        draw_illustration(surface, replace(card, picture=drawing), height, foot)

    own = Option("Your own picture…", partial(choose_own_picture, app, on_path))
    names = ["", *drawings()]
    sheet = GallerySheet(app, "A picture", names, paint, name, [Answer("Use it", use)], [own])
    sheet.searched, sheet.cell, sheet.on_drop = name, (240, 176), on_path
    sheet.chosen = card.picture if isinstance(card.picture, str) else ""
    app.push(sheet)


def choose_track(app: App, add: Callable[[Thing], object]) -> None:
    def paint(surface: pygame.Surface, cell: pygame.Rect, entry: Listed[Any], lit: bool) -> Any:
        painter = paint_tile if isinstance(entry.item, Tile) else paint_plan
        return painter(app, surface, cell, entry, lit)

    def take(entry: Listed[Any]) -> None:
        item: Any = entry.item
        pack = packed_tile if isinstance(item, Tile) else packed_course
        attempt(app, "Not added", lambda: add(pack(item)))

    tiles = {one.path.stem: one for side in reversed(Side) for one in list_tiles(side)}
    found: list[Listed[Any]] = [*list_courses(), *tiles.values()]
    if own := [one for one in found if one.item and not one.shipped]:
        answers = [Answer("Add it", take, "A course brings along the tiles that it needs.")]
        app.push(GallerySheet(app, "Your tracks", own, paint, lambda one: one.name, answers))
    else:
        words = "Make a course or a tile in the track editor, and save it. It is then listed here."
        message(app, "You have no tracks yet", words)


def choose_pack(app: App, on_path: Callable[[Path], object]) -> None:
    def paint(surface: pygame.Surface, cell: pygame.Rect, entry: Listed[Any], _: bool) -> None:
        room = caption(app, surface, cell, entry)
        if entry.item:
            _draw_fan(surface, room, [*entry.item.cards.by_name.values()][:3])

    browse = partial(choose_file, app, "Open a pack", user_packs(), ENDINGS, on_path)
    if packs := list_packs():
        sheet = file_sheet(app, "Open a pack", packs, paint, on_path, browse)
        sheet.cell = WIDE_CELL
        app.push(sheet)
    else:
        browse()


def _draw_fan(surface: pygame.Surface, room: pygame.Rect, cards: Sequence[Card]) -> None:
    side = min(room.size)
    faces = [card_with_valves(card, side) for card in cards] or [card_back(Deck.GOLD, side)]
    step = (room.width - side) // 2
    for number, face in enumerate(faces):
        put(
            surface,
            face,
            center=(room.centerx + step * (number - (len(faces) - 1) / 2), room.centery),
        )
