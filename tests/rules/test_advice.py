from itertools import product
from pathlib import Path

import pytest

from rally_desktop import rules
from rally_desktop.content.position import parse_positions
from rally_desktop.controls.race import reminders
from rally_desktop.rules import advice
from rally_desktop.rules import moves as m
from rally_desktop.rules.dice import Colour, Die

CARDS = """
cards:
  format: 1
  parts:
    - {name: Cab, deck: copper, valves: [right], storage: [any], scrap: {cogs: 1}}
    - {name: Motor, deck: gold, valves: [left, right], slots: [heat, heat], per: 4,
       effects: motion, scrap: {cogs: 1}}
  boosts:
    - {name: Purse, when: any, effects: 4 cog, scrap: {cogs: 1}}
"""


def game_of(seat, more="", dice=""):
    text = f"""{CARDS}{more}
seats:
  Ada: {{machine: [Cab, {{card: Motor, dice: [{dice}]}}, Motor], {seat}}}
  Bob: {{machine: [Cab], at: 9}}
"""
    return parse_positions(text, Path("advice.yaml"))[0].game.copy()


@pytest.mark.parametrize("pips", range(1, 7))
def test_venting_clear_is_legal_and_wastes_no_pip_that_another_die_could_take(pips):
    game = game_of("cogs: 3", "phase: vent", f"heat {pips}, heat 6")
    seat = game.seats[0]
    for vent in advice.venting_clear(seat, m.Slotted(1, Die(Colour.HEAT, pips))):
        rules.apply(game, vent)
    assert seat.cogs == 3 - (pips + 1) // 2
    assert seat.machine[1].dice == [Die(Colour.HEAT, 6 - pips % 2)]


@pytest.mark.parametrize("pips", [*product(range(1, 7), repeat=2)])
def test_several_dice_are_vented_clear_for_the_fewest_cogs(pips):
    game = game_of("cogs: 6", "phase: vent", "heat {}, heat {}".format(*pips))
    seat = game.seats[0]
    for vent in advice.venting_clear(seat, *advice.slotted_in(seat)):
        rules.apply(game, vent)
    assert (seat.machine[1].dice, seat.cogs) == ([], 6 - (sum(pips) + 1) // 2)


@pytest.mark.parametrize(
    ("seat", "last_round", "expected"),
    [
        ("stash: [Purse]", 5, m.Done(0)),
        ("stash: [Purse]", 2, None),
        ("pool: [heat 1]", 5, m.Store(0, 0, Die(Colour.HEAT, 1))),
        ("pool: [heat 1, heat 5]", 5, m.Store(0, 0, Die(Colour.HEAT, 1))),
        ("pool: [heat 1, steam 1]", 5, None),
        ("pool: [heat 1]", 2, m.Done(0)),
        ("gauge: -1", 5, None),
        ("gauge: -1", 2, m.Shed(0, 2)),
    ],
)
def test_a_damage_phase_is_foregone_only_when_no_choice_matters(seat, last_round, expected):
    game = game_of(seat, f"phase: damage\nlast_round: {last_round}")
    assert advice.foregone_damage(game, game.seats[0]) == expected


@pytest.mark.parametrize(("cogs", "said"), [(1, []), (3, ["2 Cogs for pips would fire Motor."])])
def test_a_die_that_cogs_could_raise_far_enough_is_pointed_out(cogs, said):
    game = game_of(f"pool: [heat 2], cogs: {cogs}")
    assert reminders.left_unused(game, game.seats[0], watched=False) == said
    assert reminders.worth_noting(game, game.seats[0]) == "Next you can store an unused die."


def test_a_die_is_called_lost_only_when_storing_it_is_no_use():
    game = game_of("pool: [steam 1]", "last_round: 2")
    assert reminders.worth_noting(game, game.seats[0]) == "1 unused die will be lost."


def test_the_explosion_point_is_named_while_the_gauge_reaches_it():
    (seat, _) = game_of("at: 0").seats
    assert advice.explosion_point(seat) == "At −3 this machine would explode."
    seat.machine *= 3
    assert advice.explosion_point(seat).startswith("Past −7")


def test_odd_pips_share_a_cog():
    dice = [Die(Colour.HEAT, pips) for pips in (5, 3, 1)]
    assert [advice.cogs_to_clear(dice[:count]) for count in range(4)] == [0, 3, 4, 5]


def test_a_branch_runs_up_to_the_join():
    course = game_of("at: 0", "track: {spaces: {0: {next: [1, 2]}, 1: {next: 4}}}").course
    assert [advice.branch(course, 0, first) for first in (1, 2)] == [[1], [2, 3]]
