"""The font files, with two changes to Alegreya Sans that are made in memory as it is read.

Its digits are old-style, so that 0 and 1 read as o and i. It has lining ones too, but SDL_ttf
cannot ask for them. And its spaces are so narrow that words run together on a screen. The files
stay as they came, and their licence reserves no name.
"""

import struct
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import digits
from typing import Literal

Face = Literal["regular", "bold", "italic", "title"]

FONT_FILES: dict[Face, str] = {
    "regular": str(files("fontpkg_alegreya_sans") / "files/AlegreyaSans-Medium.ttf"),
    "bold": str(files("fontpkg_alegreya_sans") / "files/AlegreyaSans-Bold.ttf"),
    "italic": str(files("fontpkg_alegreya_sans") / "files/AlegreyaSans-Italic.ttf"),
    "title": str(files("fontpkg_cinzel") / "files/Cinzel[wght].ttf"),
}

_TO_LINING = 10
"""The ten lining digits follow the ten old-style ones."""
_SPACES, _SPACE_WIDTH = " \N{NO-BREAK SPACE}", 245
"""In thousandths of the size."""
_SEGMENTED = 4
"""The format of character map that lists runs of characters."""


@cache
def typeface(face: Face) -> bytes:
    font = Path(FONT_FILES[face]).read_bytes()
    if face == "title":
        return font
    changed = bytearray(font)
    for place, glyph in _glyphs(font, digits):
        struct.pack_into(">H", changed, place, glyph + _TO_LINING)
    for _, glyph in _glyphs(font, _SPACES):
        struct.pack_into(">H", changed, _table(font, b"hmtx") + 4 * glyph, _SPACE_WIDTH)
    return bytes(changed)


def _glyphs(font: bytes, characters: str) -> Iterator[tuple[int, int]]:
    """Where the character maps list each one's glyph, and that glyph's number."""
    cmap = _table(font, b"cmap")
    (maps,) = _numbers(font, cmap + 2, 1)
    records = struct.iter_unpack(">4xI", font[cmap + 4 : cmap + 4 + 8 * maps])
    for table in {cmap + offset for (offset,) in records}:
        kind, _, _, column = _numbers(font, table, 4)
        if kind != _SEGMENTED:
            continue
        ends, starts = (_numbers(font, table + at, column // 2) for at in (14, 16 + column))
        for code in map(ord, characters):
            run = next(run for run, end in enumerate(ends) if end >= code)
            pointer = table + 16 + 3 * column + 2 * run
            place = pointer + _numbers(font, pointer, 1)[0] + 2 * (code - starts[run])
            yield place, _numbers(font, place, 1)[0]


def _table(font: bytes, tag: bytes) -> int:
    start: int = struct.unpack_from(">I", font, font.index(tag) + 8)[0]
    return start


def _numbers(font: bytes, place: int, count: int) -> tuple[int, ...]:
    return struct.unpack_from(f">{count}H", font, place)
