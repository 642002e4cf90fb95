"""Alone or with secret hands, a pick can be taken back before the hand passes on."""

from dataclasses import replace

import pytest

from rally_desktop.rules import moves as m
from tests.controls.person import position_table
from tests.controls.test_cards import CARDS
from tests.ui.race.players import KeyPlayer, MousePlayer, seated


def after_a_pick(rival, picks="pause", kind=None):
    """A person as the rival picks first, which makes Ada's pick the one that shows them all."""
    table = position_table(
        f"""{CARDS}
phase: draft
seats:
  Bob: {{machine: [Cab], hand: [Pipe, Cap], player: {rival}}}
  Ada: {{machine: [Cab], hand: [Lid, Hub]}}
"""
    )
    table.record.setup = replace(table.setup, secret_hands=True)
    player = seated(table, kind)
    if rival == "human":
        player.wait_for_turn()
        player.make(m.Scrap(0, "Pipe", "cogs"))
        player.button("Pass on")
    player.wait_for_turn()
    player.driver.app.change_settings(picks=picks, animation_speed=0)
    player.drag(("hand", 0), ("scrap", "cogs"))
    return player


def has_passed(player):
    return any("Ada scrapped Lid" in line.text for line in player.table.log)


@pytest.mark.parametrize("kind", [MousePlayer, KeyPlayer])
@pytest.mark.parametrize("rival", ["easy", "human"])
def test_a_pick_can_be_taken_back_for_a_moment(rival, kind):
    player = after_a_pick(rival, kind=kind)
    player.driver.wait(1.3)
    player.button("Take it back")
    player.driver.wait(5)
    assert not has_passed(player)
    assert ([card.name for card in player.seat.hand], player.seat.cogs) == (["Lid", "Hub"], 0)


@pytest.mark.parametrize("rival", ["easy", "human"])
@pytest.mark.parametrize(("picks", "seconds"), [("instant", 0.5), ("pause", 3)])
def test_the_hand_passes_on_by_itself(rival, picks, seconds):
    player = after_a_pick(rival, picks)
    player.driver.wait(seconds)
    assert has_passed(player)


@pytest.mark.parametrize("rival", ["easy", "human"])
def test_a_pick_can_be_set_to_wait_for_a_yes(rival):
    player = after_a_pick(rival, "confirm")
    player.driver.wait(10)
    assert not has_passed(player) and not player.scene.animating
    player.button("Pass on")
    player.driver.wait(0.5)
    assert has_passed(player)


@pytest.mark.parametrize("rival", ["easy", "human"])
def test_the_pause_begins_again_after_a_dialog(rival):
    player = after_a_pick(rival)
    player.button("Menu")
    player.driver.wait(5)
    player.button("Resume")
    player.driver.wait(1.3)
    assert not has_passed(player)
    player.driver.wait(2)
    assert has_passed(player)


@pytest.mark.parametrize("rival", ["easy", "human"])
def test_a_pick_that_is_waiting_obeys_a_new_setting(rival):
    player = after_a_pick(rival, "confirm")
    player.button("Menu")
    player.button("Settings")
    player.button("Pass at once")
    player.driver.key("escape", "escape")
    player.driver.wait(0.5)
    assert has_passed(player)


@pytest.mark.parametrize("rival", ["easy", "human"])
def test_space_says_yes_to_a_pick_and_a_stray_click_does_not(rival):
    player = after_a_pick(rival, "confirm")
    player.driver.click(player.scene.areas.bench.move(20, 20).topleft)
    player.driver.wait(0.5)
    assert not has_passed(player)
    player.driver.key("space")
    player.driver.wait(0.5)
    assert has_passed(player)


@pytest.mark.parametrize("gain", ["dice", "cogs"])
@pytest.mark.parametrize("rival", ["easy", "human"])
def test_a_double_click_does_not_answer_the_pause_that_it_began(rival, gain):
    player = after_a_pick(rival, "confirm")
    player.button("Take it back")
    player.click(("hand", 0))
    player.double_click(("scrap", gain))
    player.driver.wait(0.5)
    assert not has_passed(player) and "Pass on" in player.driver.labels()


@pytest.mark.parametrize("rival", ["easy", "human"])
def test_undo_takes_a_pick_back_too_and_no_hint_is_offered_for_it(rival):
    player = after_a_pick(rival)
    assert player.driver.widget("Hint").reason
    player.button("Undo")
    player.driver.wait(5)
    assert not has_passed(player) and len(player.seat.hand) == 2
