"""Slow thinking, in a process of its own: a thread would hold the GIL, and so the drawing."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from typing import Any

from rally_desktop.table.workers import worker_pool


class BotWorker:
    """One question for each seat. If no process can be had, it thinks in this one."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._pool: ProcessPoolExecutor | None = None
        self._broken = False
        self.asked: dict[int, tuple[Callable[[], Any], Future[Any] | None]] = {}

    def ask(self, seat: int, question: Callable[[], Any]) -> None:
        """The question must be picklable."""
        self.asked[seat] = question, None
        if not self._broken:
            try:
                self._pool = self._pool or worker_pool()
                self.asked[seat] = question, self._pool.submit(question)
            except (OSError, BrokenExecutor, NotImplementedError):
                self._do_without()

    def answer(self, seat: int) -> Any | None:
        """None until it is ready."""
        question, future = self.asked[seat]
        if future and not future.done():
            return None
        del self.asked[seat]
        try:
            return future.result() if future else question()
        except BrokenExecutor:
            self._do_without()
            return question()

    def wait(self) -> None:
        wait([future for _, future in self.asked.values() if future])

    def forget(self, seat: int) -> None:
        _, future = self.asked.pop(seat, (None, None))
        if future:
            future.cancel()

    def close(self) -> None:
        self.asked = {}
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _do_without(self) -> None:
        if not self._broken:
            self._warn("The bots' process has stopped, so the window may pause while they think.")
        self._broken = True
