"""Test races on the course that is being edited."""

from collections.abc import Callable

from rally_desktop.content.track.assembly import Track
from rally_desktop.table.trial_races import Findings, races
from rally_desktop.ui.app import App
from rally_desktop.ui.widgets.background import WORKERS, Background

RACES = 20


class Trial(Background[Findings]):
    def __init__(self, app: App, track: Track, on_news: Callable[[], object]) -> None:
        super().__init__(app, races(track.course, RACES, WORKERS), Findings(), on_news)
        self.track = track

    @property
    def findings(self) -> Findings:
        return self.latest
