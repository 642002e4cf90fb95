"""Valves: a brass half on an open edge, and a closed wheel over a joint."""

import pygame

from rally_desktop.rules.cards import DOWN, LEFT, RIGHT, UP
from rally_desktop.ui.paint import kit
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.cache import PICTURES, kept_in

REACH = 0.075
"""How far a valve comes into a card, of its size. Nothing to be read lies nearer a mid-edge."""

# Each side's turn anticlockwise from the top, and the point of a Rect that is its middle.
_SIDES = {
    UP: (0, "midtop"),
    LEFT: (90, "midleft"),
    DOWN: (180, "midbottom"),
    RIGHT: (270, "midright"),
}


@kept_in(PICTURES)
def _from_edge(name: str, width: int, depth: int, size: int, turn: int) -> pygame.Surface:
    """A piece of the kit that hangs from the middle of a card's top edge, turned."""
    if turn:
        return pygame.transform.rotate(_from_edge(name, width, depth, size, 0), turn)
    across = round(size * width / 200) * 2 + size % 2  # so that it centres on a whole pixel
    frame = (-width / 2, 0, width, depth)
    return kit.shrunk(f'<use href="#{name}"/>', across, round(size * depth / 100), frame, 3 * depth)


def _on_edges(
    surface: pygame.Surface, rect: pygame.Rect, bits: int, name: str, width: int, depth: int
) -> None:
    for bit, (turn, middle) in _SIDES.items():
        if bits & bit:
            image = _from_edge(name, width, depth, rect.width, turn)
            surface.blit(image, image.get_rect(**{middle: getattr(rect, middle)}))


def draw_pipes(surface: pygame.Surface, rect: pygame.Rect, bits: int) -> None:
    """Pipework from those edges to the middle of the card."""
    _on_edges(surface, rect, bits, "pipe-run", 12, 51)


def draw_valves(
    surface: pygame.Surface, rect: pygame.Rect, open_bits: int, joined_bits: int = 0
) -> None:
    """The valves of the card at `rect`. Wheels overhang it, so draw its neighbours first."""
    _on_edges(surface, rect, open_bits | joined_bits, "half-valve", 28, 8)
    for bit, (_, middle) in _SIDES.items():
        if joined_bits & bit:
            wheel = kit.piece("valve-wheel", 2 * round(rect.width * REACH))
            put(surface, wheel, center=getattr(rect, middle))
