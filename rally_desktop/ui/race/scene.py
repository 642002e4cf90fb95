"""The race table. Each module beside this one draws one part of the seat's controls."""

from collections.abc import Sequence
from typing import ClassVar

import pygame

from rally_desktop.controls.panel import Key, Preview
from rally_desktop.controls.race.controls import RaceControls
from rally_desktop.controls.race.pending import HeldCard
from rally_desktop.core.phrases import short_name
from rally_desktop.rules import layouts
from rally_desktop.rules.advice import machine_after
from rally_desktop.rules.events import Did, Event
from rally_desktop.rules.state import Phase
from rally_desktop.rules.words import PHASE_GISTS
from rally_desktop.table import Client, Line
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.tooltip import Tooltip
from rally_desktop.ui.race import dashboard, held, hotkeys, machine, pool, rivals, tray
from rally_desktop.ui.race.animation import Animation
from rally_desktop.ui.race.areas import Areas, furniture
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.bench import Look, draw_machine, draw_part
from rally_desktop.ui.race.choices import Choices
from rally_desktop.ui.race.prerender import prerender
from rally_desktop.ui.race.road import Road
from rally_desktop.ui.race.stash import Stash
from rally_desktop.ui.race.zoom import Zoom, card_tooltip
from rally_desktop.ui.tabletop.host import Host
from rally_desktop.ui.tabletop.marks import draw_ring

_LARGEST_CARD = 184
_KEPT_CLEAR = {
    *("hand", "scrap", "pool", "tinker", "stash", "boost", "branch", "gauge", "cogs", "bulb"),
    *("button", "tool", "choice", "way", "finish", "undo", "redo", "hint"),
}
"""The kinds of spot that tips and arrows keep off."""


class RaceScene(RaceTable):
    controls_type = RaceControls
    keys: ClassVar = hotkeys.KEYS
    phases: ClassVar = {phase.label: gist for phase, gist in PHASE_GISTS.items()}

    def __init__(self, app: App, client: Client, host: Host) -> None:
        super().__init__(app, client, host)
        self.road, self.animation, self.zoom = Road(self), Animation(self), Zoom(self)
        self._stash, self._choices = Stash(self), Choices(self)
        self._look = Look()
        self._way: Key = None
        """The answer whose result the bench shows."""
        self._stage: object = None

    # What the frame asks

    def heading(self) -> tuple[str, str]:
        game = self.game
        last = game.round == game.last_round
        heading = "Finished" if game.winners else "Last round" if last else f"Round {game.round}"
        return heading, game.phase.label

    def prompt(self) -> str:
        name = short_name(self.seat.name)
        if said := self.host.prompt() or self.panel.prompt:
            return said
        if not self.host.commands():
            return f"{name}’s machine."
        racing = self.game.phase is Phase.RACE and self.client.players[self.shown].bot
        return (
            f"Now racing: {name}. Click or press Space to skip."
            if racing
            else "The others are playing…"
        )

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

    def side_height(self, most: int) -> int:
        return rivals.height(self, most)

    def banner_height(self) -> int:
        """On the rail under the track, where it hides no pawn."""
        return max(self.areas.bench.top, super().banner_height())

    def held_outline(self) -> pygame.Rect | None:
        return held.outline(self)

    def let_fall(self, outline: pygame.Rect | None, dropped: bool, used: bool) -> None:
        if outline:
            held.let_fall(self, outline)

    def arrow_avoids(self) -> list[pygame.Rect]:
        spots = [spot.rect for spot in self.pointer.spots if spot.kind in _KEPT_CLEAR]
        parts = [self.bench.rect(fitted.cell) for fitted in self.machine]
        words = [*self.captions, self.log_panel.rect]
        return [*spots, *parts, *self.strip.labels.values(), *words * 4]

    def tip_avoids(self) -> list[pygame.Rect]:
        told = self.pointed
        places = [spot.outline for spot in self.pointer.spots if spot.stop and spot.outline]
        track = self.road.rects_of((self.seat.at, *told.path)) * 4
        away = not self.areas.track.collidepoint(self.pointer.pos)
        if told.path and (away or self.panel.of_kind("branch")):
            track = [self.areas.track]
        # What it speaks of counts several times over.
        keys = [*(("pool", at) for at in told.dice), *["gauge"] * bool(told.damage)]
        subjects = [spot.rect for key in keys if (spot := self.pointer.find(key))]
        return [*self.arrow_avoids(), *places, *track, *subjects * 16]

    # Time

    def seat_to_watch(self, events: Sequence[Event]) -> int:
        racers = [e.seat for e in events if e.did is Did.FIRED and e.seat is not None]
        return [*self.client.showing.winners, *racers * bool(self.app.duration(1)), self.shown][0]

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

    def moving(self) -> None:
        self.road.hold_heading()

    def untold_lines(self) -> int:
        return self.animation.untold_lines

    def advance(self, dt: float) -> None:
        untold = self.untold_lines()
        self.animation.advance(dt)
        self.road.advance(dt)
        self.zoom.advance()
        if self.untold_lines() != untold or self._way_pointed_at() != self._way:
            self._way = self._way_pointed_at()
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

    # Input

    def key(self, event: pygame.Event) -> bool:
        if self.client.curtain:
            return False
        return self._stash.handle(event) or hotkeys.handle(self, event) or self.road.handle(event)

    def receive(self, event: pygame.Event) -> None:
        """A question's buttons may lie where the click fell that raised it."""
        doubled = event.type == pygame.MOUSEBUTTONDOWN and event.clicks > 1
        if not (doubled and self.panel.confirm and self.areas.tray.collidepoint(event.pos)):
            super().receive(event)

    # Layout and drawing

    def _way_pointed_at(self) -> Key:
        if self.panel.confirm is None:
            return None
        spot = self.pointer.spot
        return spot.key if spot and spot.kind == "way" and spot.key != ("way", "no") else ("way", 0)

    def lay_table(self) -> None:
        panel, px = self.panel, self.app.px
        ways = {key: way for key in panel.of_kind("way") if (way := self.controls.preview(key))}
        way = ways.get(self._way) or ways.get(("way", 0)) or Preview()
        self.machine = way.machine or panel.machine
        self._look = Look(frozenset() if ways else panel.loose, frozenset(way.doomed))
        # People's machines alone count, so that the table holds still while the bots race.
        seats = zip(self.game.seats, self.client.players, strict=True)
        machines = [seat.machine for seat, who in seats if not who.bot]
        machines += [each.machine for each in ways.values() if each.machine]
        rows, drafting = max(map(layouts.rows, machines), default=1), self.game.phase is Phase.DRAFT
        self.expanded = self.expanded and not panel.of_kind("branch")
        self.areas = Areas.of(self.board, px, self.expanded, rows, drafting)
        coming = None if panel.prompt else self.client.coming
        framed = machine_after(self.seat, coming)[0] if coming else self.machine
        self.bench.frame(framed, self.areas.machine, px(_LARGEST_CARD))
        self.painters, self.captions = [], []
        self.road.lay()
        dashboard.lay(self, self.animation)
        machine.lay(self)
        if panel.confirm:
            tray.lay_confirm(self, panel.confirm)
        else:
            tray.lay(self)
            pool.lay(self, self.animation)
            self._stash.lay()
            self._choices.lay()

    def lay_side(self) -> None:
        rivals.lay(self)

    def prerender(self, surface: pygame.Surface) -> Steps:
        yield from prerender(self, surface)
        yield from super().prerender(surface)

    def draw_table(self, surface: pygame.Surface) -> None:
        areas = self.areas
        wood = furniture(areas.bench.width, areas.bench.height, areas.tray.height, self.app.scale)
        surface.blit(wood, areas.bench)
        if not self.expanded:
            self.strip.draw(surface)
        surface.set_clip(areas.bench)
        self._draw_machine(surface)
        surface.set_clip(None)
        for painter in self.painters:
            painter(surface)

    def _draw_machine(self, surface: pygame.Surface) -> None:
        lifted, animation = self.panel.held, self.animation
        away = lifted.number if isinstance(lifted, HeldCard) and lifted.source == "part" else None
        rects = {
            fitted.id: self.tweens.at(("part", fitted.id), self.bench.rect(fitted.cell))
            for fitted in self.machine
            if fitted.id != away
        }
        look = self._look._replace(doomed=self._look.doomed | {*self.pointed.doomed})
        draw_machine(surface, self.machine, rects, look, animation.wheels, animation.bounce)
        for fitted in self.machine:
            if fitted.id in rects and (shaken := animation.shaken(fitted.id, rects[fitted.id])):
                draw_part(surface, fitted, shaken)
        match (spot := self.pointer.spot) and spot.key:
            case ("part", int(part)) if part in rects and not self.holding:
                draw_ring(surface, rects[part], palette.PARCHMENT, self.app.scale)
        blamed = self.refusal.things if self.refusal else self.pointed.blamed
        for part in rects.keys() & set(blamed):
            draw_ring(surface, rects[part], palette.BAD, self.app.scale)

    def draw_held(self, surface: pygame.Surface) -> None:
        self.animation.draw(surface)
        self.zoom.draw(surface)
        held.draw(self, surface)
