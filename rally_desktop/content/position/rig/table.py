"""The state of a game of Rig, read from a position's keys and written back to them."""

from collections.abc import Mapping
from typing import Any

from rally_desktop.content.nodes import Fields, Node
from rally_desktop.content.position.dialect import distinct_names
from rally_desktop.rig.pieces import (
    COLOURS,
    DICE_PER_PLAYER,
    TOKENS,
    TOKENS_PER_COLOUR,
    Colour,
    Die,
    Fate,
    Token,
    die_showing,
)
from rally_desktop.rig.play import streams_of
from rally_desktop.rig.state import SEATS, Game, Phase, Player
from rally_desktop.rig.validation import MOST_ROUNDS, MOST_SCORE

KEYS = ("round", "phase", "first", "turn", "scores", "popped", "rolls", "seed", "streams")
SEAT_KEYS = ("dice", "queue", "rig", "active", "caught")
MOST_TOKENS = TOKENS_PER_COLOUR * len(COLOURS)
MOST_ROLLS = 10_000

_LARGEST_STREAM = 2**64 - 1
_COMPONENTS = {str(Token(colour)): colour for colour in COLOURS}


def read_token(node: Node) -> Token:
    return TOKENS[node.choice(TOKENS, "Rotor")]


def read_tokens(node: Node) -> tuple[Token, ...]:
    return tuple(map(read_token, node.words(MOST_TOKENS)))


def read_colours(node: Node, most: int = MOST_TOKENS) -> tuple[Colour, ...]:
    return tuple(one.choice(Colour, Colour.RED) for one in node.words(most))


def read_rig(node: Node) -> tuple[Colour, ...]:
    return tuple(_COMPONENTS[one.choice(_COMPONENTS, "Rotor")] for one in node.words(MOST_TOKENS))


def read_game(keys: Fields, seats: dict[str, Fields], names: Mapping[str, int]) -> Game:
    rolled = any(seat["dice"].given for seat in seats.values())
    usual = Phase.RESOLVE if keys["popped"].given else Phase.POP if rolled else Phase.ROLL
    phase = keys["phase"].choice(Phase, usual)
    players = [_read_player(name, seat, phase) for name, seat in seats.items()]
    one, other, *_ = *players, Player(""), Player("")
    game = Game((one, other), round=keys["round"].whole(0, MOST_ROUNDS, 1), phase=phase)
    game.first = keys["first"].named(names, "seat") or 0
    turn = keys["turn"].named(names, "seat")
    game.turn = game.first if turn is None else turn
    game.popped = read_tokens(keys["popped"])
    game.rolls = read_colours(keys["rolls"], MOST_ROLLS)
    seed = keys["seed"].whole(-_LARGEST_STREAM, _LARGEST_STREAM)
    game.streams = _read_pair(keys["streams"], 0, _LARGEST_STREAM) or streams_of(seed)
    game.scores = _read_pair(keys["scores"], -MOST_SCORE, MOST_SCORE)
    if game.scores is None and phase not in (Phase.ROLL, Phase.CANCEL):
        game.scores = one.score(), other.score()
    for colour in game.out_of_pile():
        game.pile[colour] -= 1
    game.winners = tuple(seat for seat in SEATS if not game.players[seat].lacks())
    return game


def _read_player(name: str, keys: Fields, phase: Phase) -> Player:
    dice = [_read_die(place, one) for place, one in enumerate(keys["dice"].words(DICE_PER_PLAYER))]
    if dice or phase is not Phase.ROLL:
        dice += [Die(Colour.BLUE, 0, Fate.CANCELLED)] * (DICE_PER_PLAYER - len(dice))
    queue, active = read_tokens(keys["queue"]), read_tokens(keys["active"])
    return Player(
        name, tuple(dice), queue, read_rig(keys["rig"]), active, read_colours(keys["caught"])
    )


def _read_die(place: int, node: Node) -> Die:
    """`red`, or `red cancelled`."""
    colour, _, fate = node.text("red").partition(" ")
    die = die_showing(place, node.piece(colour).choice(Colour, Colour.RED))
    return die.fated(node.piece(fate).choice(Fate, Fate.LIVE)) if fate else die


def _read_pair(node: Node, least: int, most: int) -> tuple[int, int] | None:
    numbers = [one.whole(least, most) for one in node.words(len(SEATS))]
    if len(numbers) == len(SEATS):
        return numbers[0], numbers[1]
    if node.given:
        node.complain(f"`{node.key}` needs one number for each seat")
    return None


def game_data(game: Game) -> dict[str, Any]:
    names = distinct_names(player.name for player in game.players)
    return {
        "round": game.round,
        "phase": str(game.phase),
        "first": names[game.first],
        "turn": names[game.turn],
        "streams": list(game.streams),
        **({"scores": list(game.scores)} if game.scores else {}),
        **_lists(popped=game.popped, rolls=game.rolls),
        "seats": {names[seat]: _player_data(game.players[seat]) for seat in SEATS},
    }


def _player_data(player: Player) -> dict[str, list[str]]:
    dice = tuple(d.colour if d.fate is Fate.LIVE else f"{d.colour} {d.fate}" for d in player.dice)
    rig = tuple(map(Token, player.rig))
    return _lists(
        dice=dice, queue=player.queue, rig=rig, active=player.active, caught=player.caught
    )


def _lists(**rows: tuple[object, ...]) -> dict[str, list[str]]:
    return {key: list(map(str, row)) for key, row in rows.items() if row}
