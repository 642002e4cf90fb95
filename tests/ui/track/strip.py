"""The live strip alone, worked frame by frame."""

import pygame

from rally_desktop.content.cards import shipped_box
from rally_desktop.content.track.catalogue import find_track, list_courses
from rally_desktop.ui.paint.palette import SEATS
from rally_desktop.ui.track.view import Pawn, TrackView

COURSES = [entry.path.stem for entry in list_courses() if entry.shipped]
LOW_STRIP = pygame.Rect(0, 40, 870, 194)
"""Over the benches of four people."""
STRIP = pygame.Rect(0, 40, 690, 350)
SCALE = 2 / 3
FRAME = 1 / 30
PART = shipped_box().by_name["Flywheel"]


class Strip:
    """A view in a small window, seen by seat 0."""

    def __init__(self, standing=(0, 0), track=None, rect=STRIP, people=(0,), parts=2):
        self.track, self.people, self.parts = track or find_track("three-passes"), people, parts
        self.window = pygame.Surface((1280, 400), 0, 32)
        self.view = TrackView(self.track)
        self.view.place(rect, SCALE)
        self.view.seat(people, 0)
        self.stand(*standing)
        self.view.follow(0)
        self.rest()

    def stand(self, *spaces, pace=0):
        self.view.set_pawns([self._pawn(seat, at) for seat, at in enumerate(spaces)], pace)

    def _pawn(self, seat, at):
        route = [at]
        while route[0]:
            route.insert(0, self.track.course.back(route[0]))
        parts = tuple(((nth % 4, nth // 4), PART) for nth in range(self.parts))
        flag = "You" * (seat in self.people)
        return Pawn(seat, at, "Ada Lovelace", SEATS[seat], parts, tuple(route[:-1]), flag)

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
            self.view.rect.inflate(-4, -4).collidepoint(point)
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
