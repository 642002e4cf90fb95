"""A bot goes on from a person's last move, though that was still sealed."""

import pytest

from rally_desktop.rules import moves as m
from rally_desktop.table import Table, saves
from tests.controls.person import position_table
from tests.controls.workshop import heat, text


@pytest.mark.parametrize("then", ["the bot plays", "a restart", "the person is back"])
def test_sealed_moves_stand_when_the_seat_changes_hands(then, tmp_path):
    hand = "hand: [Motor], player:"
    position = text(f"cogs: 3, {hand} human", "draft", "heat 1, heat 1", rival=f"{hand} human")
    table = position_table(f"{position}  Cy: {{machine: [Cab], {hand} easy}}\n")
    wasteful = m.Vent(0, (m.Slotted(1, *heat(1)),))  # One Cog would clear both.
    table.submit(0, m.Scrap(0, "Motor", "cogs"))
    table.submit(0, wasteful)
    table.submit(1, m.Scrap(1, "Motor", "cogs"))
    assert wasteful not in table.record.moves
    table.change_seat(0, "normal")
    if then == "a restart":
        table.save_to(tmp_path / "game")
        table = Table(saves.load(tmp_path / "game"), None)
    if then == "the person is back":
        table.change_seat(0, None)
        table.submit(0, m.Done(0))
    table.settle()
    assert [move for move in table.record.moves if move.seat == 0][1] == wasteful
    assert table.record.game.phase == "race"
