"""The app's own fonts, and the system's for the letters that those lack."""

import struct
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from typing import Literal

import pygame

Face = Literal["regular", "bold", "italic", "title"]

FONT_FILES: dict[Face, str] = {
    "regular": str(files("fontpkg_alegreya_sans") / "files/AlegreyaSans-Medium.ttf"),
    "bold": str(files("fontpkg_alegreya_sans") / "files/AlegreyaSans-Bold.ttf"),
    "italic": str(files("fontpkg_alegreya_sans") / "files/AlegreyaSans-Italic.ttf"),
    "title": str(files("fontpkg_cinzel") / "files/Cinzel[wght].ttf"),
}

_GLYPHS = {
    FONT_FILES["regular"]: (1676, 2, 1870),
    FONT_FILES["bold"]: (1676, 2, 1870),
    FONT_FILES["italic"]: (1680, 2, 1874),
}
"""Of 0, space and no-break space. Ten lining digits follow the ten old-style ones."""
_SPACE_WIDTH = 245
"""In thousandths of the size."""
NO_LETTER = "\U0010ffff"
_PROBE_SIZE = 256

_found: dict[tuple[str, bool], str | None] = {}


@cache
def _alegreya(file: str) -> bytes:
    """With lining digits, which SDL_ttf cannot ask for, and with wider spaces.

    An old-style 0 and 1 read as o and i, and its words run together on a screen.
    """
    data, (zero, *spaces) = bytearray(Path(file).read_bytes()), _GLYPHS[file]
    start, length = struct.unpack_from(">II", data, data.index(b"cmap") + 8)
    old, lining = (struct.pack(">10H", *range(first, first + 10)) for first in (zero, zero + 10))
    data[start : start + length] = data[start : start + length].replace(old, lining)
    (widths,) = struct.unpack_from(">I", data, data.index(b"hmtx") + 8)
    for space in spaces:
        struct.pack_into(">H", data, widths + 4 * space, _SPACE_WIDTH)
    return bytes(data)


@lru_cache(maxsize=96)
def font(file: str, size: int, script: str = "", backwards: bool = False) -> pygame.Font:
    """Letters join and reorder only if it is told their `script`, as an ISO 15924 code."""
    pygame.font.init()
    loaded = pygame.Font(BytesIO(_alegreya(file)) if file in _GLYPHS else file, size)
    loaded.bold = file == FONT_FILES["title"]
    if script:
        loaded.set_script(script)
    if backwards:
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


def _has(loaded: pygame.Font, letter: str) -> bool:
    """A font gives its glyph for unknown letters, or one without ink, instead of saying no."""
    box, unknown = loaded.metrics(letter + NO_LETTER)
    return box not in (None, unknown) and box[1] > box[0] and box[3] > box[2]


@lru_cache(maxsize=4096)
def face_has(face: Face, letter: str) -> bool:
    return letter.isspace() or _has(font(FONT_FILES[face], _PROBE_SIZE), letter)


@cache
def _installed() -> list[str]:
    """The names of the system's fonts, with the plainest first."""
    names = set(pygame.font.get_fonts()) - {"lastresort", "freesansbold"}
    return sorted(
        names, key=lambda name: ("mono" in name or "serif" in name, "sans" not in name, name)
    )


def system_fonts(letters: set[str], emoji: bool) -> dict[str, str | None]:
    """For each letter, the file of a font that has it, if any does."""
    unknown = {letter for letter in letters if (letter, emoji) not in _found}
    names = _installed() if unknown else []
    for name in sorted(names, key=lambda name: ("emoji" in name) != emoji):
        file = pygame.font.match_font(name)
        try:
            opened = pygame.Font(file, _PROBE_SIZE)
            held = {letter for letter in unknown if _has(opened, letter)}
        except (OSError, pygame.error):
            continue
        if held:
            # It is tried first from now on, so that a name is not a patchwork of fonts.
            names.insert(0, names.pop(names.index(name)))
            _found.update({(letter, emoji): file for letter in held})
            if not (unknown := unknown - held):
                break
    return {letter: _found.setdefault((letter, emoji), None) for letter in letters}
