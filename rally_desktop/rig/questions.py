"""What the game is asking of each seat, and the possible answers."""

from collections.abc import Iterator
from enum import StrEnum

from rally_desktop.rig.moves import Cancel, Done, FlipDie, FlipToken, Move, Steal, Take
from rally_desktop.rig.pieces import COLOURS, EXTRA, FACES, FLIP, STEAL, Colour, Fate, Token
from rally_desktop.rig.state import SEATS, Game, Phase, Player, rival


class Question(StrEnum):
    CANCEL = "cancel"
    CATCH = "catch"
    FLIP = "flip"
    EXTRA = "extra"
    STEAL = "steal"
    COLLECT = "collect"


ASKED_BY: dict[Token, Question] = {
    FLIP: Question.FLIP,
    EXTRA: Question.EXTRA,
    STEAL: Question.STEAL,
}
FLIPPABLE = (Fate.LIVE, Fate.COLLECTED)


def question(game: Game, seat: int) -> Question | None:
    """What the seat must decide now, if anything."""
    if game.players[0].caught or game.players[1].caught:
        return Question.CATCH if game.players[seat].caught else None
    if game.phase is Phase.CANCEL:
        return Question.CANCEL if cancellable(game, seat) else None
    if seat != game.turn:
        return None
    if game.phase is Phase.RESOLVE:
        return ASKED_BY[game.popped[0]]
    return Question.COLLECT if game.phase is Phase.COLLECT else None


def waiting(game: Game) -> list[int]:
    """The seats that can move. Both can, when each has dice to cancel or a catch to queue."""
    return [seat for seat in SEATS if question(game, seat)]


def cancellable(game: Game, seat: int) -> list[int]:
    """The seat's dice of the colours that both rolled, and it rolled more of."""
    mine, theirs = game.players[seat], game.players[rival(seat)]
    return [
        place
        for place in mine.live()
        if 0 < len(theirs.live(mine.dice[place].colour)) < len(mine.live(mine.dice[place].colour))
    ]


def on_offer(game: Game, seat: int) -> list[Colour]:
    """The colours that the seat may put in its queue now."""
    player = game.players[seat]
    match question(game, seat):
        case Question.CATCH:
            return [colour for colour in COLOURS if colour in player.caught]
        case Question.EXTRA:
            return [colour for colour in COLOURS if game.pile[colour]]
        case Question.STEAL if player.live():
            return [colour for colour in COLOURS if colour in game.players[rival(seat)].rig]
        case Question.COLLECT:
            rolled = [die.colour for die in player.dice if die.fate is Fate.LIVE]
            return [colour for colour in COLOURS if colour in rolled and game.pile[colour]]
    return []


def queue_places(game: Game, seat: int, new: bool) -> range:
    """Where in the seat's queue a token may lie: a `new` one, or one collected this turn."""
    length = len(game.players[seat].queue)
    fresh = 0 if question(game, seat) is Question.CATCH else game.collected(seat)
    return range(length - fresh, length + new)


def legal_moves(game: Game, seat: int) -> Iterator[Move]:
    """Equal dice are listed once, and the free `Arrange` is left to `check`."""
    asked = question(game, seat)
    player = game.players[seat]
    tokens = [token for colour in on_offer(game, seat) for token in FACES[colour]]
    if asked is Question.CANCEL:
        places = {player.dice[place]: place for place in reversed(cancellable(game, seat))}
        yield from (Cancel(seat, place) for place in sorted(places.values()))
    elif asked is Question.FLIP:
        for owner in SEATS:
            other = game.players[owner]
            yield from (FlipDie(seat, owner, place) for place in _unlike(other, FLIPPABLE))
            yield from (FlipToken(seat, owner, place) for place in range(len(other.queue)))
    elif asked is Question.STEAL:
        dice = _unlike(player, (Fate.LIVE,))
        yield from (Steal(seat, token, place) for token in tokens for place in dice)
    elif tokens:
        yield from (Take(seat, token) for token in tokens)
    elif asked is Question.COLLECT:
        yield Done(seat)


def _unlike(player: Player, fates: tuple[Fate, ...]) -> list[int]:
    """One die of each colour: once the order of play is settled, signs no longer matter."""
    seen: dict[Colour, int] = {}
    for place, die in enumerate(player.dice):
        if die.fate in fates:
            seen.setdefault(die.colour, place)
    return list(seen.values())
