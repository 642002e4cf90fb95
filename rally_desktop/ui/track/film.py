"""Getting from shot to shot without a slow frame: painting ahead, gliding, swinging, fading."""

from itertools import chain
from math import inf
from time import perf_counter
from typing import NamedTuple, Protocol

import pygame

from rally_desktop.content.track.tile import Point
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.palette import NIGHT
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track.backdrop import Backdrop
from rally_desktop.ui.track.camera import Camera
from rally_desktop.ui.track.layout import Layout
from rally_desktop.ui.track.lens import Lens
from rally_desktop.ui.track.swing import Swing, can_swing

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


class Cast(Protocol):
    """What lies on the landscape."""

    @property
    def layout(self) -> Layout: ...

    @property
    def pivot(self) -> Point:
        """What the camera walks round."""

    def look(self) -> object:
        """Equal for as long as `draw` would draw the same through the same lens."""

    def preparing(self, lens: Lens) -> Steps: ...

    def draw(self, surface: pygame.Surface) -> None: ...


class _Awaited(NamedTuple):
    """A view that is being painted, and the swing that leads to it if there is one."""

    lenses: tuple[Lens, Lens]
    steps: Steps
    swing: Swing | None


class Film:
    def __init__(self, camera: Camera, cast: Cast) -> None:
        self._camera, self._cast = camera, cast
        self._backdrop = Backdrop(cast.layout)
        self._frame = pygame.Surface((0, 0))
        """The last one drawn."""
        self._framed: object = None
        """What it shows, if it is whole."""
        self._still = pygame.Surface((0, 0))
        self._fading = 0.0
        """The seconds for which that earlier frame goes on fading out."""
        self._awaited: _Awaited | None = None
        self._swing: Swing | None = None
        self._opening = True

    @property
    def settled(self) -> bool:
        camera = self._camera
        still = camera.shot == camera.goal and not (self._fading or self._swing or self._opening)
        return not camera.rect or (still and self._backdrop.has(camera.lens, self._fringed))

    def restart(self) -> None:
        """After the strip has changed its place or its layout."""
        camera = self._camera
        if self._backdrop.layout is not self._cast.layout:
            self._backdrop = Backdrop(self._cast.layout)
        self._backdrop.make_room(camera.rect)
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
        self._set_swing(None)

    def update(self, dt: float, *, gently: bool) -> None:
        camera = self._camera
        self._fading = max(0.0, self._fading - dt)
        if self._swing:
            self._swing_on(self._swing, dt if gently else inf)
            return
        coming = camera.goal.lens(camera.stage)
        if self._opening or (camera.shot != camera.goal and (camera.must_cut or not gently)):
            if camera.rect and (ready := self._ready(coming, gently=gently)):
                self._fade(gently=gently)
                camera.shot, self._opening = camera.goal, False
                self._set_swing(ready.swing)
            return
        camera.glide(dt)
        if self._backdrop.has(camera.lens, camera.rect):
            self._backdrop.prepare(
                [(camera.lens, self._fringed), (coming, camera.rect)], _AHEAD_SECONDS
            )

    def settle(self) -> None:
        camera = self._camera
        camera.shot, self._fading, self._opening = camera.goal, 0.0, False
        self._set_swing(None)
        self._backdrop.prepare([(camera.lens, self._fringed)], inf)

    def draw(self, surface: pygame.Surface) -> None:
        lens, rect = self._camera.lens, self._camera.rect
        showing = lens, self._swing, self._cast.look()
        if self._opening or showing == self._framed:
            surface.blit(self._frame, rect)
        else:
            whole = self._draw_landscape(surface)
            self._cast.draw(surface)
            self._frame.blit(surface, (0, 0), rect)
            self._framed = showing if whole and surface.get_clip() == rect else None
        if self._fading:
            self._still.set_alpha(round(255 * self._fading / _FADE_SECONDS))
            surface.blit(self._still, rect)

    @property
    def _fringed(self) -> pygame.Rect:
        return self._camera.rect.inflate(2 * _FRINGE, 2 * _FRINGE)

    def _draw_landscape(self, surface: pygame.Surface) -> bool:
        """Says whether this is how it will stay."""
        if self._swing:
            self._swing.draw(surface)
            return self._swing.over
        lens, rect = self._camera.lens, self._camera.rect
        whole = self._backdrop.prepare([(lens, rect)], _GAP_SECONDS)
        self._backdrop.draw(surface, lens, rect)
        return whole

    def _swing_on(self, swing: Swing, dt: float) -> None:
        """Its last picture stands in while the sharp one is painted."""
        camera, waiting = self._camera, swing.over
        swing.advance(dt)
        self._set_swing(swing)
        if waiting and self._backdrop.prepare([(swing.lens, camera.rect)], _CUT_SECONDS):
            self._fade(gently=dt < inf)
            self._set_swing(None)

    def _fade(self, *, gently: bool) -> None:
        self._still.blit(self._frame)
        self._fading = _FADE_SECONDS * gently

    def _set_swing(self, swing: Swing | None) -> None:
        self._swing, self._camera.swinging = swing, swing.lens if swing else None

    def _ready(self, lens: Lens, *, gently: bool) -> _Awaited | None:
        """Works towards a view, and gives it once it can be drawn without delay."""
        cast, rect, now = self._cast, self._camera.rect, self._camera.lens
        until = perf_counter() + (_OPENING_SECONDS if self._opening else _CUT_SECONDS)
        if self._awaited is None or self._awaited.lenses != (now, lens):
            turning = gently and not self._opening and can_swing(rect, now, lens)
            swing = Swing(cast.layout, rect, now, lens, cast.pivot) if turning else None
            landscape = swing.preparing() if swing else self._backdrop.preparing(lens, rect)
            steps = chain(landscape, cast.preparing(lens))
            self._awaited = _Awaited((now, lens), steps, swing)
        if not all(perf_counter() < until for _ in self._awaited.steps):
            return None
        ready, self._awaited = self._awaited, None
        return ready
