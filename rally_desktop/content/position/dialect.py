"""What a game must supply to have position files. The reader and the runner do the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from itertools import chain, count
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rally_desktop.content.nodes import Fields, Node
from rally_desktop.content.position.linked_files import Neighbours
from rally_desktop.content.textfile import fold, tidy
from rally_desktop.content.track.assembly import Track
from rally_desktop.core.refusal import Refusal

G = TypeVar("G")
M = TypeVar("M")


class Verb(NamedTuple):
    """The keys that go with one `do`."""

    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()


class Claim(NamedTuple, Generic[G]):
    """One thing that an `expect` names."""

    subject: str
    wanted: object
    found: Callable[[G], object]


def distinct_names(names: Iterable[str]) -> list[str]:
    """Seats may share a name at the table, but not as the keys of a file."""
    taken = {"", "<<"}
    distinct = []
    for name in map(tidy, names):
        tries = chain([name], (f"{name or 'Seat'} {number}" for number in count(2)))
        distinct.append(next(one for one in tries if fold(one) not in taken))
        taken.add(fold(distinct[-1]))
    return distinct


class Dialect(ABC, Generic[G, M]):
    """Reads one document. It never raises for a mistake: it complains to the node."""

    KEYS: ClassVar[tuple[str, ...]]
    SEAT_KEYS: ClassVar[tuple[str, ...]]
    SEATS: ClassVar[tuple[int, int]]
    """The fewest and the most."""
    MOVES: ClassVar[dict[str, Verb]]
    TABLE_FACTS: ClassVar[tuple[str, ...]]
    SEAT_FACTS: ClassVar[tuple[str, ...]]

    def __init__(self, keys: Fields, seats: dict[str, Fields], files: Neighbours) -> None:
        self.names = {name: index for index, name in enumerate(seats)}

    @abstractmethod
    def start(self) -> G:
        """The game before the script. Called only if the document has had no mistake."""

    @abstractmethod
    def move(self, seat: int, do: str, keys: Fields) -> Callable[[G], M]:
        """What a file names is looked up in the game as it stands when the move is made."""

    @abstractmethod
    def claims(self, seat: int | None, fact: str, node: Node) -> Iterable[Claim[G]]:
        """For one key of an `expect`: a seat's, or with None the table's."""

    @abstractmethod
    def check(self, game: G, move: M) -> Refusal | None: ...

    @abstractmethod
    def apply(self, game: G, move: M) -> object: ...

    def unwritten(self, game: G, coming: M | None, refused: bool) -> M | None:
        """A move that files may leave out, if one is due before the script's next entry."""
        return None

    def load(self) -> dict[str, int]:
        """The `spaces` and `cards` that had to be set out."""
        return {}

    def track(self) -> Track | None:
        return None

    @classmethod
    @abstractmethod
    def data(cls, game: object, track: Track | None) -> dict[str, Any] | None:
        """The keys that read back as this game, or None if it is of another kind."""
