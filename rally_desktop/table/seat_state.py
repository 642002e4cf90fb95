"""What the table keeps for each person: sealed moves, undo and redo."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rally_desktop.core.refusal import Refused
from rally_desktop.table.adapter import Stage
from rally_desktop.table.record import Record


class Sealed(NamedTuple):
    """Moves that were entered early, and are committed when their turn comes."""

    stage: Stage
    fingerprint: str | None
    """What they rest on; None once the first has been committed."""
    moves: tuple[Any, ...]


@dataclass
class SeatState:
    sealed: Sealed | None = None
    undo: tuple[int, ...] = ()
    """How many moves each step holds. Together they are the seat's last moves, sealed or not."""
    redo: tuple[tuple[Any, ...], ...] = ()
    entered: Stage | None = None
    """The phase in which the person last moved. They finish it themselves."""
    no_undo: str = field(default="There is nothing to undo.", compare=False)
    heard: int = field(default=0, compare=False)
    """How many moves the record had when the person last moved."""

    @property
    def sealed_moves(self) -> tuple[Any, ...]:
        return self.sealed.moves if self.sealed else ()

    def keep_sealed(self, moves: tuple[Any, ...]) -> None:
        self.sealed = self.sealed._replace(moves=moves) if self.sealed and moves else None

    def bar_undo(self, reason: str) -> None:
        """What has been committed stands. Sealed steps can still be undone."""
        while sum(self.undo) > len(self.sealed_moves):
            self.undo = self.undo[1:]
        self.redo, self.no_undo = (), reason

    def void_sealed(self) -> None:
        self.sealed = None
        self.bar_undo("Your sealed moves were taken back.")


def rehearsed(record: Record, seat: int, sealed: Sealed) -> Any | None:
    """The seat's view with its sealed moves made, or None if they do not stand just now."""
    adapter, game = record.adapter, record.game
    begun = sealed.stage == adapter.stage(game)
    ahead = adapter.apart(game, seat) if begun else adapter.look_ahead(game, seat)
    if ahead is None or adapter.stage(ahead) != sealed.stage:
        return None
    if sealed.fingerprint and not adapter.still_holds(ahead, seat, sealed.fingerprint):
        return None
    try:
        for move in sealed.moves:
            adapter.rehearse(ahead, move)
    except Refused:
        return None
    return ahead
