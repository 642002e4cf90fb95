"""Typing and editing, whatever the letters."""

import pygame
import pytest

from rally_desktop.ui.scene import Scene
from rally_desktop.ui.widgets import TextField, prompt
from tests.driver import Driver
from tests.ui.text.samples import FAMILY, HEART, ink, need_font


def typing(text):
    driver = Driver(Scene)
    prompt(driver.app, "Name", "", print)
    driver.type(text)
    return driver, next(one for one in driver.scene.form.widgets if isinstance(one, TextField))


@pytest.mark.parametrize(
    ("typed", "keys", "left"),
    [
        (HEART, ["left", "backspace"], f"|{HEART}"),
        ("\ufe0f", [], "\ufe0f|"),
        (f"a{FAMILY}", ["backspace"], "a|"),
        (f"{HEART}e\u0301b", ["home", "delete", "right"], "e\u0301|b"),
        (f"a{HEART}{HEART}b", ["left", "shift+left", "shift+left", "shift+right"], f"a{HEART}|b"),
        ("one two", ["ctrl+a"], "|"),
        ("one two", ["home", "shift+right", "ctrl+x", "end", "ctrl+v"], "ne twoo|"),
        ("a\0\nb\u3000李", [], "ab\u3000李|"),
    ],
)
def test_keys_edit_whole_letters(typed, keys, left):
    driver, field = typing(typed)
    driver.key(*keys)
    driver.type("|")
    assert field.text == left


def test_a_paste_is_cut_to_the_room_that_is_left():
    driver, field = typing("ab")
    driver.app.copy("x\n" * 99)
    driver.key("left", "ctrl+v")
    assert field.text == "a" + "x" * (field.limit - 2) + "b"


def test_the_mouse_places_the_caret_and_selects():
    driver, field = typing("one two")
    start, end = field.rect.move(4, 0).midleft, field.rect.move(-4, 0).midright
    driver.click(start)
    driver.type("1 ")
    driver.double_click(end)
    driver.type("2")
    assert field.text == "1 one 2"
    driver.drag(end, start)
    driver.type("3")
    assert field.text == "3"


def test_arabic_begins_at_its_right():
    need_font("dejavusans")
    driver, field = typing("محمد")
    driver.click(field.rect.move(-4, 0).midright)
    driver.type("أ")
    assert field.text == "أمحمد"


def shown(driver, field):
    return ink(driver.app.surface.subsurface(field.rect))


def test_a_field_shows_other_scripts():
    need_font("wenquanyimicrohei")
    assert shown(*typing("李明")) != shown(*typing("王芳"))


def test_the_end_of_a_long_text_is_in_view():
    assert shown(*typing("W" * 58 + "a")) != shown(*typing("W" * 58 + "o"))


def test_what_an_input_method_is_composing_is_shown_and_not_kept():
    driver, field = typing("")
    empty = shown(driver, field)
    driver.post(pygame.TEXTEDITING, text="li", start=2, length=0)
    assert shown(driver, field) != empty
    driver.type("李")
    assert field.text == "李"
