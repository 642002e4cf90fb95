"""A token in the hand, and the moves that putting it down would make."""

from dataclasses import dataclass

from rally_desktop import rig
from rally_desktop.controls.rig.places import Place
from rally_desktop.core.refusal import Refusal
from rally_desktop.core.tuples import less
from rally_desktop.rig import Game, Move
from rally_desktop.rig.events import Zone
from rally_desktop.rig.moves import Arrange, Steal, Take
from rally_desktop.rig.pieces import Token
from rally_desktop.rig.questions import Question, question, queue_places

SOURCES = {
    Question.COLLECT: Zone.PILE,
    Question.EXTRA: Zone.PILE,
    Question.CATCH: Zone.CAUGHT,
    Question.STEAL: Zone.RIG,
}
"""Where the token comes from that answers each question."""


@dataclass(frozen=True)
class Held:
    seat: int
    origin: Place
    token: Token
    paying: bool = False
    """It is stolen and in the queue, and a die must be chosen to pay for it."""

    def refusal(self, game: Game) -> Refusal | None:
        """Why it cannot be picked up."""
        if self.origin.zone is Zone.QUEUE:
            first = min(self.origin.number, self.slots(game).start)
            return rig.check(game, Arrange(self.seat, game.players[self.seat].queue[first:]))
        return rig.check(game, self.taking(game))

    def taking(self, game: Game) -> Move:
        if self.origin.zone is Zone.RIG:
            return Steal(self.seat, self.token, min(game.players[self.seat].live(), default=0))
        return Take(self.seat, self.token)

    def slots(self, game: Game) -> range:
        return queue_places(game, self.seat, new=self.origin.zone is not Zone.QUEUE)

    def usual_slot(self, game: Game) -> int:
        return self.origin.number if self.origin.zone is Zone.QUEUE else self.slots(game)[-1]

    def queue_with(self, game: Game, slot: int | None) -> tuple[Token, ...]:
        queue = list(game.players[self.seat].queue)
        if self.origin.zone is Zone.QUEUE:
            del queue[self.origin.number]
        if slot is not None:
            queue.insert(slot, self.token)
        return tuple(queue)

    def moves(self, game: Game, slot: int) -> list[Move]:
        """None if that leaves everything as it was."""
        queue, wanted = game.players[self.seat].queue, self.queue_with(game, slot)
        moves: list[Move] = []
        if self.origin.zone is not Zone.QUEUE:
            moves, queue = [self.taking(game)], (*queue, self.token)
        if wanted != queue:
            moves.append(Arrange(self.seat, wanted[self.slots(game).start :]))
        return moves

    def prices(self, game: Game) -> list[Steal]:
        """The different ways to pay for it, if it is being stolen."""
        moves = rig.legal_moves(game, self.seat)
        return [move for move in moves if isinstance(move, Steal) and move.token == self.token]

    def pictured(self, game: Game, slot: int | None) -> Game:
        """The table with this token gone from where it lay, and perhaps in a slot."""
        shown, (zone, owner, _, _), colour = game.copy(), self.origin, self.token.colour
        shown.players[self.seat].queue = self.queue_with(game, slot)
        if zone is Zone.PILE:
            shown.pile[colour] -= 1
        elif zone is Zone.RIG:
            shown.players[owner].rig = less(shown.players[owner].rig, colour)
        elif zone is Zone.CAUGHT:
            shown.players[owner].caught = less(shown.players[owner].caught, colour)
        return shown


def source(game: Game, seat: int) -> Zone | None:
    asked = question(game, seat)
    return SOURCES.get(asked) if asked else None
