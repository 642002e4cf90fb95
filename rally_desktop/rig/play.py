"""Making moves, and everything that follows from them until somebody must decide again."""

from collections.abc import Sequence
from itertools import islice, takewhile

from rally_desktop.core import chance
from rally_desktop.core.refusal import Refused
from rally_desktop.core.tuples import less, replaced
from rally_desktop.rig import events as ev
from rally_desktop.rig.checks import check
from rally_desktop.rig.events import Event, Zone
from rally_desktop.rig.moves import Arrange, Cancel, Done, FlipDie, FlipToken, Move, Steal, Take
from rally_desktop.rig.pieces import (
    BOOST,
    COLOURS,
    DICE_PER_PLAYER,
    MAGNET,
    SABOTAGE,
    TOKENS_PER_COLOUR,
    TOKENS_PER_TURN,
    Colour,
    Die,
    Fate,
    Token,
    die_showing,
)
from rally_desktop.rig.questions import Question, legal_moves, question
from rally_desktop.rig.state import SEATS, Game, Phase, Player, rival


def new_game(names: Sequence[str], seed: int) -> tuple[Game, list[Event]]:
    """A game with Round Zero rolled, and the story of that roll."""
    first, second = names
    game = Game((Player(first), Player(second)), streams=streams_of(seed))
    return game, advance(game)


def streams_of(seed: int) -> tuple[int, int]:
    return chance.split(seed, 0), chance.split(seed, 1)


def view(game: Game, seat: int | None) -> Game:
    """All that a seat may know, which in Rig is everything but the dice to come."""
    seen = game.copy()
    seen.streams, seen.rolls = (0, 0), ()
    return seen


def apply(game: Game, move: Move) -> list[Event]:
    if refusal := check(game, move):
        raise Refused(refusal)
    return apply_legal(game, move)


def apply_legal(game: Game, move: Move) -> list[Event]:
    """For a move from `legal_moves`. A search saves the time of checking it again."""
    events: list[Event] = []
    _make(game, move, events)
    return events + advance(game)


def preview(game: Game, move: Move) -> list[Event]:
    """What the move would bring about, as far as the next roll."""
    story = apply(game.copy(), move)
    return list(takewhile(lambda event: not isinstance(event, ev.RoundBegan), story))


def advance(game: Game) -> list[Event]:
    """Play on until somebody has a real choice, or the game is over."""
    events: list[Event] = []
    while not (game.players[0].caught or game.players[1].caught):
        match game.phase:
            case Phase.ROLL:
                _roll(game, events)
            case Phase.CANCEL if _cancel_the_obvious(game, events):
                _settle_order(game, events)
            case Phase.POP:
                _pop(game, events)
            case Phase.RESOLVE if _resolve_next(game, events):
                pass
            case _:
                break
    return events


def _make(game: Game, move: Move, events: list[Event]) -> None:
    player = game.players[move.seat]
    match move:
        case Cancel():
            _cancel(game, move.seat, move.die, events)
        case Take():
            _take(game, move, events)
        case Steal(seat, token, die):
            other = game.players[rival(seat)]
            other.rig = less(other.rig, token.colour)
            _seal(player, die, Fate.SPENT)
            player.queue += (token,)
            events.append(ev.Queued(seat, token, Zone.RIG, die))
            _discard_popped(game, events)
        case FlipDie(seat, owner, place):
            other = game.players[owner]
            other.dice = replaced(other.dice, place, other.dice[place].flipped())
            events.append(ev.DieFlipped(seat, owner, place, other.dice[place]))
            _discard_popped(game, events)
        case FlipToken(seat, owner, place):
            other = game.players[owner]
            other.queue = replaced(other.queue, place, other.queue[place].turned())
            events.append(ev.TokenFlipped(seat, owner, place, other.queue[place]))
            _discard_popped(game, events)
        case Arrange(seat, tokens):
            player.queue = player.queue[: -len(tokens)] + tokens
            events.append(ev.Arranged(seat, tokens))
        case Done():
            _end_turn(game, events)


def _roll(game: Game, events: list[Event]) -> None:
    game.scores = None
    events.append(ev.RoundBegan(game.round))
    while True:
        for seat in SEATS:
            dice = (_roll_die(game, seat, place) for place in range(DICE_PER_PLAYER))
            game.players[seat].dice = tuple(dice)
        one, other = game.players
        events.append(ev.Rolled((one.dice, other.dice)))
        if game.round > 0 or one.score() != other.score():
            break
        events.append(ev.Tied(one.score()))
    if game.round > 0:
        game.phase = Phase.CANCEL
    else:
        _settle_order(game, events)


def _roll_die(game: Game, seat: int, place: int) -> Die:
    if game.rolls:
        colour, game.rolls = game.rolls[0], game.rolls[1:]
        return die_showing(place, colour)
    face, stream = chance.below(game.streams[seat], len(COLOURS))
    game.streams = (game.streams[0], stream) if seat else (stream, game.streams[1])
    return die_showing(place, COLOURS[face])


def _cancel_the_obvious(game: Game, events: list[Event]) -> bool:
    """Cancel every pair that nobody has a choice about. True if that leaves no match."""
    settled = True
    for colour in COLOURS:
        while (ones := game.players[0].live(colour)) and (others := game.players[1].live(colour)):
            seat, places = (0, ones) if len(ones) > len(others) else (1, others)
            signs = {game.players[seat].dice[place].value for place in places}
            if len(ones) != len(others) and len(signs) > 1:
                settled = False
                break
            _cancel(game, seat, places[0], events)
    return settled


def _cancel(game: Game, seat: int, place: int, events: list[Event]) -> None:
    player, other = game.players[seat], game.players[rival(seat)]
    die = player.dice[place]
    match = other.live(die.colour)[0]
    _seal(player, place, Fate.CANCELLED)
    _seal(other, match, Fate.CANCELLED)
    events.append(ev.Cancelled(die.colour, (match, place) if seat else (place, match)))


def _settle_order(game: Game, events: list[Event]) -> None:
    game.scores = scores = game.players[0].score(), game.players[1].score()
    game.first = rival(game.first) if scores[0] == scores[1] else scores.index(max(scores))
    game.turn, game.phase = game.first, Phase.POP
    events.append(ev.WentFirst(game.first, scores))
    for seat in SEATS:
        _expire(game, seat, BOOST, events)


def _pop(game: Game, events: list[Event]) -> None:
    player = game.players[game.turn]
    count = TOKENS_PER_TURN if game.round > 0 else 0
    game.popped, player.queue = player.queue[:count], player.queue[count:]
    game.phase = Phase.RESOLVE
    events.append(ev.TurnBegan(game.turn, game.popped))


def _resolve_next(game: Game, events: list[Event]) -> bool:
    """Resolve the first popped token. False if its owner must choose how."""
    seat = game.turn
    if not game.popped:
        game.phase = Phase.COLLECT
    elif not (token := game.popped[0]).action:
        _fit(game, events)
    elif token in (BOOST, MAGNET):
        game.popped = game.popped[1:]
        game.players[seat].active += (token,)
        events.append(ev.Readied(seat, token))
    elif token == SABOTAGE:
        _sabotage(game, events)
    else:
        answers = list(islice(legal_moves(game, seat), 2))
        if len(answers) > 1:
            return False
        if answers:
            _make(game, answers[0], events)
        else:
            events.append(ev.Fizzled(seat, token))
            _discard_popped(game, events)
    return True


def _fit(game: Game, events: list[Event]) -> None:
    player = game.players[game.turn]
    token, game.popped = game.popped[0], game.popped[1:]
    events.append(ev.Fitted(game.turn, token, spare=token.colour in player.rig))
    player.rig += (token.colour,)
    if not player.lacks():
        game.phase, game.winners = Phase.OVER, (game.turn,)
        events.append(ev.Ended(game.turn))
    elif deadlocked(game):
        game.phase = Phase.OVER
        events.append(ev.Ended(None))


def deadlocked(game: Game) -> bool:
    """Nothing can ever be stolen again, and each Rig hoards a colour that the other needs."""
    one, other = game.players
    return (one.rig + other.rig).count(Colour.GOLD) == TOKENS_PER_COLOUR and all(
        any(player.rig.count(colour) == TOKENS_PER_COLOUR for colour in COLOURS)
        for player in game.players
    )


def _sabotage(game: Game, events: list[Event]) -> None:
    victim = game.players[rival(game.turn)]
    hit, victim.queue = victim.queue[:TOKENS_PER_TURN], victim.queue[TOKENS_PER_TURN:]
    events.append(ev.Sabotaged(game.turn, hit) if hit else ev.Fizzled(game.turn, SABOTAGE))
    for token in hit:
        _discard(game, rival(game.turn), token, Zone.QUEUE, events)
    _discard_popped(game, events)


def _take(game: Game, move: Take, events: list[Event]) -> None:
    seat, token = move.seat, move.token
    player, asked = game.players[seat], question(game, seat)
    player.queue += (token,)
    if asked is Question.CATCH:
        player.caught = less(player.caught, token.colour)
        events.append(ev.Queued(seat, token, Zone.CAUGHT))
        return
    game.pile[token.colour] -= 1
    if asked is Question.EXTRA:
        events.append(ev.Queued(seat, token, Zone.PILE))
        _discard_popped(game, events)
    else:
        die = player.live(token.colour)[0]
        _seal(player, die, Fate.COLLECTED)
        events.append(ev.Queued(seat, token, Zone.PILE, die))


def _end_turn(game: Game, events: list[Event]) -> None:
    seat, player = game.turn, game.players[game.turn]
    events.extend(ev.Missed(seat, player.dice[place]) for place in player.live())
    _expire(game, rival(seat), MAGNET, events)
    if seat == game.first:
        game.turn, game.phase = rival(seat), Phase.POP
    else:
        game.round, game.phase = game.round + 1, Phase.ROLL


def _expire(game: Game, seat: int, token: Token, events: list[Event]) -> None:
    player = game.players[seat]
    while token in player.active:
        player.active = less(player.active, token)
        _discard(game, seat, token, Zone.ACTIVE, events)


def _discard_popped(game: Game, events: list[Event]) -> None:
    token, game.popped = game.popped[0], game.popped[1:]
    _discard(game, game.turn, token, Zone.POPPED, events)


def _discard(game: Game, seat: int, token: Token, source: Zone, events: list[Event]) -> None:
    other = game.players[rival(seat)]
    caught = MAGNET in other.active
    if caught:
        other.caught += (token.colour,)
    else:
        game.pile[token.colour] += 1
    events.append(ev.Discarded(seat, token, source, caught))


def _seal(player: Player, place: int, fate: Fate) -> None:
    player.dice = replaced(player.dice, place, player.dice[place].fated(fate))
