"""Dice and their slots. Each colour also has its own mark and outline. Surfaces are shared."""

import pygame

from rally_desktop.rules.dice import Colour, Die
from rally_desktop.ui.paint import kit
from rally_desktop.ui.paint.cache import PICTURES, kept_in

_PAIRS = ((-23, 23), (-23, -23), (-23, 0))
"""Where pips lie, each with its opposite, in the order that faces gain them."""

# The mark, its tint behind the pips, the pips and their rims.
_LOOKS = {
    Colour.STEAM: ("drop", "#14529c", "#ffffff", "#123f73"),
    Colour.HEAT: ("flame", "#ff9440", "#ffffff", "#5c100b"),
    Colour.ELECTRICITY: ("bolt", "#cf8a08", "#2b1f14", "#fff3b0"),
}


@kept_in(PICTURES)
def die_face(die: Die, size: int) -> pygame.Surface:
    """A rolled die shows its pips over its mark; an unrolled one, the mark alone."""
    if not die.pips:
        return kit.piece(f"icon-{die.colour}", size)
    mark, tint, pip, rim = _LOOKS[die.colour]
    return kit.shrunk(
        f'<use href="#{die.colour}-blank"/>'
        f'<use href="#{mark}" transform="scale(.88)" fill="{tint}" stroke="none" opacity=".8"/>'
        f'<g fill="{pip}" stroke="{rim}" stroke-width="2.5">{_pips(die.pips)}</g>',
        size,
        size,
    )


@kept_in(PICTURES)
def plain_die(pips: int, size: int) -> pygame.Surface:
    """Of no colour."""
    body = '<rect x="-46" y="-46" width="92" height="92" rx="18" fill="#f2e7cd"/>'
    return kit.sketch(f'<g stroke="none" fill="#2b1f14">{body}{_pips(pips)}</g>', size, size)


def _pips(count: int) -> str:
    spots = [(side * x, side * y) for x, y in _PAIRS[: count // 2] for side in (1, -1)]
    spots += [(0, 0)] * (count % 2)
    radius = 13 if count == 1 else 10
    return "".join(f'<circle cx="{x}" cy="{y}" r="{radius}"/>' for x, y in spots)


def socket(colour: Colour | None, size: int, storage: bool = False) -> pygame.Surface:
    """An empty slot, or a crate for storage. Only storage takes any colour."""
    if colour is None:
        return kit.piece("slot-any", size)
    return kit.piece(f"{'store' if storage else 'slot'}-{colour}", size)
