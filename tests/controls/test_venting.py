"""Venting dice out of their slots."""

import pytest

from tests.controls.workshop import MOTOR, heat, table


def test_a_double_click_vents_a_die_clear_at_the_cost_shown():
    player = table("cogs: 4", "vent", motor="heat 5, heat 3")
    player.point(("slot", 1, 0))
    assert player.tip.startswith("Heat 5: 3 Cogs to clear The spare pip comes off Heat 3")
    player.double_click(("slot", 1, 0))
    assert (player.seat.machine[1].dice, player.seat.cogs) == ([*heat(2)], 1)
    player.button("Undo")
    assert player.seat.cogs == 4


def test_a_die_that_costs_too_much_to_clear_is_left_alone():
    player = table("cogs: 1", "vent", motor="heat 5")
    player.double_click(("slot", 1, 0))
    assert (player.made, player.refusal.code) == ([], "no-cogs")


def test_a_cog_dropped_on_a_die_takes_two_pips_off():
    player = table("cogs: 2", "vent", motor="heat 5, heat 3")
    player.drag("cogs", ("slot", 1, 0))
    assert (shown_pips(player), player.seat.cogs) == ((3, 3), 1)


@pytest.mark.parametrize("key", [("slot", 1, 1), MOTOR])
def test_a_second_click_clears_what_the_first_marked(key):
    player = table("cogs: 2", "vent", motor="heat 5, heat 2")
    player.click(key)
    player.click(key)
    assert (shown_pips(player), player.seat.cogs) == ((5, 0), 1)


def shown_pips(player):
    return player.panel.machine[1].pips


@pytest.mark.parametrize(
    ("dice", "slot", "left"),
    [("heat 4, heat 6", 1, (4, 0)), ("heat 2, heat 2", 1, (2, 0)), ("heat 6, heat 4", 0, (0, 4))],
)
def test_the_slot_that_is_emptied_is_the_one_that_was_clicked(dice, slot, left):
    player = table("cogs: 5", "vent", motor=dice)
    before = shown_pips(player)
    player.double_click(("slot", 1, slot))
    assert shown_pips(player) == left
    player.button("Undo")
    assert shown_pips(player) == before


def test_a_pip_off_each_of_two_dice_leaves_them_in_their_slots():
    player = table("cogs: 2", "vent", motor="heat 3, heat 4")
    player.click(("slot", 1, 1))
    player.click(("slot", 1, 0))
    assert shown_pips(player) == (2, 3)
    assert player.table.log[-1].text.endswith("down to 2 with the same Cog.")


def test_while_venting_a_click_on_a_part_marks_its_lowest_die():
    player = table("cogs: 2", "vent", motor="heat 5, heat 2")
    player.click(MOTOR)
    assert (player.controls.pending.marked, bool(player.panel.held)) == ((1, 1), False)


@pytest.mark.parametrize(("dice", "offered"), [("heat 4", False), ("heat 4, heat 2", True)])
def test_a_second_die_is_suggested_only_if_there_is_one(dice, offered):
    player = table("cogs: 2", "vent", motor=dice)
    player.click(("slot", 1, 0))
    assert ("second die" in player.panel.prompt) == offered
