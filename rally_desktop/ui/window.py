"""The operating system's window, and its input in the pixels that we draw."""

import os
import sys

import pygame

from rally_desktop.ui.paint import svg

TITLE = "Rally Desktop"
SMALLEST_WINDOW = (1200, 600)
ICON = 128

Size = tuple[int, int]
Density = tuple[float, float]

_FRAME = (16, 96)
"""Room round a centred window: for its borders, a title bar above it and a task bar below."""
_LAPTOP_WINDOW = (1360, 720)
_LONGEST_CANVAS = 4096
_MOUSE_BUTTONS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_WHEEL_AS_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
_DOUBLE_CLICK_SECONDS = 0.4
_DOUBLE_CLICK_REACH = 8
# Holding Enter must not end one phase after another.
_KEYS_THAT_REPEAT = {
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_DELETE),
}


class NoDisplay(RuntimeError):
    def __init__(self) -> None:
        super().__init__(
            "There is no display to open a window on. Run this from a desktop session; "
            "check, verify, render, simulate and bench work without one."
        )


def has_display() -> bool:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Or Windows hides an input method's choices.
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & os.environ.keys():
        # There can be no Wayland, and its library would complain on standard error.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # With no display SDL falls back on a driver that shows nothing, without a word.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        pygame.display.quit()
        return False
    return True


class Window(pygame.Window):
    """Its `size` and the mouse are in points, which on macOS and Wayland may be several pixels."""

    def __init__(self, size: Size | None) -> None:
        if not has_display():
            raise NoDisplay
        pygame.font.init()
        first, least = sizes_for(pygame.display.get_desktop_sizes()[0])
        super().__init__(TITLE, size or first, resizable=True, allow_high_dpi=True)
        self.minimum_size = least
        self.set_icon(svg.picture("app-icon", ICON))
        self._larger = pygame.Surface((0, 0))
        pygame.key.set_repeat(400, 35)

    @property
    def canvas(self) -> pygame.Surface:
        """What to draw on. A small screen or a tiling desktop shows a larger picture, shrunk."""
        real = self.get_surface()
        zoom = max(
            least / max(1, side) for least, side in zip(SMALLEST_WINDOW, real.size, strict=True)
        )
        if zoom <= 1:
            return real
        size = [min(round(side * zoom), _LONGEST_CANVAS) for side in real.size]
        if list(self._larger.size) != size:
            self._larger = pygame.Surface(size, 0, real)
        return self._larger

    @property
    def density(self) -> Density:
        """The canvas's pixels to a point, across and down."""
        (width, height), points = self.canvas.size, self.size
        return width / points[0], height / points[1]

    def present(self) -> None:
        real, canvas = self.get_surface(), self.canvas
        if canvas is not real:
            pygame.transform.smoothscale(canvas, real.size, real)
        self.flip()

    def fill_screen(self, full: bool) -> None:
        if full:
            self.set_fullscreen(desktop=True)
        else:
            self.set_windowed()


def sizes_for(desktop: Size) -> tuple[Size, Size]:
    """The window's first size and its least. It takes most of a desktop, or all of a small one."""
    room = pygame.Rect((0, 0), desktop).inflate(-_FRAME[0], -_FRAME[1])
    most = int(min(desktop[1], desktop[0] * 9 / 16) * 0.85)
    first = max((most * 16 // 9, most), _LAPTOP_WINDOW)
    return room.clip(room.topleft, first).size, room.clip(room.topleft, SMALLEST_WINDOW).size


class Input:
    """The mouse and the modifier keys as the events tell them, so that tests can drive both."""

    def __init__(self) -> None:
        self.mouse = (-1, -1)
        self.mods = 0
        self.by_keyboard = False
        """Whether keys were used last, in which case the focus is shown."""
        self._keys_down: set[int] = set()
        self._last_press = (0, -1.0, (0, 0))
        self._clicks = 0

    def read(self, event: pygame.Event, density: Density, now: float) -> pygame.Event | None:
        """The event as scenes should see it, or None if they should not."""
        if event.type in _MOUSE_BUTTONS and event.button in _WHEEL_AS_BUTTONS:
            return None
        if event.type == pygame.MOUSEMOTION or event.type in _MOUSE_BUTTONS:
            return self._read_mouse(event, density, now)
        if event.type == pygame.KEYDOWN:
            if event.key in self._keys_down and event.key not in _KEYS_THAT_REPEAT:
                return None
            self._keys_down.add(event.key)
            self.mods, self.by_keyboard = event.mod, True
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
            self.mods = event.mod
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys_down.clear()
            self.mods = 0
        return event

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
