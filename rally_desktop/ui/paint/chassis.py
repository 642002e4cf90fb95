"""The frame, wheels and fittings that make a heap of cards into one vehicle. It faces right."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from rally_desktop.ui.paint import kit
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.cache import PICTURES, kept_in

MARGIN = 0.45
"""How far anything reaches beyond the cards, as a share of a card's size, like all lengths here."""

_GROUND = 0.43
_DRIVER, _WHEEL, _ROLLER = 0.36, 0.23, 0.145
_TRACKED = 4
"""So many cards side by side ride on a track."""
_SPOKES = {"wheel": 12, "roller": 6}
_POSES = 6
_LINK = 0.15
_SHADE = (178, 190, 204, 255)
"""Dims every fitting, so that the cards and the places for them stand out."""
_DARK, _IRON, _STEEL = (16, 21, 27), (58, 70, 83), (134, 150, 168)

_Point = tuple[float, float]


class _Fitting(NamedTuple):
    name: str
    at: _Point
    turn: int = 0


class _Plan(NamedTuple):
    """From the cockpit's top left."""

    fittings: tuple[_Fitting, ...]
    runs: tuple[tuple[float, float], ...]
    """The left and right of each unbroken stretch of the lowest row."""
    stilts: tuple[_Point, ...]
    floor: float
    propeller: _Point


def draw_chassis(
    surface: pygame.Surface, rects: Sequence[pygame.Rect], size: int, phase: float = 0.0
) -> None:
    """Call it before drawing the cards at `rects`, the cockpit's first. `phase` counts turns."""
    if not rects or size < 1:
        return
    left, top = rects[0].topleft
    plan = _plan(tuple(((r.left - left) / size, (r.top - top) / size) for r in rects))
    pen = _Pen(surface, (left, top), size)
    for x, y in plan.stilts:
        axle = x, plan.floor + _GROUND - _ROLLER
        pen.bar((x, y), axle, 0.035, _IRON)
        pen.wheel("roller", axle, _ROLLER, phase)
    for name, at, turn in plan.fittings:
        pen.put(_fitting(name, size, turn), at)
    pen.put(_blades(size, int(phase * 4 * _POSES) % _POSES), plan.propeller)
    for run in plan.runs:
        gear = _draw_track if run[1] - run[0] > _TRACKED - 0.5 else _draw_wheels
        gear(pen, *run, plan.floor, phase)
    rim = 2 * max(1, size // 36)
    for colour, grown, width in ((_DARK, rim + 2, 1), (_IRON, rim, size // 9)):
        for rect in rects:
            pygame.draw.rect(surface, colour, rect.inflate(grown, grown), max(1, width))


@lru_cache(maxsize=32)
def _plan(cards: tuple[_Point, ...]) -> _Plan:
    floor = max(y for _, y in cards) + 1
    runs: list[tuple[float, float]] = []
    for x in sorted(x for x, y in cards if y > floor - 1.5):
        start = runs.pop()[0] if runs and x - runs[-1][1] < 0.5 else x
        runs.append((start, x + 1))
    rear = min(cards, key=lambda card: (round(card[0]), card[1]))
    front = max(cards, key=lambda card: (round(card[0]), -card[1]))
    fittings = (
        *_struts(cards),
        *_roof(cards),
        _Fitting("shaft", (rear[0], rear[1] + 0.3)),
        _Fitting("lamp", (front[0] + 1, front[1] + 0.22)),
        _Fitting("plough", (runs[-1][1], floor - 0.06)),
    )
    stilts = []
    for end, inset in ((rear, 0.2), (front, 0.8)):
        foot = max(y for x, y in cards if abs(x - end[0]) < 0.5) + 1
        if foot < floor - 0.5:
            stilts.append((end[0] + inset, foot))
    return _Plan(fittings, tuple(runs), tuple(stilts), floor, (rear[0] - 0.27, rear[1] + 0.3))


def _has(cards: Sequence[_Point], x: float, y: float) -> bool:
    return any(abs(x - other[0]) < 0.5 and abs(y - other[1]) < 0.5 for other in cards)


def _struts(cards: Sequence[_Point]) -> Iterator[_Fitting]:
    """A bracket under every card that juts out."""
    for x, y in cards:
        if not _has(cards, x, y + 1):
            if _has(cards, x - 1, y + 1):
                yield _Fitting("strut", (x, y + 1))
            if _has(cards, x + 1, y + 1):
                yield _Fitting("strut", (x + 1, y + 1), -90)


def _roof(cards: Sequence[_Point]) -> Iterator[_Fitting]:
    """A flag at the back and a funnel at the front, clear of the valves in mid-edge."""
    tops = sorted(
        (x, y) for x, y in cards if not any(abs(x - a) < 0.5 and b < y - 0.5 for a, b in cards)
    )
    yield _Fitting("flag", (tops[0][0] + 0.22, tops[0][1]))
    yield _Fitting("funnel", (tops[-1][0] + 0.78, tops[-1][1]))
    for x, y in tops[1:-1]:
        yield _Fitting("vent" if round(x) % 2 else "dome", (x + 0.2, y))


class _Pen(NamedTuple):
    surface: pygame.Surface
    origin: _Point
    size: int

    def pixel(self, at: _Point) -> tuple[int, int]:
        return round(self.origin[0] + at[0] * self.size), round(self.origin[1] + at[1] * self.size)

    def put(self, image: pygame.Surface, at: _Point) -> None:
        put(self.surface, image, center=self.pixel(at))

    def wheel(self, name: str, at: _Point, radius: float, phase: float) -> None:
        pose = int(phase * _SPOKES[name] * _POSES) % _POSES
        degrees = -360 * pose // (_SPOKES[name] * _POSES)
        self.put(_fitting(name, round(2 * radius * self.size), degrees), at)

    def bar(self, start: _Point, end: _Point, reach: float, colour: tuple[int, int, int]) -> None:
        """Level or upright, with round ends, `reach` to either side of its line."""
        line = pygame.Rect(self.pixel(start), (0, 0))
        line.size = self.pixel(end)[0] - line.left, self.pixel(end)[1] - line.top
        radius = max(2, round(reach * self.size))
        for shade, grown in ((_DARK, radius), (colour, radius - 1 - self.size // 150)):
            thickness = (0, 2 * grown) if line.width else (2 * grown, 0)
            pygame.draw.rect(self.surface, shade, line.inflate(thickness))
            for tip in (line.topleft, line.bottomright):
                pygame.draw.circle(self.surface, shade, tip, grown)


def _draw_wheels(pen: _Pen, left: float, right: float, floor: float, phase: float) -> None:
    """A tall wheel behind, and smaller ones in front, coupled by a rod."""
    pen.wheel("wheel", (left + 0.14, floor + _GROUND - _DRIVER), _DRIVER, phase)
    y = floor + _GROUND - _WHEEL
    axles = [right - 0.24 - 0.52 * n for n in range(round(right - left) * 2 - 1)][:4]
    for x in axles:
        pen.wheel("wheel", (x, y), _WHEEL, phase)
    if len(axles) > 1:
        across, down = -0.09 * math.sin(phase * math.tau), 0.09 * math.cos(phase * math.tau)
        pen.bar((axles[-1] + across, y + down), (axles[0] + across, y + down), 0.028, _STEEL)
        for x in axles:
            pen.put(_fitting("roller", max(2, pen.size // 11), 0), (x + across, y + down))


def _draw_track(pen: _Pen, left: float, right: float, floor: float, phase: float) -> None:
    y, reach = floor + _GROUND - 0.21, 0.185
    first, last = left + 0.1, right - 0.25
    pen.bar((first, y), (last, y), reach, _IRON)
    pen.bar((first, y), (last, y), _ROLLER + 0.005, _DARK)
    for n in range(int((last - first) / _LINK)):
        for side in (1, -1):
            x = first + (n + -side * phase * 6 % 1) * _LINK
            pen.put(_fitting("link", pen.size // 6, 90 - 90 * side), (x, y + side * (reach - 0.01)))
    gaps = round((last - first) / 0.4)
    for n in range(gaps + 1):
        pen.wheel("roller", (first + (last - first) * n / gaps, y), _ROLLER, phase)


@kept_in(PICTURES)
def _fitting(name: str, size: int, turn: int) -> pygame.Surface:
    if turn:
        return pygame.transform.rotozoom(_fitting(name, size, 0), turn, 1)
    image = kit.piece(f"chassis-{name}", size, least=216).copy()
    image.fill(_SHADE, special_flags=pygame.BLEND_RGBA_MULT)
    return image


@kept_in(PICTURES)
def _blades(size: int, pose: int) -> pygame.Surface:
    """The propeller from the side, where turning makes it look shorter."""
    length = max(0.2, abs(math.cos(math.pi * pose / _POSES)))
    return pygame.transform.smoothscale(_fitting("blades", size, 0), (size * 0.8, size * length))
