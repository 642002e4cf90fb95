"""The camera glides to a shot nearby, and cuts to any other."""

from math import dist, exp

import pygame

from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.tile import Point
from rally_desktop.ui.track.framing import Shot
from rally_desktop.ui.track.projection import Projection, turned

_FARTHEST, _CLOSEST = 240, 580
"""Pixels to a tile, at the ends of the zoom that the camera chooses by itself."""
_LEGIBLE = 192
"""Below this a space's Terrain cannot be read, however small the window."""
_ZOOM_STEP = 1.25
_STEPS_IN = 7
_TINIEST_UNIT = 48
_EAGERNESS = 6.0
_FASTEST = 5.0
"""Tiles a second."""
_LEEWAY = 0.2
"""How far beyond the course's tiles the middle of the view may be taken."""


class Camera:
    def __init__(self, track: Track) -> None:
        self.rect = pygame.Rect(0, 0, 0, 0)
        self.shot = self.goal = Shot(track.position(0), _FARTHEST, 0)
        self.bounds = pygame.FRect(track.bounds)
        self.units = [_FARTHEST]
        """The zooms on offer. They are few, so that what was painted for each can be used again."""
        self.framing_units = self.units
        """Those that the camera chooses from by itself."""

    @property
    def projection(self) -> Projection:
        return self.shot.projection(self.rect)

    @property
    def must_cut(self) -> bool:
        far = dist(self.shot.centre, self.goal.centre) * self.shot.unit > self.rect.width
        return far or self.shot[1:] != self.goal[1:]

    def place(self, rect: pygame.Rect, scale: float) -> None:
        self.rect = rect.copy()
        farthest = max(_LEGIBLE, _FARTHEST * scale)
        sizes = [_whole_cells(farthest * _ZOOM_STEP**step) for step in range(-8, _STEPS_IN + 1)]
        sides = sorted(self.bounds.size)
        whole = min(rect.height / sides[0], rect.width / sides[1]) / _ZOOM_STEP
        self.units = [
            unit for unit in sizes if unit >= min(farthest, max(_TINIEST_UNIT, whole)) - 8
        ]
        closest = max(farthest, _CLOSEST * scale) + 8
        self.framing_units = [unit for unit in sizes if farthest - 8 <= unit <= closest]

    def glide(self, dt: float) -> None:
        at, to = pygame.Vector2(self.shot.centre), self.goal.centre
        left = at.distance_to(to)
        step = min(_FASTEST * dt, left * (1 - exp(-_EAGERNESS * dt)) + 30 * dt / self.shot.unit)
        x, y = at.move_towards(to, step)
        self.shot = self.goal if step >= left else self.shot._replace(centre=(x, y))

    def look_at(self, point: Point) -> None:
        reach = self.bounds.inflate(2 * _LEEWAY, 2 * _LEEWAY)
        x = pygame.math.clamp(point[0], reach.left, reach.right)
        y = pygame.math.clamp(point[1], reach.top, reach.bottom)
        self.goal = self.goal._replace(centre=(x, y))

    def pan(self, dx: float, dy: float) -> None:
        (x, y), unit, turn = self.goal
        across, down = turned((dx / unit, dy / unit), -turn)
        self.look_at((x + across, y + down))

    def drag(self, dx: float, dy: float) -> None:
        """The ground sticks to the pointer, with no glide."""
        self.goal = self.shot
        self.pan(-dx, -dy)
        self.shot = self.goal

    def zoom(self, factor: float, about: Point) -> None:
        """To the nearest zoom on offer in that direction, keeping one pixel over its ground."""
        now = self.goal.unit
        beyond = [unit for unit in self.units if (unit - now) * (factor - 1) > 0]
        unit = min(beyond, key=lambda unit: abs(unit - now * factor), default=now)
        held = self.goal.projection(self.rect).table(about)
        self.goal = self.goal._replace(unit=unit)
        self.look_at(self.goal.projection(self.rect).showing(held, about).table(self.rect.center))


def _whole_cells(unit: float) -> int:
    """A map is 16 cells across, and whole pixels to a cell mean one size of each piece."""
    return round(unit / 16) * 16 if unit > 256 else round(unit)
