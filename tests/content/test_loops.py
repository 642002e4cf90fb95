import pytest

from rally_desktop.content.card_warnings import box_warnings
from rally_desktop.content.cards import cards_in, shipped_box
from rally_desktop.content.loops import endless_loops
from rally_desktop.content.nodes import from_data


def face(name, slots, per, effects):
    return {"name": name, "valves": "left, right", "slots": slots, "per": per, "effects": effects}


def loops(*parts, inventors=()):
    cards = [
        face(name, *part) | {"deck": "gold"} for name, part in zip("ABCD", parts, strict=False)
    ]
    box = cards_in(from_data({"parts": cards, "inventors": list(inventors)}, "test"))
    return [
        ("".join(part.name for part in loop.parts), loop.station, loop.certain)
        for loop in endless_loops(box)
    ]


def test_the_shipped_cards_cannot_loop_even_with_perfect_luck():
    assert endless_loops(shipped_box()) == []
    assert box_warnings(shipped_box()) == []


def test_a_part_that_gives_back_its_die_and_its_slot_loops():
    assert loops(("heat", "star", "heat, discard heat")) == [("A", None, True)]


@pytest.mark.parametrize(
    "effects", ["9 heat, 9 cog", "9 discard heat, motion", "heat, discard steam", "steam / cog"]
)
def test_running_out_of_dice_or_of_slots_ends_it(effects):
    assert loops(("heat", "star", effects)) == []


def test_two_parts_can_feed_each_other_and_a_bystander_is_not_named():
    assert loops(
        ("heat", "star", "steam, discard steam"),
        ("steam", 3, "motion"),
        ("steam", "star", "heat, discard heat"),
    ) == [("AC", None, True)]


def test_a_slash_is_chosen_anew_for_each_firing():
    assert loops(("heat", "star", "2 heat / 2 discard heat")) == [("A", None, True)]
    assert loops(("heat", "star", "2 heat / discard heat")) == []


def test_a_station_turns_cogs_into_dice_but_only_at_rest():
    assert loops(("heat", "star", "cog, discard heat")) == [("A", "coal-mine", True)]
    assert loops(("heat", "star", "cog, discard heat, motion")) == []


def test_reinforce_past_the_top_of_the_gauge_pays_cogs():
    assert loops(("steam", "star", "reinforce, discard steam")) == [("A", "newcomen", True)]


def test_damage_must_be_mended():
    hurts = ("heat", "star", "2 heat, 2 discard heat, damage")
    assert loops(hurts) == []
    assert loops(hurts, ("heat", "star", "reinforce")) == [("AB", None, True)]


def test_cogs_spent_on_raises_make_a_lucky_loop_certain():
    assert loops(("heat", 4, "heat, discard heat, 2 cog, motion")) == [("A", None, False)]
    assert loops(("heat", 4, "heat, discard heat, 3 cog, motion")) == [("A", None, True)]


def test_dice_placed_together_use_a_slot_each():
    assert loops(("heat, heat", 7, "2 heat, discard heat")) == []
    assert loops(("heat, heat", 7, "2 heat, 2 discard heat")) == [("A", None, False)]


def test_cards_of_two_inventors_never_meet():
    one = face("X", "heat", "star", "steam, discard steam")
    other = face("Y", "steam", "star", "heat, discard heat")
    plain = [{"name": name, "valves": "left, right"} for name in "PQ"]
    apart = [
        {"name": "One", "cockpit": plain[0], "part": one},
        {"name": "Other", "cockpit": plain[1], "part": other},
    ]
    assert loops(inventors=apart) == []
    assert loops(inventors=[{"name": "Both", "cockpit": one, "part": other}]) == [
        ("XY", None, True)
    ]
