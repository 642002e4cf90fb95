"""What flies about when a machine fires or breaks. The surfaces are square, and shared."""

import pygame

from rally_desktop.ui.paint import kit
from rally_desktop.ui.paint.cache import PICTURES, kept_in

_DEGREES_A_POSE = 15
_SHADES = 8


def names() -> list[str]:
    return kit.family("sprite")


def sprite(name: str, size: int) -> pygame.Surface:
    """puff, smoke, spark, flame, blast, bolt, nut, cog, star or glow."""
    return kit.piece(f"sprite-{name}", size)


def posed(name: str, size: int, angle: float = 0, alpha: float = 255) -> pygame.Surface:
    """Turned anticlockwise and faded, to the nearest of a few poses. Blit it by its centre."""
    turn = round(angle / _DEGREES_A_POSE) * _DEGREES_A_POSE % 360
    shade = min(max(round(alpha * _SHADES / 255), 0), _SHADES)
    return _pose(name, size, turn, shade)


@kept_in(PICTURES)
def _pose(name: str, size: int, turn: int, shade: int) -> pygame.Surface:
    upright = sprite(name, size)
    pose = pygame.transform.rotozoom(upright, turn, 1) if turn else upright.copy()
    pose.set_alpha(255 * shade // _SHADES)
    return pose
