"""Widgets that hold a value: one of a few, one of many, yes or no, and how much."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

import pygame

from rally_desktop.ui.form import ACTIVATE, ARROWS, Widget, is_key
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.paint.tooltip import Tooltip
from rally_desktop.ui.widgets.button_colours import State, Style
from rally_desktop.ui.widgets.buttons import Button, draw_button_face

T = TypeVar("T")

_SIDEWAYS = (pygame.K_LEFT, pygame.K_RIGHT)


def draw_chevron(
    surface: pygame.Surface, centre: tuple[int, int], way: int, reach: int, colour: Rgb
) -> None:
    """A small triangle that points left (-1) or right (1)."""
    x, y = centre
    half = way * reach * 0.6
    points = [(x - half, y - reach), (x + half, y), (x - half, y + reach)]
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)


class _OneOf(Widget, Generic[T]):
    def __init__(
        self,
        rect: pygame.Rect,
        options: Mapping[T, str],
        value: T,
        on_change: Callable[[T], object],
        tips: Mapping[T, str] | None = None,
        name: str = "",
    ) -> None:
        super().__init__(rect, name)
        self.options, self.value, self.on_change = dict(options), value, on_change
        self.tips = tips or {}

    def choose(self, value: T) -> None:
        if value != self.value:
            self.value = value
            self.on_change(value)

    def step(self, by: int, *, round_again: bool) -> bool:
        values = list(self.options)
        place = values.index(self.value) + by if self.value in values else 0
        if not values or not (round_again or 0 <= place < len(values)):
            return False
        self.choose(values[place % len(values)])
        return True

    def key(self, event: pygame.Event) -> bool:
        if is_key(event, *_SIDEWAYS):
            return self.step(ARROWS[event.key][0], round_again=False)
        return is_key(event, *ACTIVATE) and self.step(1, round_again=True)

    def tooltip(self) -> str | Tooltip | None:
        return self.reason or self.tips.get(self.value) or self.tip


class Choice(_OneOf[T]):
    """A few options side by side."""

    def segments(self) -> dict[T, pygame.Rect]:
        """Longer labels get more of the width."""
        px = self.app.px
        inner = self.rect.inflate(-px(8), -px(8))
        needs = [line(label, px(22), face="bold").width for label in self.options.values()]
        spare = (inner.width - sum(needs)) / max(1, len(needs))
        found, left = {}, float(inner.left)
        for value, need in zip(self.options, needs, strict=True):
            found[value] = pygame.Rect(round(left), inner.top, round(need + spare), inner.height)
            left += need + spare
        return found

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            for value, rect in self.segments().items():
                if rect.left <= event.pos[0] < rect.right:
                    self.choose(value)

    def tooltip(self) -> str | Tooltip | None:
        for value, rect in self.segments().items():
            if self.hovered and rect.collidepoint(self.app.mouse) and not self.reason:
                return self.tips.get(value) or self.tip
        return super().tooltip()

    def draw(self, surface: pygame.Surface) -> None:
        px = self.app.px
        draw_panel(surface, self.rect, palette.NIGHT, palette.EDGE, px(13), px(1.2))
        for value, rect in self.segments().items():
            chosen = value == self.value
            pointed = self.hovered and rect.collidepoint(self.app.mouse)
            state: State = "hovered" if pointed else "normal"
            state = "disabled" if self.reason else "selected" if chosen else state
            style: Style = "plain" if chosen else "quiet"
            colour = draw_button_face(surface, rect, style, state, self.app.scale)
            words = line(self.options[value], px(22), colour, "bold", rect.width)
            put(surface, words, center=(rect.centerx, self.midline))


class Stepper(_OneOf[T]):
    """One option at a time, with an arrow at each end."""

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.step(self._way(event.pos), round_again=True)

    def _way(self, pos: tuple[int, int]) -> int:
        return -1 if pos[0] < self.rect.left + self.rect.width // 3 else 1

    def draw(self, surface: pygame.Surface) -> None:
        px, rect = self.app.px, self.rect
        state: State = "disabled" if self.reason else "hovered" if self.hovered else "normal"
        colour = draw_button_face(surface, rect, "plain", state, self.app.scale)
        label = self.options.get(self.value, str(self.value))
        words = line(label, px(22), colour, "bold", rect.width - px(60))
        put(surface, words, center=(rect.centerx, self.midline))
        for way, x in ((-1, rect.left + px(18)), (1, rect.right - px(18))):
            lit = state == "hovered" and self._way(self.app.mouse) == way
            tint = colour if self.reason else palette.BRASS_LIT if lit else palette.BRASS_DARK
            draw_chevron(surface, (x, rect.centery), way, px(8), tint)


class Toggle(Button):
    def __init__(
        self,
        rect: pygame.Rect,
        label: str,
        value: bool,
        on_change: Callable[[bool], object],
        tip: str | None = None,
    ) -> None:
        super().__init__(rect, label, self._flip, tip=tip)
        self.value, self.on_change = value, on_change

    def _flip(self) -> None:
        self.value = not self.value
        self.on_change(self.value)

    def draw(self, surface: pygame.Surface) -> None:
        px, on = self.app.px, self.value and not self.reason
        slot = pygame.Rect(0, 0, px(58), px(30))
        slot.midleft = self.rect.midleft
        edge = palette.BRASS if on or (self.hovered and not self.reason) else palette.EDGE
        draw_panel(
            surface, slot, palette.BRASS_DARK if on else palette.NIGHT, edge, px(15), px(1.2)
        )
        x = slot.right - slot.height // 2 if self.value else slot.left + slot.height // 2
        knob = palette.BRASS_LIT if on else palette.EDGE if self.reason else palette.MUTED
        pygame.draw.aacircle(surface, knob, (x, slot.centery), px(11))
        colour = palette.MUTED if self.reason else palette.PARCHMENT
        words = line(self.label, px(23), colour, "regular", self.rect.width - px(72))
        put(surface, words, midleft=(slot.right + px(14), self.midline))


class Slider(Widget):
    def __init__(
        self,
        rect: pygame.Rect,
        value: float,
        on_change: Callable[[float], object],
        low: float = 0,
        high: float = 1,
        step: float = 0.05,
    ) -> None:
        super().__init__(rect)
        self.value, self.on_change = value, on_change
        self.low, self.high, self.step = low, high, step

    @property
    def rail(self) -> pygame.Rect:
        rail = pygame.Rect(0, 0, self.rect.width - self.app.px(28), self.app.px(10))
        return rail.move_to(center=self.rect.center)

    def x_of(self, value: float) -> int:
        share = (value - self.low) / ((self.high - self.low) or 1)
        return self.rail.left + round(share * self.rail.width)

    def set(self, value: float) -> None:
        stepped = round(self.low + round((value - self.low) / self.step) * self.step, 6)
        value = min(self.high, max(self.low, stepped))
        if value != self.value:
            self.value = value
            self.on_change(value)

    def mouse(self, event: pygame.Event) -> None:
        share = (event.pos[0] - self.rail.left) / max(1, self.rail.width)
        self.set(self.low + share * (self.high - self.low))

    def key(self, event: pygame.Event) -> bool:
        if not is_key(event, *_SIDEWAYS):
            return False
        self.set(self.value + ARROWS[event.key][0] * self.step)
        return True

    def draw(self, surface: pygame.Surface) -> None:
        px, rail, x = self.app.px, self.rail, self.x_of(self.value)
        draw_panel(surface, rail, palette.PANEL_LIT, palette.EDGE, px(5), px(1.2))
        draw_panel(surface, rail.move_to(width=x - rail.left), palette.BRASS_DARK, None, px(5))
        knob = palette.BRASS_LIT if self.hovered else palette.BRASS
        pygame.draw.aacircle(surface, knob, (x, rail.centery), px(14))
        pygame.draw.aacircle(surface, palette.BRASS_DARK, (x, rail.centery), px(5))
