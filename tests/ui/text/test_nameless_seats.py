"""No seat is nameless, on any screen."""

import json

import pygame
import pytest

from rally_desktop.table import Player, Setup, Table
from rally_desktop.ui.settings import settings_path
from tests.ui.scenes.menus import at_table, from_title, saved
from tests.ui.text.samples import NO_FONT_HAS


def table(game, name, bot):
    inventor = "Ada Lovelace" if game == "rally" else None
    players = Player(name, bot, inventor), Player("Bo", "normal")
    return Table.new(Setup(game, players, seed=1, middles=0))


def screen(game, name, bot):
    driver = at_table(table(game, name, bot), drawing=True)
    driver.settle()
    return pygame.image.tobytes(driver.app.surface, "RGB")


@pytest.mark.parametrize("bot", [None, "normal"], ids=["table", "result"])
@pytest.mark.parametrize(
    ("game", "name", "stand_in"),
    [("rally", NO_FONT_HAS, "□ Ada Lovelace"), ("rig", "\ufe0f", "□ Player 1")],
)
def test_a_game_looks_as_if_the_seat_were_named_after_its_inventor(game, name, stand_in, bot):
    same = screen(game, name, bot) == screen(game, stand_in, bot)
    assert same


def test_so_does_the_list_of_saved_games():
    saved(table("rally", "\u3164", None))
    driver = from_title("Saved games")
    assert "□ Ada Lovelace and Bo" in driver.labels()
    assert driver.says("□ Ada Lovelace")


def test_a_lone_surrogate_in_the_settings_does_not_stop_a_game():
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    setup = {"game": "rig", "players": [{"name": "Jo\udda9"}, {"name": "Bo"}]}
    settings_path().write_text(json.dumps({"last_setup": {"rig": setup}}))
    assert from_title("Rig", "Start").scene.client.table.players[0].name == "Jo"
