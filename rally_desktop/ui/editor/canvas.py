"""The blueprint on which tiles lie. It pans and zooms, and has a pointer for the keyboard."""

from collections.abc import Callable, Hashable, Sequence
from math import dist, inf

import pygame

from rally_desktop.content.track.tile import Point
from rally_desktop.ui.drag import Drag
from rally_desktop.ui.form import ACTIVATE, ARROWS, Widget, is_key
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.steps import Steps, finish
from rally_desktop.ui.track.layout import Layout
from rally_desktop.ui.track.painter import marking, painting
from rally_desktop.ui.track.projection import Pixel, Projection
from rally_desktop.ui.track.signposts import WORDS_FROM

_ZOOM_KEYS = {pygame.K_PLUS: 1, pygame.K_MINUS: -1}
_HOP_KEYS = {pygame.K_n: 1, pygame.K_p: -1}
_ZOOM_STEP = 1.2
_UNITS = (16, 2600)
_ROUGH = 400
"""About how many pixels wide a tile is first painted."""
_REST = 0.15
"""A moving view shows the last picture stretched, and is painted afresh after this long."""


class Tool:
    """What the pointer does on the canvas. Points are on the table, in tiles."""

    @property
    def hint(self) -> str:
        """One line on what to do next."""
        return ""

    def press(self, at: Point) -> bool:
        """False if there was nothing to take hold of, so that dragging pans."""
        return False

    def drag(self, at: Point) -> None:
        """Only once the pointer has really moved."""

    def release(self, at: Point) -> None:
        pass

    def cancel(self) -> bool:
        """Put back what is held. False if nothing was."""
        return False

    def stops(self) -> Sequence[Point]:
        """The places to which the keyboard's pointer can hop."""
        return ()

    def draw(self, surface: pygame.Surface, at: Point) -> None:
        """What a click here would do."""


class Canvas(Widget):
    def __init__(self, tool: Callable[[], Tool]) -> None:
        super().__init__(pygame.Rect(), "canvas")
        self._tool = tool
        self.projection = Projection(1)
        self.cursor: Pixel | None = None
        """Set while the keyboard does the pointing."""
        self._fitted = True
        self._bounds, self._margin = (0.0, 0.0, 1.0, 1.0), 0.0
        self._drag: Drag | None = None
        self._panning = False
        self._picture = pygame.Surface((0, 0))
        self.shown: Hashable = None
        """The key of the picture."""
        self._shown_by = self.projection
        self._coming: tuple[Hashable, Steps] | None = None
        self._rests_at = inf

    @property
    def pointer(self) -> Pixel:
        return self.cursor if self.cursor and self.focused else self.app.mouse

    @property
    def pointed(self) -> Point | None:
        return self.projection.table(self.pointer) if self.rect.collidepoint(self.pointer) else None

    def place(
        self, rect: pygame.Rect, bounds: tuple[float, float, float, float], margin: float
    ) -> None:
        """It keeps `bounds` in view until the user pans or zooms."""
        if not self._fitted:
            self.projection = self.projection.showing(
                self.projection.table(self.rect.center), rect.center
            )
        self.rect, self._bounds, self._margin = rect, bounds, margin
        if self._fitted:
            self.fit()

    def fit(self) -> None:
        self.projection, self._fitted = (
            Projection.fitting(self._bounds, self.rect, self._margin),
            True,
        )

    def pan(self, across: float, down: float) -> None:
        x, y = self.projection.origin
        self._look(self.projection._replace(origin=(round(x + across), round(y + down))))

    def zoom(self, steps: float, about: Pixel | None = None) -> None:
        about = about or self.rect.center
        unit = min(max(_UNITS[0], self.projection.unit * _ZOOM_STEP**steps), self.app.px(_UNITS[1]))
        self._look(Projection(round(unit)).showing(self.projection.table(about), about))

    def point_at(self, at: Point) -> None:
        """Give it the focus, with the keyboard's pointer there."""
        self.app.scene.form.focus(self)
        self._move_cursor(self.projection.point(at))

    def wheel(self, event: pygame.Event) -> bool:
        self.zoom(event.precise_y, self.app.mouse)
        return True

    def mouse(self, event: pygame.Event) -> None:
        at = self.projection.table(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._drag, self.cursor = Drag(event.pos), None
            self._panning = not self._tool().press(at)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._tool().release(at)
        elif self._drag and (shift := self._drag.follow(event.pos, self.app.scale)):
            if self._panning:
                self.pan(*shift)
            else:
                self._tool().drag(at)

    def let_go(self) -> None:
        self._tool().cancel()

    def key(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or self.app.ctrl:
            return False
        here = self.cursor or self.rect.center
        if event.key in ARROWS:
            step = self.app.px(6 if self.app.shift else 30)
            dx, dy = ARROWS[event.key]
            self._move_cursor((here[0] + dx * step, here[1] + dy * step))
        elif event.key in _HOP_KEYS and (
            stops := [*map(self.projection.point, self._tool().stops())]
        ):
            nearest = min(range(len(stops)), key=lambda at: dist(stops[at], here))
            onward = _HOP_KEYS[event.key] if stops[nearest] == here else 0
            self._move_cursor(stops[(nearest + onward) % len(stops)])
        elif is_key(event, *ACTIVATE):
            self.cursor = here
            self._tool().press(at := self.projection.table(here))
            self._tool().release(at)
        else:
            return False
        return True

    def view_key(self, event: pygame.Event) -> bool:
        """The keys that work wherever the focus is."""
        if is_key(event, *_ZOOM_KEYS):
            self.zoom(_ZOOM_KEYS[event.key], self.cursor)
        elif is_key(event, pygame.K_HOME):
            self.fit()
        else:
            return False
        return True

    def show(
        self,
        surface: pygame.Surface,
        key: Hashable,
        layout: Callable[[], Layout],
        touched: Sequence[Point] = (),
    ) -> None:
        """The tiles. They are painted again only when `key` or the view has changed.

        That takes a few frames, in which the last picture shows. But if the change from `shown`
        lies within the `touched` points, that part is painted at once.
        """
        if self._picture.size != self.rect.size:
            self._picture = pygame.Surface(self.rect.size, 0, surface)
            _draw_grid(self._picture, self._picture.get_rect(), self._within())
            self.shown, self._shown_by, self._coming = None, self.projection, None
        if key != self.shown and touched and self._shown_by == self.projection:
            corners = [pygame.Rect(self._within().point(at), (1, 1)) for at in touched]
            self._picture.set_clip(corners[0].unionall(corners))
            finish(self._painting(self._picture, key, layout()))
            self._rest()
        elif key != (self._coming[0] if self._coming else self.shown) or self._is_due():
            fresh = pygame.Surface(self.rect.size, 0, surface)
            steps = self._painting(fresh, key, layout())
            self._coming, self._rests_at = (key, steps), inf
        if self._coming:
            self.app.work_on(self._coming[1])
        if (projection := self._shown_by) == self.projection:
            surface.blit(self._picture, self.rect)
        else:
            _draw_grid(surface, self.rect, self.projection)
            part = _seen_through(self.projection, projection, self.rect).clip(self.rect)
            there = _seen_through(projection, self.projection, part)
            if part and there:
                piece = self._picture.subsurface(part.move(-self.rect.x, -self.rect.y))
                surface.blit(pygame.transform.scale(piece, there.size), there)

    def draw(self, surface: pygame.Surface) -> None:
        if self.cursor and self.focused:
            centre, px = pygame.Vector2(self.cursor), self.app.px
            for colour, width in ((palette.INK, px(7)), (palette.PARCHMENT, px(3))):
                for way in map(pygame.Vector2, ARROWS.values()):
                    ends = centre + way * px(7), centre + way * px(22)
                    pygame.draw.line(surface, colour, *ends, width)

    def _move_cursor(self, to: Pixel) -> None:
        """The view follows a pointer that would leave it."""
        inner = self.rect.inflate(-self.app.px(30), -self.app.px(30))
        self.cursor = pygame.Rect(to, (0, 0)).clamp(inner).topleft
        if self.cursor != to:
            self.pan(self.cursor[0] - to[0], self.cursor[1] - to[1])

    def _look(self, projection: Projection) -> None:
        """Some of what there is to see always stays in view."""
        left, top, width, height = self._bounds
        whole = pygame.Rect(
            projection.point((left, top)), (width * projection.unit, height * projection.unit)
        )
        room = whole.inflate(self.rect.width * 0.8, self.rect.height * 0.8)
        middle = pygame.Rect(self.rect.center, (0, 0)).clamp(room).topleft
        self.projection, self._fitted = (
            projection.showing(projection.table(middle), self.rect.center),
            False,
        )
        self._rest()

    def _is_due(self) -> bool:
        moved = self._shown_by != self.projection and self._rests_at == inf and not self._coming
        return moved or self.app.time >= self._rests_at

    def _rest(self) -> None:
        self._rests_at = self.app.time + _REST
        self.app.after(_REST)

    def _within(self) -> Projection:
        """The projection, for a picture of the canvas alone."""
        x, y = self.projection.origin
        return self.projection._replace(origin=(x - self.rect.x, y - self.rect.y))

    def _painting(self, picture: pygame.Surface, key: Hashable, layout: Layout) -> Steps:
        projection, within = self.projection, self._within()
        if self.shown is None and (shrink := projection.unit // _ROUGH) > 1:
            yield from _roughing(self._picture, layout, within, shrink)
        _draw_grid(picture, picture.get_clip(), within)
        yield from painting(picture, layout, within)
        legible = projection.unit >= WORDS_FROM * max(1, self.app.scale)
        yield from marking(picture, layout, within, words=legible)
        self._picture, self.shown, self._shown_by, self._coming = picture, key, projection, None


def _roughing(
    picture: pygame.Surface, layout: Layout, projection: Projection, shrink: int
) -> Steps:
    """Painted small and enlarged, so that a large canvas does not stand empty for long."""
    small = pygame.Surface(pygame.Vector2(picture.size) // shrink, 0, picture)
    small.fill(palette.BLUEPRINT)
    x, y = projection.origin
    yield from painting(
        small, layout, Projection(projection.unit // shrink, (x // shrink, y // shrink))
    )
    pygame.transform.smoothscale(small, picture.size, picture)
    yield


def _seen_through(first: Projection, second: Projection, rect: pygame.Rect) -> pygame.Rect:
    """Where the second projection puts what the first shows in `rect`."""
    (left, top), (right, bottom) = (
        second.point(first.table(corner)) for corner in (rect.topleft, rect.bottomright)
    )
    return pygame.Rect(left, top, right - left, bottom - top)


def _draw_grid(surface: pygame.Surface, rect: pygame.Rect, projection: Projection) -> None:
    surface.fill(palette.BLUEPRINT, rect)
    lines = 1 << max(0, (projection.unit // 28).bit_length() - 1)
    (left, top), (right, bottom) = (
        projection.table(rect.topleft),
        projection.table(rect.bottomright),
    )
    for step in range(int(left * lines) - 1, int(right * lines) + 1):
        x = projection.point((step / lines, 0))[0]
        surface.fill(palette.GRID, rect.clip(x, rect.top, 1, rect.height))
    for step in range(int(top * lines) - 1, int(bottom * lines) + 1):
        y = projection.point((0, step / lines))[1]
        surface.fill(palette.GRID, rect.clip(rect.left, y, rect.width, 1))
