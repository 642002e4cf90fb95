"""The landscape under the pawns, painted in chunks as they are needed and kept for a while."""

from collections.abc import Iterable, Iterator
from time import perf_counter

import pygame

from rally_desktop.ui.paint.cache import surface_cache
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track.layout import Layout
from rally_desktop.ui.track.painter import BARE, painting
from rally_desktop.ui.track.projection import Projection

_SIDE = 256
_VIEWS_KEPT = 1.8
"""Counting a wide margin round each."""

_Chunk = tuple[int, int, int, int]
"""The projection's unit and turn, then a column and a row."""


class LandscapeCache:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._chunks = surface_cache(0)
        self._begun: tuple[_Chunk, Steps] | None = None

    def make_room(self, rect: pygame.Rect) -> None:
        wide = rect.inflate(2 * _SIDE, 2 * _SIDE)
        earlier, self._chunks = self._chunks, surface_cache(_VIEWS_KEPT * wide.w * wide.h * 4e-6)
        self._chunks.update(earlier)

    def has(self, projection: Projection, rect: pygame.Rect) -> bool:
        return all(map(self._chunks.get, _chunks(projection, rect)))

    def prepare(self, views: Iterable[tuple[Projection, pygame.Rect]], seconds: float) -> bool:
        """Paint what these views lack, in order, until the time is up. True if that was all."""
        until = perf_counter() + seconds
        return all(perf_counter() < until for view in views for _ in self.preparing(*view))

    def preparing(self, projection: Projection, rect: pygame.Rect) -> Steps:
        """May be dropped at any step: a chunk that was begun is taken up again."""
        for chunk in [one for one in _chunks(projection, rect) if self._chunks.get(one) is None]:
            if self._begun is None or self._begun[0] != chunk:
                self._begun = chunk, self._painting(chunk)
            # `yield from` would close the chunk's steps along with these.
            for _ in self._begun[1]:
                yield None
            self._begun = None

    def draw(self, surface: pygame.Surface, projection: Projection, rect: pygame.Rect) -> None:
        for chunk in _chunks(projection, rect):
            corner = (
                projection.origin[0] + chunk[2] * _SIDE,
                projection.origin[1] + chunk[3] * _SIDE,
            )
            if image := self._chunks.get(chunk):
                surface.blit(image, corner)
            else:
                surface.fill(BARE[self.layout.side], rect.clip(corner, (_SIDE, _SIDE)))

    def _painting(self, chunk: _Chunk) -> Steps:
        unit, turn, column, row = chunk
        image = pygame.Surface((_SIDE, _SIDE), 0, 32)
        yield from painting(
            image, self.layout, Projection(unit, (-column * _SIDE, -row * _SIDE), turn)
        )
        self._chunks[chunk] = image


def _chunks(projection: Projection, rect: pygame.Rect) -> Iterator[_Chunk]:
    seen = rect.move(-projection.origin[0], -projection.origin[1])
    for column in range(seen.left // _SIDE, (seen.right - 1) // _SIDE + 1):
        for row in range(seen.top // _SIDE, (seen.bottom - 1) // _SIDE + 1):
            yield projection.unit, projection.turn, column, row
