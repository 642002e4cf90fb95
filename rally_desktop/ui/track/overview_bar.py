"""The whole course drawn out straight under the landscape, with every pawn and the part in view.

It runs to the right, as the view does, however the course bends.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from math import dist
from typing import NamedTuple

import pygame
from pygame import Vector2

from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.tile import Point
from rally_desktop.rules.course import START, Course
from rally_desktop.ui.paint import kit
from rally_desktop.ui.paint.blocks import draw_centred
from rally_desktop.ui.paint.palette import BRASS, BRASS_DARK, EDGE, NIGHT, PANEL_LIT, PARCHMENT, Rgb
from rally_desktop.ui.paint.panels import FOCUS, draw_panel
from rally_desktop.ui.track.machines import token
from rally_desktop.ui.track.markers import dot
from rally_desktop.ui.track.pawn_motion import Pawn
from rally_desktop.ui.track.projection import Pixel

HEIGHT = 36
_ROAD: Rgb = (150, 132, 98)
_ROUGH: Rgb = (240, 96, 72)
_LANE, _TOKEN, _ALL_TOGETHER = 0.22, 0.84, 4.2
"""In the ribbon's heights: a branch's offset, a pawn's width, and that of them all together."""
_OVERLAPPED = 0.42
"""From one face to the next, of those that share a space."""


class _Berth(NamedTuple):
    x: float
    width: float


class Ribbon:
    def __init__(self, track: Track) -> None:
        self.rect = pygame.Rect(0, 0, 0, 0)
        self._course = track.course
        self._plan = _straightened(track)
        self._road = self._picture = pygame.Surface((0, 0))
        self._shown: object = None
        self._rough = {at for at, space in enumerate(self._course.spaces) if space.terrain}
        self.tokens: dict[int, pygame.Rect] = {}
        """Where each seat's pawn was last drawn."""

    def place(self, rect: pygame.Rect) -> None:
        if rect != self.rect:
            self.rect, self._shown = rect, None
            self._road = self._painted()

    def roughen(self, terrain: Callable[[int], int]) -> None:
        """Boosts add Terrain, and take it away."""
        rough = set(filter(terrain, range(len(self._course.spaces))))
        if rough != self._rough:
            self._rough, self._shown = rough, None
            self._road = self._painted() if self.rect else self._road

    def point(self, space: int) -> Pixel:
        x, y = self._within(space) + self.rect.topleft
        return round(x), round(y)

    def space_at(self, pixel: Pixel) -> int:
        return min(self._plan, key=lambda space: dist(self.point(space), pixel))

    def draw(
        self, surface: pygame.Surface, pawns: Sequence[Pawn], seen: Iterable[int], own: int | None
    ) -> None:
        """The pawn that is one's `own` has a white rim, and lies on top."""
        xs = [round(self._within(space).x) for space in seen]
        showing = pawns, (min(xs), max(xs)) if xs else None, own
        if showing != self._shown:
            self._shown = showing
            self._compose(*showing)
        surface.blit(self._picture, self.rect)

    def _compose(self, pawns: Sequence[Pawn], sight: Pixel | None, own: int | None) -> None:
        height = self.rect.height
        picture = self._picture = pygame.Surface(self.rect.size, 0, 32)
        draw_shelf(picture, picture.get_rect())
        if sight:
            lit = pygame.Rect(sight[0], 0, sight[1] - sight[0], height)
            draw_panel(
                picture, lit.inflate(height // 2, -height // 9), PANEL_LIT, EDGE, height // 5
            )
        picture.blit(self._road)
        self.tokens = {}
        for huddle, middle in self._huddles(pawns, own):
            faces = pygame.Rect(0, 0, height * (1 + _OVERLAPPED * (len(huddle) - 1)), height)
            faces.centerx = round(middle)
            if huddle[1:]:
                draw_panel(picture, faces, BRASS, BRASS, height // 2)
            for nth, pawn in enumerate(huddle):
                at = round(faces.left + height * (0.5 + _OVERLAPPED * nth)), round(height / 2)
                face = token(pawn.inventor, pawn.colour, round(_TOKEN * height))
                if pawn.seat == own:
                    draw_centred(picture, dot(FOCUS, height, FOCUS), at)
                place = picture.blit(face, face.get_rect(center=at))
                self.tokens[pawn.seat] = place.move(self.rect.topleft)

    def _huddles(self, pawns: Sequence[Pawn], own: int | None) -> list[tuple[list[Pawn], float]]:
        """The pawns of each space, and their middle. Those to be drawn on top come last."""
        height, line = self.rect.height, self._line
        order = sorted(pawns, key=lambda pawn: (self._within(pawn.at).x, pawn.at, pawn.seat == own))
        huddles = [list(sharing) for _, sharing in groupby(order, lambda pawn: pawn.at)]
        gap = min(_TOKEN, _ALL_TOGETHER / max(1, len(huddles)))
        wishes = [
            _Berth(self._within(first.at).x, height * (gap + _OVERLAPPED * len(others)))
            for first, *others in huddles
        ]
        # However they crowd, none is pushed over the finish line.
        rim = height * (1 - gap) / 2
        left, right = rim + height / 6, self.rect.width - rim - height / 6
        xs = _spread([wish for wish in wishes if wish.x < line], left, line - rim)
        xs += _spread([wish for wish in wishes if wish.x >= line], line + rim, right)
        return sorted(zip(huddles, xs, strict=True), key=lambda one: one[0][-1].seat == own)

    @property
    def _line(self) -> float:
        finish = self._course.finish
        return (self._within(finish).x + self._within(self._course.back(finish)).x) / 2

    def _within(self, space: int) -> Vector2:
        along, lane = self._plan.get(space, (1, 0))
        width, height = self.rect.size
        return Vector2(height * 0.7 + along * (width - height * 1.4), height * (0.5 + lane * _LANE))

    def _painted(self) -> pygame.Surface:
        course, height = self._course, self.rect.height
        road = pygame.Surface(self.rect.size, pygame.SRCALPHA)
        road.fill((*_ROAD, 0))
        for at, space in enumerate(course.spaces):
            for to in space.next:
                pygame.draw.aaline(
                    road, _ROAD, self._within(at), self._within(to), max(2, height // 12)
                )
        for at, space in enumerate(course.spaces):
            if at in self._rough:
                bead = _shape("M0-42 46 38H-46Z", _ROUGH, round(height * 0.36))
            elif space.challenge:
                bead = _shape("M0-48 48 0 0 48-48 0Z", BRASS, round(height * 0.36))
            else:
                bead = dot(PARCHMENT, round(height * 0.26))
            draw_centred(road, bead, self._within(at))
        check = max(2, height // 8)
        for row in range(-3, 3):
            for column in (-1, 0):
                square = round(self._line) + column * check, height // 2 + row * check, check, check
                road.fill(FOCUS if (row + column) % 2 else NIGHT, square)
        return road


def draw_shelf(surface: pygame.Surface, rect: pygame.Rect) -> None:
    """What the ribbon lies on."""
    surface.fill(NIGHT, rect)
    surface.fill(BRASS_DARK, rect.move_to(height=max(1, rect.height // 24)))


def _shape(outline: str, colour: Rgb, size: int) -> pygame.Surface:
    return kit.shrunk(
        f'<path d="{outline}" fill="{kit.css(colour)}" stroke-width="7"/>', size, size
    )


def _spread(wishes: Sequence[_Berth], left: float, right: float) -> list[float]:
    """Ascending middles, as near to those wished for as they can be side by side."""

    def width(run: list[_Berth]) -> float:
        return sum(berth.width for berth in run)

    def start(run: list[_Berth]) -> float:
        wanted = sum(berth.x for berth in run) / len(run) - width(run) / 2
        return max(left, min(right - width(run), wanted))

    runs: list[list[_Berth]] = []
    for wish in wishes:
        run = [wish]
        while runs and start(runs[-1]) + width(runs[-1]) > start(run):
            run = runs.pop() + run
        runs.append(run)
    return [
        start(run) + width(run[:nth]) + berth.width / 2
        for run in runs
        for nth, berth in enumerate(run)
    ]


def _straightened(track: Track) -> dict[int, Point]:
    """For each space, how far along it lies from 0 to 1, and its lane from -1 to 1."""
    course = track.course
    along, lanes = _along(course), defaultdict[int, list[float]](list)
    plan = {}
    for at in reversed(course.backwards):
        lane = (min(lanes[at], default=0) + max(lanes[at], default=0)) / 2
        plan[at] = along[at], max(-1, min(1, lane))
        here = Vector2(track.position(at))
        ways = {to: track.position(to) - here for to in course.space(at).next}
        onward = sum(ways.values(), Vector2())
        for nth, (_, to) in enumerate(sorted((onward.cross(way), to) for to, way in ways.items())):
            lanes[to].append(lane + 2 * nth - (len(ways) - 1))
    return plan


def _along(course: Course) -> dict[int, float]:
    """The longest way is evenly spaced, and a shorter branch is stretched to match."""
    end = len(course.spaces)
    after = {end: 0}
    for at in course.backwards:
        after[at] = 1 + max(after[to] for to in course.space(at).next)
    along = dict.fromkeys([START], 0.0)
    for first in reversed(course.backwards):
        along.setdefault(first, 0.0)
        for to in sorted(course.space(first).next, key=after.__getitem__, reverse=True):
            run = [to]
            while run[-1] not in along and run[-1] < end:
                run.append(max(course.space(run[-1]).next, key=after.__getitem__))
            step = (along.get(run[-1], 1.0) - along[first]) / len(run)
            along |= {at: along[first] + step * nth for nth, at in enumerate(run, start=1)}
    return along
