"""The live strip of the race table."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from math import inf

import pygame

from rally_desktop.content.track.assembly import Track
from rally_desktop.rules.course import START
from rally_desktop.ui.track import overview_bar
from rally_desktop.ui.track.camera_transitions import CameraTransitions
from rally_desktop.ui.track.edge_tabs import Tab
from rally_desktop.ui.track.overlays import Stage
from rally_desktop.ui.track.pawn_motion import Pawn
from rally_desktop.ui.track.projection import Pixel
from rally_desktop.ui.track.road_highlights import Ghost
from rally_desktop.ui.track.space_tooltip import space_tooltip
from rally_desktop.ui.track.steering import Steering

__all__ = ["Pawn", "TrackView", "space_tooltip"]


class TrackView:
    def __init__(self, track: Track) -> None:
        self.track = track
        self.terrain: Callable[[int], int] | None = None
        """A space's Terrain as it bears on the seat now."""
        self.reduced_motion = False
        self._stage = stage = Stage(track)
        self._camera, self._director = stage.camera, stage.director
        self._field, self._marks = stage.field, stage.marks
        self._transitions = CameraTransitions(stage)
        self._steering = Steering(stage)

    @property
    def rect(self) -> pygame.Rect:
        """Of the landscape."""
        return self._camera.rect

    def place(self, rect: pygame.Rect, scale: float, kept: int = 0) -> pygame.Rect:
        """Returns a width that was `kept` beside the ribbon, for the table to fill."""
        height = min(rect.height, round(overview_bar.HEIGHT * scale))
        land = rect.move_to(height=rect.height - height)
        self._stage.ribbon.place(pygame.Rect(land.bottomleft, (rect.width - kept, height)))
        if (land, scale) != (self.rect, self._stage.scale):
            self._stage.scale = scale
            self._steering.let_go()
            self._camera.place(land, scale)
            self._director.aim()
            self._transitions.restart()
        return pygame.Rect(land.right - kept, land.bottom, kept, height)

    def keep_clear(self, rects: Iterable[pygame.Rect]) -> None:
        """What the table lays over the landscape: no label goes under it."""
        self._stage.covered = tuple(rects)

    # Pawns

    def set_pawns(self, pawns: Iterable[Pawn]) -> None:
        """Where they stand once their trips are over."""
        pawns = list(pawns)
        self._reach(pawn.at for pawn in pawns)
        self._field.set(pawns)
        if self.terrain:
            self._stage.ribbon.roughen(self.terrain)

    def travel(self, seat: int, spaces: Sequence[int], seconds: float) -> None:
        """Enter these spaces in turn, after any earlier trip."""
        self._send(seat, spaces, seconds, flying=False)

    def jump(self, seat: int, at: int, seconds: float) -> None:
        self._send(seat, [at], seconds, flying=True)

    @property
    def busy(self) -> bool:
        return bool(self._field.moving)

    def skip(self) -> None:
        self._field.update(inf)
        self._director.update(inf)

    # Marks

    def ghost(self, seat: int | None, spaces: Sequence[int] = (), damage: int = 0) -> None:
        """Show where a move would take a pawn, by the spaces that it would enter."""
        self._marks.ghost = None
        if spaces and (pawn := self._field.pawn(seat)):
            self._reach(spaces)
            landed = pawn._replace(at=spaces[-1], flag="")
            self._marks.ghost = Ghost(landed, (pawn.at, *spaces), damage)

    def offer(self, spaces: Sequence[int], labels: Sequence[str] = ()) -> None:
        """Mark the ways to choose from."""
        if spaces and tuple(spaces) != self._marks.offered:
            self._director.take_over()
        self._marks.offered, self._marks.labels = tuple(spaces), tuple(labels)

    def offered(self, pos: Pixel) -> int | None:
        space = self.space_at(pos)
        return space if space in self._marks.offered else None

    def highlight(self, space: int | None) -> None:
        self._reach([space or START])
        self._marks.highlighted = space

    # Where things are

    def space_at(self, pos: Pixel) -> int | None:
        return self._stage.space_at(pos)

    def pawn_at(self, pos: Pixel) -> int | None:
        """A pawn, or its face on a tab or on the ribbon."""
        return self._stage.pawn_at(pos)

    def point_of(self, space: int) -> Pixel:
        return self._inside(self._camera.projection.point(self.track.position(space)))

    def pawn_point(self, seat: int) -> Pixel:
        """The middle of its head, or of its face on a tab."""
        return self._inside(self._stage.pawn_boxes().get(seat, self.rect).center)

    @property
    def labels(self) -> dict[Hashable, pygame.Rect]:
        """Every sign, tag and tab of the last frame."""
        return self._stage.room.labels

    @property
    def tabs(self) -> list[Tab]:
        return self._stage.tabs

    # The camera

    @property
    def compass(self) -> pygame.Rect:
        return self._stage.compass

    @property
    def heading(self) -> int:
        """The quarter turns with which the followed pawn is seen."""
        return self._director.heading

    @property
    def north_up(self) -> bool:
        """Whether the view is kept from ever turning."""
        return self._director.north_up

    @north_up.setter
    def north_up(self, fixed: bool) -> None:
        self._director.north_up = fixed
        self._director.take_over()

    def follow(self, seat: int | None, *, may_turn: bool = True, known: int | None = None) -> None:
        """Keep this pawn and its road in view, with a note at any heading but the `known` one."""
        self._director.may_turn, self._stage.known_heading = may_turn, known
        if self._director.free or seat != self._director.followed:
            self._director.followed = seat
            self._director.take_over()

    def frame(self, spaces: Sequence[int]) -> None:
        """Show these spaces, or with none the whole course, until the next `follow`."""
        self._reach(spaces)
        self._director.frame(spaces or range(len(self.track.spots)))

    def pan(self, dx: float, dy: float) -> None:
        self._director.free = True
        self._camera.pan(dx, dy)

    def zoom(self, factor: float, about: Pixel | None = None) -> None:
        """About a pixel; with none, the camera goes on following."""
        self._director.free |= about is not None
        self._camera.zoom(factor, about or self._camera.stage.center)

    def handle(self, event: pygame.Event) -> bool:
        """Whether the event was used up. A plain click on the road never is."""
        if event.type == pygame.MOUSEMOTION:
            self._marks.pointed_at = self.offered(event.pos)
        return self._steering.handle(event)

    # Frames

    def update(self, dt: float) -> None:
        self._field.update(dt)
        self._director.update(dt)
        self._stage.line_up()
        self._transitions.update(dt, gently=not self.reduced_motion)

    @property
    def settled(self) -> bool:
        """False while anything moves or is still being painted."""
        self._director.aim()
        self._stage.line_up()
        return self._field.at_rest and self._director.idle and self._transitions.settled

    def settle(self) -> None:
        self.skip()
        self._transitions.settle()
        self._stage.line_up()
        self._field.update(inf)

    def draw(self, surface: pygame.Surface) -> None:
        self._stage.terrain, self._stage.lively = self.terrain, not self.reduced_motion
        clip = surface.get_clip()
        surface.set_clip(clip.clip(self.rect))
        self._transitions.draw(surface)
        surface.set_clip(clip)
        self._stage.draw_ribbon(surface)

    def _send(self, seat: int, spaces: Sequence[int], seconds: float, *, flying: bool) -> None:
        self._reach(spaces)
        self._field.send(seat, spaces, seconds, flying=flying)
        if seat == self._director.followed and self._director.free:
            self._director.take_over()

    def _inside(self, pixel: Pixel) -> Pixel:
        return pygame.Rect(pixel, (1, 1)).clamp(self.rect).topleft

    def _reach(self, spaces: Iterable[int]) -> None:
        if self._stage.reach(max(spaces, default=START)):
            self._transitions.restart()
