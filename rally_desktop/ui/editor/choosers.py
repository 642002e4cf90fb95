"""Choosing a course or a tile by its picture. A broken file is listed with its error."""

import mimetypes
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import pygame

from rally_desktop.content import images
from rally_desktop.content.track.assembly import assemble
from rally_desktop.content.track.catalogue import Listed, list_courses, list_tiles
from rally_desktop.content.track.editing.exports import ENDING
from rally_desktop.content.track.maps import MAP_ENDINGS
from rally_desktop.content.track.plan import Plan
from rally_desktop.content.track.tile import Role, Side, Tile
from rally_desktop.content.track.tiled.files import user_tracks
from rally_desktop.content.yamlfile import YAML_ENDINGS
from rally_desktop.ui.app import App
from rally_desktop.ui.editor.gallery_sheet import Answer, GallerySheet, draw_caption
from rally_desktop.ui.editor.overlays import ALARM
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put, tag
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track.pictures import paint_course, tile_painting
from rally_desktop.ui.widgets import Option, choose_file, draw_panel, excerpt

WIDE_CELL = 380, 218

_PICTURE_FOLDERS = WeakKeyDictionary[App, Path]()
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
    frame = caption(app, surface, rect, entry)
    if tile := entry.item:
        picture = yield from tile_painting(tile, min(frame.size))
        place = put(surface, picture, center=frame.center)
        if tile.role is not Role.MIDDLE:
            corner = place.move(app.px(4), app.px(4)).topleft
            put(surface, tag(tile.role.label, app.px(19), palette.NIGHT), topleft=corner)


def paint_plan(
    app: App, surface: pygame.Surface, rect: pygame.Rect, entry: Listed[Plan], _: bool
) -> Steps:
    frame = caption(app, surface, rect, entry)
    if entry.item:
        yield from paint_course(surface, frame, assemble(entry.item), app.scale)


def choose_tile(app: App, side: Side, on_path: Callable[[Path], object]) -> None:
    """Those of this side, and any that have only the other."""
    tiles = list_tiles(side)
    names = {entry.path.stem for entry in tiles}
    tiles += [entry for entry in list_tiles(side.other) if entry.path.stem not in names]
    browse = partial(choose_file, app, "Open", user_tracks(), _ENDINGS, on_path)
    paint = partial(paint_tile, app)
    app.push(file_sheet(app, "Open a tile", in_palette_order(tiles), paint, on_path, browse))


def choose_course(app: App, on_path: Callable[[Path], object]) -> None:
    courses = sorted(list_courses(), key=lambda entry: entry.shipped)
    browse = partial(choose_file, app, "Open", user_tracks(), _ENDINGS, on_path)
    sheet = file_sheet(app, "Open a course", courses, partial(paint_plan, app), on_path, browse)
    sheet.cell = WIDE_CELL
    app.push(sheet)


def file_sheet(
    app: App,
    title: str,
    entries: Sequence[Listed[Any]],
    paint: Callable[[pygame.Surface, pygame.Rect, Listed[Any], bool], Steps | None],
    on_path: Callable[[Path], object],
    browse: Callable[[], object],
) -> GallerySheet[Listed[Any]]:
    answers: list[Answer[Listed[Any]]] = [Answer("Open", lambda entry: on_path(entry.path))]
    other = [Option("Another file…", browse)]
    return GallerySheet(app, title, entries, paint, lambda entry: entry.name, answers, other)


def choose_own_picture(app: App, on_path: Callable[[Path], object]) -> None:
    """It opens where the last one was found."""

    def chosen(path: Path) -> None:
        _PICTURE_FOLDERS[app] = path.parent
        on_path(path)

    folder = _PICTURE_FOLDERS.get(app, Path.home())
    choose_file(app, "Your own picture", folder, images.ENDINGS, chosen)


def is_picture(path: Path) -> bool:
    """Of whatever format, so that one which cannot be read is refused as a picture."""
    kind = mimetypes.guess_type(path.name)[0] or ""
    return kind.startswith("image/") or path.suffix.lower() in (".webp", *images.ENDINGS)


def caption(
    app: App, surface: pygame.Surface, rect: pygame.Rect, entry: Listed[Any]
) -> pygame.Rect:
    """Writes its name, and its error if it has one. Gives the room for its picture."""
    px = app.px
    colour = palette.PARCHMENT if entry.shipped else palette.BRASS_LIT
    frame = draw_caption(app, surface, rect, entry.name, colour)
    if entry.error:
        draw_panel(surface, frame, palette.NIGHT, ALARM, px(8), px(2))
        inner = frame.inflate(-px(14), -px(10))
        surface.blit(excerpt(entry.error.problems[0].cause, px(19), inner, palette.BAD), inner)
    return frame
