"""What goes on round a table's scene. By itself it does nothing, which suits a replay."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame

from rally_desktop.controls.panel import Style
from rally_desktop.ui.input import as_labelled

if TYPE_CHECKING:
    from rally_desktop.ui.tabletop.scene import TableScene

UNDO_TIPS = {
    "hint": "What the best bot would do (H)",
    "redo": as_labelled("Ctrl+Y"),
    "undo": as_labelled("Ctrl+Z"),
}


class Command(NamedTuple):
    """A button that is the host's, and no seat's."""

    label: str
    press: Callable[[], object]
    tip: str = ""
    style: Style = "plain"


class Note(NamedTuple):
    """It stands under the log."""

    title: str
    words: str
    buttons: Sequence[Command] = ()


class Host:
    scene: TableScene[Any]
    """Set by the scene."""
    opens_with_a_dialog = False
    """The table must then be whole in its first frame, of which the dialog keeps a still."""

    def __init__(self, open_rules: Callable[[str], object]) -> None:
        self.open_rules = open_rules

    # What it adds to the screen

    def lay_bar(self, bar: pygame.Rect) -> None:
        """Add buttons to the top bar, which shrinks by them."""

    def prompt(self) -> str:
        """What to say in place of the seat's own prompt, if anything."""
        return ""

    def note(self) -> Note | None:
        return None

    def commands(self) -> list[Command]:
        """What can be done while no seat is playing, the likeliest last."""
        return []

    def phone_trouble(self, seat: int) -> str:
        """A word for a seat whose phone cannot be reached."""
        return ""

    def fuse(self) -> float:
        """The share that is left of a pause in which a pick can be taken back."""
        return 0.0

    # Time and input

    def tick(self) -> None:
        """Every frame, whatever scene is on top."""

    def update(self) -> None:
        """Every frame in which the table is on top."""

    def changed(self, seconds: float) -> None:
        """The game has changed, and showing that takes so long."""

    def moved(self) -> None:
        """A person has made a move."""

    def takes(self, event: pygame.Event) -> bool:
        """True keeps the event from the table."""
        return False

    def handle(self, event: pygame.Event) -> None:
        """Input that the table had no use for."""

    # As for a scene

    def resume(self) -> None: ...

    def may_leave(self, try_again: Callable[[], object]) -> bool:
        return True

    def rescue(self) -> Path | None:
        return None

    def close(self) -> None: ...
