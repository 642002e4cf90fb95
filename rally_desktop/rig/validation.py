"""Whether a game that was read from a file is one that can be played."""

from collections import Counter
from collections.abc import Iterator

from rally_desktop.rig import pieces
from rally_desktop.rig.pieces import COLOURS, Fate, die_showing
from rally_desktop.rig.play import advance, deadlocked
from rally_desktop.rig.state import SEATS, Game, Phase

MOST_ROUNDS = 9999
MOST_SCORE = pieces.DICE_PER_PLAYER + pieces.BOOST_BONUS * pieces.TOKENS_PER_COLOUR


def flaws(game: Game) -> list[str]:
    """Each thing that the rules could never have brought about, as the cause of an error."""
    found = [*_of_the_table(game)]
    for seat in SEATS:
        found += _of_a_seat(game, seat)
    return found


def at_rest(game: Game) -> bool:
    """Whether a flawless game is over, or waits for somebody's decision."""
    later = game.copy()
    advance(later)
    return later == game


def _of_the_table(game: Game) -> Iterator[str]:
    out = Counter(game.out_of_pile())
    for colour in COLOURS:
        pile = game.pile.get(colour)
        if pile is None or pile < 0 or pile + out[colour] != pieces.TOKENS_PER_COLOUR:
            count = out[colour] + max(0, pile or 0)
            yield f"there must be {pieces.TOKENS_PER_COLOUR} {colour} tokens in all, not {count}"
    if not 0 <= game.round <= MOST_ROUNDS:
        yield f"the round must be from 0 to {MOST_ROUNDS}"
    if game.first not in SEATS or game.turn not in SEATS:
        yield "Rig has only two seats"
    if any(abs(score) > MOST_SCORE for score in game.scores or ()):
        yield f"no roll scores more than {MOST_SCORE} either way"
    if len(game.popped) > pieces.TOKENS_PER_TURN:
        yield f"only {pieces.TOKENS_PER_TURN} tokens leave a queue in a turn"
    if game.popped and game.phase not in (Phase.RESOLVE, Phase.OVER):
        yield "tokens can have left a queue only while they resolve"
    whole = tuple(seat for seat in SEATS if not game.players[seat].lacks())
    if game.winners != whole or len(whole) > 1 or game.over != (bool(whole) or deadlocked(game)):
        yield "the game is over when one Rig is whole, or neither can be, and only then"


def _of_a_seat(game: Game, seat: int) -> Iterator[str]:
    player = game.players[seat]
    if any(token not in (pieces.BOOST, pieces.MAGNET) for token in player.active):
        yield f"{player.name} can have only Boosts and Magnets in force"
    if len(player.dice) != pieces.DICE_PER_PLAYER and (player.dice or game.phase is not Phase.ROLL):
        yield f"{player.name} must have {pieces.DICE_PER_PLAYER} dice"
    if any(die.value != die_showing(n, die.colour).value for n, die in enumerate(player.dice)):
        yield f"{player.name} has a die with the wrong sign for its colour"
    used = [die for die in player.dice if die.fate in (Fate.SPENT, Fate.COLLECTED)]
    if used and game.phase is Phase.CANCEL:
        yield f"{player.name} cannot have used a die before the dice have cancelled"
    if game.collected(seat) > len(player.queue):
        yield f"{player.name} has collected more tokens than their queue holds"
