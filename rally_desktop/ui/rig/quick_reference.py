"""The six actions at a glance, for the sidebar."""

from functools import lru_cache

import pygame

from rally_desktop.rig.words import GISTS
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.rig.art import token_face

_ROW, _MARGIN = 56, 14
HEIGHT = len(GISTS) * _ROW + 3 * _MARGIN


@lru_cache(maxsize=1)
def quick_reference(size: tuple[int, int], scale: float) -> pygame.Surface:
    def px(length: float) -> int:
        return round(length * scale)

    surface = pygame.Surface(size)
    surface.fill(palette.SIDEBAR)
    card = pygame.Rect(px(_MARGIN), px(_MARGIN), size[0] - px(2 * _MARGIN), size[1] - px(_MARGIN))
    draw_panel(surface, card, palette.PANEL, radius=px(12))
    for row, (token, gist) in enumerate(GISTS.items()):
        top, left = card.top + px(_MARGIN + row * _ROW), card.left + px(62)
        surface.blit(token_face(token, px(48)), (card.left + px(8), top + px(3)))
        surface.blit(line(str(token), px(22), palette.BRASS_LIT, "bold"), (left, top))
        surface.blit(line(gist, px(21), width=card.right - left - px(8)), (left, top + px(24)))
    return surface
