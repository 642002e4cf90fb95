"""Bring art/prints.zip up to date. tools/run.py runs this whenever the art has changed."""

import io
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from unittest.mock import patch
from zipfile import ZipFile, ZipInfo

import pygame

from rally_desktop.content.cards import shipped_box
from rally_desktop.content.textfile import write_safely
from rally_desktop.rig import pieces
from rally_desktop.rules.cards import Box, Deck, Part
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.table import Player
from rally_desktop.ui.paint import (
    cards,
    chassis,
    dice,
    icons,
    pawns,
    posters,
    prerendered,
    sprites,
    svg,
    valves,
)
from rally_desktop.ui.paint.gauge import gauge
from rally_desktop.ui.paint.palette import SEATS
from rally_desktop.ui.rig import art as rig
from rally_desktop.ui.scenes.seat_widgets import marker
from rally_desktop.ui.track.machines import token
from rally_desktop.ui.window import ICON

# Each size draws on another master: together they cover a screen of 1920x1080.
CARD_SIZES = (60, 240, 360)
PORTRAIT_SIZES = (128, 192, 288)
SCREENS = ((1920, 1080), (3840, 2160))
# The posters have no see-through part, and as JPEG they load in half the time.
LARGEST_PNG = 1_000_000

Drawing = tuple[str, int, int]
"""SVG text, and the width and height to rasterise it at."""


def paint_racers(box: Box) -> None:
    for inventor in box.inventors:
        for size in PORTRAIT_SIZES:
            pawns.portrait(inventor.name, size)
        for colour in SEATS:
            pawns.pawn(inventor.name, colour, PORTRAIT_SIZES[0])
            token(inventor.name, colour, 60)
    for seat, size in product(range(len(SEATS)), PORTRAIT_SIZES[:2]):
        marker(Player(), seat, size)


def paint_rig() -> None:
    for piece in pieces.TOKENS.values():
        rig.token_face(piece, 128)
    for colour in pieces.COLOURS:
        rig.hollow(colour, 128)
        rig.craft_part(colour, 320, True, False)
        for value in (-1, 0, 1):
            rig.die_face(colour, value, 128)


def paint_cards(box: Box) -> None:
    for size in CARD_SIZES:
        for card in box.by_name.values():
            cards.card_with_valves(card, size, corner=True)
        for deck in Deck:
            cards.card_back(deck, size)
    for card in box.by_name.values():
        if isinstance(card, Part):
            cards.mini_card(card, 40)
    valves.draw_valves(pygame.Surface((1, 1)), pygame.Rect(0, 0, 150, 150), 0, 1)


def paint_everything() -> None:
    box = shipped_box()
    paint_cards(box)
    svg.picture("app-icon", ICON)
    for size in PORTRAIT_SIZES[1:]:
        gauge(0, size)
    paint_racers(box)
    paint_rig()
    for colour in Colour:
        for pips in range(1, 7):
            dice.die_face(Die(colour, pips), 60)
    for name in icons.names():
        icons.icon(name, 60)
    for name, size in product(sprites.names(), (60, 144)):
        sprites.sprite(name, size)
    cells = [(x, 1) for x in range(4)] + [(x, 0) for x in range(-1, 5)]
    for shape in (cells, cells[:2]):
        rects = [pygame.Rect(150 * x, 150 * y, 150, 150) for x, y in shape]
        chassis.draw_chassis(pygame.Surface((1, 1)), rects, 150)
    for honour in (posters.emblem, posters.laurel, posters.trophy):
        honour(240)
    for place, width in product(range(1, 5), (300, 500)):
        posters.podium_step(place, width, 300)
    for screen in SCREENS:
        posters.title_picture(screen)
        posters.podium_picture(screen)
        posters.sky_picture((screen[0], screen[1] // 2))


def image_file(source: str, width: int, height: int) -> bytes:
    png = svg.png_of(source, width, height)
    if width * height <= LARGEST_PNG:
        return png
    jpeg = io.BytesIO()
    pygame.image.save(pygame.image.load(io.BytesIO(png)), jpeg, "jpg")
    return jpeg.getvalue()


def drawings() -> dict[str, Drawing]:
    """All that painting asks for, by the name of its print. It leaves blanks in the caches."""
    asked: dict[str, Drawing] = {}

    def note(source: str, width: int, height: int) -> bytes:
        asked[prerendered.print_name(source, width, height)] = source, width, height
        blank = io.BytesIO()
        pygame.image.save(pygame.Surface((width, height), 0, 8), blank, "bmp")
        return blank.getvalue()

    with patch.object(svg, "find_print", note):
        paint_everything()
    return asked


def main() -> None:
    wanted = drawings()
    old = {name: file for name in wanted if (file := prerendered.find_print(*wanted[name]))}
    prerendered.close_album()  # Windows will not replace an open file
    # The largest first, so that the cores finish together.
    missing = sorted(wanted.keys() - old.keys(), key=lambda name: -wanted[name][1])
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        new = {name: pool.submit(image_file, *wanted[name]) for name in missing}
    packed = io.BytesIO()
    with ZipFile(packed, "w") as album:
        for name in sorted(wanted):
            # Undated, so that reruns are identical.
            album.writestr(ZipInfo(name), old.get(name) or new[name].result())
    if not prerendered.ALBUM.is_file() or prerendered.ALBUM.read_bytes() != packed.getvalue():
        write_safely(prerendered.ALBUM, packed.getvalue())
    print(f"{len(new)} of {len(wanted)} pictures were new.", file=sys.stderr)


if __name__ == "__main__":
    main()
