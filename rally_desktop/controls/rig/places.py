"""Where Rig's tokens lie. A place is the key of its target."""

from typing import NamedTuple

from rally_desktop.rig.events import Zone
from rally_desktop.rig.pieces import COLOURS, Colour, Token
from rally_desktop.rig.state import Game


class Place(NamedTuple):
    """Where a token lies. In the pile and in a Rig, `number` counts through the colours."""

    zone: Zone
    seat: int
    number: int
    action: bool = False
    """The pile offers each colour by either face."""


def in_pile(token: Token) -> Place:
    return Place(Zone.PILE, 0, COLOURS.index(token.colour), token.action)


def in_rig(seat: int, colour: Colour) -> Place:
    return Place(Zone.RIG, seat, COLOURS.index(colour))


def loose_tokens(game: Game) -> dict[Place, Token]:
    """Every token that lies by itself, rather than in a stack of the pile or of a Rig."""
    rows = [(Zone.POPPED, game.turn, game.popped)]
    for seat, player in enumerate(game.players):
        rows.append((Zone.QUEUE, seat, player.queue))
        rows.append((Zone.ACTIVE, seat, player.active))
        rows.append((Zone.CAUGHT, seat, tuple(map(Token, player.caught))))
    return {
        Place(zone, seat, number): token
        for zone, seat, tokens in rows
        for number, token in enumerate(tokens)
    }
