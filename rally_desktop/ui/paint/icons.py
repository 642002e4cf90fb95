"""Icons, and the figures that stand beside them. All the surfaces are shared."""

import pygame

from rally_desktop.rules.cards import Effect, Kind
from rally_desktop.ui.paint import kit
from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.palette import INK, Rgb

FIGURE_WIDTH = 0.6
"""Of a numeral's height, for each figure."""

_SIGNS = {"+": "plus", "-": "minus", "−": "minus", "×": "times", "/": "slash"}


def names() -> list[str]:
    return kit.family("icon")


def icon(name: str, size: int) -> pygame.Surface:
    return kit.piece(f"icon-{name}", size)


def effect_icon(effect: Effect, size: int) -> pygame.Surface:
    """What the effect does, and to which colour, but not how many times."""
    die = effect.colour or "any"
    if effect.kind is Kind.DIE:
        return icon(die, size)
    if effect.kind is Kind.DISCARD:
        return _badged(f"icon-{die}", "cross", size)
    if effect.colour:
        return _badged(f"icon-{die}", f"icon-{effect.kind}", size)
    return icon(effect.kind, size)


def _badged(main: str, badge: str, size: int) -> pygame.Surface:
    return kit.shrunk(
        f'<use href="#{main}" transform="translate(-8 -8) scale(.84)"/>'
        f'<use href="#{badge}" transform="translate(22 22) scale(.57)"/>',
        size,
        size,
    )


def figures(text: str, colour: Rgb) -> str:
    """SVG for digits and signs, 100 high and centred on the origin."""
    step = FIGURE_WIDTH * 100
    uses = "".join(
        f'<use href="#figure-{_SIGNS.get(sign, sign)}" x="{(at - (len(text) - 1) / 2) * step}"/>'
        for at, sign in enumerate(text)
    )
    return f'<g stroke="{kit.css(colour)}" stroke-width="15">{uses}</g>'


@kept_in(PICTURES)
def numeral(text: str, height: int, colour: Rgb = INK) -> pygame.Surface:
    """Digits and signs that fill the height. The text faces' own digits are small and uneven."""
    width = FIGURE_WIDTH * len(text) + 0.06
    frame = (-50 * width, -50, 100 * width, 100)
    return kit.shrunk(figures(text, colour), round(width * height), height, frame)
