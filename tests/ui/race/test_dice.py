"""Dice: seating and firing them, and the questions that follow."""

import pytest

from rally_desktop.rules import moves as m
from rally_desktop.rules.dice import Colour, Die
from tests.controls.workshop import LOOM, MOTOR, text
from tests.ui.race.players import at_position, table


def test_the_stash_shows_while_it_is_held_and_stays_open_after_a_click():
    player = table("stash: [Purse]")
    player.driver.press(player.spot("stash").rect)
    player.driver.wait(1)
    assert player.scene.pointer.find(("boost", 0))
    player.driver.release()
    assert not player.scene.pointer.find(("boost", 0))
    player.click("stash")
    player.drag(("boost", 0), "bench")
    assert player.seat.cogs == 4


def test_dice_come_to_rest_in_their_places_without_further_input():
    player = table("pool: [heat 6, heat 5, steam 1]")
    player.driver.app.change_settings(animation_speed=1)
    player.driver.settle()
    player.driver.resize((1600, 900))
    player.driver.settle()
    rect = player.spot(("pool", 0)).rect
    assert player.scene.tweens.at(player.scene.station.die_key(0), rect) == rect


def test_the_bench_cannot_cover_a_fork_that_must_be_chosen():
    player = table("pool: [heat 4]", more="track: {spaces: {0: {next: [1, 2]}}}")
    player.button("Enlarge")
    player.drag(("pool", 0), MOTOR)
    player.driver.key("e")
    player.wait_for_turn()
    player.click(("branch", 2))
    assert player.seat.at == 2


def test_a_slash_with_too_many_splits_is_answered_one_by_one_and_its_choices_stay_put():
    wide = text("pool: [steam 6]").replace("motion / cog", "motion / cog / reinforce")
    player = at_position(wide)
    player.drag(("pool", 0), LOOM)
    first = player.spot(("choice", 1)).rect
    player.button("1 Cog")
    assert player.spot(("choice", 1)).rect == first
    assert player.panel.targets["choice", 2].note.startswith("So far: 1 Cog.")
    player.button("1 Motion, Reinforce 1")
    assert (player.seat.at, player.seat.cogs, player.seat.gauge) == (1, 1, 1)


def test_a_cog_is_dragged_from_the_pile_onto_a_part():
    player = table("pool: [heat 2], cogs: 3")
    player.drag("cogs", MOTOR)
    assert (player.seat.at, player.seat.cogs) == (1, 1)


def test_the_finish_leads_to_the_rule_on_winning():
    player = table("at: 22, cogs: 1")
    player.wait_for_turn()
    player.driver.move(player.scene.strip.point_of(player.scene.game.course.finish))
    assert player.scene.pointer.spot.topic == "winning"


@pytest.mark.parametrize("branch", [1, 2])
def test_a_click_takes_the_branch_that_it_is_on_however_far_out_the_view_is(branch):
    player = table("pool: [heat 2, heat 4]", more="track: {spaces: {0: {next: [1, 2]}}}")
    player.make(m.Place(0, MOTOR[1], (Die(Colour.HEAT, 4),)))
    for _ in range(8):
        player.driver.key("page down")
    player.wait_for_turn()
    assert not player.spot(("branch", 1)).rect.colliderect(player.spot(("branch", 2)).rect)
    player.click(("branch", branch))
    assert player.made[-1] == m.ChooseBranch(0, branch)
