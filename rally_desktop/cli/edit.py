"""`rally edit`: the editor that suits a file, or else the course editor."""

import argparse

from rally_desktop.content.editing.opening import read_work
from rally_desktop.ui.scenes import launch
from rally_desktop.ui.scenes.editor import editor_scene


def run(args: argparse.Namespace) -> int:
    # A file that cannot be read is refused before a window opens.
    work = read_work(args.file) if args.file else None
    return launch.run(lambda started: editor_scene(started, work))
