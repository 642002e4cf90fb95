"""What a game's own table supplies to the frame that both games share."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

import pygame

from rally_desktop.table import Line
from rally_desktop.ui.paint.tooltip import Tooltip
from rally_desktop.ui.tabletop.journal import Note

M = TypeVar("M")
E = TypeVar("E")


class TableHooks(Generic[M, E]):
    keys: ClassVar[Sequence[tuple[str, str]]] = ()
    """Rows for the help overlay."""
    phases: ClassVar[Mapping[str, str]] = {}
    """Each with what is done in it."""
    topic: ClassVar[str] = ""
    """Where the Rules button opens the reference."""

    # Words and layout

    def heading(self) -> tuple[str, str]:
        """The round, and which of `phases` is lit."""
        raise NotImplementedError

    def prompt(self) -> str:
        raise NotImplementedError

    def side_height(self, most: int) -> int:
        """How much of the sidebar the game takes. The log has the rest."""
        return 0

    def lay_table(self) -> None:
        """Add the spots and buttons."""

    def lay_side(self) -> None:
        """The same for the game's part of the sidebar."""

    def draw_table(self, surface: pygame.Surface) -> None:
        """The board and the game's part of the sidebar."""

    def draw_held(self, surface: pygame.Surface) -> None:
        """What lies over everything but the tooltip."""

    def tip_beside(self) -> pygame.Rect | None:
        """What the tooltip must not cover, if that is not just the spot pointed at."""
        return None

    def tip_avoids(self) -> Sequence[pygame.Rect]:
        """What else it had better not cover."""
        return ()

    def arrow_avoids(self) -> Sequence[pygame.Rect]:
        """What the arrow of a hint or a lesson had better not cover."""
        return ()

    def log_tip(self, line: Line) -> Tooltip | None:
        return None

    def notice(self) -> Note | None:
        """Something that whoever has the mouse must be told."""
        return None

    def first_tip(self) -> tuple[str, Note] | None:
        """A tip for a first game that applies now and has not been seen, and its key."""
        return None

    # Time

    def sync(self) -> None:
        """The game has changed."""

    def play_out(self, events: Sequence[E]) -> float:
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

    def grace(self) -> float:
        """Seconds in which the move that has just ended a visit can still be undone."""
        return 1.1

    def skip(self) -> None:
        """End every animation now."""

    # Input

    @property
    def holding(self) -> bool:
        return False

    @property
    def move_waits(self) -> bool:
        """Whether a move looks made, though the table has not been told. `put_back` undoes it."""
        return False

    @property
    def begun(self) -> bool:
        """Whether something lies ready for a move. Undo puts that back first."""
        return False

    def put_back(self) -> bool:
        """Take back what the player has begun. False if there is nothing."""
        return False

    def turn(self, steps: int) -> None:
        """Turn what is held."""

    def key(self, event: pygame.Event) -> bool:
        """Any input, before the frame looks at it. True if it was used."""
        return False

    # Hints and lessons

    def point_out(self, move: M) -> list[pygame.Rect]:
        """The things that the move concerns."""
        return []

    def same_idea(self, made: M, wanted: M) -> bool:
        return made == wanted
