"""Things slide to where they belong. Input always uses the place, never the slide."""

import math
from collections.abc import Hashable

import pygame

from rally_desktop.ui.app import App

_SECONDS = 0.055
"""The time in which a thing covers about two thirds of its way."""


class Tweens:
    def __init__(self, app: App) -> None:
        self._app = app
        self._now: dict[Hashable, pygame.Vector2] = {}
        self._goal: dict[Hashable, pygame.Vector2] = {}

    @property
    def busy(self) -> bool:
        return any(self._now[key] != goal for key, goal in self._goal.items())

    def at(self, key: Hashable, rect: pygame.Rect) -> pygame.Rect:
        """Where to draw the thing that belongs at `rect`."""
        goal = pygame.Vector2(rect.center)
        if key not in self._now or not self._seconds():
            self._now[key] = goal
        elif goal != self._goal.get(key):
            self._app.wake()  # The frame's update is over, and did not know of this slide.
        self._goal[key] = goal
        return rect.move_to(center=(round(self._now[key].x), round(self._now[key].y)))

    def put(self, key: Hashable, rect: pygame.Rect) -> None:
        """The thing starts from here."""
        self._now[key] = pygame.Vector2(rect.center)
        self._goal.pop(key, None)

    def clear(self) -> None:
        self._now, self._goal = {}, {}

    def update(self, dt: float) -> None:
        seconds = self._seconds()
        share = 1 - math.exp(-dt / seconds) if seconds else 1
        for key, goal in self._goal.items():
            now = self._now[key].lerp(goal, share)
            self._now[key] = goal if now.distance_to(goal) < 1 else now

    def _seconds(self) -> float:
        return 0 if self._app.settings.reduced_motion else self._app.duration(_SECONDS)
