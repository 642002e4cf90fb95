"""Laying and drawing the stations. The mouse, or the keyboard, makes live the one that it is on."""

from collections.abc import Hashable
from functools import partial

import pygame

from rally_desktop.controls.panel import Key, Preview
from rally_desktop.ui.paint import palette
from rally_desktop.ui.race import choices, dashboard, machine, pool, stash, sweep, tray
from rally_desktop.ui.race.animation import Animation
from rally_desktop.ui.race.areas import draw_furniture
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.station import Station
from rally_desktop.ui.tabletop.pointer import Spot

_SCROLL_SECONDS = 0.35


class Stations:
    def __init__(self, scene: RaceTable, animation: Animation) -> None:
        self._scene, self._animation = scene, animation
        self._stills: dict[int, tuple[Hashable, pygame.Surface]] = {}
        """The pictures of those that are not live, each with what it was painted from."""
        self._way: Key = None
        """The answer whose result the bench shows."""
        self._scroll_at: float | None = None

    def lay(self) -> None:
        scene = self._scene
        self._stills = {seat: still for seat, still in self._stills.items() if seat in scene.placed}
        self._stills.pop(scene.shown, None)
        for seat, rect in scene.placed.items():
            if seat == scene.shown:
                self._lay(scene.station, rect)
            elif not scene.holding and scene.client.may_take_mouse(seat):
                take, tip = partial(scene.take, seat), partial(self._tip, seat)
                scene.pointer.add(Spot(("station", seat), rect, take, tip))

    def _tip(self, seat: int) -> Preview | None:
        scene, name = self._scene, self._scene.game.seats[seat].name
        if scene.pointer.by_keys:
            return Preview(name, ["Enter plays here."])
        return None if scene.client.free else Preview(name, ["Click to pick out of turn, or undo."])

    def _lay(self, station: Station, rect: pygame.Rect) -> None:
        station.clear(rect)
        colour, scale = palette.SEATS[station.index], station.app.scale
        station.painters.append(lambda on: draw_furniture(on, station.areas, colour, scale))
        machine.frame(station, self._way if station.live else None)
        dashboard.lay(self._scene, station, self._animation)
        machine.lay(station, self._animation)
        if station.panel.confirm:
            tray.lay_confirm(station, station.panel.confirm)
        else:
            tray.lay(station)
            pool.lay(station, self._animation)
            stash.lay(station)
            choices.lay(station)
            sweep.lay(station)

    def draw(self, surface: pygame.Surface) -> None:
        scene = self._scene
        for seat in scene.placed:
            if seat != scene.shown:
                self.draw_still(surface, seat)
        for painter in scene.station.painters if scene.placed else ():
            painter(surface)

    def draw_still(self, surface: pygame.Surface, seat: int) -> None:
        scene, client, rect = self._scene, self._scene.client, self._scene.placed[seat]
        game = client.view(seat)
        play = client.revision(seat), client.status(seat), client.why_no_undo(seat), client.free
        facts = play, client.players[seat], dashboard.place(game, seat), *rect, scene.app.scale
        known, picture = self._stills.get(seat, (None, surface))
        if known == facts:
            surface.blit(picture, rect)
            return
        self._lay(scene.stations[seat], rect)
        for painter in scene.stations[seat].painters:
            painter(surface)
        self._stills[seat] = facts, surface.subsurface(rect).copy()

    def follow_mouse(self, event: pygame.Event) -> None:
        scene, kinds = self._scene, (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN)
        dragging = event.type == pygame.MOUSEMOTION and any(event.buttons)
        if event.type in kinds and scene.client.free and not (scene.holding or dragging):
            for seat, rect in scene.placed.items():
                covered = scene.log_panel.rect.collidepoint(event.pos)
                if seat != scene.shown and rect.collidepoint(event.pos) and not covered:
                    scene.take(seat)

    def scroll(self, event: pygame.Event) -> bool:
        """The wheel goes sideways with Shift, or if there is nothing above or below."""
        scene, bench = self._scene, self._scene.bench
        wheel = event.type == pygame.MOUSEWHEEL and not scene.holding
        if not (wheel and bench.area.collidepoint(scene.app.mouse) and bench.scrolls()):
            return False
        sideways = scene.app.shift or all(not down for _, down in bench.scrolls())
        bench.scroll(*((event.x - event.y, 0) if sideways else (event.x, -event.y)))
        scene.refresh()
        return True

    def advance(self) -> None:
        scene, app, spot = self._scene, self._scene.app, self._scene.pointer.spot
        way = spot.key if spot and spot.kind == "way" and spot.key != ("way", "no") else None
        if way != self._way:
            self._way = way
            scene.refresh()
        if scene.pointer.by_keys and spot and spot.outline and scene.bench.reveal(spot.outline):
            scene.refresh()
        if not (spot and spot.kind == "scroll" and spot.press and scene.holding):
            self._scroll_at = None
        elif self._scroll_at is None or app.time >= self._scroll_at:
            if self._scroll_at is not None:
                spot.press()
            self._scroll_at = app.time + _SCROLL_SECONDS
            app.after(_SCROLL_SECONDS)
