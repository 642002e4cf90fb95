"""Many games between bots, and what they show. One seed gives one report, on any number of jobs."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from rally_desktop.table.adapters import adapter_named
from rally_desktop.table.bot_loop import LAST_ROUND
from rally_desktop.table.counts import Counts
from rally_desktop.table.setup import CannotStart, Setup
from rally_desktop.table.simulation.games import Series
from rally_desktop.table.simulation.report import Report, summarise
from rally_desktop.table.workers import results

__all__ = ["LAST_ROUND", "Report", "simulate"]


def simulate(
    setup: Setup,
    games: int,
    jobs: int = 1,
    *,
    rotate: bool = False,
    save_to: Path | None = None,
    on_game: Callable[[], object] = lambda: None,
) -> Report:
    """Play so many games. Raises BadFile, CannotStart, or OSError for `save_to`.

    With `rotate`, each deal is played once for every seat, the bots moving one seat on each time.
    """
    if setup.people:
        raise CannotStart("Only bots play in a simulation.")
    series = Series(setup.seeded(), games, rotate, save_to)
    adapter_named(setup.game).start(
        series.setup
    )  # A bad file fails here once, not in every worker.
    if save_to is not None:
        save_to.mkdir(parents=True, exist_ok=True)
        numbers = (path.stem.removeprefix("game-") for path in save_to.glob("game-*.json"))
        highest = max((int(number) for number in numbers if number.isdecimal()), default=0)
        series = replace(series, saved_before=highest)
    started, counts = time.perf_counter(), Counts()
    to_play, workers = iter(range(games)), min(jobs, games)
    for _, one in results(series.play, lambda: next(to_play, None), workers if workers > 1 else 0):
        counts.update(one)
        on_game()
    return summarise(series.setup, counts, time.perf_counter() - started)
