"""Everything that lies on the landscape of the live strip, and what is where."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import dist

import pygame

from rally_desktop.content.track.assembly import Track
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track import compass, edge_tabs, markers
from rally_desktop.ui.track.badges import SMALLEST_SIGN, name_sign
from rally_desktop.ui.track.camera import Camera
from rally_desktop.ui.track.camera_target import CameraTarget
from rally_desktop.ui.track.label_placement import Label, Room
from rally_desktop.ui.track.layout import RUN_OFF, Layout
from rally_desktop.ui.track.overview_bar import Ribbon
from rally_desktop.ui.track.pawn_motion import PawnMotion, Stance
from rally_desktop.ui.track.pawn_poses import Outlook
from rally_desktop.ui.track.projection import Pixel, Projection
from rally_desktop.ui.track.road_highlights import Marks, flags
from rally_desktop.ui.track.signposts import WORDS_FROM, erecting, signs
from rally_desktop.ui.track.spaces import Spaces, Weathered

WAY_BACK = "Back to the race"
_ROAD_IN_HAND = 18
"""Spaces laid beyond the furthest pawn."""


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
        self.known_heading: int | None = None
        """The one that the person last saw. Any other is remarked on."""
        self.room = Room(self.camera.rect)
        """Where the labels were last drawn."""
        self.tabs: list[edge_tabs.Tab] = []
        self._signs: list[Label] = []
        self._spaces = Spaces(track)
        self._spaces.extend(len(track.spots) + RUN_OFF)
        self._seen: Weathered = ()

    @property
    def compass(self) -> pygame.Rect:
        return compass.place_in(self.camera.rect, self.scale)

    def reach(self, space: int) -> bool:
        """Lay more road past the End tile if this space calls for it, and say if it did."""
        self.camera.bounds.union_ip(self._track.position(space), (0, 0))
        if space + _ROAD_IN_HAND <= len(self._spaces):
            return False
        self._spaces.extend(space + 2 * RUN_OFF)
        self.layout = Layout.of(self._track, len(self._spaces) - len(self._track.spots))
        return True

    def line_up(self) -> None:
        """Have the pawns lean to suit the shot that is coming, unless it takes a cut."""
        camera, outlook = self.camera, self.field.outlook
        projection = (camera.shot if camera.must_cut else camera.goal).projection(camera.stage)
        height = markers.pawn_height(projection.unit, self.scale)
        seen = projection.turn, projection.unit / height
        if seen != outlook[:2] or not (self.field.moving or self.dragged):
            top, bottom = (y - projection.origin[1] for y in (camera.rect.top, camera.rect.bottom))
            self.field.outlook = Outlook(*seen, top / height, bottom / height)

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
        """Each seat's head, or its face on a tab."""
        faces = {seat: box for tab in self.tabs for seat, box in tab.faces.items()}
        return faces | {stance.pawn.seat: head for stance, head in self._heads()}

    # Drawing

    def look(self) -> object:
        self._seen = self._spaces.seen(self.camera.projection, self.camera.rect, self.terrain)
        director = self.director
        state = director.followed, director.free, director.north_up, self._in_motion, self._turned
        return self._seen, self._stances(), replace(self.marks), self.covered, state

    def preparing(self, projection: Projection) -> Steps:
        rect = self.camera.rect
        yield from self._spaces.preparing(
            projection, self._spaces.seen(projection, rect, self.terrain)
        )
        yield from erecting(self.layout, projection, rect)
        yield from markers.preparing(
            self._stances(), markers.pawn_height(projection.unit, self.scale)
        )

    def draw(self, surface: pygame.Surface) -> None:
        """After `look`. Pawns come first for room, then what must be read, and then the signs."""
        track, marks, projection, height = (
            self._track,
            self.marks,
            self.camera.projection,
            self._height,
        )
        heads = self._heads()
        ghost = marks.ghost and self.field.ghost(marks.ghost.pawn)
        ghosts = [(ghost, markers.head_box(ghost, projection, height))] if ghost else []
        pins = [markers.pin_box(stance, head, projection) for stance, head in (*heads, *ghosts)]
        taken = [*self.covered, self.compass, *pins, *marks.ring_boxes(track, projection)]
        room = self.room = Room(self.camera.rect, taken, self.room if self._in_motion else None)
        spaces = self._spaces.boxes(projection, self._seen)
        labels = marks.tags(track, projection, height, [head for _, head in ghosts], room, spaces)
        labels += self._way_back(spaces)
        labels += compass.note(self.compass, room, spaces) if self._turned else []
        self.tabs = self._hang_tabs(heads, spaces)
        labels += flags(heads, height, room, spaces)
        worded = projection.unit >= WORDS_FROM
        self._signs = (
            [*signs(self.layout, projection, self.camera.rect, room, spaces)] if worded else []
        )
        labels += self._signs
        for label in labels:
            label.draw_post(surface)
        marks.draw_trail(surface, track, projection)
        self._spaces.draw(surface, projection, self._seen)
        marks.draw_rings(surface, track, projection)
        compass.draw(surface, self.compass, projection.turn, locked=self.director.north_up)
        markers.draw_pawns(surface, heads, projection, height, self.director.followed)
        for stance, head in ghosts:
            markers.draw_ghost(surface, stance, head, height)
        surface.fblits((label.picture, label.place) for label in labels)
        surface.fblits((tab.picture, tab.place) for tab in self.tabs)

    def draw_ribbon(self, surface: pygame.Surface) -> None:
        pawns = [stance.pawn for stance in self._stances()]
        self.ribbon.draw(surface, pawns, (space for space, _ in self._seen), self.director.followed)

    def _hang_tabs(
        self, heads: list[tuple[Stance, pygame.Rect]], spaces: list[pygame.Rect]
    ) -> list[edge_tabs.Tab]:
        shown = {stance.pawn.seat for stance, _ in heads}
        stances = {stance.pawn.seat: stance for stance in self._stances()}
        unseen = [stance for seat, stance in stances.items() if seat not in shown]
        own = next((s.pawn for seat, s in stances.items() if seat == self.director.followed), None)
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
        return self.dragged or self.camera.shot != self.camera.goal or bool(self.field.moving)

    @property
    def _turned(self) -> bool:
        return not self.director.free and self.known_heading not in (None, self.camera.shot.turn)

    @property
    def _height(self) -> int:
        return markers.pawn_height(self.camera.shot.unit, self.scale)

    def _stances(self) -> list[Stance]:
        return list(self.field.stances(lively=self.lively))

    def _heads(self) -> list[tuple[Stance, pygame.Rect]]:
        """Of the pawns in view. At rest that is those seen whole, and the others get tabs."""
        projection, rect, height = self.camera.projection, self.camera.rect, self._height
        heads = (
            (stance, markers.head_box(stance, projection, height)) for stance in self._stances()
        )
        if self._in_motion:
            return [(stance, head) for stance, head in heads if rect.colliderect(head)]
        return [
            (stance, head)
            for stance, head in heads
            if rect.contains(head.inflate(-4, -4))
            and rect.collidepoint(projection.point(stance.ground))
            and head.collidelist([*self.covered, self.compass]) < 0
        ]

    def _tab_at(self, pos: Pixel) -> edge_tabs.Tab | None:
        return next((tab for tab in self.tabs if tab.place.collidepoint(pos)), None)
