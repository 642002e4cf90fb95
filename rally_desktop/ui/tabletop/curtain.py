"""The curtain of a secret Draft, which no input that was meant for the last hand can lift."""

import pygame

from rally_desktop.ui.app import App

_QUIET_SECONDS = 0.8


class CurtainGuard:
    def __init__(self, app: App) -> None:
        self._app = app
        self._deaf_until = 0.0
        self._mouse = app.mouse

    def fall(self) -> None:
        self._deaf_until, self._mouse = self._app.time + _QUIET_SECONDS, self._app.mouse

    def swallows(self, event: pygame.Event) -> bool:
        """Presses count only after a quiet moment, which each early one begins again."""
        pressed = event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        if not pressed or self._app.time >= self._deaf_until:
            return False
        self._deaf_until = self._app.time + _QUIET_SECONDS
        return True

    def button_place(self, board: pygame.Rect) -> pygame.Rect:
        """Never where the mouse was left."""
        px = self._app.px
        place = pygame.Rect(0, 0, px(320), px(64)).move_to(center=board.move(0, px(40)).center)
        under_mouse = place.inflate(px(40), px(40)).collidepoint(self._mouse)
        return place.move(0, px(130) * under_mouse)
