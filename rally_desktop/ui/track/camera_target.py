"""Deciding what the camera looks at: the seat at play, a rival on the move, or what was asked."""

from collections.abc import Sequence

from rally_desktop.content.track.assembly import Track
from rally_desktop.rules.course import START
from rally_desktop.ui.track import framing
from rally_desktop.ui.track.camera import Camera
from rally_desktop.ui.track.framing import Shot
from rally_desktop.ui.track.pawn_motion import PawnMotion
from rally_desktop.ui.track.road_highlights import Marks

_LINGER = 0.8
"""Seconds for which the camera stays with a rival that has stopped."""


class CameraTarget:
    def __init__(self, track: Track, camera: Camera, field: PawnMotion, marks: Marks) -> None:
        self._track, self._camera, self._field, self._marks = track, camera, field, marks
        self.followed: int | None = None
        self.free = False
        """The camera stays where it was put."""
        self.may_turn = True
        """Whether the camera may turn to face the road ahead of the followed pawn."""
        self.north_up = False
        """Whether it never turns at all."""
        self.heading = 0
        """In quarter turns. A free look comes back to it."""
        self._rival: int | None = None
        self._linger = 0.0
        self._aimed_at: object = None

    @property
    def idle(self) -> bool:
        return self._rival is None

    def take_over(self) -> None:
        """End a free look."""
        camera = self._camera
        self.free, self._aimed_at = False, None
        camera.goal = camera.goal._replace(unit=max(camera.goal.unit, camera.usual))

    def visit(self, seat: int) -> None:
        """A free look at a rival's pawn, or the way back to one's own."""
        self.take_over()
        if seat != self.followed and (pawn := self._field.pawn(seat)):
            self.look_at(pawn.at, may_turn=True)

    def look_at(self, space: int, *, may_turn: bool) -> None:
        """A free look at a space and the road ahead of it."""
        camera, self.free = self._camera, True
        size, may_turn = camera.stage.size, may_turn and not self.north_up
        camera.goal = framing.following(self._track, [space], camera.goal, size, may_turn=may_turn)

    def frame(self, spaces: Sequence[int]) -> None:
        camera = self._camera
        units = [unit for unit in camera.units if unit <= camera.usual]
        points = list(map(self._track.position, spaces))
        camera.goal = framing.holding(
            points, camera.goal, camera.stage.size, units, may_turn=not self.north_up
        )
        self.free = True

    def update(self, dt: float) -> None:
        moving = self._field.moving
        if self.followed in moving:
            self._rival = None
        elif moving:
            self._rival = self._rival if self._rival in moving else moving[0]
            self._linger = _LINGER
        else:
            self._linger -= dt
            if self._linger <= 0 or self._marks.ghost or self._marks.offered:
                self._rival = None
        self.aim()

    def aim(self) -> None:
        """Point the camera at what matters most, if that has changed."""
        camera, marks = self._camera, self._marks
        pawn = self._field.pawn(self.followed if self._rival is None else self._rival)
        at = pawn.at if pawn else START
        # Following the preview of a way on offer would pull that way from under the mouse.
        planned = [*(marks.offered or (marks.ghost.path[1:] if marks.ghost else ()))]
        may_turn = self.may_turn and not (self.north_up or self._field.moving)
        frame = camera.stage, camera.goal.unit, self.north_up
        aim = at, planned, marks.highlighted, may_turn, self._rival, frame
        if self.free or aim == self._aimed_at or not camera.rect:
            return
        self._aimed_at = aim
        shot = camera.goal._replace(turn=0 if self.north_up else self.heading)
        if self._rival is not None:
            camera.goal = self._with([at], shot)
            return
        shot = framing.following(self._track, [at], shot, camera.stage.size, may_turn=may_turn)
        self.heading = shot.turn
        shot = self._with([at, *planned], shot)
        camera.goal = shot if marks.highlighted is None else self._with([marks.highlighted], shot)

    def _with(self, spaces: Sequence[int], shot: Shot) -> Shot:
        """The same shot if it shows these spaces, or else one that does."""
        size = self._camera.stage.size
        if framing.in_sight(list(map(self._track.position, spaces)), shot, size):
            return shot
        return framing.following(self._track, spaces, shot, size, may_turn=False)
