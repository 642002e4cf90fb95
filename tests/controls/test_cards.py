"""Cards: building, turning, rearranging and losing them."""

import pytest

from rally_desktop.rules import check
from rally_desktop.rules import moves as m
from rally_desktop.rules.machine import open_valves
from tests.controls.person import at_position

CARDS = """
cards:
  format: 1
  parts:
    - {name: Cab, deck: copper, valves: [right], scrap: {dice: heat, cogs: 1}}
    - {name: Hub, deck: copper, valves: [up, right, down, left], scrap: {dice: heat, cogs: 1}}
    - {name: Pipe, deck: gold, valves: [left, right], scrap: {dice: heat, cogs: 1}}
    - {name: Cap, deck: gold, valves: [left], scrap: {dice: heat, cogs: 1}}
    - {name: Lid, deck: gold, valves: [down], scrap: {dice: 2 steam, cogs: 3}}
"""


def table(*details, **options):
    return at_position(text(*details, **options))


def text(machine, hand="Lid, Hub", phase="draft", more="", seat=""):
    hand = hand if phase == "draft" else ""
    return f"""{CARDS}
phase: {phase}
{more}
seats:
  Ada: {{machine: [{machine}], hand: [{hand}], bulb: spent, {seat}}}
  Bob: {{machine: [Cab], hand: [{hand}], player: easy}}
"""


def names(player):
    return [fitted.card.name for fitted in player.seat.machine]


def test_a_click_lifts_and_a_click_drops():
    player = table("Cab")
    player.click(("hand", 0))
    player.point(("scrap", "cogs"))
    assert player.tip == "Scrap Lid Gain 3 Cogs."
    player.click(("scrap", "cogs"))
    assert player.seat.cogs == 3


def test_upright_cards_do_not_turn():
    player = table("Cab, Hub", more="turning: false")
    player.lift(("hand", 0))
    player.turn()
    player.drop(("cell", 1, -1))
    assert player.made == [m.Build(0, "Lid", (1, -1), 0)]


def test_a_card_that_fits_only_after_rearranging_is_offered_so():
    player = table("Cab, Cap", hand="Pipe, Hub")
    player.drag(("hand", 0), "make-room")
    assert not player.made
    player.button("Build it")
    assert names(player) == ["Cab", "Cap", "Pipe"]


def test_two_parts_swap():
    player = table("Cab, Pipe, Hub")
    player.drag(player.part("Pipe"), ("cell", 2, 0))
    assert [fitted.cell for fitted in player.seat.machine] == [(0, 0), (2, 0), (1, 0)]


def test_loose_parts_are_discarded_only_after_a_confirmation():
    player = table("Cab, Pipe, Hub")
    player.drag(player.part("Hub"), ("cell", 3, 0))
    player.button("Discard…")
    assert "Hub would not connect" in player.panel.confirm.sentence
    player.button("Cancel")
    assert not player.made
    player.button("Discard…")
    player.button("Discard")
    assert names(player) == ["Cab", "Pipe"]


def test_loose_parts_can_be_joined_up_for_the_player():
    player = table("Cab, Pipe, Hub")
    player.drag(player.part("Pipe"), ("cell", 3, 0))
    player.button("Join up")
    player.button("Use it")
    assert (names(player), player.panel.loose) == (["Cab", "Pipe", "Hub"], set())


def test_tidy_offers_fewer_open_valves():
    player = table("Hub, Hub, Hub, Hub")
    player.button("Tidy")
    player.button("8 open valves in 2 rows")
    assert open_valves(player.seat.machine) == 8


def test_tidy_offers_a_tall_machine_a_lower_layout():
    tower = ", ".join(f"{{card: Pipe, cell: [0, {y}], turn: 90}}" for y in (1, 2, 3))
    player = table(f"Hub, {tower}")
    player.button("Tidy")
    player.button("4 open valves in 1 row")
    assert len(player.seat.machine) == 4


@pytest.mark.parametrize(
    ("answer", "left"), [("Lose both", ["Cab"]), ("Rearrange and keep the rest", ["Cab", "Cap"])]
)
def test_shedding_shows_what_would_fall_and_offers_to_keep_it(answer, left):
    player = table("Cab, Pipe, Cap", phase="damage", seat="gauge: -1")
    player.point(player.part("Pipe"))
    assert player.preview.doomed == (1, 2)
    assert "Cap would fall off." in player.tip
    player.click(player.part("Pipe"))
    player.button(answer)
    assert names(player) == left


def test_the_cockpit_cannot_be_shed():
    player = table("Cab, Pipe", phase="damage", seat="gauge: -1")
    player.click(player.part("Cab"))
    assert player.refusal.code == "cockpit"


def test_a_click_on_a_second_part_marks_that_one_to_shed_instead():
    player = table("Hub, Cap, {card: Lid, cell: [0, -1]}", phase="damage", seat="gauge: -1")
    for name in ("Cap", "Lid", "Lid"):
        player.click(player.part(name))
    assert names(player) == ["Hub", "Cap"]


def owing(parts):
    machine = "Hub, Cap, {card: Lid, cell: [0, -1]}, {card: Pipe, cell: [-1, 0]}"
    return table(machine, phase="damage", seat=f"gauge: -{parts}")


@pytest.mark.parametrize(
    ("clicks", "answer", "left"),
    [
        (["Cap", "Lid"], "Shed them", ["Hub", "Pipe"]),
        (["Cap", "Lid", "Pipe"], "Shed them", ["Hub", "Lid"]),
        (["Cap", "Lid", "Cap"], "Shed it", ["Hub", "Cap", "Pipe"]),
    ],
)
def test_as_many_parts_as_are_owed_are_marked_and_shed_at_once(clicks, answer, left):
    player = owing(2)
    for name in clicks:
        player.click(player.part(name))
    assert not player.made
    player.button(answer)
    assert names(player) == left


def test_a_part_can_be_marked_once_what_hangs_on_it_is():
    player = table("Cab, Pipe, Cap", phase="damage", seat="gauge: -2")
    player.click(player.part("Cap"))
    assert "Mark 1 more part" in player.panel.prompt
    player.click(player.part("Pipe"))
    player.button("Shed them")
    assert names(player) == ["Cab"]


def test_while_parts_are_marked_the_cockpit_gives_the_rules_refusal():
    player = owing(2)
    player.click(player.part("Cap"))
    player.point(player.part("Hub"))
    assert player.tip == check(player.panel.game, m.Shed(0, 0)).sentence
