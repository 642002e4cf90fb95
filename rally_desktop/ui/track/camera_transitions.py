"""Getting from shot to shot without a slow frame: painting ahead, gliding and fading."""

from itertools import chain
from math import inf
from time import perf_counter

import pygame

from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.palette import NIGHT
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track.landscape_cache import LandscapeCache
from rally_desktop.ui.track.overlays import Stage
from rally_desktop.ui.track.projection import Projection

_AHEAD_SECONDS = 0.001
"""A frame's time for painting what may soon show."""
_CUT_SECONDS = 0.003
"""For what a cut is waiting for."""
_GAP_SECONDS = 0.006
"""For what shows now."""
_OPENING_SECONDS = 0.007
"""For the first picture after the strip is placed."""
_FADE_SECONDS = 0.22
_MOST_GROWTH = 1.5
"""By which the last frame is blown up, to stand in for a strip that has grown."""
_FRINGE = 96


class CameraTransitions:
    def __init__(self, stage: Stage) -> None:
        self._camera, self._stage = stage.camera, stage
        self._landscape = LandscapeCache(stage.layout)
        self._frame = pygame.Surface((0, 0))
        """The last one drawn."""
        self._framed: object = None
        """What it shows, if it is whole."""
        self._still = pygame.Surface((0, 0))
        self._fading = 0.0
        """The seconds for which that earlier frame goes on fading out."""
        self._awaited: tuple[Projection, Steps] | None = None
        """The view that a cut is waiting for, and what is left of painting it."""
        self._opening = True

    @property
    def settled(self) -> bool:
        camera = self._camera
        still = camera.shot == camera.goal and not (self._fading or self._opening)
        return not camera.rect or (still and self._landscape.has(camera.projection, self._fringed))

    def restart(self) -> None:
        """After the strip has changed its place or its layout."""
        camera = self._camera
        if self._landscape.layout is not self._stage.layout:
            self._landscape = LandscapeCache(self._stage.layout)
        self._landscape.make_room(camera.rect)
        stand_in = pygame.Surface(camera.rect.size, 0, 32)
        stand_in.fill(NIGHT)
        if self._frame.get_rect():
            growth = max(
                1, *(new / old for new, old in zip(camera.rect.size, self._frame.size, strict=True))
            )
            last = pygame.transform.scale_by(self._frame, min(growth, _MOST_GROWTH))
            put(stand_in, last, center=stand_in.get_rect().center)
        self._frame, self._framed, self._fading, self._opening = stand_in, None, 0.0, True
        self._still = stand_in.copy()
        camera.shot, self._awaited = camera.goal, None

    def update(self, dt: float, *, gently: bool) -> None:
        camera = self._camera
        self._fading = max(0.0, self._fading - dt)
        coming = camera.goal.projection(camera.rect)
        if self._opening or (camera.shot != camera.goal and (camera.must_cut or not gently)):
            if camera.rect and self._is_ready(coming):
                self._still.blit(self._frame)
                self._fading = _FADE_SECONDS * gently
                camera.shot, self._opening = camera.goal, False
                self._stage.line_up(at_once=True)
            return
        camera.glide(dt)
        if self._landscape.has(camera.projection, camera.rect):
            self._landscape.prepare(
                [(camera.projection, self._fringed), (coming, camera.rect)], _AHEAD_SECONDS
            )

    def settle(self) -> None:
        camera = self._camera
        camera.shot, self._fading, self._opening = camera.goal, 0.0, False
        self._landscape.prepare([(camera.projection, self._fringed)], inf)

    def draw(self, surface: pygame.Surface) -> None:
        projection, rect = self._camera.projection, self._camera.rect
        showing = projection, self._stage.look()
        if self._opening or showing == self._framed:
            surface.blit(self._frame, rect)
        else:
            whole = self._landscape.prepare([(projection, rect)], _GAP_SECONDS)
            self._landscape.draw(surface, projection, rect)
            self._stage.draw(surface)
            self._frame.blit(surface, (0, 0), rect)
            self._framed = showing if whole and surface.get_clip() == rect else None
        if self._fading:
            self._still.set_alpha(round(255 * self._fading / _FADE_SECONDS))
            surface.blit(self._still, rect)

    @property
    def _fringed(self) -> pygame.Rect:
        return self._camera.rect.inflate(2 * _FRINGE, 2 * _FRINGE)

    def _is_ready(self, projection: Projection) -> bool:
        """Works towards a view, and says whether it can now be drawn without delay."""
        until = perf_counter() + (_OPENING_SECONDS if self._opening else _CUT_SECONDS)
        if self._awaited is None or self._awaited[0] != projection:
            landscape = self._landscape.preparing(projection, self._camera.rect)
            self._awaited = projection, chain(landscape, self._stage.preparing(projection))
        if all(perf_counter() < until for _ in self._awaited[1]):
            self._awaited = None
        return self._awaited is None
