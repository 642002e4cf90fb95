"""The live strip alone, worked frame by frame."""

import pygame

from rally_desktop.content.track.catalogue import find_track, list_courses
from rally_desktop.ui.paint.palette import SEATS
from rally_desktop.ui.track.view import Pawn, TrackView

COURSES = [entry.path.stem for entry in list_courses() if entry.shipped]
LOW_STRIP = pygame.Rect(0, 40, 1000, 160)
"""Over a machine of four rows."""
STRIP = pygame.Rect(0, 40, 1000, 216)
SCALE = 2 / 3
FRAME = 1 / 30


class Strip:
    """A view in a small window, with seat 0 followed."""

    def __init__(self, standing=(0, 0), track=None, rect=STRIP):
        self.track = track or find_track("three-passes")
        self.window = pygame.Surface((1280, 400), 0, 32)
        self.view = TrackView(self.track)
        self.view.place(rect, SCALE)
        self.stand(*standing)
        self.view.follow(0)
        self.rest()

    def stand(self, *spaces):
        self.view.set_pawns(
            Pawn(n, at, "Ada Lovelace", SEATS[n], "" if n else "You") for n, at in enumerate(spaces)
        )

    def frame(self):
        self.view.update(FRAME)
        self.view.draw(self.window)

    def rest(self):
        self.view.settle()
        self.view.draw(self.window)

    def run(self):
        for _ in range(5000):
            self.frame()
            if self.view.settled:
                return pygame.image.tobytes(self.window, "RGB")
        raise AssertionError("The strip never settled.")

    def shows(self, space):
        point = self.view.point_of(space)
        return (
            self.view.rect.inflate(-8, -8).collidepoint(point)
            and self.view.space_at(point) == space
        )

    def post(self, kind, **details):
        return self.view.handle(pygame.Event(kind, details))

    def drag(self, start, end=None):
        end = end or start
        return [
            self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1),
            self.post(pygame.MOUSEMOTION, pos=end, buttons=(1, 0, 0)),
            self.post(pygame.MOUSEBUTTONUP, pos=end, button=1),
        ]
