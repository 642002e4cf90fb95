"""The arrow of a hint or a lesson."""

import pygame
import pytest

from rally_desktop.ui.tabletop.marks import draw_arrow

THING = pygame.Rect(100, 100, 50, 50)
SIDES = {
    "above": THING.move(0, -60),
    "right": THING.move(60, 0),
    "left": THING.move(-60, 0),
    "below": THING.move(0, 60),
}


@pytest.mark.parametrize("free", SIDES)
def test_the_arrow_comes_from_the_side_that_is_free(free):
    surface = pygame.Surface((250, 250), pygame.SRCALPHA)
    draw_arrow(surface, THING, [rect for side, rect in SIDES.items() if side != free], 1)
    inked = [side for side, rect in SIDES.items() if surface.subsurface(rect).get_bounding_rect()]
    assert inked == [free]
