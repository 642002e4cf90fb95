"""What the table tells a player: previews, warnings, tips and notes."""

import pytest

from rally_desktop.controls.race.reminders import LAST_SHEDDING, SPARE_DICE
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import EXPLOSION, STASHED
from tests.controls.person import at_position
from tests.controls.workshop import CARDS, MINE, MOTOR, table


def test_finishing_warns_of_the_bulb_of_dice_and_of_an_explosion():
    player = table("pool: [heat 4], gauge: -3")
    player.button("Finish racing")
    assert player.panel.confirm.sentence.splitlines() == [
        "You have not flipped your bulb.",
        "Your dice could still fire Motor.",
        f"You owe 3 parts, and have 2 to lose. {EXPLOSION}",
        "Your machine will explode!",
    ]
    player.button("Go back")
    assert not player.made


def test_a_rivals_boost_that_hits_a_person_waits_to_be_read():
    player = table("at: 5, cogs: 1", "vent", "heat 1", "token: Bob", "stash: [Hook], player: human")
    player.make(m.Play(1, "Hook"))
    assert player.panel.notice is None
    player.wait_for_turn()
    said = "Bob played Hook. Rivals ahead of Bob each move back 1 space."
    assert player.panel.notice.words == said
    assert "Ada, through Hook: back 1." in [line.text for line in player.table.log]
    player.button("Noted")
    assert player.panel.notice is None


def test_a_preview_says_whether_the_pawn_stops_at_a_challenge_or_passes_it():
    player = table("pool: [steam 2, steam 4, heat 4, heat 4]", more=MINE)
    player.point(MOTOR)
    assert "You pass the Coal Mine." in player.tip
    player.lift(("pool", 2))
    player.point(MOTOR)
    assert "You stop at the Coal Mine." in player.tip


def test_an_explosion_is_spelled_out_beforehand_and_told_afterwards():
    player = table("gauge: -3, at: 5, bulb: spent, pool: [heat 1]")
    player.point("finish")
    assert "only your cockpit" in player.tip
    player.button("Finish racing")
    player.wait_for_turn()
    assert player.panel.notice.title == "You exploded"
    player.button("Noted")
    assert player.panel.notice is None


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


def test_a_note_says_how_many_wait_behind_it():
    rival = "stash: [Hook, Rockslide], player: human"
    player = table("at: 5, cogs: 1", "vent", "heat 1", "token: Bob", rival)
    for move in (m.Play(1, "Hook"), m.Play(1, "Rockslide")):
        player.make(move)
    player.wait_for_turn()
    player.button("Next: 1 more to read")
    assert player.panel.notice.words.startswith("Bob played Rockslide")


def test_a_spare_die_and_the_finishing_button_say_that_it_will_be_lost():
    player = table("pool: [electricity 2, heat 1], cogs: 3, bulb: spent")
    for key in (("pool", 1), "finish"):
        player.point(key)
        assert SPARE_DICE in player.tip


def test_the_last_rounds_shedding_is_explained_before_and_after():
    player = table("gauge: -1, bulb: spent, pool: [heat 1]", more="round: 3\nlast_round: 3")
    player.point("finish")
    assert LAST_SHEDDING in player.tip
    player.button("Finish racing")
    player.wait_for_turn()
    assert player.table.over
    assert player.panel.notice.words == LAST_SHEDDING


def test_a_preview_says_that_a_full_gauge_pays_in_cogs():
    cards = CARDS.replace("effects: motion, ", "effects: reinforce, ")
    seats = "Ada: {machine: [Cab, Motor], pool: [heat 4], gauge: 3}, Bob: {machine: [Cab]}"
    player = at_position(f"{cards}\nphase: race\nseats: {{{seats}}}")
    player.point(MOTOR)
    assert "Your gauge is full, so 1 of it pays a Cog instead." in player.tip


@pytest.mark.parametrize(("gauge", "urged"), [(-1, True), (-2, False)])
def test_nobody_is_urged_to_fire_a_part_that_would_blow_them_up(gauge, urged):
    rough = "track: {spaces: {1: {terrain: 1}}}"
    player = table(f"pool: [heat 4], bulb: spent, gauge: {gauge}", more=rough)
    said = player.panel.targets["finish"].note
    assert ("could still fire Motor, but not without damage" in said) == urged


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


def test_a_preview_counts_earlier_damage_in():
    player = table("pool: [heat 4], gauge: -1", more="track: {spaces: {1: {terrain: 1}}}")
    player.point(MOTOR)
    assert "Take 1 damage: you will lose 2 parts in all this round." in player.tip


def test_each_order_of_effects_is_previewed_in_that_order():
    player = table("pool: [heat 1], stash: [Reverse Polarity]")
    player.make(m.Play(0, "Reverse Polarity"))
    player.point(
        next(
            key
            for key, target in player.panel.targets.items()
            if target.label == "Flip 2 dice first"
        )
    )
    assert player.tip.index("First turn") < player.tip.index("Gain")


def test_a_part_that_needs_more_pips_is_not_said_to_fire():
    player = table("pool: [heat 3, heat 2]")
    player.drag(("pool", 0), MOTOR)
    assert player.panel.prompt.startswith("Too few pips")
