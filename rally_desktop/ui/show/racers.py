"""The machines of the show: where each is, how it swerves round the others, and what is left of it.

Points are pixels of the backdrop's picture.
"""

from dataclasses import dataclass, field
from itertools import combinations, pairwise
from math import exp, pi, sin

import pygame
from pygame import Vector2

from rally_desktop.content.track.assembly import Track
from rally_desktop.core.phrases import short_name
from rally_desktop.rules.course import Site
from rally_desktop.rules.machine import Machine, without
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.palette import SEATS
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.show.backdrop import Backdrop, ground
from rally_desktop.ui.show.rounds import Run
from rally_desktop.ui.show.timeline import Place, Timeline, eased
from rally_desktop.ui.track import machines, markers
from rally_desktop.ui.track.machines import WHEEL_POSES, parts_of
from rally_desktop.ui.track.pawn_motion import Pawn, Stance
from rally_desktop.ui.track.pawn_places import Footprint, Outlook, on_the_road, places
from rally_desktop.ui.track.projection import Pixel

_SIZE, _SIZES = 0.19, (66, 136)
"""Of a pawn: in tiles, and its limits at 1920x1080."""
_PULLING_OUT = 0.6
"""Seconds between its place by a space and the middle of the road."""
_SWERVE, _RETURN = 9.0, 3.0
"""How quickly it gives way to a neighbour, and comes back to the road."""
_STEEPEST, _JOLT_SECONDS = 0.2, 0.3
_LEAP, _ARC = 0.6, 2.0
"""Over a Jump, and after an explosion, in a pawn's size."""


@dataclass
class Racer:
    run: Run
    machine: Machine
    """What is left of it."""
    size: int
    card: int
    flag: pygame.Surface
    place: Place
    parking: dict[tuple[int, int], Pixel] = field(default_factory=dict)
    """From a space to its wheels, by the number of stretches behind it and that space."""
    ground: Vector2 = field(default_factory=Vector2)
    heading: Vector2 = field(default_factory=lambda: Vector2(1, 0))
    offset: Vector2 = field(default_factory=Vector2)
    swerve: Vector2 = field(default_factory=Vector2)
    on_road: float = 0.0
    """From 0 when it is parked to 1."""
    driven: float = 0.0
    jolted_at: float = -1.0
    box: pygame.Rect = field(default_factory=pygame.Rect)

    def __post_init__(self) -> None:
        self._rebuild(self.machine)

    @property
    def slope(self) -> float:
        steep = pygame.math.clamp(self.heading.y / 2, -_STEEPEST, _STEEPEST)
        return 0 if self.place.flying else steep * self.on_road

    def picture(self, pose: int = 0) -> pygame.Surface:
        if pose not in self._pictures:
            seat, parts = self.run.seat, parts_of(self.machine)
            self._pictures[pose] = machines.machine_picture(
                parts, seat.inventor, SEATS[seat.index], self.size, self.card, pose
            )
        return self._pictures[pose]

    def lose(self, part: int) -> None:
        """With the last part gone, it lies as its owner rebuilt it."""
        left, after = without(self.machine, part), self.run.seat.machine
        same = {fitted.id for fitted in left} == {fitted.id for fitted in after}
        self._rebuild(after if same else left)

    def _rebuild(self, machine: Machine) -> None:
        self.machine, self._pictures = machine, dict[int, pygame.Surface]()
        self.outline = machines.outline(parts_of(machine), self.size, self.card)
        self.box = self.box.move_to(size=self.outline.size, midbottom=self.box.midbottom)


class Racers:
    def __init__(self, track: Track, timeline: Timeline, backdrop: Backdrop, scale: float) -> None:
        self._track, self._timeline, self._backdrop = track, timeline, backdrop
        least, most = (round(limit * scale) for limit in _SIZES)
        crowding = min(1, (3 / len(timeline.stretches)) ** 0.4)
        wanted = min(most, backdrop.projection.unit * _SIZE) * crowding
        self.size = size = max(least, round(wanted))
        self.all = [
            Racer(
                run,
                run.machine,
                size,
                machines.card_size(parts_of(run.machine), size),
                markers.flag(short_name(run.seat.name), SEATS[seat], max(22, round(32 * scale))),
                timeline.place(seat, 0),
            )
            for seat, run in enumerate(timeline.round.runs)
        ]

    def preparing(self, stage: pygame.Rect) -> Steps:
        """Paints them, and finds where they stand at the start and once they have raced."""
        timeline = self._timeline
        for racer in self.all:
            yield from machines.preparing(parts_of(racer.machine), self.size, racer.card)
            for pose in range(WHEEL_POSES):
                racer.picture(pose)
                yield
        for times in ([0.0], [timeline.racing[1], timeline.seconds]):
            view = stage.move(self._backdrop.corner(times[0]))
            outlook = Outlook(self._backdrop.projection, self.size, tuple(view))
            prints: dict[tuple[int, int], Footprint] = {}
            for time in times:
                for seat, racer in enumerate(self.all):
                    at, (width, height) = timeline.place(seat, time).left, racer.outline.size
                    room = max(width * 9 // 10, racer.flag.width), height + racer.flag.height
                    prints.setdefault((seat, at), Footprint(at, room))
                    found = places(self._track, tuple(prints.values()), outlook)
                    done = sum(stretch.end <= time for stretch in timeline.stretches[seat])
                    racer.parking.setdefault((done, at), found[[*prints].index((seat, at))])
                    yield

    def update(self, time: float, dt: float) -> None:
        for seat, racer in enumerate(self.all):
            racer.place = self._timeline.place(seat, time)
            now = Vector2(self._backdrop.projection.point(ground(self._track, racer.place)))
            if time and (step := now - racer.ground):
                racer.heading = racer.heading.lerp(step.normalize(), 1 - exp(-10 * dt))
                racer.driven += step.length()
            racer.ground = now
            self._park(seat, time)
            racer.swerve *= exp(-_RETURN * dt)
            x, y = now + racer.offset + racer.swerve * racer.on_road
            racer.box.midbottom = round(x), round(y)
        self._give_way(dt)

    def draw(self, surface: pygame.Surface, corner: Pixel, time: float, *, lively: bool) -> None:
        shift, projection = -Vector2(corner), self._backdrop.projection
        x, y = projection.origin + shift
        projection = projection._replace(origin=(round(x), round(y)))
        placed = [(self._stance(racer), racer.box.move(shift)) for racer in self.all]
        markers.draw_footing(surface, placed, projection)
        order = sorted(self.all, key=lambda racer: (racer.place.flying, racer.box.bottom))
        flags = []
        for racer in order:
            box = racer.box.move(shift)
            picture = self._posed(racer, box, time) if lively else racer.picture()
            _draw_sloping(surface, picture, box.center, racer.slope * lively)
            flags.append((racer.flag, (box.left + racer.outline.face.centerx, box.top)))
        for flag, foot in flags:
            put(surface, flag, midbottom=foot)

    def _posed(self, racer: Racer, box: pygame.Rect, time: float) -> pygame.Surface:
        """Moves the box too."""
        jolt = max(0, 1 - (time - racer.jolted_at) / _JOLT_SECONDS)
        box.move_ip(jolt * self.size * 0.05 * sin(time * 70), -self.size * 0.12 * sin(pi * jolt))
        if racer.place.flying:
            box.y -= round(_ARC * self.size * sin(pi * racer.place.share))
            return pygame.transform.rotate(racer.picture(), 720 * racer.place.share)
        if not racer.place.moving:
            return racer.picture()
        left, entering = (
            self._is_jump(space) for space in (racer.place.left, racer.place.entering)
        )
        aloft = pygame.math.smoothstep(left, entering, racer.place.share) * racer.on_road
        box.y -= round(self.size * _LEAP * aloft)
        box.y -= round(self.size * 0.025 * abs(sin(racer.driven / self.size * 7)))
        return racer.picture(int(racer.driven / self.size * 14) % WHEEL_POSES)

    def _is_jump(self, space: int) -> bool:
        challenge = self._track.course.space(space).challenge
        return challenge is not None and challenge.site is Site.JUMP

    def _stance(self, racer: Racer) -> Stance:
        seat, place = racer.run.seat, racer.place
        pawn = Pawn(seat.index, place.left, seat.inventor, SEATS[seat.index], ())
        return Stance(pawn, self._track.position(place.left), (0, 0), place.moving)

    def _park(self, seat: int, time: float) -> None:
        """It pulls out of its place as it sets off, and into the next as it stops."""
        racer, stretches = self.all[seat], self._timeline.stretches[seat]
        road = Vector2(on_the_road(self._backdrop.projection.unit))
        done = sum(stretch.end <= time for stretch in stretches)
        if not racer.place.moving:
            racer.offset = Vector2(racer.parking.get((done, racer.place.left), road))
            racer.on_road = 0
            return
        begin, end, spaces, _ = stretches[done]
        pulling = min(_PULLING_OUT, (end - begin) / 2)
        out, back = eased((time - begin) / pulling), eased((end - time) / pulling)
        parked = (done, spaces[0]) if out < back else (done + 1, spaces[-1])
        racer.on_road = min(out, back)
        racer.offset = Vector2(racer.parking.get(parked, road)).lerp(road, racer.on_road)

    def _give_way(self, dt: float) -> None:
        """Those that would hide each other move apart, across the road."""
        boxes = [racer.box.scale_by(0.85) for racer in self.all]
        for (one, box), (other, beside) in combinations(zip(self.all, boxes, strict=True), 2):
            if overlap := box.clip(beside):
                across = (one if one.place.moving else other).heading.rotate(90)
                side = 1 if across.dot(Vector2(box.midbottom) - beside.midbottom) >= 0 else -1
                push = across * side * min(overlap.size) * (1 - exp(-_SWERVE * dt))
                one.swerve += push * one.place.moving
                other.swerve -= push * other.place.moving


def _draw_sloping(
    surface: pygame.Surface, picture: pygame.Surface, centre: Pixel, slope: float
) -> None:
    """In upright strips, each a pixel lower than the last. Turning it would be far slower."""
    box, strips = picture.get_rect(center=centre), 1 + int(abs(slope) * picture.width)
    edges = pairwise(box.width * nth // strips for nth in range(strips + 1))
    for nth, (left, right) in enumerate(edges):
        top = box.top + (nth - strips // 2) * (1 if slope > 0 else -1)
        surface.blit(picture, (box.left + left, top), (left, 0, right - left, box.height))
