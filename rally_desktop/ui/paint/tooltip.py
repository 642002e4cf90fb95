"""The box beside the pointer that says what will happen, or why not."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import pygame

from rally_desktop.ui.paint import kit, palette
from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import paragraph

Tone = Literal["plain", "good", "bad", "warning"]

TONES: dict[Tone, Rgb] = {
    "plain": palette.BRASS,
    "good": palette.GOOD,
    "bad": palette.BAD,
    "warning": palette.WARNING,
}
_BACK: Rgb = (12, 19, 25)


@dataclass(frozen=True)
class Tooltip:
    title: str
    lines: Sequence[str] = ()
    tone: Tone = "plain"
    picture: pygame.Surface | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "lines", tuple(self.lines))  # It is the key of a cache.


@kept_in(PICTURES)
def tooltip_box(tip: Tooltip, scale: float, widest: int = 440) -> pygame.Surface:
    """The surface is shared."""
    pad, gap, size = round(15 * scale), round(4 * scale), round(22 * scale)
    width = round(widest * scale)
    rows = [paragraph(tip.title, size, width, TONES[tip.tone], "bold")] if tip.title else []
    rows += [paragraph(words, size, width) for words in tip.lines if words]
    words_width = max((row.get_bounding_rect().right for row in rows), default=0)
    words_height = sum(row.height + gap for row in rows) - gap
    left, height = pad, words_height - gap
    # A refusal bears a cross, so that its colour is not the only signal.
    picture = tip.picture or (kit.piece("cross", size) if tip.tone == "bad" else None)
    if picture:
        left += picture.width + (pad if rows else 0)
        height = max(height, picture.height)
    box = pygame.Surface((left + words_width + pad, max(0, height) + 2 * pad), pygame.SRCALPHA)
    edge = palette.BRASS_DARK if tip.tone == "plain" else TONES[tip.tone]
    draw_panel(box, box.get_rect(), _BACK, edge, round(10 * scale), max(1, round(2 * scale)))
    if picture:
        box.blit(picture, (pad, pad))
    y = pad - gap // 2
    for row in rows:
        box.blit(row, (left, y))
        y += row.height + gap
    return box


def draw_tooltip(
    surface: pygame.Surface, tip: Tooltip, beside: tuple[int, int] | pygame.Rect, scale: float
) -> pygame.Rect:
    """Draw it next to a point or a thing, on the first side where it fits."""
    box = tooltip_box(tip, scale)
    gap = round(12 * scale)
    if not isinstance(beside, pygame.Rect):
        beside = pygame.Rect(beside, (gap, gap))
    screen = surface.get_rect().inflate(-gap, -gap)
    right = box.get_rect(midleft=(beside.right + gap, beside.centery))
    left = box.get_rect(midright=(beside.left - gap, beside.centery))
    below = box.get_rect(midtop=(beside.centerx, beside.bottom + gap))
    above = box.get_rect(midbottom=(beside.centerx, beside.top - gap))
    # Wide things stand in rows, so a tip at their side would hide the neighbour.
    wide = beside.width > 1.5 * beside.height
    sides = (below, above, right, left) if wide else (right, left, below, above)
    places = [side.clamp(screen) for side in sides]
    place = next((place for place in places if not place.colliderect(beside)), places[0])
    surface.blit(box, place)
    return place
