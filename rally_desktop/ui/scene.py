"""One screen, or one dialog over a screen."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

import pygame

from rally_desktop.ui.form import Form
from rally_desktop.ui.paint.steps import Steps

if TYPE_CHECKING:
    from rally_desktop.ui.app import App

Size = tuple[int, int]


class Scene:
    """Subclasses fill in the hooks; the app calls `arrange`, `receive` and `paint`."""

    overlay: ClassVar[bool] = False
    """Drawn over a dimmed still of the last whole scene below, which waits."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.form = Form(app)
        self._arranged_for: tuple[Size, float] | None = None
        self._animating = False

    @property
    def animating(self) -> bool:
        """Frames keep coming while this is true; otherwise only input brings one."""
        return self._animating

    @animating.setter
    def animating(self, value: bool) -> None:
        self._animating = value

    def layout(self, size: Size) -> None:
        """Place everything, and add widgets to the form, which has just been cleared."""

    def handle(self, event: pygame.Event) -> None:
        """Input that the form did not take, and every movement of the mouse."""

    def tick(self) -> None:
        """Every frame, even under other scenes."""

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass."""

    def draw(self, surface: pygame.Surface) -> None:
        """Draw what lies under the form."""

    def draw_above(self, surface: pygame.Surface) -> None:
        """Draw what lies over the form: held things and tooltips."""

    def typing_at(self) -> pygame.Rect | None:
        """The field that typed text would go to."""
        return self.form.focused.rect if self.form.focused and self.form.typing else None

    def lose_focus(self) -> None:
        """The window was left or resized, or another scene covers this one."""

    def resume(self) -> None:
        """The scene is on top again."""

    def close(self) -> None:
        """The scene has left the stack, or the app is ending."""

    def may_quit(self) -> bool:
        """False holds the window open, so that the scene can ask about unsaved work."""
        return self.may_leave(self.app.ask_to_quit)

    def may_leave(self, try_again: Callable[[], object]) -> bool:
        """False if it has asked about unsaved work. It calls `try_again` once that is settled."""
        return True

    def take_file(self, path: Path) -> None:
        """A file was dropped on this menu, or on a sheet over it."""

    def rescue(self) -> Path | None:
        """After a crash: save the user's work, and say where."""
        return None

    def prerender(self, surface: pygame.Surface) -> Steps:
        """Lay out and paint on a spare surface, so that the first real frame is quick."""
        self.arrange(surface.size)
        yield
        self.paint(surface)

    def refresh(self) -> None:
        """Have `layout` run again before the next event or drawing."""
        self._arranged_for = None

    def arrange(self, size: Size) -> None:
        """Run `layout` if the size, the scale or a `refresh` calls for it."""
        if self._arranged_for != (size, self.app.scale):
            self._arranged_for = (size, self.app.scale)
            with self.form.rebuilding():
                self.layout(size)

    def receive(self, event: pygame.Event) -> None:
        if not self.form.handle(event):
            self.handle(event)

    def paint(self, surface: pygame.Surface) -> None:
        self.draw(surface)
        self.form.draw(surface)
        self.draw_above(surface)
        self.form.draw_tip(surface)
