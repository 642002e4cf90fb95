"""The cardboard pieces on an editor's felt: Challenge tiles and tools."""

import pygame

from rally_desktop.ui.paint import kit, palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.widgets import Button, draw_panel

_CARDBOARD: Rgb = (222, 207, 172)
_TICK = (
    '<circle r="46" fill="#2b1f14"/>'
    '<path d="M-22 2-6 18 23-16" fill="none" stroke="#f6da84" stroke-width="13"/>'
)


def draw_cardboard(button: Button, surface: pygame.Surface) -> None:
    px, rect, lit = button.app.px, button.rect, button.selected
    fill = palette.BRASS_LIT if lit else palette.PARCHMENT if button.hovered else _CARDBOARD
    draw_panel(surface, rect.move(0, px(3)), (12, 26, 20), None, px(10))
    draw_panel(surface, rect, fill, palette.BRASS_DARK, px(10), px(4 if lit else 2))


class Token(Button):
    """Acts on the press, so that a drag can start from it. A selected one is brass, and ticked."""

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.on_press()

    def draw(self, surface: pygame.Surface) -> None:
        px, rect = self.app.px, self.rect
        draw_cardboard(self, surface)
        if self.icon:
            put(surface, self.icon, center=(rect.centerx, rect.top + px(33)))
        words = line(self.label, px(21), palette.INK, "bold", rect.width - px(4))
        put(surface, words, center=(rect.centerx, rect.bottom - px(19)))
        if self.selected:
            put(surface, kit.shrunk(_TICK, px(26), px(26)), topleft=rect.move(px(9), px(9)).topleft)
