"""Things to point at. The keyboard is a second pointer, which hops from one to the next."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Protocol

import pygame

from rally_desktop.controls.panel import Preview
from rally_desktop.ui.app import App
from rally_desktop.ui.drag import Drag, Point, has_strayed
from rally_desktop.ui.form import ARROWS, is_key
from rally_desktop.ui.paint.tooltip import Tooltip

Action = Callable[[], object]


@dataclass
class Spot:
    key: Hashable
    """Tells it from the others when the table is laid again."""
    rect: pygame.Rect
    press: Action | None = None
    """A click, or the drop of whatever is held."""
    tip: Callable[[], Tooltip | Preview | None] | None = None
    lift: Action | None = None
    """A drag begins here. So does a click, if there is no `press`."""
    double: Action | None = None
    topic: str = ""
    """Its page of the rules reference."""
    stop: bool = True
    """Whether the keyboard stops here."""
    outline: pygame.Rect | None = None
    """Where the keyboard's ring goes, if the spot reaches beyond the thing."""

    @property
    def kind(self) -> Hashable:
        """`part` for the key `("part", 3)`."""
        return self.key[0] if isinstance(self.key, tuple) else self.key


class Holder(Protocol):
    @property
    def holding(self) -> bool: ...

    def put_back(self) -> bool: ...

    def settle_spots(self) -> None: ...


class Pointer:
    def __init__(self, app: App, holder: Holder) -> None:
        self._app, self._holder = app, holder
        self.spots: list[Spot] = []
        self.by_keys = False
        self.focused_key: Hashable = None
        self._last_focus = pygame.Rect()
        self._pressed: tuple[Hashable, Drag] | None = None
        self._dragging = False
        self._hushed_at: Point | None = None
        self._under: tuple[Point, Spot | None] | None = None
        self._tip: tuple[Spot, Tooltip | Preview | None] | None = None

    def clear(self) -> None:
        self.spots, self._tip, self._under = [], None, None

    def add(self, spot: Spot) -> Spot:
        """Later spots lie over earlier ones."""
        self.spots.append(spot)
        self._under = None
        return spot

    def move(self, spot: Spot, rect: pygame.Rect) -> None:
        spot.rect, self._under = rect, None

    def find(self, key: Hashable) -> Spot | None:
        return next((spot for spot in self.spots if spot.key == key), None)

    @property
    def spot(self) -> Spot | None:
        """What is pointed at."""
        return self._focused() if self.by_keys else self._at(self._app.mouse)

    @property
    def pos(self) -> Point:
        spot = self._focused() if self.by_keys else None
        return spot.rect.center if spot else self._app.mouse

    @property
    def tip(self) -> Tooltip | Preview | None:
        spot = self.spot
        if spot is None or spot.tip is None or self._rests():
            return None
        if self._tip is None or self._tip[0] is not spot:
            self._tip = spot, spot.tip()
        return self._tip[1]

    def hush(self) -> None:
        """Show no tip until the mouse moves on, so that none hides the result of a click."""
        self._hushed_at = self._app.mouse

    def _rests(self) -> bool:
        at = self._hushed_at
        return (
            not self.by_keys
            and at is not None
            and not has_strayed(at, self._app.mouse, self._app.scale)
        )

    def focus(self, key: Hashable) -> None:
        """Where the keyboard will point."""
        self.focused_key = key

    def let_go(self) -> None:
        """The press will not be followed by a release. A dragged thing stays in the hand."""
        self._pressed, self._dragging = None, False

    def handle(self, event: pygame.Event) -> bool:
        """True if the event was for a spot."""
        if event.type == pygame.MOUSEMOTION:
            self.by_keys = False
            self._hushed_at = self._hushed_at if self._rests() else None
            self._drag(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.by_keys = False
            return self._press(event.pos, event.clicks)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            return self._release(event.pos)
        elif is_key(event, pygame.K_TAB, *ARROWS):
            self._hop(event.key)
            return True
        elif is_key(event, pygame.K_RETURN) and self.by_keys:
            self._click(self.spot)
            return True
        return False

    def _at(self, pos: Point) -> Spot | None:
        if self._under is None or self._under[0] != pos:
            under = (spot for spot in reversed(self.spots) if spot.rect.collidepoint(pos))
            self._under = pos, next(under, None)
        return self._under[1]

    def _press(self, pos: Point, clicks: int) -> bool:
        spot, self._dragging = self._at(pos), False
        if spot and spot.double and clicks == 2:
            self._pressed = None
            spot.double()
        else:
            self._pressed = spot and spot.key, Drag(pos)
        return self._holder.holding or bool(spot and (spot.press or spot.lift))

    def _drag(self, pos: Point) -> None:
        if self._pressed is None or self._dragging:
            return
        key, drag = self._pressed
        if drag.follow(pos, self._app.scale):
            spot = self.find(key)
            if spot and spot.lift:
                spot.lift()
            self._dragging = self._holder.holding

    def _release(self, pos: Point) -> bool:
        pressed, dragged = self._pressed, self._dragging
        self.let_go()
        spot = self._at(pos)
        if dragged and self._holder.holding:
            if spot and spot.press and not spot.lift:
                spot.press()
            else:
                self._holder.put_back()
        elif pressed and not dragged and pressed[0] == (spot and spot.key):
            self._click(spot)
        return False

    def _click(self, spot: Spot | None) -> None:
        action = spot and (spot.press or spot.lift)
        if action:
            action()
        elif self._holder.holding:
            self._holder.put_back()

    def _stops(self) -> list[Spot]:
        return [spot for spot in self.spots if spot.stop]

    def _focused(self) -> Spot | None:
        """If the focused spot has gone, the nearest one inherits the focus."""
        self._holder.settle_spots()
        spot = self.find(self.focused_key)
        if spot is None and (stops := self._stops()):
            was = pygame.Vector2(self._last_focus.center)
            useful = [stop for stop in stops if stop.lift] or stops
            spot = min(useful, key=lambda stop: was.distance_to(stop.rect.center))
        if spot:
            self.focused_key, self._last_focus = spot.key, spot.rect
        return spot

    def _hop(self, key: int) -> None:
        if not self.by_keys:
            self.by_keys = True
            return
        here, stops = self._focused(), self._stops()
        if here is None or not stops:
            return
        if key == pygame.K_TAB:
            place = next((n for n, stop in enumerate(stops) if stop is here), 0)
            self.focused_key = stops[(place + (-1 if self._app.shift else 1)) % len(stops)].key
            return
        way = pygame.Vector2(ARROWS[key])
        ahead = []
        for stop in stops:
            shift = pygame.Vector2(stop.rect.center) - here.rect.center
            if (along := shift.dot(way)) > self._app.px(6):
                ahead.append((along + 3 * abs(shift.cross(way)), stop))
        if ahead:
            self.focused_key = min(ahead, key=lambda pair: pair[0])[1].key
