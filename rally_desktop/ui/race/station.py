"""One seat's dashboard, bench and tray, and ways to lay a target on them.

Only the station that has the mouse is `live`. The others are laid alike, but only to be drawn.
"""

from collections.abc import Callable, Hashable

import pygame

from rally_desktop.controls.panel import Key, Mark, Preview
from rally_desktop.controls.race.state import RacePanel
from rally_desktop.rules.machine import Machine
from rally_desktop.rules.state import Game, Seat
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.text import SMALLEST, line, wrapped
from rally_desktop.ui.race.areas import Areas
from rally_desktop.ui.race.bench import Bench, Look
from rally_desktop.ui.tabletop.marks import dashed, draw_ring
from rally_desktop.ui.tabletop.pointer import Spot
from rally_desktop.ui.tabletop.scene import TableScene
from rally_desktop.ui.widgets import Button
from rally_desktop.ui.widgets.button_colours import State
from rally_desktop.ui.widgets.buttons import draw_button_face

Painter = Callable[[pygame.Surface], object]

COLOURS: dict[Mark, palette.Rgb] = {
    "lit": palette.GOOD,
    "ready": palette.GOOD,
    "asked": palette.WARNING,
    "short": palette.WARNING,
}
FAINT, FAINT_INK = (122, 104, 84), (176, 160, 138)
_NOTHING = Preview()


class Station:
    def __init__(self, scene: TableScene[RacePanel], index: int) -> None:
        self.scene, self.index, self.app, self.px = scene, index, scene.app, scene.app.px
        self.bench, self.look, self.areas = Bench(), Look(), Areas.of(scene.app.rect, self.px)
        self.panel = scene.panel
        self.machine: Machine = self.panel.machine
        """As it was last laid on the bench."""
        self.painters: list[Painter] = []
        """Draw what was laid, in order, over the machine."""
        self.captions: list[pygame.Rect] = []
        """Where words stand."""
        self.revealed: list[Key] = []
        """What arrows last pointed out. The player may scroll away from it again."""

    def clear(self, rect: pygame.Rect) -> None:
        self.panel, self.areas = self.scene.controls_of(self.index).panel(), Areas.of(rect, self.px)
        self.painters, self.captions = [], []

    @property
    def live(self) -> bool:
        return self.index == self.scene.shown

    @property
    def game(self) -> Game:
        return self.panel.game

    @property
    def seat(self) -> Seat:
        return self.panel.me

    @property
    def under(self) -> Spot | None:
        """What is pointed at."""
        return self.scene.pointer.spot if self.live else None

    @property
    def pointed(self) -> Preview:
        return self.scene.pointed if self.live else _NOTHING

    def slide(self, key: Hashable, rect: pygame.Rect) -> pygame.Rect:
        """Where to draw the thing that belongs at `rect`."""
        return self.scene.tweens.at(key, rect) if self.live else rect

    def die_key(self, place: int) -> Key:
        """For its tween. It stays the same while other dice come and go."""
        pool = self.panel.pool
        return "die", pool[place], pool[:place].count(pool[place])

    # Targets

    def add(self, spot: Spot) -> Spot:
        return self.scene.pointer.add(spot) if self.live else spot

    def spot(self, key: Key, rect: pygame.Rect, stop: bool | None = None) -> Spot:
        return self.scene.spot(key, rect, stop) if self.live else Spot(key, rect)

    def button(self, key: Key, rect: pygame.Rect, size: int = 22, tip: str = "") -> Button:
        if self.live:
            return self.scene.button(key, rect, size, tip)
        target = self.panel.targets[key]
        reason = target.why_not.sentence if target.why_not else None
        button = Button(rect, target.label, lambda: None, target.style, reason, size=size)
        self.command(button)
        return button

    def command(self, button: Button) -> Spot:
        """A button that is no target."""
        if self.live:
            return self.scene.command(button)
        button.app, button.form = self.app, self.scene.form
        self.painters.append(button.draw)
        return Spot(button.label, button.rect)

    def zone(self, key: Key, rect: pygame.Rect, picture: pygame.Surface) -> None:
        """A dashed box that takes what is held. It is dim while it does nothing."""
        spot, target = self.spot(key, rect), self.panel.targets[key]
        colour, ink = (palette.BRASS, palette.PARCHMENT) if target.verbs else (FAINT, FAINT_INK)

        def paint(surface: pygame.Surface) -> None:
            lit = target.verbs and self.under is spot
            surface.blit(dashed(rect.size, palette.GOOD if lit else colour, self.app.scale), rect)
            self._draw_label(surface, rect, target.label, ink, picture)

        self.painters.append(paint)

    def offer(
        self, key: Key, rect: pygame.Rect, picture: pygame.Surface | None = None, dim: bool = False
    ) -> None:
        """A button of two lines, which can take what is held."""
        spot, target = self.spot(key, rect), self.panel.targets[key]

        def paint(surface: pygame.Surface) -> None:
            state: State = "disabled" if dim else "hovered" if self.under is spot else "normal"
            ink = draw_button_face(surface, rect, target.style, state, self.app.scale)
            self._draw_label(surface, rect, target.label, ink, picture)

        self.painters.append(paint)

    def _draw_label(
        self,
        surface: pygame.Surface,
        rect: pygame.Rect,
        label: str,
        ink: palette.Rgb,
        picture: pygame.Surface | None,
    ) -> None:
        """The picture gives way to the words, and then their size does."""
        pad, room = self.px(6), rect.width - self.px(16)
        for beside, size in ((picture, 21), (None, 21), (None, 18)):
            lead, pitch = beside.width + pad if beside else 0, max(SMALLEST, self.px(size + 1))
            said = wrapped(label, self.px(size), room - lead)
            if len(said) * pitch <= rect.height - pad:
                break
        lines = [line(words, self.px(size), ink) for words in said]
        width = max(words.width for words in lines)
        left, top = rect.centerx - (lead + width) // 2, rect.centery - (len(lines) - 1) * pitch // 2
        if beside:
            put(surface, beside, midleft=(left, rect.centery))
        for number, words in enumerate(lines):
            put(surface, words, center=(left + lead + width // 2, top + number * pitch + pad // 4))

    # Pictures

    def ring(self, rect: pygame.Rect, colour: palette.Rgb | None) -> None:
        if colour:
            self.painters.append(lambda surface: draw_ring(surface, rect, colour, self.app.scale))

    def ring_if_marked(self, key: Key, rect: pygame.Rect) -> None:
        self.ring(rect, COLOURS.get(self.panel.targets[key].mark))

    def gap(self, rect: pygame.Rect, colour: palette.Rgb = FAINT) -> None:
        """Where something lay, or could lie."""
        self.picture(dashed(rect.size, colour, self.app.scale, 0), rect)

    def picture(self, image: pygame.Surface, rect: pygame.Rect) -> None:
        self.painters.append(lambda surface: surface.blit(image, rect))

    def caption(self, words: pygame.Surface, rect: pygame.Rect) -> None:
        """A picture that tips and arrows keep off."""
        self.picture(words, rect)
        self.captions.append(words.get_bounding_rect().move(rect.topleft))

    def clip(self, area: pygame.Rect | None) -> None:
        """What is laid after this is cut to the area."""
        self.painters.append(lambda surface: surface.set_clip(area))
