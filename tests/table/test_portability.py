"""One seed gives one game on every Python."""

import builtins
import sys

import pytest

from rally_desktop.table import Player, Setup
from rally_desktop.table.simulation import simulate


@pytest.mark.parametrize("game", ["rally", "rig"])
def test_no_bot_or_rule_leaves_floats_to_sum(game, monkeypatch):
    """From Python 3.12 it rounds them differently, and a bot's close choices would change."""
    plain_sum, callers = sum, set()

    def watched_sum(numbers, start=0):
        total = plain_sum(numbers, start)
        if isinstance(total, float):
            callers.add(sys._getframe(1).f_globals["__name__"])
        return total

    monkeypatch.setattr(builtins, "sum", watched_sum)
    players = Player(bot="hard"), Player(bot="expert" if game == "rally" else "easy")
    assert simulate(Setup(game, players, seed=1, middles=1), games=1).unfinished == 0
    deciding = ("rally_desktop.bots", "rally_desktop.rig", "rally_desktop.rules")
    assert {name for name in callers if name.startswith(deciding)} == set()
