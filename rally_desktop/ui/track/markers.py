"""Drawing what stands on the road: pawns, rings, the dots of a path and the tags on them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import pygame
from pygame import Vector2

from rally_desktop.ui.paint import icons, kit, text
from rally_desktop.ui.paint.blocks import blank, draw_centred
from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.palette import INK, NIGHT, Rgb
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track import machines
from rally_desktop.ui.track.badges import space_width
from rally_desktop.ui.track.pawn_motion import Pawn, Stance
from rally_desktop.ui.track.projection import Pixel, Projection

_PAWN_SIZE = 0.125
"""In tiles."""
_GHOSTLY = 150

Placed = tuple[Stance, pygame.Rect]
"""A pawn, and what its machine covers."""


def pawn_size(unit: int, scale: float, view: pygame.Rect, pawns: int) -> int:
    """About the width of a machine of two parts. A crowd and a low view make them smaller."""
    wanted = min(unit * _PAWN_SIZE, 72 * scale) * min(1, (4 / max(1, pawns)) ** 0.3)
    return round(max(32, 38 * scale, min(wanted, view.height / 5)))


@kept_in(PICTURES)
def ring(colour: Rgb, diameter: int) -> pygame.Surface:
    """A glowing ring round a space of this size."""
    glow = "".join(
        f'<circle r="35" stroke-width="{width}" stroke-opacity=".16"/>' for width in (28, 22, 16)
    )
    return kit.sketch(
        f'<g fill="none" stroke="{kit.css(colour)}">{glow}'
        f'<circle r="35" stroke="{kit.css(NIGHT)}" stroke-width="10.5"/>'
        '<circle r="35" stroke-width="6.5"/></g>',
        diameter * 2,
        diameter * 2,
    )


@kept_in(PICTURES)
def dot(colour: Rgb, diameter: int, rim: Rgb = NIGHT) -> pygame.Surface:
    body = f'<circle r="40" fill="{kit.css(colour)}" stroke="{kit.css(rim)}" stroke-width="18"/>'
    return kit.sketch(body, diameter, diameter)


@kept_in(PICTURES)
def tag(figures: str, icon: str, height: int, colour: Rgb) -> pygame.Surface:
    """A number on a dark plate, with an icon if one is named."""
    parts = [icons.numeral(figures, round(height * 0.66), colour)]
    parts += [icons.icon(icon, round(height * 0.8))] if icon else []
    width = sum(part.width for part in parts)
    plate = pygame.Surface((max(height, width + height // 2), height), pygame.SRCALPHA)
    draw_panel(plate, plate.get_rect(), NIGHT, colour, height // 2, max(1, height // 14))
    x = (plate.width - width) // 2
    for part in parts:
        x = plate.blit(part, part.get_rect(midleft=(x, height // 2))).right
    return plate


@kept_in(PICTURES)
def flag(words: str, colour: Rgb, height: int) -> pygame.Surface:
    """Bright, where every other label is dark or parchment."""
    name = text.line(words, round(height * 0.7), INK, "bold", round(height * 3.4))
    plate = pygame.Surface((name.width + height, height), pygame.SRCALPHA)
    whole = plate.get_rect()
    draw_panel(plate, whole, machines.GLARE, colour, height // 2, max(2, height // 8))
    draw_centred(plate, name, whole.center)
    return plate


def machine_box(stance: Stance, projection: Projection, size: int) -> pygame.Rect:
    x, y = projection.point(stance.ground) + Vector2(stance.place)
    box = pygame.Rect((0, 0), machines.outline(stance.pawn.parts, size).size)
    return box.move_to(midbottom=(round(x), round(y)))


def preparing(pawns: Iterable[Pawn], size: int) -> Steps:
    for pawn in pawns:
        yield from machines.preparing(pawn.parts, size)
        _picture(pawn, size)
        yield


def draw_ghost(surface: pygame.Surface, ghost: Placed, projection: Projection, size: int) -> None:
    stance, box = ghost
    _draw_line(
        surface, projection.point(stance.ground), box, machines.GLARE, space_width(projection.unit)
    )
    pale = _picture(stance.pawn, size).copy()
    pale.set_alpha(_GHOSTLY)
    surface.blit(pale, box)


def draw_pawns(surface: pygame.Surface, placed: Sequence[Placed], size: int) -> None:
    """The farthest first, and those on the move last."""
    for stance, box in sorted(placed, key=lambda one: (one[0].moving, one[1].bottom)):
        surface.blit(_picture(stance.pawn, size, stance.wheels), box)


def draw_footing(surface: pygame.Surface, placed: Sequence[Placed], projection: Projection) -> None:
    """A line joins each machine to its space, which is ringed in the colours of all on it."""
    wide, sharing = space_width(projection.unit), defaultdict[Pixel, list[Rgb]](list)
    for stance, box in placed:
        shadow = _shadow(box.width // 8 * 8)
        if stance.moving:
            draw_centred(surface, shadow, (box.centerx, box.bottom - shadow.height / 4))
        else:
            ground = projection.point(stance.ground)
            _draw_line(surface, ground, box, stance.pawn.colour, wide)
            sharing[ground].append(stance.pawn.colour)
    for ground, colours in sharing.items():
        draw_centred(surface, _shared_ring(tuple(colours), wide), ground)


def _picture(pawn: Pawn, size: int, wheels: int = 0) -> pygame.Surface:
    return machines.machine_picture(pawn.parts, pawn.inventor, pawn.colour, size, 0, wheels)


def _draw_line(
    surface: pygame.Surface, ground: Pixel, box: pygame.Rect, colour: Rgb, wide: int
) -> None:
    """From the rim of a space to between the wheels."""
    end = Vector2(box.centerx, box.bottom - min(box.width, box.height) * 0.2)
    start, thick = Vector2(ground).move_towards(end, wide * 0.55), max(2, wide // 10)
    for shade, width in ((machines.GLARE, thick + 3), (colour, thick)):
        pygame.draw.aaline(surface, shade, start, end, width)


@kept_in(PICTURES)
def _shared_ring(colours: tuple[Rgb, ...], diameter: int) -> pygame.Surface:
    """Drawn large and shrunk, which smooths it."""
    side = 4 * round(diameter * 0.74)
    ring, middle, rim = blank(side, side), Vector2(side / 2), max(2, side // 24)
    ring.fill((*machines.GLARE, 0))
    pygame.draw.circle(ring, machines.GLARE, middle, side / 2)
    for nth, colour in enumerate(colours):
        arc = (360 * (nth + step / 48) / len(colours) for step in range(49))
        edge = [middle + Vector2(0, rim - side / 2).rotate(degrees) for degrees in arc]
        pygame.draw.polygon(ring, colour, [middle, *edge])
    pygame.draw.circle(ring, (*INK, 0), middle, diameter * 0.94)
    return pygame.transform.smoothscale_by(ring, 0.5)


def _shadow(width: int) -> pygame.Surface:
    body = '<circle r="50" fill="#0004" stroke="none"/>'
    return kit.shrunk(body, width, width // 6)
