"""Rig's rules, as the table sees them."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import dropwhile
from typing import Any, get_args

import msgspec

from rally_desktop import rig
from rally_desktop.content.track.assembly import Track
from rally_desktop.core.phrases import YOU
from rally_desktop.rig import Event, Game, Move, words
from rally_desktop.rig.bots import Bot
from rally_desktop.rig.events import Fitted, Rolled, RoundBegan
from rally_desktop.rig.moves import Done
from rally_desktop.rig.pieces import COLOURS
from rally_desktop.rig.play import streams_of
from rally_desktop.rig.questions import question
from rally_desktop.rig.state import SEATS, Phase
from rally_desktop.rig.validation import at_rest, flaws
from rally_desktop.table.adapter import GameAdapter, Line, Opening
from rally_desktop.table.rig.statistics import statistics
from rally_desktop.table.setup import CannotStart, Player, Setup

_RECAP_LINES = 20
_BOT_NAMES = {"random": "Gremlin", "easy": "Apprentice", "normal": "Tinker", "hard": "Engineer"}


class RigAdapter(GameAdapter[Game, Move, Event]):
    key = "rig"
    title = "Rig"
    move_types = get_args(Move)
    game_type = Game
    faces = tuple(map(str, COLOURS))

    check = staticmethod(rig.check)
    apply = staticmethod(rig.apply)
    legal_moves = staticmethod(rig.legal_moves)
    waiting = staticmethod(rig.waiting)
    view = staticmethod(rig.view)
    statistics = staticmethod(statistics)

    def start(self, setup: Setup, track: Track | None = None) -> Opening[Game, Event]:
        if len(setup.players) != len(SEATS):
            raise CannotStart(f"Rig is for two players, not {len(setup.players)}.")
        if any(player.bot == "expert" for player in setup.players):
            raise CannotStart("Rig has no expert bot: its strongest is hard.")
        alone = len(setup.people) == 1
        one, other = (
            player.name or _BOT_NAMES.get(player.bot or "", YOU if alone else f"Player {number}")
            for number, player in enumerate(setup.players, 1)
        )
        names = one, f"{other} 2" if other.casefold() == one.casefold() else other
        return Opening(*rig.new_game(names, setup.seed or 0))

    def redeal(self, game: Game, seed: int, seat: int | None, open_hands: Collection[int]) -> Game:
        return replace(rig.view(game, seat), streams=streams_of(seed))

    def copy(self, game: Game) -> Game:
        return game.copy()

    def bot(self, level: str, seed: int) -> Bot:
        return Bot(level, seed)

    def own_state(self, game: Game, seat: int) -> object:
        return game.players[seat], game.round, question(game, seat)

    def seated(self, game: Game) -> list[Player]:
        return [Player(player.name) for player in game.players]

    def renamed(self, game: Game, names: Sequence[str]) -> Game:
        game = game.copy()
        for player, name in zip(game.players, names, strict=True):
            player.name = name
        return game

    def stage(self, game: Game) -> tuple[int, str]:
        if game.phase in (Phase.ROLL, Phase.CANCEL):
            return game.round, "Roll"
        return game.round, "First turn" if game.turn == game.first else "Second turn"

    def scores(self, game: Game) -> tuple[float, ...]:
        return tuple(len(set(player.rig)) for player in game.players)

    def opening_scores(self, game: Game, events: Sequence[Event]) -> tuple[float, ...]:
        # Tokens are fitted unasked, so the move that ends a round can score in the next.
        scores = list(self.scores(game))
        for event in reversed(events):
            if isinstance(event, RoundBegan):
                return tuple(scores)
            if isinstance(event, Fitted) and not event.spare:
                scores[event.seat] -= 1
        return self.scores(game)

    def winners(self, game: Game) -> tuple[int, ...]:
        return game.winners

    def places(self, game: Game) -> list[int]:
        return [1, 1] if game.over and not game.winners else super().places(game)

    def write(self, log: list[Line], game: Game, events: Sequence[Event], round: int) -> None:
        names = [player.name for player in game.players]
        for event in events:
            if isinstance(event, RoundBegan):
                round = event.round
            if text := rig.narrate(event, names):
                seat = getattr(event, "seat", None)
                log.append(Line(round, text, seat, heading=isinstance(event, RoundBegan)))

    def recap(self, game: Game, events: Sequence[Event], seat: int) -> list[Line]:
        lines: list[Line] = []
        self.write(lines, game, events, game.round)
        since = dropwhile(lambda line: line.seat == seat, lines)
        return [line for line in since if not line.heading][-_RECAP_LINES:]

    def advise(self, view: Game, move: Move) -> tuple[str, str]:
        return f"{words.advise(view, move)}.", " ".join(words.foresee(view, move))

    def undo_barrier(self, events: Sequence[Event], seat: int) -> str | None:
        rolled = any(isinstance(event, Rolled) for event in events)
        return "Dice have been rolled." if rolled else None

    def rolls(self, events: Sequence[Event]) -> Iterable[tuple[int, str]]:
        for event in events:
            if isinstance(event, Rolled):
                yield from ((seat, str(die.colour)) for seat in SEATS for die in event.dice[seat])

    def dump(self, game: Game) -> Any:
        return msgspec.to_builtins(game)

    def load(self, data: Any, box: Any) -> Game:
        game = msgspec.convert(data, Game, strict=False)
        if found := flaws(game):
            raise ValueError("; ".join(found))
        if not at_rest(game):
            raise ValueError("the game waits for nobody, and yet is not over")
        return game

    def idle_move(self, game: Game, seat: int, watched: bool) -> Move | None:
        idle = not game.collected(seat) and rig.check(game, Done(seat)) is None
        return Done(seat) if idle else None


ADAPTER = RigAdapter()
