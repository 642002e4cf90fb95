"""Lettering. Any text can be drawn, and it is always plain: nothing here parses markup."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache

import pygame

from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.palette import PARCHMENT, Rgb
from rally_desktop.ui.paint.runs import MARK, Run, clusters, runs
from rally_desktop.ui.paint.stand_ins import readable
from rally_desktop.ui.paint.typefaces import FONT_FILES, Face, font

SMALLEST = 14
_LARGEST_CRAMPED, _LARGEST_RAGGED = 18, 130
_SYSTEM_FONT_SIZE = 0.86
"""Of the size asked for, since Alegreya's letters are small for their size."""
_AFTER_A_COUNT = re.compile(r"(?<=\d) (?!(?:and|or|[io]n|to)\b)")
"""A line must not end between `2` and `Cogs`."""


def _font(run: Run, size: int) -> tuple[pygame.Font, float]:
    """The font to set a run in, and how many times too large that sets it.

    Small letters fall on whole pixels and run together, and thickening leaves a title's edges
    ragged, so those are shrunk from a larger size. Emoji may come in one size only.
    """
    size, file = max(SMALLEST, size), run.file or FONT_FILES["regular"]
    ragged = file == FONT_FILES["title"] and size <= _LARGEST_RAGGED
    times = 3 if size <= _LARGEST_CRAMPED else 2 if ragged else 1
    if file in FONT_FILES.values():
        return font(file, size * times, "", run.backwards), times
    found = font(file, round(size * times * _SYSTEM_FONT_SIZE), run.script, run.backwards)
    return found, found.get_height() / size if "emoji" in found.name.lower() else times


def _letters(run: Run) -> str:
    return run.words if run.file else MARK * len(clusters(run.words))


def _width(run: Run, size: int) -> int:
    lettering, times = _font(run, size)
    return math.ceil(lettering.size(_letters(run))[0] / times)


def _set(run: Run, size: int, colour: Rgb, width: int = 0, centred: bool = False) -> pygame.Surface:
    (lettering, times), letters = _font(run, size), _letters(run)
    if not letters.isascii() and not lettering.size(letters)[0]:
        letters = ""  # pygame refuses letters that have no width, though it takes none at all.
    lettering.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    large = lettering.render(letters, True, colour, wraplength=round(width * times))
    if times == 1:
        return large
    return pygame.transform.smoothscale(large, [math.ceil(side / times) for side in large.size])


def _clear(size: tuple[int, int], colour: Rgb) -> pygame.Surface:
    """It has the letters' colour, or they would get dark edges when it is shrunk."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


def _row(words: str, size: int, colour: Rgb, face: Face) -> pygame.Surface:
    """Other fonts stand on our baseline, and take no more height than our own."""
    found = runs(words, face)
    pieces = [_set(run, size, colour) for run in found]
    if len(found) == 1 and found[0].file == FONT_FILES[face]:
        return pieces[0]
    own, times = _font(Run(0, "", None), size)
    row = _clear((sum(each.width for each in pieces), math.ceil(_pitch(size, "regular"))), colour)
    x, baseline = 0, own.get_ascent() / times
    for run, piece in zip(found, pieces, strict=True):
        lettering, times = _font(run, size)
        top = round(baseline - lettering.get_ascent() / times)
        row.blit(piece, (x, max(top, -piece.get_bounding_rect().top)))
        x += piece.width
    return row


def _pitch(size: int, face: Face) -> float:
    lettering, times = _font(Run(0, "", FONT_FILES[face]), size)
    return lettering.get_linesize() / times


def _row_width(words: str, size: int, face: Face) -> int:
    return sum(_width(run, size) for run in runs(words, face))


def _fitting(pieces: Sequence[str], size: int, width: int, face: Face, end: str = "") -> int:
    """How many of the pieces fit in the width, with `end` after them."""
    return bisect_right(
        range(1, min(len(pieces), width // 2) + 1),
        width,
        key=lambda count: _row_width("".join(pieces[:count]) + end, size, face),
    )


def _wrapped(words: str, size: int, width: int, face: Face) -> Iterator[str]:
    """SDL_ttf wraps text of one font only. A word that is too long for a row is broken."""
    while True:
        head = words[: width // 2 + 1]
        pieces = re.findall(" *[^ ]+", head)
        if not (count := _fitting(pieces, size, width, face)):
            pieces = clusters(head)
            count = max(1, _fitting(pieces, size, width, face))
        row = "".join(pieces[:count])
        yield row
        if not (words := words[len(row) :].lstrip(" ")):
            return


@lru_cache(maxsize=128)
def wrapped(words: str, size: int, width: int) -> list[str]:
    """The rows, for one who would set them closer than `paragraph` does."""
    lines = _AFTER_A_COUNT.sub("\N{NO-BREAK SPACE}", words).splitlines() or [""]
    return [row for each in lines for row in _wrapped(each, size, max(1, width), "regular")]


def width_of(words: str, size: int, face: Face = "regular") -> int:
    """The least width at which `line` shows the words whole."""
    return _row_width(readable(words), size, face)


def shortened(words: str, size: int, width: int, face: Face = "regular") -> str:
    """The words, cut with an ellipsis if they are wider than `width`."""
    return _shortened(readable(words), size, width, face)


def _shortened(words: str, size: int, width: int | None, face: Face) -> str:
    if width is None or _row_width(words, size, face) <= width:
        return words
    letters = clusters(words)
    return "".join(letters[: _fitting(letters, size, width, face, "…")]).rstrip() + "…"


def line(
    words: str, size: int, colour: Rgb = PARCHMENT, face: Face = "regular", width: int | None = None
) -> pygame.Surface:
    """One line, shortened to `width` if given. The surface is shared."""
    return _line(readable(words), size, colour, face, width)


@kept_in(PICTURES)
def _line(words: str, size: int, colour: Rgb, face: Face, width: int | None) -> pygame.Surface:
    return _row(_shortened(words, size, width, face), size, colour, face)


def paragraph(
    words: str,
    size: int,
    width: int,
    colour: Rgb = PARCHMENT,
    face: Face = "regular",
    centred: bool = False,
) -> pygame.Surface:
    """Words wrapped to `width`. The surface is shared."""
    return _paragraph(readable(words), size, max(1, width), colour, face, centred)


@kept_in(PICTURES)
def _paragraph(
    words: str, size: int, width: int, colour: Rgb, face: Face, centred: bool
) -> pygame.Surface:
    lines = _AFTER_A_COUNT.sub("\N{NO-BREAK SPACE}", words).splitlines() or [""]
    found = [run for each in lines for run in runs(each, face)]
    if len(found) == len(lines) and all(run.file == FONT_FILES[face] for run in found):
        whole = Run(0, "\n".join(run.words for run in found), FONT_FILES[face])
        return _set(whole, size, colour, width, centred)
    face = "bold" if face == "title" else face
    parts = (row for each in lines for row in _wrapped(each, size, width, face))
    rows = [_row(each, size, colour, face) for each in parts]
    if len(rows) == 1 and not centred:
        return rows[0]
    pitch = _pitch(size, face)
    block = _clear((width, math.ceil(pitch * len(rows))), colour)
    for number, row in enumerate(rows):
        block.blit(row, ((width - row.width) // 2 if centred else 0, round(pitch * number)))
    return block


def typed_line(words: str, size: int, colour: Rgb, width: int | None = None) -> pygame.Surface:
    """As `line`, but letter for letter, with no stand-in for a seat's name."""
    return _line(words, size, colour, "regular", width)


def stretches(words: str, size: int, first: int, last: int) -> Iterator[tuple[int, int]]:
    """The left and right of what lies between two places in a `typed_line`, run by run."""
    left = 0
    for run in runs(words, "regular"):
        whole = _width(run, size)
        if first <= run.start + len(run.words) and run.start <= last:
            heads = (run.words[: max(0, place - run.start)] for place in (first, last))
            near, far = (_width(run._replace(words=head), size) for head in heads)
            near, far = (whole - far, whole - near) if run.backwards else (near, far)
            yield left + near, left + far
        left += whole
