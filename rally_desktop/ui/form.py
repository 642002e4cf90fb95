"""A scene's widgets: who gets the mouse, who has the keys, and whose tip shows."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

import pygame

from rally_desktop.ui.deferred_paint import DeferredPaint
from rally_desktop.ui.paint.panels import draw_focus
from rally_desktop.ui.paint.tooltip import Tooltip, draw_tooltip

if TYPE_CHECKING:
    from rally_desktop.ui.app import App

ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
ACTIVATE = (pygame.K_RETURN, pygame.K_SPACE)
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_KEYBOARD = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
_TIP_DELAY = 0.4


def is_key(event: pygame.Event, *keys: int) -> bool:
    return event.type == pygame.KEYDOWN and event.key in keys


class Widget:
    focusable = True
    takes_text = False
    app: App
    form: Form

    def __init__(self, rect: pygame.Rect, name: str = "") -> None:
        self.rect = pygame.Rect(rect)
        self.name = name
        """Tells it from its like when the form is rebuilt."""
        self.reason: str | None = None
        """Why it cannot be used now."""
        self.tip: str | Tooltip | None = None

    @property
    def deferred(self) -> DeferredPaint:
        return self.form.deferred

    @property
    def focused(self) -> bool:
        return self.form.focused is self

    @property
    def hovered(self) -> bool:
        return self.form.pointing and self.rect.collidepoint(self.app.mouse)

    @property
    def midline(self) -> int:
        """Where to centre a label: the text face sits above the middle of its line."""
        return self.rect.centery + self.app.px(1.5)

    def tooltip(self) -> str | Tooltip | None:
        return self.reason or self.tip

    def mouse(self, event: pygame.Event) -> None:
        """A press on it, and then every movement until the release."""

    def wheel(self, event: pygame.Event) -> bool:
        return False

    def key(self, event: pygame.Event) -> bool:
        """A key or typed text while it has the focus. True if that was used."""
        return False

    def take_focus(self) -> None:
        pass

    def succeed(self, earlier: Widget) -> None:
        """Carry on from the widget that stood here before the form was rebuilt."""

    def let_go(self) -> None:
        """The press will not be followed by a release."""

    def draw(self, surface: pygame.Surface) -> None:
        raise NotImplementedError


W = TypeVar("W", bound=Widget)


class Form:
    def __init__(self, app: App) -> None:
        self.app = app
        self.deferred = DeferredPaint(app)
        self.widgets: list[Widget] = []
        self.focused: Widget | None = None
        self.keyboard = True
        """False leaves Tab, the arrows and Enter to the scene."""
        self.pointing = not app.input.by_keyboard
        """The mouse was used since the last key. At rest it lights nothing, beside the focus."""
        self.held: Widget | None = None
        self._pointed: Widget | None = None
        self._tip_due = math.inf

    def add(self, widget: W) -> W:
        widget.app, widget.form = self.app, self
        self.widgets.append(widget)
        return widget

    def clear(self) -> None:
        self.widgets, self.focused, self.held, self._pointed = [], None, None, None

    @contextmanager
    def rebuilding(self) -> Iterator[None]:
        """Replace the widgets, keeping the focus, a press, scrolling and the text cursor."""
        earlier, focused, held = self._by_identity(), self.focused, self.held
        place = self.widgets.index(focused) if focused else None
        self.clear()
        yield
        heirs = {earlier[key]: new for key, new in self._by_identity().items() if key in earlier}
        if focused in heirs:
            self.focus(heirs[focused])
        elif place is not None and (stops := self._stops()):
            self.focus(min(stops, key=lambda stop: abs(self.widgets.index(stop) - place)))
        self.held = heirs.get(held) if held else None
        for old, new in heirs.items():
            if old is focused or not new.takes_text:
                new.succeed(old)

    def focus(self, widget: Widget | None) -> None:
        earlier, self.focused = self.focused, widget
        if widget and widget is not earlier:
            widget.take_focus()

    @property
    def typing(self) -> bool:
        return self.focused is not None and self.focused.takes_text

    def let_go(self) -> None:
        if self.held:
            self.held.let_go()
        self.held = self._pointed = None

    def handle(self, event: pygame.Event) -> bool:
        """True if the event was for a widget."""
        if event.type in _MOUSE or event.type == pygame.KEYDOWN:
            self.pointing = event.type in _MOUSE
        if event.type == pygame.MOUSEMOTION:
            self._point_at(self._at(event.pos))
            if self.held:
                self.held.mouse(event)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            return self._press(event)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            held, self.held = self.held, None
            if held and not held.reason:
                held.mouse(event)
            elif held:
                held.let_go()
            return held is not None
        elif event.type == pygame.MOUSEWHEEL:
            under = self._at(self.app.mouse)
            return under is not None and under.wheel(event)
        elif event.type in _KEYBOARD and (self.keyboard or self.typing):
            return self._key(event)
        return False

    def draw(self, surface: pygame.Surface) -> None:
        for widget in self.widgets:
            widget.draw(surface)
        if (ringed := self._ringed()) and not ringed.takes_text:
            draw_focus(surface, ringed.rect, self.app.scale)
        self.deferred.tidy()

    def draw_tip(self, surface: pygame.Surface) -> None:
        widget = self._pointed or self._ringed()
        if widget is None or self.held or self.app.time < self._tip_due:
            return
        if tip := widget.tooltip():
            box = Tooltip("", (tip,)) if isinstance(tip, str) else tip
            draw_tooltip(surface, box, widget.rect, self.app.scale)

    def _ringed(self) -> Widget | None:
        return self.focused if self.keyboard and self.app.input.by_keyboard else None

    def _by_identity(self) -> dict[tuple[type, str, int], Widget]:
        found: dict[tuple[type, str, int], Widget] = {}
        for widget in self.widgets:
            number = 0
            while (type(widget), widget.name, number) in found:
                number += 1
            found[type(widget), widget.name, number] = widget
        return found

    def _stops(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.focusable]

    def _at(self, pos: tuple[int, int]) -> Widget | None:
        return next((stop for stop in self._stops()[::-1] if stop.rect.collidepoint(pos)), None)

    def _point_at(self, widget: Widget | None) -> None:
        if widget is not self._pointed:
            self._pointed = widget
            self._delay_tip(widget)

    def _delay_tip(self, widget: Widget | None) -> None:
        self._tip_due = self.app.time + _TIP_DELAY if widget else math.inf
        if widget and widget.tooltip():
            self.app.after(_TIP_DELAY)

    def _press(self, event: pygame.Event) -> bool:
        widget = self._at(event.pos)
        if widget is None:
            if self.typing:
                self.focus(None)
            return False
        if widget.reason:
            self._pointed, self._tip_due = widget, 0.0
        elif event.button == pygame.BUTTON_LEFT:
            self.focus(widget)
            self.held, self._tip_due = widget, math.inf
            widget.mouse(event)
        return True

    def _key(self, event: pygame.Event) -> bool:
        focused = self.focused
        # A tip shows on arrival, and again for a key that a disabled widget refuses.
        refused = focused and focused.reason and is_key(event, *ACTIVATE)
        self._pointed, self._tip_due = None, 0.0 if refused else math.inf
        if focused and not focused.reason and focused.key(event):
            return True
        if is_key(event, pygame.K_TAB):
            self._go_to(self._next(-1 if self.app.shift else 1))
        elif is_key(event, *ARROWS):
            self._go_to(self._toward(*ARROWS[event.key]))
        elif is_key(event, pygame.K_ESCAPE) and not self.keyboard:
            self.focus(None)
        else:
            return False
        return True

    def _go_to(self, widget: Widget | None) -> None:
        if widget:
            self.focus(widget)
            self._delay_tip(widget)

    def _next(self, step: int) -> Widget | None:
        stops = self._stops()
        if self.focused in stops:
            return stops[(stops.index(self.focused) + step) % len(stops)]
        return stops[0 if step > 0 else -1] if stops else None

    def _toward(self, dx: int, dy: int) -> Widget | None:
        """The nearest widget that way, preferring one in line."""
        if self.focused is None:
            return self._next(1)
        here = self.focused.rect
        scored = []
        for stop in self._stops():
            there = stop.rect
            gap_x = max(there.left - here.right, here.left - there.right)
            gap_y = max(there.top - here.bottom, here.top - there.bottom)
            along, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
            shift = pygame.Vector2(there.center) - here.center
            if shift.dot((dx, dy)) > 0 and along >= -1:
                astray = 0 if aside < 0 else 4 * aside + self.app.px(200)
                scored.append((along + astray + shift.length() / 100, stop))
        return min(scored, key=lambda pair: pair[0])[1] if scored else None
