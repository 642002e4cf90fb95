"""Short bursts: dice clashing, a part clicking home, a Sabotage going off."""

import math

import pygame
from pygame.typing import Point

from rally_desktop.ui.paint.sprites import posed, sprite
from rally_desktop.ui.rig.frame_state import Moment


def burst(moment: Moment, name: str, centre: Point, reach: int, share: float) -> None:
    """A ring of sprites that spreads and fades as `share` goes from 0 to 1."""
    if moment.calm or not 0 < share < 1:
        return
    px = moment.plan.px
    for number in range(8):
        far = px(reach) * math.sqrt(share) * (1 if number % 2 else 0.65)
        way = pygame.Vector2(far, 0).rotate(45 * number + 12)
        picture = posed(name, px(reach * 0.5), 45 * number, round(255 * (1 - share * share)))
        moment.put(picture, way + centre)


def flash(moment: Moment, name: str, centre: Point, size: int, share: float) -> None:
    """One sprite that swells and fades."""
    if not moment.calm and 0 < share < 1:
        whole = sprite(name, moment.plan.px(size))
        swollen = pygame.transform.smoothscale_by(whole, 0.3 + 0.7 * math.sqrt(share))
        moment.put(swollen, centre, 2 - 2 * share)
