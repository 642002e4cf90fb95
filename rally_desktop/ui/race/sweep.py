"""Sweeping: a drag from the bare bench takes each ring that it crosses."""

from collections.abc import Iterator
from functools import partial
from math import dist

import pygame

from rally_desktop.controls.panel import Key
from rally_desktop.ui.drag import Point, has_strayed
from rally_desktop.ui.form import is_key
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.station import COLOURS, Station
from rally_desktop.ui.tabletop.marks import draw_tag

_RING, _DIE_RING = 0.36, 0.8
"""Of a card's width and a die's, which leaves a way between any two."""


class Sweep:
    def __init__(self, scene: RaceTable) -> None:
        self._scene = scene
        self._from: Point | None = None
        """Where the mouse last was, since it was pressed on the bare bench."""

    def handle(self, event: pygame.Event) -> bool:
        scene = self._scene
        if event.type == pygame.MOUSEMOTION and self._from:
            self._follow(self._from, event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._from, spot = None, scene.pointer.spot
            if scene.panel.sweeping:
                lands = spot is not None and spot.kind in ("sweep", "finish", "choice")
                scene.act("press", spot.key if spot and lands else "back", quietly=True)
                return True
        elif scene.panel.sweeping:
            if is_key(event, pygame.K_ESCAPE):
                self.cancel()
            return event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            spots = (spot for spot in scene.pointer.spots if spot.rect.collidepoint(event.pos))
            bare = scene.areas.bench.collidepoint(event.pos) and not any(spots)
            self._from = event.pos if bare and not scene.client.curtain else None
        return False

    def cancel(self) -> None:
        self._from = None
        if self._scene.panel.sweeping:
            self._scene.put_back()

    def _follow(self, start: Point, end: Point) -> None:
        scene = self._scene
        if not scene.panel.sweeping:
            if "sweep" not in scene.panel.targets or not has_strayed(start, end, scene.app.scale):
                return
            scene.pointer.let_go()
            scene.act("press", "sweep", quietly=True)
        self._from = end
        entered = [
            (dist(start, crossing[0]), key)
            for key, ring in rings(scene.station)
            if not ring.collidepoint(start) and (crossing := ring.clipline(start, end))
        ]
        for _, key in sorted(entered, key=lambda each: each[0]):
            scene.click(key)


def rings(station: Station) -> Iterator[tuple[Key, pygame.Rect]]:
    """Of all that a sweep might take. Only those that are targets are drawn, or do anything."""
    bench, row = station.bench, station.areas.dashboard
    yield ("swept", "bulb"), row.move_to(width=row.height, right=row.right)
    for fitted in station.machine:
        places: dict[Key, pygame.Rect] = {
            ("swept", "slot", fitted.id, slot): bench.slot(fitted, slot).scale_by(_DIE_RING)
            for slot in range(len(fitted.pips))
        }
        places["swept", "part", fitted.id] = bench.rect(fitted.cell).scale_by(_RING)
        yield from (each for each in places.items() if bench.area.collidepoint(each[1].center))


def lay(station: Station) -> None:
    if not station.panel.sweeping:
        return
    shown = {key: ring for key, ring in rings(station) if key in station.panel.targets}
    station.spot("sweep", station.areas.bench, stop=False)
    if bulb := shown.get(("swept", "bulb")):
        station.spot("sweep", bulb, stop=False)
    station.painters.append(partial(_draw, station, shown))


def _draw(station: Station, shown: dict[Key, pygame.Rect], surface: pygame.Surface) -> None:
    px, targets = station.px, station.panel.targets
    taken = [key for key in targets if key in shown and targets[key].mark == "asked"]
    if taken:
        trail = [*(shown[key].center for key in taken), station.app.mouse]
        pygame.draw.lines(surface, palette.NIGHT, False, trail, px(9))
        pygame.draw.lines(surface, palette.WARNING, False, trail, px(5))
    for key, ring in shown.items():
        target, radius = targets[key], ring.width // 2 + px(2)
        colour = COLOURS[target.mark]
        pygame.draw.circle(surface, palette.NIGHT, ring.center, radius + px(2), px(8))
        pygame.draw.circle(surface, colour, ring.center, radius, 0 if key in taken else px(4))
        if key in taken:
            put(surface, line(target.note, px(22), palette.NIGHT, "bold"), center=ring.center)
        elif target.note:
            draw_tag(surface, target.note, ring.midtop, palette.WARNING, station.app.scale)
