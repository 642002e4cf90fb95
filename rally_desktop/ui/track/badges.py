"""A space's face, and the signs that stand by the road. The surfaces are shared."""

from collections.abc import Iterable, Sequence

import pygame
from pygame import Vector2

from rally_desktop.content.track.tile import Point
from rally_desktop.rules.cards import Effect, Kind
from rally_desktop.rules.challenges import CROWD_PURSE
from rally_desktop.rules.course import SELLS, Challenge, Site
from rally_desktop.ui.paint import icons, kit, signs, text
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.palette import BRASS, BRASS_DARK, BRASS_LIT, INK, NIGHT, PARCHMENT, Rgb
from rally_desktop.ui.paint.panels import draw_panel

SPACE_RADIUS = 0.039
"""In tiles."""
SMALLEST_SIGN = 21
"""The height at which a sign's name is as small as text may be."""

_FRAME = (-70, -70, 140, 140)
"""A space is 100 across; the Terrain's triangle juts out of it."""
_HEADING_STEP = 15
_TRIANGLE = "M0-52 52 38H-52Z"
_REDS = ("#c9501c", "#b02a1c", "#741424")
_WHITE: Rgb = (255, 255, 255)


def space_width(unit: int) -> int:
    return round(2 * SPACE_RADIUS * unit)


def heading_along(ways: Iterable[Sequence[Point]]) -> float:
    """Degrees clockwise from rightward, for the roads that leave a space."""
    onward = sum((Vector2(way[1]) - way[0] for way in ways), Vector2())
    return onward.as_polar()[1]


def space_badge(
    terrain: int, challenge: Challenge | None, diameter: int, heading: float | None = None
) -> pygame.Surface:
    """Centred on the space, and somewhat larger than it. A clear one shows the way of the race."""
    if terrain or challenge or heading is None:
        return _face(terrain, challenge, diameter)
    return _arrowed(diameter, round(heading / _HEADING_STEP) * _HEADING_STEP % 360)


@kept_in(PICTURES)
def _arrowed(diameter: int, degrees: int) -> pygame.Surface:
    face = _face(0, None, diameter).copy()
    arrow = pygame.transform.rotozoom(_arrow(diameter), -degrees, 0.5)
    put(face, arrow, center=face.get_rect().center)
    return face


@kept_in(PICTURES)
def _arrow(diameter: int) -> pygame.Surface:
    body = (
        '<rect x="-50" y="-50" width="100" height="100" fill="#f6edd6" stroke="none"/>'
        '<path d="M-12-32 20 0-12 32" fill="none" stroke="#cdb88c" stroke-width="17"/>'
    )
    return kit.sketch(body, diameter, diameter)


@kept_in(PICTURES)
def _face(terrain: int, challenge: Challenge | None, diameter: int) -> pygame.Surface:
    rim, face = ("#8a6420", "#fff3c8") if challenge else ("#6b4f2e", "#f6edd6")
    if challenge and challenge.site is Site.JUMP:
        rim, face = '#fff" stroke-dasharray="13 13.2', "#d9ecff"
    body = (
        '<circle cy="5" r="50" fill="#0004" stroke="none"/>'
        f'<circle r="47" fill="{face}" stroke-width="6" stroke="{rim}"/>'
    )
    if terrain:
        figures = icons.figures(str(terrain), _WHITE)
        body += (
            f'<path d="{_TRIANGLE}" stroke="#fff8e4" stroke-width="22"/>'
            f'<path d="{_TRIANGLE}" fill="{(red := _REDS[min(terrain, 3) - 1])}" stroke="{red}"'
            f' stroke-width="13"/><g transform="translate(0 8) scale(.6)">{figures}</g>'
        )
    if challenge:
        pose = "translate(38 -38) scale(.62)" if terrain else "scale(.76)"
        body += f'<use href="#icon-{challenge.site}" transform="{pose}"/>'
    side = 2 * round(diameter * _FRAME[2] / 200)
    return kit.sketch(body, side, side, _FRAME)


def _price(challenge: Challenge) -> signs.Row:
    site, die = challenge.site, Effect(Kind.DIE, colour=challenge.die)
    if site in SELLS:
        return ["cog", signs.ARROW, Effect(Kind.DIE, colour=SELLS[site])]
    if site is Site.RAILS:
        return [die, signs.ARROW, *signs.of_effect(challenge.motion)]
    if site is Site.PONY:
        return [die, signs.ARROW, str(challenge.amount), "cog"]
    if site is Site.GLACIER:
        return [die, signs.ARROW, "0", "terrain"]
    return [str(CROWD_PURSE), "cog", "−", "joints"] if site is Site.CROWD else []


@kept_in(PICTURES)
def challenge_sign(challenge: Challenge, height: int, loose: bool = False) -> pygame.Surface:
    """Its name and its price. A `loose` one, for a Challenge tile, has a brass plate."""
    price, size = _price(challenge), round(height * 0.78)
    pad = round(height * 0.3)
    name = _name(challenge.site.label, height, INK)
    name_width = name.width + pad * bool(price) // 2
    price_width = round(signs.width([price]) * size)
    sign = _plate(name_width + price_width + 2 * pad, height, BRASS_LIT if loose else PARCHMENT)
    put(sign, name, midleft=(pad, height // 2))
    signs.draw(sign, [price], pygame.Rect(pad + name_width, 0, price_width + 1, height), size)
    return sign


@kept_in(PICTURES)
def name_sign(words: str, height: int, icon: str = "") -> pygame.Surface:
    """A dark plate, for a place or a line."""
    pad = round(height * 0.4)
    name = _name(words, height, BRASS_LIT)
    picture = icons.icon(icon, round(height * 0.8)) if icon else None
    left = pad + (picture.width if picture else 0)
    sign = _plate(left + name.width + pad, height, NIGHT, BRASS)
    if picture:
        put(sign, picture, midleft=(pad * 2 // 3, height // 2))
    put(sign, name, midleft=(left, height // 2))
    return sign


def _name(words: str, height: int, colour: Rgb) -> pygame.Surface:
    return text.line(words, round(height * 0.66), colour, "bold", height * 12)


def _plate(width: int, height: int, fill: Rgb, edge: Rgb = BRASS_DARK) -> pygame.Surface:
    plate = pygame.Surface((width, height), pygame.SRCALPHA)
    draw_panel(plate, plate.get_rect(), fill, edge, height // 4, max(1, height // 14))
    return plate
