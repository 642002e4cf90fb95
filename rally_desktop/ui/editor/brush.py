"""The tile editor's brush, which paints the ground."""

from __future__ import annotations

from functools import partial
from math import dist
from typing import TYPE_CHECKING

import pygame

from rally_desktop.content.problems import BadFile
from rally_desktop.content.track.editing import ground
from rally_desktop.content.track.tile import Point
from rally_desktop.ui.editor.tools import TileTool, on_tile
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.steps import Steps, finish, in_a_thread

if TYPE_CHECKING:
    from rally_desktop.ui.editor.tile import TileEditor

_LEAST_DAB = 0.02


class PaintGround(TileTool):
    label, key = "Ground", pygame.K_g

    def __init__(self, editor: TileEditor) -> None:
        super().__init__(editor)
        self.swatch, self.radius = 1, 0.07
        self._stroke: object = None
        self._last: Point = (0, 0)
        self._waiting: list[Point] = []
        self._dabbing: Steps = iter(())

    @property
    def hint(self) -> str:
        return "Choose a kind of ground on the left, and paint. The edges blend by themselves."

    @property
    def paints(self) -> list[ground.Paint]:
        kit = self.editor.kit
        return [None, *kit.terrains, *kit.ground]

    def press(self, at: Point) -> bool:
        if on_tile(at):
            self._stroke, self._last, self._waiting = object(), at, [at]
        return on_tile(at)

    def drag(self, at: Point) -> None:
        # Each dab rewrites the map, so the brush waits until it has gone some way.
        if dist(self._last, at) > _LEAST_DAB:
            self._reach(at)

    def _reach(self, at: Point) -> None:
        if self._stroke:
            steps, start = int(dist(self._last, at) / 0.03) + 1, pygame.Vector2(self._last)
            points = (start.lerp(at, (step + 1) / steps) for step in range(steps))
            self._waiting += filter(on_tile, ((point.x, point.y) for point in points))
            self._last = at

    def release(self, at: Point) -> None:
        self._reach(at)
        self.cancel()

    def cancel(self) -> bool:
        finish(self._dabbing)
        finish(self._dab())
        painting, self._stroke = self._stroke is not None, None
        return painting

    def update(self) -> None:
        """The mouse may move many times while one dab is worked out."""
        app = self.editor.app
        if self._stroke and app.work_on(self._dabbing) and self._waiting:
            self._dabbing = self._dab()
            app.wake()

    def _dab(self) -> Steps:
        """Rewriting the map takes longer than a frame, so the brush moves on meanwhile."""
        editor, points, self._waiting = self.editor, self._waiting, []
        if not points:
            return
        paint, before = self.paints[min(self.swatch, len(self.paints) - 1)], editor.draft
        try:
            after = yield from in_a_thread(
                partial(ground.painted, before, paint, points, self.radius)
            )
        except BadFile as refusal:
            editor.refuse(str(refusal))
            return
        if editor.draft != before:  # A key changed the tile meanwhile, so these are painted again.
            self._waiting += points
        elif after != before:
            editor.redraft(lambda _: after, self._stroke)

    def draw(self, surface: pygame.Surface, at: Point) -> None:
        projection = self.editor.canvas.projection
        self.editor.pen(surface).ring(
            projection.point(at), palette.PARCHMENT, self.radius * projection.unit
        )
