"""The landscape of a round: one picture, across which the view drifts with the racers."""

from math import dist

import pygame
from pygame import Vector2

from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.tile import Point
from rally_desktop.ui.paint.blocks import blank
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.show.timeline import Place, Timeline, eased
from rally_desktop.ui.track import framing
from rally_desktop.ui.track.layout import RUN_OFF, Layout
from rally_desktop.ui.track.painter import marking, painting
from rally_desktop.ui.track.pawn_motion import along
from rally_desktop.ui.track.projection import Pixel, Projection, turned
from rally_desktop.ui.track.signposts import signs

_UNITS = (96, 144, 208, 272, 336, 400, 480, 576, 688, 816, 960)
"""Pixels to a tile at 1920x1080. They are few, so that scenery is seldom scaled afresh."""
_LONGEST_DRIFT = (0.6, 0.3)
"""In tiles. It bounds the picture's size."""
_ROOM = (110, 190, 40)
"""Beside, above and below the space of a machine."""
SHAKE = 8
"""The pixels by which the view may be shaken."""
_LOOKS = 16
_SHADE, _BAND = (10, 20, 40, 52), 128
"""Over the scenery, so that the machines stand out; and the rows that are shaded in a step."""


def ground(track: Track, place: Place) -> Point:
    ends = track.position(place.left), track.position(place.entering)
    driving = place.moving and not place.flying
    return along(track.path(place.left, place.entering) if driving else ends, place.share)


class Backdrop:
    def __init__(
        self, track: Track, timeline: Timeline, size: Pixel, stage: pygame.Rect, scale: float,
        turn: int, *, drifting: bool,
    ) -> None:  # fmt: skip
        """Every racer stays within the `stage` of a window of this size."""
        self._track, self._timeline = track, timeline
        times = [timeline.seconds * look / _LOOKS for look in range(_LOOKS + 1)]
        packs = [self._pack(time, turn) for time in times]
        moved = Vector2(self._pack(timeline.racing[1], turn).center) - packs[0].center
        x, y = (max(-most, min(most, way)) for way, most in zip(moved, _LONGEST_DRIFT, strict=True))
        drift = Vector2(x, y) * drifting
        first, *later = (
            pack.move(-drift * self._drifted(time)) for pack, time in zip(packs, times, strict=True)
        )
        box, (beside, above, below) = first.unionall(later), (side * scale for side in _ROOM)
        room = stage.inflate(-2 * beside, -above - below).move(0, (above - below) / 2)
        units = [max(1, round(unit * scale / 16)) * 16 for unit in _UNITS]
        unit = framing.closest(box, room.size, units)
        self._drift = round(drift * unit)
        self._corner = Vector2(max(0, -self._drift.x), max(0, -self._drift.y)) + Vector2(SHAKE)
        across, down = (round(abs(way)) + 2 * SHAKE for way in self._drift)
        self._size = size[0] + across, size[1] + down
        x, y = self._corner + room.center
        self.projection = Projection(unit, turn=turn).showing(turned(box.center, -turn), (x, y))
        """Onto the picture."""
        self.picture = pygame.Surface((0, 0))

    def corner(self, time: float) -> Pixel:
        """The pixel of the picture that lies at the window's top left."""
        x, y = self._corner + self._drift * self._drifted(time)
        return round(x), round(y)

    def painting(self) -> Steps:
        furthest = max(map(max, self._timeline.ways))
        layout = Layout.of(self._track, RUN_OFF + max(0, furthest - len(self._track.spots)))
        yield
        self.picture, shade = pygame.Surface(self._size, 0, 32), blank(self._size[0], _BAND)
        shade.fill(_SHADE)
        yield
        yield from painting(self.picture, layout, self.projection)
        for top in range(0, self.picture.height, _BAND):
            self.picture.blit(shade, (0, top))
            yield
        finish = self.projection.point(self._track.position(self._track.course.finish))
        for sign in signs(layout, self.projection, pygame.Rect(finish, (1, 1)), None):
            if dist(sign.about, finish) < 2:  # Any other sign would only clutter the race.
                sign.draw_post(self.picture)
                self.picture.blit(sign.picture, sign.place)
            yield
        yield from marking(self.picture, layout, self.projection, words=False)

    def _drifted(self, time: float) -> float:
        begin, end = self._timeline.racing
        return eased((time - begin) / (end - begin))

    def _pack(self, time: float, turn: int) -> pygame.FRect:
        """Round all the racers, in tiles."""
        places = (self._timeline.place(seat, time) for seat in range(len(self._timeline.stretches)))
        first, *others = (
            pygame.FRect(turned(ground(self._track, place), turn), (0.001, 0.001))
            for place in places
        )
        return first.unionall(others)
