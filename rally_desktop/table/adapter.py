"""What a game supplies so that saves, undo, the log, replay, hints and bots can serve it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from rally_desktop.content.nodes import Node
from rally_desktop.content.track.assembly import Track
from rally_desktop.core.ranks import ranks
from rally_desktop.core.refusal import Refusal
from rally_desktop.rules.cards import Box
from rally_desktop.table.counts import Counts
from rally_desktop.table.setup import GameKey, Player, Setup
from rally_desktop.table.statistics import Statistic


class SeatMove(Protocol):
    @property
    def seat(self) -> int: ...


G = TypeVar("G")
"""A game's state. A view has the same type."""
M = TypeVar("M", bound=SeatMove)
E = TypeVar("E")
_Seen = TypeVar("_Seen", contravariant=True)
_Chosen = TypeVar("_Chosen", covariant=True)

Stage = tuple[int, str]
"""A round, and a phase in words. Saves hold those words."""


class Bot(Protocol[_Seen, _Chosen]):
    def decide(self, view: _Seen, seat: int) -> _Chosen: ...


class Line(NamedTuple):
    """One line of the log, and what to show when it is hovered."""

    round: int
    text: str
    seat: int | None = None
    card: str = ""
    space: int | None = None
    heading: bool = False


class Opening(NamedTuple, Generic[G, E]):
    game: G
    events: Sequence[E] = ()
    """What happened before anyone could move."""
    track: Track | None = None


class Hint(NamedTuple, Generic[M]):
    move: M
    text: str
    result: str
    """What should come of it. It may be empty."""
    then: tuple[M, ...] = ()
    """The rest of the play that the move begins."""

    @property
    def moves(self) -> tuple[M, ...]:
        return self.move, *self.then


class GameAdapter(ABC, Generic[G, M, E]):
    """One game's rules as the table sees them. It holds no state."""

    key: GameKey
    """As in `--game`, and in saves."""
    title: str
    game_type: type[G]
    move_types: Sequence[type[M]]
    faces: Sequence[str]
    """Of a die; all are equally likely."""

    # The rules.

    @abstractmethod
    def start(self, setup: Setup, track: Track | None = None) -> Opening[G, E]:
        """Deal a game from `setup.seed`. Raises BadFile or CannotStart."""

    @abstractmethod
    def check(self, game: G, move: M) -> Refusal | None: ...

    @abstractmethod
    def apply(self, game: G, move: M) -> list[E]:
        """Change the game. Raises Refused."""

    @abstractmethod
    def legal_moves(self, game: G, seat: int) -> Iterable[M]: ...

    @abstractmethod
    def waiting(self, game: G) -> list[int]:
        """The seats that the game waits for: none once it is over."""

    @abstractmethod
    def view(self, game: G, seat: int | None) -> G:
        """A copy without what that seat, or an onlooker, may not know."""

    @abstractmethod
    def redeal(self, game: G, seed: int, seat: int | None, open_hands: Collection[int]) -> G:
        """A whole game with fresh chance, which tells no more than that view and those hands."""

    @abstractmethod
    def copy(self, game: G) -> G: ...

    @abstractmethod
    def bot(self, level: str, seed: int) -> Bot[G, M]:
        """It keeps no state: one view gives one move."""

    @abstractmethod
    def own_state(self, game: G, seat: int) -> object:
        """All that the seat's choices depend on, to compare with another moment's."""

    # How things stand.

    @abstractmethod
    def seated(self, game: G) -> list[Player]:
        """Each seat's name, and its inventor if it has one."""

    @abstractmethod
    def renamed(self, game: G, names: Sequence[str]) -> G:
        """A copy whose seats have these names."""

    @abstractmethod
    def stage(self, game: G) -> Stage:
        """A friendly table can go back to where it changed."""

    @abstractmethod
    def scores(self, game: G) -> tuple[float, ...]:
        """By seat, for the chart: more is better."""

    def opening_scores(self, game: G, events: Sequence[E]) -> tuple[float, ...]:
        """As they were when the round began, if it began among the events that led to `game`."""
        return self.scores(game)

    @abstractmethod
    def winners(self, game: G) -> tuple[int, ...]: ...

    def places(self, game: G) -> list[int]:
        return ranks(self.scores(game))

    # Telling the story.

    @abstractmethod
    def write(self, log: list[Line], game: G, events: Sequence[E], round: int) -> None:
        """Log one move's public events. It began in `round`, and led to `game`."""

    @abstractmethod
    def recap(self, game: G, events: Sequence[E], seat: int) -> list[Line]:
        """What the others did in these public events, which begin with the seat's last move."""

    @abstractmethod
    def statistics(self, events: Sequence[E], seats: int) -> list[Statistic]: ...

    @abstractmethod
    def advise(self, view: G, move: M) -> tuple[str, str]:
        """A hint's words: what to do, and what should come of it (which may be empty)."""

    @abstractmethod
    def undo_barrier(self, events: Sequence[E], seat: int) -> str | None:
        """Why the seat cannot undo past these events: `Dice have been rolled.`"""

    @abstractmethod
    def rolls(self, events: Sequence[E]) -> Iterable[tuple[int, str]]:
        """The seat and the face of every die rolled."""

    # Saves. `msgspec` encodes what these return.

    @abstractmethod
    def dump(self, game: G) -> Any: ...

    @abstractmethod
    def load(self, data: Any, box: Any) -> G:
        """Raises ValueError, with the cause, for a state that could not be played."""

    def dump_box(self, game: G) -> Any:
        """Whatever never changes in a game, and is stored once: the cards."""
        return None

    def load_box(self, cards: Node, track: Track | None) -> Any:
        """What `load` gets as `box`. Raises ValueError."""
        return None

    # The rest has defaults that suit a game of turns with no secrets.

    def again(self, game: G, setup: Setup) -> Opening[G, E]:
        """A new game with the same pieces."""
        return self.start(setup)

    def hint(self, seed: int, view: G, seat: int) -> Hint[M]:
        move = self.bot("hard", seed).decide(view, seat)
        return Hint(move, *self.advise(view, move))

    def cards(self, game: G) -> Box | None:
        return None

    def counts(self, opening: Opening[G, E], events: Sequence[E], won: dict[int, int]) -> Counts:
        """For a simulation, what only this game has to count. `opening.game` has been played."""
        return Counts()

    def seen(self, events: Sequence[E], seat: int | None) -> list[E]:
        return list(events)

    def without_face_down(self, view: G, seat: int) -> G:
        """The seat's view, less those of its own cards that it keeps from onlookers."""
        return view

    def is_secret(self, game: G) -> bool:
        """Whether people with secret hands need a curtain between them just now."""
        return False

    def queue(self, game: G) -> list[int]:
        """The awaited seats, in the order that they move if `in_turn`."""
        return self.waiting(game)

    def in_turn(self, game: G) -> bool:
        """Whether the awaited seats' moves must be committed one seat after another."""
        return False

    def may_touch_rivals(self, game: G, seat: int) -> bool:
        """Whether, for all they know, those who come later in turn have reason to wait."""
        return True

    def next_person(self, game: G, able: Sequence[int], last: int) -> int:
        """Who gets a shared mouse: `last` again, or the next round the table."""
        return min(able, key=lambda seat: seat < last)

    def needless_answer(self, game: G, seat: int) -> M | None:
        """The answer to an open question that is not worth a person's click."""
        return None

    def idle_move(self, game: G, seat: int, watched: bool) -> M | None:
        """The move that ends the seat's phase, if it has nothing to decide in it."""
        return None

    def closing_move(self, game: G, after: M, watched: bool, alone: bool) -> M | None:
        """The same, straight after a move of the seat's. `alone` if no other person can move."""
        return None

    # Sealed moves, as in `rules/sealing.py`. A game that never looks ahead has none.

    def look_ahead(self, game: G, seat: int) -> G | None:
        return None

    def reveals(self, game: G, move: M) -> bool:
        return False

    def apart(self, game: G, seat: int) -> G:
        return self.view(game, seat)

    def rehearse(self, ahead: G, move: M) -> list[E]:
        return self.apply(ahead, move)

    def fingerprint(self, game: G, seat: int) -> str:
        return ""

    def still_holds(self, game: G, seat: int, fingerprint: str) -> bool:
        return False


AnyAdapter = GameAdapter[Any, Any, Any]
