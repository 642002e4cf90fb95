"""A game at the table: it draws one seat's controls, and hands them the mouse and the keys."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import pygame

from rally_desktop.controls.panel import Key, Panel, Preview, Verb
from rally_desktop.controls.seat import AnyControls, SeatControls
from rally_desktop.core.refusal import Refusal
from rally_desktop.table import Client
from rally_desktop.ui import sound
from rally_desktop.ui.app import App
from rally_desktop.ui.form import is_key
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.panels import draw_focus
from rally_desktop.ui.paint.stand_ins import name_seats
from rally_desktop.ui.paint.tooltip import Tooltip, tooltip_box
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.tabletop.banner import draw_banner, draw_curtain
from rally_desktop.ui.tabletop.hooks import TableHooks
from rally_desktop.ui.tabletop.host import Host
from rally_desktop.ui.tabletop.log_panel import LogPanel
from rally_desktop.ui.tabletop.marks import clear_place, draw_arrow
from rally_desktop.ui.tabletop.pointer import Pointer, Spot
from rally_desktop.ui.tabletop.topbar import pill_rects, top_bar
from rally_desktop.ui.tabletop.tweens import Tweens
from rally_desktop.ui.widgets import Button, cut_top

P = TypeVar("P", bound=Panel)

_BAR = 58
_LARGEST_THING = 260
"""A taller spot is a region, and a refusal need not keep clear of it."""
_BANNER, _REFUSAL = 1.5, 3.0
_CLICKS: tuple[Verb, ...] = ("drop", "press", "lift")
_SOUNDS: dict[Verb, sound.Name] = {"lift": "lift", "drop": "drop"}
_NOTHING = Preview()


class TableScene(TableHooks, Scene, Generic[P]):
    controls_type: ClassVar[type[AnyControls]]

    def __init__(self, app: App, client: Client, host: Host) -> None:
        Scene.__init__(self, app)
        self.client, self.host, host.scene = client, host, self
        self._controls = [self.controls_type(client, seat) for seat in range(len(client.players))]
        self.shown = next(iter(client.people), 0)
        """The seat whose controls are drawn."""
        self.panel: P = self.controls.panel()
        self.pointer, self.tweens, self.log_panel = Pointer(app, self), Tweens(app), LogPanel(self)
        self.board, self._bar = pygame.Rect(), pygame.Rect()
        self.refusal: Refusal | None = None
        self.form.keyboard = False
        self._size = app.size
        self._version: int | None = None
        self._playing: int | None = None
        self._banner, self._prompt = ("", 0.0, 0.0), ""
        self._refused_at = (pygame.Rect(), 0.0)
        self._pointed_out: list[pygame.Rect] = []
        name_seats(client.players)

    @property
    def controls(self) -> SeatControls[Any, Any, Any, P]:
        return self.controls_of(self.shown)

    def controls_of(self, seat: int) -> SeatControls[Any, Any, Any, P]:
        return self._controls[seat]

    @property
    def curtained(self) -> pygame.Rect:
        """What a curtain covers."""
        return self.board

    @property
    def holding(self) -> bool:
        return self.panel.held is not None

    @property
    def pointed(self) -> Preview:
        """What the controls say of the thing under the pointer."""
        tip = self.pointer.tip
        return tip if isinstance(tip, Preview) else _NOTHING

    # Targets

    def spot(self, key: Key, rect: pygame.Rect, stop: bool | None = None) -> Spot:
        """Put a target on the screen. Unless told, the keyboard stops if it has verbs."""
        target, tip = self.panel.targets[key], partial(self.controls.preview, key)
        spot = Spot(key, rect, tip=tip, topic=target.topic, stop=bool(target.verbs))
        if target.why_not or {"drop", "press"} & {*target.verbs}:
            spot.press = partial(self.click, key)
        if "lift" in target.verbs:
            spot.lift = partial(self.act, "lift", key)
        if "double" in target.verbs:
            spot.double = partial(self.act, "double", key)
        spot.stop = spot.stop if stop is None else stop
        return self.pointer.add(spot)

    def button(self, key: Key, rect: pygame.Rect, size: int = 22, tip: str = "") -> Button:
        """A target as a button. Without a `tip`, its preview shows at once."""
        target = self.panel.targets[key]
        press = partial(self.act, "press", key, quietly=True)
        reason = target.why_not.sentence if target.why_not else None
        button = Button(rect, target.label, press, target.style, reason, tip or None, size)
        spot = self._spot_for(key, self.form.add(button))
        if not (tip or reason):
            spot.tip = partial(self.controls.preview, key)
        return button

    def click(self, key: Key) -> None:
        """Do what a click on that target does, if it is there."""
        if target := self.panel.targets.get(key):
            refused: Verb = "drop" if self.holding else "press"
            if target.verbs or target.why_not:
                self.act(next((verb for verb in _CLICKS if verb in target.verbs), refused), key)

    def act(self, verb: Verb, key: Key, quietly: bool = False) -> None:
        before, outline = self.panel, self.held_outline()
        made, refusal = self.controls.act(verb, key, before.revision)
        if before.held is not None and self.controls.held is None:
            self.let_fall(outline, dropped=verb == "drop", used=bool(made))
        if made:
            self.host.moved()
        self.refusal = None
        self.catch_up()
        self.panel = self.controls.panel()
        if refusal:
            self.refuse(refusal)
        elif not (made or quietly):
            sound.play(_SOUNDS.get(verb, "click"))
        if made or self.panel.of_kind("way"):
            self.pointer.hush()
        if self.panel.focus and verb not in ("turn", "turn_back"):
            self.pointer.focus(self.panel.focus)
        self.refresh()

    def take(self, seat: int) -> None:
        """Give that seat the mouse. What it had begun is still there."""
        if self.client.may_take_mouse(seat):
            self.client.take_mouse(seat)
        self.catch_up()
        self.settle_spots()

    def put_back(self) -> bool:
        """Take back what the person has begun. False if there is nothing."""
        if begun := "back" in self.panel.targets:
            self.act("press", "back", quietly=True)
        return begun

    def turn(self, onward: bool = True) -> bool:
        """Turn what is pointed at, or else what is held. False if neither turns."""
        spot = self.pointer.spot
        for key in (spot and spot.key, "held"):
            if (target := self.panel.targets.get(key)) and "turn" in target.verbs:
                self.act("turn" if onward or "turn_back" not in target.verbs else "turn_back", key)
                return True
        return False

    def refuse(self, refusal: Refusal) -> None:
        sound.play("refuse")
        if self.holding:  # What is held has its own words beside the pointer.
            self.app.toast(refusal.sentence)
            return
        self.refusal, spot = refusal, self.pointer.spot
        small = spot is not None and spot.rect.height < self.app.px(_LARGEST_THING)
        place = spot.rect if spot and small else pygame.Rect(self.pointer.pos, (1, 1))
        self._refused_at = place, self.app.time + _REFUSAL
        self.app.after(_REFUSAL)

    def _spot_for(self, key: Key, button: Button) -> Spot:
        """The form works its buttons by mouse; a spot lets the keyboard reach one."""

        def tip() -> Tooltip | None:
            said = button.tooltip() if self.pointer.by_keys else None
            return Tooltip("", [said]) if isinstance(said, str) else said

        press = None if button.reason else button.on_press
        return self.pointer.add(Spot(key, button.rect, press, tip))

    def command(self, button: Button) -> Spot:
        """A button that is no seat's target."""
        return self._spot_for(("button", button.label), self.form.add(button))

    # Time

    def banner(self, words: str, weight: float = 1) -> None:
        self._banner = words, self.app.time, self.app.duration(_BANNER * weight)

    def banner_height(self) -> int:
        return self.board.top + self.app.px(70)

    def catch_up(self, animated: bool = True) -> None:
        """Show whatever has changed at the table."""
        client, first = self.client, self._version is None
        if self._version == client.version:
            return
        self._version = client.version
        self.refresh()
        playing, self._playing = self._playing, client.playing
        same_seat = playing == self._playing and client.focus in (None, self.shown)
        if not first and same_seat and client.showing is self.panel.game:
            # Only a hint has come.
            self.panel = self.controls.panel()
            return
        events, _, redraw = client.take_news()
        events = events if animated else []
        before, focus = self.shown, client.focus
        self.shown = self.seat_to_watch(events) if focus is None else focus
        self.panel, self.refusal, self.log_panel.skipped = self.controls.panel(), None, 0
        if redraw or not animated:
            self.skip()
        seconds = self.play_out(events, self.shown != before)
        if self.panel.focus and not self.holding:
            self.pointer.focus(self.panel.focus)
        self.host.changed(seconds)

    def tick(self) -> None:
        self.host.tick()

    def update(self, dt: float) -> None:
        self.catch_up()
        self.host.update()
        self.settle_spots()
        self.tweens.update(dt)
        was_busy = self.busy
        self.advance(dt)
        if was_busy and not self.busy:
            self.app.wake()  # The result waits for the last animation.
        _, since, seconds = self._banner
        moving = self.busy or self.tweens.busy or self.host.fuse() > 0
        self.animating = moving or self.app.time < since + seconds

    # Layout and drawing

    def settle_spots(self) -> None:
        self.arrange(self._size)

    def layout(self, size: Size) -> None:
        px, client = self.app.px, self.client
        self._size = size
        if self._version is None:
            self.catch_up()
        elif self.app.scene.overlay:  # The table has gone on under it.
            self.catch_up(animated=False)
        self.pointer.clear()
        self.board = pygame.Rect((0, 0), size)
        self._bar = cut_top(self.board, px(_BAR))
        note = self.host.note()
        log = self.divide(partial(self.log_panel.room_for, note))
        self.lay_table()
        untold = self.untold_lines()
        told = client.log[: len(client.log) - untold]
        self.log_panel.lay(log, note, told, () if untold else client.recap)
        if client.curtain:
            self.form.clear()
            self.pointer.clear()
        self.host.lay_bar(self._bar)
        pills = pill_rects([*self.phases], self.heading()[1], *self._bar.size, self.app.scale)
        for phase, rect in pills.items():
            topic = self.topic or phase.lower()
            rules = partial(self.host.open_rules, topic)
            tip = partial(Tooltip, phase, [self.phases[phase], "Click for its rules."])
            self.pointer.add(Spot(("phase", phase), rect, rules, tip, topic=topic, stop=False))
        self._prompt = self.prompt()
        self._pointed_out = [*filter(None, map(self.rect_of, self.pointed_out_keys()))]

    def pointed_out_keys(self) -> list[Key]:
        """The targets of the move that a hint, a lesson or a replay shows."""
        hint = self.client.hint(self.shown)
        move = self.client.coming or (hint and hint.move)
        return [*self.controls.keys_for(move)] if move else []

    def rect_of(self, key: Key) -> pygame.Rect | None:
        """Where an arrow points for that target."""
        spot = self.pointer.find(key)
        return spot.rect if spot else None

    def draw(self, surface: pygame.Surface) -> None:
        scale, client = self.app.scale, self.client
        surface.fill(palette.NIGHT, (self._bar.topright, (self._size[0], self._bar.height)))
        if not client.curtain or self.curtained != self.board:
            self.draw_table(surface)
            self.log_panel.draw(surface)
        if client.curtain:
            player, alone = client.players[self.shown], len(client.people) == 1
            draw_curtain(surface, self.curtained, player, self.shown, scale, alone)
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
        words, since, seconds = self._banner
        if not self.client.curtain:
            self.draw_held(surface)
            if now < since + seconds:
                centre = self.board.centerx, self.banner_height()
                draw_banner(surface, words, centre, (now - since) / seconds, scale)
        place, until = self._refused_at
        if self.refusal and now < until:
            self._draw_tip(surface, Tooltip("", [self.refusal.sentence], "bad"), place)
        elif spot and (tip := pointer.tip) and (tip.title or tip.lines):
            tip = Tooltip(tip.title, tip.lines, tip.tone) if isinstance(tip, Preview) else tip
            self._draw_tip(surface, tip, self.held_outline() or spot.rect)

    def _draw_tip(self, surface: pygame.Surface, tip: Tooltip, beside: pygame.Rect) -> None:
        box, gap = tooltip_box(tip, self.app.scale), self.app.px(14)
        within = self.board if self.board.collidepoint(beside.center) else self.app.rect
        surface.blit(box, clear_place(box.size, beside, self.tip_avoids(), within, gap))

    # Input

    def receive(self, event: pygame.Event) -> None:
        self.catch_up()
        self.settle_spots()
        if not self.host.takes(event):
            super().receive(event)

    def handle(self, event: pygame.Event) -> None:
        if self.key(event) or self.pointer.handle(event):
            return
        right_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
        if (right_click or is_key(event, pygame.K_r)) and self.turn(not self.app.shift):
            return
        if event.type == pygame.MOUSEWHEEL and event.y:
            over_log = self.log_panel.rect.collidepoint(self.app.mouse)
            if not (event.step == 1 and self.turn(event.y < 0)) and over_log:
                self.log_panel.skipped += event.y
                self.refresh()
        elif right_click or is_key(event, pygame.K_QUESTION):
            if (spot := self.pointer.spot) and spot.topic and not self.holding:
                self.host.open_rules(spot.topic)
        else:
            self.host.handle(event)

    def lose_focus(self) -> None:
        self.pointer.let_go()
        if self.holding:
            self.put_back()

    def resume(self) -> None:
        self.catch_up(animated=False)
        self.host.resume()
        self.refresh()

    def may_leave(self, try_again: Callable[[], object]) -> bool:
        return self.host.may_leave(try_again)

    def rescue(self) -> Path | None:
        return self.host.rescue()

    def close(self) -> None:
        self.host.close()
