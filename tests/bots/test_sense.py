"""Positions in which any sensible player would do the same."""

import pytest

from rally_desktop import bots, rules
from rally_desktop.rules import moves
from tests.bots.games import position, visit

LAST = "round: 5\nlast_round: 5"
ROUGH = "track: {spaces: {1: {terrain: 1}, 2: {terrain: 1}, 3: {terrain: 1}}}"
FORK = "track: {spaces: {0: {next: [1, 2]}, 1: {terrain: 2, next: [4]}}}"


@pytest.fixture(params=["normal", "hard", "expert"])
def level(request):
    return request.param


def test_it_pools_dice_that_would_not_fire_alone(level):
    game = position("{machine: [Cab, Motor], bulb: spent, pool: [heat 3, heat 3, heat 2]}", LAST)
    visit(game, level)
    assert game.seats[0].at == 2


def test_it_makes_dice_before_it_spends_them(level):
    game = position("{machine: [Cab, Boiler, Sprinter], bulb: spent, pool: [heat 3]}")
    visit(game, level)
    assert game.seats[0].at == 2


def test_it_spends_its_cogs_in_the_last_round(level):
    game = position("{machine: [Cab, Motor], bulb: spent, cogs: 4, pool: [heat 4, heat 4]}", LAST)
    visit(game, level)
    assert (game.seats[0].at, game.seats[0].cogs) == (3, 0)


def test_it_stops_short_of_exploding(level):
    game = position("{machine: [Cab, Rocket], bulb: spent, pool: [heat 1]}", ROUGH)
    assert visit(game, level) == [moves.Done(0)]


def test_it_reinforces_so_that_it_can_go_on(level):
    ada = "{machine: [Cab, Rocket, Plate], bulb: spent, pool: [heat 1, electricity 2]}"
    game = position(ada, f"{ROUGH}\n{LAST}")
    visit(game, level)
    assert (game.seats[0].at, game.seats[0].gauge) == (3, -1)


def test_it_trades_spare_parts_for_speed(level):
    game = position("{machine: [Cab, Rocket, Strut, Strut, Strut], pool: [heat 1]}", ROUGH)
    visit(game, level)
    assert game.seats[0].at == 3


@pytest.mark.parametrize(("spares", "reaches"), [("", 4), (", Strut, Strut, Strut", 5)])
def test_it_takes_the_rough_short_cut_only_if_it_can_pay(level, spares, reaches):
    game = position(f"{{machine: [Cab, Rocket{spares}], pool: [heat 1]}}", f"{FORK}\n{LAST}")
    visit(game, level)
    assert game.seats[0].at == reaches


def test_it_rides_the_rails_with_a_die_that_has_no_slot(level):
    rails = "track: {spaces: {0: {challenge: rails, die: steam, amount: 3}}}"
    game = position("{machine: [Cab], pool: [steam 1]}", rails)
    visit(game, level)
    assert game.seats[0].at == 3


def test_it_vents_the_slot_that_its_dice_need(level):
    machine = "[Cab, {card: Rocket, dice: [heat 2]}, {card: Cap, dice: [electricity 1]}]"
    game = position(f"{{machine: {machine}, cogs: 1, pool: [heat]}}", "phase: vent")
    visit(game, level)
    assert game.seats[0].machine[1].pips == (0,)


def test_it_sheds_its_worst_part_and_rearranges_to_keep_the_rest(level):
    ada = "{machine: [Cab, {card: Strut, dice: [steam 6]}, Rocket], gauge: -1}"
    game = position(ada, "phase: damage")
    visit(game, level)
    assert [part.card.name for part in game.seats[0].machine] == ["Cab", "Rocket"]


def test_it_drafts_fuel_for_an_engine_and_an_engine_for_fuel(level):
    def pick(ada):
        game = position(ada, f"phase: draft\n{LAST}")
        return bots.make_bot(level).decide(rules.view(game, 0), 0)

    assert pick("{machine: [Cab, Rocket], hand: [Motor]}") == moves.Scrap(0, "Motor", "dice")
    assert isinstance(pick("{machine: [Cab], hand: [Motor], pool: [heat, heat]}"), moves.Build)


def test_it_plays_a_boost_that_the_last_round_needs(level):
    ada = "{machine: [Cab, Motor], bulb: spent, pool: [heat 1], stash: [Difference Engine]}"
    game = position(ada, LAST)
    visit(game, level)
    assert game.seats[0].at == 1


def test_it_stops_even_if_its_cards_would_run_for_ever():
    wheel = "{name: Wheel, deck: gold, valves: [left], slots: [heat], per: star, "
    wheel += "effects: 'motion, heat, discard heat', scrap: {dice: heat, cogs: 1}}"
    game = position(
        "{machine: [Lovelace's Cockpit, Wheel], pool: [heat 1]}", cards=f"{{parts: [{wheel}]}}"
    )
    assert visit(game, "normal")[-1] == moves.Done(0)
    assert game.seats[0].at > 100


def test_a_hint_says_how_the_round_should_end():
    game = position(
        "{machine: [Cab, Rocket, Strut, Strut, Strut], pool: [heat 1]}",
        f"{ROUGH}\nround: 5\nlast_round: 5",
    )
    hint = bots.hint(rules.view(game, 0), 0)
    assert hint.result == "From here, expect to move 3 spaces this round, losing 3 parts."


def test_a_hint_expects_what_following_the_hints_brings():
    ada = "{machine: [Meitner's Cockpit, Fission Drive]}"
    game = position(ada, cards="../../cards.yaml")
    assert "stay put" in bots.hint(rules.view(game, 0), 0).result
    visit(game, "expert")
    assert game.seats[0].at == 0


@pytest.mark.parametrize(("round", "attacks"), [(3, False), (4, True)])
def test_easy_leaves_its_rivals_alone_at_first(round, attacks):
    ada = "{machine: [Lovelace's Cockpit], stash: [Grappling Hook]}"
    game = position(ada, f"round: {round}\nphase: vent", cards="../../cards.yaml")
    game.seats[1].at = 9
    assert (moves.Play(0, "Grappling Hook") in visit(game, "easy")) is attacks
