"""Worker processes, for bots that think and for games played in bulk."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MOST_WORKERS = 61
"""Windows can wait on no more."""


def worker_pool(jobs: int = 1) -> ProcessPoolExecutor:
    """Spawned, since a fork would copy the window and the other threads' locks."""
    return ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)


def results(
    work: Callable[[T], R], next_task: Callable[[], T | None], workers: int
) -> Generator[tuple[T, R], None, None]:
    """Each task with its result, in any order. With no workers, this process does the work.

    A result may lead to more tasks. Only a few are queued, so that closing it stops it at once.
    """
    if not workers:
        yield from ((task, work(task)) for task in iter(next_task, None))
        return
    workers = min(workers, _MOST_WORKERS)
    pool, running = worker_pool(workers), dict[Future[R], T]()
    try:
        while True:
            for task in islice(iter(next_task, None), 2 * workers - len(running)):
                running[pool.submit(work, task)] = task
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """End with the app, however it ends, and leave Ctrl+C to it."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
