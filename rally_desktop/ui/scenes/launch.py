"""Running the app."""

import sys
from collections.abc import Callable
from pathlib import Path

from rally_desktop.ui.app import App
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.scenes.crash import report_crash
from rally_desktop.ui.scenes.title import TitleScene
from rally_desktop.ui.window import NoDisplay


def new_app(size: Size | None = None) -> App:
    return App(size, title=TitleScene, opener=_open_file)


def _open_file(app: App, path: Path) -> None:
    from rally_desktop.ui.scenes.opening import open_file  # The title does not wait for this.

    open_file(app, path)


def run(first: Callable[[App], Scene]) -> int:
    """Open the window on a scene, until the user leaves. Returns the exit status."""
    try:
        app = new_app()
    except NoDisplay as error:
        print(error, file=sys.stderr)
        return 1
    try:
        app.push(first(app))
        app.loop()
    except Exception as error:
        app.drop_errands()
        report_crash(app, error)
        return 1
    finally:
        app.close()
    return 0
