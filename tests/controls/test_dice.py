"""Dice: seating and firing them, and the questions that follow."""

import pytest

from rally_desktop.rules import moves as m
from tests.controls.workshop import LOOM, MOTOR, heat, table


def test_a_held_die_shows_the_pips_the_path_and_the_damage():
    player = table("pool: [heat 5, heat 3]", more="track: {spaces: {2: {terrain: 1}}}")
    player.click(("pool", 0))
    player.click(("pool", 1))
    player.point(MOTOR)
    assert player.tip == (
        "5 + 3 = 8 pips: fires twice Move 2 spaces. Take 1 damage: you will lose 1 part this round."
    )
    assert (player.preview.path, player.preview.gauge) == ((1, 2), -1)
    assert not player.made


def test_dice_seated_one_by_one_fire_when_no_more_could_join():
    player = table("pool: [heat 5, heat 3]")
    player.drag(("pool", 0), MOTOR)
    assert not player.made
    player.drag(("pool", 1), MOTOR)
    assert player.made == [m.Place(0, 1, heat(5, 3))]


def test_a_seated_die_can_be_fired_alone_or_taken_back():
    player = table("pool: [heat 5, heat 3]")
    player.drag(("pool", 1), MOTOR)
    player.click(("seated", 1, 1, 0))
    assert not player.controls.pending.seated
    player.drag(("pool", 0), MOTOR)
    player.click(MOTOR)
    assert player.made == [m.Place(0, 1, heat(5))]


def test_too_few_pips_are_refused_in_the_rules_words():
    player = table("pool: [heat 3]")
    player.drag(("pool", 0), MOTOR)
    assert player.refusal.sentence == "Motor needs 4 pips; this die makes 3."
    assert player.controls.in_tray() == [0]


def test_a_click_on_a_part_fires_the_lowest_dice_that_fire_most_and_spends_no_cog():
    player = table("pool: [heat 6, heat 5, heat 3, heat 1], cogs: 5")
    player.click(MOTOR)
    assert player.made == [m.Place(0, 1, heat(3, 5))]


def test_a_double_click_on_a_part_fires_it_once():
    player = table("pool: [heat 4]")
    player.double_click(MOTOR)
    assert (len(player.made), player.refusal) == (1, None)


@pytest.mark.parametrize("source", ["cogs", ("tinker", "raise")])
def test_a_cog_dropped_on_a_part_buys_one_more_firing(source):
    player = table("pool: [heat 4, heat 2], cogs: 9")
    player.lift(source)
    player.point(MOTOR)
    assert player.tip == (
        "Raise Heat 2 to 4 for 2 Cogs, and place Heat 4 and Heat 4 on Motor. Move 2 spaces."
    )
    assert player.panel.targets[LOOM].mark == "dim"
    player.drop(MOTOR)
    assert (player.seat.at, player.seat.cogs) == (2, 7)


def test_a_cog_raises_a_die_by_either_gesture():
    player = table("pool: [heat 1], cogs: 2")
    player.drag(("pool", 0), ("tinker", "raise"))
    player.click(("tinker", "raise"))
    player.click(("pool", 0))
    assert (player.seat.pool, player.seat.cogs) == (heat(3), 0)


@pytest.mark.parametrize(("label", "at", "cogs"), [("3 Cogs", 0, 3), ("2 Motion, 1 Cog", 2, 1)])
def test_one_click_answers_a_slash_for_every_firing(label, at, cogs):
    player = table("pool: [steam 6]")
    player.drag(("pool", 0), LOOM)
    assert len(player.panel.of_kind("choice")) == 4
    player.button(label)
    assert (player.seat.at, player.seat.cogs, player.panel.asked) == (at, cogs, None)


def test_a_branch_is_described_and_chosen_on_the_track():
    fork = "track: {spaces: {0: {next: [1, 2]}, 1: {terrain: 3, next: 4}}}"
    player = table("pool: [heat 4]", more=fork)
    player.drag(("pool", 0), MOTOR)
    player.wait_for_turn()
    player.point(("branch", 1))
    assert player.tip.startswith("This branch: 1 space, 3 Terrain Move 1 space. Take 3 damage")
    player.click(("branch", 2))
    assert player.seat.at == 2


def test_a_refusal_marks_the_part_that_it_speaks_of():
    player = table("pool: [heat 4]")
    player.lift(("pool", 0))
    player.point(LOOM)
    assert player.preview.blamed == (LOOM[1],)


@pytest.mark.parametrize(
    ("pool", "slotted", "why"),
    [
        ("heat 1, heat 2", "", "Motor needs 4 pips; these dice make 3."),
        ("heat 6", "heat 1, heat 1", "Motor has no free Heat slot."),
        ("steam 6", "", "You have no Heat die for Motor."),
    ],
)
def test_a_click_on_a_part_that_cannot_fire_says_why_and_does_not_lift_it(pool, slotted, why):
    player = table(f"pool: [{pool}]", motor=slotted)
    player.click(MOTOR)
    assert (player.refusal.sentence, bool(player.panel.held)) == (why, False)


def test_dice_stay_seated_while_another_part_fires():
    player = table("pool: [heat 4, heat 4, heat 4]")
    player.drag(("pool", 0), MOTOR)
    player.click("bulb")
    assert player.controls.pending.dice(player.controls.pending.seated[1]) == heat(4)
    player.click(MOTOR)
    assert player.made[-1] == m.Place(0, 1, heat(4))
    assert not player.controls.pending.seated


def test_a_raised_die_keeps_its_place_in_the_tray():
    player = table("pool: [heat 3, heat 3, heat 2], cogs: 2")
    for _ in range(2):
        player.drag(("pool", 2), ("tinker", "raise"))
    assert tuple(player.controls.pending.pool) == heat(3, 3, 4)


def test_the_tools_that_cost_a_cog_stay_dim_without_one():
    player = table("pool: [heat 4], cogs: 0")
    player.lift(("pool", 0))
    player.point(("tinker", "reroll"))
    assert not player.panel.targets["tinker", "reroll"].verbs
    assert "Cog" in player.tip


def test_undo_takes_seated_dice_back():
    player = table("pool: [heat 5, heat 3]")
    player.drag(("pool", 0), MOTOR)
    player.button("Undo")
    assert (player.controls.pending.seated, player.made) == ({}, [])
