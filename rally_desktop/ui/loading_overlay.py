"""The moment between a menu and a table, in which the table is read, laid and painted."""

import gc

import pygame

from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette, sprites
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.cache import PICTURES
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.steps import Steps, finish
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Scene

_DEGREES_A_SECOND = 450
_SETTLED = 1.0
"""Seconds after which a new table has been painted, and a frame has time to spare."""


class LoadingOverlay(Scene):
    """Takes no input, and leaves once its steps are done. The last of them opens what follows."""

    overlay = True

    def __init__(self, app: App, steps: Steps) -> None:
        super().__init__(app)
        self._steps = steps
        self.animating = True

    def update(self, dt: float) -> None:
        if self.app.work_on(self._steps):
            self.app.remove(self)
            self.app.wake()

    def draw(self, surface: pygame.Surface) -> None:
        app, px = self.app, self.app.px
        words = line("Setting the table…", px(30), palette.BRASS_LIT, "title")
        plate = pygame.Rect(0, 0, words.width + px(150), px(104)).move_to(center=app.rect.center)
        draw_panel(surface, plate, palette.PANEL, palette.BRASS, px(18), max(1, px(2)))
        still = app.settings.reduced_motion or not app.duration(1)
        cog = sprites.posed("cog", px(60), 0 if still else -app.time * _DEGREES_A_SECOND)
        put(surface, cog, center=(plate.left + px(60), plate.centery))
        put(surface, words, midleft=(plate.left + px(110), plate.centery))

    def close(self) -> None:
        finish(self._steps)  # So that a game which was being opened is closed like any other.


def entering(scene: Scene, *leaving: Scene) -> Steps:
    """Prerender a scene, and open it in place of some others."""
    app = scene.app
    PICTURES.clear()  # This makes room, while the scenes that are leaving are still there.
    yield
    gc.collect()  # A table that was left refers to itself, and holds 15 MB of pictures.
    yield
    yield from scene.prerender(pygame.Surface(app.size, 0, app.surface))
    yield
    app.push(scene)
    for left in leaving:
        app.remove(left)
    if leaving:
        app.after(_SETTLED, gc.collect)
