"""A game played again: the table above, and the controls to step or scrub through it below."""

from collections.abc import Callable
from functools import partial

import pygame

from rally_desktop.core.phrases import short_name
from rally_desktop.table import Replay
from rally_desktop.table.feed import News
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.glyphs import glyph
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.scenes.starting import sit_down
from rally_desktop.ui.scenes.watching import Watching
from rally_desktop.ui.widgets import (
    Button,
    Decor,
    Label,
    Slider,
    Stepper,
    columns,
    confirm,
    cut_left,
    cut_right,
    is_key,
)

_PACE, _QUICKEST = 0.6, 0.15
_SPEEDS = {0.5: "Speed ×½", 1.0: "Speed ×1", 2.0: "Speed ×2", 4.0: "Speed ×4", 8.0: "Speed ×8"}


class ReplayScene(Watching):
    strip_height = 104
    keys = (
        ("Left, Right", "A move back, or on"),
        ("Page Up, Page Down", "A phase back, or on"),
        ("Home, End", "The start, or the end"),
        ("P", "Play or pause"),
        ("Minus, Plus", "Slower, or faster"),
    )

    def __init__(self, app: App, replay: Replay, *over: Scene) -> None:
        """The scenes that it lies `over` are closed too, if the game is played on."""
        super().__init__(app, "Replay", replay.record)
        self.replay, self._over = replay, over
        self.at, self.playing, self.speed = 0, False, 1.0
        self._shown: int | None = None
        self._next_at = 0.0
        self._loaded = False

    def go_to(self, moment: float) -> None:
        self.at = max(0, min(len(self.replay), round(moment)))
        self.playing = False
        self.refresh()

    def layout(self, size: Size) -> None:
        px, add = self.app.px, self.form.add
        deck = self.frame(size).inflate(-px(40), -px(46))
        self._show()
        self._lay_transport(cut_left(deck, px(320), px(12)))
        self._speeds = add(
            Stepper(cut_left(deck, px(170), px(18)), _SPEEDS, self.speed, self._pace)
        )
        onward = cut_right(deck, px(260), px(18))
        last = len(self.replay) if self._loaded else 1
        self.timeline = Slider(deck.inflate(0, px(16)), self.at, self.go_to, 0, last, 1)
        if self._loaded:
            add(Decor(deck, self._paint_rounds))
            above = deck.inflate(-px(24), 0).move_to(height=px(28)).move(0, -px(14))
            count = f"Round {self.replay.moment(self.at).round}, move {self.at} of {last}"
            add(
                Label(
                    cut_right(above, line(count, px(21)).width, px(12)),
                    count,
                    21,
                    palette.MUTED,
                    align="right",
                )
            )
            add(Label(above, self._caption(), 22, palette.BRASS_LIT))
        add(self.timeline)
        over = not self.replay.adapter.waiting(self.client.showing)
        reason = "The game is over here. Step back first." if over else None
        button = add(
            Button(onward, "New game from here…", self._offer_game, reason=reason, size=22)
        )
        button.tip = "Leave the replay, and play on from this moment yourself."

    def _caption(self) -> str:
        moment = self.replay.moment(self.at)
        if moment.pick is None:
            return ""
        name = short_name(self.replay.players[moment.pick.seat].name)
        return f"{name} chose: {self.replay.adapter.advise(moment.game, moment.pick)[0]}"

    def _lay_transport(self, room: pygame.Rect) -> None:
        controls: list[tuple[str, int, Callable[[], None], str]] = [
            ("skip", -1, partial(self._skip, -1), "A phase back (Page Up)"),
            ("step", -1, partial(self._step, -1), "A move back (Left)"),
            ("pause" if self.playing else "play", 1, self._toggle, "Play or pause (P)"),
            ("step", 1, partial(self._step, 1), "A move on (Right)"),
            ("skip", 1, partial(self._skip, 1), "A phase on (Page Down)"),
        ]
        places = columns(room, len(controls), self.app.px(8))
        for place, (name, way, action, tip) in zip(places, controls, strict=True):
            icon = glyph(name, self.app.px(32), way)
            button = self.form.add(Button(place, "", action, tip=tip, icon=icon))
            if action == self._toggle:
                self.form.focus(button)

    def _paint_rounds(self, surface: pygame.Surface, deck: pygame.Rect) -> None:
        px, free = self.app.px, 0
        starts = {mark.round: mark.moves for mark in self.replay.marks[::-1]}
        for number, moves in sorted(starts.items()):
            x, y = self.timeline.x_of(moves), self.timeline.rect.centery
            surface.fill(palette.MUTED, (x, y, max(1, px(2)), px(14)))
            label = line(str(number), px(21), palette.MUTED)
            if x > free:
                free = put(surface, label, midtop=(x + px(1), y + px(14))).right + px(14)

    def _show(self) -> None:
        """Only a step forward is acted out."""
        if self._shown != self.at:
            moment, jumped = self.replay.moment(self.at), self._shown != self.at - 1
            movers = [getattr(told, "seat", None) for told in (moment.pick, *moment.events)]
            focus = next((seat for seat in movers if seat is not None), None)
            news = News([] if jumped else moment.events, 0, redraw=True)
            log, over = self.replay.log[: moment.lines], self.replay.adapter.winners(moment.game)
            self.client.show(moment.game, log, news, None if over else focus, moment.pick)
            self.catch_up()
            self._shown = self.at

    def _step(self, way: int) -> None:
        self.go_to(self.at + way)

    def _skip(self, way: int) -> None:
        stops = [0, *(mark.moves for mark in self.replay.marks), len(self.replay)][::way]
        self.go_to(next((stop for stop in stops if (stop - self.at) * way > 0), self.at))

    def _toggle(self) -> None:
        if self.at == len(self.replay):
            self.at = 0
        self.playing, self._next_at = not self.playing, 0.0
        self.refresh()

    def _pace(self, speed: float) -> None:
        self.speed = speed

    def _offer_game(self) -> None:
        self.go_to(self.at)
        moment = self.replay.moment(self.at)
        words = (
            f"The replay closes, and the same seats play on from round {moment.round} in a new "
            "saved game. The game that you are watching stays as it is."
        )
        if self.replay.guarded:
            words += " It is still in play, so the new one shuffles its hidden cards and its dice."
        confirm(self.app, "Start a new game from here?", words, "Start it", self._play_on)

    def _play_on(self) -> None:
        sit_down(self.app, lambda: self.replay.play_on(self.at), self, *self._over)

    def update(self, dt: float) -> None:
        if not self._loaded and self.app.work_on(self.replay.loading):
            self._loaded = True
            self.refresh()
            if self.replay.problem:
                self.app.toast(self.replay.problem, "warning")
        self.watched.update(dt * self.speed)
        if self.playing and self.app.time >= self._next_at and not self.watched.busy:
            self._step(1)
            self.playing = self.at < len(self.replay)
            pause = max(_QUICKEST, self.app.duration(_PACE)) / self.speed
            self._next_at = self.app.time + pause
            self.app.after(pause)
        self.animating = self.watched.animating or self._shown != self.at

    def receive(self, event: pygame.Event) -> None:
        keys: dict[int, Callable[[], object]] = {
            pygame.K_LEFT: partial(self._step, -1),
            pygame.K_RIGHT: partial(self._step, 1),
            pygame.K_PAGEUP: partial(self._skip, -1),
            pygame.K_PAGEDOWN: partial(self._skip, 1),
            pygame.K_HOME: partial(self.go_to, 0),
            pygame.K_END: lambda: self.go_to(len(self.replay)),
            pygame.K_p: self._toggle,
            pygame.K_MINUS: partial(self._speeds.step, -1, round_again=False),
            pygame.K_PLUS: partial(self._speeds.step, 1, round_again=False),
        }
        if is_key(event, *keys):
            keys[event.key]()
        else:
            super().receive(event)
