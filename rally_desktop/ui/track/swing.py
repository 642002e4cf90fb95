"""The camera walking round a pawn: the ground turns, and the props on it stay upright.

The ground is painted once, small, and turned in each frame; in motion its softness does not show.
"""

from math import dist
from operator import itemgetter

import pygame
from pygame import Vector2

from rally_desktop.content.track.tile import Point
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track.layout import Layout
from rally_desktop.ui.track.lens import Lens, turned_cell
from rally_desktop.ui.track.painter import SMALL, flat_painting
from rally_desktop.ui.track.props import standing
from rally_desktop.ui.track.stamps import imaging

_SECONDS = {90: 0.9, 180: 1.4}
_SAMPLES = 16
_OVERHANG = 0.17
"""In tiles: how far a prop may reach from its middle."""


class Swing:
    def __init__(
        self, layout: Layout, rect: pygame.Rect, start: Lens, end: Lens, pivot: Point
    ) -> None:
        if not rect.collidepoint(end.point(pivot)):
            pivot = end.table(rect.center)
        self._layout, self._rect, self._end, self._pivot = layout, rect, end, pivot
        self._tilt = 90 * ((start.turn - end.turn + 1) % 4 - 1)
        self._ends = Vector2(start.point(pivot)), Vector2(end.point(pivot))
        self._share = 0.0
        self._flat = Lens(SMALL, turn=end.turn)
        self._ground = pygame.Surface((0, 0))
        self._small = pygame.Surface(Vector2(rect.size) * SMALL / end.unit, 0, 32)
        self._large = pygame.Surface(rect.size, 0, 32)
        self._props: list[tuple[Vector2, pygame.Surface, Vector2]] = []
        """Each one's middle from the table's origin, its image, and half its size."""

    @property
    def over(self) -> bool:
        return self._share >= 1

    @property
    def lens(self) -> Lens:
        return self._lens_at(pygame.math.smoothstep(0, 1, self._share))

    def advance(self, dt: float) -> None:
        self._share += dt / _SECONDS[abs(self._tilt)]

    def preparing(self) -> Steps:
        lenses = [self._lens_at(sample / _SAMPLES) for sample in range(_SAMPLES + 1)]
        first, *rest = (self._on_ground(lens, self._rect) for lens in lenses)
        swept = first.unionall(rest).inflate(SMALL // 4, SMALL // 4)
        self._flat = self._flat._replace(origin=(-swept.x, -swept.y))
        self._ground = pygame.Surface(swept.size, 0, 32)
        yield
        yield from flat_painting(self._ground, self._layout, self._flat)
        unit = self._end.unit
        sights = [(lens.tilt, self._near(lens)) for lens in lenses]
        for cell in self._flat.cells(self._ground.get_rect()):
            plot, corner = self._layout.plot(cell, self._end), turned_cell(cell, self._end.turn)
            for prop in standing(plot) if plot else ():
                at = (Vector2(prop.at) + corner) * unit
                if any(near.collidepoint(at.rotate(tilt)) for tilt, near in sights):
                    image = yield from imaging(prop, unit)
                    self._props.append((at, image, Vector2(image.size) / 2))
                    yield

    def draw(self, surface: pygame.Surface) -> None:
        lens = self.lens
        self._draw_ground(surface, lens)
        tilt, origin, is_near = lens.tilt, Vector2(lens.origin), self._near(lens).collidepoint
        props = [
            (at.y + half.y, image, origin + at - half)
            for middle, image, half in self._props
            if is_near(at := middle.rotate(tilt))
        ]
        surface.fblits(prop[1:] for prop in sorted(props, key=itemgetter(0)))

    def _near(self, lens: Lens) -> pygame.Rect:
        """From the table's origin: where the middle of a prop must be for it to show."""
        reach = 2 * _OVERHANG * lens.unit
        return self._rect.inflate(reach, reach).move(-Vector2(lens.origin))

    def _draw_ground(self, surface: pygame.Surface, lens: Lens) -> None:
        """In squares, since turning a long strip at once would turn a far larger picture."""
        rect, small, shrink = self._rect, self._small, SMALL / lens.unit
        for left in range(0, rect.width, rect.height):
            square = rect.clip(rect.x + left, rect.y, rect.height, rect.height)
            part = self._on_ground(lens, square).inflate(6, 6).clip(self._ground.get_rect())
            turned = pygame.transform.rotate(self._ground.subsurface(part), -lens.tilt)
            middle = self._flat.table((part.x + part.width / 2, part.y + part.height / 2))
            small.set_clip((left * shrink, 0, square.width * shrink + 2, small.height))
            at = (Vector2(lens.point(middle)) - rect.topleft) * shrink
            small.blit(turned, round(at - Vector2(turned.size) / 2))
        surface.blit(pygame.transform.smoothscale(small, rect.size, self._large), rect)

    def _lens_at(self, share: float) -> Lens:
        x, y = self._ends[0].lerp(self._ends[1], share)
        return self._end._replace(tilt=self._tilt * (1 - share)).showing(self._pivot, (x, y))

    def _on_ground(self, lens: Lens, rect: pygame.Rect) -> pygame.Rect:
        """What the pixels of the view take from the small ground."""
        sight = lens.sight(rect)
        corner = pygame.Rect(self._flat.point(sight.topleft), (1, 1))
        return corner.union(self._flat.point(sight.bottomright), (1, 1))


def can_swing(rect: pygame.Rect, start: Lens, end: Lens) -> bool:
    """Between two headings at one close zoom, when the views are near each other."""
    apart = dist(start.table(rect.center), end.table(rect.center)) * end.unit
    return start.turn != end.turn and start.unit == end.unit >= SMALL and apart < rect.width
