"""Choosing a course or a tile by its picture. A broken file is listed with its error."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import pygame

from rally_desktop.content.track.assembly import assemble
from rally_desktop.content.track.catalogue import Listed, list_courses, list_tiles
from rally_desktop.content.track.editing.exports import ENDING
from rally_desktop.content.track.maps import MAP_ENDINGS
from rally_desktop.content.track.plan import Plan
from rally_desktop.content.track.tile import Role, Side, Tile
from rally_desktop.content.track.tiled.files import user_tracks
from rally_desktop.content.yamlfile import YAML_ENDINGS
from rally_desktop.ui.app import App
from rally_desktop.ui.editor.overlays import ALARM
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put, tag
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Size
from rally_desktop.ui.track.pictures import paint_course, tile_painting
from rally_desktop.ui.widgets import Gallery, Option, Sheet, choose_file, draw_panel, excerpt

T = TypeVar("T", Plan, Tile)
Painter = Callable[[pygame.Surface, pygame.Rect, Listed[T], bool], Steps | None]

_ENDINGS = (*YAML_ENDINGS, *MAP_ENDINGS, ".json", ENDING)


def in_palette_order(tiles: list[Listed[Tile]]) -> list[Listed[Tile]]:
    """Middle tiles first, and the user's before the box's."""

    def place(entry: Listed[Tile]) -> tuple[int, bool]:
        role = entry.item.role if entry.item else Role.MIDDLE
        return -1 if role is Role.MIDDLE else [*Role].index(role), entry.shipped

    return sorted(tiles, key=place)


def paint_tile(
    app: App, surface: pygame.Surface, rect: pygame.Rect, entry: Listed[Tile], _: bool
) -> Steps:
    frame = _caption(app, surface, rect, entry)
    if tile := entry.item:
        picture = yield from tile_painting(tile, min(frame.size))
        place = put(surface, picture, center=frame.center)
        if tile.role is not Role.MIDDLE:
            corner = place.move(app.px(4), app.px(4)).topleft
            put(surface, tag(tile.role.label, app.px(19), palette.NIGHT), topleft=corner)


def choose_tile(app: App, side: Side, on_path: Callable[[Path], object]) -> None:
    """Those of this side, and any that have only the other."""
    tiles = list_tiles(side)
    names = {entry.path.stem for entry in tiles}
    tiles += [entry for entry in list_tiles(side.other) if entry.path.stem not in names]
    app.push(
        _Chooser(app, "Open a tile", in_palette_order(tiles), partial(paint_tile, app), on_path, 8)
    )


def choose_course(app: App, on_path: Callable[[Path], object]) -> None:
    def paint(surface: pygame.Surface, rect: pygame.Rect, entry: Listed[Plan], _: bool) -> Steps:
        frame = _caption(app, surface, rect, entry)
        if entry.item:
            yield from paint_course(surface, frame, assemble(entry.item), app.scale)

    courses = sorted(list_courses(), key=lambda entry: entry.shipped)
    app.push(_Chooser(app, "Open a course", courses, paint, on_path, 4))


def _caption(app: App, surface: pygame.Surface, rect: pygame.Rect, entry: Listed[T]) -> pygame.Rect:
    """Writes its name, and its error if it has one. Gives the room for its picture."""
    px = app.px
    frame = rect.inflate(-px(16), -px(46)).move(0, -px(15))
    colour = palette.PARCHMENT if entry.shipped else palette.BRASS_LIT
    name = line(entry.name, px(21), colour, "bold", rect.width - px(8))
    put(surface, name, center=(rect.centerx, rect.bottom - px(20)))
    if entry.error:
        draw_panel(surface, frame, palette.NIGHT, ALARM, px(8), px(2))
        inner = frame.inflate(-px(14), -px(10))
        surface.blit(excerpt(entry.error.problems[0].cause, px(19), inner, palette.BAD), inner)
    return frame


class _Chooser(Sheet, Generic[T]):
    def __init__(
        self,
        app: App,
        title: str,
        entries: Sequence[Listed[T]],
        paint: Painter[T],
        on_path: Callable[[Path], object],
        across: int,
    ) -> None:
        super().__init__(app, title)
        self._entries: Sequence[Listed[T]] = entries
        self._paint: Painter[T] = paint
        self._on_path, self._across, self._chosen = on_path, across, 0

    def layout(self, size: Size) -> None:
        px = self.app.px
        rows = min(3, -(-len(self._entries) // self._across))
        room = self.frame(size, px(1560), rows * px(218) + px(86))
        options = [
            Option("Another file…", self._browse),
            Option("Cancel"),
            Option("Open", lambda: self._open(self._entries[self._chosen]), "primary"),
        ]
        self.button_row(room, options)
        listing = Gallery(
            room,
            self._entries,
            px(218),
            self._paint,
            self._select,
            self._open,
            self._across,
            _name,
            self._chosen,
        )
        self.form.focus(self.form.add(listing))

    def _select(self, entry: Listed[T]) -> None:
        self._chosen = self._entries.index(entry)

    def _open(self, entry: Listed[T]) -> None:
        self.dismiss()
        self._on_path(entry.path)

    def _browse(self) -> None:
        self.dismiss()
        choose_file(self.app, "Open", user_tracks(), _ENDINGS, self._on_path)


def _name(entry: Listed[T]) -> str:
    return entry.name
