"""`rally replay`: step through a saved game."""

import argparse

from rally_desktop.table import Replay
from rally_desktop.ui.scenes import launch
from rally_desktop.ui.scenes.replay import ReplayScene


def run(args: argparse.Namespace) -> int:
    replay = Replay.open(args.save)
    return launch.run(lambda window: ReplayScene(window, replay))
