"""The card editor's own widgets."""

from collections.abc import Callable

import pygame

from rally_desktop.ui import sound
from rally_desktop.ui.drag import Drag
from rally_desktop.ui.editor.tray_buttons import draw_cardboard
from rally_desktop.ui.form import Widget
from rally_desktop.ui.paint import palette, signs
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.widgets import Button, Stepper


class Number(Stepper[int]):
    """It stops at its ends, and the wheel turns it."""

    def __init__(
        self,
        rect: pygame.Rect,
        name: str,
        span: range,
        value: int,
        on_change: Callable[[int], object],
        words: Callable[[int], str] = str,
    ) -> None:
        super().__init__(rect, {n: words(n) for n in span}, value, on_change, name=name)

    def _way(self, pos: tuple[int, int]) -> int:
        return -1 if pos[0] < self.rect.centerx else 1

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.step(self._way(event.pos), round_again=False)

    def wheel(self, event: pygame.Event) -> bool:
        return self.step(event.y, round_again=False)


class Chip(Button):
    """Signs on cardboard, as they are on the card."""

    row: signs.Row = ()

    def draw(self, surface: pygame.Surface) -> None:
        px = self.app.px
        draw_cardboard(self, surface)
        signs.draw(surface, [self.row], self.rect.inflate(-px(10), -px(8)), px(40))


class IconButton(Button):
    """Its label is only its tip."""

    def tooltip(self) -> str:
        return self.reason or self.label

    def draw_content(self, surface: pygame.Surface, colour: Rgb) -> None:
        if self.icon:
            put(surface, self.icon, center=self.rect.center)


class Bare(Button):
    """Only its icon, which a cross covers under the pointer if a click removes it."""

    removes = False

    def draw(self, surface: pygame.Surface) -> None:
        if self.icon:
            lift = self.app.px(6) * (self.hovered and not self.removes)
            put(surface, self.icon, center=self.rect.move(0, -lift).center)
        if self.removes and self.hovered:
            draw_badge(surface, self.rect.center, min(self.rect.size) * 0.3, False, True)


class Valve(Button):
    """One edge of a card, with a plus or a minus beside it. `selected` if it has a valve."""

    outward = (0, 0)

    def draw(self, surface: pygame.Surface) -> None:
        radius = self.app.px(15)
        shift = pygame.Vector2(self.outward) * (min(self.rect.size) / 2 - radius)
        draw_badge(surface, self.rect.center + shift, radius, not self.selected, self.hovered)


class Word(Chip):
    """One of the vocabulary. A click adds it; or it is dragged, and `on_drop` is told where."""

    on_drop: Callable[[tuple[int, int]], object] | None = None
    _drag: Drag | None = None

    @property
    def carried(self) -> bool:
        return self._drag is not None and self._drag.moved

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._drag = Drag(event.pos)
        elif event.type == pygame.MOUSEMOTION and self._drag:
            self._drag.follow(event.pos, self.app.scale)
        elif event.type == pygame.MOUSEBUTTONUP:
            if self.carried and self.on_drop and not self.rect.collidepoint(event.pos):
                sound.play("drop")
                self.on_drop(event.pos)
            else:
                super().mouse(event)
            self.let_go()

    def let_go(self) -> None:
        self._drag = None

    def succeed(self, earlier: Widget) -> None:
        self._drag = earlier._drag if isinstance(earlier, Word) else None

    def draw(self, surface: pygame.Surface) -> None:
        px, room = self.app.px, self.rect.inflate(-self.app.px(8), -self.app.px(8))
        draw_cardboard(self, surface)
        words = line(self.label, px(20), palette.INK, "bold")
        if room.height > px(70):
            words = line(self.label, px(20), palette.INK, "bold", self.rect.width - px(4))
            room.height -= put(surface, words, midbottom=room.midbottom).height
        elif room.width > px(124):
            room.width = room.height
            put(surface, words, midleft=room.move(px(3), 0).midright)
        signs.draw(surface, [self.row], room, px(52))

    def draw_carried(self, surface: pygame.Surface) -> None:
        side = self.app.px(64)
        place = pygame.Rect(0, 0, side, side).move_to(center=self.app.mouse)
        signs.draw(surface, [self.row], place, side)


def draw_badge(
    surface: pygame.Surface,
    centre: tuple[int, int] | pygame.Vector2,
    radius: float,
    plus: bool,
    lit: bool,
) -> None:
    ink = palette.INK if lit else palette.BRASS_LIT
    pygame.draw.aacircle(surface, palette.BRASS, centre, radius)
    pygame.draw.aacircle(
        surface, palette.BRASS_LIT if lit else palette.NIGHT, centre, radius * 0.87
    )
    long, thin = 2 * round(radius * 0.5), 2 * max(1, round(radius * 0.1))
    for size in [(long, thin), (thin, long)][: 1 + plus]:
        surface.fill(ink, pygame.Rect((0, 0), size).move_to(center=centre))
