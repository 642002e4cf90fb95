"""What a game's own table supplies to the frame that both games share."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

import pygame

from rally_desktop.table import Line
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.tooltip import Tooltip


class TableHooks:
    shown: int
    keys: ClassVar[Sequence[tuple[str, str]]] = ()
    """Rows for the help overlay."""
    phases: ClassVar[Mapping[str, str]] = {}
    """Each with what is done in it."""
    topic: ClassVar[str] = ""
    """Where the Rules button opens the reference."""
    lays_undo: ClassVar[bool] = False
    """Whether each seat's Undo, Redo and Hint are on the table, and not in the top bar."""

    # Words and layout

    def heading(self) -> tuple[str, str]:
        """The round, and which of `phases` is lit."""
        raise NotImplementedError

    def prompt(self) -> str:
        raise NotImplementedError

    def divide(self, least_log: Callable[[int], int]) -> pygame.Rect:
        """Share out the board, and say where the log lies. Its least height goes by its width."""
        raise NotImplementedError

    def lay_table(self) -> None:
        """Add the spots and buttons."""

    def draw_table(self, surface: pygame.Surface) -> None:
        """All but the log and the top bar."""

    def draw_held(self, surface: pygame.Surface) -> None:
        """What lies over everything but the tooltip."""

    def held_outline(self) -> pygame.Rect | None:
        """Where the held thing is, which a tooltip must not cover."""
        return None

    def tip_avoids(self) -> Sequence[pygame.Rect]:
        """What else it had better not cover."""
        return ()

    def arrow_avoids(self) -> Sequence[pygame.Rect]:
        """What the arrow of a hint or a lesson had better not cover."""
        return ()

    def log_tip(self, line: Line) -> Tooltip | None:
        return None

    # Time

    def seats_in_view(self) -> list[int]:
        """Those whose people can all see and touch their things."""
        return [self.shown]

    def keeps_the_mouse(self) -> bool:
        """Whether a holder who has finished keeps it until someone else takes it."""
        return False

    def seat_to_watch(self, events: Sequence[Any]) -> int:
        """While nobody has the mouse."""
        return self.shown

    def play_out(self, events: Sequence[Any], new_seat: bool) -> float:
        """Start their animations and sounds. Returns the seconds until the table may go on."""
        return 0.0

    def advance(self, dt: float) -> None:
        """Let animations run."""

    @property
    def busy(self) -> bool:
        return False

    def untold_lines(self) -> int:
        """How many of the log's last lines tell of what the animation has yet to show."""
        return 0

    def skip(self) -> None:
        """End every animation now."""

    def settle(self) -> None:
        """Finish painting what would appear by and by, since a dialog is about to cover it."""

    def settling(self) -> Steps:
        """The same, a frame's share at a time."""
        yield from ()

    # Input

    def let_fall(self, outline: pygame.Rect | None, dropped: bool, used: bool) -> None:
        """What the panel still shows as held has been let go, and was `used` in a move or not."""

    def key(self, event: pygame.Event) -> bool:
        """Any input, before the frame looks at it. True if it was used."""
        return False
