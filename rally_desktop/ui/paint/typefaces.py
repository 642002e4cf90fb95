"""The font files, read so that their digits stand as tall as capitals.

Alegreya Sans starts with old-style digits, whose 0 and 1 read as o and i. It has lining ones too,
but SDL_ttf cannot ask for them, so its character map is pointed at them in memory. The files stay
as they came, and their licence reserves no name.
"""

import struct
from functools import cache
from importlib.resources import files
from pathlib import Path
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
_SEGMENTED = 4
"""The format of character map that lists runs of characters."""


@cache
def typeface(face: Face) -> bytes:
    font = Path(FONT_FILES[face]).read_bytes()
    return font if face == "title" else _with_lining_digits(font)


def _with_lining_digits(font: bytes) -> bytes:
    changed = bytearray(font)
    for place in _places_of_digits(font):
        (glyph,) = _numbers(font, place, 1)
        struct.pack_into(">H", changed, place, glyph + _TO_LINING)
    return bytes(changed)


def _places_of_digits(font: bytes) -> list[int]:
    """Where the character maps list the digits' glyphs."""
    (cmap,) = struct.unpack_from(">I", font, font.index(b"cmap") + 8)
    (maps,) = _numbers(font, cmap + 2, 1)
    records = struct.iter_unpack(">4xI", font[cmap + 4 : cmap + 4 + 8 * maps])
    places = []
    for table in {cmap + offset for (offset,) in records}:
        kind, _, _, column = _numbers(font, table, 4)
        if kind == _SEGMENTED:
            ends, starts = (_numbers(font, table + at, column // 2) for at in (14, 16 + column))
            run = next(run for run, end in enumerate(ends) if end >= ord("9"))
            pointer = table + 16 + 3 * column + 2 * run
            zero = pointer + _numbers(font, pointer, 1)[0] + 2 * (ord("0") - starts[run])
            places += range(zero, zero + 20, 2)
    return places


def _numbers(font: bytes, place: int, count: int) -> tuple[int, ...]:
    return struct.unpack_from(f">{count}H", font, place)
