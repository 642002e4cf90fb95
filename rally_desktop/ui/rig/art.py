"""Rig's tokens, dice and escape craft as surfaces, which are cached and shared."""

from functools import cache, lru_cache

import pygame

from rally_desktop.folders import ART
from rally_desktop.rig.pieces import STEAL, Colour, Fate, Token
from rally_desktop.ui.paint.kit import SQUARE, css, master_size, shrunk, sketch
from rally_desktop.ui.paint.palette import BAD, GOOD, INK, PARCHMENT, Rgb
from rally_desktop.ui.paint.sprites import sprite
from rally_desktop.ui.paint.svg import picture

ENAMEL: dict[Colour, Rgb] = {
    Colour.RED: (212, 60, 42),
    Colour.PURPLE: (142, 74, 190),
    Colour.BLACK: (44, 48, 56),
    Colour.GOLD: (242, 190, 40),
    Colour.BLUE: (52, 138, 224),
    Colour.GREEN: (48, 156, 86),
}
CRAFT_SHAPE = 480 / 320
CRAFT_LAYERS = (Colour.BLACK, Colour.GREEN, Colour.BLUE, Colour.GOLD, Colour.PURPLE, Colour.RED)
"""From the back to the front."""


@cache
def _source(name: str) -> str:
    return (ART / "rig" / f"{name}.svg").read_text(encoding="utf-8")


def _nested(name: str, size: float, centre: tuple[float, float] = (50, 50)) -> str:
    """One of the drawings, as a square inside a larger one that is 100 wide."""
    x, y = centre[0] - size / 2, centre[1] - size / 2
    return _source(name).replace("<svg ", f'<svg x="{x}" y="{y}" width="{size}" height="{size}" ')


def _mark(token: Token) -> str:
    return f"marks/{str(token).lower()}"


def _enamelled(colour: Colour, body: str, size: int) -> pygame.Surface:
    return shrunk(f'<g color="{css(ENAMEL[colour])}">{body}</g>', size, size, SQUARE, least=128)


@lru_cache(maxsize=128)
def token_face(token: Token, size: int) -> pygame.Surface:
    """A component is a smooth pale disc; an action is a toothed one in solid colour."""
    disc = _nested("action" if token.action else "component", 100)
    return _enamelled(token.colour, disc + _nested(_mark(token), 58 if token.action else 62), size)


@lru_cache(maxsize=24)
def hollow(colour: Colour, size: int) -> pygame.Surface:
    """The socket in a Rig that waits for a component."""
    body = '<circle cx="50" cy="50" r="46" fill="#160d08" stroke="#6b5238" stroke-width="3"/>'
    body += f'<circle cx="50" cy="50" r="37" fill="{css(PARCHMENT)}" opacity=".13" stroke="none"/>'
    return _enamelled(
        colour, f'{body}<g opacity=".42">{_nested(_mark(Token(colour)), 60)}</g>', size
    )


@lru_cache(maxsize=64)
def die_face(colour: Colour, value: int, size: int) -> pygame.Surface:
    """It bears its colour's component, so that colour is not the only signal."""
    centre = (42, 41) if value else (50, 48)
    body = _nested("die", 100)
    body += f'<circle cx="{centre[0]}" cy="{centre[1]}" r="31" fill="{css(PARCHMENT)}"/>'
    body += _nested(_mark(Token(colour)), 52, centre)
    if value:
        bars = "M64 72h20" + ("M74 62v20" if value > 0 else "")
        fill, ink = (css(PARCHMENT), css(INK)) if value > 0 else (css(INK), css(PARCHMENT))
        body += f'<circle cx="74" cy="72" r="18" fill="{fill}" stroke="{ink}" stroke-width="2"/>'
        body += f'<path d="{bars}" stroke="{ink}" stroke-width="7"/>'
    return _enamelled(colour, body, size)


@lru_cache(maxsize=48)
def ring(size: int, colour: Rgb, dashed: bool = False, square: bool = False) -> pygame.Surface:
    """An empty socket, or the glow round something that can be picked."""
    shape = f'<rect x="6" y="6" width="88" height="88" rx="{22 if square else 44}"'
    if dashed:
        body = f'{shape} fill="#000" fill-opacity="0.2" stroke-width="2" stroke-dasharray="6 6.5"/>'
    else:
        body = f'{shape} stroke-width="11" opacity="0.28"/>{shape} stroke-width="3.5"/>'
    return sketch(f'<g fill="none" stroke="{css(colour)}">{body}</g>', size, size, SQUARE)


@lru_cache(maxsize=64)
def used_die(face: pygame.Surface, fate: Fate) -> pygame.Surface:
    """Crossed out if cancelled, ticked if it has collected, and masked if it paid for a Steal."""
    used = faded(face, 0.62 if fate is Fate.COLLECTED else 0.38)
    if fate is Fate.SPENT:
        mark = _nested(_mark(STEAL), 70)
        body = f'<circle cx="50" cy="50" r="30" fill="{css(ENAMEL[Colour.GOLD])}"/>{mark}'
    else:
        tick = fate is Fate.COLLECTED
        stroke = f'<path d="{"M54 22L67 36L90 10" if tick else "M24 24L76 76M76 24L24 76"}"'
        body = f'{stroke} fill="none" stroke-width="14"/>'
        body += f'{stroke} fill="none" stroke-width="8" stroke="{css(GOOD if tick else BAD)}"/>'
    used.blit(sketch(body, face.width, face.height, SQUARE))
    return used


@lru_cache(maxsize=48)
def craft_part(colour: Colour, height: int, fitted: bool, mirrored: bool) -> pygame.Surface:
    """One layer of the craft: solid once fitted, and until then a pale plan of itself."""
    name, large = f"rig/craft/{str(Token(colour)).lower()}", master_size(height, least=320)
    master = picture(name, round(large * CRAFT_SHAPE), large)
    part = pygame.transform.smoothscale(master, (round(height * CRAFT_SHAPE), height))
    if not fitted:
        part = pygame.transform.invert(pygame.transform.grayscale(part))
        part.fill((70, 95, 120, 0), special_flags=pygame.BLEND_RGBA_ADD)
        part.fill((255, 255, 255, 62), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.flip(part, mirrored, False)


@lru_cache(maxsize=8)
def craft(fitted: frozenset[Colour], height: int, mirrored: bool = False) -> pygame.Surface:
    whole = pygame.Surface((round(height * CRAFT_SHAPE), height), pygame.SRCALPHA)
    for colour in sorted(CRAFT_LAYERS, key=fitted.__contains__):
        whole.blit(craft_part(colour, height, colour in fitted, mirrored))
    return whole


@lru_cache(maxsize=16)
def coin(colour: Colour, size: int, there: bool) -> pygame.Surface:
    """One of a bin's five tokens, or the hollow that it has left."""
    if there:
        body = '<circle r="42" fill="currentColor" stroke="#d9ad4a" stroke-width="15"/>'
        body += '<circle cx="-5" cy="-7" r="24" fill="#fff" opacity="0.25" stroke="none"/>'
    else:
        body = '<circle r="20" fill="#4a3524" stroke="none"/>'
    return sketch(f'<g color="{css(ENAMEL[colour])}">{body}</g>', size, size)


@lru_cache(maxsize=2)
def shadow(size: int) -> pygame.Surface:
    return sketch('<circle r="48" fill="#000" opacity="0.4" stroke="none"/>', size, size)


@lru_cache(maxsize=2)
def glow(size: int) -> pygame.Surface:
    """Stretched from a small one, since a blur is slow to rasterise and has no edge to spoil."""
    return pygame.transform.smoothscale(faded(sprite("glow", 96), 0.55), (size, size))


@lru_cache(maxsize=8)
def medal(size: int, lit: bool) -> pygame.Surface:
    """What a score is written on."""
    rim, face = ("url(#brass-plate)", css(PARCHMENT)) if lit else ("#4c6a5c", "#12261e")
    body = f'<circle r="48" fill="{rim}" stroke-width="2"/><circle r="39" fill="{face}"/>'
    return sketch(body, size, size)


@lru_cache(maxsize=96)
def pale(surface: pygame.Surface, alpha: float) -> pygame.Surface:
    """`faded`, for the few strengths that things rest at."""
    return faded(surface, alpha)


def faded(surface: pygame.Surface, alpha: float) -> pygame.Surface:
    if alpha >= 1:
        return surface
    copy = surface.copy()
    copy.fill((255, 255, 255, round(255 * max(0, alpha))), special_flags=pygame.BLEND_RGBA_MULT)
    return copy
