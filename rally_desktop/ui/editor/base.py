"""What the course and tile editors share: the canvas, the sidebars and trying the work out."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import pygame

from rally_desktop.content.track.assembly import BadCourse, Track
from rally_desktop.content.track.editing.work import TrackWork
from rally_desktop.content.track.tile import Side
from rally_desktop.ui.app import App
from rally_desktop.ui.editor.canvas import Canvas, Tool
from rally_desktop.ui.editor.overlays import Pen
from rally_desktop.ui.editor.saving import Errand
from rally_desktop.ui.editor.sidebar import Column
from rally_desktop.ui.editor.trial_races import Trial
from rally_desktop.ui.editor.work_editor import Exits, WorkEditor
from rally_desktop.ui.form import is_key
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Size
from rally_desktop.ui.widgets import (
    Button,
    Choice,
    Tooltip,
    cut_left,
    cut_right,
    cut_top,
    draw_tooltip,
    rows,
)

T = TypeVar("T")
S = TypeVar("S")

_KEYS = (
    ("Tab", "Go to the next control; the blueprint is one"),
    ("Arrows", "Move the pointer, finely with Shift"),
    ("N, P", "Hop the pointer to the next or previous place"),
    ("Enter", "Click at the pointer"),
    ("Wheel, +, −", "Zoom. Drag with the right button to pan"),
    ("Home", "Show everything"),
    ("F", "Turn to the other side"),
    ("Delete", "Remove what is selected"),
    ("F5, F6", "Test race, and play"),
    ("Esc", "Put back what is held, or open the menu"),
)


class Editor(WorkEditor[T], Generic[T, S]):
    """Edits a T, in which an S can be selected."""

    keys: Sequence[tuple[str, str]] = ()
    tool: Tool
    work: TrackWork[T]

    def __init__(self, app: App, work: TrackWork[T], exits: Exits) -> None:
        super().__init__(app, work, exits)
        self.canvas = Canvas(lambda: self.tool)
        self.canvas.app = app
        self.selected: S | None = None
        self.trial: Trial | None = None
        self.track: Track | None = None
        self.trouble: str | None = None
        """Why there is no track to race on."""
        self._remark: Tooltip | None = None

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
    def shortcuts(self) -> dict[int, Errand]:
        """Plain keys, besides the shared ones."""

    def select(self, thing: S | None) -> None:
        self.selected = thing
        self.refresh()

    def changed(self) -> None:
        try:
            self.track, self.trouble = self.work.track(self.side), None
        except BadCourse as refusal:
            self.track, self.trouble = None, str(refusal)
        if self.trial and not (self.track and self.track.course == self.trial.track.course):
            self.trial.stop()
            self.trial = None
        super().changed()

    def remark(self, tip: Tooltip) -> None:
        """Shown beside the pointer in this frame."""
        self._remark = tip

    def pen(self, surface: pygame.Surface) -> Pen:
        return Pen(surface, self.app.scale, self.canvas.projection.unit)

    # The screen

    def layout(self, size: Size) -> None:
        px, (room, felt) = self.app.px, self.frame(size)
        if self._narrow:
            hint = cut_top(room, px(52))
            left, right = cut_left(room, px(370)), cut_right(room, px(400))
            test, play = rows(cut_right(felt, px(160), px(12)), 2, px(10))
        else:
            left, right = cut_left(room, px(390)), cut_right(room, px(420))
            hint = cut_top(room, px(56))
            play, test = (cut_right(felt, px(w), px(16)).inflate(0, -px(52)) for w in (210, 200))
        self._areas |= {"left": left, "right": right, "hint": hint}
        insides = left.inflate(-px(42), -px(28)), right.inflate(-px(48), -px(28))
        sidebars = [Column(self.form, each) for each in insides]
        self.arrange_parts(sidebars[0], sidebars[1], room, felt.inflate(-px(20), -px(20)))
        for sidebar in sidebars:
            sidebar.finish()
        self._add_race_buttons(test, play)
        self.add_bar()

    def add_to_bar(self, bar: pygame.Rect) -> None:
        px, sides = self.app.px, {side: side.label for side in Side}
        place = cut_left(bar, px(270 if self._narrow else 340), px(20))
        turn = self.form.add(Choice(place, sides, self.side, lambda _: self.turn_over()))
        turn.tip = f"Turn the {self.work.noun} to its other side (F)"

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
        surface.fill(palette.PANEL, areas["hint"])
        self.draw_frame(surface)
        words = line(self.tool.hint, px(22), width=areas["words"].width)
        put(surface, words, midleft=areas["words"].midleft)

    def draw_above(self, surface: pygame.Surface) -> None:
        if self._remark:
            reach = self.app.px(60)
            near = pygame.Rect(0, 0, reach, reach).move_to(center=self.canvas.pointer)
            draw_tooltip(surface, self._remark, near, self.app.scale)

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
        super().receive(event)

    def handle(self, event: pygame.Event) -> None:
        if is_key(event, pygame.K_ESCAPE):
            if self.form.typing:
                self.form.focus(self.canvas)
            elif not self.tool.cancel():
                if self.selected is None:
                    self.open_menu()
                self.select(None)
        elif event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
        elif event.type == pygame.KEYDOWN and not self.app.ctrl and not self.canvas.view_key(event):
            plain = {pygame.K_f: self.turn_over, **self.shortcuts()}
            if event.key in plain:
                plain[event.key]()

    def commands(self) -> dict[int, Errand]:
        return super().commands() | {pygame.K_F5: self._test, pygame.K_F6: self._play}

    def all_keys(self) -> list[tuple[str, str]]:
        return [*self.keys, *_KEYS]

    def put_back(self) -> None:
        self.tool.cancel()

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

    def close(self) -> None:
        super().close()
        if self.trial:
            self.trial.stop()
