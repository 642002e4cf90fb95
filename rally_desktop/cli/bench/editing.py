"""Frames of the editors, while something is dragged."""

from collections.abc import Iterator
from math import cos, sin

import pygame

from rally_desktop.cli.bench.timing import p99
from rally_desktop.cli.bench.tour import follow, frame, motion, until_at_rest
from rally_desktop.content.track.catalogue import box_tile, random_track
from rally_desktop.content.track.editing.work import CourseWork, TileWork
from rally_desktop.content.track.plan import Lay
from rally_desktop.content.track.tile import Point, Role, Side, Tile
from rally_desktop.ui.app import App
from rally_desktop.ui.editor.canvas import Canvas
from rally_desktop.ui.editor.course import CourseEditor
from rally_desktop.ui.editor.laying import Lifted
from rally_desktop.ui.editor.tile import TileEditor
from rally_desktop.ui.paint.steps import finish
from rally_desktop.ui.scenes.loading import loading

_FRAMES = 200


def measure(size: tuple[int, int]) -> dict[str, float]:
    app, tile = App(size), box_tile(Side.ALPS, Role.MIDDLE)
    finish(loading())  # As the title screen has, on the way here.
    assert tile.path
    editor = TileEditor(app, TileWork.open(tile.path))
    app.push(editor)
    drags = {}
    for name, key, start, reach in (
        ("space", pygame.K_v, tile.spots[len(tile.spots) // 2].at, 0.06),
        ("ground", pygame.K_g, (0.8, 0.5), 0.3),
    ):
        list(follow(app, (key,)))
        before = editor.work.state
        drags[name] = list(_circling(app, editor.canvas, start, reach))
        assert editor.work.state != before
    course = CourseEditor(app, CourseWork(random_track(Side.ALPS, 0).plan))
    app.only(course)
    list(follow(app, (pygame.K_HOME,)))
    drags["tile"] = list(_carrying(app, course, tile))
    app.close()
    figures = {}
    for name, spans in drags.items():
        figures[f"editor_{name}_frame_ms_mean"] = sum(spans) / len(spans)
        figures[f"editor_{name}_frame_ms_p99"] = p99(spans)
    return figures


def _carrying(app: App, editor: CourseEditor, tile: Tile) -> Iterator[float]:
    """From the palette, along the whole course."""
    editor.tool.lift(Lifted(Lay(tile)))
    assert editor.track
    for space in range(len(editor.track.spots)):
        for _ in range(3):
            yield frame(app, motion(editor.canvas.lens.point(editor.track.position(space))))


def _circling(app: App, canvas: Canvas, start: Point, reach: float) -> Iterator[float]:
    """Most of a circle, of this radius in tiles."""
    pos = canvas.lens.point(start)
    yield frame(app, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=pygame.BUTTON_LEFT))
    for number in range(_FRAMES):
        angle = 5 * number / _FRAMES
        pos = canvas.lens.point(
            (start[0] + reach * (cos(angle) - 1), start[1] + reach * sin(angle))
        )
        yield frame(app, motion(pos))
    yield frame(app, pygame.Event(pygame.MOUSEBUTTONUP, pos=pos, button=pygame.BUTTON_LEFT))
    yield from until_at_rest(app)
