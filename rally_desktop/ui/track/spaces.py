"""The spaces of the live strip. They are not part of the landscape, since weather changes them."""

from collections.abc import Callable, Iterator, Sequence
from math import dist

import pygame

from rally_desktop.content.track.assembly import Track
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track.badges import SPACE_RADIUS, heading_along, space_badge, space_width
from rally_desktop.ui.track.projection import Pixel, Projection

_GRIP = 1.35
"""How far from a space, in radii, the pointer still counts as on it."""
_SOLID = 0.8
_REACH = 4 * SPACE_RADIUS

Weathered = Sequence[tuple[int, int]]
"""Spaces, each with its Terrain."""


class Spaces:
    def __init__(self, track: Track) -> None:
        self._track = track
        self._boxes: list[pygame.FRect] = []
        self._headings: list[float] = []
        self._sized_for = Projection(0)
        self._faces: dict[tuple[int, int], tuple[pygame.Surface, pygame.Rect]] = {}

    def __len__(self) -> int:
        return len(self._boxes)

    def extend(self, count: int) -> None:
        track = self._track
        for space in range(len(self), count):
            ways = (track.path(space, to) for to in track.course.space(space).next)
            self._headings.append(heading_along(ways))
            self._boxes.append(pygame.FRect(track.position(space), (0, 0)).inflate(_REACH, _REACH))

    def seen(
        self, projection: Projection, rect: pygame.Rect, terrain: Callable[[int], int] | None
    ) -> Weathered:
        printed = self._track.course.space
        spaces = projection.sight(rect).collidelistall(self._boxes)
        return [(space, terrain(space) if terrain else printed(space).terrain) for space in spaces]

    def at(self, projection: Projection, pixel: Pixel) -> int | None:
        near = projection.sight(pygame.Rect(pixel, (1, 1))).collidelistall(self._boxes)
        gaps = [
            (dist(projection.point(self._track.position(space)), pixel), space) for space in near
        ]
        gap, space = min(gaps, default=(0, None))
        return space if gap <= _GRIP * SPACE_RADIUS * projection.unit else None

    def preparing(self, projection: Projection, spaces: Weathered) -> Steps:
        for space, terrain in spaces:
            self._badge(space, terrain, projection)
            yield

    def boxes(self, projection: Projection, spaces: Weathered) -> list[pygame.Rect]:
        """What their faces cover, less the clear margin."""
        return [box.scale_by(_SOLID) for _, box in self._placed(projection, spaces)]

    def draw(self, surface: pygame.Surface, projection: Projection, spaces: Weathered) -> None:
        surface.fblits(self._placed(projection, spaces))

    def _placed(
        self, projection: Projection, spaces: Weathered
    ) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
        unshifted = projection._replace(origin=(0, 0))
        if self._sized_for != unshifted:
            self._sized_for, self._faces = unshifted, {}
        for key in spaces:
            if key not in self._faces:
                badge = self._badge(*key, projection)
                at = unshifted.point(self._track.position(key[0]))
                self._faces[key] = badge, badge.get_rect(center=at)
            badge, box = self._faces[key]
            yield badge, box.move(projection.origin)

    def _badge(self, space: int, terrain: int, projection: Projection) -> pygame.Surface:
        here = self._track.course.space(space)
        heading = self._headings[space] + 90 * projection.turn
        return space_badge(terrain, here.challenge, space_width(projection.unit), heading)
