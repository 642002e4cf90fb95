"""Still pictures of a course and of a tile. They are opaque, and shared."""

import pygame

from rally_desktop.content.track.assembly import Placed, Track
from rally_desktop.content.track.tile import Tile
from rally_desktop.ui.deferred_paint import DeferredPaint
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.cache import PICTURES
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.steps import Making, Steps, made
from rally_desktop.ui.track.label_placement import Room
from rally_desktop.ui.track.layout import Layout
from rally_desktop.ui.track.painter import marking, painting
from rally_desktop.ui.track.projection import Projection

_MARGIN = 0.19
_SHADE = (132, 144, 160)
_SHADE_UNIT = 16


def track_lens(track: Track, size: tuple[int, int]) -> Projection:
    """Where `track_picture` puts things. The table is turned if the course then fits better."""
    xs, ys = zip(*map(track.position, range(len(track.spots))), strict=True)
    bounds = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    rightward = 1 if ys[-1] < ys[0] else 3
    lenses = (
        Projection.fitting(bounds, pygame.Rect((0, 0), size), _MARGIN, turn)
        for turn in (0, rightward)
    )
    return max(lenses, key=lambda projection: projection.unit)


def track_picture(
    track: Track, size: tuple[int, int], *, words: bool | None = None
) -> pygame.Surface:
    """The whole course in its landscape. Signs appear if there is room, unless `words` says."""
    return made(track_painting(track, size, words=words))


def track_painting(
    track: Track, size: tuple[int, int], *, words: bool | None = None
) -> Making[pygame.Surface]:
    """`track_picture`, in steps."""
    key = track_painting, track, tuple(size), words
    if picture := PICTURES.get(key):
        return picture
    layout, projection = Layout.of(track), track_lens(track, size)
    yield
    picture = pygame.Surface(size, 0, 32)
    yield from painting(picture, layout, projection)
    _shade_filler_tiles(picture, layout, projection)
    yield from marking(picture, layout, projection, words=words, room=Room(picture.get_rect()))
    PICTURES[key] = picture
    return picture


def tile_picture(tile: Tile, size: int, *, turn: int = 0, mirrored: bool = False) -> pygame.Surface:
    return made(tile_painting(tile, size, turn=turn, mirrored=mirrored))


def tile_painting(
    tile: Tile, size: int, *, turn: int = 0, mirrored: bool = False
) -> Making[pygame.Surface]:
    """`tile_picture`, in steps."""
    key = tile_painting, tile, size, turn, mirrored
    if picture := PICTURES.get(key):
        return picture
    picture, projection = pygame.Surface((size, size), 0, 32), Projection(max(1, size))
    layout = Layout(tile.side, [Placed(tile, (0, 0), turn, mirrored)], surround=False)
    yield from painting(picture, layout, projection)
    yield from marking(picture, layout, projection, room=Room(picture.get_rect()))
    PICTURES[key] = picture
    return picture


def _shade_filler_tiles(picture: pygame.Surface, layout: Layout, projection: Projection) -> None:
    """So that the course stands out. The shade is drawn small, and softened by enlarging it."""
    shrink = max(1.0, projection.unit / _SHADE_UNIT)
    shade = pygame.Surface(pygame.Vector2(picture.size) / shrink + (1, 1), 0, picture)
    shade.fill(_SHADE)
    for cell in layout.cells:
        x, y, side, _ = (length / shrink for length in projection.square(cell).inflate(2, 2))
        pygame.draw.rect(shade, "white", pygame.Rect(x, y, side + 1, side + 1))
    shade = pygame.transform.gaussian_blur(shade, _SHADE_UNIT // 4)
    picture.blit(
        pygame.transform.smoothscale(shade, picture.size), special_flags=pygame.BLEND_RGB_MULT
    )


def paint_course(surface: pygame.Surface, place: pygame.Rect, track: Track, scale: float) -> Steps:
    """The whole course, in a brass frame."""
    surface.blit((yield from track_painting(track, place.size)), place)
    _draw_frame(surface, place, scale)


def draw_course(
    deferred: DeferredPaint, surface: pygame.Surface, place: pygame.Rect, track: Track
) -> None:
    """`paint_course` later. The frame stands empty until the picture comes."""

    def paint(picture: pygame.Surface) -> Steps:
        picture.blit((yield from track_painting(track, picture.size)))

    surface.fill(palette.NIGHT, place)
    deferred.draw(surface, place, "course", paint, track)
    _draw_frame(surface, place, deferred.app.scale)


def _draw_frame(surface: pygame.Surface, place: pygame.Rect, scale: float) -> None:
    rim = max(2, round(3 * scale))
    draw_panel(surface, place.inflate(rim, rim), None, palette.BRASS_DARK, 2 * rim, rim + 1)
