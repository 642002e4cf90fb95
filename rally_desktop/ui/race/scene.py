"""The race table. Each module beside this one draws one part of the seat's controls."""

from collections.abc import Callable, Sequence
from typing import ClassVar

import pygame

from rally_desktop.controls.panel import Key
from rally_desktop.controls.race.controls import RaceControls
from rally_desktop.core.phrases import short_name
from rally_desktop.rules.events import Did, Event
from rally_desktop.rules.words import PHASE_GISTS
from rally_desktop.table import Client, Line
from rally_desktop.ui.app import App
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.tooltip import Tooltip
from rally_desktop.ui.race import held, hotkeys, plan
from rally_desktop.ui.race.animation import Animation
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.prerender import prerender
from rally_desktop.ui.race.rivals import Rivals
from rally_desktop.ui.race.road import Road
from rally_desktop.ui.race.stash import Peek
from rally_desktop.ui.race.stations import Stations
from rally_desktop.ui.race.sweep import Sweep
from rally_desktop.ui.race.zoom import Zoom, card_tooltip
from rally_desktop.ui.tabletop.host import Host

_KEPT_CLEAR = {
    *("hand", "scrap", "pool", "tinker", "stash", "boost", "branch", "gauge", "cogs", "bulb"),
    *("button", "tool", "play", "challenge", "choice", "way", "finish", "undo", "redo", "hint"),
}
"""The kinds of spot that tips and arrows keep off."""


class RaceScene(RaceTable):
    controls_type = RaceControls
    keys: ClassVar = hotkeys.KEYS
    lays_undo = True
    phases: ClassVar = {phase.label: gist for phase, gist in PHASE_GISTS.items()}

    def __init__(self, app: App, client: Client, host: Host) -> None:
        super().__init__(app, client, host)
        self.road, self.animation, self.zoom = Road(self), Animation(self), Zoom(self)
        self._stations, self._peek = Stations(self, self.animation), Peek(self)
        self._sweep, self._rivals = Sweep(self), Rivals(self)
        self._stage: object = None
        self._on_an_offer = False
        """Whether the last click fell on a play or a choice."""

    # What the frame asks

    def heading(self) -> tuple[str, str]:
        game = self.game
        last = game.round == game.last_round
        heading = "Finished" if game.winners else "Last round" if last else f"Round {game.round}"
        watching = self.client.on_phones and self.client.playing is None
        return heading, (watching and self.client.slowest_phase) or game.phase.label

    def prompt(self) -> str:
        watched = f"{short_name(self.seat.name)}’s machine."
        waiting = "The others are playing…" if self.client.people or not self.placed else watched
        return self.host.prompt() or self.panel.prompt or waiting

    def log_tip(self, line: Line) -> Tooltip | None:
        card = self.game.box.by_name.get(line.card)
        return card_tooltip(card, self.app.scale) if card else None

    def rect_of(self, key: Key) -> pygame.Rect | None:
        rect = None if self.panel.confirm else super().rect_of(key)
        match key:
            case ("cell", int(x), int(y)):
                return self.bench.rect((x, y)).clip(self.areas.bench)
            case ("branch", _) if rect:  # Its label stands within the spot's reach.
                return rect.scale_by(0.6)
        return rect

    def banner_height(self) -> int:
        return self.plan.track.top + self.app.px(50)

    def held_outline(self) -> pygame.Rect | None:
        """A sweep's tip stands beside the tray, whose buttons it may end on."""
        return self.areas.tray if self.panel.sweeping else held.outline(self)

    def let_fall(self, outline: pygame.Rect | None, dropped: bool, used: bool) -> None:
        if outline:
            held.let_fall(self, outline)

    def arrow_avoids(self) -> list[pygame.Rect]:
        spots = [spot.rect for spot in self.pointer.spots if spot.kind in _KEPT_CLEAR]
        parts = [self.bench.rect(fitted.cell) for fitted in self.machine]
        words = [*self.station.captions, self.log_panel.rect]
        return [*spots, *parts, *self.strip.labels.values(), *words * 4]

    def tip_avoids(self) -> list[pygame.Rect]:
        told = self.pointed
        cells = (spot for spot in self.pointer.spots if spot.kind == "cell")
        places = [spot.outline for spot in cells if spot.stop and spot.outline]
        track = self.road.rects_of((self.seat.at, *told.path)) * 4
        away = not self.plan.track.collidepoint(self.pointer.pos)
        if told.path and (away or self.panel.of_kind("branch")):
            track = [self.plan.track]
        # What it speaks of counts several times over.
        keys = [*(("pool", at) for at in told.dice), *["gauge"] * bool(told.damage)]
        subjects = [spot.rect for key in keys if (spot := self.pointer.find(key))]
        places += [self.stations[seat].areas.hand for seat in self.placed if seat != self.shown]
        return [*self.arrow_avoids(), *places, *track, *subjects * 16]

    # Time

    def seat_to_watch(self, events: Sequence[Event]) -> int:
        if self.client.people or self.client.on_phones:
            return self.shown if self.shown in self.client.people else [*self.client.people, 0][0]
        racers = [e.seat for e in events if e.did is Did.FIRED and e.seat is not None]
        return [*self.client.showing.winners, *racers * bool(self.app.duration(1)), self.shown][0]

    def keeps_the_mouse(self) -> bool:
        """Unless the next person would have to ask for it, and is the only one."""
        awaited = sum(map(self.client.can_act, self.client.people))
        seen = len(self.placed) > 1 or awaited > 1
        return self.client.free and seen and not self.pointer.by_keys

    def play_out(self, events: Sequence[Event], new_seat: bool) -> float:
        if new_seat:
            self.tweens.clear()
            self.animation.clear()
        self.road.follow(self.shown)
        seconds = self.animation.play(events)
        self.road.sync()
        stage = self.shown, self.game.phase, len(self.seat.hand)
        if stage != self._stage and self.client.playing is not None:
            self._stage = stage
            self.pointer.hush()
            self.pointer.focus(("hand" if self.seat.hand else "pool", 0))
        return seconds

    def untold_lines(self) -> int:
        return self.animation.untold_lines

    def advance(self, dt: float) -> None:
        untold = self.untold_lines()
        self.animation.advance(dt)
        self.road.advance(dt)
        self.zoom.advance()
        self._stations.advance()
        if self.untold_lines() != untold:
            self.refresh()

    @property
    def busy(self) -> bool:
        return self.animation.busy or self.road.busy

    def skip(self) -> None:
        self.animation.clear()
        self.strip.skip()
        self.refresh()

    def settle(self) -> None:
        self.strip.settle()

    def settling(self) -> Steps:
        while not (self.expanded or self.strip.settled):
            yield
            self.strip.update(1)

    # Input

    def key(self, event: pygame.Event) -> bool:
        if self.client.curtain:
            return False
        used = self._peek.handle(event) or self._stations.scroll(event)
        return used or hotkeys.handle(self, event) or self.road.handle(event)

    def receive(self, event: pygame.Event) -> None:
        """A question's buttons, or the next offers, may lie under the click that led to them."""
        self.catch_up()
        self._stations.follow_mouse(event)
        self.settle_spots()
        if event.type == pygame.MOUSEBUTTONDOWN:
            asks = self.panel.confirm and self.areas.tray.collidepoint(event.pos)
            if event.clicks > 1 and (asks or self._on_an_offer):
                return
            under = (spot for spot in self.pointer.spots if spot.rect.collidepoint(event.pos))
            self._on_an_offer = any(spot.kind in ("play", "choice") for spot in under)
        if not self._sweep.handle(event):
            super().receive(event)

    def lose_focus(self) -> None:
        self._sweep.cancel()
        super().lose_focus()

    # Layout and drawing

    def divide(self, least_log: Callable[[int], int]) -> pygame.Rect:
        client, px, people = self.client, self.app.px, self.client.people
        watching, seats = bool(client.on_phones and not people), len(client.players)
        self.expanded = self.expanded and not (watching or self.panel.of_kind("branch"))
        several = self.shown in people and len(people) > 1 and not self.expanded
        if watching:
            self.plan, people = plan.no_station(self.board, px, seats), []
        elif several and (shared := plan.side_by_side(self.board, px, len(people), seats)):
            self.plan = shared
        else:
            one = plan.one_station(self.board, px, len(people), seats - (len(people) == 1))
            self.plan = plan.enlarged(self.board, px) if self.expanded else one
            people = [self.shown]
        self.placed = dict(zip(people, self.plan.stations, strict=True))
        log = self.plan.log  # A long note grows over its neighbour, so that nothing else moves.
        height = max(log.height, least_log(log.width))
        return log.move_to(height=height, bottom=log.bottom).clamp(self.board)

    def lay_table(self) -> None:
        self.painters = []
        self._stations.lay()
        self.road.lay()
        self._rivals.lay()

    def prerender(self, surface: pygame.Surface) -> Steps:
        yield from prerender(self, self._stations, surface)
        yield from self._rivals.painting()
        yield from super().prerender(surface)

    def draw_table(self, surface: pygame.Surface) -> None:
        self._rivals.draw(surface)
        if not self.expanded:
            self.strip.draw(surface)
        self._stations.draw(surface)
        for painter in self.painters:
            painter(surface)

    def draw_held(self, surface: pygame.Surface) -> None:
        self.animation.draw(surface)
        self.zoom.draw(surface)
        held.draw(self, surface)
