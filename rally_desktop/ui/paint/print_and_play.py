"""Cards as a PDF to print on both sides of the paper, and cut out."""

import io
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

import pygame

from rally_desktop.content.packs import Pack
from rally_desktop.content.problems import bad_file
from rally_desktop.content.textfile import write_safely
from rally_desktop.core.paper import CARD_MM, PAPERS
from rally_desktop.rules.cards import Box, Card, Deck
from rally_desktop.ui.paint import palette, text
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.cards import card_back, card_with_valves

DPI = 300
MOST_CARDS = 600

_MARGIN_MM, _GAP_MM, _BLEED_MM = 14, 8, 1.5
_MARK = 3
"""In pixels."""


def write_pdf(pack: Pack, path: Path, paper: str = "a4", card_mm: float = CARD_MM) -> None:
    """Each sheet's fronts, and then its backs. Raises BadFile or OSError."""
    from PIL import Image

    cards, file = printed_cards(pack.cards), io.BytesIO()
    if not 0 < len(cards) <= MOST_CARDS:
        cause = f"it has {len(cards):,} cards to print, and a PDF takes from 1 to {MOST_CARDS}"
        raise bad_file(pack.path or pack.label, None, cause)
    # One page at a time, since each is 35 MB until it is compressed.
    for number, page in enumerate(pages(cards, pack.label, paper, card_mm)):
        image = Image.frombytes("RGB", page.size, pygame.image.tobytes(page, "RGB"))
        options = {"resolution": DPI, "quality": 90, "subsampling": 0, "title": pack.label}
        file.seek(0)
        image.save(file, "PDF", append=number > 0, **options)
    write_safely(path, file.getvalue())


def printed_cards(box: Box) -> list[Card]:
    """Every copy, deck by deck, and then the inventors' own."""
    own = [card for one in box.inventors for card in (one.cockpit, one.part)]
    return [*(card for deck in Deck for card in box.deck(deck)), *own]


def places(paper: str, card_mm: float = CARD_MM) -> list[pygame.Rect]:
    """Where the fronts lie on a page, in reading order."""
    side, pitch = _px(card_mm), _px(card_mm) + _px(_GAP_MM)

    def starts(length: int) -> range:
        count = (length - 2 * _px(_MARGIN_MM) - side) // pitch + 1
        first = (length - side - (count - 1) * pitch) // 2
        return range(first, first + count * pitch, pitch)

    width, height = map(_px, PAPERS[paper])
    return [pygame.Rect(x, y, side, side) for y, x in product(starts(height), starts(width))]


def pages(
    cards: Sequence[Card], title: str, paper: str, card_mm: float
) -> Iterator[pygame.Surface]:
    """One surface, painted anew for each."""
    page, fronts = pygame.Surface([*map(_px, PAPERS[paper])]), places(paper, card_mm)
    # The sheet is turned over about its long edge.
    backs = [rect.move_to(right=page.width - rect.left) for rect in fronts]
    side, sheets = fronts[0].width, range(0, len(cards), len(fronts))
    for number, first in enumerate(sheets, 1):
        held = cards[first : first + len(fronts)]
        caption = f"{title}, sheet {number} of {len(sheets)}"
        advice = f"Print at 100%, on both sides, turning on the long edge. Cards: {card_mm:g} mm."
        _paint(page, [card_with_valves(card, side, corner=True) for card in held], fronts)
        _caption(page, caption, advice)
        yield page
        _paint(page, [card_back(card.deck, side) for card in held], backs)
        _caption(page, f"{caption}: backs", "")
        yield page


def _px(millimetres: float) -> int:
    return round(millimetres * DPI / 25.4)


def _paint(page: pygame.Surface, faces: list[pygame.Surface], rects: list[pygame.Rect]) -> None:
    """The dark bleed hides a cut that strays, and covers the middle of each cut mark."""
    page.fill("white")
    bleed, reach = _px(_BLEED_MM), _px(_GAP_MM / 2)
    for face, rect in zip(faces, rects, strict=False):
        around = rect.inflate(2 * reach, 2 * reach)
        for x, y in (rect.topleft, rect.bottomright):
            page.fill("black", (x - _MARK // 2, around.top, _MARK, around.height))
            page.fill("black", (around.left, y - _MARK // 2, around.width, _MARK))
        page.fill(palette.INK, rect.inflate(2 * bleed, 2 * bleed))
        page.blit(face, rect)


def _caption(page: pygame.Surface, head: str, foot: str) -> None:
    edge, width = _px(_MARGIN_MM - _GAP_MM / 2), page.width - 2 * _px(_MARGIN_MM)
    put(page, text.line(head, 34, palette.INK, width=width), midbottom=(page.width // 2, edge))
    put(page, text.line(foot, 34, palette.INK), midtop=(page.width // 2, page.height - edge))
