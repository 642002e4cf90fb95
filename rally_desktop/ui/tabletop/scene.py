"""A game at the table: the frame round the board, and the pace at which the game goes on."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

import pygame

from rally_desktop.core.phrases import clipped
from rally_desktop.core.refusal import Refusal, Refused
from rally_desktop.table import Line, Table
from rally_desktop.ui import sound
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.panels import draw_focus
from rally_desktop.ui.paint.tooltip import Tooltip, tooltip_box
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.tabletop import controls
from rally_desktop.ui.tabletop.banner import curtain, draw_banner
from rally_desktop.ui.tabletop.curtain import CurtainGuard
from rally_desktop.ui.tabletop.glides import Glides
from rally_desktop.ui.tabletop.hooks import TableHooks
from rally_desktop.ui.tabletop.journal import LONGEST_NAME, Journal
from rally_desktop.ui.tabletop.marks import clear_place, draw_arrow
from rally_desktop.ui.tabletop.spots import Pointer, Spot
from rally_desktop.ui.tabletop.topbar import pill_rects, top_bar
from rally_desktop.ui.tabletop.unsaved import UnsavedGame
from rally_desktop.ui.widgets import Button, cut_right, cut_top

if TYPE_CHECKING:
    from rally_desktop.ui.app import App
    from rally_desktop.ui.tabletop.lessons import Coach

G = TypeVar("G")
M = TypeVar("M")
E = TypeVar("E")

_BAR, _SIDEBAR, _LEAST_LOG = 58, 400, 230
_LARGEST_THING = 260
"""A taller spot is a region, and a refusal need not keep clear of it."""
_BANNER, _REFUSAL, _POLL, _SLOW_POLL = 1.5, 3.0, 0.02, 0.1
_STEPS_A_FRAME = 2


class TableScene(TableHooks[M, E], Scene, Generic[G, M, E]):
    def __init__(self, app: App, table: Table, watching: bool = False) -> None:
        Scene.__init__(self, app)
        self.table, self.watching = table, watching
        self.game: G = table.showing
        self.log: Sequence[Line] = () if watching else table.log
        self.coming: M | None = None
        """At a watched table, the move to point out before it is made."""
        self.lesson: Coach | None = None
        self.pointer, self.glides, self.journal = Pointer(app, self), Glides(app), Journal(self)
        self.board, self.side, self._bar = pygame.Rect(), pygame.Rect(), pygame.Rect()
        self.refusal: Refusal | None = None
        self.tip_showing: str | None = None
        self.form.keyboard = False
        self._size = app.size
        self._version: int | None = None
        self._holder: int | None = None
        self.resume_at = 0.0
        """When the table may next go on by itself."""
        self._poll_at = 0.0
        self._hurrying = self._result_shown = False
        self._banner, self._prompt = ("", 0.0, 0.0), ""
        self._refused_at = (pygame.Rect(), 0.0)
        self._pointed_out: list[pygame.Rect] = []
        self._guard, self.unsaved = CurtainGuard(app), UnsavedGame(app, table)

    @property
    def me(self) -> int | None:
        """The seat that may move now."""
        table = self.table
        return None if self.watching or table.curtain or table.leaving else table.mouse

    @property
    def people(self) -> int:
        return sum(player.bot is None for player in self.table.players)

    # Moves

    def submit(self, *moves: M) -> bool:
        """Make the moves as one step, or show why not."""
        if self.lesson and not self.lesson.expects(moves, self.same_idea):
            self.refuse(Refusal("", f"Not yet. The lesson says: {self.lesson.words}"))
            return False
        try:
            self.table.submit(*moves)
        except Refused as refused:
            self.refuse(refused.refusal)
            return False
        if self.lesson:
            self.lesson.advance(len(moves))
        controls.dismiss_tip(self)
        self.pointer.hush()
        self.catch_up()
        return True

    def refuse(self, refusal: Refusal) -> None:
        self.refusal = refusal
        spot = self.pointer.spot
        small = spot is not None and spot.rect.height < self.app.px(_LARGEST_THING)
        place = spot.rect if spot and small else pygame.Rect(self.pointer.pos, (1, 1))
        self._refused_at = place, self.app.time + _REFUSAL
        self.app.after(_REFUSAL)
        sound.play("refuse")
        self.refresh()

    def show(self, game: G, events: Sequence[E] = (), log: Sequence[Line] | None = None) -> None:
        """For a watched table: this moment, and the events that led to it."""
        self.game, self._version = game, self.table.version
        self.log = self.log if log is None else log
        if not events:
            self.skip()
        self.play_out(events)
        self.sync()
        self.refresh()

    def banner(self, words: str, weight: float = 1) -> None:
        self._banner = words, self.app.time, self.app.duration(_BANNER * weight)

    def banner_height(self) -> int:
        return self.board.top + self.app.px(70)

    def go_on(self) -> None:
        """End the pause after a visit."""
        self.resume_at = self.app.time
        self.app.wake()

    @property
    def _in_grace(self) -> bool:
        return self.table.leaving and not self.table.why_no_undo()

    def hurry(self) -> None:
        """Skip what is playing out, and go on to the next person."""
        self.skip()
        self.resume_at, self._hurrying = 0.0, True

    def catch_up(self) -> None:
        """Show whatever has changed at the table."""
        table = self.table
        if self._version == table.version or (self.watching and self._version is not None):
            return
        if self._version is not None and table.showing is self.game:
            self._version = table.version  # Only a hint has come, which must not empty the hand.
            self.refresh()
            return
        self._version, self.game, self.refusal = table.version, table.showing, None
        self.journal.skipped = 0
        if table.curtain:
            self._guard.fall()
            self.pointer.by_keys = False
        if not self.watching:
            self.log = table.log
        seconds = self.play_out(table.take_events())
        if self._in_grace:
            seconds = max(seconds, self.grace())
        self.resume_at = self.app.time + seconds
        if self._hurrying:
            self.hurry()
        if self.me is not None:
            self._hurrying = False
            if self.me != self._holder and self.people > 1:
                self.banner(f"Over to {clipped(table.players[self.me].name, LONGEST_NAME)}")
                sound.play("turn")
            self._holder = self.me
        self.sync()
        self.refresh()

    # Time

    def update(self, dt: float) -> None:
        self.catch_up()
        if not self.watching:
            self._step()
            for warning in self.table.take_warnings():
                self.app.toast(warning, "warning")
                self.refresh()
        self.settle_spots()
        self.glides.update(dt)
        was_busy = self.busy
        self.advance(dt)
        if was_busy and not self.busy:
            self.app.wake()  # The result waits for the last animation.
        _, since, seconds = self._banner
        self.animating = self.busy or self.glides.busy or self.app.time < since + seconds

    def _step(self) -> None:
        table, lesson = self.table, self.lesson
        if lesson and not lesson.introduced:
            lesson.introduce()
            return
        for _ in range(_STEPS_A_FRAME):
            if self.app.time < self.resume_at and not table.hinting:
                self._wake_at(self.resume_at)
                return
            if lesson and lesson.step and not lesson.wanted:
                table.play_for(lesson.step.move)
                lesson.advance(1)
            elif (lesson and lesson.finished) or not table.step():
                break
            self.catch_up()
        else:
            self.app.wake()
            return
        if table.thinking and not (lesson and lesson.finished):
            # A save is written in a moment, but a bot's thought is not worth many frames.
            waited = self.app.time - self.resume_at
            self._wake_at(self.app.time + min(_SLOW_POLL, max(_POLL, waited / 2)))
        elif not self.busy:
            self._end()

    def _wake_at(self, when: float) -> None:
        if when < math.inf and (self._poll_at <= self.app.time or when < self._poll_at):
            self._poll_at = when
            self.app.after(when - self.app.time)

    def _end(self) -> None:
        table, lesson = self.table, self.lesson
        if lesson and (lesson.finished or table.over) and not lesson.concluded:
            lesson.conclude(self, won=lesson.scripted or self._holder in table.winners)
        elif table.over and not lesson and not self._result_shown:
            controls.show_result(self)
        self._result_shown = table.over

    # Layout and drawing

    def settle_spots(self) -> None:
        self.arrange(self._size)

    def layout(self, size: Size) -> None:
        px = self.app.px
        self._size = size
        if self._version is None:
            self.catch_up()
        self.pointer.clear()
        self.board = pygame.Rect((0, 0), size)
        self._bar = cut_top(self.board, px(_BAR))
        below = cut_right(self.board, px(_SIDEBAR))
        self.lay_table()
        note = controls.note(self)
        journal = max(px(_LEAST_LOG), self.journal.room_for(note, below.width))
        self.side = cut_top(below, self.side_height(below.height - journal))
        self.lay_side()
        if self.table.curtain and not self.watching:
            self._lay_curtain()
        recap = () if self.watching else self.table.recap
        untold = self.untold_lines()
        told = self.log[: len(self.log) - untold]
        self.journal.lay(below, note, told, () if untold else recap)
        if not self.watching:
            controls.lay_buttons(self, self._bar)
        pills = pill_rects([*self.phases], self.heading()[1], *self._bar.size, self.app.scale)
        for phase, rect in pills.items():
            topic = self.topic or phase.lower()
            rules = partial(controls.open_rules, self, topic)
            tip = partial(Tooltip, phase, [self.phases[phase], "Click for its rules."])
            self.pointer.add(Spot(("phase", phase), rect, rules, tip, topic=topic, stop=False))
        controls.add_button_spots(self)
        coached = self.lesson and self.lesson.scripted and not self.holding
        self._prompt = "Follow the lesson, at the lower right." if coached else self.prompt()
        hint = None if self.watching else self.table.hint
        move = self.lesson.wanted if self.lesson and self.lesson.scripted else hint and hint.move
        move = self.coming if self.me is None else move
        self._pointed_out = self.point_out(move) if move else []

    def _lay_curtain(self) -> None:
        self.form.clear()
        self.pointer.clear()
        place = self._guard.button_place(self.board)
        self.form.add(Button(place, "Show my hand", self.table.lift_curtain, "primary", size=28))
        self.pointer.focus(("button", "Show my hand"))

    def draw(self, surface: pygame.Surface) -> None:
        scale, table = self.app.scale, self.table
        surface.fill(palette.NIGHT, (self._bar.topright, (self._size[0], self._bar.height)))
        surface.fill(palette.SIDEBAR, self.side.union(self.journal.rect))
        self.draw_table(surface)
        if table.curtain and table.mouse is not None and not self.watching:
            name = table.players[table.mouse].name
            surface.blit(curtain(self.board.size, name, scale), self.board)
        self.journal.draw(surface)
        heading, phase = self.heading()
        bar = top_bar(self._bar.size, scale, heading, tuple(self.phases), phase, self._prompt)
        surface.blit(bar, self._bar)

    def draw_above(self, surface: pygame.Surface) -> None:
        scale, now, pointer = self.app.scale, self.app.time, self.pointer
        for rect in self._pointed_out:
            draw_arrow(surface, rect, self.arrow_avoids(), scale)
        spot = pointer.spot
        if pointer.by_keys and spot:
            draw_focus(surface, spot.outline or spot.rect, scale)
        self.draw_held(surface)
        words, since, seconds = self._banner
        if now < since + seconds and not self.table.curtain:
            centre = self.board.centerx, self.banner_height()
            draw_banner(surface, words, centre, (now - since) / seconds, scale)
        place, until = self._refused_at
        if self.refusal and now < until and not self.holding:
            self._draw_tip(surface, Tooltip("", [self.refusal.sentence], "bad"), place)
        elif spot and (tip := pointer.tip) and (tip.title or tip.lines):
            self._draw_tip(surface, tip, self.tip_beside() or spot.rect)

    def _draw_tip(self, surface: pygame.Surface, tip: Tooltip, beside: pygame.Rect) -> None:
        box, gap = tooltip_box(tip, self.app.scale), self.app.px(14)
        within = self.board if self.board.collidepoint(beside.center) else self.app.rect
        surface.blit(box, clear_place(box.size, beside, self.tip_avoids(), within, gap))

    # Input

    def receive(self, event: pygame.Event) -> None:
        self.catch_up()
        self.settle_spots()
        if not (self.table.curtain and self._guard.swallows(event)):
            super().receive(event)

    def handle(self, event: pygame.Event) -> None:
        if not (self.key(event) or self.pointer.handle(event)):
            controls.handle(self, event)

    def lose_focus(self) -> None:
        self.pointer.let_go()
        if self.holding:
            self.put_back()

    def resume(self) -> None:
        if self._in_grace:
            self.resume_at = self.app.time + self.grace()
        self.refresh()

    def may_leave(self, try_again: Callable[[], object]) -> bool:
        return self.unsaved.may_leave(try_again)

    def close(self) -> None:
        if not self.watching:
            self.table.close()

    def rescue(self) -> Path | None:
        return None if self.watching else self.table.save_now()
