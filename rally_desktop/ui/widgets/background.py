"""Bots at work in other processes, while the window goes on."""

import os
import threading
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from typing import Generic, TypeVar

import pygame

from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.panels import draw_panel

T = TypeVar("T")

WORKERS = max(1, min(4, (os.cpu_count() or 1) - 1))
"""One core is left for the window."""


class Background(Generic[T]):
    """A thread waits for the reports. `on_news` is called in the app's loop after each."""

    def __init__(
        self, app: App, reports: Generator[T, None, None], first: T, on_news: Callable[[], object]
    ) -> None:
        self.latest, self.running = first, True
        self._app, self._on_news = app, on_news
        threading.Thread(target=self._follow, args=(reports,), daemon=True).start()

    def stop(self) -> None:
        """The workers end with the games that they have in hand."""
        self.running = False

    def _follow(self, reports: Generator[T, None, None]) -> None:
        try:
            with closing(reports):
                for report in reports:
                    if not self.running:
                        return
                    self._app.soon(partial(self._take, report, True))
        except Exception as error:  # Whatever a strange card does must not cost the unsaved work.
            if self.running:
                self._app.toast(f"The bots broke off: {error}", "bad")
        self._app.soon(lambda: self._take(self.latest, False))

    def _take(self, report: T, more: bool) -> None:
        if self.running:
            self.latest, self.running = report, more
            self._on_news()


def draw_progress(surface: pygame.Surface, rect: pygame.Rect, share: float) -> None:
    draw_panel(surface, rect, palette.NIGHT, None, rect.height // 2)
    done = rect.move_to(width=max(rect.height, round(rect.width * share)))
    draw_panel(surface, done, palette.BRASS, None, rect.height // 2)
