"""Clocks for the benchmarks."""

import math
import time
from collections.abc import Callable, Iterable

_LONG_ENOUGH = 0.05


def seconds(work: Callable[[], object]) -> float:
    """Processor time, which other programs disturb least."""
    started = time.process_time()
    work()
    return time.process_time() - started


def each_call(work: Callable[[], object]) -> float:
    """The seconds of one call of something quick."""
    calls, started = 0, time.process_time()
    while (spent := time.process_time() - started) < _LONG_ENOUGH:
        batch = calls or 1
        for _ in range(batch):
            work()
        calls += batch
    return spent / calls


def p99(samples: Iterable[float]) -> float:
    ordered = sorted(samples)
    return ordered[len(ordered) - 1 - len(ordered) // 100] if ordered else math.nan
