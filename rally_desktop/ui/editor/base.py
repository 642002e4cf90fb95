"""What both editors share: the bar, the tray, the sidebars, history and trying the work out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import pygame

from rally_desktop.content.problems import BadFile
from rally_desktop.content.track.assembly import BadCourse, Track
from rally_desktop.content.track.editing.spaces import CannotEdit
from rally_desktop.content.track.editing.work import Work, read_work
from rally_desktop.content.track.tile import Side
from rally_desktop.ui import sound
from rally_desktop.ui.app import App
from rally_desktop.ui.editor.canvas import Canvas, Tool
from rally_desktop.ui.editor.overlays import Pen
from rally_desktop.ui.editor.saving import Errand, Saving, attempt
from rally_desktop.ui.editor.sidebar import Column
from rally_desktop.ui.editor.trial_races import Trial
from rally_desktop.ui.form import is_key
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.text import line, shortened
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.widgets import (
    Button,
    Choice,
    Label,
    Option,
    Tooltip,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    draw_panel,
    draw_tooltip,
    menu,
    rows,
    show_keys,
)

T = TypeVar("T")
S = TypeVar("S")

_NARROW = 1600
_KEYS = (
    ("Tab", "Go to the next control; the blueprint is one"),
    ("Arrows", "Move the pointer, finely with Shift"),
    ("N, P", "Hop the pointer to the next or previous place"),
    ("Enter", "Click at the pointer"),
    ("Wheel, +, −", "Zoom. Drag with the right button to pan"),
    ("Home", "Show everything"),
    ("F", "Turn to the other side"),
    ("Delete", "Remove what is selected"),
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
    ("Ctrl+S, Ctrl+O", "Save (with Shift, under a new name) and open"),
    ("F5, F6", "Test race, and play"),
    ("Esc", "Put back what is held, or open the menu"),
)


class Exits(NamedTuple):
    """Where an editor leads, as told by whoever opens it."""

    edit: Callable[["Editor[Any, Any]", Work[Any]], object] = lambda *_: None
    play: Callable[[App, Track], object] = lambda *_: None


NOWHERE = Exits()


class Editor(Scene, ABC, Generic[T, S]):
    """Edits a T, in which an S can be selected."""

    keys: Sequence[tuple[str, str]] = ()
    tool: Tool

    def __init__(self, app: App, work: Work[T], exits: Exits) -> None:
        super().__init__(app)
        self.work, self.exits = work, exits
        self.canvas = Canvas(lambda: self.tool)
        self.canvas.app = app
        self.saving = Saving(app, work, self._replaced)
        self.selected: S | None = None
        self.trial: Trial | None = None
        self.track: Track | None = None
        self.trouble: str | None = None
        """Why there is no track to race on."""
        self._remark: Tooltip | None = None
        self._narrow = False
        self._areas: dict[str, pygame.Rect] = {}

    # For each editor to fill in

    @property
    @abstractmethod
    def side(self) -> Side: ...

    @abstractmethod
    def turn_over(self) -> None: ...

    @abstractmethod
    def arrange_parts(
        self, left: Column, right: Column, table: pygame.Rect, tray: pygame.Rect
    ) -> None:
        """Fill the sidebars and the tray, and call `add_canvas` in its turn."""

    @abstractmethod
    def draw_table(self, surface: pygame.Surface) -> None: ...

    @abstractmethod
    def menu_options(self) -> list[Option]:
        """Besides saving, opening and leaving."""

    @abstractmethod
    def shortcuts(self) -> dict[int, Errand]:
        """Plain keys, besides the shared ones."""

    @abstractmethod
    def choose_file(self) -> None: ...

    # Changing the work

    def edit(self, change: Callable[[], T], gesture: object = None) -> bool:
        """A change that cannot be made is refused with its reason."""
        try:
            self.work.change(change(), gesture)
        except (CannotEdit, BadFile) as refusal:
            self.refuse(str(refusal))
            self.refresh()
            return False
        self.changed()
        return True

    def select(self, thing: S | None) -> None:
        self.selected = thing
        self.refresh()

    def refuse(self, reason: str) -> None:
        sound.play("refuse")
        self.app.toast(reason, "bad")

    def changed(self) -> None:
        try:
            self.track, self.trouble = self.work.track(self.side), None
        except BadCourse as refusal:
            self.track, self.trouble = None, str(refusal)
        if self.trial and not (self.track and self.track.course == self.trial.track.course):
            self.trial.stop()
            self.trial = None
        self.saving.note_change()
        self.refresh()

    def remark(self, tip: Tooltip) -> None:
        """Shown beside the pointer in this frame."""
        self._remark = tip

    def pen(self, surface: pygame.Surface) -> Pen:
        return Pen(surface, self.app.scale, self.canvas.projection.unit)

    # The screen

    def layout(self, size: Size) -> None:
        px, room = self.app.px, pygame.Rect((0, 0), size)
        bar, tray = cut_top(room, px(64)), cut_bottom(room, px(146))
        felt = tray.inflate(-px(40), -px(28)).move(0, px(2))
        self._narrow = size[0] < px(_NARROW)
        if self._narrow:
            hint = cut_top(room, px(52))
            left, right = cut_left(room, px(370)), cut_right(room, px(400))
            test, play = rows(cut_right(felt, px(160), px(12)), 2, px(10))
        else:
            left, right = cut_left(room, px(390)), cut_right(room, px(420))
            hint = cut_top(room, px(56))
            play, test = (cut_right(felt, px(w), px(16)).inflate(0, -px(52)) for w in (210, 200))
        self._areas = {"bar": bar, "tray": tray, "left": left, "right": right, "hint": hint}
        self._areas["felt"] = felt
        insides = left.inflate(-px(42), -px(28)), right.inflate(-px(48), -px(28))
        sidebars = [Column(self.form, each) for each in insides]
        self.arrange_parts(sidebars[0], sidebars[1], room, felt.inflate(-px(20), -px(20)))
        for sidebar in sidebars:
            sidebar.finish()
        self._add_race_buttons(test, play)
        self._add_bar(bar.inflate(-px(40), -px(18)))

    def add_canvas(
        self, rect: pygame.Rect, bounds: tuple[float, float, float, float], margin: float
    ) -> None:
        px, canvas = self.app.px, self.canvas
        self.form.add(canvas).place(rect, bounds, margin)
        row = self._areas["hint"].inflate(-px(16), -px(18))
        zooms: list[tuple[str, int, Errand, str]] = [
            ("Fit", 64, canvas.fit, "Show everything (Home)"),
            ("+", 42, partial(canvas.zoom, 1), "Zoom in"),
            ("−", 42, partial(canvas.zoom, -1), "Zoom out"),
        ]
        places = [cut_right(row, px(width), px(6)) for _, width, _, _ in zooms]
        for place, (label, _, action, tip) in reversed(list(zip(places, zooms, strict=True))):
            self.form.add(Button(place, label, action, tip=tip, size=22))
        self._areas["words"] = row.move(px(8), 0).inflate(-px(8), 0)

    def draw(self, surface: pygame.Surface) -> None:
        px, areas = self.app.px, self._areas
        self._remark = None
        surface.set_clip(self.canvas.rect)
        self.draw_table(surface)
        if self.app.scene is self and (at := self.canvas.pointed):
            self.tool.draw(surface, at)
        surface.set_clip(None)
        colours = {"bar": palette.NIGHT, "tray": palette.WALNUT, "hint": palette.PANEL}
        for name, colour in (colours | dict.fromkeys(("left", "right"), palette.SIDEBAR)).items():
            surface.fill(colour, areas[name])
        for y in (areas["bar"].bottom - px(2), areas["tray"].top):
            surface.fill(palette.BRASS, (0, y, surface.width, px(3)))
        draw_panel(surface, areas["felt"], palette.FELT, (16, 32, 26), px(14), px(3))
        words = line(self.tool.hint, px(22), width=areas["words"].width)
        put(surface, words, midleft=areas["words"].midleft)

    def draw_above(self, surface: pygame.Surface) -> None:
        if self._remark:
            reach = self.app.px(60)
            near = pygame.Rect(0, 0, reach, reach).move_to(center=self.canvas.pointer)
            draw_tooltip(surface, self._remark, near, self.app.scale)

    def _add_bar(self, bar: pygame.Rect) -> None:
        px, add, work = self.app.px, self.form.add, self.work
        title, side, button = (280, 270, 78) if self._narrow else (370, 340, 110)
        heading = f"{work.noun.title()} editor"
        add(Label(cut_left(bar, px(title)), heading, 30, palette.BRASS, "title"))
        sides = {side: side.label for side in Side}
        turn = Choice(cut_left(bar, px(side), px(20)), sides, self.side, lambda _: self.turn_over())
        add(turn).tip = f"Turn the {work.noun} to its other side (F)"
        places = [cut_right(bar, px(button), px(8)) for _ in range(5)][::-1]
        state = " (not saved)" if work.unsaved else ""
        room = bar.width - line(state, px(24), face="bold").width - px(8)
        name = shortened(work.title or f"New {work.noun}", px(24), room, "bold")
        add(Label(bar, name + state, 24, palette.PARCHMENT, "bold"))
        buttons: list[tuple[str, Errand, str | None]] = [
            ("Undo", partial(self._step, -1), None if work.can_undo else "Nothing to undo"),
            ("Redo", partial(self._step, 1), None if work.can_redo else "Nothing to redo"),
            ("Save", self.saving.save, None),
            ("Menu", self._open_menu, None),
            ("Close", self._leave, None),
        ]
        for place, (label, action, reason) in zip(places, buttons, strict=True):
            add(Button(place, label, action, reason=reason, size=22))

    def _add_race_buttons(self, test: pygame.Rect, play: pygame.Rect) -> None:
        label = "Stop test" if self.trial and self.trial.running else "Test race"
        tip = "Bots race on it while you work (F5)"
        self.form.add(Button(test, label, self._test, "plain", self.trouble, tip, 26))
        tip = "Start a game on it (F6)"
        self.form.add(Button(play, "Play", self._play, "primary", self.trouble, tip, 30))

    # Input

    def receive(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self.canvas.cursor = None
            if any(event.buttons[1:]) and self.canvas.rect.collidepoint(event.pos):
                self.canvas.pan(*event.rel)
        # A field that is being typed in would swallow these.
        if event.type == pygame.KEYDOWN and (command := self._commands().get(event.key)):
            self.tool.cancel()
            command()
        else:
            super().receive(event)

    def handle(self, event: pygame.Event) -> None:
        if is_key(event, pygame.K_ESCAPE):
            if self.form.typing:
                self.form.focus(self.canvas)
            elif not self.tool.cancel():
                if self.selected is None:
                    self._open_menu()
                self.select(None)
        elif event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
        elif event.type == pygame.KEYDOWN and not self.app.ctrl and not self.canvas.view_key(event):
            plain = {pygame.K_f: self.turn_over, **self.shortcuts()}
            if event.key in plain:
                plain[event.key]()

    def _commands(self) -> dict[int, Errand]:
        if not self.app.ctrl:
            return {pygame.K_F1: self._show_keys, pygame.K_F5: self._test, pygame.K_F6: self._play}
        return {
            pygame.K_z: partial(self._step, 1 if self.app.shift else -1),
            pygame.K_y: partial(self._step, 1),
            pygame.K_s: self.saving.save_as if self.app.shift else self.saving.save,
            pygame.K_o: self.choose_file,
        }

    def _step(self, by: int) -> None:
        self.work.step(by)
        self._replaced()

    def _replaced(self) -> None:
        """Whatever the tool was holding may be gone."""
        self.tool.cancel()
        self.changed()

    def _test(self) -> None:
        if self.trial and self.trial.running:
            self.trial.stop()
        elif self.track:
            self.trial = Trial(self.app, self.track, self.refresh)
        else:
            self.refuse(self.trouble or "")
        self.refresh()

    def _play(self) -> None:
        if self.track:
            self.work.keep_rescue_copy()
            self.exits.play(self.app, self.track)
        else:
            self.refuse(self.trouble or "")

    def _show_keys(self) -> None:
        show_keys(self.app, [*self.keys, *_KEYS])

    def _open_menu(self) -> None:
        options = [
            Option("Open…", self.choose_file),
            Option("Save as…", self.saving.save_as),
            *self.menu_options(),
            Option("Keys", self._show_keys),
            Option("Close the editor", self._leave),
        ]
        menu(self.app, f"{self.work.noun.title()} editor", options)

    # Coming and going

    def open_file(self, path: Path) -> None:
        attempt(self.app, "Not opened", lambda: self.open_work(read_work(path)))

    def open_work(self, work: Work[Any]) -> None:
        self.exits.edit(self, work)

    def _leave(self) -> None:
        self.saving.when_safe(partial(self.app.remove, self))

    def lose_focus(self) -> None:
        self.tool.cancel()

    def may_quit(self) -> bool:
        self.tool.cancel()
        if self.work.unsaved:
            self.saving.when_safe(self.app.ask_to_quit)
            return False
        return True

    def rescue(self) -> Path | None:
        return self.work.keep_rescue_copy()

    def close(self) -> None:
        self.saving.close()
        if self.trial:
            self.trial.stop()
