"""Dice: firing, venting, questions, and the warnings before a phase ends."""

import pygame
import pytest

from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import EXPLOSION, LAST_SHEDDING, SPARE_DICE, STASHED
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.ui.race.held import die_key
from tests.ui.race.players import at_position

CARDS = """
cards:
  format: 1
  parts:
    - {name: Cab, deck: copper, valves: [right], per: bulb, effects: cog, scrap: {cogs: 1}}
    - {name: Motor, deck: gold, valves: [left, right], slots: [heat, heat], per: 4,
       effects: motion, scrap: {cogs: 1}}
    - {name: Loom, deck: gold, valves: [left, right], slots: [steam], per: 2,
       effects: motion / cog, scrap: {cogs: 1}}
  boosts:
    - {name: Purse, when: any, effects: 4 cog, scrap: {cogs: 1}}
    - {name: Hook, when: vent, to: ahead, effects: back, scrap: {cogs: 1}}
"""
MINE = "track: {spaces: {1: {challenge: coal-mine}}}"
MOTOR, LOOM = ("part", 1), ("part", 2)


def table(seat, phase="race", motor="", more="", rival="player: easy"):
    return at_position(
        f"""{CARDS}
phase: {phase}
{more}
seats:
  Ada: {{machine: [Cab, {{card: Motor, dice: [{motor}]}}, Loom], {seat}}}
  Bob: {{machine: [Cab], {rival}}}
"""
    )


def heat(*pips):
    return tuple(Die(Colour.HEAT, each) for each in pips)


def test_a_held_die_shows_the_pips_the_path_and_the_damage():
    player = table("pool: [heat 5, heat 3]", more="track: {spaces: {2: {terrain: 1}}}")
    player.click(("pool", 0))
    player.click(("pool", 1))
    player.point(MOTOR)
    assert player.tip == (
        "5 + 3 = 8 pips: fires twice Move 2 spaces. Take 1 damage: you will lose 1 part this round."
    )
    assert (player.scene.forecast.path, player.scene.forecast.gauge) == ((1, 2), -1)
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
    player.click(("seated", 1))
    assert not player.scene.work.seated
    player.drag(("pool", 0), MOTOR)
    player.click(MOTOR)
    assert player.made == [m.Place(0, 1, heat(5))]


def test_too_few_pips_are_refused_in_the_rules_words():
    player = table("pool: [heat 3]")
    player.drag(("pool", 0), MOTOR)
    assert player.scene.refusal.sentence == "Motor needs 4 pips; this die makes 3."
    assert player.scene.work.in_tray() == [0]


def test_a_click_on_a_part_proposes_the_lowest_dice_that_fire_most():
    player = table("pool: [heat 6, heat 5, heat 3, heat 1]")
    player.click(MOTOR)
    assert not player.made
    player.click(MOTOR)
    assert sorted(player.made[0].dice) == [*heat(3, 5)]


def test_a_cog_raises_a_die_by_either_gesture():
    player = table("pool: [heat 1], cogs: 2")
    player.drag(("pool", 0), ("tinker", "raise"))
    player.click(("tinker", "raise"))
    player.click(("pool", 0))
    assert (player.seat.pool, player.seat.cogs) == (heat(3), 0)


def test_one_click_answers_a_slash_for_every_firing():
    player = table("pool: [steam 6]")
    player.drag(("pool", 0), LOOM)
    player.button("1 Cog, 3 times")
    assert (player.seat.cogs, player.scene.asked) == (3, None)


def test_a_branch_is_described_and_chosen_on_the_track():
    fork = "track: {spaces: {0: {next: [1, 2]}, 1: {terrain: 3, next: 4}}}"
    player = table("pool: [heat 4]", more=fork)
    player.drag(("pool", 0), MOTOR)
    player.wait_for_turn()
    player.point(("branch", 1))
    assert player.tip.startswith("Take this branch Move 1 space. Take 3 damage")
    player.click(("branch", 2))
    assert player.seat.at == 2


def test_a_double_click_vents_a_die_clear_at_the_cost_shown():
    player = table("cogs: 4", "vent", motor="heat 5, heat 3")
    player.point(("slot", 1, 0))
    assert player.tip.startswith("Heat 5: 3 Cogs to clear The spare pip comes off Heat 3")
    player.driver.double_click(player.spot(("slot", 1, 0)).rect)
    assert (player.seat.machine[1].dice, player.seat.cogs) == ([*heat(2)], 1)
    player.button("Undo")
    assert player.seat.cogs == 4


def test_a_die_that_costs_too_much_to_clear_is_left_alone():
    player = table("cogs: 1", "vent", motor="heat 5")
    player.driver.double_click(player.spot(("slot", 1, 0)).rect)
    assert (player.made, player.scene.refusal.code) == ([], "no-cogs")


def test_finishing_warns_of_the_bulb_of_dice_and_of_an_explosion():
    player = table("pool: [heat 4], gauge: -3")
    player.button("Finish racing")
    assert player.driver.scene.words.splitlines() == [
        "You have not flipped your bulb.",
        "Your dice could still fire Motor.",
        f"You owe 3 parts, and have 2 to lose. {EXPLOSION}",
        "Your machine will explode!",
    ]
    player.button("Go back")
    assert not player.made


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


def test_someone_who_is_not_done_takes_the_mouse_by_their_panel():
    player = table("at: 3", rival="player: human")
    assert player.scene.prompt().startswith("Ada ·")
    player.click(("mouse", 1))
    assert player.scene.prompt().startswith("Bob ·")
    assert player.seat.name == "Bob"


def test_a_tip_is_shown_once():
    player = table("pool: [heat 4]")
    assert player.scene.first_tip()[0] == "race"
    player.button("Got it")
    assert "Got it" not in player.driver.labels()


def test_dice_come_to_rest_in_their_places_without_further_input():
    player = table("pool: [heat 6, heat 5, steam 1]")
    player.driver.app.change_settings(animation_speed=1)
    player.driver.settle()
    player.driver.resize((1600, 900))
    player.driver.settle()
    rect = player.spot(("pool", 0)).rect
    assert player.scene.glides.at(die_key(player.scene, 0), rect) == rect


def test_a_rivals_boost_that_hits_a_person_waits_to_be_read():
    player = table("at: 5, cogs: 1", "vent", "heat 1", "token: Bob", "stash: [Hook], player: human")
    player.make(m.Play(1, "Hook"))
    assert player.scene.notice() is None
    player.make(m.Done(1))
    player.wait_for_turn()
    said = "Bob played Hook. Rivals ahead of Bob each move back 1 space."
    assert player.scene.notice().words == said
    assert "Ada, through Hook: back 1." in [line.text for line in player.table.log]
    player.button("Noted")
    assert player.scene.notice() is None


def test_a_hint_arrives_without_emptying_the_hand_and_can_be_followed():
    player = table("pool: [heat 6, heat 6], bulb: spent")
    player.button("Hint")
    player.click(("pool", 0))
    player.table.settle()
    player.driver.frame()
    assert player.scene.holding
    player.button("Do it")
    assert player.made == [m.Place(0, 1, heat(6, 6))]


def test_the_bench_cannot_cover_a_fork_that_must_be_chosen():
    player = table("pool: [heat 4]", more="track: {spaces: {0: {next: [1, 2]}}}")
    player.button("Enlarge")
    player.drag(("pool", 0), MOTOR)
    player.driver.key("e")
    player.wait_for_turn()
    player.click(("branch", 2))
    assert player.seat.at == 2


def test_a_preview_says_whether_the_pawn_stops_at_a_challenge_or_passes_it():
    player = table("pool: [steam 2, steam 4, heat 4, heat 4]", more=MINE)
    player.point(MOTOR)
    assert "You pass the Coal Mine." in player.tip
    player.lift(("pool", 2))
    player.point(MOTOR)
    assert "You stop at the Coal Mine." in player.tip


def test_a_refusal_marks_the_part_that_it_speaks_of():
    player = table("pool: [heat 4]")
    player.lift(("pool", 0))
    player.point(LOOM)
    assert player.scene.forecast.blamed == (LOOM[1],)


def test_an_explosion_is_spelled_out_beforehand_and_told_afterwards():
    player = table("gauge: -3, at: 5, bulb: spent, pool: [heat 1]")
    player.button("Finish racing")
    assert player.driver.says("only your cockpit")
    player.button("Finish racing")
    player.wait_for_turn()
    assert player.scene.notice().title == "You exploded"
    player.button("Noted")
    assert player.scene.notice() is None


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
    assert (player.scene.refusal.sentence, player.scene.holding) == (why, False)


def test_dice_stay_seated_while_another_part_fires():
    player = table("pool: [heat 4, heat 4, heat 4]")
    player.drag(("pool", 0), MOTOR)
    player.click("bulb")
    assert player.scene.work.dice(player.scene.work.seated[1]) == heat(4)
    player.click(MOTOR)
    assert player.made[-1] == m.Place(0, 1, heat(4))
    assert not player.scene.work.seated


def test_a_raised_die_keeps_its_place_in_the_tray():
    player = table("pool: [heat 3, heat 3, heat 2], cogs: 2")
    for _ in range(2):
        player.drag(("pool", 2), ("tinker", "raise"))
    assert tuple(player.scene.work.pool) == heat(3, 3, 4)


def test_a_preview_says_what_smooth_motion_spares():
    text = f"""{CARDS.replace("effects: motion, ", "effects: smooth, ")}
phase: race
track: {{spaces: {{1: {{terrain: 2}}}}}}
seats:
  Ada: {{machine: [Cab, Motor], pool: [heat 4]}}
  Bob: {{machine: [Cab], player: easy}}
"""
    player = at_position(text)
    player.click(("pool", 0))
    player.point(MOTOR)
    assert "Smooth Motion spares you 2 damage." in player.tip


@pytest.mark.parametrize("motors", [2, 5, 8])
def test_the_ways_to_vent_a_die_cover_no_other_die(motors):
    row = ", ".join(["{card: Motor, dice: [heat 3, heat 5]}"] * motors)
    seats = f"Ada: {{machine: [Cab, {row}], cogs: 9}}, Bob: {{machine: [Cab], player: easy}}"
    player = at_position(f"{CARDS}\nphase: vent\nseats: {{{seats}}}")
    slots = [spot for spot in player.scene.pointer.spots if spot.kind == "slot"]
    assert len(slots) == 2 * motors
    for slot in slots:
        player.click(slot.key)
        assert player.spot("choices").rect.collidelist([each.rect for each in slots]) == -1
        player.driver.key("escape")


@pytest.mark.parametrize(("key", "says"), [("stash", "Boosts"), (("phase", "Vent"), "Cogs")])
def test_the_empty_stash_and_the_phases_explain_themselves(key, says):
    player = table("cogs: 1")
    player.point(key)
    assert says in player.tip


def test_a_note_says_how_many_wait_behind_it():
    rival = "stash: [Hook, Rockslide], player: human"
    player = table("at: 5, cogs: 1", "vent", "heat 1", "token: Bob", rival)
    for move in (m.Play(1, "Hook"), m.Play(1, "Rockslide"), m.Done(1)):
        player.make(move)
    player.wait_for_turn()
    player.button("Next: 1 more to read")
    assert player.scene.notice().words.startswith("Bob played Rockslide")


def test_a_spare_die_and_the_finishing_button_say_that_it_will_be_lost():
    player = table("pool: [electricity 2, heat 1], cogs: 3, bulb: spent")
    for key in (("pool", 1), ("button", "Finish racing")):
        player.point(key)
        assert SPARE_DICE in player.tip


def test_the_last_rounds_shedding_is_explained_before_and_after():
    player = table("gauge: -1, bulb: spent, pool: [heat 1]", more="round: 3\nlast_round: 3")
    player.point(("button", "Finish racing"))
    assert LAST_SHEDDING in player.tip
    player.button("Finish racing")
    player.wait_for_turn()
    assert player.table.over
    assert player.scene.notice().words == LAST_SHEDDING


def shown_pips(player):
    return player.scene.machine[1].pips


@pytest.mark.parametrize(
    ("dice", "slot", "left"),
    [("heat 4, heat 6", 1, (4, 0)), ("heat 2, heat 2", 1, (2, 0)), ("heat 6, heat 4", 0, (0, 4))],
)
def test_the_slot_that_is_emptied_is_the_one_that_was_clicked(dice, slot, left):
    player = table("cogs: 5", "vent", motor=dice)
    before = shown_pips(player)
    player.driver.double_click(player.spot(("slot", 1, slot)).rect)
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
    assert (player.scene.work.marked, player.scene.holding) == ((1, 1), False)


def test_a_preview_says_that_a_full_gauge_pays_in_cogs():
    cards = CARDS.replace("effects: motion, ", "effects: reinforce, ")
    seats = "Ada: {machine: [Cab, Motor], pool: [heat 4], gauge: 3}, Bob: {machine: [Cab]}"
    player = at_position(f"{cards}\nphase: race\nseats: {{{seats}}}")
    player.point(MOTOR)
    assert "Your gauge is full, so 1 of it pays a Cog instead." in player.tip


def test_the_ribbon_shows_the_terrain_that_a_boost_adds():
    player = table("stash: [Weather Machine], cogs: 1", "vent", "heat 1", "token: Ada")
    surface, strip = player.driver.app.surface, player.scene.road.strip
    ribbon = pygame.Rect(200, strip.rect.bottom, 200, 400).clip(player.scene.areas.track)

    def triangles():
        player.driver.settle()
        return pygame.mask.from_threshold(surface.subsurface(ribbon), (240, 96, 72), (20, 20, 20))

    assert not triangles().count()
    player.make(m.Play(0, "Weather Machine"))
    assert triangles().count()


@pytest.mark.parametrize(("gauge", "urged"), [(-1, True), (-2, False)])
def test_nobody_is_urged_to_fire_a_part_that_would_blow_them_up(gauge, urged):
    rough = "track: {spaces: {1: {terrain: 1}}}"
    player = table(f"pool: [heat 4], bulb: spent, gauge: {gauge}", more=rough)
    player.button("Finish racing")
    assert bool(player.driver.says("could still fire Motor")) == urged


def test_the_tools_that_cost_a_cog_stay_dim_without_one():
    player = table("pool: [heat 4], cogs: 0")
    player.lift(("pool", 0))
    player.point(("tinker", "reroll"))
    assert player.spot(("tinker", "reroll")).press is None
    assert "Cog" in player.tip


def test_undo_takes_seated_dice_back():
    player = table("pool: [heat 5, heat 3]")
    player.click(MOTOR)
    player.button("Undo")
    assert (player.scene.work.seated, player.made) == ({}, [])


def test_a_stashed_boost_says_that_it_cannot_be_scrapped():
    player = table("hand: [Motor], stash: [Purse]", "draft", rival="hand: [Motor], player: easy")
    player.click("stash")
    player.lift(("boost", 0))
    player.point(("scrap", "cogs"))
    assert player.tip == STASHED


def test_the_log_says_what_a_cog_bought_at_a_challenge():
    player = table("at: 1, cogs: 1", more=MINE)
    player.click("challenge")
    assert "paid 1 Cog for 1 Heat die" in player.table.log[-1].text


@pytest.mark.parametrize(("at", "explained"), [(2, True), (6, False)])
def test_places_are_explained_where_a_fork_makes_them_look_wrong(at, explained):
    fork = "track: {spaces: {1: {next: [2, 3]}, 2: {next: [5]}}}"
    player = table("at: 3", more=fork, rival=f"at: {at}, player: easy")
    player.point(("rival", 1))
    assert ("branches differ in length" in player.tip) == explained
