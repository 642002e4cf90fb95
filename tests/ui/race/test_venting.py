"""Venting dice out of their slots."""

import pytest

from tests.controls.workshop import CARDS
from tests.ui.race.players import at_position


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
