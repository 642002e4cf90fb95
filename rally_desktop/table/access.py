"""What a seat's controls may ask of a table. By itself it can only be looked at."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from rally_desktop.core.refusal import Refusal, Refused
from rally_desktop.table.adapter import AnyAdapter, Hint
from rally_desktop.table.setup import Player

_NOT_NOW = "Wait for your turn."


class TableAccess(ABC):
    reminds = True
    """Whether a person who finishes with something left undone is asked first."""

    def __init__(self, adapter: AnyAdapter) -> None:
        self.adapter = adapter
        self._revisions: dict[int, tuple[int, object, int]] = {}
        """By seat: the version last looked at, the seat's own state then, and its revision."""

    @property
    @abstractmethod
    def version(self) -> int:
        """It rises with every change."""

    @property
    @abstractmethod
    def players(self) -> tuple[Player, ...]: ...

    @abstractmethod
    def view(self, seat: int | None) -> Any:
        """What that seat, or an onlooker, may see. It must not be changed."""

    def revision(self, seat: int) -> int:
        """It rises when the seat's own choices change, and not for a rival's move."""
        version, before, revision = self._revisions.get(seat, (-1, None, 0))
        if version != self.version:
            now = self.adapter.own_state(self.view(seat), seat), self.can_act(seat)
            revision += now != before
            self._revisions[seat] = self.version, now, revision
        return revision

    @property
    def people(self) -> Sequence[int]:
        """The seats that are played from here."""
        return ()

    @property
    def shared(self) -> bool:
        """Whether several people look at what each one is shown."""
        return False

    @property
    def history(self) -> Sequence[tuple[int, list[Any]]]:
        """The number and public events of each move that stands, since the game was opened."""
        return ()

    def can_act(self, seat: int) -> bool:
        return False

    def submit(self, seat: int, *moves: Any) -> None:
        """Make all the moves as one step of undo, or none. Raises Refused."""
        refuse(_NOT_NOW)

    def why_no_undo(self, seat: int) -> str | None:
        return _NOT_NOW

    def undo(self, seat: int) -> None:
        refuse(self.why_no_undo(seat))

    def why_no_redo(self, seat: int) -> str | None:
        return _NOT_NOW

    def redo(self, seat: int) -> None:
        refuse(self.why_no_redo(seat))

    def why_no_hint(self, seat: int) -> str | None:
        return None if self.can_act(seat) else "A hint comes when it is your move."

    def ask_hint(self, seat: int, face_down_too: bool = True) -> None:
        refuse(self.why_no_hint(seat))

    def hint(self, seat: int) -> Hint[Any] | None:
        return None

    def is_hinting(self, seat: int) -> bool:
        return False


def refuse(reason: str | None) -> None:
    if reason is not None:
        raise Refused(Refusal("", reason))
