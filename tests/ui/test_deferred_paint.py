import time

import pygame
import pytest

from rally_desktop.ui.app import WAKE
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.widgets import Painting
from tests.driver import Driver

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)


class Studio(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.colour, self.begun = RED, 0

    def layout(self, size):
        self.form.add(Painting(pygame.Rect(0, 0, 40, 40), "square", self._paint, self.colour))

    def draw(self, surface):
        surface.fill(BLACK)

    def _paint(self, surface):
        self.begun += 1
        for coat in ("white", "grey", self.colour):
            surface.fill(coat)
            yield


@pytest.fixture
def studio(monkeypatch):
    """Each step seems to take a second, so a frame has time for one."""
    with monkeypatch.context() as patch:
        patch.setattr(time, "perf_counter", iter(range(10**6)).__next__)
        driver = Driver(Studio)
        yield driver
        driver.close()


def colour(driver):
    return driver.app.surface.get_at((5, 5))[:3]


def until_at_rest(driver):
    """The colours that show, in order."""
    seen = [colour(driver)]
    while pygame.event.peek(WAKE):
        driver.frame()
        seen.append(colour(driver))
    return list(dict.fromkeys(seen))


def test_a_slow_picture_brings_its_own_frames_and_shows_only_when_it_is_whole(studio):
    assert until_at_rest(studio) == [BLACK, RED]


def test_it_is_painted_once_however_often_it_is_laid_out(studio):
    studio.settle()
    studio.scene.refresh()
    studio.frame()
    assert colour(studio) == RED
    assert studio.scene.begun == 1


def test_the_old_picture_stays_until_the_new_one_is_whole(studio):
    studio.settle()
    studio.scene.colour = BLUE
    studio.scene.refresh()
    studio.frame()
    assert until_at_rest(studio) == [RED, BLUE]
