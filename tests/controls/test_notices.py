"""A note tells only of what has happened, and has not been taken back."""

import pytest

from rally_desktop.rules import moves as m
from tests.controls.person import at_position


def before_a_toll(phase):
    """After the last pick of a Draft, Ada's Vent is played early."""
    hand = "hand: [Toll]" if phase == "draft" else ""
    player = at_position(
        f"""
cards:
  format: 1
  boosts: [{{name: Toll, copies: 5, when: vent, effects: toll, to: rivals}}]
phase: {phase}
seats:
  Ada: {{machine: [Tesla's Cockpit], stash: [Toll], {hand}}}
  Bob: {{machine: [Marconi's Cockpit], cogs: 2, stash: [Toll], {hand}}}
"""
    )
    player.wait_for_turn()
    if hand:
        player.make(m.Stash(0, "Toll"))
        assert player.table.is_early(0)
    return player


@pytest.mark.parametrize("phase", ["vent", "draft"])
@pytest.mark.parametrize("undone", [False, True])
def test_a_rival_hears_of_a_boost_unless_it_was_undone(phase, undone):
    player = before_a_toll(phase)
    player.make(m.Play(0, "Toll"))
    if undone:
        player.button("Undo")
    if "finish" in player.panel.targets:  # With her only Boost played, it ends by itself.
        player.make(m.Done(0))
    player.wait_for_turn()
    if phase == "draft":
        assert player.panel.notice is None  # Her move is still sealed.
        player.make(m.Stash(1, "Toll"))
        player.wait_for_turn()
    assert (player.client.playing, player.seat.cogs) == (1, 2 if undone else 1)
    assert bool(player.panel.notice) != undone
