"""What the parts of the race table share: its areas, its bench, and ways to draw a target."""

from collections.abc import Callable
from functools import cache

import pygame

from rally_desktop.controls.panel import Key, Mark
from rally_desktop.controls.race.state import RacePanel
from rally_desktop.rules.machine import Machine
from rally_desktop.rules.state import Game, Seat
from rally_desktop.table import Client
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import draw_centred, put
from rally_desktop.ui.paint.text import paragraph
from rally_desktop.ui.race.areas import Areas
from rally_desktop.ui.race.bench import Bench
from rally_desktop.ui.tabletop.host import Host
from rally_desktop.ui.tabletop.marks import dashed, draw_ring
from rally_desktop.ui.tabletop.scene import TableScene
from rally_desktop.ui.track.view import TrackView

COLOURS: dict[Mark, palette.Rgb] = {
    "lit": palette.GOOD,
    "ready": palette.GOOD,
    "asked": palette.WARNING,
    "short": palette.WARNING,
}
FAINT, FAINT_INK = (122, 104, 84), (176, 160, 138)


class RaceTable(TableScene[RacePanel]):
    def __init__(self, app: App, client: Client, host: Host) -> None:
        super().__init__(app, client, host)
        assert client.track is not None
        self.track, self.strip, self.bench = client.track, TrackView(client.track), Bench()
        self.expanded = False
        """Whether the bench is spread over the track."""
        self.areas = Areas.of(app.rect, app.px, self.expanded)
        self.machine: Machine = self.panel.machine
        """As it was last laid on the bench."""
        self.painters: list[Callable[[pygame.Surface], object]] = []
        """Draw what was laid, in order, over the machine."""
        self.captions: list[pygame.Rect] = []
        """Where words stand on the table."""

    @property
    def game(self) -> Game:
        return self.panel.game

    @property
    def seat(self) -> Seat:
        return self.panel.me

    def expand(self) -> None:
        self.expanded = not self.expanded
        self.refresh()

    def die_key(self, place: int) -> Key:
        """For its tween. It stays the same while other dice come and go."""
        pool = self.panel.pool
        return "die", pool[place], pool[:place].count(pool[place])

    def zone(self, key: Key, rect: pygame.Rect, picture: pygame.Surface) -> None:
        """A dashed box that takes what is held. It is dim while it does nothing."""
        spot, target, px = self.spot(key, rect), self.panel.targets[key], self.app.px
        colour, ink = (palette.BRASS, palette.PARCHMENT) if target.verbs else (FAINT, FAINT_INK)
        words = paragraph(target.label, px(22), rect.width - px(16), ink, centred=True)

        def paint(surface: pygame.Surface) -> None:
            lit = target.verbs and self.pointer.spot is spot
            surface.blit(dashed(rect.size, palette.GOOD if lit else colour, self.app.scale), rect)
            top = rect.centery - (picture.height + px(8) + words.height) // 2
            draw_centred(surface, picture, (rect.centerx, top + picture.height // 2))
            put(surface, words, midtop=(rect.centerx, top + picture.height + px(8)))

        self.painters.append(paint)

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

    def slow_picture(self, paint: Callable[[], pygame.Surface], rect: pygame.Rect) -> None:
        """Painted when it is first drawn, so that prerendering can pause before it."""
        image = cache(paint)
        self.painters.append(lambda surface: surface.blit(image(), rect))
