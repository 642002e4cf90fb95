"""Everything that lies on the landscape of the live strip, and what is where."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import dist

import pygame

from rally_desktop.content.track.assembly import Track
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track import edge_tabs, markers
from rally_desktop.ui.track.badges import SMALLEST_SIGN, name_sign
from rally_desktop.ui.track.camera import Camera
from rally_desktop.ui.track.camera_target import CameraTarget
from rally_desktop.ui.track.framing import Shot
from rally_desktop.ui.track.label_placement import Label, Room
from rally_desktop.ui.track.layout import RUN_OFF, Layout
from rally_desktop.ui.track.markers import Placed
from rally_desktop.ui.track.overview_bar import Ribbon
from rally_desktop.ui.track.pawn_motion import PawnMotion, Stance
from rally_desktop.ui.track.pawn_places import Outlook
from rally_desktop.ui.track.projection import Pixel, Projection
from rally_desktop.ui.track.road_highlights import Marks, flags
from rally_desktop.ui.track.signposts import erecting, signs
from rally_desktop.ui.track.spaces import Spaces, Weathered

WAY_BACK = "Back to the race"
_ROAD_IN_HAND = 18
"""Spaces laid beyond the furthest pawn."""
_INSET = (-6, -6)
"""Machines keep off the very edge, as labels do."""


class Stage:
    def __init__(self, track: Track) -> None:
        self._track = track
        self.layout = Layout.of(track)
        self.camera = Camera(track)
        self.field = PawnMotion(track)
        self.marks = Marks()
        self.ribbon = Ribbon(track)
        self.director = CameraTarget(track, self.camera, self.field, self.marks)
        self.scale = 1.0
        self.terrain: Callable[[int], int] | None = None
        self.lively = True
        self.dragged = False
        self.covered: Sequence[pygame.Rect] = ()
        """By what the table lays over the landscape."""
        self.own: int | None = None
        """The seat from which tabs count the spaces."""
        self.room = Room(self.camera.rect)
        """Where the labels were last drawn."""
        self.tabs: list[edge_tabs.Tab] = []
        self._signs: list[Label] = []
        self._spaces = Spaces(track)
        self._spaces.extend(len(track.spots) + RUN_OFF)
        self._seen: Weathered = ()
        self._fork: tuple[object, list[pygame.Rect]] = None, []

    def reach(self, space: int) -> bool:
        """Lay more road past the End tile if this space calls for it, and say if it did."""
        self.camera.bounds.union_ip(self._track.position(space), (0, 0))
        if space + _ROAD_IN_HAND <= len(self._spaces):
            return False
        self._spaces.extend(space + 2 * RUN_OFF)
        self.layout = Layout.of(self._track, len(self._spaces) - len(self._track.spots))
        return True

    def line_up(self, *, at_once: bool = False) -> None:
        """Have the machines stand to suit the shot that is coming, unless it takes a cut."""
        camera = self.camera
        if not self.dragged:
            self.field.outlook = self._outlook(camera.shot if camera.must_cut else camera.goal)
        if at_once:
            self.field.shuffle(1)

    # What is where

    def space_at(self, pos: Pixel) -> int | None:
        """A sign counts as the space that it speaks of."""
        if not self.camera.rect.collidepoint(pos) or self._tab_at(pos):
            return None
        points = [pos, *(sign.about for sign in self._signs if sign.place.collidepoint(pos))]
        spaces = (self._spaces.at(self.camera.projection, point) for point in points)
        return next((space for space in spaces if space is not None), None)

    def pawn_at(self, pos: Pixel) -> int | None:
        """On the road, on a tab or on the ribbon."""
        boxes = [*self.pawn_boxes().items(), *self.ribbon.tokens.items()]
        under = [(dist(box.center, pos), seat) for seat, box in boxes if box.collidepoint(pos)]
        return min(under)[1] if under else self.tab_at(pos)

    def tab_at(self, pos: Pixel) -> int | None:
        """The seat whose face is nearest."""
        tab = self._tab_at(pos)
        return min(tab.faces, key=lambda seat: dist(tab.faces[seat].center, pos)) if tab else None

    def way_back_at(self, pos: Pixel) -> bool:
        place = self.room.labels.get(WAY_BACK)
        return bool(place and place.collidepoint(pos))

    def pawn_boxes(self) -> dict[int, pygame.Rect]:
        """Each seat's machine, or its face on a tab."""
        faces = {seat: box for tab in self.tabs for seat, box in tab.faces.items()}
        return faces | {stance.pawn.seat: box for stance, box in self._placed()}

    def coming_view(self) -> tuple[list[pygame.Rect], list[pygame.Rect]]:
        outlook, pawns = self._outlook(self.camera.goal)._replace(covered=()), self.field.pawns
        projection, position = outlook.projection, self._track.position
        face, rear = pygame.Rect(0, 0, outlook.size, outlook.size), min(pawn.at for pawn in pawns)
        racers = [face.move_to(center=projection.point(position(pawn.at))) for pawn in pawns]
        for pawn, place in zip(pawns, self.field.places(pawns, outlook), strict=True):
            stance = Stance(pawn, position(pawn.at), place)
            racers.append(markers.machine_box(stance, projection, outlook.size))
        ahead = (at for at, _ in self._spaces.seen(projection, self.camera.rect, None) if at > rear)
        return racers, [face.move_to(center=projection.point(position(at))) for at in ahead]

    # Drawing

    def look(self) -> object:
        self._seen = self._spaces.seen(self.camera.projection, self.camera.rect, self.terrain)
        state = self.own, self.director.free, self._in_motion
        return self._seen, self._stances(), replace(self.marks), self.covered, state

    def preparing(self, projection: Projection) -> Steps:
        rect = self.camera.rect
        yield from self._spaces.preparing(
            projection, self._spaces.seen(projection, rect, self.terrain)
        )
        if self._has_signs(projection):
            yield from erecting(self.layout, projection, rect)
        yield from markers.preparing(self.field.pawns, self._size(projection.unit))
        yield from self.field.preparing(self._outlook(self.camera.goal))

    def draw(self, surface: pygame.Surface) -> None:
        """After `look`. Pawns come first for room, then what must be read, and then the signs."""
        track, marks, projection, size = (
            self._track,
            self.marks,
            self.camera.projection,
            self._size(self.camera.shot.unit),
        )
        placed, ghost = self._placed(), marks.ghost and self.field.ghost(marks.ghost.pawn)
        ghosts = [(ghost, markers.machine_box(ghost, projection, size))] if ghost else []
        machines = [box for _, box in (*placed, *ghosts)]
        taken = [*self.covered, *machines, *marks.ring_boxes(track, projection)]
        room = self.room = Room(self.camera.rect, taken, self.room if self._in_motion else None)
        spaces = self._spaces.boxes(projection, self._seen)
        labels = [] if marks.offered else [*flags(placed, size, room, spaces)]
        labels += marks.tags(track, projection, size, [box for _, box in ghosts], room, spaces)
        labels += flags(placed, size, room, spaces) if marks.offered else []
        labels += self._way_back(spaces)
        self.tabs = self._hang_tabs(placed, spaces)
        worded = self._has_signs(projection)
        self._signs = (
            [*signs(self.layout, projection, self.camera.rect, room, spaces)] if worded else []
        )
        labels += self._signs
        for label in labels:
            label.draw_post(surface)
        marks.draw_trail(surface, track, projection)
        markers.draw_footing(surface, placed, projection)
        self._spaces.draw(surface, projection, self._seen)
        markers.draw_pawns(surface, placed, size)
        for pale in ghosts:
            markers.draw_ghost(surface, pale, projection, size)
        marks.draw_rings(surface, track, projection)
        surface.fblits((label.picture, label.place) for label in labels)
        surface.fblits((tab.picture, tab.place) for tab in self.tabs)

    def draw_ribbon(self, surface: pygame.Surface) -> None:
        pawns = [stance.pawn for stance in self._stances()]
        self.ribbon.draw(surface, pawns, (space for space, _ in self._seen), self.own)

    def _hang_tabs(self, placed: list[Placed], spaces: list[pygame.Rect]) -> list[edge_tabs.Tab]:
        shown = {stance.pawn.seat for stance, _ in placed}
        unseen = [stance for stance in self._stances() if stance.pawn.seat not in shown]
        own = self.field.pawn(self.own)
        height = max(SMALLEST_SIGN + 3, round(edge_tabs.HEIGHT * self.scale))
        course, projection = self._track.course, self.camera.projection
        return edge_tabs.hang(unseen, own, course, projection, self.room, spaces, height)

    def _way_back(self, spaces: list[pygame.Rect]) -> list[Label]:
        """The button that ends a free look."""
        if not self.director.free:
            return []
        sign = name_sign(WAY_BACK, max(SMALLEST_SIGN, round(34 * self.scale)), "self")
        inner = self.room.within.inflate(-4, -4)
        corners = "bottomright", "topright", "bottomleft", "topleft", "midbottom", "midtop"
        places = [sign.get_rect(**{corner: getattr(inner, corner)}) for corner in corners]
        place = self.room.claim(WAY_BACK, places, spaces, needed=True)
        return [Label(sign, place, place.center)] if place else []

    @property
    def _in_motion(self) -> bool:
        return self.dragged or self.camera.shot != self.camera.goal or self.field.moving

    def _size(self, unit: int) -> int:
        return markers.pawn_size(unit, self.scale, self.camera.rect, len(self.field.pawns))

    def _has_signs(self, projection: Projection) -> bool:
        return projection.unit >= self.camera.framing_units[0]

    def _outlook(self, shot: Shot) -> Outlook:
        rect, size = self.camera.rect, self._size(shot.unit)
        projection, covered = shot.projection(rect), [*self.covered]
        if self.marks.offered:
            covered += self._kept_for_the_fork(projection, size)
        return Outlook(projection, size, tuple(rect.inflate(_INSET)), tuple(map(tuple, covered)))

    def _kept_for_the_fork(self, projection: Projection, size: int) -> list[pygame.Rect]:
        """The machines make way for the ways on offer, and for their labels."""
        marks, rect = replace(self.marks, ghost=None, pointed_at=None), self.camera.rect
        if self._fork[0] != (projection, marks):
            room = Room(rect, [*self.covered, *marks.ring_boxes(self._track, projection)])
            spaces = self._spaces.boxes(projection, self._spaces.seen(projection, rect, None))
            marks.tags(self._track, projection, size, [], room, spaces)
            self._fork = (projection, marks), room.taken
        return self._fork[1]

    def _stances(self) -> list[Stance]:
        return list(self.field.stances(lively=self.lively))

    def _placed(self) -> list[Placed]:
        """The pawns in view. At rest that is those whose space shows, and the others get tabs."""
        projection, rect, size = (
            self.camera.projection,
            self.camera.rect,
            self._size(self.camera.shot.unit),
        )
        placed = [(one, markers.machine_box(one, projection, size)) for one in self._stances()]
        if self._in_motion:
            return [(stance, box) for stance, box in placed if rect.colliderect(box)]
        within = rect.inflate(_INSET)
        return [one for one in placed if within.collidepoint(projection.point(one[0].ground))]

    def _tab_at(self, pos: Pixel) -> edge_tabs.Tab | None:
        return next((tab for tab in self.tabs if tab.place.collidepoint(pos)), None)
