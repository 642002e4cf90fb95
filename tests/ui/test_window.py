import pygame
import pytest

from rally_desktop.table import Player, Setup, Table
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.settings import load_settings
from rally_desktop.ui.widgets import Button, message
from rally_desktop.ui.window import SMALLEST_WINDOW, Window, sizes_for
from tests.driver import Driver
from tests.ui.scenes.menus import at_table


class Corner(Scene):
    """A button at the lower right, on red."""

    pressed = False

    def layout(self, size):
        place = pygame.Rect(0, 0, 100, 50).move_to(bottomright=size)
        self.form.add(Button(place, "Here", lambda: setattr(self, "pressed", True)))

    def draw(self, surface):
        surface.fill("red")


def click(driver, point):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.post(kind, pos=point, button=1)


@pytest.fixture
def dense(monkeypatch):
    """Two pixels to a point each way, as on a Retina screen."""
    in_points = property(lambda window: tuple(side // 2 for side in window.get_surface().size))
    monkeypatch.setattr(Window, "size", in_points)


def test_on_a_dense_screen_every_pixel_is_drawn_and_the_mouse_is_told_in_pixels(dense):
    driver = Driver(Corner, size=(2560, 1440))
    click(driver, (1270, 710))
    assert (driver.app.size, driver.app.mouse) == ((2560, 1440), (2540, 1420))
    assert driver.scene.pressed


def test_a_window_with_an_alpha_channel_as_on_a_mac_shows_the_same_opaque_picture(monkeypatch):
    def pictures():
        driver = at_table(Table.new(Setup(players=(Player(), Player(bot="easy")), seed=1)))
        driver.drawing = True
        for label in ("Menu", "Almanac", None):
            driver.settle()
            yield pygame.image.tobytes(driver.app.window.get_surface(), "RGBA")
            label and driver.click_button(label)

    plain, surface = list(pictures()), pygame.Surface((1280, 720), pygame.SRCALPHA)
    monkeypatch.setattr(Window, "get_surface", lambda window: surface)
    monkeypatch.setattr(Window, "flip", lambda window: None)
    assert [one == other for one, other in zip(plain, pictures(), strict=True)] == [True] * 3
    assert set(plain[0][3::4]) == {255}


def test_a_lower_ui_scale_leaves_text_readable_on_a_dense_screen(dense):
    driver = Driver(Corner, size=(2560, 1440))
    driver.app.change_settings(ui_scale=0.8)
    driver.frame()
    assert driver.app.px(21) == 2 * 14


@pytest.mark.parametrize("size", [(960, 1080), (1024, 576), (1920, 400)])
def test_a_window_that_is_made_too_small_shows_everything_shrunk(size):
    driver = Driver(Corner)
    driver.app.window.minimum_size = (1, 1)
    driver.resize(size)
    assert driver.app.rect.contains(((0, 0), SMALLEST_WINDOW))
    assert driver.app.window.get_surface().get_at((5, 5)).r > 250
    click(driver, (size[0] - 5, size[1] - 5))
    assert driver.scene.pressed


@pytest.mark.parametrize(
    "desktop", [(960, 540), (1024, 768), (1280, 720), (1366, 768), (3840, 2160)]
)
def test_the_window_opens_inside_the_desktop(desktop):
    first, least = sizes_for(desktop)
    assert least[0] <= first[0] <= desktop[0]
    assert least[1] <= first[1] <= desktop[1] - 2 * 48  # Centred, it clears a task bar of 48.


@pytest.mark.parametrize("desktop", [(1280, 720), (1366, 768)])
def test_a_laptop_gets_all_its_room_and_sharp_text_of_a_readable_size(desktop):
    first, _ = sizes_for(desktop)
    app = Driver(Corner, size=first).app
    assert first[0] > 0.98 * desktop[0]
    assert (app.size, app.px(21)) == (first, 14)


def test_the_interface_can_be_half_as_large_again():
    driver = Driver(Corner, size=(1920, 1080))
    driver.app.change_settings(ui_scale=1.5)
    driver.frame()
    assert (driver.app.px(100), load_settings().ui_scale) == (150, 1.5)


def test_f11_fills_the_screen_and_leaves_it_again():
    driver = Driver(Corner, size=(1400, 800))
    driver.key("f11")
    assert driver.app.window.size == pygame.display.get_desktop_sizes()[0]
    driver.key("f11")
    assert (driver.app.size, driver.app.settings.full_screen) == ((1400, 800), False)


def test_a_picture_behind_a_dialog_is_still_finished():
    def redden(picture):
        picture.fill("red")

    class Slow(Scene):
        def draw(self, surface):
            self.form.deferred.draw(surface, self.app.rect, "red", redden)

    driver = Driver(Scene)
    driver.app.push(Slow(driver.app))
    message(driver.app, "Note", "Words")
    driver.settle()
    red, green, _, _ = driver.app.surface.get_at((5, 5))
    assert (red > 50, green) == (True, 0)
