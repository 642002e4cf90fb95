"""The operating system's window, and the pixels that we draw on."""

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
    os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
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
        self._own = pygame.Surface((0, 0))
        self._typing_at: pygame.Rect | None = None
        pygame.key.set_repeat(400, 35)
        pygame.key.stop_text_input()

    @property
    def canvas(self) -> pygame.Surface:
        """What to draw on. A small screen or a tiling desktop shows a larger picture, shrunk.

        It has no alpha channel, as a Mac's window has: blits would leave holes in that.
        """
        real = self.get_surface()
        zoom = max(
            least / max(1, side) for least, side in zip(SMALLEST_WINDOW, real.size, strict=True)
        )
        *colours, alpha = real.get_masks()
        if zoom <= 1 and not alpha:
            return real
        size = [max(side, min(round(side * zoom), _LONGEST_CANVAS)) for side in real.size]
        if list(self._own.size) != size:
            self._own = pygame.Surface(size, 0, real.get_bitsize(), (*colours, 0))
        return self._own

    @property
    def density(self) -> Density:
        """The canvas's pixels to a point, across and down."""
        (width, height), points = self.canvas.size, self.size
        return width / points[0], height / points[1]

    def present(self) -> None:
        real, canvas = self.get_surface(), self.canvas
        if canvas.size != real.size:
            real.blit(pygame.transform.smoothscale(canvas, real.size))
        elif canvas is not real:
            real.blit(canvas)
        self.flip()

    def take_text(self, field: pygame.Rect | None) -> None:
        """Only in a field, or an input method, as for Chinese, would take the letter keys."""
        if field and field != self._typing_at:
            across, down = self.density
            x, y, width, height = field
            pygame.key.set_text_input_rect((x / across, y / down, width / across, height / down))
        if bool(field) != bool(self._typing_at):
            (pygame.key.start_text_input if field else pygame.key.stop_text_input)()
        self._typing_at = field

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
