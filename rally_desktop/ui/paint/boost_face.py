"""What a Boost does, on its face: in icons, in words, or in both, as room allows."""

import pygame

from rally_desktop.rules import words
from rally_desktop.rules.cards import Boost, When
from rally_desktop.ui.paint import signs, text
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.card_layout import LARGEST_SIGN, PICTURED, scaled
from rally_desktop.ui.paint.palette import BRASS, INK, NIGHT, PARCHMENT
from rally_desktop.ui.paint.panels import draw_panel

_ICON_ROW = 0.125
"""The least height, as a share of the card's, that icons need above the words."""


def _words(boost: Boost, size: int) -> pygame.Surface | None:
    """The Boost's text, if it leaves some room for the picture."""
    lines, width = "\n".join(words.boost_face(boost)), round(size * 0.84)
    for share, room in ((0.095, 0.26), (0.08, 0.33), (0.07, 0.34)):
        said = text.paragraph(lines, round(size * share), width, INK, centred=True)
        if said.height <= size * room:
            # Narrower lines that are no more in number are more even.
            even = text.paragraph(lines, round(size * share), width * 4 // 5, INK, centred=True)
            return even if even.height == said.height else said
    return None


def boost_foot(boost: Boost, size: int) -> int:
    """Where the picture ends and the parchment begins."""
    said = _words(boost, size)
    return min(round(size * 0.66), round(size * 0.935) - (said.height if said else 0))


def draw_steps(face: pygame.Surface, boost: Boost) -> None:
    size = face.width
    if size < PICTURED:
        rows = [signs.of_step(step) for step in boost.steps]
        signs.draw(face, rows, scaled(size, 0.1, 0.1, 0.8, 0.8), size * 0.36)
        return
    if boost.when is not When.ANY:
        _draw_phase(face, boost.when, boost_foot(boost, size))
    said, folded, room = step_signs(boost, size)
    if said and not folded:
        put(face, said, center=room.center)
    elif said:
        put(face, said, midtop=room.midbottom)
    signs.draw(face, folded, room, size * LARGEST_SIGN)


def step_signs(
    boost: Boost, size: int
) -> tuple[pygame.Surface | None, list[signs.Row], pygame.Rect]:
    """The words if they fit, the rows of icons if they fit too, and the room for the icons."""
    foot, room = boost_foot(boost, size), scaled(size, 0.09, 0, 0.82, 0.95)
    room.top, room.height = foot + size // 60, room.height - foot - size // 60
    if said := _words(boost, size):
        if room.height - said.height < size * _ICON_ROW:
            return said, [], room
        room.height -= said.height
    rows = [signs.of_step(step) for step in boost.steps]
    ways = [_folded(rows, steps) for steps in range(1, len(rows) + 1)]
    return said, max(ways, key=lambda way: signs.height(way, room.size, size), default=[]), room


def _folded(rows: list[list[signs.Sign]], steps: int) -> list[signs.Row]:
    """With that many steps to a line."""
    lines = (rows[at : at + steps] for at in range(0, len(rows), steps))
    return [[sign for row in line for sign in ("+", *row)][1:] for line in lines]


def _draw_phase(face: pygame.Surface, when: When, foot: int) -> None:
    size = face.width
    label = text.line(when.capitalize(), round(size * 0.08), PARCHMENT, "bold")
    tag = label.get_rect().inflate(size // 14, 0)
    tag.bottomright = round(size * 0.975), foot
    draw_panel(face, tag, NIGHT, BRASS, size // 40, max(1, size // 200))
    put(face, label, center=tag.center)
