"""What a game supplies so that saves, undo, the log, replay, hints and bots can serve it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from itertools import dropwhile
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from rally_desktop.content.nodes import Node
from rally_desktop.content.track.assembly import Track
from rally_desktop.core.ranks import ranks
from rally_desktop.core.refusal import Refusal
from rally_desktop.table.setup import GameKey, Player, Setup

SEARCHING = "hard"
"""The level that gives hints, and that is too slow to think between two frames."""
_RECAP_LINES = 20


class SeatMove(Protocol):
    @property
    def seat(self) -> int: ...


G = TypeVar("G")
"""A game's state. A view has the same type."""
M = TypeVar("M", bound=SeatMove)
E = TypeVar("E")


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


class Kind(ABC, Generic[G, M, E]):
    """One game's rules as the table sees them. It holds no state."""

    key: GameKey
    """As in `--game`, and in saves."""
    title: str
    move_types: Sequence[type[M]]
    """Dataclasses. A save names each move by its class and fields."""
    stored_as: type[Any]
    """The type that the data of `dump` must fit."""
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
    def decide(self, level: str, seed: int, view: G, seat: int) -> M:
        """A bot's move. The same arguments give the same move."""

    # How things stand.

    @abstractmethod
    def seated(self, game: G) -> list[Player]:
        """Each seat's name, and its inventor if it has one."""

    @abstractmethod
    def stage(self, game: G) -> tuple[int, str]:
        """The round, and the phase in words. A friendly table can go back to where it changed."""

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
    def tell(self, game: G, events: Sequence[E], round: int) -> list[Line]:
        """The log of one move's public events. It began in `round`, and led to `game`."""

    @abstractmethod
    def advise(self, view: G, move: M) -> tuple[str, str]:
        """A hint's words: what to do, and what should come of it (which may be empty)."""

    @abstractmethod
    def news(self, events: Sequence[E]) -> str | None:
        """Why these events cannot be undone, as a sentence: `Dice have been rolled.`"""

    @abstractmethod
    def rolls(self, events: Sequence[E]) -> Iterable[tuple[int, str]]:
        """The seat and the face of every die rolled."""

    # Saves. `msgspec` encodes what these return, and `lenient.convert` checks what comes back.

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
        move = self.decide(SEARCHING, seed, view, seat)
        return Hint(move, *self.advise(view, move))

    def write(self, log: list[Line], game: G, events: Sequence[E], round: int) -> None:
        """Add what `tell` gives to the log."""
        log += self.tell(game, events, round)

    def recap(self, game: G, events: Sequence[E], seat: int) -> list[Line]:
        """What has happened in these public events, which begin with the seat's last move."""
        lines = self.tell(game, events, self.stage(game)[0])
        since = dropwhile(lambda line: line.seat == seat, lines)
        return [line for line in since if not line.heading][-_RECAP_LINES:]

    def seen(self, events: Sequence[E], seat: int | None) -> list[E]:
        return list(events)

    def without_face_down(self, view: G, seat: int) -> G:
        """The seat's view, less those of its own cards that it keeps from onlookers."""
        return view

    def is_secret(self, game: G) -> bool:
        """Whether people with secret hands need a curtain between them just now."""
        return False

    def queue(self, game: G, people: Collection[int] = (), last: int = 0) -> list[int]:
        """The awaited seats in the order that they move: people from `last` on, then bots."""
        awaited = self.waiting(game)
        seated = sorted((seat for seat in awaited if seat in people), key=lambda seat: seat < last)
        return seated + [seat for seat in awaited if seat not in people]

    def is_held_up(self, game: G, seat: int) -> bool:
        """Whether a person's visit must pause for the first seat in the queue."""
        return False

    def needless_answer(self, game: G, seat: int) -> M | None:
        """The answer to an open question that is not worth a person's click."""
        return None

    def idle_move(self, game: G, seat: int, watched: bool) -> M | None:
        """The move that ends the seat's phase, if it has nothing to decide in it."""
        return None

    def look_ahead(self, game: G, seat: int) -> G | None:
        """A view of the seat's next phase, if it can be played before the rivals reach it."""
        return None

    def rehearse(self, ahead: G, move: M) -> list[E]:
        """Make a move in a `look_ahead`, changing it. Raises Refused."""
        return self.apply(ahead, move)

    def footing(self, game: G, seat: int) -> str:
        """All that early moves rest on. If it differs when their phase opens, they are dropped."""
        return ""


AnyKind = Kind[Any, Any, Any]
