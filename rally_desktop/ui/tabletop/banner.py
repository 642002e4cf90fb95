"""Words that sweep across the table for a moment, and the curtain of a secret Draft."""

from functools import lru_cache

import pygame

from rally_desktop.core.phrases import short_name
from rally_desktop.table import Player
from rally_desktop.ui.paint import kit, palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.pawns import pawn
from rally_desktop.ui.paint.text import line


@lru_cache(maxsize=2)
def _ribbon(words: str, scale: float) -> pygame.Surface:
    lettering = line(words, round(38 * scale), palette.BRASS_LIT, "title", round(900 * scale))
    width, height, notch = lettering.width + round(150 * scale), round(68 * scale), 26 * scale
    rim = max(2, round(3 * scale))
    right, bottom, middle = width - rim, height - rim, height / 2
    shape = (
        f'<path d="M{rim} {rim}H{right}L{right - notch} {middle} {right} {bottom}H{rim}'
        f'L{rim + notch} {middle}Z" fill="{kit.css(palette.NIGHT)}"'
        f' stroke="{kit.css(palette.BRASS)}" stroke-width="{rim}"/>'
    )
    ribbon = kit.sketch(shape, width, height, (0, 0, width, height)).copy()
    put(ribbon, lettering, center=ribbon.get_rect().center)
    return ribbon


def draw_banner(
    surface: pygame.Surface, words: str, centre: tuple[int, int], age: float, scale: float
) -> None:
    """`age` runs from 0 to 1."""
    ribbon = _ribbon(words, scale)
    ribbon.set_alpha(round(255 * max(0, min(1, age / 0.1, (1 - age) / 0.2))))
    put(surface, ribbon, center=centre)


def draw_curtain(
    surface: pygame.Surface,
    board: pygame.Rect,
    player: Player,
    seat: int,
    scale: float,
    alone: bool,
) -> None:
    name = short_name(player.name) if alone else player.name
    words = f"{name}’s hand" if alone else f"Pass the mouse to {name}"
    surface.blit(_curtain(board.size, words, scale), board)
    foot = board.move(0, -round(160 * scale)).center
    height = min(round(240 * scale), foot[1] - board.top - round(16 * scale))
    put(surface, pawn(player.inventor or "", palette.SEATS[seat], height), midbottom=foot)


@lru_cache(maxsize=1)
def _curtain(size: tuple[int, int], words: str, scale: float) -> pygame.Surface:
    drape = pygame.Surface(size)
    fold = round(90 * scale)
    for x in range(size[0]):
        shade = abs(2 * (x % fold) / fold - 1) ** 1.6
        drape.fill(pygame.Color(112, 26, 30).lerp((46, 8, 14), shade), (x, 0, 1, size[1]))
    drape.fill(palette.BRASS, (0, size[1] - round(14 * scale), size[0], round(8 * scale)))
    middle = drape.get_rect().center
    ribbon = _ribbon(words, scale)
    ribbon.set_alpha(255)
    put(drape, ribbon, center=(middle[0], middle[1] - round(110 * scale)))
    aside = line("Everyone else: look away.", round(28 * scale))
    put(drape, aside, center=(middle[0], middle[1] - round(40 * scale)))
    return drape
