"""Rig's bots. Each sees one seat's view, and gives the same move for the same view and seed."""

from dataclasses import dataclass

from rally_desktop.core import chance
from rally_desktop.core.levels import LEVELS, SLOW_LEVELS
from rally_desktop.rig import heuristics, planning
from rally_desktop.rig.moves import Move, Steal, Take
from rally_desktop.rig.questions import legal_moves
from rally_desktop.rig.state import Game


@dataclass(frozen=True, slots=True)
class Bot:
    """`easy` only builds, `normal` follows rules of thumb, and `hard` plans its whole turn.

    No set-up offers `expert`. Where a position file names it, it plays as `hard`.
    """

    level: str
    seed: int = 0

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise ValueError(f"Rig has no {self.level!r} bot")

    def decide(self, view: Game, seat: int) -> Move:
        moves = list(legal_moves(view, seat))
        if len(moves) == 1:
            return moves[0]
        if self.level in SLOW_LEVELS:
            return planning.best_move(view, seat, self._stream(view, seat))
        if self.level == "normal":
            return heuristics.favourite(view, seat)
        if self.level == "easy":
            wanted = heuristics.wanted(view.players[seat])
            building: list[Move] = [
                move
                for move in moves
                if isinstance(move, Take | Steal)
                and not move.token.action
                and move.token.colour in wanted
            ]
            moves = building or moves
        return moves[chance.below(self._stream(view, seat), len(moves))[0]]

    def _stream(self, view: Game, seat: int) -> int:
        """Differs from one decision to the next, with nothing to remember in between."""
        player = view.players[seat]
        stream = self.seed
        for count in (seat, view.round, len(view.popped), len(player.queue), len(player.live())):
            stream = chance.split(stream, count)
        return stream
