"""How good a moment of Rig looks: the log-odds of winning, as a weighted sum of a few signs."""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from math import exp, prod
from operator import add

from rally_desktop.rig.pieces import (
    BOOST,
    EXTRA,
    FLIP,
    SABOTAGE,
    STEAL,
    TOKENS_PER_TURN,
    Colour,
)
from rally_desktop.rig.state import Game, rival

Signs = dict[str, float]

WON = 100.0
FADE = 0.75
"""How much of a token's promise is left for each turn that it must wait."""

# Fitted to the results of bots' games by tools/fit_rig_bot.py.
WEIGHTS: Signs = {
    "Boost": -0.17,
    "Extra": -0.1,
    "Extra fetches": -0.05,
    "Flip": 0.1,
    "Magnet": -0.19,
    "Sabotage": -0.18,
    "Steal": 0.45,
    "Steal fetches": 0.0,
    "backlog": -0.05,
    "delay": -0.09,
    "finish": 0.81,
    "finish first": 2.5,
    "finish flipped": -0.03,
    "finish stolen": -0.33,
    "gold die": 0.26,
    "last few": 0.7,
    "missing": -0.37,
    "nearly there": 0.5,
    "needed die": -0.23,
    "sold out": -0.01,
    "spare": -0.11,
    "still to play": 0.39,
    "unresolved": 0.36,
}


def judge(game: Game, seat: int) -> float:
    if game.over:
        return WON * ((seat in game.winners) - (rival(seat) in game.winners))
    return _total(WEIGHTS[name] * size for name, size in lead(game, seat).items())


def chance_to_win(game: Game, seat: int) -> float:
    return 1 / (1 + exp(-judge(game, seat)))


def lead(game: Game, seat: int) -> Signs:
    """Each sign of the seat's, less its rival's."""
    signs = _signs(game, seat)
    for name, size in _signs(game, rival(seat)).items():
        signs[name] -= size
    return signs


def _signs(game: Game, seat: int) -> Signs:
    player, other = game.players[seat], game.players[rival(seat)]
    signs: Signs = defaultdict(float)
    doubts = dict.fromkeys(player.lacks(), 1.0)  # The chance that each is not yet on its way.
    to_play = game.turn == game.first != seat
    sooner = _chance_of_next_turn(game, seat)
    safety = _safety(game, seat, sooner)
    signs["last few"] = 1 / len(doubts)
    signs["still to play"] = to_play
    signs["unresolved"] = len(player.caught) + len(game.popped) * (game.turn == seat)
    signs["backlog"] = max(0, len(player.queue) - TOKENS_PER_TURN)

    last_turn = 0
    for place, token in enumerate(player.queue):
        turn = place // TOKENS_PER_TURN
        promise = FADE**turn * safety[turn]
        if token.action:
            signs[str(token)] += promise
        elif doubt := doubts.get(token.colour):
            signs["delay"] += turn * doubt
            doubts[token.colour] *= 1 - safety[turn]
            last_turn = turn if doubt > 0.5 else last_turn
        else:
            signs["spare"] += promise

    finish = prod(1 - doubt for doubt in doubts.values())
    threats = other.queue[: (last_turn + 1) * TOKENS_PER_TURN]
    signs["finish"] = finish * FADE**last_turn
    signs["finish first"] = finish * sooner * (last_turn == 0)
    signs["finish stolen"] = finish * threats.count(STEAL)
    signs["finish flipped"] = finish * threats.count(FLIP)

    for place in player.live() if to_play or game.turn == seat else ():
        colour = player.dice[place].colour
        if game.pile[colour] and doubts.get(colour, 0) > 0.5:
            signs["needed die"] += doubts[colour]
            doubts[colour] = 0
        elif game.pile[colour]:
            signs["gold die"] += colour is Colour.GOLD
    signs["missing"] = _total(doubts.values())
    _count_wild_tokens(game, seat, safety, doubts, signs)
    signs["nearly there"] = 1 / (1 + _total(doubts.values()))
    signs["sold out"] = _total(doubt for colour, doubt in doubts.items() if not game.pile[colour])
    return signs


def _count_wild_tokens(
    game: Game, seat: int, safety: list[float], doubts: dict[Colour, float], signs: Signs
) -> None:
    """An Extra or a Steal may fetch whichever component is most in doubt."""
    for place, token in enumerate(game.players[seat].queue):
        if token == EXTRA:
            within_reach = [colour for colour in doubts if game.pile[colour]]
        elif token == STEAL:
            within_reach = [colour for colour in doubts if colour in game.players[rival(seat)].rig]
        else:
            continue
        if within_reach:
            colour = max(within_reach, key=doubts.__getitem__)
            fetched = doubts[colour] * safety[place // TOKENS_PER_TURN]
            signs[f"{token} fetches"] += fetched
            doubts[colour] -= fetched


def _chance_of_next_turn(game: Game, seat: int) -> float:
    """A rough chance that the next turn to begin is this seat's."""
    if game.turn == game.first:
        return float(seat != game.turn)
    boosts = [player.active.count(BOOST) for player in game.players]
    tie_break = -0.1 if seat == game.first else 0.1
    return 0.5 + tie_break + 0.35 * max(-1, min(1, boosts[seat] - boosts[rival(seat)]))


def _safety(game: Game, seat: int, sooner: float) -> list[float]:
    """For each coming turn, a rough chance that its tokens escape the rival's queued Sabotage."""
    turns = len(game.players[seat].queue) // TOKENS_PER_TURN + 1
    safety = [1.0] * turns
    for place, token in enumerate(game.players[rival(seat)].queue):
        if token != SABOTAGE:
            continue
        turn = place // TOKENS_PER_TURN
        odds = sooner if turn == 0 else 0.5
        if game.turn == game.first != seat:
            turn, odds = turn + 1, 0.5
        elif game.turn == game.first and turn > 0:
            turn -= 1
        for hit, likely in ((turn, 1 - odds), (turn + 1, odds)):
            if hit < turns:
                safety[hit] *= 1 - likely * 0.85**turn
    return safety


def _total(sizes: Iterable[float]) -> float:
    """One by one, since `sum` rounds differently from Python 3.12 on."""
    return reduce(add, sizes, 0.0)
