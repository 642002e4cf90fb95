"""Rules of thumb: how much a move appeals at a glance, without looking ahead."""

from rally_desktop.rig import pieces
from rally_desktop.rig.moves import Cancel, FlipDie, FlipToken, Move, Steal, Take
from rally_desktop.rig.pieces import Colour, Token
from rally_desktop.rig.questions import legal_moves
from rally_desktop.rig.state import Game, Player, rival

_NEEDED = 10
_ACTIONS = {
    pieces.STEAL: 8,
    pieces.SABOTAGE: 7,
    pieces.EXTRA: 6,
    pieces.FLIP: 5,
    pieces.MAGNET: 3,
    pieces.BOOST: 1,
}


def wanted(player: Player) -> list[Colour]:
    """The components that are neither in the Rig nor on their way to it."""
    return [colour for colour in player.lacks() if Token(colour) not in player.queue]


def favourite(game: Game, seat: int) -> Move:
    return max(legal_moves(game, seat), key=lambda move: _appeal(game, move))


def _appeal(game: Game, move: Move) -> int:
    player = game.players[move.seat]
    match move:
        case Cancel(_, place):
            return -player.dice[place].value
        case Take(_, token):
            return _worth(player, token)
        case Steal(seat, token, place):
            only_one = game.players[rival(seat)].rig.count(token.colour) == 1
            price = _worth_of_die(player, player.dice[place].colour)
            return _worth(player, token) + _NEEDED * only_one - price
        case FlipDie(seat, owner, place):
            other = game.players[owner]
            if place not in other.live():
                return 0
            die = other.dice[place]
            gain = _worth_of_die(other, die.flipped().colour) - _worth_of_die(other, die.colour)
            return gain if owner == seat else -gain
        case FlipToken(seat, owner, place):
            other = game.players[owner].copy()
            token = other.queue[place]
            other.queue = other.queue[:place] + other.queue[place + 1 :]
            gain = _worth(other, token.turned()) - _worth(other, token)
            return gain if owner == seat else -gain
    return 0


def _worth(player: Player, token: Token) -> int:
    if token.action:
        return _ACTIONS[token]
    return _NEEDED if token.colour in wanted(player) else 0


def _worth_of_die(player: Player, colour: Colour) -> int:
    return max(_worth(player, token) for token in pieces.FACES[colour])
