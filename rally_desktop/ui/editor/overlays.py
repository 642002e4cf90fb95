"""What the editors draw over the tiles: rings, tags, arrows and a test race's findings."""

from collections import defaultdict
from collections.abc import Callable

import pygame

from rally_desktop.content.track.assembly import Track
from rally_desktop.rules.advice import branch
from rally_desktop.table.trial_races import Findings
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import tag
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.track.badges import SPACE_RADIUS
from rally_desktop.ui.track.projection import Pixel

ALARM: Rgb = (178, 44, 28)
_LEAST_DAMAGE = 0.05
_CLOSE = 420
"""The pixels to a tile that leave room for a tag on every space."""


class Pen:
    """Draws on a surface in sizes that suit the window and the zoom."""

    def __init__(self, surface: pygame.Surface, scale: float, unit: int) -> None:
        self._surface, self._scale = surface, scale
        self.radius = max(6 * scale, SPACE_RADIUS * unit)
        """Of a space."""
        self._close = unit >= _CLOSE * scale
        self._tags: list[pygame.Rect] = []

    def ring(self, at: Pixel, colour: Rgb, radius: float | None = None) -> None:
        width = max(2, round(4 * self._scale))
        reach = (radius or self.radius) + 2 * width
        pygame.draw.aacircle(self._surface, palette.INK, at, reach + 1, width + 2)
        pygame.draw.aacircle(self._surface, colour, at, reach, width)

    def box(self, rect: pygame.Rect, colour: Rgb) -> None:
        width = max(2, round(4 * self._scale))
        rect = rect.inflate(2 * width, 2 * width)
        pygame.draw.rect(self._surface, palette.INK, rect.inflate(2, 2), width + 2, 2 * width)
        pygame.draw.rect(self._surface, colour, rect, width, 2 * width)

    def dots(self, start: Pixel, end: Pixel, colour: Rgb) -> None:
        count = int(pygame.Vector2(start).distance_to(end) / (18 * self._scale))
        for step in range(1, count):
            at = pygame.Vector2(start).lerp(end, step / count)
            pygame.draw.aacircle(self._surface, palette.INK, at, 6 * self._scale)
            pygame.draw.aacircle(self._surface, colour, at, 4.5 * self._scale)

    def arrow(self, at: Pixel, way: pygame.Vector2) -> None:
        """On a brass disc."""
        pygame.draw.aacircle(self._surface, palette.INK, at, self.radius * 0.75 + 1)
        pygame.draw.aacircle(self._surface, palette.BRASS, at, self.radius * 0.75)
        tip = way.normalize() * self.radius / 2
        corners = [at + tip.rotate(turn) for turn in (0, 130, -130)]
        pygame.draw.polygon(self._surface, palette.INK, corners)
        pygame.draw.aalines(self._surface, palette.INK, True, corners)

    def tag(
        self, at: Pixel, words: str, fill: Rgb, ink: Rgb = palette.PARCHMENT, aside: bool = False
    ) -> None:
        """Over the point, or `aside`. It is left out if it would hide an earlier tag."""
        pill, clip = tag(words, round(20 * self._scale), fill, ink), self._surface.get_clip()
        gap = self.radius + 6 * self._scale
        up, out = gap + pill.height / 2, gap + pill.width / 2
        sides = [(out, 0.0), (-out, 0.0)]
        shifts = sides if aside else [(0, -up), (0, up), *sides, (0, -up - pill.height)]
        for x, y in shifts if clip.collidepoint(at) else ():
            place = pill.get_rect(center=(at[0] + x, at[1] + y)).clamp(clip)
            if place.collidelist(self._tags) < 0:
                self._tags.append(self._surface.blit(pill, place))
                return

    def findings(self, track: Track, found: Findings, where: Callable[[int], Pixel | None]) -> None:
        """Each branch's share of the pawns, and the damage to a machine, the worst first.

        From afar, a whole tile's damage is told on its worst space.
        """
        spaces = track.course.spaces
        for at, space in enumerate(spaces):
            for first in space.next if len(space.next) > 1 else ():
                way = branch(track.course, at, first) or [first]
                pixel = where(way[len(way) // 2])  # Where the branches are furthest apart.
                if pixel and (share := found.share(at, first)) is not None:
                    self.tag(pixel, f"{share:.0%}", palette.GOOD, palette.INK)
        worst: dict[int, int] = {}
        damage: defaultdict[int, float] = defaultdict(float)
        for at, _ in found.damage.most_common():
            if at < len(spaces):
                told_at = at if self._close else worst.setdefault(spaces[at].tile, at)
                damage[told_at] += found.damage_each(at)
        for at, each in damage.items():
            if each >= _LEAST_DAMAGE and (pixel := where(at)):
                self.tag(pixel, f"−{each:.1f}", ALARM)
