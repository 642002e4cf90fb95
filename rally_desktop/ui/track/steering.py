"""Moving the camera by hand: dragging, the wheel, the ribbon and the tabs."""

import pygame

from rally_desktop.ui.drag import Drag
from rally_desktop.ui.track.overlays import Stage
from rally_desktop.ui.track.projection import Pixel

_WHEEL_ZOOM = 1.25
_WHEEL_PAN = 0.15
"""Of a tile, for a notch sideways."""


class Steering:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._camera, self._director, self._ribbon = stage.camera, stage.director, stage.ribbon
        self._mouse = (-1, -1)
        self._held: Drag | None = None
        self._on_ribbon = False

    def let_go(self) -> None:
        self._held, self._stage.dragged = None, False

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            self._mouse = event.pos
            if not any(event.buttons):
                self.let_go()
            return self._pull(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button != pygame.BUTTON_RIGHT:
            return self._press(event.pos)
        if event.type == pygame.MOUSEBUTTONUP and self._held:
            dragged = self._stage.dragged
            self.let_go()
            if self._on_ribbon:
                self._director.look_at(self._ribbon.space_at(event.pos))
            return dragged
        if event.type == pygame.MOUSEWHEEL and self._camera.rect.collidepoint(self._mouse):
            self._director.free = True
            if event.y:
                self._camera.zoom(_WHEEL_ZOOM ** max(-3, min(3, event.y)), self._mouse)
            elif event.x:
                self._camera.pan(event.x * _WHEEL_PAN * self._camera.goal.unit, 0)
            return True
        return False

    def _press(self, pos: Pixel) -> bool:
        if self._stage.way_back_at(pos):
            self._director.take_over()
            return True
        self._on_ribbon = self._ribbon.rect.collidepoint(pos)
        seat = self._stage.pawn_at(pos) if self._on_ribbon else self._stage.tab_at(pos)
        if seat is not None:
            self._director.visit(seat)
            return True
        self._held = Drag(pos) if self._on_ribbon or self._camera.rect.collidepoint(pos) else None
        return self._pull(pos)

    def _pull(self, pos: Pixel) -> bool:
        if self._held is None:
            return False
        if self._on_ribbon:
            self._director.look_at(self._ribbon.space_at(pos))
        elif shift := self._held.follow(pos, self._stage.scale):
            self._camera.drag(*shift)
        else:
            return False
        self._director.free = self._stage.dragged = True
        return True
