"""Previews tell the truth, and tell no secrets."""

import random
from pathlib import Path

import pytest

from rally_desktop.content.position import parse_positions
from rally_desktop.rules import apply, legal_moves, moves, preview, question, waiting
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.rules.events import Did
from rally_desktop.rules.needless import needless_answer
from rally_desktop.rules.play import make
from rally_desktop.rules.prediction import foresee
from rally_desktop.rules.questions import Ask
from rally_desktop.rules.sealing import look_ahead, rehearse
from rally_desktop.rules.state import Phase
from tests.rules import random_games
from tests.rules.moments import moment

HEAT_1, HEAT_6, STEAM_1 = Die(Colour.HEAT, 1), Die(Colour.HEAT, 6), Die(Colour.STEAM, 1)
ROUGH = "track: {spaces: {1: {terrain: 1}}}"


def placing(game, die):
    apply(game, moves.Place(0, 1, (die,)))
    return game


@pytest.mark.parametrize("seed", range(3))
def test_a_preview_changes_nothing_and_begins_as_the_move_does(seed):
    rng = random.Random(seed)
    for game in random_games.moments(seed, every=5):
        for seat in waiting(game)[:1]:
            move, before = rng.choice(list(legal_moves(game, seat))), game.copy()
            foreseen = [event[:5] for event in preview(game, move).events]
            assert game == before
            happened = [event[:5] for event in make(before, move)]
            assert foreseen[: len(happened)] == happened


def test_a_preview_shows_the_damage_of_a_move():
    game = moment("machine: [Cab, Sprinter], pool: [steam 1]", "track: {spaces: {2: {terrain: 3}}}")
    seat = preview(game, moves.Place(0, 1, (STEAM_1,))).after.seats[0]
    assert (seat.at, seat.gauge) == (2, -2)


def test_a_preview_does_not_depend_on_the_dice_to_come():
    games = [moment("machine: [Cab, Boiler], pool: [heat 6]", f"rolls: [{n}, {n}]") for n in (1, 6)]
    low, high = (preview(game, moves.Place(0, 1, (HEAT_6,))) for game in games)
    assert low == high
    assert [event.dice for event in low.events if event.did is Did.ROLLED] == [
        (Die(Colour.STEAM),) * 2
    ]


def test_a_preview_declines_what_is_optional_and_stops_at_a_fork():
    track = "track: {spaces: {1: {challenge: glacier, die: heat, terrain: 2}, 2: {next: [3, 4]}}}"
    game = moment("machine: [Cab, Rocket], pool: [heat 1, heat 6]", track)
    seen = preview(game, moves.Place(0, 1, (HEAT_1,)))
    assert [asked.ask for asked in seen.asks] == [Ask.GLACIER, Ask.BRANCH]
    assert (seen.after.seats[0].at, seen.after.seats[0].gauge) == (2, -2)


def test_an_order_that_changes_nothing_need_not_be_asked():
    game = placing(moment("machine: [Cab, Sprinter], pool: [steam 1]", ROUGH), STEAM_1)
    assert needless_answer(game, 0) == question(game, 0).answers[0]


@pytest.mark.parametrize("gauge", [3, -7])
def test_an_order_that_matters_at_an_end_of_the_gauge_is_asked(gauge):
    game = moment(f"machine: [Cab, Sprinter], pool: [steam 1], gauge: {gauge}", ROUGH)
    assert needless_answer(placing(game, STEAM_1), 0) is None


def test_an_order_that_matters_only_among_three_bulb_parts_is_asked():
    game = moment("machine: [Cab, Flare, Patch], gauge: 3")
    apply(game, moves.Bulb(0))
    if answer := needless_answer(game, 0):
        apply(game, answer)
    assert question(game, 0).ask is Ask.ORDER
    assert needless_answer(game, 0) is None


def test_an_order_that_decides_whether_a_new_die_can_be_flipped_is_asked():
    game = moment("machine: [Cab], stash: [Reverse Polarity]")
    apply(game, moves.Play(0, "Reverse Polarity"))
    assert needless_answer(game, 0) is None


def test_of_one_parts_dice_the_highest_is_discarded_unasked():
    game = moment("machine: [Cab, {card: Pump, dice: [steam 2]}], pool: [steam 1]")
    placing(game, STEAM_1)
    assert needless_answer(game, 0) == moves.ChooseDie(0, Die(Colour.STEAM, 2), 1)


@pytest.mark.parametrize(("last_round", "asked"), [(3, True), (2, False)])
def test_which_part_to_free_is_asked_while_a_die_could_still_go_there(last_round, asked):
    ada = "machine: [Cab, Pump, {card: Glider, dice: [steam 6]}], pool: [steam 1], bulb: spent"
    game = placing(moment(ada, f"round: 2\nlast_round: {last_round}"), STEAM_1)
    assert (needless_answer(game, 0) is None) == asked


def test_no_other_question_is_ever_needless():
    game = placing(moment("machine: [Cab, Chooser], pool: [heat 6]"), HEAT_6)
    assert needless_answer(game, 0) is None
    assert needless_answer(game, 1) is None


def test_after_its_last_pick_a_seat_can_vent_ahead_of_the_rest():
    ada = "machine: [Cab, {card: Motor, dice: [heat 6]}], hand: [Strut]"
    game = moment(ada, "phase: draft", "machine: [Cab], hand: [Cap]")
    assert look_ahead(game, 0) is None
    apply(game, moves.Scrap(0, "Strut", "cogs"))
    before, ahead = game.copy(), look_ahead(game, 0)
    rehearse(ahead, moves.Vent(0, (moves.Slotted(1, HEAT_6),)))
    rehearse(ahead, moves.Done(0))
    assert (ahead.phase, ahead.seats[0].part(1).pips) == (Phase.VENT, (4, 0, 0))
    assert game == before


def test_after_its_race_a_seat_sees_its_fall_and_what_it_owes():
    game = moment(
        "machine: [Cab, Strut], at: 3, gauge: -1", "track: {spaces: {3: {challenge: jump}}}"
    )
    apply(game, moves.Done(0))
    ahead = look_ahead(game, 0)
    assert (ahead.phase, ahead.seats[0].at) == (Phase.DAMAGE, 2)
    assert list(legal_moves(ahead, 0)) == [moves.Shed(0, 1)]


def test_a_seat_that_will_explode_waits_to_see_where_it_lands():
    game = moment("machine: [Cab, Strut], at: 3, gauge: -2", moves="{seat: Ada, do: done}")
    assert look_ahead(game, 0) is None


def test_nothing_is_played_ahead_of_a_question_that_the_fall_will_raise():
    table = (
        "rules: first\ntrack: {spaces: {2: {challenge: glacier, die: heat}, 3: {challenge: jump}}}"
    )
    game = moment("machine: [Cab], at: 3, pool: [heat 1], done: true", table)
    assert look_ahead(game, 0) is None


def test_a_rehearsed_boost_asks_no_rival():
    ada = "machine: [Cab], picked: true, stash: [Dilemma]"
    ahead = look_ahead(moment(ada, "phase: draft", "machine: [Cab], hand: [Cap]"), 0)
    rehearse(ahead, moves.Play(0, "Dilemma"))
    assert waiting(ahead) == [0]


@pytest.mark.parametrize(("pips", "asked"), [(6, False), (3, True)])
def test_a_discard_that_takes_every_die_is_not_asked(pips, asked):
    pump = "{card: Pump, dice: [steam 2]}, {card: Pump, dice: [steam 5]}"
    game = moment(f"machine: [Cab, Drain, {pump}], pool: [heat {pips}]")
    placing(game, Die(Colour.HEAT, pips))
    assert question(game, 0).ask is Ask.SLOTTED_DIE
    assert (needless_answer(game, 0) is None) == asked


def smooth_or_rough(spaces, more=""):
    cards = "{name: Stilts, deck: gold, valves: [left], slots: [steam], per: star, effects: "
    cards += '"motion, smooth", scrap: {cogs: 1}}'
    ada = f"machine: [Lovelace's Cockpit, Stilts], pool: [steam 1], gauge: 1, {more}"
    text = f"""
cards: {{format: 1, parts: [{cards}]}}
track: {{spaces: {spaces}}}
seats: {{Ada: {{{ada}}}, Bob: {{machine: [Marconi's Cockpit]}}}}
"""
    return parse_positions(text, Path("position.yaml"))[0].game.copy()


def test_an_order_that_only_spares_damage_is_taken_unasked_and_is_foreseen():
    game = smooth_or_rough("{1: {terrain: 2}}")
    assert foresee(game, moves.Place(0, 1, (STEAM_1,))).after.seats[0].gauge == 1
    assert needless_answer(placing(game, STEAM_1), 0).effect.kind == "smooth"


@pytest.mark.parametrize("boost", ["Insurance Policy", "Water Tower"])
def test_damage_may_be_wanted_by_whoever_holds_any_boost(boost):
    game = smooth_or_rough("{1: {terrain: 2}}", f"stash: [{boost}]")
    assert needless_answer(placing(game, STEAM_1), 0) is None
