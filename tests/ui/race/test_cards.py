"""Cards: building, turning, rearranging and losing them."""

import pygame
import pytest

from rally_desktop.rules import moves as m
from tests.controls.test_cards import text
from tests.ui.race.players import KeyPlayer, MousePlayer, at_position


def table(*details, kind=None, **options):
    return at_position(text(*details, **options), kind)


def test_a_card_turns_itself_to_fit_and_snaps():
    player = table("Cab")
    player.lift(("hand", 0))
    player.point(("cell", 1, 0))
    assert player.scene.held_outline() == player.scene.bench.rect((1, 0))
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
    assert (player.made, bool(player.panel.held), len(player.seat.hand)) == ([], False, 2)
    player.button("Show the rule")
    assert driver.scene is not player.scene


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
    assert (player.made, bool(player.panel.held), len(player.seat.hand)) == ([], False, 2)


def test_a_pick_can_be_undone_until_the_hand_passes():
    player = table("Cab")
    player.drag(("hand", 0), ("scrap", "dice"))
    player.driver.key("ctrl+z")
    assert (len(player.seat.hand), player.seat.pool) == (2, ())
    player.driver.key("ctrl+y")
    player.wait_for_turn()
    assert player.driver.widget("Undo").reason


@pytest.mark.parametrize("kind", [MousePlayer, KeyPlayer])
def test_a_layout_is_staged_until_it_is_whole_and_is_one_move(kind):
    player = table("Cab, Pipe, Hub", phase="race", seat="pool: [heat 1], cogs: 1", kind=kind)
    player.drag(player.part("Pipe"), ("cell", 3, 0))
    assert (player.made, player.panel.loose) == ([], {1, 2})
    assert player.driver.widget("Finish racing").reason
    player.drag(player.part("Hub"), ("cell", 1, 0))
    player.drag(player.part("Pipe"), ("cell", 2, 0))
    assert [type(move) for move in player.made] == [m.Arrange]
    assert [fitted.cell for fitted in player.seat.machine] == [(0, 0), (2, 0), (1, 0)]


def test_a_card_is_enlarged_on_hover():
    player = table("Cab")
    side = player.scene.plan.panels

    def sidebar():
        return pygame.image.tobytes(player.driver.app.surface.subsurface(side), "RGB")

    plain = sidebar()
    player.point(("hand", 0))
    player.driver.wait(0.5)
    assert player.preview.card.name == "Lid"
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
