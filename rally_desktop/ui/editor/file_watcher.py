"""Noticing that files have changed, without waking the loop to look."""

import threading
from collections.abc import Callable, Iterable
from pathlib import Path

from rally_desktop.content.track.tiled.files import version
from rally_desktop.ui.app import App

LOOK_EVERY = 0.5


class Watcher:
    """Calls `on_change` in the app's loop. A file that is gone is not a change until it is back."""

    def __init__(self, app: App, on_change: Callable[[], object]) -> None:
        self._app, self._on_change = app, on_change
        self._known: dict[Path, object] = {}
        self._stopped = threading.Event()
        threading.Thread(target=self._keep_looking, daemon=True).start()

    def watch(self, paths: Iterable[Path]) -> None:
        """These files, as they are now."""
        self._known = {path: version(path) for path in paths}

    def check(self) -> None:
        if not self._stopped.is_set() and self._changed():
            self.watch(self._known)
            self._on_change()

    def stop(self) -> None:
        self._stopped.set()

    def _changed(self) -> bool:
        return any(version(path) not in (None, known) for path, known in self._known.items())

    def _keep_looking(self) -> None:
        while not self._stopped.wait(LOOK_EVERY):
            if self._changed():
                self._app.soon(self.check)
