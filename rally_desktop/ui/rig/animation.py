"""Events retold one at a time, so that the table can be seen to follow from them."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from rally_desktop.controls.rig.places import Place, in_pile, in_rig
from rally_desktop.core.tuples import less, replaced
from rally_desktop.rig import events as ev
from rally_desktop.rig.events import Event, Zone
from rally_desktop.rig.pieces import Colour, Die, Fate, Token
from rally_desktop.rig.state import Game, Phase, rival
from rally_desktop.ui.sound import Name

T = TypeVar("T")

_PACE: dict[type[Event], tuple[float, Name | None]] = {
    ev.RoundBegan: (0.3, None),
    ev.Rolled: (1.1, "roll"),
    ev.Tied: (1.0, None),
    ev.Cancelled: (0.8, "shed"),
    ev.WentFirst: (0.8, "turn"),
    ev.TurnBegan: (0.55, "deal"),
    ev.Fitted: (0.9, "snap"),
    ev.Readied: (0.6, "cog"),
    ev.Sabotaged: (0.9, "explode"),
    ev.Fizzled: (0.8, "vent"),
    ev.Discarded: (0.35, None),
    ev.Queued: (0.45, "drop"),
    ev.DieFlipped: (0.7, "cog"),
    ev.TokenFlipped: (0.7, "cog"),
    ev.Arranged: (0.25, "click"),
    ev.Missed: (0.7, None),
    ev.Ended: (2.4, "win"),
}
"""Seconds at the usual speed, and a sound."""


class Flight(NamedTuple):
    """A token's way from its place before a beat to its place after it. It may turn over."""

    start: Place
    end: Place
    was: Token
    token: Token


@dataclass(frozen=True)
class Beat:
    event: Event
    before: Game
    after: Game
    flights: tuple[Flight, ...]

    @property
    def seconds(self) -> float:
        nothing_popped = isinstance(self.event, ev.TurnBegan) and not self.event.popped
        return 0.0 if nothing_popped else _PACE[type(self.event)][0]

    @property
    def sound(self) -> Name | None:
        return _PACE[type(self.event)][1] if self.seconds else None


def retell(game: Game, events: Iterable[Event], outcome: Game) -> list[Beat]:
    """The beats from one game to another, or none if the events do not lead there."""
    beats = []
    for event in events:
        after = game.copy()
        try:
            _follow_round(after, event)
            flights = _follow_tokens(after, event)
        except (IndexError, ValueError):  # A replay can jump, so that a piece is not there.
            return []
        beats.append(Beat(event, game, after, tuple(flights)))
        game = after
    return beats if alike(game, outcome) else []


def alike(one: Game, other: Game) -> bool:
    """Whether every piece lies the same way."""
    return (one.players, one.pile, one.popped) == (other.players, other.pile, other.popped)


class Animation:
    """The beats still to be shown, and how far the first has got."""

    def __init__(self) -> None:
        self.beats: deque[Beat] = deque()
        self.progress = 0.0

    @property
    def beat(self) -> Beat | None:
        return self.beats[0] if self.beats else None

    @property
    def seconds_left(self) -> float:
        gone = self.progress * self.beats[0].seconds if self.beats else 0
        return sum(beat.seconds for beat in self.beats) - gone

    def advance(self, seconds: float) -> list[Beat]:
        """Let time pass, and give the beats that began in it."""
        begun = []
        while (beat := self.beat) and seconds > 0:
            if not self.progress:
                begun.append(beat)
            left = (1 - self.progress) * beat.seconds
            if seconds < left:
                self.progress += seconds / beat.seconds
                break
            seconds -= left
            self.beats.popleft()
            self.progress = 0.0
        return begun

    def skip(self) -> None:
        self.beats.clear()
        self.progress = 0.0


def _follow_round(game: Game, event: Event) -> None:
    match event:
        case ev.RoundBegan(number):
            game.round, game.phase, game.scores = number, Phase.ROLL, None
            for player in game.players:
                player.dice = ()
        case ev.Rolled(dice):
            game.phase = Phase.CANCEL
            game.players[0].dice, game.players[1].dice = dice
        case ev.Cancelled(_, places):
            for seat, place in enumerate(places):
                _lay_die(game, seat, place, game.players[seat].dice[place].fated(Fate.CANCELLED))
        case ev.WentFirst(seat, scores):
            game.first, game.turn, game.scores, game.phase = seat, seat, scores, Phase.POP
        case ev.TurnBegan(seat):
            game.turn, game.phase = seat, Phase.RESOLVE
        case ev.Queued(seat, _, source, int(place)):
            fate = Fate.SPENT if source is Zone.RIG else Fate.COLLECTED
            game.phase = Phase.RESOLVE if source is Zone.RIG else Phase.COLLECT
            _lay_die(game, seat, place, game.players[seat].dice[place].fated(fate))
        case ev.DieFlipped(_, owner, place, die):
            _lay_die(game, owner, place, die)
        case ev.Ended(winner):
            game.phase, game.winners = Phase.OVER, () if winner is None else (winner,)


def _lay_die(game: Game, seat: int, place: int, die: Die) -> None:
    game.players[seat].dice = replaced(game.players[seat].dice, place, die)


def _follow_tokens(game: Game, event: Event) -> list[Flight]:
    match event:
        case ev.TurnBegan(seat, popped):
            flights = [_move(game, token, Zone.QUEUE, seat, Zone.POPPED, seat) for token in popped]
            return [
                flight._replace(start=Place(Zone.QUEUE, seat, number))
                for number, flight in enumerate(flights)
            ]
        case ev.Fitted(seat, token):
            return [_move(game, token, Zone.POPPED, seat, Zone.RIG, seat)]
        case ev.Readied(seat, token):
            return [_move(game, token, Zone.POPPED, seat, Zone.ACTIVE, seat)]
        case ev.Discarded(seat, token, source, caught):
            return [
                _move(game, token, source, seat, Zone.CAUGHT if caught else Zone.PILE, rival(seat))
            ]
        case ev.Queued(seat, token, source):
            owner = rival(seat) if source is Zone.RIG else seat
            return [_move(game, token, source, owner, Zone.QUEUE, seat)]
        case ev.TokenFlipped(_, owner, number, token):
            queue, place = game.players[owner].queue, Place(Zone.QUEUE, owner, number)
            game.players[owner].queue = replaced(queue, number, token)
            return [Flight(place, place, queue[number], token)]
        case ev.Arranged(seat, tokens):
            return _arrange(game, seat, tokens)
    return []


def _arrange(game: Game, seat: int, tokens: tuple[Token, ...]) -> list[Flight]:
    queue = game.players[seat].queue
    first = len(queue) - len(tokens)
    game.players[seat].queue = queue[:first] + tokens
    unmoved, flights = list(range(first, len(queue))), []
    for number, token in enumerate(tokens, first):
        old = min(unmoved, key=lambda n: (queue[n].colour is not token.colour, queue[n] != token))
        unmoved.remove(old)
        ends = Place(Zone.QUEUE, seat, old), Place(Zone.QUEUE, seat, number)
        flights.append(Flight(*ends, queue[old], token))
    return flights


def _move(game: Game, token: Token, source: Zone, owner: int, goal: Zone, seat: int) -> Flight:
    start, was = _lift(game, token, source, owner)
    end, token = _lay(game, token, goal, seat)
    return Flight(start, end, was, token)


def _lift(game: Game, token: Token, zone: Zone, seat: int) -> tuple[Place, Token]:
    player, colour = game.players[seat], token.colour
    match zone:
        case Zone.PILE:
            game.pile[colour] -= 1
            return in_pile(token), token
        case Zone.RIG:
            player.rig = _less(player.rig, colour)[1]
            return in_rig(seat, colour), Token(colour)
        case Zone.CAUGHT:
            number, player.caught = _less(player.caught, colour)
            token = Token(colour)
        case Zone.QUEUE:
            number, player.queue = _less(player.queue, token)
        case Zone.ACTIVE:
            number, player.active = _less(player.active, token)
        case Zone.POPPED:
            number, game.popped = _less(game.popped, token)
    return Place(zone, seat, number), token


def _lay(game: Game, token: Token, zone: Zone, seat: int) -> tuple[Place, Token]:
    player, colour = game.players[seat], token.colour
    row: tuple[Token | Colour, ...]
    match zone:
        case Zone.PILE:
            game.pile[colour] += 1
            return in_pile(token), token
        case Zone.RIG:
            player.rig += (colour,)
            return in_rig(seat, colour), token
        case Zone.CAUGHT:
            row = player.caught = (*player.caught, colour)
            token = Token(colour)
        case Zone.QUEUE:
            row = player.queue = (*player.queue, token)
        case Zone.ACTIVE:
            row = player.active = (*player.active, token)
        case Zone.POPPED:
            row = game.popped = (*game.popped, token)
    return Place(zone, seat, len(row) - 1), token


def _less(row: tuple[T, ...], item: T) -> tuple[int, tuple[T, ...]]:
    return row.index(item), less(row, item)
