"""Where the dashboard, the bench and the tray lie in a station, and what they are made of."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.widgets import cut_bottom, cut_left, cut_top

HAND = 4
_HEAD, _DASHBOARD, _LEAST_CARD, _LARGEST_CARD, _POOL, _ACTION, _PAD = 44, 52, 108, 148, 68, 58, 8
BESIDES_THE_BENCH = _HEAD + _DASHBOARD + _LEAST_CARD + _POOL + _ACTION + 5 * _PAD


class Areas(NamedTuple):
    """They are the same in every phase, so that nothing moves under the mouse."""

    whole: pygame.Rect
    head: pygame.Rect
    dashboard: pygame.Rect
    bench: pygame.Rect
    tray: pygame.Rect
    hand: pygame.Rect
    """Outside the Draft it holds the plays on offer."""
    pool: pygame.Rect
    stash: pygame.Rect
    action: pygame.Rect

    @classmethod
    def of(cls, whole: pygame.Rect, px: Callable[[float], int]) -> "Areas":
        bench, pad = whole.copy(), px(_PAD)
        head = cut_top(bench, px(_HEAD)).inflate(-2 * pad, -pad).move(0, pad // 2)
        dashboard = cut_top(bench, px(_DASHBOARD)).inflate(-2 * pad, -pad // 2)
        card = min(px(_LARGEST_CARD), (whole.width - 2 * pad) // HAND, whole.height // 7)
        card = max(px(_LEAST_CARD), card)
        tray = cut_bottom(bench, card + px(_POOL + _ACTION) + 5 * pad)
        action = tray.inflate(-2 * pad, -3 * pad).move(0, pad // 2)
        hand, pool = cut_top(action, card, pad), cut_top(action, px(_POOL), pad)
        stash = cut_left(action, min(px(190), action.width // 4), pad)
        return cls(whole, head, dashboard, bench, tray, hand, pool, stash, action)


def draw_furniture(
    surface: pygame.Surface, areas: Areas, colour: palette.Rgb, scale: float
) -> None:
    """Blueprint over walnut, under a rail of the seat's colour."""
    whole, hair = areas.whole, max(1, round(scale))
    surface.fill(palette.NIGHT, whole.move_to(height=areas.bench.top - whole.top))
    surface.blit(_furniture(whole.width, areas.bench.height, areas.tray.height, scale), areas.bench)
    surface.fill(colour, whole.move_to(height=4 * hair))
    surface.fill(palette.BRASS_DARK, (whole.right - 2 * hair, whole.top, 2 * hair, whole.height))


@kept_in(PICTURES)
def _furniture(width: int, bench: int, tray: int, scale: float) -> pygame.Surface:
    picture = pygame.Surface((width, bench + tray))
    picture.fill(palette.BLUEPRINT)
    pitch, hair = round(32 * scale), max(1, round(scale))
    for number, x in enumerate(range(pitch // 2, width, pitch)):
        picture.fill(palette.GRID, (x, 0, hair * (1 + (number % 5 == 0)), bench))
    for number, y in enumerate(range(pitch // 2, bench, pitch)):
        picture.fill(palette.GRID, (0, y, width, hair * (1 + (number % 5 == 0))))
    walnut = pygame.Color(palette.WALNUT)
    for y in range(tray):
        grain = (round(y / scale / 3) * 7919 % 23) / 23
        shade = walnut.lerp((78, 52, 34), 0.2 * grain + 0.3 * (1 - y / tray))
        picture.fill(shade, (0, bench + y, width, 1))
    rail = (palette.BRASS_LIT, palette.BRASS, palette.BRASS, palette.BRASS_DARK, palette.NIGHT)
    for number, colour in enumerate(rail):
        picture.fill(colour, (0, bench + number * hair, width, hair))
    return picture
