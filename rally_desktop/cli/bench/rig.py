"""How long Rig's hard bot thinks."""

from functools import partial
from statistics import fmean

from rally_desktop import rig
from rally_desktop.cli.bench.timing import seconds
from rally_desktop.rig.bots import Bot
from rally_desktop.rig.pieces import COLOURS, FLIP, Token, die_showing
from rally_desktop.rig.state import Game, Phase, Player

GAMES = 20


def measure() -> dict[str, float]:
    decisions = [spent for seed in range(GAMES) for spent in _decisions(seed)]
    return {
        "rig_hard_move_s": fmean(decisions),
        "rig_hard_move_s_max": max(decisions),
        "rig_crowded_move_s": seconds(partial(Bot("hard").decide, _crowded(), 0)),
    }


def _decisions(seed: int) -> list[float]:
    """Of both seats, in one game."""
    game, _ = rig.new_game("AB", seed)
    bot, spent = Bot("hard", seed), []

    def play(seat: int) -> None:
        rig.apply(game, bot.decide(rig.view(game, seat), seat))

    while not game.over:
        spent.append(seconds(partial(play, rig.waiting(game)[0])))
    return spent


def _crowded() -> Game:
    """Two Flips to aim among eight dice and twenty queued tokens, and then four dice to collect."""
    dice = [die_showing(place % 4, colour) for place, colour in enumerate(COLOURS + COLOURS[4:])]
    queue = tuple(Token(colour, action) for colour in COLOURS for action in (False, True))
    queue = tuple(token for token in queue if token.colour is not FLIP.colour)
    players = Player("A", tuple(dice[:4]), queue), Player("B", tuple(dice[4:]), queue)
    game = Game(players, round=1, phase=Phase.RESOLVE, popped=(FLIP, FLIP))
    for colour in game.out_of_pile():
        game.pile[colour] -= 1
    return game
