"""What never changes on Rig's table: the falling city, the benches and the bins."""

from functools import lru_cache

import pygame

from rally_desktop.rig.pieces import COLOURS
from rally_desktop.rig.state import SEATS
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.panels import draw_panel, shaded_panel
from rally_desktop.ui.paint.posters import emblem, sky_picture
from rally_desktop.ui.rig.layout import Plan

_WOOD = (74, 50, 33)
_RECESS = (26, 16, 11)


@lru_cache(maxsize=1)
def backdrop(size: tuple[int, int]) -> pygame.Surface:
    plan, surface = Plan(0, 0, *size), pygame.Surface(size)
    px, bench, tray = plan.px, plan.bench, plan.tray
    surface.blit(sky_picture(plan.sky.size))
    surface.fill(palette.BLUEPRINT, bench)
    step = max(1, px(36))
    for x in range(bench.centerx % step, bench.right, step):
        surface.fill(palette.GRID, (x, bench.top, 1, bench.height))
    for y in range(bench.top, bench.bottom, step):
        surface.fill(palette.GRID, (0, y, bench.width, 1))
    surface.fill(palette.WALNUT, tray)
    for y in (bench.top, tray.top):
        rod = pygame.Rect(0, y - px(3), size[0], px(6))
        _inlay(surface, rod, palette.BRASS_LIT, palette.BRASS_DARK, palette.BRASS_DARK, 0, 0)

    _inlay(surface, plan.felt, (21, 46, 36), (33, 70, 55), _WOOD, px(22), px(5))
    for colour in COLOURS:
        _inlay(surface, plan.bin(colour), _RECESS, (36, 23, 16), _WOOD, px(16), px(2))
    badge = emblem(px(150))
    put(surface, badge, center=plan.button.center)
    return surface


def draw_plates(surface: pygame.Surface, plan: Plan) -> None:
    """They stand on the horizon, in front of whatever is in the sky."""
    for plate in (plan.stage, *map(plan.rail, SEATS)):
        radius = plate.height // 2
        draw_panel(surface, plate.move(0, plan.px(5)), palette.NIGHT, None, radius, alpha=110)
        _inlay(surface, plate, _WOOD, palette.WALNUT, palette.BRASS, radius, plan.px(3))


def _inlay(
    surface: pygame.Surface,
    rect: pygame.Rect,
    top: palette.Rgb,
    bottom: palette.Rgb,
    edge: palette.Rgb,
    radius: int,
    width: int,
) -> None:
    surface.blit(shaded_panel(rect.size, top, bottom, edge, radius, width), rect)
