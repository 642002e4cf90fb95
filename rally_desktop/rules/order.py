"""The order in which seats move where it matters, and the moves that are no decision."""

from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import foregone_damage
from rally_desktop.rules.legal import legal_moves
from rally_desktop.rules.phases import waiting
from rally_desktop.rules.state import Game, Phase


def in_turn(game: Game) -> bool:
    """Whether the seats must move one after another, since Vent Boosts can touch rivals."""
    return game.phase is Phase.VENT


def queue(game: Game) -> list[int]:
    """The awaited seats. In Vent they go from the token, after any whom a Boost has asked."""
    awaited = waiting(game)
    if in_turn(game):
        turns = [seat.index for seat in game.play_order()]
        awaited.sort(key=lambda seat: (not game.seats[seat].tasks, turns.index(seat)))
    return awaited


def idle_move(game: Game, seat: int, watched: bool) -> m.Move | None:
    """The seat's next move, if it has nothing to decide in this phase.

    A `watched` seat is never passed over for what its face-down Boosts are: that would tell.
    """
    me = game.seats[seat]
    boosts_can_wait = game.phase is Phase.DAMAGE and game.round != game.last_round
    if watched and me.stash and not boosts_can_wait:
        return None
    if game.phase is Phase.RACE and me.pool:
        return None  # Even a useless roll is worth a look.
    if game.phase is Phase.DAMAGE:
        return foregone_damage(game, me)
    choices = [move for move in legal_moves(game, seat) if not isinstance(move, m.Drop)]
    return m.Done(seat) if choices == [m.Done(seat)] else None
