"""The race table. Each module beside this one lays and handles one part of it."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar

import pygame

from rally_desktop import rules
from rally_desktop.rules import layouts
from rally_desktop.rules.advice import machine_after
from rally_desktop.rules.events import Did, Event
from rally_desktop.rules.machine import Machine, cut_off, laid_out
from rally_desktop.rules.questions import Question
from rally_desktop.rules.state import Game, Seat
from rally_desktop.rules.words import PHASE_GISTS
from rally_desktop.table import Line, Table
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.pawns import pawn
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.tooltip import Tooltip
from rally_desktop.ui.race import (
    asking,
    building,
    dashboard,
    held,
    hotkeys,
    losses,
    offers,
    picks,
    pointing,
    pool,
    prompts,
    rehearsal,
    rivals,
    stash,
    tips,
    tray,
    venting,
)
from rally_desktop.ui.race.areas import Areas, furniture
from rally_desktop.ui.race.bench import Bench, Look, draw_machine, draw_part
from rally_desktop.ui.race.forecast import Forecast
from rally_desktop.ui.race.mishaps import Mishaps
from rally_desktop.ui.race.road import Road
from rally_desktop.ui.race.show import Show
from rally_desktop.ui.race.slots import Slots
from rally_desktop.ui.race.work import HeldCard, Work
from rally_desktop.ui.race.zoom import Zoom, card_tooltip
from rally_desktop.ui.tabletop.journal import Note
from rally_desktop.ui.tabletop.marks import draw_ring
from rally_desktop.ui.tabletop.scene import TableScene

if TYPE_CHECKING:
    from rally_desktop.ui.app import App

Painter = Callable[[pygame.Surface], object]

_LARGEST_CARD = 184
_KEPT_CLEAR = {
    *("hand", "scrap", "pool", "tinker", "stash", "boost"),
    *("branch", "button", "gauge", "cogs", "bulb"),
}
"""The kinds of spot that tips and arrows keep off."""
_NOTHING = Forecast("")


class RaceScene(TableScene[Game, rules.Move, Event]):
    keys: ClassVar = hotkeys.KEYS
    phases: ClassVar = {phase.label: gist for phase, gist in PHASE_GISTS.items()}

    def __init__(self, app: App, table: Table, watching: bool = False) -> None:
        super().__init__(app, table, watching)
        assert table.track is not None
        people = [seat for seat, player in enumerate(table.players) if player.bot is None]
        self.shown = people[0] if people else 0
        """The seat whose machine is on the bench."""
        self.work = Work.of(self.seat)
        self.asked: Question | None = None
        self.expanded = False
        self.areas = Areas.of(app.rect, app.px, self.expanded)
        self.bench, self.road = Bench(), Road(self, table.track)
        self.show_of_events, self.zoom = Show(self), Zoom(self)
        self.mishaps, self.slots = Mishaps(self), Slots()
        self.painters: list[Painter] = []
        """Draw what was laid, in order, over the machine."""
        self.captions: list[pygame.Rect] = []
        """Where words stand on the table."""
        self.choices = pygame.Rect()
        """Where a column of choices last stood."""
        self.machine: Machine = self.seat.machine
        """As it lies on the bench: staged, or as an offer would leave it."""
        self.loose: set[int] = set()
        self._doomed: set[int] = set()
        self._way: object = None
        self._stage: object = None

    @property
    def seat(self) -> Seat:
        return self.game.seats[self.shown]

    @property
    def acting(self) -> bool:
        """Whether the seat on the bench takes input."""
        return self.me == self.shown and self.work.offer is None

    @property
    def free_to_move(self) -> bool:
        return self.acting and self.asked is None

    @property
    def forecast(self) -> Forecast:
        tip = self.pointer.tip
        return tip if isinstance(tip, Forecast) else _NOTHING

    def hold(self, thing: held.Held) -> None:
        held.lift(self, thing)

    def submit(self, *moves: rules.Move) -> bool:
        self.road.hold_heading()
        return super().submit(*moves)

    # What the frame asks

    def heading(self) -> tuple[str, str]:
        game = self.game
        last = game.round == game.last_round
        heading = "Finished" if game.winners else "Last round" if last else f"Round {game.round}"
        return heading, game.phase.label

    def prompt(self) -> str:
        return prompts.prompt(self)

    def notice(self) -> Note | None:
        return self.mishaps.note()

    def first_tip(self) -> tuple[str, Note] | None:
        return tips.first_tip(self)

    def log_tip(self, line: Line) -> Tooltip | None:
        card = self.game.box.by_name.get(line.card)
        return card_tooltip(card, self.app.scale) if card else None

    def point_out(self, move: rules.Move) -> list[pygame.Rect]:
        return pointing.point_out(self, move)

    def same_idea(self, made: rules.Move, wanted: rules.Move) -> bool:
        return pointing.same_idea(made, wanted)

    def side_height(self, most: int) -> int:
        return rivals.height(self, most)

    def banner_height(self) -> int:
        """On the rail under the track, where it hides no pawn."""
        return max(self.areas.bench.top, super().banner_height())

    def tip_beside(self) -> pygame.Rect | None:
        return held.outline(self)

    def arrow_avoids(self) -> list[pygame.Rect]:
        spots = [spot.rect for spot in self.pointer.spots if spot.kind in _KEPT_CLEAR]
        parts = [self.bench.rect(fitted.cell) for fitted in self.machine]
        words = [*self.captions, self.journal.rect]
        return [*spots, *parts, *self.road.strip.labels.values(), *words * 4]

    def tip_avoids(self) -> list[pygame.Rect]:
        places = [spot.outline for spot in self.pointer.spots if spot.stop and spot.outline]
        track = self.road.rects_of((self.seat.at, *self.forecast.path)) * 4
        away = not self.areas.track.collidepoint(self.pointer.pos)
        if self.forecast.path and (away or self.road.needed):
            track = [self.areas.track]
        # What it speaks of counts several times over.
        keys = [
            *(("pool", at) for at in self.forecast.dice),
            *["gauge"] * bool(self.forecast.damage),
        ]
        subjects = [spot.rect for key in keys if (spot := self.pointer.find(key))]
        return [*self.arrow_avoids(), *places, *track, *subjects * 16]

    # Time

    def play_out(self, events: Sequence[Event]) -> float:
        before = self.shown
        racers = [e.seat for e in events if e.did is Did.FIRED and e.seat is not None]
        movers = [e.seat for e in events if e.seat is not None and self.watching]
        if self.table.mouse is not None and not self.watching:
            self.shown = self.table.mouse
        elif self.coming:
            self.shown = self.coming.seat
        elif self.game.winners:
            self.shown = self.game.winners[0]
        elif movers or (racers and self.app.duration(1)):
            self.shown = (racers or movers)[0]
        if self.shown != before:
            self.glides.clear()
            self.show_of_events.clear()
        self.road.follow(self.shown)
        self.mishaps.hear(events)
        for event in events:
            if event.did is Did.FIRED and event.part is not None:
                self.work.seated.pop(event.part, None)
        return self.show_of_events.play(events)

    def sync(self) -> None:
        earlier, self.work = self.work, Work.of(self.seat)
        self.asked = None if self.me is None else rules.question(self.game, self.me)
        self.road.sync()
        self.slots.sync(self.game)
        stage = self.me, self.game.phase, len(self.seat.hand)
        if stage == self._stage:
            self.work.keep_places(earlier)
            if self.asked is None:
                self.work.reseat(earlier, self.seat)
        elif self.me is not None:
            self._stage = stage
            self.pointer.hush()
            self.pointer.focus(("hand" if self.seat.hand else "pool", 0))

    def advance(self, dt: float) -> None:
        self.show_of_events.advance(dt)
        self.road.advance(dt)
        self.zoom.advance()
        picks.advance(self)
        if self.work.offer and (way := offers.way_shown(self)) != self._way:
            self._way = way
            self.refresh()

    @property
    def busy(self) -> bool:
        fuse = 0 < picks.seconds_left(self) < math.inf
        return self.show_of_events.busy or self.road.busy or fuse

    def grace(self) -> float:
        seconds = picks.pause(self)
        return super().grace() if seconds is None else seconds

    def resume(self) -> None:
        picks.begin_again(self)
        super().resume()

    def hurry(self) -> None:
        if not picks.is_pausing(self):  # A stray click must not make a pick final.
            super().hurry()

    def skip(self) -> None:
        self.show_of_events.clear()
        self.road.strip.skip()

    # Input

    @property
    def holding(self) -> bool:
        return self.work.held is not None

    @property
    def move_waits(self) -> bool:
        return picks.is_unmade(self)

    @property
    def begun(self) -> bool:
        return bool(self.work.seated or self.work.staged)

    def put_back(self) -> bool:
        held.let_fall(self)
        self.refresh()
        return self.work.put_back()

    def lose_focus(self) -> None:
        super().lose_focus()
        if self.lesson:  # Its first words cover the table before the track has been painted.
            self.road.strip.settle()

    def turn(self, steps: int) -> None:
        building.turn(self, steps)

    def receive(self, event: pygame.Event) -> None:
        self.settle_spots()
        if not picks.handle(self, event):
            super().receive(event)

    def key(self, event: pygame.Event) -> bool:
        return stash.handle(self, event) or hotkeys.handle(self, event) or self.road.handle(event)

    # Layout and drawing

    def lay_table(self) -> None:
        px = self.app.px
        # People's machines alone count, so that the table holds still while the bots race.
        seats = zip(self.game.seats, self.table.players, strict=True)
        rows = [layouts.rows(seat.machine) for seat, who in seats if not who.bot]
        ways = self.work.offer.ways if self.work.offer else []
        rows += [layouts.rows(machine_after(self.seat, way.move)[0]) for way in ways]
        self.expanded = self.expanded and not self.road.needed
        self.areas = Areas.of(self.board, px, self.expanded, max(rows, default=1))
        self.painters, self.captions = [], []
        self.machine, self._doomed = laid_out(self.seat.machine, self.work.layout), set()
        if self.work.offer:
            self.machine, self._doomed = machine_after(self.seat, self._way_move())
            self._doomed.update(losses.marked(self.work.offer))
        self.machine = self.slots.shown(self.shown, self.machine)
        self.loose = {fitted.id for fitted in cut_off(self.machine)} - self._doomed
        framed = machine_after(self.seat, self.coming)[0] if self.coming else self.machine
        self.bench.frame(framed, self.areas.machine, px(_LARGEST_CARD))
        self.road.lay()
        for part in (dashboard, building, tray, pool, venting, stash, asking, offers, losses):
            part.lay(self)

    def lay_side(self) -> None:
        rivals.lay(self)

    def _way_move(self) -> rules.Move:
        assert self.work.offer is not None
        ways = self.work.offer.ways
        return next((way for way in ways if way == self._way), ways[0]).move

    def rehearse(self, surface: pygame.Surface) -> Steps:
        yield from rehearsal.rehearse(self, surface)
        yield from super().rehearse(surface)

    def draw_table(self, surface: pygame.Surface) -> None:
        areas = self.areas
        wood = furniture(areas.bench.width, areas.bench.height, areas.tray.height, self.app.scale)
        surface.blit(wood, areas.bench)
        self.road.draw(surface)
        surface.set_clip(areas.bench)
        self._draw_machine(surface)
        surface.set_clip(None)
        for painter in self.painters:
            painter(surface)

    def _draw_machine(self, surface: pygame.Surface) -> None:
        lifted, show = self.work.held, self.show_of_events
        away = lifted.number if isinstance(lifted, HeldCard) and lifted.source == "part" else None
        rects = {
            fitted.id: self.glides.at(("part", fitted.id), self.bench.rect(fitted.cell))
            for fitted in self.machine
            if fitted.id != away
        }
        look = Look(frozenset(self.loose), frozenset((*self._doomed, *self.forecast.doomed)))
        draw_machine(surface, self.machine, rects, look, show.wheels, show.bounce)
        for fitted in self.machine:
            if fitted.id in rects and (shaken := show.shaken(fitted.id, rects[fitted.id])):
                draw_part(surface, fitted, shaken)
        match (spot := self.pointer.spot) and spot.key:
            case ("part", int(part)) if part in rects and not self.holding:
                draw_ring(surface, rects[part], palette.PARCHMENT, self.app.scale)
        blamed = self.refusal.things if self.refusal else self.forecast.blamed
        for part in rects.keys() & set(blamed):
            draw_ring(surface, rects[part], palette.BAD, self.app.scale)

    def draw_held(self, surface: pygame.Surface) -> None:
        if self.table.curtain and not self.watching:
            px, seat = self.app.px, self.seat
            figure = pawn(seat.inventor, palette.SEATS[seat.index], px(240))
            surface.blit(figure, figure.get_rect(midbottom=self.board.move(0, -px(160)).center))
        else:
            self.show_of_events.draw(surface)
            self.zoom.draw(surface)
            held.draw(self, surface)
