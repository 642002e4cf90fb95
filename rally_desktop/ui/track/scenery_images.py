"""Pieces of scenery as surfaces, which are shared.

A piece is scaled down from its image. Past the image's own size it is drawn afresh from the
vector original, if the box has one.
"""

import io
import re
from collections.abc import Iterable
from functools import lru_cache
from math import cos, radians, sin

import pygame

from rally_desktop.content.track.pictures import Picture
from rally_desktop.content.track.tile import Crop, Point, Stamp
from rally_desktop.ui.paint.cache import MASTERS, PICTURES, kept_in
from rally_desktop.ui.paint.steps import Making, Steps, made
from rally_desktop.ui.paint.svg import rasterise
from rally_desktop.ui.track.projection import Pixel

_SOFTEST = 1.1
"""The enlargement that passes unnoticed."""
_BAND_PIXELS = 24_000
"""Of vector art, drawn in one step."""
_LONGEST_SIDE = 4096
_ROOT = re.compile(r"<svg\b[^>]*>")


def piece_image(picture: Picture, crop: Crop, size: Pixel) -> pygame.Surface:
    return made(_scaling(picture, crop, size))


def stamp_image(stamp: Stamp, unit: int) -> pygame.Surface:
    """Cropped, scaled, flipped and turned."""
    return made(_imaging(stamp, _own_size(stamp, stamp_box(stamp, unit), unit)))


def stamp_box(stamp: Stamp, unit: int) -> pygame.Rect:
    """What it covers. Edges are rounded, not sizes, so that neighbours meet without a gap."""
    return pygame.Rect(_box(stamp.at, stamp.size, stamp.angle, stamp.upright, unit))


@lru_cache(maxsize=2048)
def _box(
    at: Point, size: Point, angle: float, upright: bool, unit: int
) -> tuple[int, int, int, int]:
    """Kept, since most pieces lie on the same grid on every tile."""
    across, down = abs(cos(radians(angle))), abs(sin(radians(angle)))
    (x, y), (width, height) = at, size
    reach = (width * across + height * down) / 2, (width * down + height * across) / 2
    left, top, right, bottom = (
        round(edge * unit + 0.01)
        for edge in (x - reach[0], y - reach[1], x + reach[0], y + reach[1])
    )
    if upright:
        right, top = left + round(2 * reach[0] * unit), bottom - round(2 * reach[1] * unit)
    return left, top, right - left, bottom - top


def stamping(
    surface: pygame.Surface, boxed: Iterable[tuple[Stamp, pygame.Rect]], unit: int
) -> Steps:
    for stamp, box in boxed:
        image = yield from _imaging(stamp, _own_size(stamp, box, unit))
        surface.blit(image, image.get_rect(center=box.center))


def _imaging(stamp: Stamp, size: Pixel) -> Making[pygame.Surface]:
    plain = yield from _scaling(stamp.picture, stamp.crop, size)
    manner = stamp.flipped, stamp.angle, stamp.opacity
    return plain if manner == (False, 0, 1) else _posed(plain, *manner)


def _own_size(stamp: Stamp, box: pygame.Rect, unit: int) -> Pixel:
    """Before it is turned."""
    width, height = box.size
    if stamp.angle % 90:
        width, height = round(stamp.size[0] * unit), round(stamp.size[1] * unit)
    elif stamp.angle % 180:
        width, height = height, width
    return min(max(1, width), _LONGEST_SIDE), min(max(1, height), _LONGEST_SIDE)


@kept_in(PICTURES)
def _posed(plain: pygame.Surface, flipped: bool, angle: float, opacity: float) -> pygame.Surface:
    image = pygame.transform.flip(plain, flipped, False)
    if angle % 90:
        image = pygame.transform.rotozoom(image, -angle, 1)
    elif angle:
        image = pygame.transform.rotate(image, -angle)
    image.set_alpha(round(255 * opacity))
    return image


def _scaling(picture: Picture, crop: Crop, size: Pixel) -> Making[pygame.Surface]:
    """From the vector original, if that would be sharper."""
    if image := PICTURES.get(key := (picture, crop, size)):
        return image
    if size[0] > crop[2] * _SOFTEST and (body := _vector(picture)):
        image = yield from _rasterising(body, crop, size)
    else:
        image = pygame.transform.smoothscale(_cut(picture, crop), size)
    PICTURES[key] = image
    yield
    return image


def _rasterising(body: str, crop: Crop, size: Pixel) -> Making[pygame.Surface]:
    (x, y, wide, high), (width, height) = crop, size
    image = pygame.Surface(size, pygame.SRCALPHA)
    rows = max(1, _BAND_PIXELS // width)
    for top in range(0, height, rows):
        band = min(rows, height - top)
        frame = f"{x} {y + top * high / height} {wide} {band * high / height}"
        root = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{band}"'
            f' viewBox="{frame}" preserveAspectRatio="none">'
        )
        image.blit(rasterise(root + body, width, band), (0, top))
        yield
    return image


@lru_cache(maxsize=64)
def _vector(picture: Picture) -> str:
    """The SVG text after the opening tag, if there is any."""
    path = picture.vector
    return _ROOT.split(path.read_text(encoding="utf-8"), maxsplit=1)[-1] if path else ""


@kept_in(MASTERS)
def _cut(picture: Picture, crop: Crop) -> pygame.Surface:
    piece = pygame.Surface(crop[2:], pygame.SRCALPHA)
    piece.blit(_decoded(picture), (0, 0), crop)
    # Scaling mixes in the colour of clear pixels, which would leave a dark fringe.
    red, green, blue, _ = pygame.transform.average_color(piece, piece.get_rect(), True)
    seen = pygame.mask.from_surface(piece, 0)
    return seen.to_surface(piece, setcolor=None, unsetcolor=(red, green, blue, 0))


@lru_cache(maxsize=4)
def _decoded(picture: Picture) -> pygame.Surface:
    """A damaged or vanished image is left out; the race does not depend on it."""
    try:
        image = pygame.image.load(io.BytesIO(picture.read()))
    except (pygame.error, OSError):
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
