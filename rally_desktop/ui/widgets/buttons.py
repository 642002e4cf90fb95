"""Buttons."""

from collections.abc import Callable

import pygame

from rally_desktop.ui import sound
from rally_desktop.ui.form import ACTIVATE, Widget, is_key
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.palette import MUTED, Rgb
from rally_desktop.ui.paint.panels import shaded_panel
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.paint.tooltip import Tooltip
from rally_desktop.ui.widgets.button_colours import State, Style, button_look


def draw_button_face(
    surface: pygame.Surface, rect: pygame.Rect, style: Style, state: State, scale: float
) -> Rgb:
    """Draw it in the theme's colours, and give the colour for its lettering."""
    look = button_look(style, state)
    if look.face and rect.width > 0 and rect.height > 0:
        radius, width = round(10 * scale), max(1, round(1.4 * scale))
        surface.blit(shaded_panel(rect.size, *look.face, radius, width), rect)
    return look.text


class Button(Widget):
    def __init__(
        self,
        rect: pygame.Rect,
        label: str,
        on_press: Callable[[], object],
        style: Style = "plain",
        reason: str | None = None,
        tip: str | Tooltip | None = None,
        size: int = 24,
        icon: pygame.Surface | None = None,
        selected: bool = False,
    ) -> None:
        super().__init__(rect, label)
        self.label, self.on_press = label, on_press
        self.style: Style = style
        self.reason, self.tip = reason, tip
        self.size, self.icon, self.selected = size, icon, selected

    @property
    def state(self) -> State:
        if self.reason:
            return "disabled"
        if self.form.held is self and self.hovered:
            return "active"
        return "selected" if self.selected else "hovered" if self.hovered else "normal"

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONUP and self.rect.collidepoint(event.pos):
            self._pressed()

    def key(self, event: pygame.Event) -> bool:
        if not is_key(event, *ACTIVATE):
            return False
        self._pressed()
        return True

    def _pressed(self) -> None:
        sound.play("click")
        self.on_press()

    def draw(self, surface: pygame.Surface) -> None:
        colour = draw_button_face(surface, self.rect, self.style, self.state, self.app.scale)
        self.draw_content(surface, colour)

    def draw_content(self, surface: pygame.Surface, colour: Rgb) -> None:
        px = self.app.px
        lead = self.icon.width + (px(8) if self.label else 0) if self.icon else 0
        words = line(self.label, px(self.size), colour, "bold", self.rect.width - lead - px(12))
        left = self.rect.centerx - (lead + words.width) // 2
        if self.icon:
            put(surface, self.icon, midleft=(left, self.rect.centery))
        put(surface, words, midleft=(left + lead, self.midline))


class NotedButton(Button):
    """Set from the left: a picture, the label, and perhaps a line under it."""

    note = ""

    def draw_content(self, surface: pygame.Surface, colour: Rgb) -> None:
        px, left, y = self.app.px, self.rect.left + self.app.px(18), self.rect.centery
        if self.icon:
            put(surface, self.icon, midleft=(left, y))
            left += self.icon.width + px(16)
        width = self.rect.right - left - px(12)
        label = line(self.label, px(self.size), colour, "bold", width)
        soft = self.style == "plain" and not (self.selected or self.reason)
        note = line(self.note, px(21), MUTED if soft else colour, "regular", width)
        top = y - (label.height + (note.height - px(4) if self.note else 0)) // 2
        surface.blit(label, (left, top))
        surface.blit(note, (left, top + label.height - px(4)))
