"""A scene's widgets: who gets the mouse, who has the keys, and whose tip shows."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

import pygame

from rally_desktop.ui.easel import Easel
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
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
ACTIVATE = (*ENTER, pygame.K_SPACE)
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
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
        self.visible = True
        self.focused = False
        self.reason: str | None = None
        """Why it cannot be used now."""
        self.tip: str | Tooltip | None = None

    @property
    def easel(self) -> Easel:
        return self.form.easel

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

    def wheel(self, steps: float) -> bool:
        return False

    def key(self, event: pygame.Event) -> bool:
        """A key or typed text while it has the focus. True if that was used."""
        return False

    def set_focused(self, focused: bool) -> None:
        self.focused = focused

    def succeed(self, earlier: Widget) -> None:
        """Carry on from the widget that stood here before the form was rebuilt."""

    def let_go(self) -> None:
        """The press will not be followed by a release."""

    def discard(self) -> None:
        """It has left the form."""

    def update(self, dt: float) -> None:
        pass

    def draw(self, surface: pygame.Surface) -> None:
        raise NotImplementedError


W = TypeVar("W", bound=Widget)


class Form:
    def __init__(self, app: App) -> None:
        self.app = app
        self.easel = Easel(app)
        self.widgets: list[Widget] = []
        self.focused: Widget | None = None
        self.keyboard = True
        """False leaves Tab, the arrows and Enter to the scene."""
        self.pointing = not app.input.by_keyboard
        """The mouse was used since the last key. At rest it lights nothing, beside the focus."""
        self._held: Widget | None = None
        self._pointed: Widget | None = None
        self._tip_due = math.inf

    def add(self, widget: W) -> W:
        widget.app, widget.form = self.app, self
        self.widgets.append(widget)
        return widget

    def clear(self) -> None:
        self.focus(None)
        for widget in self.widgets:
            widget.discard()
        self.widgets, self._held, self._pointed = [], None, None

    @contextmanager
    def rebuilding(self) -> Iterator[None]:
        """Replace the widgets, keeping the focus, a press, scrolling and the text cursor."""
        earlier, focused, held = self._by_identity(), self.focused, self._held
        place = self.widgets.index(focused) if focused else None
        self.widgets, self.focused, self._held, self._pointed = [], None, None, None
        yield
        heirs = {earlier[key]: new for key, new in self._by_identity().items() if key in earlier}
        for old, new in heirs.items():
            new.succeed(old)
        if focused in heirs:
            self.focus(heirs[focused])
        elif place is not None and (stops := self._stops()):
            self.focus(min(stops, key=lambda stop: abs(self.widgets.index(stop) - place)))
        self._held = heirs.get(held) if held else None
        for old in earlier.values():
            old.discard()

    def focus(self, widget: Widget | None) -> None:
        if widget is not self.focused:
            if self.focused:
                self.focused.set_focused(False)
            self.focused = widget
            if widget:
                widget.set_focused(True)

    @property
    def typing(self) -> bool:
        return self.focused is not None and self.focused.takes_text

    def let_go(self) -> None:
        if self._held:
            self._held.let_go()
        self._held = self._pointed = None

    def handle(self, event: pygame.Event) -> bool:
        """True if the event was for a widget."""
        if event.type in _MOUSE or event.type == pygame.KEYDOWN:
            self.pointing = event.type in _MOUSE
        if event.type == pygame.MOUSEMOTION:
            self._point_at(self._at(event.pos))
            if self._held:
                self._held.mouse(event)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            return self._press(event)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            held, self._held = self._held, None
            if held and held.visible and not held.reason:
                held.mouse(event)
            elif held:
                held.let_go()
            return held is not None
        elif event.type == pygame.MOUSEWHEEL:
            under = self._at(self.app.mouse)
            return under is not None and under.wheel(event.y)
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT) and (self.keyboard or self.typing):
            return self._key(event)
        return False

    def update(self, dt: float) -> None:
        if self.focused:
            self.focused.update(dt)

    def draw(self, surface: pygame.Surface) -> None:
        for widget in self.widgets:
            if widget.visible:
                widget.draw(surface)
        if (ringed := self._ringed()) and not ringed.takes_text:
            draw_focus(surface, ringed.rect, self.app.scale)
        self.easel.tidy()

    def draw_tip(self, surface: pygame.Surface) -> None:
        widget = self._pointed or self._ringed()
        if widget is None or not widget.visible or self._held or self.app.time < self._tip_due:
            return
        if tip := widget.tooltip():
            box = Tooltip("", (tip,)) if isinstance(tip, str) else tip
            draw_tooltip(surface, box, widget.rect, self.app.scale)

    def _ringed(self) -> Widget | None:
        shown = self.keyboard and self.app.input.by_keyboard
        return self.focused if shown and self.focused and self.focused.visible else None

    def _by_identity(self) -> dict[tuple[type, str, int], Widget]:
        found: dict[tuple[type, str, int], Widget] = {}
        for widget in self.widgets:
            number = 0
            while (type(widget), widget.name, number) in found:
                number += 1
            found[type(widget), widget.name, number] = widget
        return found

    def _stops(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.visible and widget.focusable]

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
            self._held, self._tip_due = widget, math.inf
            widget.mouse(event)
        return True

    def _key(self, event: pygame.Event) -> bool:
        focused = self.focused
        # A tip shows on arrival, and again for a key that a disabled widget refuses.
        refused = focused and focused.reason and is_key(event, *ACTIVATE)
        self._pointed, self._tip_due = None, 0.0 if refused else math.inf
        if focused and focused.visible and not focused.reason and focused.key(event):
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
