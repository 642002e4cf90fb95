"""Plain line drawings for buttons, so that the game's own icons keep their one meaning."""

import pygame

from rally_desktop.ui.paint import kit, palette
from rally_desktop.ui.paint.cache import PICTURES, kept_in

_PATHS = {
    "play": "M-24-32 32 0-24 32Z",
    "pause": "M-18-32v64M18-32v64",
    "step": "M-28-28 14 0-28 28ZM28-28v56",
    "skip": "M-38-26-2 0-38 26ZM4-26 40 0 4 26Z",
    "list": "M-36-26h1M-18-26h54M-36 0h1M-18 0h54M-36 26h1M-18 26h54",
    "bars": "M-38 36h76M-24 20V-4M0 20v-54M24 20v-36",
    "flag": "M-28 38v-74h60L16-16 32 4h-60",
    "swap": "M-34-18h66L16-34M34 18h-66l16 16",
    "rewind": "M-30-12A32 32 0 1 1-28 18M-34-36v26h26",
    "pencil": "M-34 34l5-22 46-46 17 17-46 46Z",
    "save": "M0-36v48M-20-6 0 14 20-6M-36 16v20h72V16",
    "copy": "M-12-14h46v50h-46ZM-34 14v-50h46",
    "book": "M0-22Q-16-34-40-30v56Q-16 22 0 34 16 22 40 26v-56Q16-34 0-22v54",
    "search": "M-8-34a26 26 0 1 0 .1 0ZM12 12 36 36",
    "keys": "M-42-26h84v54h-84ZM-22-8h1M0-8h1M22-8h1M-16 12h32",
    "phone": "M-22-40h44v80h-44ZM-6 28H6",
    "file": "M-28-38H8L28-18V38h-56ZM-10 0h20M-10 18h20",
    "folder": "M-40-30h28l10 12h42v50h-80Z",
    "sliders": "M-36-18h72M-14-30v24M-36 18h72M14 6v24",
}


@kept_in(PICTURES)
def glyph(name: str, size: int, way: int = 1) -> pygame.Surface:
    """A `way` of -1 mirrors it."""
    pen = f'fill="none" stroke="{kit.css(palette.BRASS_LIT)}" stroke-width="9"'
    return kit.sketch(f'<path d="{_PATHS[name]}" transform="scale({way} 1)" {pen}/>', size, size)
