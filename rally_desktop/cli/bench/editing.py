"""Frames of the tile editor, while a space is dragged or ground is painted."""

from collections.abc import Iterator
from math import cos, sin

import pygame

from rally_desktop.cli.bench.inputs import frame, motion, press, release, tap, until_at_rest
from rally_desktop.cli.bench.timing import p99
from rally_desktop.content.track.catalogue import box_tile
from rally_desktop.content.track.editing.work import TileWork
from rally_desktop.content.track.tile import Point, Role, Side
from rally_desktop.ui.app import App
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
    figures = {}
    for name, key, start, reach in (
        ("space", pygame.K_v, tile.spots[len(tile.spots) // 2].at, 0.06),
        ("ground", pygame.K_g, (0.8, 0.5), 0.3),
    ):
        frame(app, *tap(key))
        list(until_at_rest(app))
        before = editor.work.state
        figures[f"editor_{name}_frame_ms_p99"] = p99(_circling(editor, start, reach))
        assert editor.work.state != before
    app.close()
    return figures


def _circling(editor: TileEditor, start: Point, reach: float) -> Iterator[float]:
    """Most of a circle, of this radius in tiles."""
    app, (x, y) = editor.app, start
    angles = (5 * number / _FRAMES for number in range(_FRAMES))
    way = [
        editor.canvas.projection.point((x + reach * (cos(a) - 1), y + reach * sin(a)))
        for a in angles
    ]
    yield frame(app, press(way[0]))
    yield from (frame(app, motion(pos)) for pos in way)
    yield frame(app, release(way[-1]))
    yield from until_at_rest(app)
