"""Sharing out a picture among its labels, so that each is whole or not there at all."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

import pygame
from pygame import Vector2

from rally_desktop.ui.paint.palette import BRASS, INK
from rally_desktop.ui.track.lens import Pixel

_GAP = 2
_WAYS = [Vector2(0, 1).rotate(degrees) for degrees in range(0, 360, 30)]


class Label(NamedTuple):
    picture: pygame.Surface
    place: pygame.Rect
    about: Pixel
    """What it speaks of."""

    def draw_post(self, surface: pygame.Surface) -> None:
        height = self.place.height
        foot = nearest(self.place.inflate(-height // 2, -height // 2), self.about)
        for colour, width in ((INK, max(3, height // 6)), (BRASS, max(1, height // 12))):
            pygame.draw.aaline(surface, colour, self.about, foot, width)


class Room:
    def __init__(
        self, within: pygame.Rect, taken: Iterable[pygame.Rect] = (), last: "Room | None" = None
    ) -> None:
        """With the `last` frame's room, labels hold their places instead of hopping about."""
        self.within = within.inflate(-2 * _GAP, -2 * _GAP)
        self.taken = list(taken)
        self.labels: dict[Hashable, pygame.Rect] = {}
        self._held: dict[Hashable, int] = dict(last._held) if last else {}

    def claim(
        self,
        key: Hashable,
        places: Sequence[pygame.Rect],
        spare: Sequence[pygame.Rect] = (),
        *,
        needed: bool = False,
    ) -> pygame.Rect | None:
        """The first free place. Only a label that is `needed` hops, or covers what is `spare`."""
        held = [at for at in [self._held.get(key)] if at is not None and at < len(places)]
        every = range(len(places))
        tries = [(held, ()), (every, spare), (every, ())] if needed else [(held or every, spare)]
        for numbers, spared in tries:
            for number in numbers:
                place = places[number]
                if self._is_free(place) and place.collidelist(spared) < 0:
                    self._held[key], self.labels[key] = number, place
                    self.taken.append(place.inflate(2 * _GAP, 2 * _GAP))
                    return place
        return None

    def _is_free(self, place: pygame.Rect) -> bool:
        return self.within.contains(place) and place.collidelist(self.taken) < 0


def nearest(box: pygame.Rect, to: Pixel | Vector2) -> Pixel:
    return pygame.Rect(to, (0, 0)).clamp(box).topleft


def round_about(size: Pixel, at: Pixel, gaps: Iterable[float]) -> list[pygame.Rect]:
    """Places for a label on every side of a point, at each of these distances."""
    half = Vector2(size) / 2
    centres = (at + way * gap + way.elementwise() * half for gap in gaps for way in _WAYS)
    return [pygame.Rect(round(centre - half), size) for centre in centres]
