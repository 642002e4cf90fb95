import pygame
import pytest

from rally_desktop.ui.scene import Scene
from rally_desktop.ui.widgets import (
    Button,
    Choice,
    ScrollList,
    Slider,
    TextField,
    Toggle,
    choose_file,
    confirm,
    prompt,
    rows,
)
from tests.driver import ODD_NAMES, Driver


class Sample(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.told, self.text = [], ""

    def layout(self, size):
        add, tell = self.form.add, self.told.append
        places = iter(rows(pygame.Rect(20, 20, 400, 420), 7, 10))
        add(Button(next(places), "Go", lambda: tell("go")))
        add(Button(next(places), "Stop", lambda: tell("stop"), reason="Not now."))
        add(TextField(next(places), self.text, self.typed, placeholder="Name"))
        add(Choice(next(places), {1: "One", 2: "Two"}, 1, tell))
        add(Toggle(next(places), "Lamp", False, tell))
        self.slider = add(Slider(next(places), 0, tell))
        self.list = add(ScrollList(pygame.Rect(500, 20, 300, 200), range(50), 40, on_open=tell))

    def typed(self, text):
        self.text = text
        self.refresh()


@pytest.fixture
def driver():
    return Driver(Sample)


def test_the_keyboard_works_every_widget(driver):
    driver.key("tab", "return", "tab", "return", "tab", "tab", "right", "down", "space")
    driver.key("down", "right", "tab", "end", "up", "return")
    assert driver.scene.told == ["go", 2, True, 0.05, 48]


def test_a_press_counts_only_if_it_ends_on_the_button(driver):
    go = driver.widget("Go").rect
    driver.drag(go, (900, 600))
    driver.click(driver.widget("Stop").rect)
    driver.press(go)
    driver.blur()
    driver.release(go)
    assert driver.scene.told == []
    driver.press(go)
    driver.scene.refresh()
    driver.release(go)
    assert driver.scene.told == ["go"]


def test_the_mouse_slides_scrolls_and_opens(driver):
    scene = driver.scene
    driver.drag(scene.slider.rect, (1200, 0))
    driver.wheel(-99, scene.list.rect)
    driver.double_click(scene.list.cell(49))
    assert scene.told[-2:] == [1, 49]


@pytest.mark.parametrize("name", [*ODD_NAMES, "pygame-gui.Cancel"])
def test_text_stays_as_typed_while_the_form_is_rebuilt(driver, name):
    driver.click_button("Name")
    for letter in name:
        driver.type(letter)
    driver.resize((1400, 800))
    driver.key("left")
    driver.type("!")
    assert driver.scene.text == f"{name[:-1]}!{name[-1]}"


def test_enter_never_confirms_a_danger(driver):
    told = driver.scene.told
    confirm(driver.app, "Sure?", "<img src=x>", "Delete", lambda: told.append("gone"), danger=True)
    driver.key("return")
    assert told == []
    assert isinstance(driver.scene, Sample)


def test_a_prompt_replaces_its_text(driver):
    told = driver.scene.told
    prompt(driver.app, "Name", "old", told.append)
    driver.type(" new ")
    driver.key("return")
    assert told == ["new"]


def test_a_file_is_found_through_its_folder(driver, tmp_path):
    wanted = tmp_path / "shelf" / "games" / "Zoë.json"
    wanted.parent.mkdir(parents=True)
    wanted.touch()
    wanted.with_name("a.txt").touch()
    told = driver.scene.told
    choose_file(driver.app, "Open", tmp_path / "shelf", [".json"], told.append)
    driver.key("down", "return", "down", "return")
    driver.settle()
    assert told == [wanted]


def test_saving_over_a_file_asks_first(driver, tmp_path):
    (tmp_path / "game.json").touch()
    told = driver.scene.told
    choose_file(driver.app, "Save", tmp_path, [".json"], told.append, save_as="game")
    driver.key("return")
    assert told == []
    driver.click_button("Replace")
    assert told == [tmp_path / "game.json"]


@pytest.mark.parametrize("name", ["CON", "aux.json", "a:b", "why?"])
def test_nothing_is_saved_under_a_name_that_windows_treats_otherwise(tmp_path, name):
    driver, told = Driver(Scene), []
    choose_file(driver.app, "Save", tmp_path, [".json"], told.append, save_as=name)
    driver.key("return")
    assert told == []
    driver.type("game")
    driver.key("return")
    assert told == [tmp_path / "game.json"]
