"""Sharing out a picture among its labels, so that each is whole or not there at all."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

import pygame
from pygame import Vector2

from rally_desktop.ui.paint.palette import BRASS, INK
from rally_desktop.ui.track.projection import Pixel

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
        self._posts: list[tuple[Pixel, Pixel]] = []
        self._held: dict[Hashable, int] = dict(last._held) if last else {}

    def claim(
        self,
        key: Hashable,
        places: Sequence[pygame.Rect],
        spare: Sequence[pygame.Rect] = (),
        *,
        about: Pixel | None = None,
        needed: bool = False,
    ) -> pygame.Rect | None:
        """The first free place. Only a label that is `needed` hops, or covers what is `spare`.

        A post joins it to what it is `about`. That passes under no label, which would seem its own.
        """
        held, every = self._held.get(key, len(places)), range(len(places))
        wanted = [held] if held in every else every
        shunned = () if needed and held in every else spare
        free = (at for at in wanted if self._is_free(places[at], about))
        found = next((at for at in free if places[at].collidelist(shunned) < 0), None)
        if found is None and needed:
            free = (at for at in every if self._is_free(places[at], about))
            found = min(free, key=lambda at: covered(places[at], spare), default=None)
        if found is None:
            return None
        place = self.labels[key] = places[found]
        self._held[key] = found
        self.taken.append(place.inflate(2 * _GAP, 2 * _GAP))
        self._posts += [(about, nearest(place, about))] if about else []
        return place

    def _is_free(self, place: pygame.Rect, about: Pixel | None) -> bool:
        if not self.within.contains(place) or place.collidelist(self.taken) >= 0:
            return False
        posts = [(about, nearest(place, about))] if about else []
        crosses = any(box.clipline(post) for post in posts for box in self.labels.values())
        return not crosses and not any(map(place.clipline, self._posts))


def covered(box: pygame.Rect, others: Sequence[pygame.Rect]) -> float:
    """The share of the box that lies on the others."""
    overlaps = (box.clip(others[at]) for at in box.collidelistall(others))
    return sum(part.width * part.height for part in overlaps) / (box.width * box.height)


def nearest(box: pygame.Rect, to: Pixel | Vector2) -> Pixel:
    return pygame.Rect(to, (0, 0)).clamp(box).topleft


def round_about(size: Pixel, at: Pixel, gaps: Iterable[float]) -> list[pygame.Rect]:
    """Places for a label on every side of a point, at each of these distances."""
    half = Vector2(size) / 2
    centres = (at + way * gap + way.elementwise() * half for gap in gaps for way in _WAYS)
    return [pygame.Rect(round(centre - half), size) for centre in centres]
