"""What the screen lets go of. The memory itself is measured by `rally bench`."""

import gc
import weakref

import pygame
import pytest

from rally_desktop.content.cards import shipped_box
from rally_desktop.table import Player, Setup, Table
from rally_desktop.ui.paint import cards, icons, panels
from rally_desktop.ui.paint.palette import BRASS, NIGHT
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.scenes.loading import loading
from rally_desktop.ui.scenes.starting import sit_down
from rally_desktop.ui.scenes.title import TitleScene
from tests.driver import Driver


@pytest.fixture
def no_collections():
    """Python may not look through its old objects for a whole game."""
    gc.disable()
    yield
    gc.enable()


def new_table():
    return Table.new(Setup(players=(Player(), Player(bot="easy")), seed=1), saving=False)


def test_a_table_is_let_go_of_when_the_next_takes_its_place(no_collections):
    driver = Driver(Scene)
    sit_down(driver.app, new_table)
    driver.settle()
    first = weakref.ref(driver.scene)
    sit_down(driver.app, new_table, driver.scene)
    driver.wait(2)
    assert first() is None


def test_a_table_is_let_go_of_though_the_title_was_still_loading(no_collections):
    loading.cache_clear()
    driver = Driver(TitleScene, drawing=False)
    sit_down(driver.app, new_table)
    driver.settle()
    table = weakref.ref(driver.scene)
    driver.app.pop()
    driver.settle()
    gc.collect()
    assert table() is None


def test_the_pictures_of_every_painter_together_keep_to_one_bound():
    def pictures():
        for card in list(shipped_box().by_name.values())[:40]:
            yield cards.card_face(card, 300)
            yield cards.card_with_valves(card, 300)
        for size in range(100, 200):
            yield icons.icon("cog", size)
            yield panels.shaded_panel((4 * size, 80), BRASS, NIGHT, BRASS, 10, 1)

    pygame.font.init()
    alive = weakref.WeakSet(pictures())
    assert 10e6 < sum(4 * picture.width * picture.height for picture in alive) < 40e6
