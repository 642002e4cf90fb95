"""Drags that do several things: sweeps, and the slide from the stash. And taking offers."""

import pytest

from rally_desktop.rules import moves as m
from rally_desktop.ui.race.sweep import rings
from tests.controls.workshop import heat
from tests.ui.race.players import at_position, table

MOTOR, LOOM, BULB = ("part", 1), ("part", 2), ("bulb",)
PAIR = "player: human"


def sweep(player, *keys):
    """Press on the bare bench, and come down on each ring from above the machine."""
    driver, top = player.driver, player.scene.areas.bench.top + 3
    driver.press((player.scene.areas.bench.left + 3, top))
    for key in keys:
        x, y = dict(rings(player.scene.station))["swept", *key].center
        for place in ((x, top), (x, y), (x, top)):
            driver.move(place)


def kinds(player):
    return [type(move) for move in player.made]


def test_a_sweep_is_previewed_then_played_in_order_as_one_step_of_undo():
    player = table("pool: [heat 4, heat 1, steam 1], cogs: 1")
    sweep(player, MOTOR, BULB)
    assert player.tip.startswith("Place Heat 4 on Motor. Then flip the bulb. Move 1 space.")
    assert not player.made
    player.driver.release()
    assert (kinds(player), player.seat.at, player.seat.cogs) == ([m.Place, m.Bulb], 1, 2)
    player.button("Undo")
    assert (player.seat.at, player.seat.cogs) == (0, 1)


def test_one_quick_stroke_takes_the_rings_in_the_order_that_it_crosses_them():
    player = table("pool: [heat 4, steam 2]")
    bench, y = player.scene.areas.bench, player.spot(MOTOR).rect.centery
    player.driver.press((bench.left + 3, y))
    player.driver.release((bench.right - 3, y))
    assert [move.part for move in player.made] == [1, 2]


def test_a_sweep_spends_cogs_only_on_a_part_that_needs_them_and_its_ring_says_so():
    player = table("pool: [heat 2, steam 3], cogs: 3")
    sweep(player, BULB)
    assert [player.panel.targets["swept", *key].note for key in (MOTOR, LOOM)] == ["2 Cogs", ""]
    player.driver.release((5, 5))
    sweep(player, MOTOR)
    player.driver.release()
    assert (player.seat.at, player.seat.cogs) == (1, 1)


@pytest.mark.parametrize("how", ["escape", "away", "blur", "hand"])
def test_a_sweep_can_be_called_off(how):
    player = table("pool: [heat 4]")
    sweep(player, MOTOR)
    if how == "escape":
        player.driver.key("escape")
    elif how == "blur":
        player.driver.blur()
    places = {"away": player.scene.plan.track, "hand": player.scene.areas.hand}
    player.driver.release(places.get(how))
    assert (player.made, player.panel.sweeping, player.driver.scene) == ([], False, player.scene)


def test_going_back_to_the_ring_before_gives_the_last_one_up():
    player = table("pool: [heat 4, steam 2]")
    sweep(player, MOTOR, LOOM, MOTOR)
    player.driver.release()
    assert player.made == [m.Place(0, 1, heat(4))]


def test_nothing_can_follow_a_roll():
    cards = "machine: [Marconi's Cockpit, Induction Motor], pool: [electricity 6]"
    player = at_position(f"seats:\n  Ada: {{{cards}}}\n  Bob: {{machine: [Bell's Cockpit]}}")
    sweep(player, BULB, MOTOR)
    player.driver.release()
    assert kinds(player) == [m.Bulb]


def test_a_sweep_can_end_on_a_side_of_its_slash():
    player = table("pool: [heat 4, steam 4]")
    sweep(player, MOTOR, LOOM)
    player.point(LOOM)
    player.drop(player.labelled("2 Motion"))
    assert (player.seat.at, player.panel.asked) == (3, None)


def test_a_sweep_sheds_no_more_than_is_owed_and_can_end_the_round():
    player = table("gauge: -1", "damage")
    sweep(player, MOTOR, LOOM)
    player.drop("finish")
    assert kinds(player) == [m.Shed, m.Done]
    assert [fitted.card.name for fitted in player.seat.machine] == ["Cab", "Loom"]


def test_swept_dice_share_their_cogs_and_the_dice_can_then_be_rolled():
    player = table("cogs: 3, pool: [heat]", "vent", motor="heat 5, heat 1")
    sweep(player, ("slot", 1, 1), ("slot", 1, 0))
    player.drop("finish")
    assert (kinds(player), player.seat.machine[1].dice) == ([*[m.Vent] * 3, m.Done], [])


def test_a_sweep_frees_the_slot_that_is_asked_for():
    player = table("stash: [Pit Stop], pool: [steam 2]", motor="heat 5, heat 1")
    player.drag(("pool", 0), LOOM)
    player.button("1 Cog")
    player.make(m.Play(0, "Pit Stop"))
    sweep(player, ("slot", 2, 0), ("slot", 1, 0))
    player.driver.release()
    assert [fitted.dice for fitted in player.seat.machine] == [[], [*heat(1)], []]


def test_finishing_with_a_sweep_asks_about_what_it_would_leave_unused():
    player = table("pool: [heat 4]")
    sweep(player, MOTOR)
    player.drop("finish")
    assert (player.made, player.panel.confirm.sentence) == ([], "You have not flipped your bulb.")
    player.button("Finish racing")
    assert kinds(player) == [m.Place, m.Done]


def test_a_drag_from_a_part_still_moves_it():
    player = table("pool: [heat 4]")
    player.lift(LOOM)
    assert player.scene.holding and not player.panel.sweeping


def test_a_slide_from_the_stash_plays_the_boost_that_it_ends_on():
    player = table("pool: [heat 4], stash: [Hook, Purse]", rival=PAIR)
    player.driver.press(player.spot("stash").rect)
    player.driver.move(player.scene.areas.pool)
    player.point(("boost", 0))
    player.drop(("boost", 1))
    assert (player.made, player.panel.stash_open) == ([m.Play(0, "Purse")], False)


@pytest.mark.parametrize("place", ["stash", "bench", "pool"])
def test_a_peek_that_ends_on_no_boost_plays_nothing(place):
    player = table("pool: [heat 4], stash: [Purse]", rival=PAIR)
    player.driver.press(player.spot("stash").rect)
    player.driver.move(player.scene.areas.pool)
    player.point(("boost", 0))
    player.driver.wait(1)
    player.driver.release(getattr(player.scene.areas, place))
    assert (player.made, player.panel.stash_open) == ([], False)


def test_a_double_click_takes_one_offer():
    player = table("pool: [heat 4, steam 4], bulb: spent")
    player.double_click(player.labelled("Fire Motor: 1 Motion"))
    assert kinds(player) == [m.Place]
    assert player.spot(("play", 1))


def test_a_number_takes_that_choice_as_drawn_or_else_that_play():
    player = table("pool: [heat 4, steam 4]")
    player.click(LOOM)
    spots = (player.spot(key) for key in player.panel.of_kind("choice"))
    third = sorted(spots, key=lambda spot: (spot.rect.y, spot.rect.x))[2]
    assert player.panel.targets[third.key].label == "1 Motion, 1 Cog"
    player.driver.key("9", "3")
    assert (player.seat.at, player.seat.cogs) == (1, 1)
    player.driver.key(str(player.labelled("Fire Motor: 1 Motion")[1] + 1))
    assert player.seat.at == 2
