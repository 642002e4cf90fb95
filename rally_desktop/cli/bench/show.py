"""Frames of a round's show, in which eight machines of 20 parts race, break and cross the line."""

from rally_desktop.cli.bench.inputs import frame, until_at_rest
from rally_desktop.cli.bench.samples import crowded
from rally_desktop.cli.bench.timing import p99
from rally_desktop.rules.state import Phase
from rally_desktop.table import Player, Table
from rally_desktop.ui.app import App
from rally_desktop.ui.scenes.starting import table_scene
from rally_desktop.ui.show.scene import ShowScene

_SHOWS, _FROM_THE_LINE = 2, 14
_FRAME_SECONDS = 1 / 60


def measure(size: tuple[int, int]) -> dict[str, float]:
    app = App(size)
    app.change_settings(tips=False)
    game, track = crowded(20, Phase.RACE)
    for seat in game.seats:
        while game.course.progress(seat.at) < -_FROM_THE_LINE + seat.index // 2:
            seat.at, seat.route = game.course.space(seat.at).next[0], (*seat.route, seat.at)
    table = Table.from_game(
        "rally", game, [Player(bot="normal")] * len(game.seats), track, saving=False
    )
    app.only(table_scene(app, table))
    table.paused_until = float("inf")
    list(until_at_rest(app))
    table.paused_until = 0
    frames, opening, changes = list[float](), list[int](), list[float]()
    while len(opening) < _SHOWS and not table.over:
        span = frame(app)
        if isinstance(show := app.scene, ShowScene):
            began = len(frames)
            while not show.stage:
                frames.append(frame(app))
            opening.append(len(frames) - began)
            while app.scene is show:
                frames.append(frame(app))
            changes += span, frames.pop()
    app.close()
    return {
        "show_frame_ms_p99": p99(frames),
        "show_frame_ms_max": max(frames),
        "show_change_ms_max": max(changes),
        "show_opening_s": max(opening) * _FRAME_SECONDS,
    }
