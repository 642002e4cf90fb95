"""What a roll did to each seat's chance to win."""

from statistics import fmean
from typing import NamedTuple

from rally_desktop.bots.expert.chances import win_chances
from rally_desktop.core.chance import shuffled, split
from rally_desktop.rules import Game, Move, apply
from rally_desktop.rules.dice import MOST_PIPS

Chances = tuple[float, ...]


class Roll(NamedTuple):
    """A move that rolled so many dice."""

    before: Game
    move: Move
    dice: int


def luck(roll: Roll) -> Chances:
    """The chances after it, less their mean over six rolls in which each die shows every face."""
    faces = [shuffled(split(0, die), range(1, MOST_PIPS + 1))[0] for die in range(roll.dice)]
    usual = zip(*[_after(roll, rolls) for rolls in zip(*faces, strict=True)], strict=True)
    came = _after(roll, roll.before.rolls)
    return tuple(chance - fmean(others) for chance, others in zip(came, usual, strict=True))


def _after(roll: Roll, rolls: tuple[int, ...]) -> Chances:
    game = roll.before.copy()
    game.rolls = rolls
    apply(game, roll.move)
    return win_chances(game)
