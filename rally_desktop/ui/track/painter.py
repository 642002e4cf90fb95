"""Painting a layout through a projection, within a surface's clip."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from rally_desktop.content.track.tile import Edge, Side, Stamp, Tile
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.cache import PICTURES
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.paint.steps import Steps, finish
from rally_desktop.ui.track.badges import SPACE_RADIUS, heading_along, space_badge, space_width
from rally_desktop.ui.track.label_placement import Room
from rally_desktop.ui.track.layout import Layout, Plot
from rally_desktop.ui.track.projection import Projection
from rally_desktop.ui.track.props import standing
from rally_desktop.ui.track.roads import draw_road, outlining
from rally_desktop.ui.track.scenery_images import stamp_box, stamping
from rally_desktop.ui.track.signposts import WORDS_FROM, erecting, signs

BARE: dict[Side, Rgb] = {Side.ALPS: (144, 183, 92), Side.HOVERDROME: (110, 154, 216)}
"""The colour of ground with nothing on it."""

_SMALL = 256
"""Up to this size, a tile's ground is painted once and scaled down."""
_BLOCK = 128
_OVERHANG = 0.3
"""How far props are looked for beyond their own tile."""
_DASHES = 6


def paint(
    surface: pygame.Surface, layout: Layout, projection: Projection, *, words: bool | None = None
) -> None:
    finish(painting(surface, layout, projection))
    finish(marking(surface, layout, projection, words=words))


def marking(
    surface: pygame.Surface,
    layout: Layout,
    projection: Projection,
    *,
    words: bool | None = None,
    room: Room | None = None,
) -> Steps:
    """The spaces, and the signs if they fit or `words` asks for them. `room` keeps them whole."""
    if projection.unit >= WORDS_FROM if words is None else words:
        yield from erecting(layout, projection, surface.get_clip())
        for sign in signs(layout, projection, surface.get_clip(), room):
            sign.draw_post(surface)
            surface.blit(sign.picture, sign.place)
    yield from _spaces(surface, layout, projection)


def painting(surface: pygame.Surface, layout: Layout, projection: Projection) -> Steps:
    """The landscape: ground, props and road."""
    if layout.surround:
        surface.fill(BARE[layout.side])
    for plot, square in _plots(surface, layout, projection, wild=True):
        yield from _ground(surface, plot, square)
    yield from _props(surface, layout, projection)
    yield from _roads(surface, layout, projection)


def _spaces(surface: pygame.Surface, layout: Layout, projection: Projection) -> Steps:
    diameter = space_width(projection.unit)
    for plot, square in _plots(surface, layout, projection, SPACE_RADIUS):
        placed, within = plot.placed, Projection(projection.unit, square.topleft)
        road = placed.road()
        for spot in plot.tile.spots:
            ways = [stretch.points for stretch in road if stretch.start == spot.id]
            heading = heading_along(ways) if ways else None
            badge = space_badge(spot.terrain, spot.challenge, diameter, heading)
            put(surface, badge, center=within.point(placed.point(spot.at)))
            yield


def _plots(
    surface: pygame.Surface,
    layout: Layout,
    projection: Projection,
    margin: float = 0.0,
    *,
    wild: bool = False,
) -> Iterator[tuple[Plot, pygame.Rect]]:
    for cell in projection.cells(surface.get_clip(), margin):
        if (wild or cell in layout.cells) and (plot := layout.plot(cell, projection)):
            yield plot, projection.square(cell)


def _ground(surface: pygame.Surface, plot: Plot, square: pygame.Rect) -> Steps:
    """Paints the part that shows as it lies on the map, then turns it."""
    seen, unit = square.clip(surface.get_clip()), square.width
    if not seen:
        return
    part = seen.move(-square.x, -square.y)
    for _ in range(plot.turn):
        part = pygame.Rect(part.y, unit - part.right, part.height, part.width)
    if plot.mirrored:
        part.x = unit - part.right
    if unit > _SMALL:
        ground = pygame.Surface(part.size, 0, surface)
        yield from _flat_scenery(ground, plot.tile, unit, part)
    else:
        whole = PICTURES.get((_ground, plot.tile))
        if whole is None:
            whole = pygame.Surface((_SMALL, _SMALL), 0, 32)
            yield from _flat_scenery(whole, plot.tile, _SMALL, whole.get_rect())
            PICTURES[_ground, plot.tile] = whole
        ground = pygame.transform.smoothscale(whole, square.size).subsurface(part)
    if plot.mirrored:
        ground = pygame.transform.flip(ground, True, False)
    surface.blit(pygame.transform.rotate(ground, -90 * plot.turn) if plot.turn else ground, seen)
    if plot.tile.entry is not None:
        _seam(surface, plot.placed.edge(plot.tile.entry), square)
    yield


def _seam(surface: pygame.Surface, edge: Edge, square: pygame.Rect) -> None:
    """Where one tile ends and the next begins, which a Glacier makes worth knowing."""
    (x, y), unit = edge.step, square.width
    thick, long = max(1, unit // 200), max(1, unit // 50)
    dash = pygame.Surface((thick, long) if x else (long, thick), pygame.SRCALPHA)
    for n in range(-_DASHES, _DASHES + 1):
        dash.fill((255, 255, 255, 40 + 130 * (_DASHES - abs(n)) // _DASHES))
        at = pygame.Vector2(x * unit + y * n * 1.7 * long, y * unit + x * n * 1.7 * long)
        surface.blit(dash, dash.get_rect(center=at + square.center).clamp(square))


def _flat_scenery(surface: pygame.Surface, tile: Tile, unit: int, part: pygame.Rect) -> Steps:
    surface.fill(BARE[tile.side])
    stamps, boxes = _flat(tile, unit)
    seen = ((stamps[at], boxes[at].move(-part.x, -part.y)) for at in part.collidelistall(boxes))
    yield from stamping(surface, seen, unit)


@lru_cache(maxsize=24)
def _flat(tile: Tile, unit: int) -> tuple[list[Stamp], list[pygame.Rect]]:
    stamps = [stamp for stamp in tile.scenery if not stamp.upright]
    return stamps, [stamp_box(stamp, unit) for stamp in stamps]


@lru_cache(maxsize=96)
def _prop_boxes(plot: Plot, unit: int) -> list[pygame.Rect]:
    return [stamp_box(prop, unit) for prop in standing(plot)]


def _props(surface: pygame.Surface, layout: Layout, projection: Projection) -> Steps:
    seen: list[tuple[Stamp, pygame.Rect]] = []
    for plot, square in _plots(surface, layout, projection, _OVERHANG, wild=True):
        props, boxes = standing(plot), _prop_boxes(plot, projection.unit)
        showing = surface.get_clip().move(-square.x, -square.y).collidelistall(boxes)
        seen += [(props[at], boxes[at].move(square.topleft)) for at in showing]
        yield
    seen.sort(key=lambda one: one[1].bottomleft[::-1])
    yield from stamping(surface, seen, projection.unit)


def _roads(surface: pygame.Surface, layout: Layout, projection: Projection) -> Steps:
    clip = surface.get_clip()
    plots = list(_plots(surface, layout, projection, 0.12))
    yield from outlining(plots)
    for top in range(clip.top, clip.bottom, _BLOCK):
        for left in range(clip.left, clip.right, _BLOCK):
            block = clip.clip(left, top, _BLOCK, _BLOCK)
            near = block.inflate(projection.unit // 4, projection.unit // 4)
            draw_road(surface, block, [one for one in plots if near.colliderect(one[1])])
            yield
