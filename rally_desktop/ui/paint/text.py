"""Lettering. Text is always plain: nothing here parses markup."""

import math
import re
from functools import lru_cache
from io import BytesIO

import pygame

from rally_desktop.ui.paint.keeping import kept
from rally_desktop.ui.paint.palette import PARCHMENT, Rgb
from rally_desktop.ui.paint.typefaces import Face, typeface

SMALLEST = 14
_LARGEST_CRAMPED, _LARGEST_RAGGED = 18, 130
_AFTER_A_COUNT = re.compile(r"(?<=\d) (?!(?:and|or|[io]n|to)\b)")
"""A line must not end between `2` and `Cogs`."""


@lru_cache(maxsize=96)
def font(size: int, face: Face = "regular") -> pygame.Font:
    """The font at a size in pixels, and never too small to read."""
    pygame.font.init()
    loaded = pygame.Font(BytesIO(typeface(face)), max(SMALLEST, size))
    loaded.bold = face == "title"
    return loaded


def _face_for(words: str, face: Face) -> Face:
    """The title face has Latin letters only."""
    if face == "title" and any(ord(letter) > 0x17F and letter not in "…’" for letter in words):
        return "bold"
    return face


def _sharpness(size: int, face: Face) -> int:
    """How many times larger to set letters before shrinking them.

    Small ones fall on whole pixels and run together, and thickening leaves a title's edges ragged.
    """
    if size <= _LARGEST_CRAMPED:
        return 3
    return 2 if face == "title" and size <= _LARGEST_RAGGED else 1


def width_of(words: str, size: int, face: Face = "regular") -> int:
    """The least width at which `line` shows the words whole."""
    times = _sharpness(size, face)
    return math.ceil(font(max(SMALLEST, size) * times, face).size(words)[0] / times)


def _set(
    words: str, size: int, colour: Rgb, face: Face, width: int = 0, centred: bool = False
) -> pygame.Surface:
    times = _sharpness(size, face)
    lettering = font(max(SMALLEST, size) * times, face)
    lettering.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    large = lettering.render(words, True, colour, wraplength=width * times)
    if times == 1:
        return large
    return pygame.transform.smoothscale(large, [math.ceil(side / times) for side in large.size])


def shortened(words: str, size: int, width: int, face: Face = "regular") -> str:
    """The words, cut with an ellipsis if they are wider than `width`."""
    if width_of(words, size, face) <= width:
        return words
    words = words[: max(0, width) // 2]
    while words and width_of(words + "…", size, face) > width:
        words = words[:-1]
    return words.rstrip() + "…"


@kept(megabytes=6)
def line(
    words: str, size: int, colour: Rgb = PARCHMENT, face: Face = "regular", width: int | None = None
) -> pygame.Surface:
    """One line, shortened to `width` if given. The surface is shared."""
    words = "".join(letter if letter.isprintable() else " " for letter in words)
    face = _face_for(words, face)
    if width is not None:
        words = shortened(words, size, width, face)
    return _set(words, size, colour, face)


@kept(megabytes=8)
def paragraph(
    words: str,
    size: int,
    width: int,
    colour: Rgb = PARCHMENT,
    face: Face = "regular",
    centred: bool = False,
) -> pygame.Surface:
    """Words wrapped to `width`. The surface is shared."""
    face = _face_for(words, face)
    words = _AFTER_A_COUNT.sub("\N{NO-BREAK SPACE}", words.replace("\0", " "))
    return _set(words, size, colour, face, max(1, width), centred)
