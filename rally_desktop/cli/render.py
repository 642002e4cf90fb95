"""`rally render`: draw a card file, tile, course, position or save, without a screen."""

import argparse
import io
import os
from pathlib import Path

import pygame

from rally_desktop.cli import CommandError
from rally_desktop.content.cards import cards_in
from rally_desktop.content.position import positions_in
from rally_desktop.content.sorting import what_it_holds
from rally_desktop.content.textfile import write_safely
from rally_desktop.content.track.assembly import assemble
from rally_desktop.content.track.courses import course_in
from rally_desktop.content.track.editing import bundles, storage
from rally_desktop.content.track.maps import is_map, read_tile
from rally_desktop.content.track.plan import Plan
from rally_desktop.content.track.tile import Tile
from rally_desktop.content.yamlfile import only, read_documents
from rally_desktop.table import Table, saves
from rally_desktop.ui.app import App
from rally_desktop.ui.paint.sheets import card_sheet
from rally_desktop.ui.settings import Settings
from rally_desktop.ui.tabletop.opening import table_scene
from rally_desktop.ui.track.pictures import tile_picture, track_picture

_SCREEN, _COURSE, _TILE = (1920, 1080), (2560, 1440), 1200
_MOST_FRAMES = 2000


def run(args: argparse.Namespace) -> int:
    output: Path = args.output
    # This also keeps a slip of the hand from overwriting a save or a card file.
    if output.suffix.lower() != ".png":
        raise CommandError(f"{output}: the picture is a PNG, so its name must end in .png")
    if output.is_dir():
        raise CommandError(f"{output}: this is a folder; name a file to write")
    picture, tiles = _picture(args.file)
    maps = filter(None, [args.file, *(tile.path for tile in tiles)])
    inputs = (file for path in maps for file in storage.needed_files(path))
    if output.exists() and any(file.exists() and output.samefile(file) for file in inputs):
        raise CommandError(f"{output}: the picture is drawn from this file; name another")
    png = io.BytesIO()
    pygame.image.save(picture, png, "png")
    try:
        write_safely(output, png.getvalue())
    except OSError as error:
        raise CommandError(f"{output}: could not be written: {error.strerror}") from error
    print(f"Wrote {output}")
    return 0


def _picture(path: Path) -> tuple[pygame.Surface, set[Tile]]:
    """With the tiles that it was drawn from."""
    if bundles.is_export(path):
        return _course_picture(bundles.read_export(path))
    if saves.is_save(path):
        return _table_picture(Table.from_saved(saves.load(path), saving=False)), set()
    if is_map(path):
        return tile_picture(tile := read_tile(path), _TILE), {tile}
    documents = read_documents(path)
    holds = what_it_holds(documents[0])
    if holds == "cards":
        return card_sheet(cards_in(only(documents))), set()
    if holds == "position":
        first = positions_in(documents, path)[0]
        tiles = {lay.tile for lay in first.track.plan.lays} if first.track else set()
        return _table_picture(Table.from_position(first, saving=False)), tiles
    return _course_picture(course_in(only(documents), path))


def _course_picture(plan: Plan) -> tuple[pygame.Surface, set[Tile]]:
    return track_picture(assemble(plan), _COURSE, words=True), {lay.tile for lay in plan.lays}


def _table_picture(table: Table) -> pygame.Surface:
    """The table as whoever is to play would see it. The scene never steps it, so no bot moves."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    if table.curtain:
        table.lift_curtain()
    app = App(_SCREEN, Settings(animation_speed=0, volume=0, tips=False))
    try:
        scene = table_scene(app, table)
        app.push(scene)
        # The track is painted a little at a time.
        for _ in range(_MOST_FRAMES):
            scene.advance(1)
            scene.paint(app.surface)
            if not scene.busy:
                break
        return app.surface.copy()
    finally:
        app.close()
