"""The host of a game in play: its pace, its buttons and keys, and the way to its menu."""

import math
import tomllib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import pygame

from rally_desktop.core.phrases import listed, short_name
from rally_desktop.folders import ART
from rally_desktop.table import HotSeat
from rally_desktop.ui import phones, sound
from rally_desktop.ui.app import App
from rally_desktop.ui.form import is_key
from rally_desktop.ui.scenes.game_menu import GameMenu
from rally_desktop.ui.scenes.joining import open_phones
from rally_desktop.ui.scenes.log import open_log
from rally_desktop.ui.scenes.phone_host import PhoneHost
from rally_desktop.ui.scenes.result import show_result
from rally_desktop.ui.scenes.rules import open_rules
from rally_desktop.ui.scenes.unsaved import UnsavedGame
from rally_desktop.ui.tabletop.curtain import CurtainGuard
from rally_desktop.ui.tabletop.host import UNDO_TIPS, Command, Host, Note
from rally_desktop.ui.widgets import Button, columns, cut_right, show_keys

_KEYS = (
    ("Arrows, Tab", "Point at the next thing"),
    ("Enter", "Click what is pointed at"),
    ("Esc", "Put back, or open the menu"),
    ("Space", "Go on, or skip the others' moves"),
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
    ("H", "Ask for a hint"),
    ("?, right click", "The rule for what is pointed at"),
    ("L", "The whole log"),
    ("F1", "This list"),
)
_AFTER_A_PICK = {"instant": 0.0, "pause": 2.5, "confirm": math.inf}
_AFTER_A_VISIT, _UNSEEN_MOVE, _POLL, _SLOW_POLL = 1.1, 0.4, 0.02, 0.1
"""Seconds."""
_MOVES_A_FRAME = 2


@cache
def _tips() -> dict[str, Any]:
    return tomllib.loads((ART / "tips.toml").read_text(encoding="utf-8"))


class Playing(Host):
    def __init__(self, app: App, client: HotSeat) -> None:
        super().__init__(partial(open_rules, app))
        self.app, self.client, self.table = app, client, client.table
        self._curtain, self._unsaved = CurtainGuard(app), UnsavedGame(app, client.table)
        self._holder: int | None = None
        self._tip: str | None = None
        self._notes: dict[int, tuple[object, Note | None]] = {}
        """By seat, with what each rests on. A panel is too slow to make for a rival's move."""
        self._poll_at = self._kept_until = 0.0
        self._hurrying = self._ended = False
        self._phones = PhoneHost(app, client)

    # What it adds to the screen

    def lay_bar(self, bar: pygame.Rect) -> None:
        scene, px = self.scene, self.app.px

        def place(width: int = 92) -> pygame.Rect:
            return cut_right(bar, px(width)).inflate(-px(8), -px(18))

        if self.client.curtain:
            middle = self._curtain.button_place(scene.curtained)
            lift = Button(middle, "Show my hand", self.client.lift_curtain, "primary", size=28)
            scene.pointer.focus(scene.command(lift).key)
            self._lay_others()
        cut_right(bar, px(6))
        menu, rules = place(), place()
        if not scene.lays_undo:
            for key, rect in reversed([(key, place()) for key in UNDO_TIPS]):
                scene.button(key, rect, tip=UNDO_TIPS[key])
        read = partial(self.open_rules, scene.topic or scene.heading()[1].lower())
        tip = "Or right-click anything on the table"
        scene.command(Button(rules, "Rules", read, tip=tip, size=22))
        scene.command(Button(menu, "Menu", self._open_menu, tip="Esc. F1 lists the keys.", size=22))
        if link := phones.at(self.app, self.table):
            label, tip = f"Phones: {len(link.seats)}", "Who is on a phone, and how to join."
            scene.command(Button(place(140), label, self.open_phones, tip=tip, size=22))
        if trouble := self.table.autosave and self.table.autosave.trouble:
            save = self._unsaved.save_now
            scene.command(
                Button(place(130), "Not saved", save, "danger", tip=str(trouble), size=22)
            )

    def _lay_others(self) -> None:
        """Somebody else may have the mouse. They get a curtain of their own."""
        scene, px, client = self.scene, self.app.px, self.client
        others = [seat for seat in client.people if client.may_take_mouse(seat)]
        width = min(scene.curtained.width - px(40), len(others) * px(240))
        row = pygame.Rect(0, 0, width, px(46)).move_to(
            midbottom=scene.curtained.move(0, -px(30)).midbottom
        )
        for seat, place in zip(others, columns(row, len(others), px(10)), strict=True):
            label = f"I am {short_name(client.players[seat].name)}"
            scene.command(Button(place, label, partial(scene.take, seat), size=22))

    def prompt(self) -> str:
        client = self.client
        if client.curtain:
            return "The next hand is secret. Click the button, or press Tab and then Enter."
        if client.playing is None and (client.free or (client.on_phones and not client.leaving)):
            ready = [*map(self._name_and_phase, client.awaited)]
            return f"Still to play: {listed(ready)}." if ready else ""
        if not client.leaving or self.table.over:
            return ""
        if client.lingering:
            return "Take your last move back, or pass the mouse on."
        if self._pausing and self.app.settings.picks == "confirm":
            return "Your pick is final once you pass the hand on."
        if self._pausing:
            return "The hand passes on in a moment, unless you take your pick back."
        if self.table.is_early(self.scene.shown):
            return "Your moves are sealed, and are made once the others have caught up."
        return "Done. Undo now, if that was a slip." if self._can_undo else "Done."

    def _name_and_phase(self, seat: int) -> str:
        name, phase = short_name(self.client.players[seat].name), self.client.phase_of(seat)
        return name if phase == self.client.slowest_phase else f"{name} (already in {phase})"

    def note(self) -> Note | None:
        scene, panel, self._tip = self.scene, self.scene.panel, None
        if scene.refusal and scene.refusal.code:
            topic = f"{scene.topic}:{scene.refusal.code}".lstrip(":")
            why = Command("Show the rule", partial(self.open_rules, topic))
            return Note("Not allowed", scene.refusal.sentence, [why])
        # Whichever seat is live, since the mouse crosses others on its way to the buttons.
        for seat in sorted(scene.seats_in_view(), key=lambda seat: not self._wants_hint(seat)):
            asked = self.client.revision(seat), self.client.is_hinting(seat), self.client.hint(seat)
            if seat == scene.shown or self._notes.get(seat, ((), None))[0] != asked:
                self._notes[seat] = asked, self._note_for(seat)
            if note := self._notes[seat][1]:
                return note
        if note := self._phones.note():
            return note
        seen = self.app.settings.tips_seen if self.app.settings.tips else panel.tips
        self._tip = next((subject for subject in panel.tips if subject not in seen), None)
        if self._tip is None:
            return None
        stop = Command("No more tips", partial(self._change_settings, tips=False))
        tip = _tips()[self._tip]
        return Note(tip["title"], tip["words"], [Command("Got it", self.moved), stop])

    def _wants_hint(self, seat: int) -> bool:
        return self.client.is_hinting(seat) or self.client.hint(seat) is not None

    def _note_for(self, seat: int) -> Note | None:
        scene, name = self.scene, short_name(self.client.players[seat].name)
        panel = scene.controls_of(seat).panel()
        again = self.table.why_asked_again(seat)
        if panel.notice is None:
            return Note(name, again) if again else None
        title, words, key = panel.notice

        def press() -> None:
            del self._notes[seat]
            if seat != scene.shown:
                scene.take(seat)
            scene.act("press", key, quietly=True)

        words = f"{again} {words}" if again and not self._wants_hint(seat) else words
        buttons = [Command(panel.targets[key].label, press)] if key else []
        return Note(f"{name}: {title}" if self.client.shared else title, words, buttons)

    def commands(self) -> list[Command]:
        if self._pausing:
            back = Command("Take it back", partial(self.scene.click, "undo"), UNDO_TIPS["undo"])
            tip = "Space" if self.client.lingering else "Settings can make a pick pass at once."
            return [back, Command("Pass on", self._pass_on, tip, "primary")]
        if self.table.over:
            return [Command("See the result", self.conclude, style="primary")]
        skip = Command("Skip ahead", self._hurry, "Space does the same.")
        return [skip] * (self.client.mouse is None and not self._unpaced)

    def phone_trouble(self, seat: int) -> str:
        trouble = "Bot stands in" if self.client.players[seat].bot else "Offline"
        return trouble * self._phones.is_offline(seat)

    def fuse(self) -> float:
        left = (self.table.paused_until - self.app.time) / _AFTER_A_PICK["pause"]
        burning = 0 < left < math.inf and self._pausing and not self.client.lingering
        return min(1, left) if burning else 0

    # Time

    def tick(self) -> None:
        for warning in self.table.take_warnings():
            self.app.toast(warning, "warning")
            self.scene.refresh()
        self._phones.tick(self.scene)
        self._let_the_table_move()
        self._phones.keep_up(self.scene)

    def _let_the_table_move(self) -> None:
        app, table, covered = self.app, self.table, self.app.scene is not self.scene
        if covered and self._can_undo and not self.client.on_phones:
            return  # The pause begins again once the person can see it.
        self.client.kept_until = math.inf if self.scene.keeps_the_mouse() else self._kept_until
        for _ in range(_MOVES_A_FRAME):
            if not self.client.tick(app.time):
                break
            if not covered:
                self.scene.catch_up()
            elif not self.client.on_phones:
                table.paused_until = app.time + app.duration(_UNSEEN_MOVE)
        else:
            app.wake()
        if table.busy:
            # A save is written in a moment, but a bot's thought is not worth many frames.
            waited = app.time - table.paused_until
            self._wake_at(app.time + min(_SLOW_POLL, max(_POLL, waited / 2)))
        if app.time < table.paused_until:
            self._wake_at(table.paused_until)
        if app.time < self.client.kept_until:
            self._wake_at(self.client.kept_until)

    def open_phones(self) -> None:
        open_phones(self.app, self.client)

    def update(self) -> None:
        shown = not self.scene.busy and self.app.time >= self.table.paused_until
        if self.is_over() and shown and not self._ended:
            self._ended = True
            self.conclude()
        self._ended = self._ended and self.is_over()
        self._phones.caught_up()

    def is_over(self) -> bool:
        return self.table.over

    def conclude(self) -> None:
        show_result(self.app, self.table)

    def changed(self, seconds: float) -> None:
        client, seat = self.client, self.client.playing
        self.table.paused_until = self.app.time + max(seconds * (not self._unpaced), self._grace())
        self._kept_until = self.app.time + max(seconds, _AFTER_A_VISIT) * client.free
        if client.curtain:
            self._lower_curtain()
        if seat is not None:
            if seat != self._holder and client.shared and not self.scene.keeps_the_mouse():
                self.scene.banner(f"Over to {short_name(client.players[seat].name)}")
                sound.play("turn")
            self._holder, self._hurrying = seat, False
        elif self._hurrying:
            self._hurry()

    def moved(self) -> None:
        """A move dismisses the tip, so that the next one can have its turn."""
        if self._tip:
            self._change_settings(tips_seen=(*self.app.settings.tips_seen, self._tip))
            self._tip = None

    def resume(self) -> None:
        self.table.paused_until = self.app.time + self._grace()
        if self.client.curtain:
            self._lower_curtain()

    @property
    def _unpaced(self) -> bool:
        """Several people move when they like, so the table waits for nobody's animation."""
        return self.client.free or bool(self.client.on_phones)

    @property
    def _can_undo(self) -> bool:
        """Whether the holder has finished with a move that can still be taken back."""
        seat = self.client.mouse
        return seat is not None and self.client.leaving and not self.client.why_no_undo(seat)

    @property
    def _picked(self) -> bool:
        return self.client.adapter.is_secret(self.client.showing)

    @property
    def _pausing(self) -> bool:
        """Whether the mouse waits long enough to be worth buttons."""
        return self.client.lingering or (self._picked and self._grace() > 0)

    def _grace(self) -> float:
        if not self._can_undo:
            return 0
        return _AFTER_A_PICK[self.app.settings.picks] if self._picked else _AFTER_A_VISIT

    def _wake_at(self, when: float) -> None:
        if when < math.inf and (self._poll_at <= self.app.time or when < self._poll_at):
            self._poll_at = when
            self.app.after(when - self.app.time)

    def _pass_on(self) -> None:
        self.client.lingering, self.table.paused_until = False, self.app.time
        self.app.wake()

    def _hurry(self) -> None:
        """Skip what is playing out, and go on to the next person."""
        if not self._pausing:  # A stray click must not make a pick final.
            self.scene.skip()
            self.table.paused_until, self._hurrying = self.app.time, True

    def _lower_curtain(self) -> None:
        self._curtain.fall()
        self.scene.pointer.by_keys = False

    # Input

    def takes(self, event: pygame.Event) -> bool:
        if self.client.curtain:
            return self._curtain.swallows(event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.clicks > 1:
            # The buttons that the first click has brought lie where the mouse is.
            return self._pausing or self._phones.note() is not None
        return False

    def handle(self, event: pygame.Event) -> None:
        scene, app = self.scene, self.app
        if is_key(event, pygame.K_SPACE) and self._pausing and not self.client.curtain:
            self._pass_on()
        elif event.type == pygame.MOUSEBUTTONDOWN or is_key(event, pygame.K_SPACE):
            if self.client.playing is None and not self._unpaced:
                self._hurry()
        elif is_key(event, pygame.K_ESCAPE):
            if not scene.put_back():
                self._open_menu()
        elif app.ctrl and is_key(event, pygame.K_z, pygame.K_y):
            scene.click("redo" if event.key == pygame.K_y or app.shift else "undo")
        elif is_key(event, pygame.K_h):
            scene.click("hint")
        elif is_key(event, pygame.K_l):
            open_log(app, self.table)
        elif event.type == pygame.DROPFILE:
            app.open_file(Path(event.file))
        elif is_key(event, pygame.K_F1):
            show_keys(app, [*scene.keys, *_KEYS])

    def _open_menu(self) -> None:
        self.app.push(GameMenu(self.app, self.client, [*self.scene.keys, *_KEYS]))

    def _change_settings(self, **changes: Any) -> None:
        self.app.change_settings(**changes)
        self.scene.refresh()

    # Leaving

    def may_leave(self, try_again: Callable[[], object]) -> bool:
        return self._unsaved.may_leave(try_again)

    def rescue(self) -> Path | None:
        return self.table.save_now()

    def close(self) -> None:
        if phones.at(self.app, self.table):
            phones.stop(self.app)
        self.table.close()
