"""The live strip of the race table."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence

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
        self.reduced_motion = self._skipping = False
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
            self._director.take_over()
            self._director.aim()
            self._transitions.restart()
        return pygame.Rect(land.right - kept, land.bottom, kept, height)

    def keep_clear(self, rects: Iterable[pygame.Rect]) -> None:
        """What the table lays over the landscape: no machine or label goes under it."""
        self._stage.covered = tuple(rects)

    # Pawns

    def set_pawns(self, pawns: Iterable[Pawn], pace: float = 0) -> None:
        """Those that have moved make their way there, in `pace` times the usual seconds."""
        pawns, director = list(pawns), self._director
        self._reach(pawn.at for pawn in pawns)
        for pawn in pawns:
            was = self._field.pawn(pawn.seat)
            if was and was.at != pawn.at and pawn.seat in director.people:
                director.first, director.free = pawn.seat, False
        self._field.set(pawns, 0 if self._skipping else pace)
        if self.terrain:
            self._stage.ribbon.roughen(self.terrain)

    def seat(self, people: Collection[int], own: int | None) -> None:
        """The people are kept in view first. Tabs count from one's `own`, which moves no camera."""
        self._director.people, self._stage.own = people, own

    @property
    def busy(self) -> bool:
        return self._field.moving

    def skip(self) -> None:
        """End every trip, and any that begins before the next frame."""
        self._skipping = True
        self._field.arrive()

    # Marks

    def ghost(self, seat: int | None, spaces: Sequence[int] = (), damage: int = 0) -> None:
        """Show where a move would take a pawn, by the spaces that it would enter."""
        self._marks.ghost = None
        if spaces and (pawn := self._field.pawn(seat)):
            self._reach(spaces)
            self._director.first = seat
            landed = pawn._replace(at=spaces[-1], flag="")
            self._marks.ghost = Ghost(landed, (pawn.at, *spaces), damage)

    def offer(self, spaces: Sequence[int], labels: Sequence[str] = ()) -> None:
        """Mark the ways to choose from."""
        if spaces and tuple(spaces) != self._marks.offered:
            self._director.first, self._director.free = self._stage.own, False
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
        """The middle of its machine, or of its face on a tab."""
        return self._inside(self._stage.pawn_boxes().get(seat, self.rect).center)

    def coming_view(self) -> tuple[list[pygame.Rect], list[pygame.Rect]]:
        """What the racers, and the road ahead of them, will cover once all is at rest."""
        self._director.aim()
        return self._stage.coming_view()

    @property
    def pawn_boxes(self) -> dict[int, pygame.Rect]:
        """Each seat's machine, or its face on a tab."""
        return self._stage.pawn_boxes()

    @property
    def labels(self) -> dict[Hashable, pygame.Rect]:
        """Every sign, tag and tab of the last frame."""
        return self._stage.room.labels

    @property
    def tabs(self) -> list[Tab]:
        return self._stage.tabs

    # The camera

    def follow(self, seat: int | None) -> None:
        """Frame the race afresh. If not every pawn fits, this one comes first."""
        self._director.first = seat
        self._director.take_over()

    @property
    def turn(self) -> int:
        """The quarter turns with which the table is seen."""
        return self._camera.shot.turn

    def keep_north_up(self, fixed: bool) -> None:
        if fixed != self._director.north_up:
            self._director.north_up = fixed
            self._director.take_over()

    def cut(self) -> None:
        """Keep the last picture until the next is whole, however much has changed."""
        self._transitions.restart()

    def frame(self, spaces: Sequence[int]) -> None:
        """Show these spaces, or with none the whole course, until the next `follow`."""
        self._reach(spaces)
        self._director.frame(spaces or range(len(self.track.spots)))

    def pan(self, dx: float, dy: float) -> None:
        self._director.free = True
        self._camera.pan(dx, dy)

    def zoom(self, factor: float) -> None:
        self._director.free = True
        self._camera.zoom(factor, self.pawn_point(self._stage.own or 0))

    def handle(self, event: pygame.Event) -> bool:
        """Whether the event was used up. A plain click on the road never is."""
        if event.type == pygame.MOUSEMOTION:
            self._marks.pointed_at = self.offered(event.pos)
        return self._steering.handle(event)

    # Frames

    def update(self, dt: float) -> None:
        self._skipping = False
        self._director.aim()
        self._stage.line_up()
        self._field.update(dt)
        self._transitions.update(dt, gently=not self.reduced_motion)

    @property
    def settled(self) -> bool:
        """False while anything moves or is still being painted."""
        self._director.aim()
        self._stage.line_up()
        return self._field.at_rest and self._transitions.settled

    def settle(self) -> None:
        self._field.arrive()
        self._director.aim()
        self._transitions.settle()
        self._stage.line_up(at_once=True)

    def draw(self, surface: pygame.Surface) -> None:
        self._stage.terrain, self._stage.lively = self.terrain, not self.reduced_motion
        clip = surface.get_clip()
        surface.set_clip(clip.clip(self.rect))
        self._transitions.draw(surface)
        surface.set_clip(clip)
        self._stage.draw_ribbon(surface)

    def _inside(self, pixel: Pixel) -> Pixel:
        return pygame.Rect(pixel, (1, 1)).clamp(self.rect).topleft

    def _reach(self, spaces: Iterable[int]) -> None:
        if self._stage.reach(max(spaces, default=START)):
            self._transitions.restart()
