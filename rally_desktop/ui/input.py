"""Events as scenes see them: in pixels, and the same from every keyboard and trackpad."""

import math
import sys

import pygame

from rally_desktop.ui.window import Density

DELETE = (pygame.K_DELETE, pygame.K_BACKSPACE)
"""A Mac's Delete key sends Backspace."""

_MOUSE_BUTTONS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_WHEEL_AS_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
_DOUBLE_CLICK_SECONDS = 0.4
_DOUBLE_CLICK_REACH = 8
_BETWEEN_STEPS, _BETWEEN_SWIPES = 0.06, 0.15
"""Seconds. A trackpad sends dozens of wheel events for one swipe."""
# Holding Enter must not end one phase after another.
_KEYS_THAT_REPEAT = {
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, *DELETE),
}
_DIGITS = {
    first + place: ord(digit)
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for place, digit in enumerate("1234567890")
}
_SAME_KEYS = {
    pygame.K_KP_ENTER: pygame.K_RETURN,
    pygame.K_KP_MINUS: pygame.K_MINUS,
    pygame.K_KP_PLUS: pygame.K_PLUS,
    pygame.K_EQUALS: pygame.K_PLUS,
}
_UNDER_A_QUESTION_MARK = {*map(ord, "/,'ß+")}
"""In English, French, Spanish, German and Nordic layouts. Outside a field SDL gives no text."""


def as_labelled(keys: str) -> str:
    """`Ctrl+Z` as this system's keyboard has it."""
    return keys.replace("Ctrl", "Cmd") if sys.platform == "darwin" else keys


class Input:
    """The mouse and the modifier keys as the events tell them, so that tests can drive both."""

    def __init__(self) -> None:
        self.mouse = (-1, -1)
        self.mods = 0
        self.by_keyboard = False
        """Whether keys were used last, in which case the focus is shown."""
        self._keys_down: set[int] = set()
        self._last_press = (0, -1.0, (0, 0))
        self._clicks = self._steps = 0
        self._wheeled_at = self._stepped_at = -math.inf

    def read(self, event: pygame.Event, density: Density, now: float) -> pygame.Event | None:
        """The event as scenes should see it, or None if they should not."""
        if event.type in _MOUSE_BUTTONS and event.button in _WHEEL_AS_BUTTONS:
            return None
        if event.type == pygame.MOUSEMOTION or event.type in _MOUSE_BUTTONS:
            return self._read_mouse(event, density, now)
        if event.type == pygame.MOUSEWHEEL:
            return self._read_wheel(event, now)
        if event.type == pygame.KEYDOWN:
            if event.key in self._keys_down and event.key not in _KEYS_THAT_REPEAT:
                return None
            self._keys_down.add(event.key)
            self.mods, self.by_keyboard = event.mod, True
            return pygame.Event(event.type, event.dict | {"key": _meant(event)})
        if event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
            self.mods = event.mod
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys_down.clear()
            self.mods = 0
        return event

    def _read_wheel(self, event: pygame.Event, now: float) -> pygame.Event:
        """`x` and `y` come no faster than a wheel's notches, and `step` counts them in a swipe."""
        if now - self._wheeled_at >= _BETWEEN_SWIPES:
            self._steps = 0
        self._wheeled_at = now
        if not (event.x or event.y) or now - self._stepped_at < _BETWEEN_STEPS:
            return pygame.Event(event.type, event.dict | {"x": 0, "y": 0, "step": 0})
        self._steps, self._stepped_at = self._steps + bool(event.y), now
        return pygame.Event(event.type, event.dict | {"step": self._steps})

    def _read_mouse(self, event: pygame.Event, density: Density, now: float) -> pygame.Event:
        self.mouse = _in_pixels(event.pos, density)
        told = event.dict | {"pos": self.mouse}
        if event.type == pygame.MOUSEMOTION:
            told["rel"] = _in_pixels(event.rel, density)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            button, then, there = self._last_press
            near = pygame.Vector2(there).distance_to(event.pos) <= _DOUBLE_CLICK_REACH
            again = button == event.button and near and now - then <= _DOUBLE_CLICK_SECONDS
            told["clicks"] = self._clicks = self._clicks + 1 if again else 1
            self._last_press = (event.button, now, event.pos)
            self.by_keyboard = False
        return pygame.Event(event.type, told)


def _in_pixels(points: tuple[float, float], density: Density) -> tuple[int, int]:
    return round(points[0] * density[0]), round(points[1] * density[1])


def _meant(event: pygame.Event) -> int:
    """Digits go by the key's place, and so do letters where the layout has no Latin one."""
    key: int = event.key
    place: int = event.scancode
    if place in _DIGITS:
        return _DIGITS[place]
    if pygame.KSCAN_A <= place <= pygame.KSCAN_Z and not 0 < key < 128:
        return pygame.K_a + place - pygame.KSCAN_A
    asks = key in _UNDER_A_QUESTION_MARK or place == pygame.KSCAN_SLASH
    return pygame.K_QUESTION if asks and event.mod & pygame.KMOD_SHIFT else _SAME_KEYS.get(key, key)
