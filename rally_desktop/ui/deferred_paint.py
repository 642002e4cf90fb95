"""Pictures that are slow to paint. Each is painted once, in the time that frames have to spare."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Protocol

import pygame

from rally_desktop.ui.paint.steps import Steps

Painter = Callable[[pygame.Surface], Steps | None]
"""Paints on a clear surface: at once, or by the steps that it returns."""


class Frames(Protocol):
    """What this needs of the app."""

    scale: float

    def work_on(self, steps: Steps) -> bool: ...


class _Sheet:
    def __init__(
        self, size: tuple[int, int], paint: Painter, subject: object, earlier: _Sheet | None
    ) -> None:
        self.subject = subject
        self.picture: pygame.Surface | None = earlier.picture if earlier else None
        self.steps: Steps | None = self._painting(size, paint)

    def _painting(self, size: tuple[int, int], paint: Painter) -> Steps:
        picture = pygame.Surface(size, pygame.SRCALPHA)
        yield from paint(picture) or ()
        self.picture, self.steps = picture, None


class DeferredPaint:
    def __init__(self, app: Frames) -> None:
        self.app = app
        self._earlier: dict[Hashable, _Sheet] = {}
        self._sheets: dict[Hashable, _Sheet] = {}

    def draw(
        self,
        surface: pygame.Surface,
        place: pygame.Rect,
        name: Hashable,
        paint: Painter,
        subject: object = None,
    ) -> None:
        """Nothing shows until it is whole. For a new `subject`, the old one shows meanwhile."""
        size = max(1, place.width), max(1, place.height)
        sheet = self._sheets.get((name, size)) or self._earlier.get((name, size))
        if sheet is None or sheet.subject != subject:
            sheet = _Sheet(size, paint, subject, sheet)
        self._sheets[name, size] = sheet
        if sheet.steps:
            self.app.work_on(sheet.steps)
        if sheet.picture:
            surface.blit(sheet.picture, place)

    def tidy(self) -> None:
        """Forget the pictures that were not drawn since the last time."""
        self._earlier, self._sheets = self._sheets, {}
