"""Outlines that say where a thing may go, and small labels."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from rally_desktop.ui.paint import kit, palette
from rally_desktop.ui.paint.blocks import draw_centred, put
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line

_DEEP = {palette.GOOD: (0, 176, 96), palette.WARNING: (255, 150, 0)}


@lru_cache(maxsize=24)
def dashed(size: tuple[int, int], colour: Rgb, scale: float, fill: float = 0.12) -> pygame.Surface:
    width, height = size
    pen, ink = 2.4 * scale, kit.css(colour)
    body = (
        f'<rect x="{2 * pen}" y="{2 * pen}" width="{max(1, width - 4 * pen)}"'
        f' height="{max(1, height - 4 * pen)}" rx="{10 * scale}" fill="{ink}"'
        f' fill-opacity="{fill}" stroke="{ink}" stroke-width="{pen}"'
        f' stroke-dasharray="{9 * scale} {8 * scale}"/>'
    )
    return kit.sketch(body, width, height, (0, 0, max(1, width), max(1, height)))


def draw_ring(surface: pygame.Surface, rect: pygame.Rect, colour: Rgb, scale: float) -> None:
    draw_centred(surface, _ring(rect.size, colour, scale), rect.center)


@lru_cache(maxsize=24)
def _ring(size: tuple[int, int], colour: Rgb, scale: float) -> pygame.Surface:
    width = max(2, min(round(4 * scale), size[0] // 9))
    radius = min(round(12 * scale), size[1] // 4 + width)
    # Small things stand close together on parchment, so their rings are tight and deep in colour.
    small = size[0] < 60 * scale
    reach = width * (1 if small else 3)
    ring = pygame.Surface((size[0] + reach, size[1] + reach), pygame.SRCALPHA)
    if small:
        draw_panel(ring, ring.get_rect(), None, _DEEP.get(colour, colour), radius, width)
    else:
        draw_panel(ring, ring.get_rect(), None, palette.NIGHT, radius, width)
        draw_panel(ring, ring.get_rect().inflate(-width, -width), None, colour, radius, width)
    return ring


def draw_arrow(
    surface: pygame.Surface, rect: pygame.Rect, avoid: Sequence[pygame.Rect], scale: float
) -> None:
    """A ring, and an arrow that says "this one" from the side where it hides least."""
    draw_ring(surface, rect, palette.WARNING, scale)
    box = pygame.Rect(0, 0, round(46 * scale), round(46 * scale))
    places = {
        0: box.move_to(midbottom=rect.midtop),
        -90: box.move_to(midleft=rect.midright),
        90: box.move_to(midright=rect.midleft),
        180: box.move_to(midtop=rect.midbottom),
    }
    screen = surface.get_rect()
    turn = min(places, key=lambda to: (not screen.contains(places[to]), hidden(places[to], avoid)))
    surface.blit(_arrow(box.width, turn), places[turn])


@lru_cache(maxsize=8)
def _arrow(size: int, turn: int) -> pygame.Surface:
    fill = kit.css(palette.WARNING)
    shape = f'<path d="M-16-44H16V-2H38L0 44-38-2H-16Z" fill="{fill}" stroke-width="8"/>'
    return pygame.transform.rotate(kit.sketch(shape, size, size), turn)


def hidden(cover: pygame.Rect, things: Sequence[pygame.Rect]) -> int:
    """In square pixels."""
    return sum(math.prod(cover.clip(rect).size) for rect in cover.collideobjectsall(things))


def draw_tag(
    surface: pygame.Surface, words: str, centre: tuple[int, int], colour: Rgb, scale: float
) -> pygame.Rect:
    lettering = line(words, round(21 * scale), colour, "bold", round(360 * scale))
    tag = lettering.get_rect(center=centre).inflate(round(22 * scale), round(6 * scale))
    draw_panel(surface, tag, palette.NIGHT, colour, tag.height // 2, max(1, round(scale)))
    put(surface, lettering, center=tag.center)
    return tag


def clear_place(
    size: tuple[int, int],
    beside: pygame.Rect,
    avoid: Sequence[pygame.Rect],
    within: pygame.Rect,
    gap: int,
) -> pygame.Rect:
    """A place near `beside` that hides as little as it can of that and of the things to avoid."""
    box, (x, y) = pygame.Rect((0, 0), size), beside.center
    within = within.inflate(-gap, -gap)
    places = [
        box.move_to(**side).clamp(within)
        for around in (beside, _cluster(beside, avoid, gap))
        for side in (
            {"midleft": (around.right + gap, y)},
            {"midright": (around.left - gap, y)},
            {"midbottom": (x, around.top - gap)},
            {"midtop": (x, around.bottom + gap)},
            {"topright": (around.left - gap, beside.top)},
            {"topleft": (around.right + gap, beside.top)},
            {"bottomleft": (beside.left, around.top - gap)},
            {"bottomright": (beside.right, around.top - gap)},
            {"topleft": (beside.left, around.bottom + gap)},
            {"topright": (beside.right, around.bottom + gap)},
        )
    ]

    shunned = [*avoid, *[beside] * 20]

    def cost(place: pygame.Rect) -> float:
        away = pygame.Vector2(x, y).distance_to(pygame.Rect(x, y, 0, 0).clamp(place).topleft)
        return hidden(place, shunned) + away * gap * 2

    return min(places, key=cost)


def _cluster(rect: pygame.Rect, others: Sequence[pygame.Rect], gap: int) -> pygame.Rect:
    """The rect with all that touches it, and all that touches those."""
    grown = rect.unionall(rect.inflate(gap, gap).collideobjectsall(others))
    return rect if grown == rect else _cluster(grown, others, gap)
