"""Rounded boxes with smooth corners, cheap enough to draw in every frame."""

import pygame

from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.palette import NIGHT, PANEL, Rgb

FOCUS: Rgb = (255, 250, 235)
_OVERSAMPLING = 4


@kept_in(PICTURES)
def _corners(fill: Rgb | None, edge: Rgb, radius: int, width: int) -> pygame.Surface:
    """A disc, whose quarters are the four corners."""
    reach = radius * _OVERSAMPLING
    disc = pygame.Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
    disc.fill((*edge, 0))
    pygame.draw.circle(disc, edge, (reach, reach), reach)
    pygame.draw.circle(disc, fill or (*edge, 0), (reach, reach), reach - width * _OVERSAMPLING)
    return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))


def _paint(
    surface: pygame.Surface, rect: pygame.Rect, fill: Rgb | None, edge: Rgb, radius: int, width: int
) -> None:
    r = max(0, min(max(radius, width), rect.width // 2, rect.height // 2))
    across, down = rect.inflate(0, -2 * r), rect.inflate(-2 * r, 0)
    strips: list[tuple[Rgb | None, tuple[int, int, int, int]]] = [
        (fill, (across.x, across.y, across.width, across.height)),
        (fill, (down.x, rect.top, down.width, r)),
        (fill, (down.x, rect.bottom - r, down.width, r)),
        (edge, (down.x, rect.top, down.width, width)),
        (edge, (down.x, rect.bottom - width, down.width, width)),
        (edge, (rect.left, across.y, width, across.height)),
        (edge, (rect.right - width, across.y, width, across.height)),
    ]
    # Surface.fill shifts a rectangle that starts off the surface, instead of cutting it.
    clip = surface.get_clip()
    for colour, strip in strips:
        if colour and (seen := clip.clip(strip)):
            surface.fill(colour, seen)
    if r:
        disc = _corners(fill, edge, r, width)
        for x, from_x in ((rect.left, 0), (rect.right - r, r)):
            for y, from_y in ((rect.top, 0), (rect.bottom - r, r)):
                surface.blit(disc, (x, y), (from_x, from_y, r, r))


@kept_in(PICTURES)
def _see_through(
    size: tuple[int, int], fill: Rgb | None, edge: Rgb, radius: int, width: int, alpha: int
) -> pygame.Surface:
    panel = pygame.Surface(size, pygame.SRCALPHA)
    _paint(panel, panel.get_rect(), fill, edge, radius, width)
    veil = pygame.Surface(size, pygame.SRCALPHA)
    veil.fill((255, 255, 255, alpha))
    panel.blit(veil, special_flags=pygame.BLEND_RGBA_MULT)
    return panel


def draw_panel(
    surface: pygame.Surface,
    rect: pygame.Rect,
    fill: Rgb | None = PANEL,
    edge: Rgb | None = None,
    radius: int = 10,
    width: int = 1,
    alpha: int = 255,
) -> None:
    """A box, or with no fill only its edge. Lengths are in the surface's own pixels."""
    rim = edge or fill
    if rim is None or rect.width <= 0 or rect.height <= 0:
        return
    if alpha >= 255:
        _paint(surface, rect, fill, rim, radius, width)
    else:
        surface.blit(_see_through(rect.size, fill, rim, radius, width, alpha), rect)


@kept_in(PICTURES)
def shaded_panel(
    size: tuple[int, int], top: Rgb, bottom: Rgb, edge: Rgb, radius: int, width: int
) -> pygame.Surface:
    """A box that shades from top to bottom. The surface is shared."""
    panel = pygame.Surface(size, pygame.SRCALPHA)
    white = (255, 255, 255)
    _paint(panel, panel.get_rect(), white, white, radius, 0)
    shade = pygame.Surface(size, pygame.SRCALPHA)
    for y in range(size[1]):
        shade.fill(pygame.Color(top).lerp(bottom, y / size[1]), (0, y, size[0], 1))
    panel.blit(shade, special_flags=pygame.BLEND_RGBA_MULT)
    _paint(panel, panel.get_rect(), None, edge, radius, width)
    return panel


def draw_focus(surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
    gap = round(5 * scale)
    ring = rect.inflate(2 * gap, 2 * gap)
    radius, width, rim = round(14 * scale), max(2, round(3 * scale)), max(1, round(2 * scale))
    # The dark rim is what shows on parchment.
    draw_panel(surface, ring.inflate(2 * rim, 2 * rim), None, NIGHT, radius + rim, width + rim)
    draw_panel(surface, ring, None, FOCUS, radius, width)
