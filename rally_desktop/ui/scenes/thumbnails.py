"""A saved game's table as it was left, in small."""

from collections.abc import Sequence

import pygame

from rally_desktop.table.record import Record
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.steps import Making
from rally_desktop.ui.rig.frame_state import Moment
from rally_desktop.ui.rig.layout import Plan
from rally_desktop.ui.rig.painter import draw_moment, prerender
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.seat_widgets import marker
from rally_desktop.ui.track.pictures import track_lens, track_painting
from rally_desktop.ui.track.projection import Pixel

_RIG_BOARD = 1100
"""The least width at which it can be drawn. Below that it is shrunk."""


def of_rig(record: Record, size: Size) -> Making[pygame.Surface]:
    zoom = max(1.0, _RIG_BOARD / size[0])
    large = round(size[0] * zoom), round(size[1] * zoom)
    board = Moment(pygame.Surface(large), Plan(0, 0, *large), record.game, words=False)
    yield from prerender(board)
    draw_moment(board)
    return pygame.transform.smoothscale(board.surface, size)


def of_race(record: Record, size: Size) -> Making[pygame.Surface]:
    assert record.track is not None
    game = record.adapter.view(record.game, None)
    picture = (yield from track_painting(record.track, size, words=False)).copy()
    projection = track_lens(record.track, size)
    spots = [projection.point(record.track.position(seat.at)) for seat in game.seats]
    height = min(size) // 10
    _pin(picture, spots, [marker(one, n, height) for n, one in enumerate(record.setup.players)])
    return picture


def _pin(picture: pygame.Surface, spots: Sequence[Pixel], pins: Sequence[pygame.Surface]) -> None:
    """A pawn that would hide another stands off, on a thread."""
    places: list[pygame.Rect] = []
    for spot, pin in zip(spots, pins, strict=True):
        own = pin.get_rect(midbottom=spot)
        near = (own.move(x * own.width, y * own.height) for y in (0, -1, -2, 1) for x in (0, -1, 1))
        inside = (place.clamp(picture.get_rect()) for place in near)
        places.append(next((place for place in inside if place.collidelist(places) < 0), own))
        pygame.draw.aaline(picture, palette.INK, spot, places[-1].midbottom, own.width // 30 + 1)
    picture.blits(list(zip(pins, places, strict=True)))
