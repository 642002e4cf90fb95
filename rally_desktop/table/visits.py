"""Who holds the mouse, and the moves that people made ahead of their phase."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from rally_desktop.core.refusal import Refused
from rally_desktop.table.record import Record


class Held(NamedTuple):
    """Early moves, waiting for their phase."""

    stage: tuple[int, str]
    footing: str | None
    """What they rest on; None once the first has been made for real."""
    moves: tuple[Any, ...] = ()


@dataclass
class Visits:
    mouse: int | None = None
    last: int | None = None
    """Who held it most recently."""
    stage: tuple[int, str] | None = None
    """When this visit began. In any other phase the holder's turn has to come again."""
    held: dict[int, Held] = field(default_factory=dict)

    def copy(self) -> Self:
        return replace(self, held=self.held.copy())

    def begin(self, record: Record, seat: int) -> None:
        self.mouse = self.last = seat
        self.stage = record.kind.stage(record.game)
        if seat in self.held and self.held[seat].stage == self.stage:
            del self.held[seat]

    def is_current(self, record: Record) -> bool:
        return self.stage == record.kind.stage(record.game)

    def next_seat(self, record: Record) -> int | None:
        queue = record.kind.queue(record.game, record.setup.people, self.last or 0)
        return queue[0] if queue else None

    def offer_early(self, record: Record, seat: int) -> None:
        """Let the seat go on into its next phase, if that saves it a visit."""
        kind = record.kind
        if seat in self.held or len(record.setup.people) < 2:
            return
        ahead = kind.look_ahead(record.game, seat)
        if ahead is not None and kind.idle_move(ahead, seat, True) is None:
            self.held[seat] = Held(kind.stage(ahead), kind.footing(ahead, seat))

    def ahead(self, record: Record, seat: int | None) -> Any | None:
        """The seat's next phase with its early moves made, if it is playing one."""
        if seat is None or seat not in self.held:
            return None
        ahead = record.kind.look_ahead(record.game, seat)
        try:
            for move in () if ahead is None else self.held[seat].moves:
                record.kind.rehearse(ahead, move)
        except Refused:
            return None
        return ahead

    def hold(self, move: Any) -> None:
        held = self.held[move.seat]
        self.held[move.seat] = held._replace(moves=(*held.moves, move))

    def release(self, record: Record, seat: int) -> Any | None:
        """The seat's next early move, if it is due. Those that no longer stand are dropped."""
        kind, game = record.kind, record.game
        held = self.held.get(seat)
        if held is None or held.stage != kind.stage(game):
            return None
        del self.held[seat]
        if not held.moves or held.footing not in (None, kind.footing(game, seat)):
            return None
        move, *rest = held.moves
        if kind.check(game, move):
            return None
        if rest:
            self.held[seat] = Held(held.stage, None, tuple(rest))
        return move

    def forget_past(self, record: Record) -> None:
        """Early moves never outlast their round."""
        round, _ = record.kind.stage(record.game)
        self.held = {seat: held for seat, held in self.held.items() if held.stage[0] == round}
