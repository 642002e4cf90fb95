"""`rally render`: draw a card file, tile, course, position or save, without a screen."""

import argparse
import io
import os
from collections.abc import Sequence
from pathlib import Path

import pygame

from rally_desktop.cli import CommandError
from rally_desktop.content.any_file import read_any
from rally_desktop.content.textfile import write_safely
from rally_desktop.content.track.assembly import assemble
from rally_desktop.content.track.editing import storage
from rally_desktop.content.track.plan import Lay, Plan
from rally_desktop.content.track.tile import Tile
from rally_desktop.rules.cards import Box
from rally_desktop.table import HotSeat, Table, saves
from rally_desktop.ui.app import App
from rally_desktop.ui.paint.sheets import card_sheet
from rally_desktop.ui.scenes.starting import table_scene
from rally_desktop.ui.settings import Settings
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
    picture, lays = _picture(args.file)
    maps = filter(None, [args.file, *(lay.tile.path for lay in lays)])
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


def _picture(path: Path) -> tuple[pygame.Surface, Sequence[Lay]]:
    """With the tiles that it was drawn from."""
    if saves.is_save(path):
        return _table_picture(Table.from_saved(saves.load(path), saving=False)), ()
    match read_any(path):
        case Tile() as tile:
            return tile_picture(tile, _TILE), ()
        case Plan() as plan:
            return track_picture(assemble(plan), _COURSE, words=True), plan.lays
        case Box() as box:
            return card_sheet(box), ()
        case positions:
            first = positions[0]
            lays = first.track.plan.lays if first.track else ()
            return _table_picture(Table.from_position(first, saving=False)), lays


def _table_picture(table: Table) -> pygame.Surface:
    """The table as whoever is to play would see it. The scene never ticks it, so no bot moves."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = App(_SCREEN, Settings(animation_speed=0, volume=0, tips=False))
    try:
        scene = table_scene(app, table)
        if isinstance(scene.client, HotSeat):
            scene.client.lift_curtain()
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
