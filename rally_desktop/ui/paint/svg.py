"""Vector art, rasterised by resvg at the size it is shown."""

import io

import pygame
import resvg_py

from rally_desktop.folders import ART
from rally_desktop.ui.paint.cache import MASTERS, kept_in
from rally_desktop.ui.paint.prerendered import find_print


def png_of(source: str, width: int, height: int) -> bytes:
    png = resvg_py.svg_to_bytes(
        svg_string=source,
        width=max(1, width),
        height=max(1, height),
        resources_dir=str(ART),
        skip_system_fonts=True,
    )
    return bytes(png)


def rasterise(source: str, width: int, height: int) -> pygame.Surface:
    """SVG text as a surface that fits the size. Links in it are relative to art/."""
    file = find_print(source, width, height) or png_of(source, width, height)
    drawn = pygame.image.load(io.BytesIO(file))
    opaque = drawn.get_bitsize() == 24  # A poster's print.
    # The screen's own pixel order blits fastest, and this needs no window to be open.
    return drawn.convert(pygame.Surface((1, 1), 0 if opaque else pygame.SRCALPHA, 32))


@kept_in(MASTERS)
def picture(name: str, width: int, height: int | None = None) -> pygame.Surface:
    """art/NAME.svg. The surface is shared: copy it before drawing on it."""
    source = (ART / f"{name}.svg").read_text(encoding="utf-8")
    return rasterise(source, width, width if height is None else height)
