"""Work that pauses often, so that it can be spread over frames."""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

T = TypeVar("T")

Steps = Iterator[None]
Making = Generator[None, None, T]
"""Steps that end with a result."""

_TURN = 0.004
"""Seconds for which a step leaves the interpreter to another thread."""


def finish(steps: Steps) -> None:
    for _ in steps:
        pass


def made(steps: Making[T]) -> T:
    """The result, without pausing."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result


def in_a_thread(job: Callable[[], T]) -> Making[T]:
    """Steps for a job that cannot pause, such as reading a save. It must not paint."""
    thread = ThreadPoolExecutor(1)
    outcome = thread.submit(job)
    thread.shutdown(wait=False)
    while not wait([outcome], _TURN).done:
        yield
    yield
    return outcome.result()
