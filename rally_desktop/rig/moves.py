"""What a player can do. Dice and queued tokens are named by their place, counted from 0."""

from dataclasses import dataclass

from rally_desktop.core.moves import BaseMove
from rally_desktop.rig.pieces import Token


@dataclass(frozen=True, slots=True)
class Cancel(BaseMove):
    """Choose which die goes, having rolled more of its colour than the rival."""

    seat: int
    die: int


@dataclass(frozen=True, slots=True)
class Take(BaseMove):
    """Put a token at the back of the queue: for a die, for an Extra, or from a Magnet's catch."""

    seat: int
    token: Token


@dataclass(frozen=True, slots=True)
class Steal(BaseMove):
    """Give up a die to queue a token from the rival's Rig."""

    seat: int
    token: Token
    die: int


@dataclass(frozen=True, slots=True)
class FlipDie(BaseMove):
    seat: int
    owner: int
    die: int


@dataclass(frozen=True, slots=True)
class FlipToken(BaseMove):
    seat: int
    owner: int
    place: int


@dataclass(frozen=True, slots=True)
class Arrange(BaseMove):
    """Give the tokens collected this turn another order or other faces. It is free."""

    seat: int
    tokens: tuple[Token, ...]


@dataclass(frozen=True, slots=True)
class Done(BaseMove):
    seat: int


Move = Cancel | Take | Steal | FlipDie | FlipToken | Arrange | Done
