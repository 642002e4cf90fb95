"""What flies about in the show: steam, sparks, wreckage, confetti and short words.

Points are pixels of the backdrop's picture, and speeds are in a pawn's size a second.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sin
from random import Random

import pygame
from pygame import Vector2

from rally_desktop.ui.paint import sprites
from rally_desktop.ui.paint.blocks import draw_centred
from rally_desktop.ui.paint.palette import BRASS_LIT, PARCHMENT, SEATS, Rgb
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track.projection import Pixel

_SPARKS: tuple[Rgb, ...] = ((255, 244, 170), (255, 196, 64), (255, 128, 32))
_GROWTH = {
    "puff": (0.25, 0.36, 0.47, 0.58),
    "smoke": (0.45, 0.6, 0.75, 0.9),
    "flame": (0.6, 0.5, 0.4, 0.3),
    "star": (0.45, 0.35, 0.2),
    "glow": (0.9, 0.7),
    "blast": (0.9, 1.5, 1.9, 1.5),
}
"""The sizes that each sprite goes through as it fades."""
_DRAWN_AT = 144
"""The largest size at which sprites are printed beforehand."""
_BITS = ("bolt", "nut", "cog")
_GRAVITY = 9.0
_MOST = 420


@dataclass
class _Particle:
    born: float
    seconds: float
    start: Vector2
    speed: Vector2
    gravity: float
    pictures: Sequence[pygame.Surface] = ()
    """Shown in turn. Without any, it is a spark or a scrap of paper."""
    spin: float = 0.0
    colour: Rgb = PARCHMENT


class Effects:
    def __init__(self, size: int, *, lively: bool) -> None:
        """Unless it is `lively`, there are only words, and they stand still."""
        self._size, self._lively, self._chance = size, lively, Random(0)
        self._particles: list[_Particle] = []
        self._words: list[tuple[pygame.Rect, _Particle]] = []
        self._sprites: dict[str, list[pygame.Surface]] = {}
        self.time = 0.0

    def preparing(self, *only: str) -> Steps:
        for name in only or _GROWTH:
            sizes = _GROWTH[name]
            for nth, size in enumerate(sizes):
                side = round(size * self._size)
                pose = pygame.transform.smoothscale(sprites.sprite(name, _DRAWN_AT), (side, side))
                pose.set_alpha(round(255 * (1 - (nth / len(sizes)) ** 2)))
                self._sprites.setdefault(name, []).append(pose)
                yield
        for name in () if only else _BITS:
            self._sprites[name] = [sprites.sprite(name, self._size // 5)]
            yield

    def cloud(self, name: str, at: Pixel | Vector2, count: int = 1, speed: float = 0.8) -> None:
        for _ in range(count * self._lively):
            way = self._way(speed, 30 if count == 1 else 180)
            self._add(self._chance.uniform(0.5, 0.75), at, way, 0, self._sprites[name])

    def sparks(self, at: Pixel | Vector2, count: int) -> None:
        for _ in range(count):
            seconds, colour = self._chance.uniform(0.3, 0.6), self._chance.choice(_SPARKS)
            self._add(seconds, at, self._way(5.5, 110), _GRAVITY, colour=colour)
        self.cloud("glow", at, speed=0)
        self.cloud("star", at, 2, 2.5)

    def wreckage(self, picture: pygame.Surface, at: Pixel | Vector2, speed: float) -> None:
        spin = self._chance.choice((-1, 1)) * self._chance.uniform(200, 520)
        self._add(1.1, at, self._way(speed, 65), _GRAVITY, [picture], spin)

    def bits(self, at: Pixel | Vector2) -> None:
        for name in _BITS:
            self.wreckage(self._sprites[name][0], at, 3.5)

    def confetti(self, at: Pixel | Vector2, count: int) -> None:
        for _ in range(count):
            colour = self._chance.choice((*SEATS[:7], BRASS_LIT, (255, 255, 255), BRASS_LIT))
            seconds, spin = self._chance.uniform(1.2, 1.9), self._chance.uniform(8, 20)
            self._add(seconds, at, self._way(7, 45), _GRAVITY * 0.7, (), spin, colour)

    def say(self, picture: pygame.Surface, at: Pixel, seconds: float, within: pygame.Rect) -> None:
        """Above a point, or as near as other words leave room."""
        rise = Vector2(0, -0.2 * self._size * self._lively)
        home, taken = picture.get_rect(midbottom=at), [box for box, _ in self._words]
        rows = (0, -1, -2, -3, 1, 2, 3, 4, 5, 6)
        places = [home.move(0, row * (home.height + 2)).clamp(within) for row in rows]
        place = next((place for place in places if place.collidelist(taken) < 0), None)
        if place:
            word = _Particle(self.time, seconds, Vector2(place.center), rise, 0, [picture])
            self._words.append((place, word))

    def hush(self) -> None:
        self._words = []

    def update(self, time: float) -> None:
        self.time = time
        self._particles = [each for each in self._particles if time < each.born + each.seconds]
        self._words = [word for word in self._words if time < word[1].born + word[1].seconds]

    def draw(self, surface: pygame.Surface, corner: Pixel) -> None:
        thick = max(2, self._size // 24)
        for each in (*self._particles, *(word for _, word in self._words)):
            age = self.time - each.born
            speed = each.speed + Vector2(0, each.gravity * age)
            at = each.start - corner + (each.speed + speed) * (age / 2)
            if each.pictures:
                picture = each.pictures[int(age / each.seconds * len(each.pictures))]
                if each.spin:
                    picture = pygame.transform.rotate(picture, each.spin * age)
                draw_centred(surface, picture, at)
            elif each.spin:
                flutter = Vector2(sin(each.spin * age), sin(each.spin * age * 0.7 + 1)) * thick * 2
                pygame.draw.line(surface, each.colour, at - flutter, at + flutter, thick * 2)
            else:
                pygame.draw.line(surface, each.colour, at, at - speed * 0.07, thick)

    def _way(self, speed: float, degrees: float) -> Vector2:
        """Upward, give or take so many degrees."""
        length = speed * self._size * self._chance.uniform(0.45, 1)
        return Vector2(0, -length).rotate(self._chance.uniform(-degrees, degrees))

    def _add(
        self, seconds: float, at: Pixel | Vector2, speed: Vector2, gravity: float,
        pictures: Sequence[pygame.Surface] = (), spin: float = 0, colour: Rgb = PARCHMENT,
    ) -> None:  # fmt: skip
        if self._lively and len(self._particles) < _MOST:
            start, fall = Vector2(at), gravity * self._size
            particle = _Particle(self.time, seconds, start, speed, fall, pictures, spin, colour)
            self._particles.append(particle)
