"""`rally render`: draw a pack, card file, tile, course, position or save, without a screen."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pygame

from rally_desktop.cli import CommandError
from rally_desktop.content.any_file import read_any
from rally_desktop.content.packs import Pack, read_picture
from rally_desktop.content.problems import BadFile, printable
from rally_desktop.content.textfile import write_safely
from rally_desktop.content.track.assembly import assemble
from rally_desktop.content.track.editing import storage
from rally_desktop.content.track.plan import Lay, Plan
from rally_desktop.content.track.tile import Tile
from rally_desktop.core.paper import CARD_MM
from rally_desktop.rules.cards import Box
from rally_desktop.table import HotSeat, Table, saves
from rally_desktop.ui.app import App
from rally_desktop.ui.paint.legibility import why_illegible
from rally_desktop.ui.paint.print_and_play import write_pdf
from rally_desktop.ui.paint.sheets import card_sheet
from rally_desktop.ui.scenes.starting import table_scene
from rally_desktop.ui.settings import Settings
from rally_desktop.ui.track.pictures import tile_picture, track_picture

_SCREEN, _COURSE, _TILE = (1920, 1080), (2560, 1440), 1200
_MOST_FRAMES = 2000


def run(args: argparse.Namespace) -> int:
    output: Path = args.output
    source: Path = args.file or args.pack
    # This also keeps a slip of the hand from overwriting a save or a card file.
    if output.suffix.lower() not in (".png", ".pdf"):
        raise CommandError(f"{output}: its name must end in .png, or in .pdf to print cards")
    if output.is_dir():
        raise CommandError(f"{output}: this is a folder; name a file to write")
    try:
        if output.suffix.lower() == ".pdf":
            write_pdf(pack := _cards(source), output, args.paper or "a4", args.card_size or CARD_MM)
            _warn_of_illegible(source, pack.cards)
        else:
            _write_png(source, output)
    except OSError as error:
        raise CommandError(f"{output}: could not be written: {error.strerror}") from error
    print(f"Wrote {output}")
    return 0


def _cards(path: Path) -> Pack:
    match None if saves.is_save(path) else read_any(path):
        case Pack() as pack:
            return pack
        case Box() as box:
            return Pack(cards=box, path=path)
    raise CommandError(f"{path}: only a pack or a card file can be printed; draw this as a .png")


def _warn_of_illegible(path: Path, box: Box) -> None:
    for words in filter(None, map(why_illegible, box.by_name.values())):
        print(printable(f"{path}: warning: {words}"), file=sys.stderr)


def _write_png(source: Path, output: Path) -> None:
    picture, lays = _picture(source, output)
    maps = filter(None, [source, *(lay.tile.path for lay in lays)])
    inputs = [file for path in maps for file in storage.needed_files(path)]
    if output.exists() and any(file.exists() and output.samefile(file) for file in inputs):
        raise CommandError(f"{output}: the picture is drawn from this file; name another")
    png = io.BytesIO()
    pygame.image.save(picture, png, "png")
    write_safely(output, png.getvalue())


def _picture(path: Path, output: Path) -> tuple[pygame.Surface, Sequence[Lay]]:
    """With the tiles that it was drawn from."""
    if saves.is_save(path):
        return _table_picture(Table.from_saved(saves.load(path), saving=False)), ()
    match read_any(path):
        case Tile() as tile:
            return tile_picture(tile, _TILE), ()
        case Plan() as plan:
            return track_picture(assemble(plan), _COURSE, words=True), plan.lays
        case (Box() as box) | Pack(cards=box):
            _refuse_own_picture(box, output)
            _warn_of_illegible(path, box)
            return card_sheet(box), ()
        case positions:
            first = positions[0]
            lays = first.track.plan.lays if first.track else ()
            return _table_picture(Table.from_position(first, saving=False)), lays


def _refuse_own_picture(box: Box, output: Path) -> None:
    """`rally render urn.yaml -o urn.png` must not replace the picture on a card."""
    with suppress(BadFile):
        pictures = {card.picture for card in box.by_name.values()} - {""}
        if pictures and read_picture(output) in pictures:
            raise CommandError(f"{output}: the picture is drawn from this file; name another")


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
