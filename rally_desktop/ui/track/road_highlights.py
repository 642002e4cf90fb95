"""What the strip points out on the road: a previewed move, ways on offer, one space."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist, hypot
from typing import NamedTuple

import pygame

from rally_desktop.content.track.assembly import Track
from rally_desktop.ui.paint.blocks import draw_centred
from rally_desktop.ui.paint.palette import BAD, BRASS_LIT, GOOD, NIGHT
from rally_desktop.ui.paint.panels import FOCUS
from rally_desktop.ui.track.badges import SMALLEST_SIGN, name_sign, space_width
from rally_desktop.ui.track.label_placement import Label, Room, nearest, round_about
from rally_desktop.ui.track.machines import flag_height, outline
from rally_desktop.ui.track.markers import Placed, dot, flag, ring, tag
from rally_desktop.ui.track.pawn_motion import Pawn
from rally_desktop.ui.track.projection import Pixel, Projection

_FURTHER = (1, 1.3, 1.7, 2.2, 2.9, 3.7, 4.6, 5.6, 6.8, 8.4, 10.5, 13)
"""A label may go a long way out, on its post, sooner than cover a space."""


class Ghost(NamedTuple):
    pawn: Pawn
    """Where it would land."""
    path: tuple[int, ...]
    """From where it stands."""
    damage: int


@dataclass
class Marks:
    ghost: Ghost | None = None
    offered: Sequence[int] = ()
    labels: Sequence[str] = ()
    """One for each way on offer."""
    pointed_at: int | None = None
    """The offer under the mouse."""
    highlighted: int | None = None

    def draw_trail(self, surface: pygame.Surface, track: Track, projection: Projection) -> None:
        """Under the spaces: the way that the ghost would go."""
        path, wide = self.ghost.path if self.ghost else (), space_width(projection.unit)
        road = [projection.point(at) for step in pairwise(path) for at in track.path(*step)[::2]]
        between = [
            pygame.Vector2(start).move_towards(end, gone)
            for start, end in pairwise(road)
            for gone in range(0, ceil(dist(start, end)), max(1, wide // 3))
        ]
        entered = [projection.point(track.position(space)) for space in path[1:]]
        for colour, rim in ((NIGHT, max(2, wide // 10)), (GOOD, 0)):
            for points, size in ((between, 0.8), (entered, 1.3)):
                bead = dot(colour, round(wide * size) + rim, colour)
                surface.fblits((bead, bead.get_rect(center=at)) for at in points)

    def draw_rings(self, surface: pygame.Surface, track: Track, projection: Projection) -> None:
        ringed = [(at, FOCUS if at == self.pointed_at else BRASS_LIT) for at in self.offered]
        ringed += [] if self.highlighted is None else [(self.highlighted, FOCUS)]
        for space, colour in ringed:
            image = ring(colour, max(12, space_width(projection.unit)))
            draw_centred(surface, image, projection.point(track.position(space)))

    def ring_boxes(self, track: Track, projection: Projection) -> list[pygame.Rect]:
        """No label may hide a way on offer."""
        ringed = pygame.Rect(
            0, 0, space_width(projection.unit), space_width(projection.unit)
        ).scale_by(1.4)
        return [ringed.move_to(center=projection.point(track.position(at))) for at in self.offered]

    def tags(
        self,
        track: Track,
        projection: Projection,
        pawn_size: int,
        ghosts: Sequence[pygame.Rect],
        room: Room,
        spaces: Sequence[pygame.Rect],
    ) -> list[Label]:
        """The label of each way on offer, nearer to it than to the others; the ghost's damage."""
        height = max(SMALLEST_SIGN, round(pawn_size * 0.48))
        wide, wanted = space_width(projection.unit), []
        points = [projection.point(track.position(space)) for space in self.offered]
        for words, at in zip(self.labels, points, strict=False):
            label = name_sign(words, height)
            places = _near(label, at, 0.8 * wide)
            wanted.append(
                (label, at, 0.7 * wide, [box for box in places if _nearest_of(points, box) == at])
            )
        if self.ghost and self.ghost.damage > 0:
            label = tag(str(self.ghost.damage), "damage", height + 2, BAD)
            for box in ghosts:
                places = _near(label, box.center, 0.55 * min(box.size))
                wanted.append((label, box.center, min(box.size) / 3, places))
        tags = []
        for number, (label, at, radius, places) in enumerate(wanted):
            if room.within.collidepoint(at) and (
                place := room.claim(("tag", number), places, spaces, about=at, needed=True)
            ):
                x, y = pygame.Vector2(at).move_towards(nearest(place, at), radius)
                tags.append(Label(label, place, (round(x), round(y))))
        return tags


def flags(
    placed: Sequence[Placed], pawn_size: int, room: Room, spaces: Sequence[pygame.Rect]
) -> Iterator[Label]:
    """Each touches its own machine, and stands as near to the face as it can."""
    height = flag_height(pawn_size)
    for (pawn, *_), box in placed:
        if pawn.flag:
            picture = flag(pawn.flag, pawn.colour, height)
            face = outline(pawn.parts, pawn_size).face.move(box.topleft)
            around, plate = box.inflate(1, 1), picture.get_rect()
            places = [
                plate.move_to(midbottom=(face.centerx, around.top)),
                plate.move_to(bottomleft=around.topleft),
                plate.move_to(bottomright=around.topright),
                plate.move_to(topleft=around.topright),
                plate.move_to(topright=around.topleft),
                plate.move_to(midtop=around.midbottom),
                plate.move_to(midleft=around.midright),
                plate.move_to(midright=around.midleft),
            ]
            if place := room.claim(("flag", pawn.seat), places, spaces, needed=True):
                yield Label(picture, place, place.center)


def _near(label: pygame.Surface, at: Pixel, gap: float) -> list[pygame.Rect]:
    return [place.move(at) for place in _about_the_origin(label.size, gap)]


@lru_cache(maxsize=16)
def _about_the_origin(size: Pixel, gap: float) -> list[pygame.Rect]:
    """Places for a label: the nearest first, and of those, on the right."""
    places = round_about(size, (0, 0), (gap * more for more in _FURTHER))
    return sorted(places, key=lambda box: hypot(*nearest(box, (0, 0))) - 2 * (box.left > 0))


def _nearest_of(points: Sequence[Pixel], box: pygame.Rect) -> Pixel:
    return min(points, key=lambda at: dist(at, nearest(box, at)))
