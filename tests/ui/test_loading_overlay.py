import pygame
import pytest

from rally_desktop.table import CannotStart, Player, Setup, Table
from rally_desktop.table.saves import latest_save
from rally_desktop.ui.loading_overlay import LoadingOverlay
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.scenes.starting import sit_down, table_scene
from rally_desktop.ui.tabletop.scene import TableScene
from tests.driver import FRAME, Driver


def new_table(game="rally"):
    return Table.new(Setup(game, (Player("Zoë"), Player("Ann")), seed=1))


def picture(driver):
    driver.settle()
    return pygame.image.tobytes(driver.app.surface, "RGB")


@pytest.mark.parametrize("game", ["rally", "rig"])
def test_a_table_that_was_prerendered_looks_like_one_that_was_not(game):
    plain = picture(Driver(lambda app: table_scene(app, new_table(game))))
    driver = Driver(Scene)
    sit_down(driver.app, lambda: new_table(game), driver.scene)
    assert picture(driver) == plain
    assert len(driver.app.scenes) == 1


def test_keys_and_a_resize_do_not_disturb_a_table_that_is_being_set():
    driver = Driver(Scene)
    app = driver.app
    sit_down(app, new_table)
    escape = pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0, unicode="", scancode=0)
    while isinstance(app.scene, LoadingOverlay):
        app.window.size = (1280, 720) if app.size[0] > 1280 else (1400, 800)
        app.frame([escape], FRAME)
    assert isinstance(app.scene, TableScene)
    assert app.scene.log_panel.rect.bottomright == app.size


def test_a_game_that_cannot_start_leaves_the_menu_with_a_reason():
    def refuse():
        raise CannotStart("Too few cards.")

    driver = Driver(Scene)
    menu = driver.scene
    sit_down(driver.app, refuse, menu)
    driver.frame()
    assert driver.says("Too few cards.")
    driver.key("escape")
    assert driver.app.scenes == [menu]


def test_closing_the_window_meanwhile_still_saves_the_game():
    driver = Driver(Scene)
    sit_down(driver.app, new_table, driver.scene)
    driver.close()
    assert latest_save() is not None
