"""Other people's keyboards and trackpads."""

import sys

import pygame
import pytest

from rally_desktop.rules import moves as m
from rally_desktop.table import saves
from rally_desktop.ui.input import as_labelled
from rally_desktop.ui.scenes.title import TitleScene
from tests.controls.test_cards import text
from tests.driver import Driver
from tests.ui.race.players import at_position
from tests.ui.race.window import POSITION, drag_a_die

SHIFT, CTRL, CMD = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LGUI


def press(driver, key, place, mod=0):
    key = ord(key) if isinstance(key, str) else key
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.post(kind, key=key, scancode=place, mod=mod, unicode="")


@pytest.mark.parametrize(
    ("bulb", "undo", "mod"),
    [
        (("и", pygame.KSCAN_B), ("я", pygame.KSCAN_Z), CTRL),
        (("β", pygame.KSCAN_B), ("ζ", pygame.KSCAN_Z), CMD),
        (("b", pygame.KSCAN_N), ("z", pygame.KSCAN_SLASH), CTRL),  # Dvorak
        (("b", pygame.KSCAN_B), ("z", pygame.KSCAN_Y), CTRL),  # German
    ],
)
def test_letters_go_by_their_place_only_where_they_are_not_latin(bulb, undo, mod):
    player = at_position(POSITION)
    player.driver.key("1")
    assert player.made
    press(player.driver, *undo, mod)
    assert player.table.record.moves == []
    press(player.driver, *bulb)
    assert player.made[-1] == m.Bulb(0)


@pytest.mark.parametrize("one", [("&", pygame.KSCAN_1), (pygame.K_KP_1, pygame.KSCAN_KP_1)])
def test_the_first_offer_is_taken_by_a_french_1_and_by_the_keypad(one):
    player = at_position(POSITION)
    press(player.driver, *one)
    assert player.made


@pytest.mark.parametrize(
    "mark", [("/", pygame.KSCAN_SLASH), (",", pygame.KSCAN_M), ("ß", pygame.KSCAN_MINUS)]
)
def test_a_question_mark_opens_the_rule(mark):
    player = at_position(POSITION)
    player.point("gauge")
    press(player.driver, *mark, SHIFT)
    assert player.driver.scene is not player.scene


def test_a_swipe_turns_a_card_once_and_the_next_turns_it_again():
    player = at_position(text("Cab"))
    player.lift(("hand", 0))
    for turn in (90, 180):
        player.driver.wheel(-0.2)
        for _ in range(37):
            player.driver.wheel(-1, quickly=True)
        assert player.panel.held.turn == turn


def test_text_is_taken_only_in_a_field(monkeypatch):
    calls = []
    for name in ("start_text_input", "stop_text_input", "set_text_input_rect"):
        monkeypatch.setattr(pygame.key, name, lambda *rect, name=name: calls.append((name, *rect)))
    driver = Driver(TitleScene)
    assert calls == [("stop_text_input",)]
    driver.click_button("Rules")
    assert calls[1:] == [("set_text_input_rect", driver.place("Search")), ("start_text_input",)]
    driver.key("escape")
    assert calls[3:] == [("stop_text_input",)]


def test_a_mac_names_its_own_key(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert as_labelled("Ctrl+Z, Ctrl+Y") == "Cmd+Z, Cmd+Y"


def test_a_russian_keyboard_works_a_real_window(screen, tmp_path):
    screen.layout("ru")
    drag_a_die(screen, [sys.executable, "-m", "rally_desktop"], tmp_path)

    def moves_after(keys):
        screen.key(keys)
        return saves.load(saves.latest_save()).record.moves

    screen.wait_for(lambda: not moves_after("ctrl+52"), "the undo")
    assert screen.wait_for(lambda: moves_after("56"), "the bulb")[0] == m.Bulb(0)
