"""Cards: building, turning, rearranging and losing them."""

import pygame
import pytest

from rally_desktop.rules import check
from rally_desktop.rules import moves as m
from rally_desktop.rules.machine import open_valves
from tests.ui.race.players import KeyPlayer, MousePlayer, at_position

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


def table(machine, hand="Lid, Hub", phase="draft", more="", seat="", kind=None):
    hand = hand if phase == "draft" else ""
    return at_position(
        f"""{CARDS}
phase: {phase}
{more}
seats:
  Ada: {{machine: [{machine}], hand: [{hand}], bulb: spent, {seat}}}
  Bob: {{machine: [Cab], hand: [{hand}], player: easy}}
""",
        kind,
    )


def names(player):
    return [fitted.card.name for fitted in player.seat.machine]


def test_a_card_turns_itself_to_fit_and_snaps():
    player = table("Cab")
    player.lift(("hand", 0))
    player.point(("cell", 1, 0))
    assert player.scene.tip_beside() == player.scene.bench.rect((1, 0))
    player.driver.release()
    assert player.made == [m.Build(0, "Lid", (1, 0), 90)]


@pytest.mark.parametrize("gesture", ["wheel", "key", "right click"])
def test_a_card_turned_by_hand_is_refused_with_the_reason_and_springs_back(gesture):
    player = table("Cab")
    driver = player.driver
    player.lift(("hand", 0))
    player.point(("cell", 1, 0))
    {
        "wheel": player.turn,
        "key": lambda: driver.key("r"),
        "right click": lambda: driver.click(driver.app.mouse, button=3),
    }[gesture]()
    assert player.tip.startswith("Lid has no valve on its left edge.")
    driver.release()
    assert (player.made, player.scene.holding, len(player.seat.hand)) == ([], False, 2)
    player.button("Show the rule")
    assert driver.scene is not player.scene


def test_a_click_lifts_and_a_click_drops():
    player = table("Cab")
    player.click(("hand", 0))
    player.point(("scrap", "cogs"))
    assert player.tip == "Scrap Lid Gain 3 Cogs."
    player.click(("scrap", "cogs"))
    assert player.seat.cogs == 3


@pytest.mark.parametrize("upset", ["escape", "resize", "blur"])
def test_an_interrupted_drag_loses_nothing(upset):
    player = table("Cab")
    driver = player.driver
    player.lift(("hand", 0))
    player.point(("cell", 1, 0))
    {
        "escape": lambda: driver.key("escape"),
        "resize": lambda: driver.resize((1400, 900)),
        "blur": driver.blur,
    }[upset]()
    driver.release()
    assert (player.made, player.scene.holding, len(player.seat.hand)) == ([], False, 2)


def test_upright_cards_do_not_turn():
    player = table("Cab, Hub", more="turning: false")
    player.lift(("hand", 0))
    player.turn()
    player.drop(("cell", 1, -1))
    assert player.made == [m.Build(0, "Lid", (1, -1), 0)]


def test_a_pick_can_be_undone_until_the_hand_passes():
    player = table("Cab")
    player.drag(("hand", 0), ("scrap", "dice"))
    player.driver.key("ctrl+z")
    assert (len(player.seat.hand), player.seat.pool) == (2, ())
    player.driver.key("ctrl+y")
    player.wait_for_turn()
    assert player.driver.widget("Undo").reason


def test_a_card_that_fits_only_after_rearranging_is_offered_so():
    player = table("Cab, Cap", hand="Pipe, Hub")
    player.drag(("hand", 0), "make-room")
    assert not player.made
    player.button("Build it")
    assert names(player) == ["Cab", "Cap", "Pipe"]


@pytest.mark.parametrize("kind", [MousePlayer, KeyPlayer])
def test_a_layout_is_staged_until_it_is_whole_and_is_one_move(kind):
    player = table("Cab, Pipe, Hub", phase="race", seat="pool: [heat 1], cogs: 1", kind=kind)
    player.drag(player.part("Pipe"), ("cell", 3, 0))
    assert (player.made, player.scene.loose) == ([], {1, 2})
    assert player.driver.widget("Finish racing").reason
    player.drag(player.part("Hub"), ("cell", 1, 0))
    player.drag(player.part("Pipe"), ("cell", 2, 0))
    assert [type(move) for move in player.made] == [m.Arrange]
    assert [fitted.cell for fitted in player.seat.machine] == [(0, 0), (2, 0), (1, 0)]


def test_two_parts_swap():
    player = table("Cab, Pipe, Hub")
    player.drag(player.part("Pipe"), ("cell", 2, 0))
    assert [fitted.cell for fitted in player.seat.machine] == [(0, 0), (2, 0), (1, 0)]


def test_loose_parts_are_discarded_only_after_a_confirmation():
    player = table("Cab, Pipe, Hub")
    player.drag(player.part("Hub"), ("cell", 3, 0))
    player.button("Discard…")
    assert "Hub would not connect" in player.scene.work.offer.sentence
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
    assert (names(player), player.scene.loose) == (["Cab", "Pipe", "Hub"], set())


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
    assert player.scene.forecast.doomed == (1, 2)
    assert "Cap would fall off." in player.tip
    player.click(player.part("Pipe"))
    player.button(answer)
    assert names(player) == left


def test_the_cockpit_cannot_be_shed():
    player = table("Cab, Pipe", phase="damage", seat="gauge: -1")
    player.click(player.part("Cab"))
    assert player.scene.refusal.code == "cockpit"


def test_a_card_is_enlarged_on_hover():
    player = table("Cab")
    side = player.scene.journal.rect

    def sidebar():
        return pygame.image.tobytes(player.driver.app.surface.subsurface(side), "RGB")

    plain = sidebar()
    player.point(("hand", 0))
    player.driver.wait(0.5)
    assert player.scene.forecast.card.name == "Lid"
    assert sidebar() != plain


def test_a_rivals_machine_opens_on_a_click():
    player = table("Cab")
    player.click(("rival", 1))
    assert player.driver.scene.title.startswith("Bob")
    player.driver.key("right", "escape")
    assert player.driver.scene is player.scene


def test_the_keyboard_starts_on_the_hand_and_one_key_scraps_a_card():
    player = table("Cab, Hub")
    player.driver.key("tab", "g")
    assert player.made == [m.Scrap(0, "Lid", "cogs")]


def test_the_sheet_of_a_rivals_machine_turns_to_the_next_seat():
    player = table("Cab, Pipe")
    player.click(("rival", 1))
    assert player.driver.says("Bob")
    player.driver.click_button("Next")
    assert player.driver.says("Ada")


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
    assert "Mark 1 more part" in player.scene.prompt()
    player.click(player.part("Pipe"))
    player.button("Shed them")
    assert names(player) == ["Cab"]


def test_while_parts_are_marked_the_cockpit_gives_the_rules_refusal():
    player = owing(2)
    player.click(player.part("Cap"))
    player.point(player.part("Hub"))
    assert player.tip == check(player.scene.game, m.Shed(0, 0)).sentence
