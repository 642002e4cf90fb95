"""Many games between bots, and what they show. One seed gives one report, on any number of jobs."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, wait
from dataclasses import replace
from itertools import islice
from pathlib import Path

from rally_desktop.table.adapters import adapter_named
from rally_desktop.table.bot_loop import LAST_ROUND
from rally_desktop.table.counts import Counts
from rally_desktop.table.setup import CannotStart, Setup
from rally_desktop.table.simulation.games import Series
from rally_desktop.table.simulation.report import Report, summarise
from rally_desktop.table.workers import worker_pool

__all__ = ["LAST_ROUND", "Report", "simulate"]

_MOST_JOBS = 61
"""Windows can wait on no more."""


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
    for one in _played(series, min(jobs, games, _MOST_JOBS)):
        counts.update(one)
        on_game()
    return summarise(series.setup, counts, time.perf_counter() - started)


def _played(series: Series, jobs: int) -> Iterator[Counts]:
    """In any order. Only a few games are queued, so that Ctrl+C stops it at once."""
    numbers = iter(range(series.games))
    if jobs == 1:
        yield from map(series.play, numbers)
        return
    pool = worker_pool(jobs)
    try:
        running = {pool.submit(series.play, number) for number in islice(numbers, 2 * jobs)}
        while running:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            running |= {pool.submit(series.play, number) for number in islice(numbers, len(done))}
            yield from (future.result() for future in done)
    finally:
        pool.shutdown(cancel_futures=True)
