from random import Random

import pytest

from rally_desktop.table import Player, Setup, Table
from tests.controls.person import at_random, like_a_bot
from tests.ui.race.players import KeyPlayer, MousePlayer, seated


def new_table(*levels, **choices):
    players = tuple(Player(bot=None if level == "human" else level) for level in levels)
    return Table.new(Setup(players=players, **choices), saving=False)


@pytest.mark.parametrize("kind", [MousePlayer, KeyPlayer])
def test_a_whole_race_is_played_to_the_result(kind):
    player = seated(new_table("human", "easy", seed=4, track="sprint"), kind)
    player.play_on(like_a_bot)
    assert player.table.over
    assert type(player.driver.scene).__name__ == "ResultScene"


@pytest.mark.parametrize(
    ("seed", "choices"),
    [
        (1, {"track": "alps", "secret_hands": True}),
        (2, {"track": "hoverdrome", "edition": "first", "upright": True}),
    ],
)
def test_any_legal_move_can_be_made_with_the_mouse(seed, choices):
    player = seated(new_table("human", "human", "normal", seed=seed, **choices))
    player.play_on(at_random(Random(seed)))
    assert player.table.over
    assert len({type(move) for move in player.made}) >= 12
