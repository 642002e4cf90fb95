"""Going through a game again, move by move."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, Self

from rally_desktop.table.record import Diverged, Mark, Record
from rally_desktop.table.savefile import Saved
from rally_desktop.table.saves import read_save
from rally_desktop.table.statistics import Statistic
from rally_desktop.table.table import Table


class Moment(NamedTuple):
    game: Any
    """With every hand and stash face up if the game is over, and else as an onlooker saw it."""
    events: list[Any]
    """Of the move that led here."""
    round: int
    phase: str
    lines: int
    """How much of the log had been written."""
    pick: Any = None
    """The next move, if it was made in secret and may now be told."""


class Replay:
    """Moments run from 0, the start, to `len(replay)`."""

    def __init__(self, record: Record) -> None:
        self.record = record.copy()
        self.adapter, self.track, self.players = record.adapter, record.track, record.setup.players
        self.name, self.log = record.name, self.record.log
        self._open, self.guarded = record.over, record.guarded
        self._problem: str | None = None
        self._moments: list[Moment] = []
        self.loading = self._playing()
        """A step for each move. Whatever needs the rest of them takes them at once."""
        next(self.loading, None)

    @classmethod
    def open(cls, path: Path) -> Self:
        """Raises BadSave."""
        return cls(read_save(path))

    def __len__(self) -> int:
        self._load()
        return len(self._moments) - 1

    @property
    def problem(self) -> str | None:
        """Why the replay skips to the end, if it does."""
        self._load()
        return self._problem

    @property
    def marks(self) -> list[Mark]:
        return [mark for mark in self.record.marks if mark.moves <= len(self)]

    def moment(self, moves: int) -> Moment:
        if moves:
            self._load()
        return self._moments[moves]

    def statistics(self) -> list[Statistic]:
        """None at all if the moves no longer replay, since the counts would be short."""
        if self.problem:
            return []
        events = [event for moment in self._moments for event in moment.events]
        return self.adapter.statistics(events, len(self.players))

    def play_on(self, moves: int) -> Table:
        """A game of its own, which leaves this one's file, and any championship, alone."""
        record = self.record.copy()
        record.setup = record.setup.single_race()
        if moves < len(self):
            record = next(then for then, _ in record.replayed() if len(then.moves) == moves)
        return Table.from_saved(Saved(record.redealt() if self.guarded else record))

    def _load(self) -> None:
        for _ in self.loading:
            pass

    def _playing(self) -> Iterator[None]:
        try:
            for again, events in self.record.replayed():
                self._note(again, events)
                yield
        except Diverged as error:
            problem = f"The replay skips to the end of this game, because {error}"
            self._problem = problem.removesuffix(".") + "."
            self._note(self.record, [])

    def _note(self, record: Record, events: list[Any]) -> None:
        adapter, game = self.adapter, record.game
        made, moves, pick = len(record.moves), self.record.moves, None
        if self._open:
            # Each event as its own seat heard it: so a pick is told once, as it is made.
            own = [one for one in events if adapter.seen([one], getattr(one, "seat", None))]
            shown = adapter.copy(game), own
            if (
                adapter.is_secret(game)
                and made < len(moves)
                and not adapter.check(game, moves[made])
            ):
                pick = moves[made]
        else:
            shown = adapter.view(game, None), adapter.seen(events, None)
        self._moments.append(Moment(*shown, *adapter.stage(game), len(record.log), pick))
