"""Rig's position files."""

from collections.abc import Callable, Iterable
from typing import Any

from rally_desktop import rig
from rally_desktop.content.nodes import Fields, Node
from rally_desktop.content.position.dialect import Claim, Dialect
from rally_desktop.content.position.linked_files import Neighbours
from rally_desktop.content.position.rig import script, table
from rally_desktop.content.track.assembly import Track
from rally_desktop.core.refusal import Refusal
from rally_desktop.rig import Game, Move
from rally_desktop.rig.play import advance
from rally_desktop.rig.validation import flaws


class RigDialect(Dialect[Game, Move]):
    KEYS = table.KEYS
    SEAT_KEYS = table.SEAT_KEYS
    SEATS = 2, 2
    MOVES = script.VERBS
    TABLE_FACTS = script.OF_TABLE
    SEAT_FACTS = script.OF_SEAT

    def __init__(self, keys: Fields, seats: dict[str, Fields], files: Neighbours) -> None:
        super().__init__(keys, seats, files)
        self._seats = keys["seats"]
        self._game = table.read_game(keys, seats, self.names)

    def start(self) -> Game:
        found = flaws(self._game)
        for flaw in found:
            self._seats.complain(flaw)
        if not found:
            advance(self._game)
        return self._game

    def move(self, seat: int, do: str, keys: Fields) -> Callable[[Game], Move]:
        return script.read_move(seat, do, keys, self.names)

    def claims(self, seat: int | None, fact: str, node: Node) -> Iterable[Claim[Game]]:
        if seat is None:
            return script.of_table(fact, node, self.names)
        return [script.of_seat(seat, fact, node)]

    def check(self, game: Game, move: Move) -> Refusal | None:
        return rig.check(game, move)

    def apply(self, game: Game, move: Move) -> object:
        return rig.apply(game, move)

    @classmethod
    def data(cls, game: object, track: Track | None) -> dict[str, Any] | None:
        return table.game_data(game) if isinstance(game, Game) else None
