"""Frames of the race table, with eight machines of 20 parts: all people's, or four side by side."""

import time
from functools import partial

from rally_desktop import bots, rules
from rally_desktop.cli.bench.inputs import frame, motion, places, press, until_at_rest
from rally_desktop.cli.bench.samples import crowded
from rally_desktop.cli.bench.timing import each_call, p99
from rally_desktop.rules.state import Phase
from rally_desktop.table import Player, Table
from rally_desktop.ui.app import App
from rally_desktop.ui.race.scene import RaceScene
from rally_desktop.ui.scenes.starting import table_scene

_DRAG_FRAMES, _FRAMES_A_MOVE, _MOVES, _IDLE_SECONDS = 400, 40, 12, 3.0


def measure(size: tuple[int, int]) -> dict[str, float]:
    app = App(size)
    app.change_settings(tips=False)
    drag = _drag(_seated(app, Phase.DRAFT), "hand") + _drag(_seated(app, Phase.RACE), "pool")
    drag += _drag(_seated(app, Phase.DRAFT, people=4), "hand")
    animation, moves, seats = list[float](), list[float](), list[float]()
    for people in (8, 4):
        scene = _seated(app, Phase.RACE, people)
        playing, making = _animation(scene)
        animation, moves, seats = animation + playing, moves + making, seats + _seat_changes(scene)
    picture = app.surface.copy()
    blit = each_call(lambda: app.surface.blit(picture)) * 1000
    figures = {
        "drag_frame_ms_p99": p99(drag),
        "animation_frame_ms_p99": p99(animation),
        "frame_blits_p99": max(p99(drag), p99(animation)) / blit,
        "move_frame_ms_max": max(moves),
        "seat_change_ms_max": max(seats),
        "idle_percent": _idle(scene),
    }
    app.close()
    return figures


def _rest(app: App) -> list[float]:
    return [frame(app), *until_at_rest(app)]


def _seated(app: App, phase: Phase, people: int = 8) -> RaceScene:
    game, track = crowded(20, phase)
    players = [Player(bot=None if seat.index < people else "easy") for seat in game.seats]
    scene = table_scene(app, Table.from_game("rally", game, players, track))
    assert isinstance(scene, RaceScene)
    app.only(scene)
    _rest(app)
    return scene


def _drag(scene: RaceScene, kind: str) -> list[float]:
    """The first card or die is carried to and fro over the whole machine."""
    app, area = scene.app, scene.areas.bench
    frame(app, press(places(app)[kind, 0]))
    spans = []
    for number in range(_DRAG_FRAMES):
        x = area.left + abs(number * 13 % (2 * area.width) - area.width)
        y = area.bottom - number * area.height // _DRAG_FRAMES
        spans.append(frame(app, motion((x, y))))
    assert scene.holding
    return spans


def _animation(scene: RaceScene) -> tuple[list[float], list[float]]:
    """The frames in which moves play out, and those in which they are made."""
    app, bot = scene.app, bots.make_bot("normal")
    playing, making = [], []
    frame(app, motion(scene.areas.tray.bottomleft))
    for _ in range(_MOVES):
        move = bot.decide(rules.view(scene.game, scene.shown), scene.shown)
        if isinstance(move, rules.moves.Done):
            break
        making.append(frame(app, first=partial(scene.client.submit, scene.shown, move)))
        playing += [frame(app) for _ in range(_FRAMES_A_MOVE)]
    return playing, making


def _seat_changes(scene: RaceScene) -> list[float]:
    spans = []
    for seat in range(len(scene.game.seats)):
        if scene.client.may_take_mouse(seat):
            spans.append(frame(scene.app, first=partial(scene.client.take_mouse, seat)))
            spans += _rest(scene.app)
    return spans


def _idle(scene: RaceScene) -> float:
    app = scene.app
    app.after(_IDLE_SECONDS, app.quit)
    began, used = time.monotonic(), time.process_time()
    app.loop()
    return 100 * (time.process_time() - used) / (time.monotonic() - began)
