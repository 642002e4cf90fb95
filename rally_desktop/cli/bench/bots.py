"""How long the bots think."""

import time
from collections import defaultdict
from functools import partial
from statistics import fmean

from rally_desktop import bots, rules
from rally_desktop.cli.bench.samples import SEATS, dealt, grown, turns
from rally_desktop.cli.bench.timing import seconds
from rally_desktop.rules.state import Phase

_NORMAL_GAMES, _SLOW_GAMES = 10, 3


def measure() -> dict[str, float]:
    games = [turns(dealt(seed), ["normal"] * SEATS) for seed in range(_NORMAL_GAMES)]
    normal = [seconds(partial(list, game)) for game in games]
    hard, expert = (
        [spent for seed in range(_SLOW_GAMES) for spent in _rounds(level, seed)]
        for level in ("hard", "expert")
    )
    return {
        "normal_game_s": fmean(normal),
        "normal_game_s_max": max(normal),
        "hard_round_s": fmean(hard),
        "hard_round_s_max": max(hard),
        "expert_round_s": fmean(expert),
        "expert_round_s_max": max(expert),
        "tenfold_normal_move_s_max": _slowest_move(),
    }


def _rounds(level: str, seed: int) -> list[float]:
    """The seconds of one seat of that level in each round."""
    spent: defaultdict[int, float] = defaultdict(float)
    since, thinking_in = 0.0, None
    for game, seat in turns(dealt(seed), [level] + ["normal"] * (SEATS - 1)):
        now = time.process_time()
        if thinking_in is not None:
            spent[thinking_in] += now - since
        since, thinking_in = now, game.round if seat == 0 else None
    return list(spent.values())


def _slowest_move() -> float:
    """With 100 parts and 60 dice."""
    phases = (Phase.DRAFT, Phase.VENT, Phase.RACE, Phase.DAMAGE)
    views = [rules.view(grown(100, 60, phase), 0) for phase in phases]
    return max(seconds(partial(bots.make_bot("normal").decide, view, 0)) for view in views)
