"""Steampunk Rally's position files."""

from collections.abc import Callable, Iterable
from typing import Any

from rally_desktop import rules
from rally_desktop.content.nodes import Fields, Node
from rally_desktop.content.position.dialect import Claim, Dialect
from rally_desktop.content.position.linked_files import Neighbours
from rally_desktop.content.position.rally import facts, seats, table, verbs
from rally_desktop.content.position.rally.names import Names, read_names
from rally_desktop.content.position.rally.tracks import read_track
from rally_desktop.content.position.rally.writing import game_data
from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.generated_track import track_for
from rally_desktop.content.track.tile import Side
from rally_desktop.core.refusal import Refusal
from rally_desktop.rules import Game, Move
from rally_desktop.rules.moves import ChooseFirst
from rally_desktop.rules.questions import Ask
from rally_desktop.rules.state import FEWEST_SEATS, MOST_SEATS


class RallyDialect(Dialect[Game, Move]):
    KEYS = ("cards", "box", "track", "course", "side", *table.KEYS)
    SEAT_KEYS = seats.KEYS
    SEATS = FEWEST_SEATS, MOST_SEATS
    MOVES = verbs.VERBS
    TABLE_FACTS = facts.OF_TABLE
    SEAT_FACTS = facts.OF_SEAT

    def __init__(self, keys: Fields, seats: dict[str, Fields], files: Neighbours) -> None:
        super().__init__(keys, seats, files)
        self._names: Names = read_names(keys, self.names, files)
        self._side = keys["side"].choice(Side, Side.ALPS)
        seed = keys["seed"].whole(-table.LARGEST_SEED, table.LARGEST_SEED)
        course, self._track = read_track(keys, files, seed)
        self._game = table.read_game(keys, seats, self._names, course, seed)

    def start(self) -> Game:
        table.settle(self._game)
        return self._game

    def move(self, seat: int, do: str, keys: Fields) -> Callable[[Game], Move]:
        return verbs.read_move(seat, do, keys, self._names)

    def claims(self, seat: int | None, fact: str, node: Node) -> Iterable[Claim[Game]]:
        if seat is None:
            return facts.of_table(fact, node, self._names)
        return facts.of_seat(seat, fact, node, self._names)

    def check(self, game: Game, move: Move) -> Refusal | None:
        return rules.check(game, move)

    def apply(self, game: Game, move: Move) -> object:
        return rules.apply(game, move)

    def unwritten(self, game: Game, coming: Move | None, refused: bool) -> Move | None:
        """The printed order, unless the next entry answers the question or is a bad answer."""
        for seat in game.seats:
            asked = rules.question(game, seat.index)
            if asked is None or asked.ask is not Ask.ORDER or coming in asked.answers:
                continue
            if not (refused and isinstance(coming, ChooseFirst) and coming.seat == seat.index):
                return asked.answers[0]
        return None

    def load(self) -> dict[str, int]:
        box = self._game.box
        cards = sum(max(1, card.copies) for card in box.by_name.values())
        return {"spaces": len(self._game.course.spaces), "cards": cards}

    def track(self) -> Track:
        return self._track or track_for(self._game.course, self._side)

    @classmethod
    def data(cls, game: object, track: Track | None) -> dict[str, Any] | None:
        return game_data(game, track) if isinstance(game, Game) else None
