"""The moves that a Rig position can make, and the facts that it can expect."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from rally_desktop import rig
from rally_desktop.content.nodes import Fields, Node
from rally_desktop.content.position.dialect import Claim, Verb
from rally_desktop.content.position.rig.table import (
    MOST_TOKENS,
    read_colours,
    read_rig,
    read_token,
    read_tokens,
)
from rally_desktop.rig import Game, Move, moves
from rally_desktop.rig.pieces import DICE_PER_PLAYER, TOKENS_PER_COLOUR, Colour, Fate, Token
from rally_desktop.rig.questions import Question, question
from rally_desktop.rig.state import Phase, Player
from rally_desktop.rig.validation import MOST_ROUNDS, MOST_SCORE

VERBS = {
    "cancel": Verb(("die",)),
    "take": Verb(("token",)),
    "steal": Verb(("token", "die")),
    "flip": Verb((), ("owner", "die", "place")),
    "arrange": Verb(("tokens",)),
    "done": Verb(),
}
OF_TABLE = ("phase", "round", "first", "turn", "winners", "waiting", "popped", "pile")
OF_SEAT = ("dice", "queue", "rig", "active", "caught", "score", "asked")


def read_move(seat: int, do: str, keys: Fields, names: Mapping[str, int]) -> Callable[[Game], Move]:
    if do == "flip":
        return _read_flip(seat, keys, names)
    if do == "cancel":
        die = _read_die(keys["die"], seat)
        return lambda game: moves.Cancel(seat, die(game))
    if do == "steal":
        token, die = read_token(keys["token"]), _read_die(keys["die"], seat)
        return lambda game: moves.Steal(seat, token, die(game))
    move: Move = moves.Done(seat)
    if do == "take":
        move = moves.Take(seat, read_token(keys["token"]))
    elif do == "arrange":
        move = moves.Arrange(seat, read_tokens(keys["tokens"]))
    return lambda game: move


def _read_flip(seat: int, keys: Fields, names: Mapping[str, int]) -> Callable[[Game], Move]:
    named = keys["owner"].named(names, "seat")
    owner = seat if named is None else named
    if keys["die"].given == keys["place"].given:
        keys["do"].complain("a flip needs either `die` or `place`")
    if keys["die"].given:
        die = _read_die(keys["die"], owner)
        return lambda game: moves.FlipDie(seat, owner, die(game))
    place = keys["place"].whole(1, MOST_TOKENS) - 1
    return lambda game: moves.FlipToken(seat, owner, place)


def _read_die(node: Node, owner: int) -> Callable[[Game], int]:
    """By its place, from 1, or by its colour. A die that is not there has no place."""
    if isinstance(node.value, str) and any(letter.isdigit() for letter in node.value):
        place = node.whole(1, DICE_PER_PLAYER) - 1
        return lambda game: place
    colour = node.choice(Colour)

    def find(game: Game) -> int:
        dice = game.players[owner].dice
        places = [place for place, die in enumerate(dice) if die.colour is colour]
        return min(places, key=lambda place: dice[place].fate is not Fate.LIVE, default=-1)

    return find


def of_table(fact: str, node: Node, names: Mapping[str, int]) -> Iterator[Claim[Game]]:
    def named(seats: Iterable[int | None]) -> list[str]:
        return [name for name, seat in names.items() if seat in list(seats)]

    def seats() -> list[str]:
        return named([one.named(names, "seat") for one in node.items()])

    match fact:
        case "phase":
            yield Claim(fact, node.choice(Phase), lambda game: game.phase)
        case "round":
            yield Claim(fact, node.whole(0, MOST_ROUNDS), lambda game: game.round)
        case "first":
            yield Claim(fact, seats(), lambda game: named([game.first]))
        case "turn":
            yield Claim(fact, seats(), lambda game: named([game.turn]))
        case "winners":
            yield Claim(fact, seats(), lambda game: named(game.winners))
        case "waiting":
            yield Claim(fact, seats(), lambda game: named(rig.waiting(game)))
        case "popped":
            yield Claim(fact, _words(read_tokens(node)), lambda game: _words(game.popped))
        case _:
            counts = node.fields(Colour)
            yield from (_of_pile(colour, counts[colour]) for colour in Colour if node.has(colour))


def _of_pile(colour: Colour, node: Node) -> Claim[Game]:
    count = node.whole(0, TOKENS_PER_COLOUR)
    return Claim(f"{colour} in the pile", count, lambda game: game.pile[colour])


def of_seat(seat: int, fact: str, node: Node) -> Claim[Game]:
    def bag(wanted: Iterable[object], look: Callable[[Player], Iterable[object]]) -> Claim[Game]:
        return Claim(fact, sorted(_words(wanted)), lambda g: sorted(_words(look(g.players[seat]))))

    match fact:
        case "queue":
            return Claim(fact, _words(read_tokens(node)), lambda g: _words(g.players[seat].queue))
        case "dice":
            return bag(read_colours(node), lambda p: (p.dice[place].colour for place in p.live()))
        case "rig":
            return bag(map(Token, read_rig(node)), lambda player: map(Token, player.rig))
        case "active":
            return bag(read_tokens(node), lambda player: player.active)
        case "caught":
            return bag(read_colours(node), lambda player: player.caught)
        case "score":
            return Claim(fact, node.whole(-MOST_SCORE, MOST_SCORE), lambda game: game.score(seat))
    asked = node.choice((*Question, "none"), "none")
    return Claim(fact, asked, lambda game: question(game, seat) or "none")


def _words(things: Iterable[object]) -> list[str]:
    return list(map(str, things))
