import multiprocessing

import pygame
import pytest

from rally_desktop.content.packs import Pack
from rally_desktop.rules.cards import Box
from rally_desktop.ui.editor.card_test import CardTest
from rally_desktop.ui.scene import Scene
from tests.driver import Driver
from tests.table.test_verdicts import RUNAWAY, TESLA


@pytest.fixture
def driver():
    driver = Driver(Scene)
    yield driver
    driver.close()


def until(driver, holds):
    for _ in range(2400):
        driver.frame()
        if holds():
            return
        pygame.time.wait(50)
    pytest.fail("it never happened")


def test_cancel_ends_the_workers_and_play_on_reaches_the_verdict(driver):
    others, opened = set(multiprocessing.active_children()), []
    driver.app.push(CardTest(driver.app, Pack("Mine", Box((RUNAWAY,))), opened.append))
    assert "Runaway: not yet known" in driver.labels()
    until(driver, lambda: set(multiprocessing.active_children()) - others)
    driver.click_button("Cancel")
    until(driver, lambda: set(multiprocessing.active_children()) <= others)
    driver.click_button("Play on")
    until(driver, lambda: "Cancel" not in driver.labels())
    assert driver.says("12 games: 1 too strong")
    assert "Play on" not in driver.labels()
    driver.click_button("Runaway: too strong")
    assert driver.says("The box's gold parts run from")
    driver.key("return")
    assert (opened, len(driver.app.scenes)) == (["Runaway"], 1)


def test_closing_it_ends_the_workers(driver):
    others = set(multiprocessing.active_children())
    driver.app.push(scene := CardTest(driver.app, Pack("Mine", Box(inventors=(TESLA,)))))
    until(driver, lambda: set(multiprocessing.active_children()) - others)
    driver.key("escape")
    until(driver, lambda: set(multiprocessing.active_children()) <= others)
    assert not scene.test.running


def test_a_pack_without_cards_says_so(driver):
    driver.app.push(CardTest(driver.app, Pack()))
    driver.frame()
    assert driver.says("no cards to test")
