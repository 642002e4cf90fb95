"""Deciding what the camera looks at: every racer that it can hold, and the road ahead of them."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain

import pygame

from rally_desktop.content.track.assembly import Track
from rally_desktop.rules.course import START
from rally_desktop.ui.track import framing
from rally_desktop.ui.track.camera import Camera
from rally_desktop.ui.track.framing import steps_ahead
from rally_desktop.ui.track.pawn_motion import PawnMotion
from rally_desktop.ui.track.road_highlights import Marks

_AT_HAND, _NEXT_MOVE, _FAR = 3, 7, 14
"""Steps of road ahead: worth more than a rival, worth zooming out for, and shown if they fit."""
_A_ROUND = 10
"""The steps ahead that the table is turned to suit."""
_MARGIN = (0.3, 0.1)
"""In tiles, for a crowd to spread into."""
_SLACK = 1.3
"""How much closer the view could be before it is worth a cut."""


class CameraTarget:
    def __init__(self, track: Track, camera: Camera, field: PawnMotion, marks: Marks) -> None:
        self._track, self._camera, self._field, self._marks = track, camera, field, marks
        self.people: Collection[int] = ()
        """The seats to favour when not all fit."""
        self.first: int | None = None
        """The seat that is always in view."""
        self.free = False
        """The camera stays where it was put."""
        self.north_up = False
        """Whether the table is never turned."""
        self._turn = 0
        self._aimed_at: object = None

    def take_over(self) -> None:
        """End a free look, and frame the race afresh. Only then may the table be turned."""
        self.free, self._aimed_at = False, None

    def visit(self, seat: int) -> None:
        """A free look at a rival's pawn, or the way back to a person's."""
        if seat in self.people:
            self.first = seat
            self.take_over()
        elif pawn := self._field.pawn(seat):
            self.look_at(pawn.at)

    def look_at(self, space: int) -> None:
        """A free look at a space and the road ahead of it."""
        camera, self.free = self._camera, True
        unit = max(camera.goal.unit, camera.framing_units[0])
        wishes = [self._pawn(space), *self._ahead(space, _AT_HAND)]
        box = framing.gathered(wishes, camera.rect.size, unit)
        camera.goal = framing.centred_on(box, unit, self._turn)

    def frame(self, spaces: Sequence[int]) -> None:
        camera, turn, self.free = self._camera, self._best_turn([spaces]), True
        box = framing.pawn_box(self._track, spaces, turn)
        units = [unit for unit in camera.units if unit <= camera.framing_units[-1]]
        unit = framing.closest(box, camera.rect.size, units)
        camera.goal = framing.centred_on(box, unit, turn)

    def aim(self) -> None:
        """The camera moves only when it no longer shows what it should."""
        camera, marks, size = self._camera, self._marks, self._camera.rect.size
        standing = {pawn.seat: pawn.at for pawn in self._field.pawns}
        # Following the preview of a way on offer would pull that way from under the mouse.
        planned = marks.offered or (marks.ghost.path[1:] if marks.ghost else ())
        aim = standing, planned, marks.highlighted
        if self.free or aim == self._aimed_at or not camera.rect:
            return
        afresh, self._aimed_at, units = self._aimed_at is None, aim, camera.framing_units
        if afresh and standing:
            course = self._track.course
            ways = [[at, *map(min, steps_ahead(course, at, _A_ROUND))] for at in standing.values()]
            self._turn = self._best_turn(ways)
        needed = framing.gathered([*self._wishes(standing, planned)], size, units[0])
        unit, now = framing.closest(needed, size, units), camera.goal.unit
        pointing = planned or marks.highlighted is not None
        if (
            not afresh
            and camera.goal.turn == self._turn
            and now <= unit
            and (pointing or unit <= now * _SLACK)
        ):
            if camera.goal.sight(size).contains(needed):
                return
            unit = now
        ahead = (self._ahead(at, _FAR) for at in sorted(standing.values())[::-1])
        box = framing.gathered([needed, needed.inflate(_MARGIN), *chain(*ahead)], size, unit)
        camera.goal = framing.centred_on(box, unit, self._turn)

    def _wishes(self, standing: dict[int, int], planned: Sequence[int]) -> Iterator[pygame.FRect]:
        """What to show, the most wanted first."""
        progress = self._track.course.progress
        people = [at for seat, at in standing.items() if seat in self.people]
        leader = max(people or standing.values(), key=progress, default=START)
        own = leader if self.first is None else standing.get(self.first, leader)

        def nearness(at: int) -> int:
            return abs(progress(at) - progress(own))

        if self._marks.highlighted is not None:
            yield self._pawn(self._marks.highlighted)
        yield from map(self._space, (*planned[-1:], own, *planned[::-1]))
        yield from self._ahead(own, _AT_HAND)
        people, racers = sorted(people, key=nearness), sorted(standing.values(), key=nearness)
        yield from map(self._space, people)
        yield from chain(*(self._ahead(at, _AT_HAND) for at in people))
        yield from map(self._space, racers)
        yield from map(self._pawn, (*planned[-1:], *racers))
        yield from chain(*(self._ahead(at, _NEXT_MOVE) for at in (own, *people)))

    def _best_turn(self, ways: Sequence[Sequence[int]]) -> int:
        size = self._camera.rect.size
        return 0 if self.north_up else framing.best_turn(self._track, ways, size, self._turn)

    def _space(self, at: int) -> pygame.FRect:
        return framing.road_box(self._track, [at], self._turn)

    def _pawn(self, at: int) -> pygame.FRect:
        return framing.pawn_box(self._track, [at], self._turn)

    def _ahead(self, at: int, steps: int) -> Iterator[pygame.FRect]:
        fronts = steps_ahead(self._track.course, at, steps)
        return (framing.road_box(self._track, front, self._turn) for front in fronts)
