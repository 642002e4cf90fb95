"""Whole plays, phases that end by themselves, and the one rule for confirming."""

import random
from textwrap import wrap

import pytest

from rally_desktop import rules
from rally_desktop.controls.race import plays
from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import HIDDEN
from rally_desktop.rules.events import Did
from rally_desktop.rules.prediction import foresee
from rally_desktop.rules.state import Phase
from rally_desktop.table import Player, Setup, Table
from tests.controls.person import Person, at_position, like_a_bot, position_table
from tests.controls.workshop import LOOM, MOTOR, heat, table, text

ROUGH = "track: {spaces: {1: {terrain: 1}, 2: {terrain: 2}}}"


def offers(player):
    return [player.panel.targets[key].label for key in player.panel.of_kind("play")]


def at_a_table(*details, **options):
    """Ada and Bob, who can both move."""
    shared = position_table(text(*details, **{"rival": "player: human", **options}))
    return Person(shared, 0), Person(shared, 1)


def test_raising_and_firing_is_one_play_and_one_step_of_undo():
    player = table("pool: [heat 4, heat 2, electricity 1], cogs: 3")
    player.point(("play", offers(player).index("Raise twice and fire Motor: 2 Motion")))
    assert player.tip.startswith("Raise Heat 2 to 4 for 2 Cogs, and place Heat 4 and Heat 4")
    assert (sorted(player.preview.dice), player.preview.path) == ([0, 1], (1, 2))
    player.button("Raise twice and fire Motor: 2 Motion")
    assert (player.seat.at, player.seat.cogs) == (2, 1)
    player.button("Undo")
    assert (player.seat.at, player.seat.cogs) == (0, 3)


def test_the_first_offer_fires_everything_that_is_worth_it():
    player = table("pool: [heat 4, steam 4], bulb: spent")
    assert offers(player)[0] == "Fire 2 parts: 3 Motion"
    player.click(("play", 0))
    assert player.seat.at == 3


def test_an_offer_counts_reinforce_on_a_full_gauge_as_the_cog_that_it_pays():
    start = text("pool: [steam 2], gauge: 3, bulb: spent").replace("motion / cog", "reinforce")
    assert offers(at_position(start)) == ["Fire Loom: 1 Cog"]


@pytest.mark.parametrize(("slotted", "freed"), [("", ""), ("heat 3", ", free 1 Heat slot")])
def test_an_offer_frees_only_slots_that_are_filled(slotted, freed):
    start = text("pool: [steam 2], bulb: spent", motor=slotted)
    start = start.replace("motion / cog", "'motion, 2 discard heat'")
    assert offers(at_position(start)) == [f"Fire Loom: 1 Motion{freed}"]


def test_an_offer_names_its_damage_and_none_blows_the_machine_up():
    player = table("pool: [heat 4, heat 3], cogs: 1, bulb: spent, gauge: 0", more=ROUGH)
    assert offers(player) == ["Fire Motor: 1 Motion, 1 damage"]


def test_no_offer_stands_while_something_is_held_or_asked():
    player = table("pool: [steam 6]")
    player.lift(("pool", 0))
    assert not offers(player)
    player.drop(LOOM)
    assert not offers(player)


def test_two_odd_dice_are_vented_clear_together():
    player = table("cogs: 4, pool: [heat, heat]", "vent", motor="heat 5, heat 1")
    assert offers(player) == ["Clear both dice for 3 Cogs", "Clear Heat 1 for 1 Cog"]
    player.click(("play", 0))
    assert (player.seat.machine[1].dice, player.seat.cogs) == ([], 1)


def test_one_click_frees_the_highest_dice_of_several_parts():
    player = table("stash: [Pit Stop], pool: [steam 2]", motor="heat 5, heat 1")
    player.drag(("pool", 0), LOOM)
    player.button("1 Cog")
    player.make(m.Play(0, "Pit Stop"))
    player.button("Free the 2 highest")
    assert [fitted.dice for fitted in player.seat.machine] == [[], [*heat(1)], []]


@pytest.mark.parametrize("seed", range(2))
def test_every_offer_can_be_made_is_short_and_tells_no_secret(seed):
    game = Table.new(Setup(players=(Player(),) * 2, track="sprint", seed=seed), saving=False)
    people, chance, taken = [Person(game, seat) for seat in range(2)], random.Random(seed), 0
    while game.settle() or not game.over:
        person = next(person for person in people if game.can_act(person.controls.seat))
        labels, controls = offers(person), person.controls
        assert len(labels) <= plays.MOST and all(len(wrap(label, 24)) <= 2 for label in labels)
        assert not any("…" in label for label in labels)
        assert all(controls.preview(key).tone != "bad" for key in person.panel.of_kind("play"))
        if labels:
            blind = rules.view(controls.game, controls.seat)
            blind.seats[controls.seat].stash = (HIDDEN,) * len(person.seat.stash)
            assert [*plays.offers(blind, controls.seat)] == labels
        if labels and chance.random() < 0.7:
            person.click(("play", chance.randrange(len(labels))))
            assert person.refusal is None
            taken += 1
        else:
            person.make(like_a_bot(person.panel.game, controls.seat))
    assert taken > 10


def test_a_race_with_nothing_left_ends_by_itself_and_undo_reopens_it():
    ada, _ = at_a_table("pool: [heat 4, electricity 1], cogs: 2, bulb: spent")
    ada.click(MOTOR)
    assert ada.table.record.moves[-1] == m.Done(0)
    ada.button("Undo")
    assert (ada.table.record.moves, ada.table.can_act(0)) == ([], True)


@pytest.mark.parametrize(
    ("seat", "more"),
    [
        ("pool: [heat 4, steam 1], cogs: 1", ""),
        ("pool: [heat 4], stash: [Hook]", ""),  # Onlookers must not learn that it has to wait.
        ("pool: [heat 4]", "track: {spaces: {1: {challenge: jump}}}"),
        ("pool: [heat 4], cogs: 1", "track: {spaces: {1: {challenge: coal-mine}}}"),
    ],
)
def test_a_race_stays_open_while_something_could_be_decided(seat, more):
    ada, _ = at_a_table(f"{seat}, bulb: spent", more=more)
    ada.click(MOTOR)
    assert "finish" in ada.panel.targets and m.Done(0) not in ada.table.record.moves


def test_the_last_part_that_is_shed_can_always_be_taken_back():
    ada, bob = at_a_table("gauge: -1", "damage", rival="player: human, gauge: 0")
    ada.table.settle()
    ada.click(LOOM)
    ada.table.settle()
    ada.button("Undo")
    assert (len(ada.seat.machine), bob.panel.game.phase) == (3, "damage")


@pytest.mark.parametrize(
    ("pool", "asks"), [("heat, heat", True), ("heat", False), ("steam", False)]
)
def test_rolling_asks_if_cogs_could_make_room_for_a_die(pool, asks):
    player = table(f"cogs: 1, pool: [{pool}]", "vent", motor="heat 2")
    assert bool(player.panel.targets["finish"].note) == asks
    player.button("Roll the dice")
    assert (bool(player.panel.confirm), bool(player.made)) == (asks, not asks)


def test_finishing_asks_only_once_it_cannot_be_undone():
    ada, bob = at_a_table("pool: [heat 4]")
    ada.button("Finish racing")
    assert ada.made and not ada.panel.targets["undo"].why_not
    bob.button("Finish racing")
    assert bob.panel.confirm.sentence == "You have not flipped your bulb."


def hinted(player):
    player.click("hint")
    player.table.settle()
    return player.panel.notice.words


def test_a_hint_raises_and_fires_in_one(prompt_thinking):
    player = table("pool: [heat 2], cogs: 2, bulb: spent", more="round: 3\nlast_round: 3")
    said = "Raise Heat 2 to 4 for 2 Cogs, and place Heat 4 on Motor. Result: 1 Motion."
    assert hinted(player).startswith(said)
    player.button("Do it")
    assert player.seat.at == 1


def test_a_hint_settles_the_order_and_so_tells_the_whole_result(prompt_thinking):
    more = f"{ROUGH.replace('terrain: 2', 'terrain: 1')}\nround: 3\nlast_round: 3"
    start = text("pool: [steam 4], gauge: -7, bulb: spent", more=more)
    start = start.replace("motion / cog", '"motion, reinforce"')
    said = hinted(at_position(start.replace("Loom],", f"Loom{', Motor' * 7}],")))
    assert "on Loom, then begin with Reinforce. Result: Reinforce 2, 2 Motion, 2 damage." in said


def test_a_hint_answers_every_firing_of_a_slash(prompt_thinking):
    player = table("pool: [steam 6], bulb: spent", more="round: 3\nlast_round: 3")
    player.drag(("pool", 0), LOOM)
    assert hinted(player).startswith("Choose to gain 3 Motion.")
    player.button("Do it")
    assert player.seat.at == 3


def test_a_label_that_tells_of_damage_tells_of_the_spaces_too():
    for seed in range(3):
        table = Table.new(Setup(players=(Player(bot="normal"),) * 2, seed=seed), saving=False)
        while table.tick(0):
            seat = table.due
            if seat is not None and table.view(seat).phase is Phase.RACE:
                game = table.view(seat)
                for label, play in (
                    {} if game.seats[seat].tasks else plays.offers(game, seat)
                ).items():
                    moved = any(event.did is Did.STEPPED for event in foresee(game, *play).events)
                    assert not moved or "Motion" in label or "Smooth" in label, label
