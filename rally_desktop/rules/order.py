"""The order in which seats move where it matters, and the moves that are no decision."""

from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import better_dice_would_fire, foregone_damage
from rally_desktop.rules.damage import will_explode
from rally_desktop.rules.legal import legal_moves
from rally_desktop.rules.phases import waiting
from rally_desktop.rules.state import VENT, Game, Phase, Seat
from rally_desktop.rules.travel import on_jump


def in_turn(game: Game) -> bool:
    """Whether the seats must move one after another, since Vent Boosts can touch rivals."""
    return game.phase is VENT


def queue(game: Game) -> list[int]:
    """The awaited seats. In Vent they go from the token, after any whom a Boost has asked."""
    awaited = waiting(game)
    if not in_turn(game):
        return awaited
    turns = [seat for seat in game.play_order() if seat.index in awaited]
    asked = [seat.index for seat in turns if seat.tasks]
    return asked + [seat.index for seat in turns if not seat.tasks]


def idle_move(game: Game, seat: int, watched: bool) -> m.Move | None:
    """The seat's next move, if it has nothing to decide in this phase.

    A `watched` seat is never passed over for what its face-down Boosts are: that would tell.
    """
    me = game.seats[seat]
    if game.phase is Phase.RACE and me.pool:
        return None  # Even a useless roll is worth a look.
    return _foregone(game, me, watched)


def closing_move(game: Game, after: m.Move, watched: bool, alone: bool) -> m.Move | None:
    """The seat's next move, if that one has left it nothing to decide in this phase.

    Whoever is `alone` in the phase ends it for all, and then nothing can be undone. So they keep
    the chance to take back the loss of a part, as anyone does a move that will cost them dearly.
    """
    me = game.seats[after.seat]
    if isinstance(after, m.Arrange | m.Drop):
        return None
    if in_turn(game) and any(seat.tasks for seat in game.seats):
        return None  # The seat's next Boost has to wait for their answers.
    if game.phase is Phase.RACE and (on_jump(game, me) or will_explode(me)):
        return None
    move = _foregone(game, me, watched)
    return None if alone and isinstance(after, m.Shed) and move == m.Done(me.index) else move


def _foregone(game: Game, me: Seat, watched: bool) -> m.Move | None:
    boosts_can_wait = game.phase is Phase.DAMAGE and game.round != game.last_round
    if watched and me.stash and not boosts_can_wait:
        return None
    if game.phase is Phase.DAMAGE:
        return foregone_damage(game, me)
    moot = m.Drop if better_dice_would_fire(game, me) else m.Drop | m.Raise | m.Reroll
    choices = [move for move in legal_moves(game, me.index) if not isinstance(move, moot)]
    return m.Done(me.index) if choices == [m.Done(me.index)] else None
