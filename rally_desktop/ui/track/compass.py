"""The compass rose in the strip's corner, and the note that the view has turned."""

from collections.abc import Sequence

import pygame

from rally_desktop.ui.paint import kit
from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.palette import BRASS, BRASS_DARK, BRASS_LIT, INK, NIGHT, PARCHMENT
from rally_desktop.ui.track.badges import SMALLEST_SIGN, name_sign
from rally_desktop.ui.track.label_placement import Label, Room

TURNED = "The view turned to follow the road"

_SIZE, _MARGIN = 68, 6
_NORTH_RED = "#b02a1c"
_PADLOCK = (
    f'<g transform="translate(30 30)" stroke="{kit.css(BRASS_LIT)}" stroke-width="3">'
    f'<circle r="18" fill="{kit.css(NIGHT)}"/><path d="M-5 0V-6A5 5 0 0 1 5-6V0" fill="none"/>'
    f'<path d="M-7-1H7V9H-7Z" fill="{kit.css(BRASS_LIT)}"/></g>'
)


def place_in(land: pygame.Rect, scale: float) -> pygame.Rect:
    size, margin = round(_SIZE * scale), round(_MARGIN * scale)
    return pygame.Rect(land.right - margin - size, land.top + margin, size, size)


def draw(surface: pygame.Surface, place: pygame.Rect, turn: int, *, locked: bool) -> None:
    surface.blit(_rose(place.width, 90 * turn, locked), place)


def note(rose: pygame.Rect, room: Room, spaces: Sequence[pygame.Rect]) -> list[Label]:
    """Beside the rose, or as near as the road leaves room."""
    sign = name_sign(TURNED, max(SMALLEST_SIGN, rose.height // 2))
    beside = sign.get_rect(topright=rose.move(-4, 0).topleft)
    places = [beside.move_to(centery=rose.centery), beside]
    tops = range(rose.bottom + 4, room.within.bottom, sign.height // 2)
    places += (sign.get_rect(right=rose.right, top=top) for top in tops)
    place = room.claim(TURNED, places, spaces, needed=True)
    return [Label(sign, place, rose.center)] if place else []


@kept_in(PICTURES)
def _rose(size: int, degrees: int, locked: bool) -> pygame.Surface:
    """The letter at north stays upright."""
    points = "".join(
        f'<g transform="rotate({way})"><path d="M0-37 8-8H-8Z" fill="{kit.css(BRASS)}"/>'
        f'<path d="M0-37 8-8 0 0Z" fill="{kit.css(BRASS_DARK)}"/></g>'
        for way in (90, 180, 270)
    )
    body = (
        f'<circle r="48" fill="{kit.css(BRASS)}" stroke="{kit.css(NIGHT)}" stroke-width="3"/>'
        f'<circle r="41" fill="{kit.css(PARCHMENT)}" stroke="{kit.css(BRASS_DARK)}"'
        f' stroke-width="2"/><g transform="rotate({degrees})" stroke="none">{points}'
        f'<path d="M0-49 24-6H-24Z" fill="{_NORTH_RED}"/><circle cy="3" r="5"'
        f' fill="{kit.css(INK)}"/><path transform="translate(0 -20) rotate({-degrees})"'
        ' d="M-6 8V-8L6 8V-8" fill="none" stroke="#fff" stroke-width="4"/></g>'
    )
    return kit.sketch(body + _PADLOCK * locked, size, size)
