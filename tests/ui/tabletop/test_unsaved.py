"""The app never exits on a game that is not on disk without asking."""

import errno
import os

import pygame
import pytest

from rally_desktop.rules import moves as m
from rally_desktop.table import Table, saves
from tests.table.tables import new_screen
from tests.ui.race.players import seated


class Disk:
    def __init__(self, monkeypatch):
        self.full, self._sync = True, os.fsync
        monkeypatch.setattr(os, "fsync", self._flush)

    def _flush(self, handle):
        if self.full:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        self._sync(handle)


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


@pytest.fixture
def player(disk):
    player = seated(new_screen("Ada normal", saving=True).table)
    player.drag(("hand", 0), ("scrap", "cogs"))
    player.wait_for_turn()
    player.driver.wait(30)
    return player


def moves_in(path):
    return len(saves.read_save(path).moves)


def test_an_unsaved_game_is_marked_for_as_long_as_it_is_one(player, disk):
    assert "Not saved" in player.driver.labels()
    player.button("Menu")
    assert not player.driver.says("Saved after every move")
    player.button("Resume")
    disk.full = False
    player.button("Not saved")
    player.driver.settle()
    assert "Not saved" not in player.driver.labels()
    assert moves_in(saves.latest_save()) == 2


def test_closing_the_window_tries_once_more(player, disk):
    disk.full = False
    player.driver.post(pygame.QUIT)
    assert not player.driver.app.running
    assert moves_in(saves.latest_save()) == 2


def test_closing_the_window_then_offers_another_place(player, disk, tmp_path):
    driver = player.driver
    for _ in range(2):
        driver.post(pygame.QUIT)
    assert driver.app.running and driver.says(os.strerror(errno.ENOSPC))
    driver.click_button("Save elsewhere…")
    disk.full = False
    driver.type(str(tmp_path / "elsewhere"))
    driver.key("return")
    assert not driver.app.running
    assert moves_in(tmp_path / "elsewhere.json") == 2


@pytest.mark.parametrize(("answer", "running"), [("Cancel", True), ("Lose it", False)])
def test_the_user_may_stay_or_lose_the_game(player, answer, running):
    player.driver.post(pygame.QUIT)
    player.driver.click_button(answer)
    assert player.driver.app.running == running


def test_leaving_the_table_asks_too(player):
    for label in ("Menu", "Leave the table", "Cancel", "Leave the table", "Lose it"):
        player.button(label)
    assert "New race" in player.driver.labels()


@pytest.mark.parametrize("way_out", ["Leave the table", "Rematch"])
def test_the_result_screen_asks_too(disk, way_out):
    driver = seated(new_screen("easy easy", saving=True).table).driver
    driver.settle()
    driver.click_button(way_out)
    assert driver.says("could not be saved")


def test_the_last_seats_pick_is_saved_while_it_can_be_taken_back():
    player = seated(new_screen("Ada Bob", secret_hands=False, saving=True).table)
    card = player.seat.hand[0].name
    player.make(m.Scrap(0, card, "cogs"))
    player.wait_for_turn()
    card = player.seat.hand[0].name
    player.drag(("hand", 0), ("scrap", "cogs"))
    player.driver.post(pygame.QUIT)
    player.driver.close()
    with Table.open(saves.latest_save()) as table:
        table.settle()
        assert any(line.text.startswith(f"Bob scrapped {card}") for line in table.log)
