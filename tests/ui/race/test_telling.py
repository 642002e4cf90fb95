"""What the table tells a player: previews, warnings, tips and notes."""

import pygame
import pytest

from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import EXPLOSION, STASHED
from rally_desktop.rules.reminders import LAST_SHEDDING, SPARE_DICE
from tests.ui.race.players import at_position
from tests.ui.race.workshop import CARDS, MINE, MOTOR, heat, table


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


def test_a_tip_is_shown_once():
    player = table("pool: [heat 4]")
    assert player.scene.first_tip()[0] == "race"
    player.button("Got it")
    assert "Got it" not in player.driver.labels()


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


def test_a_preview_says_whether_the_pawn_stops_at_a_challenge_or_passes_it():
    player = table("pool: [steam 2, steam 4, heat 4, heat 4]", more=MINE)
    player.point(MOTOR)
    assert "You pass the Coal Mine." in player.tip
    player.lift(("pool", 2))
    player.point(MOTOR)
    assert "You stop at the Coal Mine." in player.tip


def test_an_explosion_is_spelled_out_beforehand_and_told_afterwards():
    player = table("gauge: -3, at: 5, bulb: spent, pool: [heat 1]")
    player.button("Finish racing")
    assert player.driver.says("only your cockpit")
    player.button("Finish racing")
    player.wait_for_turn()
    assert player.scene.notice().title == "You exploded"
    player.button("Noted")
    assert player.scene.notice() is None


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
    assert bool(player.driver.says("could still fire Motor, but not without damage")) == urged


def test_a_stashed_boost_says_that_it_cannot_be_scrapped():
    player = table("hand: [Motor], stash: [Purse]", "draft", rival="hand: [Motor], player: easy")
    player.click("stash")
    player.lift(("boost", 0))
    player.point(("scrap", "cogs"))
    assert player.tip == STASHED


def test_the_log_says_what_a_cog_bought_at_a_challenge():
    player = table("at: 1, cogs: 1", more=MINE)
    player.click("challenge")
    assert "paid 1 Cog for 1 Heat die (rolled " in player.table.log[-1].text


@pytest.mark.parametrize(("at", "explained"), [(2, True), (6, False)])
def test_places_are_explained_where_a_fork_makes_them_look_wrong(at, explained):
    fork = "track: {spaces: {1: {next: [2, 3]}, 2: {next: [5]}}}"
    player = table("at: 3", more=fork, rival=f"at: {at}, player: easy")
    player.point(("rival", 1))
    assert ("branches differ in length" in player.tip) == explained


def test_a_preview_counts_earlier_damage_in():
    player = table("pool: [heat 4], gauge: -1", more="track: {spaces: {1: {terrain: 1}}}")
    player.point(MOTOR)
    assert "Take 1 damage: you will lose 2 parts in all this round." in player.tip


def test_each_order_of_effects_is_previewed_in_that_order():
    player = table("pool: [heat 1], stash: [Reverse Polarity]")
    player.make(m.Play(0, "Reverse Polarity"))
    player.point(("button", "Flip 2 dice first"))
    assert player.tip.index("First turn") < player.tip.index("Gain")


def test_a_part_that_needs_more_pips_is_not_said_to_fire():
    player = table("pool: [heat 3, heat 2]")
    player.drag(("pool", 0), MOTOR)
    assert player.scene.prompt().startswith("Too few pips")
