"""Start-up, frames, idling and memory: software-drawn at 1920x1080, each in a fresh process."""

import multiprocessing
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from typing import TypeVar

T = TypeVar("T")

SIZE = (1920, 1080)


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home:
        apart(_save_games, home)
        figures = _afresh(partial(_start_up, time.time()), home) | _scene_changes(home)
        for name in ("frames", "show", "editing", "memory"):
            figures |= _afresh(partial(_part, name), home)
        return figures


def apart(job: Callable[[], T], home: str) -> T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(_off_screen, job, home).result()


def _afresh(job: Callable[[], T], home: str) -> T:
    """With a copy of the user's folder, so that no job sees what another saved."""
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(home, copy, dirs_exist_ok=True)
        return apart(job, copy)


def _off_screen(job: Callable[[], T], home: str) -> T:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", RALLY_HOME=home)
    return job()


def _save_games() -> None:
    """A race of eight bots one move from its end, and then eight people with 20 parts each."""
    from rally_desktop.cli.bench.samples import crowded
    from rally_desktop.rules.state import Phase
    from rally_desktop.table import Player, Replay, Setup, Table

    with Table.new(Setup(players=(Player(bot="easy"),) * 8, seed=1), saving=False) as table:
        table.settle()
        replay = Replay(table.record)
    replay.play_on(len(replay) - 1).close()
    game, track = crowded(20, Phase.RACE)
    Table.from_game("rally", game, [Player()] * len(game.seats), track).close()


def _start_up(began: float) -> dict[str, float]:
    """From starting Python to the title's first frame, and from there to the table's.

    The race is started at once, before the title has loaded anything, and frames keep their pace.
    """
    from rally_desktop.ui.app import App
    from rally_desktop.ui.scenes.title import first_title

    app = App(SIZE)
    app.push(first_title(app))
    app.frame([], 0)
    title = time.time()

    from rally_desktop.table import Player, Setup, Table
    from rally_desktop.ui.loading_overlay import LoadingOverlay
    from rally_desktop.ui.scenes.starting import sit_down

    players = (Player(), *[Player(bot="normal")] * 7)
    sit_down(app, partial(Table.new, Setup(players=players, seed=1)))
    app.loop(until=lambda: not isinstance(app.scene, LoadingOverlay))
    table = time.time()
    app.close()
    return {"title_s": title - began, "table_s": table - title}


def _part(name: str) -> dict[str, float]:
    figures: dict[str, float] = import_module(f"{__package__}.{name}").measure(SIZE)
    return figures


def _scene_changes(home: str) -> dict[str, float]:
    """The slowest frame of all, and then each scene's own, slowest first."""
    from rally_desktop.cli.bench.tour import ROUTES

    tours = [_afresh(partial(_tour, number), home) for number in range(len(ROUTES))]
    slowest = dict(sorted((seen for _, frames in tours for seen in frames), key=lambda s: s[1]))
    scenes = sorted(slowest, key=slowest.__getitem__, reverse=True)
    return {
        "title_loading_s": max(loading for loading, _ in tours),
        "scene_change_ms_max": slowest[scenes[0]],
        **{f"scene_change_ms_{scene}": slowest[scene] for scene in scenes},
    }


def _tour(number: int) -> tuple[float, list[tuple[str, float]]]:
    """The seconds for which the title screen goes on loading, and every frame after its first."""
    from rally_desktop.cli.bench import inputs, tour
    from rally_desktop.ui.app import App
    from rally_desktop.ui.scenes.title import first_title

    app = App(SIZE)
    app.push(first_title(app))
    inputs.frame(app)
    loading = [*inputs.until_at_rest(app)]
    frames = [*(("title", span) for span in loading), *tour.follow(app, tour.ROUTES[number])]
    app.close()
    return sum(loading) / 1000, frames
