"""From points on the table, measured in tiles, to pixels and back."""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple

import pygame

from rally_desktop.content.track.tile import Cell, Point

Pixel = tuple[int, int]


def turned(point: Point, quarters: int) -> Point:
    """Clockwise about the origin."""
    x, y = point
    return ((x, y), (-y, x), (-x, -y), (y, -x))[quarters % 4]


def turned_cell(cell: Cell, quarters: int) -> Cell:
    x, y = turned((cell[0] + 0.5, cell[1] + 0.5), quarters)
    return floor(x), floor(y)


class Projection(NamedTuple):
    unit: int
    """Pixels to a tile."""
    origin: Pixel = (0, 0)
    """Where the table's point (0, 0) lies."""
    turn: int = 0
    """Quarter turns of the whole table, clockwise."""

    @classmethod
    def fitting(
        cls,
        bounds: tuple[float, float, float, float],
        rect: pygame.Rect,
        margin: float = 0.0,
        turn: int = 0,
    ) -> "Projection":
        """The largest view of `bounds` (left, top, width, height) and a margin, all in tiles."""
        left, top, width, height = bounds
        across, down = (abs(side) + 2 * margin for side in turned((width, height), turn))
        unit = max(1, int(min(rect.width / across, rect.height / down)))
        return cls(unit, turn=turn).showing((left + width / 2, top + height / 2), rect.center)

    def showing(self, point: Point, at: Point) -> "Projection":
        """Shifted so that a point of the table lies on a pixel."""
        x, y = turned(point, self.turn)
        return self._replace(origin=(round(at[0] - x * self.unit), round(at[1] - y * self.unit)))

    def point(self, on_table: Point) -> Pixel:
        x, y = turned(on_table, self.turn)
        return self.origin[0] + round(x * self.unit), self.origin[1] + round(y * self.unit)

    def table(self, pixel: Point) -> Point:
        seen = (pixel[0] - self.origin[0]) / self.unit, (pixel[1] - self.origin[1]) / self.unit
        return turned(seen, -self.turn)

    def sight(self, rect: pygame.Rect) -> pygame.FRect:
        """The part of the table that a rectangle of pixels shows."""
        xs, ys = zip(self.table(rect.topleft), self.table(rect.bottomright), strict=True)
        return pygame.FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def square(self, cell: Cell) -> pygame.Rect:
        """The pixels that a tile on this cell covers."""
        x, y = turned_cell(cell, self.turn)
        left, top = self.origin
        return pygame.Rect(left + x * self.unit, top + y * self.unit, self.unit, self.unit)

    def cells(self, rect: pygame.Rect, margin: float = 0.0) -> Iterator[Cell]:
        """The cells that come within `margin` tiles of a rectangle of pixels."""
        xs, ys = zip(self.table(rect.topleft), self.table(rect.bottomright), strict=True)
        for y in range(floor(min(ys) - margin), floor(max(ys) + margin) + 1):
            for x in range(floor(min(xs) - margin), floor(max(xs) + margin) + 1):
                yield x, y
