"""Test races, run in another process while the editing goes on."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from rally_desktop.content.track.assembly import Track
from rally_desktop.table.trial_races import Findings, race
from rally_desktop.table.workers import worker_pool
from rally_desktop.ui.app import App

RACES = 20


class Trial:
    """`on_news` is called in the app's loop after each race."""

    def __init__(self, app: App, track: Track, on_news: Callable[[], object]) -> None:
        self.track, self.findings = track, Findings()
        self.running = True
        self._app, self._on_news = app, on_news
        self._pool = worker_pool()
        self._start_race()

    def stop(self) -> None:
        self.running = False
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _start_race(self) -> None:
        future = self._pool.submit(race, self.track.course, self.findings.races)
        future.add_done_callback(lambda done: self._app.soon(partial(self._take, done)))

    def _take(self, done: Future[Findings]) -> None:
        if not self.running:
            return
        if error := done.exception():
            self._app.toast(f"The test race broke off: {error}", "bad")
        else:
            self.findings.add(done.result())
        if error or self.findings.races >= RACES:
            self.stop()
        else:
            self._start_race()
        self._on_news()
