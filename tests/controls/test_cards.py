"""Cards: building, turning, rearranging and losing them."""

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
    player.lift(("hand", 0))
    player.point("make-room")
    assert "1 other part will move to make room." in player.tip
    player.drop("make-room")
    assert names(player) == ["Cab", "Cap", "Pipe"]


def test_two_parts_swap():
    player = table("Cab, Pipe, Hub")
    player.drag(player.part("Pipe"), ("cell", 2, 0))
    assert [fitted.cell for fitted in player.seat.machine] == [(0, 0), (2, 0), (1, 0)]


def test_loose_parts_are_discarded_as_the_preview_says_and_that_can_be_undone():
    player = table("Cab, Pipe, Hub")
    player.drag(player.part("Hub"), ("cell", 3, 0))
    player.point(("tool", "discard"))
    assert "Hub would fall off." in player.tip
    player.button("Discard")
    assert names(player) == ["Cab", "Pipe"]
    player.button("Undo")
    assert names(player) == ["Cab", "Pipe", "Hub"]


def test_a_pick_that_would_cost_loose_parts_asks_first():
    player = table("Hub, Pipe")
    player.drag(player.part("Pipe"), ("cell", 3, 0))
    player.drag(("hand", 0), ("cell", 0, -1))
    assert "Pipe would not connect" in player.panel.confirm.sentence
    player.button("Discard")
    assert names(player) == ["Hub", "Lid"]


def test_loose_parts_can_be_joined_up_for_the_player():
    player = table("Cab, Pipe, Hub")
    player.drag(player.part("Pipe"), ("cell", 3, 0))
    player.button("Join up")
    assert (names(player), player.panel.loose) == (["Cab", "Pipe", "Hub"], set())


def test_tidy_offers_fewer_open_valves():
    player = table("Hub, Hub, Hub, Hub")
    player.button("Tidy")
    assert open_valves(player.seat.machine) == 8


def test_tidy_offers_a_tall_machine_a_lower_layout():
    tower = ", ".join(f"{{card: Pipe, cell: [0, {y}], turn: 90}}" for y in (1, 2, 3))
    player = table(f"Hub, {tower}")
    player.button("Tidy")
    assert [fitted.cell[1] for fitted in player.seat.machine] == [0] * 4


def test_a_click_sheds_a_part_and_moves_what_hangs_on_it():
    player = table("Cab, Pipe, Cap", phase="damage", seat="gauge: -1")
    player.point(player.part("Pipe"))
    assert player.preview.doomed == (1,)
    assert "1 part will move, so that the rest stay on." in player.tip
    player.click(player.part("Pipe"))
    assert names(player) == ["Cab", "Cap"]


def test_a_part_that_is_thrown_away_by_hand_takes_what_hangs_on_it():
    player = table("Cab, Pipe, Cap", phase="damage", seat="gauge: -1")
    player.lift(player.part("Pipe"))
    player.point("bin")
    assert "Cap would fall off. Click the part instead" in player.tip
    player.drop("bin")
    assert names(player) == ["Cab"]


def test_the_cockpit_cannot_be_shed():
    player = table("Cab, Pipe", phase="damage", seat="gauge: -1")
    player.click(player.part("Cab"))
    assert player.refusal.code == "cockpit"


def test_a_double_click_sheds_one_part():
    player = table("Cab, Pipe, Pipe, Cap", phase="damage", seat="gauge: -2")
    player.click(("part", 1))
    player.act("double", ("part", 2))  # It has moved under the pointer.
    assert names(player) == ["Cab", "Pipe", "Cap"]


def test_all_that_is_owed_can_be_shed_in_one_step_of_undo():
    player = table("Cab, Pipe, Pipe, Cap", phase="damage", seat="gauge: -2")
    player.button("Shed Pipe and Pipe")
    assert names(player) == ["Cab", "Cap"]
    player.button("Undo")
    assert len(names(player)) == 4
