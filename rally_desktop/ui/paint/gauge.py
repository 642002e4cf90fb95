"""The Damage Gauge: a brass dial."""

import math

import pygame

from rally_desktop.rules.state import BEST_GAUGE, WORST_GAUGE
from rally_desktop.ui.paint import icons, kit
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.palette import INK, Rgb

_DEGREES_A_POINT = 29
_RED, _GREEN = (176, 36, 24), (22, 110, 66)
_NEEDLE = ((0, -25.5), (2.6, 0), (1.6, 8), (-1.6, 8), (-2.6, 0))
_HUB = '<circle r="45" fill="url(#brass-ball)" stroke-width="9"/>'
_LEAST_MASTER, _OVERSAMPLING = 216, 3
_COMING = (
    '<path d="M0-6V-21" stroke-width="2" stroke-dasharray="3 2" stroke-linecap="butt"/>'
    '<path d="M0-26 3-20H-3Z" stroke="none"/>'
    '<circle cy="-34" r="8.6" fill="none" stroke-width="1.1"/>'
)


def _angle(value: float) -> float:
    """Degrees clockwise from the top. The needle stops at the ends of the dial."""
    return (
        min(max(value, WORST_GAUGE), BEST_GAUGE) - (WORST_GAUGE + BEST_GAUGE) / 2
    ) * _DEGREES_A_POINT


def _at(value: float, radius: float) -> str:
    turn = math.radians(_angle(value))
    return f"{radius * math.sin(turn):.2f} {-radius * math.cos(turn):.2f}"


@kept_in(PICTURES)
def _dial(size: int) -> pygame.Surface:
    body = (
        '<circle r="49" fill="url(#brass-plate)"/>'
        '<circle r="46.4" fill="none" stroke="#7d5516" stroke-width="1.5"'
        ' stroke-dasharray="0 12.15"/>'
        '<circle r="43.8" fill="url(#paper)" stroke-width=".9"/>'
        '<circle r="42.6" fill="none" stroke="url(#recess)" stroke-width="2"/>'
        '<g fill="none" stroke-width="4" stroke-linecap="butt">'
        f'<path d="M{_at(WORST_GAUGE, 22)}A22 22 0 1 1 {_at(-0.5, 22)}" stroke="#e0705a"/>'
        f'<path d="M{_at(0.5, 22)}A22 22 0 0 1 {_at(BEST_GAUGE, 22)}" stroke="#8fd4a8"/></g>'
        '<use href="#icon-damage" transform="translate(-5.5 37) scale(.1)"/>'
        '<use href="#icon-reinforce" transform="translate(5.5 37) scale(.1)"/>'
    )
    for value in range(WORST_GAUGE, BEST_GAUGE + 1):
        colour = _RED if value < 0 else _GREEN if value else INK
        figures = icons.figures(f"{value:+}" if value else "0", colour)
        body += (
            f'<path d="M{_at(value, 19.5)} {_at(value, 24.5)}" stroke-width=".9"/>'
            f'<g transform="translate({_at(value, 34)}) scale(.115)">{figures}</g>'
        )
    return kit.shrunk(body, size, size, least=_LEAST_MASTER)


@kept_in(PICTURES)
def gauge(value: float, size: int, coming: float | None = None) -> pygame.Surface:
    """The dial at `value`, with a dashed needle at `coming`. The surface is shared."""
    face = _dial(size).copy()
    if coming is not None and coming != value:
        face.blit(_coming(coming, _RED if coming < value else _GREEN, size))
    put(face, _needle(value, size), center=face.get_rect().center)
    hub = size // 22 * 2 + size % 2
    put(face, kit.shrunk(_HUB, hub, hub), center=face.get_rect().center)
    return face


def _needle(value: float, size: int) -> pygame.Surface:
    """It swings, so it is drawn large and shrunk, which is far quicker than rasterising it."""
    side = round(size * 0.27) * 2 + size % 2
    large = pygame.Surface((side * _OVERSAMPLING,) * 2, pygame.SRCALPHA)
    large.fill((*INK, 0))
    middle, unit = pygame.Vector2(large.size) / 2, size * _OVERSAMPLING / 100
    outline = [middle + pygame.Vector2(at).rotate(_angle(value)) * unit for at in _NEEDLE]
    pygame.draw.polygon(large, INK, outline)
    return pygame.transform.smoothscale(large, (side, side))


@kept_in(PICTURES)
def _coming(value: float, colour: Rgb, size: int) -> pygame.Surface:
    paint = f'fill="{kit.css(colour)}" stroke="{kit.css(colour)}"'
    return kit.sketch(f'<g transform="rotate({_angle(value)})" {paint}>{_COMING}</g>', size, size)
