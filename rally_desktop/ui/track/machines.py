"""A player's machine as it runs on the track: its cards, on wheels, under the inventor's face."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame

from rally_desktop.rules.cards import Part
from rally_desktop.rules.machine import Cell, Fitted
from rally_desktop.ui.paint import cards, kit, pawns
from rally_desktop.ui.paint.blocks import blank, draw_centred
from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.palette import INK, NIGHT, Rgb
from rally_desktop.ui.paint.steps import Steps

WHEEL_POSES = 3
GLARE: Rgb = (255, 251, 232)
"""The rim that lifts a machine off the scenery."""
_SPOKE_DEGREES = 30
_MASTER = 216
"""The size at which the bench's chassis is drawn too."""
_CARD, _FACE, _WHEEL, _FRAME = 0.47, 0.64, 0.17, 0.05
"""In a pawn's size: the largest card, the face, a wheel's radius, and the frame round the cards."""
_SHRINKING = 0.6
"""Cards get smaller as a machine grows, but more slowly, so that it still looks larger."""

Parts = tuple[tuple[Cell, Part], ...]
"""The cockpit comes first."""


def parts_of(machine: Iterable[Fitted]) -> Parts:
    return tuple((fitted.cell, fitted.card) for fitted in machine)


class Outline(NamedTuple):
    """Where things lie in a machine's picture. Its wheels touch the middle of the bottom edge."""

    size: tuple[int, int]
    cards: tuple[pygame.Rect, ...]
    deck: pygame.Rect
    face: pygame.Rect
    funnel: tuple[int, int]


def flag_height(size: int) -> int:
    return max(22, round(size * 0.44))


def card_size(parts: Parts, size: int) -> int:
    columns, rows = (max(line) - min(line) + 1 for line in _cells(parts))
    return max(3, round(size * _CARD * (2 / max(2, columns, 1.15 * rows + 0.5)) ** _SHRINKING))


@lru_cache(maxsize=64)
def outline(parts: Parts, size: int, card: int = 0) -> Outline:
    """`card` fixes the cards' size, for a machine that is seen to lose some."""
    card, frame, wheel = card or card_size(parts, size), _frame(size), round(_WHEEL * size)
    rects = [pygame.Rect(x * card, y * card, card, card) for (x, y), _ in parts]
    body = rects[0].unionall(rects)
    deck = pygame.Rect(0, 0, max(body.width + 2 * frame, 5 * wheel), 2 * frame + 1)
    deck.midtop = body.midbottom
    roof = min(rect.top for rect in rects if rect.left == rects[0].left)
    face = pygame.Rect(0, 0, round(_FACE * size), round(_FACE * size))
    face.midbottom = rects[0].centerx, roof + face.height // 5
    clear = [
        rect
        for rect in rects
        if not any(other.left == rect.left and other.top < rect.top for other in rects)
    ]
    stack = max(clear, key=lambda rect: abs(rect.centerx - face.centerx))
    funnel = stack.centerx + card // 5 * (1 if stack.centerx > face.centerx else -1), stack.top
    half = max(deck.width // 2 + wheel + frame, abs(face.centerx - deck.centerx) + face.width // 2)
    left, top = deck.centerx - half, min(face.top, body.top - 2 * frame, funnel[1] - size // 4)
    top -= _rim(size)
    return Outline(
        (2 * half, deck.centery + round(1.6 * wheel) - top),
        tuple(rect.move(-left, -top) for rect in rects),
        deck.move(-left, -top),
        face.move(-left, -top),
        (funnel[0] - left, funnel[1] - top),
    )


def preparing(parts: Parts, size: int, card: int = 0) -> Steps:
    for _, part in parts:
        cards.mini_card(part, card or card_size(parts, size))
        yield


@kept_in(PICTURES)
def machine_picture(
    parts: Parts, inventor: str, colour: Rgb, size: int, card: int = 0, pose: int = 0
) -> pygame.Surface:
    """It faces right. `pose` turns the wheels."""
    (width, height), rects, deck, face, funnel = outline(parts, size, card)
    picture, frame, wheel = blank(width, height), _frame(size), round(_WHEEL * size)
    edge = max(1, size // 50)
    draw_centred(picture, kit.piece("chassis-funnel", round(0.62 * size), least=_MASTER), funnel)
    plough = kit.piece("chassis-plough", 3 * wheel, least=_MASTER)
    draw_centred(picture, plough, (deck.right - frame, deck.centery))
    body = rects[0].unionall(rects)
    for side in (body.left, body.right - rects[0].width):
        lowest = max((rect for rect in rects if rect.left == side), key=lambda rect: rect.top)
        stilt = pygame.Rect(0, 0, frame, deck.top - lowest.top).move_to(midtop=lowest.midtop)
        picture.fill(INK, stilt.inflate(2 * edge, 0))
        picture.fill(colour, stilt)
    for shade, grown in ((GLARE, frame + edge + _rim(size)), (INK, frame + edge), (colour, frame)):
        for rect in (*rects, deck.inflate(-2 * frame, -2 * frame)):
            pygame.draw.rect(picture, shade, rect.inflate(2 * grown, 2 * grown), 0, grown)
    for (_, part), rect in zip(parts, rects, strict=True):
        picture.blit(cards.mini_card(part, rect.width), rect)
    first, last = deck.left + wheel, deck.right - wheel
    gaps = max(1, (last - first) // round(2.3 * wheel))
    for nth in range(gaps + 1):
        axle = first + (last - first) * nth / gaps, height - wheel
        draw_centred(picture, _wheel(2 * wheel, pose), axle)
    pygame.draw.aacircle(picture, GLARE, face.center, face.width / 2 + _rim(size) - 0.5)
    draw_centred(picture, token(inventor, colour, face.width), face.center)
    return picture


@kept_in(PICTURES)
def token(inventor: str, colour: Rgb, diameter: int) -> pygame.Surface:
    """The inventor's face on a disc of the seat's colour."""
    body = (
        f'<circle r="47" fill="{kit.css(colour)}" stroke="{kit.css(NIGHT)}" stroke-width="6"/>'
        f'<g transform="scale(.86)">{pawns.likeness(inventor, "bust")}</g>'
        f'<circle r="41" fill="none" stroke="{kit.css(colour)}" stroke-width="8"/>'
    )
    return kit.shrunk(body, diameter, diameter)


@kept_in(PICTURES)
def _wheel(diameter: int, pose: int) -> pygame.Surface:
    large = kit.piece("chassis-wheel", 2 * diameter, least=_MASTER)
    return pygame.transform.rotozoom(large, -_SPOKE_DEGREES * pose / WHEEL_POSES, 0.5)


def _frame(size: int) -> int:
    return max(2, round(_FRAME * size))


def _rim(size: int) -> int:
    return max(1, size // 36)


def _cells(parts: Parts) -> Iterable[tuple[int, ...]]:
    return zip(*(cell for cell, _ in parts), strict=True)
