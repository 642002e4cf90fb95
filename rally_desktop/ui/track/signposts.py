"""Finding room beside the road for each sign of a tile."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import dist
from typing import NamedTuple

import pygame

from rally_desktop.content.track.faults import ends
from rally_desktop.content.track.tile import Cell, Role, Spot
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track.badges import SMALLEST_SIGN, challenge_sign, name_sign
from rally_desktop.ui.track.label_placement import Label, Room, covered, nearest, round_about
from rally_desktop.ui.track.layout import Layout, Plot
from rally_desktop.ui.track.projection import Pixel, Projection
from rally_desktop.ui.track.props import standing
from rally_desktop.ui.track.roads import HALF_WIDTH

WORDS_FROM = 230
"""The pixels to a tile that leave room for signs."""

_HEIGHT = 0.06
_PAWN_ROOM = 0.14
_LANDMARK = 0.08
"""The width from which a prop should not be covered."""
_GRAZE = 0.04
"""The share of a sign that may lie on the road's verge."""
_GAPS = (0.066, 0.085, 0.11, 0.15, 0.2, 0.27)


class Signpost(NamedTuple):
    """In pixels from the tile's corner."""

    sign: pygame.Surface
    space: Pixel
    places: list[pygame.Rect]
    """The best first."""


@lru_cache(maxsize=64)
def signposts(plot: Plot, unit: int) -> tuple[Signpost, ...]:
    def pixel(point: tuple[float, float]) -> Pixel:
        return round(point[0] * unit), round(point[1] * unit)

    def square(centre: Pixel, reach: float) -> pygame.Rect:
        return pygame.Rect(centre, (0, 0)).inflate(2 * reach * unit, 2 * reach * unit)

    placed = plot.placed
    wanted = list(_wanted(plot, max(SMALLEST_SIGN, round(unit * _HEIGHT))))
    if not wanted:
        return ()
    spaces = [square(pixel(placed.point(spot.at)), HALF_WIDTH) for spot in plot.tile.spots]
    faces = [space.scale_by(0.7) for space in spaces]
    road = [square(pixel(stretch.points[6]), HALF_WIDTH) for stretch in placed.road()]
    band = spaces[0].unionall(spaces).inflate(unit * 0.1, unit * 0.2)
    landmarks = [
        square(pixel(prop.at), min(prop.size) * 0.4)
        for prop in standing(plot)
        if _LANDMARK < prop.size[0] < 2.5 * _LANDMARK
    ]
    pawns = [space.move(0, -unit * _PAWN_ROOM / 2) for space in spaces]
    tile = pygame.Rect(0, 0, unit, unit)
    taken = spaces + road
    posts = []
    for spot, sign in wanted:
        at = pixel(placed.point(spot.at))

        def cost(box: pygame.Rect, at: Pixel = at) -> float:
            return (
                40 * covered(box, taken)
                + 10 * (box.collidelist(faces) >= 0)
                + 2 * covered(box, pawns)
                + 4 * covered(box, landmarks)
                + 3 * (1 - covered(box, [band]))
                + 8 * (1 - covered(box, [tile]))
                + 12 * dist(at, nearest(box, at)) / unit
                + 2 * dist(at, box.center) / unit
            )

        places = sorted(round_about(sign.size, at, (gap * unit for gap in _GAPS)), key=cost)
        others = [face for face in faces if not face.collidepoint(at)]
        clear = [
            box
            for box in places[1:]
            if covered(box, spaces + road) < _GRAZE
            and not any(face.clipline(at, nearest(box, at)) for face in others)
        ]
        taken.append(places[0].inflate(6, 6))
        posts.append(Signpost(sign, at, [places[0], *clear]))
    return tuple(posts)


def erecting(layout: Layout, projection: Projection, rect: pygame.Rect) -> Steps:
    """Gets the signs of a view ready."""
    for _ in _by_tile(layout, projection, rect):
        yield


def signs(
    layout: Layout,
    projection: Projection,
    rect: pygame.Rect,
    room: Room | None,
    spaces: Sequence[pygame.Rect] = (),
) -> Iterator[Label]:
    """With `room`, a sign is moved to where it is whole and clear of the spaces, or left out."""
    for cell, posts in _by_tile(layout, projection, rect):
        corner = projection.square(cell).topleft
        for number, (sign, (x, y), places) in enumerate(posts):
            at = corner[0] + x, corner[1] + y
            if room is None:
                yield Label(sign, places[0].move(corner), at)
            elif rect.collidepoint(at):
                moved = [place.move(corner) for place in places]
                if found := room.claim(("sign", cell, number), moved, spaces, about=at):
                    yield Label(sign, found, at)


def _by_tile(
    layout: Layout, projection: Projection, rect: pygame.Rect
) -> Iterator[tuple[Cell, tuple[Signpost, ...]]]:
    for cell in projection.cells(rect, _GAPS[-1]):
        if cell in layout.cells and (plot := layout.plot(cell, projection)):
            yield cell, signposts(plot, projection.unit)


def _wanted(plot: Plot, height: int) -> Iterator[tuple[Spot, pygame.Surface]]:
    """A run of spaces with the same Challenge shares one sign."""
    tile = plot.tile
    if tile.role is Role.START and (first := ends(tile)[0]):
        yield first, name_sign("Start", height)
    spots = {spot.id: spot for spot in tile.spots}
    repeats = {
        to
        for spot in tile.spots
        for to in spot.next
        if to in spots and spots[to].challenge == spot.challenge and to not in plot.loose
    }
    for spot in tile.spots:
        if spot.finish:
            yield spot, name_sign("Finish", height, "flag")
        if spot.challenge and spot.id not in repeats:
            yield spot, challenge_sign(spot.challenge, height, loose=spot.id in plot.loose)
