"""The levels. The same view and seed always give the same move."""

from dataclasses import dataclass
from typing import Protocol

from rally_desktop.bots import heuristics, search
from rally_desktop.bots.expert import deciding
from rally_desktop.bots.expert.evaluation import shipped_model
from rally_desktop.bots.random_stream import stream_for
from rally_desktop.bots.valuation import Outlook
from rally_desktop.bots.weights import CAREFUL, CARELESS, Style
from rally_desktop.core.chance import below
from rally_desktop.core.levels import LEVELS
from rally_desktop.rules import Move, View, legal_moves


class Bot(Protocol):
    def decide(self, view: View, seat: int) -> Move:
        """A legal move for a seat that the game waits for."""


@dataclass(frozen=True, slots=True)
class RandomBot:
    seed: int

    def decide(self, view: View, seat: int) -> Move:
        moves = list(legal_moves(view, seat))
        if len(moves) == 1:
            return moves[0]
        return moves[below(stream_for(view, seat, self.seed), len(moves))[0]]


@dataclass(frozen=True, slots=True)
class HabitBot:
    seed: int
    style: Style

    def decide(self, view: View, seat: int) -> Move:
        return heuristics.first_choice(Outlook(view, seat, self.style), self.seed)


@dataclass(frozen=True, slots=True)
class SearchBot:
    seed: int

    def decide(self, view: View, seat: int) -> Move:
        return search.best_move(view, Outlook(view, seat, CAREFUL), self.seed)


@dataclass(frozen=True, slots=True)
class ExpertBot:
    seed: int
    pairs: int = deciding.PAIRS
    """Of samples at most, for each play that it plays out."""

    def decide(self, view: View, seat: int) -> Move:
        return deciding.best_move(shipped_model(), view, seat, self.seed, self.pairs)


def make_bot(level: str, seed: int = 0) -> Bot:
    match level:
        case "random":
            return RandomBot(seed)
        case "easy":
            return HabitBot(seed, CARELESS)
        case "normal":
            return HabitBot(seed, CAREFUL)
        case "hard":
            return SearchBot(seed)
        case "expert":
            return ExpertBot(seed)
    raise ValueError(f"There is no {level!r} bot: choose from {', '.join(LEVELS)}.")
