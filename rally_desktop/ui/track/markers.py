"""Drawing what stands on the road: pawns, rings, the dots of a path and the tags on them."""

from collections.abc import Iterable

import pygame
from pygame import Vector2

from rally_desktop.content.track.tile import Point
from rally_desktop.ui.paint import icons, kit, pawns, text
from rally_desktop.ui.paint.blocks import draw_centred
from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.palette import INK, NIGHT, Rgb
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track import pawn_poses
from rally_desktop.ui.track.badges import space_width
from rally_desktop.ui.track.pawn_motion import Pawn, Stance
from rally_desktop.ui.track.projection import Projection

_PAWN_HEIGHT = 0.125
"""In tiles."""
_LEAN_STEP = 9
_GHOSTLY = 165
_GLARE: Rgb = (255, 251, 232)


def pawn_height(unit: int, scale: float) -> int:
    return round(pygame.math.clamp(unit * _PAWN_HEIGHT, max(34, 42 * scale), 90 * scale))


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
    """As bright as the halo, where every other label is dark or parchment."""
    name = text.line(words, round(height * 0.7), INK, "bold", round(height * 3.4))
    plate = pygame.Surface((name.width + height, height), pygame.SRCALPHA)
    whole = plate.get_rect()
    draw_panel(plate, whole, _GLARE, colour, height // 2, max(2, height // 8))
    draw_centred(plate, name, whole.center)
    return plate


@kept_in(PICTURES)
def token(inventor: str, colour: Rgb, diameter: int) -> pygame.Surface:
    """A pawn's face on a disc, for wherever it is spoken of but does not stand."""
    body = (
        f'<circle r="47" fill="{kit.css(colour)}" stroke="{kit.css(NIGHT)}" stroke-width="6"/>'
        f'<g transform="scale(.86)">{pawns.likeness(inventor, "bust")}</g>'
        f'<circle r="41" fill="none" stroke="{kit.css(colour)}" stroke-width="8"/>'
    )
    return kit.shrunk(body, diameter, diameter)


@kept_in(PICTURES)
def _pin(inventor: str, colour: Rgb, height: int, lean: int, alpha: int) -> pygame.Surface:
    """Centred on the head. However the pin leans, the face in it stays upright."""
    upright = pawns.pawn(inventor, colour, height)
    side = 2 * (height - upright.width // 2)
    pin = pygame.Surface((side, side), pygame.SRCALPHA)
    corner = (side - upright.width) // 2
    if lean:
        large = pygame.Surface((2 * side, 2 * side), pygame.SRCALPHA)
        large.blit(pygame.transform.smoothscale_by(upright, 2), (2 * corner, 2 * corner))
        draw_centred(pin, pygame.transform.rotozoom(large, -lean, 0.5), pin.get_rect().center)
        hole = pygame.Surface(upright.size, pygame.SRCALPHA)
        middle = upright.width // 2
        pygame.draw.aacircle(hole, "white", (middle, middle), upright.width * 0.39)
        hole.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        hole.blit(upright, special_flags=pygame.BLEND_RGBA_MIN)
        upright = hole
    pin.blit(upright, (corner, corner))
    pin.set_alpha(alpha)
    return pin


def _draw_pin(
    surface: pygame.Surface,
    pawn: Pawn,
    head: Point,
    height: int,
    lean: float,
    alpha: int = 255,
) -> None:
    draw_centred(surface, _pin_of(pawn, height, lean, alpha), head)


def _pin_of(pawn: Pawn, height: int, lean: float, alpha: int = 255) -> pygame.Surface:
    stepped = round(lean / _LEAN_STEP) * _LEAN_STEP % 360
    return _pin(pawn.inventor, pawn.colour, round(height * pawn.size), stepped, alpha)


def head_box(stance: Stance, projection: Projection, height: int) -> pygame.Rect:
    size = stance.pawn.size
    aloft = pawn_poses.head(stance.pose, size) - (0, stance.lift)
    x, y = projection.point(stance.ground) + aloft * height
    side = round(2 * pawn_poses.HEAD_RADIUS * height * size)
    return pygame.Rect(round(x) - side // 2, round(y) - side // 2, side, side)


def pin_box(stance: Stance, head: pygame.Rect, projection: Projection) -> pygame.Rect:
    """Its head and its point."""
    tip = Vector2(head.center).move_towards(projection.point(stance.ground), head.height * 0.8)
    return head.union(tip, (1, 1))


def draw_ghost(surface: pygame.Surface, stance: Stance, head: pygame.Rect, height: int) -> None:
    _draw_pin(surface, stance.pawn, head.center, height, stance.pose[0], _GHOSTLY)


def preparing(stances: Iterable[Stance], height: int) -> Steps:
    for pawn, _, (lean, _), *_ in stances:
        _pin_of(pawn, height, lean)
        yield


def draw_pawns(
    surface: pygame.Surface,
    heads: list[tuple[Stance, pygame.Rect]],
    projection: Projection,
    height: int,
    marked: int | None,
) -> None:
    """The back row first, and those on the move last. The `marked` seat's has a halo."""

    def nearness(one: tuple[Stance, pygame.Rect]) -> tuple[bool, bool, float]:
        return one[0].moving, one[0].pawn.seat == marked, -one[0].pose[1]

    for stance, box in heads:
        ground = Vector2(projection.point(stance.ground))
        if stance.moving:
            draw_centred(surface, _shadow(height), ground)
        elif stance.pose[1]:
            foot = ground.move_towards(box.center, space_width(projection.unit) / 2)
            pygame.draw.aaline(surface, INK, foot, box.center, max(1, height // 24))
        if stance.pawn.seat == marked:
            draw_centred(surface, _halo(round(box.width * 1.6)), box.center)
    for stance, box in sorted(heads, key=nearness):
        _draw_pin(surface, stance.pawn, box.center, height, stance.pose[0])


@kept_in(PICTURES)
def _halo(width: int) -> pygame.Surface:
    glow = "".join(f'<circle r="{r}" opacity=".25" stroke="none"/>' for r in (50, 47, 44))
    rim = f'<circle r="39" stroke="{kit.css(NIGHT)}" stroke-width="2"/>'
    return kit.sketch(f'<g fill="{kit.css(_GLARE)}">{glow}{rim}</g>', width, width)


@kept_in(PICTURES)
def _shadow(height: int) -> pygame.Surface:
    body = '<circle r="50" fill="#0005" stroke="none"/>'
    return kit.sketch(body, round(height * 0.4), round(height * 0.18))
