"""How long Rig's hard bot thinks."""

from functools import partial
from statistics import fmean

from rally_desktop import rig
from rally_desktop.cli.bench.timing import seconds
from rally_desktop.rig.bots import Bot
from rally_desktop.table.bot_loop import turns

GAMES = 20


def measure() -> dict[str, float]:
    decisions = [spent for seed in range(GAMES) for spent in _decisions(seed)]
    return {"rig_hard_move_s": fmean(decisions), "rig_hard_move_s_max": max(decisions)}


def _decisions(seed: int) -> list[float]:
    """Of both seats, in one game."""
    game, _ = rig.new_game("AB", seed)
    moves, spent = turns(game, [Bot("hard", seed)] * 2), []
    while not game.over:
        spent.append(seconds(partial(next, moves)))
    return spent
