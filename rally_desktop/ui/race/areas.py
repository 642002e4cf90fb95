"""Where the track, the bench and the tray lie, and what they are made of."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import pygame

from rally_desktop.ui.paint import palette
from rally_desktop.ui.widgets import cut_bottom, cut_left, cut_right, cut_top

_TRAY, _DASHBOARD, _TOOLS = 190, 250, 150
_TRACK_SHARES = {3: 0.36, 4: 0.31}
_TRACK_SHARE = 0.41
HAND = 4


class Areas(NamedTuple):
    track: pygame.Rect
    """Empty while the bench is expanded."""
    bench: pygame.Rect
    dashboard: pygame.Rect
    machine: pygame.Rect
    tools: pygame.Rect
    tray: pygame.Rect
    stash: pygame.Rect
    pool: pygame.Rect
    hand: pygame.Rect
    """Empty outside the Draft."""
    action: pygame.Rect

    @classmethod
    def of(
        cls,
        board: pygame.Rect,
        px: Callable[[float], int],
        expanded: bool,
        rows: int = 1,
        drafting: bool = False,
    ) -> "Areas":
        """The track gives way a little to a machine of many rows."""
        share = _TRACK_SHARES.get(min(rows, max(_TRACK_SHARES)), _TRACK_SHARE)
        bench = board.copy()
        tray = cut_bottom(bench, px(_TRAY))
        track = cut_top(bench, 0 if expanded else round(bench.height * share))
        machine = bench.inflate(0, -px(12))
        dashboard = cut_left(machine, px(_DASHBOARD))
        tools = cut_right(machine, px(_TOOLS))
        pool, hand = tray.inflate(-px(28), -px(22)).move(0, px(2)), pygame.Rect()
        stash = cut_left(pool, px(128), px(14))
        if drafting:
            action = cut_right(pool, min(px(340), pool.width * 26 // 100), px(14))
            width = min(HAND * (pool.height + px(10)), pool.width * 76 // 100)
            hand = cut_right(pool, width, px(14))
        else:
            action = cut_right(pool, px(260), px(20))
        return cls(track, bench, dashboard, machine, tools, tray, stash, pool, hand, action)


@lru_cache(maxsize=2)
def furniture(width: int, bench: int, tray: int, scale: float) -> pygame.Surface:
    """Blueprint over walnut, each under a brass rail."""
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
    for y in (0, bench):
        rail = (palette.BRASS_LIT, palette.BRASS, palette.BRASS, palette.BRASS_DARK, palette.NIGHT)
        for number, colour in enumerate(rail):
            picture.fill(colour, (0, y + number * hair, width, hair))
    return picture
