"""After a fault of ours: save the user's work, write a log, and say where both are."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pygame

from rally_desktop import __version__
from rally_desktop.content.newfile import write_new
from rally_desktop.folders import user_data
from rally_desktop.ui.app import App
from rally_desktop.ui.widgets.dialogs import Dialog, Option


def report_crash(app: App, error: Exception) -> None:
    saved, faults = _rescue(app)
    story = _story([error, *faults])
    log = _write_log(story)
    lines = ["Rally Desktop has met a fault of its own, and has to close."]
    lines += [f"Your work is saved in {path}" for path in saved]
    if faults:
        lines.append("Saving once more failed. Continue opens the last autosave.")
    lines.append(f"The details are in {log}" if log else "No log could be written.")
    if log is None:
        print(story, file=sys.stderr)
    print("\n".join(lines), file=sys.stderr)
    # The fault may lie in the drawing itself, and the terminal has been told already.
    with suppress(Exception):
        _tell(app, "\n\n".join(lines))


def _rescue(app: App) -> tuple[list[Path], list[Exception]]:
    """Save and close each scene, trusting none of them."""
    saved: list[Path] = []
    faults: list[Exception] = []
    while app.scenes:
        scene = app.scenes.pop()
        try:
            if (path := scene.rescue()) and path not in saved:
                saved.append(path)
        except Exception as fault:
            faults.append(fault)
        with suppress(Exception):
            scene.close()
    return saved, faults


def _story(errors: list[Exception]) -> str:
    versions = (
        f"Rally Desktop {__version__}, Python {platform.python_version()}, "
        f"pygame-ce {pygame.version.ver}, {platform.platform()}\n"
    )
    return "\n".join([versions, *("".join(traceback.format_exception(each)) for each in errors)])


def _write_log(story: str) -> Path | None:
    name = f"crash-{datetime.now():%Y%m%d-%H%M%S}.log"
    for folder in (user_data() / "logs", Path(tempfile.gettempdir())):
        with suppress(OSError):
            return write_new(folder / name, story.encode(errors="backslashreplace"))
    return None


def _tell(app: App, words: str) -> None:
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return  # Nobody could close the dialog.
    options = [Option("Close", app.quit, "primary")]
    app.push(Dialog(app, "Something broke", words, options, on_dismiss=app.quit))
    app.loop()
