"""What every editor shares: the bar, the tray, undo, saving and leaving."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import pygame

from rally_desktop.content.editing.opening import read_work
from rally_desktop.content.editing.work import Work
from rally_desktop.content.problems import BadFile, CannotEdit
from rally_desktop.content.track.assembly import Track
from rally_desktop.ui import sound
from rally_desktop.ui.app import App
from rally_desktop.ui.editor.saving import Errand, Saving, attempt
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.text import line, shortened
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.widgets import (
    Button,
    Label,
    Option,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    draw_panel,
    menu,
    show_keys,
)

T = TypeVar("T")

_NARROW = 1600
_KEYS = (
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
    ("Ctrl+S, Ctrl+O", "Save (with Shift, under a new name) and open"),
)


class Exits(NamedTuple):
    """Where an editor leads, as told by whoever opens it."""

    edit: Callable[["WorkEditor[Any]", Work[Any]], object] = lambda *_: None
    play: Callable[[App, Track], object] = lambda *_: None


NOWHERE = Exits()


class WorkEditor(Scene, ABC, Generic[T]):
    def __init__(self, app: App, work: Work[T], exits: Exits) -> None:
        super().__init__(app)
        self.work, self.exits = work, exits
        self.saving = Saving(app, work, self._replaced)
        self._narrow = False
        self._areas: dict[str, pygame.Rect] = {}

    # For each editor to fill in

    @property
    def heading(self) -> str:
        return f"{self.work.noun.title()} editor"

    def add_to_bar(self, bar: pygame.Rect) -> None:
        """The bar shrinks by what is added."""

    @abstractmethod
    def all_keys(self) -> list[tuple[str, str]]:
        """Besides those for undo and files."""

    @abstractmethod
    def put_back(self) -> None:
        """Let go of whatever is half done."""

    @abstractmethod
    def menu_options(self) -> list[Option]:
        """Besides saving, opening and leaving."""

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

    def refuse(self, reason: str) -> None:
        sound.play("refuse")
        self.app.toast(reason, "bad")

    def changed(self) -> None:
        self.saving.note_change()
        self.refresh()

    # The screen

    def frame(self, size: Size) -> tuple[pygame.Rect, pygame.Rect]:
        """The room between the bar and the tray, and the felt, which may be cut shorter."""
        px, room = self.app.px, pygame.Rect((0, 0), size)
        bar, tray = cut_top(room, px(64)), cut_bottom(room, px(146))
        felt = tray.inflate(-px(40), -px(28)).move(0, px(2))
        self._narrow = size[0] < px(_NARROW)
        self._areas = {"bar": bar, "tray": tray, "felt": felt}
        return room, felt

    def draw_frame(self, surface: pygame.Surface) -> None:
        """With the areas `left` and `right` as sidebars."""
        px, areas = self.app.px, self._areas
        colours = {"bar": palette.NIGHT, "tray": palette.WALNUT}
        for name, colour in (colours | dict.fromkeys(("left", "right"), palette.SIDEBAR)).items():
            surface.fill(colour, areas[name])
        for y in (areas["bar"].bottom - px(2), areas["tray"].top):
            surface.fill(palette.BRASS, (0, y, surface.width, px(3)))
        draw_panel(surface, areas["felt"], palette.FELT, (16, 32, 26), px(14), px(3))

    def add_bar(self) -> None:
        px, add, work = self.app.px, self.form.add, self.work
        bar = self._areas["bar"].inflate(-px(40), -px(18))
        title, button = (280, 78) if self._narrow else (370, 110)
        add(Label(cut_left(bar, px(title)), self.heading, 30, palette.BRASS, "title"))
        self.add_to_bar(bar)
        places = [cut_right(bar, px(button), px(8)) for _ in range(5)][::-1]
        state = " (not saved)" if work.unsaved else ""
        room = bar.width - line(state, px(24), face="bold").width - px(8)
        name = shortened(work.title or f"New {work.noun}", px(24), room, "bold")
        add(Label(bar, name + state, 24, palette.PARCHMENT, "bold"))
        buttons: list[tuple[str, Errand, str | None]] = [
            ("Undo", partial(self._step, -1), None if work.can_undo else "Nothing to undo"),
            ("Redo", partial(self._step, 1), None if work.can_redo else "Nothing to redo"),
            ("Save", self.saving.save, None),
            ("Menu", self.open_menu, None),
            ("Close", self._leave, None),
        ]
        for place, (label, action, reason) in zip(places, buttons, strict=True):
            add(Button(place, label, action, reason=reason, size=22))

    # Input

    def receive(self, event: pygame.Event) -> None:
        # A field that is being typed in would swallow these.
        if event.type == pygame.KEYDOWN and (command := self.commands().get(event.key)):
            self.put_back()
            command()
        else:
            super().receive(event)

    def commands(self) -> dict[int, Errand]:
        if not self.app.ctrl:
            return {pygame.K_F1: self._show_keys}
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
        """Whatever was held may be gone."""
        self.put_back()
        self.changed()

    def _show_keys(self) -> None:
        show_keys(self.app, [*self.all_keys(), *_KEYS])

    def open_menu(self) -> None:
        options = [
            Option("Open…", self.choose_file),
            Option("Save as…", self.saving.save_as),
            *self.menu_options(),
            Option("Keys", self._show_keys),
            Option("Close the editor", self._leave),
        ]
        menu(self.app, self.heading, options)

    # Coming and going

    def open_file(self, path: Path) -> None:
        attempt(self.app, "Not opened", lambda: self.open_work(read_work(path)))

    def open_work(self, work: Work[Any]) -> None:
        self.exits.edit(self, work)

    def _leave(self) -> None:
        self.saving.when_safe(partial(self.app.remove, self))

    def lose_focus(self) -> None:
        self.put_back()

    def may_quit(self) -> bool:
        self.put_back()
        if self.work.unsaved:
            self.saving.when_safe(self.app.ask_to_quit)
            return False
        return True

    def rescue(self) -> Path | None:
        return self.work.keep_rescue_copy()

    def close(self) -> None:
        self.saving.close()
