"""The save format: JSON that carries a game's cards, course, state and moves."""

import errno
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any
from weakref import WeakKeyDictionary

import msgspec
from msgspec import Meta, Raw, Struct

from rally_desktop import __version__
from rally_desktop.content.nodes import from_data, quoted
from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.stored import track_from_data, track_to_data
from rally_desktop.core.moves import verb_of
from rally_desktop.core.phrases import listed
from rally_desktop.table.adapter import AnyAdapter, Line
from rally_desktop.table.adapters import adapter_named
from rally_desktop.table.record import Mark, Record
from rally_desktop.table.save_errors import blaming
from rally_desktop.table.save_sections import APP, FORMAT, Sections, why_too_big
from rally_desktop.table.seat_state import Sealed, SeatState
from rally_desktop.table.setup import RACES, GameKey, Name, Player, Setup

MOST_MOVES = 100_000
_LONGEST_LINE = 2000

_Count = Annotated[int, Meta(ge=0, le=10_000_000)]
_Moves = Annotated[list[dict[str, Any]], Meta(max_length=MOST_MOVES)]
_Stage = tuple[_Count, Name]
_Scores = tuple[Annotated[float, Meta(ge=-1e7, le=1e7)], ...]
_Phases = Annotated[list[tuple[_Count, _Count, Name, _Scores, _Count, _Count]], Meta(min_length=1)]
_Log = list[tuple[_Count, str, _Count | None, Name, _Count | None, bool]]
_Rolls = list[tuple[_Count, str]]
_NO_SEAT = "it names a seat that is not at the table"


class Summary(Struct, frozen=True):
    """What a list of games shows."""

    game: GameKey
    name: Name
    saved: Annotated[datetime, Meta(tz=True)]
    round: _Count
    phase: Name
    over: bool
    players: tuple[Player, ...]
    winners: tuple[_Count, ...]
    scores: _Scores
    course: Annotated[str, Meta(max_length=_LONGEST_LINE)] = ""
    side: Name | None = None
    race: Annotated[int, Meta(ge=0, le=RACES)] = 0
    """Its number in a championship, if it is in one."""

    @property
    def finished(self) -> bool:
        """Whether nothing is left to play, not even a next race."""
        return self.over and self.race in (0, RACES)

    @property
    def title(self) -> str:
        return self.name or listed(player.name for player in self.players)


@dataclass
class Saved:
    record: Record
    seats: list[SeatState] = field(default_factory=list)
    last: int | None = None
    """The person who moved last."""

    def shareable(self) -> "Saved":
        """A game to play beside this one, and so for no points.

        It is redealt, if this one's secrets are guarded.
        """
        record = replace(self.record, setup=self.record.setup.single_race())
        return Saved(record.redealt()) if record.guarded else replace(self, record=record)


class _Sealed(Struct):
    stage: _Stage
    fingerprint: str | None
    moves: Annotated[list[dict[str, Any]], Meta(min_length=1, max_length=MOST_MOVES)]


class _Seat(Struct, omit_defaults=True):
    sealed: _Sealed | None = None
    undo: tuple[Annotated[int, Meta(ge=1)], ...] = ()
    redo: list[_Moves] = []
    entered: _Stage | None = None


class _Table(Struct):
    last: _Count | None
    seats: list[_Seat]


class _File(Struct):
    app: str
    format: Any
    release: Any
    summary: Summary
    setup: Setup
    table: _Table
    state: Any
    start: Any
    moves: _Moves
    phases: _Phases
    log: _Log
    rolls: _Rolls
    cards: Any = None
    track: Any = None


_TRACKS: WeakKeyDictionary[Track, Raw] = WeakKeyDictionary()
"""A game saves itself often, and its track never changes."""


def encode(saved: Saved, played: datetime | None = None) -> bytes:
    """Raises OSError for a game so large that it could not be read back."""
    record = saved.record
    adapter, track = record.adapter, record.track
    if track is not None and track not in _TRACKS:
        _TRACKS[track] = Raw(msgspec.json.encode(track_to_data(track)))
    file = _File(
        APP,
        FORMAT,
        __version__,
        _summary(record, played or datetime.now(UTC)),
        # The save carries what these files held, and their paths are nobody else's business.
        replace(record.setup, track="", cards=None, packs=()),
        _Table(saved.last, [*map(_seat_data, saved.seats)]),
        adapter.dump(record.game),
        adapter.dump(record.start),
        [move_to_data(move) for move in record.moves],
        [*record.marks],
        [*record.log],
        record.rolls,
        adapter.dump_box(record.game),
        track and _TRACKS[track],
    )
    raw = msgspec.json.encode(file) + b"\n"
    if reason := why_too_big(raw) or (len(record.moves) > MOST_MOVES and "it has too many moves"):
        raise OSError(errno.EFBIG, reason)
    return raw


def read_summary(path: Path) -> Summary:
    """Far quicker than `read`, and blind to damage in the rest. Raises BadSave."""
    return _read_summary(Sections(path))


@contextmanager
def _uncollected() -> Iterator[None]:
    """Reading makes many objects and no cycles; hunting for them would double its time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_uncollected()
def read(path: Path) -> Saved:
    """Raises BadSave."""
    file = Sections(path)
    summary, setup = _read_summary(file), file.read("setup", Setup)
    with blaming(path, "setup"):
        adapter, seats = adapter_named(setup.checked().game), len(setup.players)
    track = file.read("track", object)
    with blaming(path, "track"):
        track = None if track is None else track_from_data(track)
    start, game = _games(file, adapter, track, seats)
    record = Record(adapter, setup.seeded(), track, start, game, summary.name)
    record.moves = _moves(path, "moves", adapter, file.read("moves", _Moves))
    record.rolls = file.read("rolls", _Rolls)
    log = file.read("log", _Log)
    record.log = [Line(line[0], line[1][:_LONGEST_LINE], *line[2:]) for line in log]
    record.marks = [*map(Mark._make, file.read("phases", _Phases))]
    with blaming(path, "log"):
        _require(all((line.seat or 0) < seats for line in record.log), _NO_SEAT)
    with blaming(path, "phases"):
        _require(all(len(mark.scores) == seats for mark in record.marks), _NO_SEAT)
        _require(all(mark.moves <= len(record.moves) for mark in record.marks), "moves are missing")
    data = file.table(seats, len(record.moves))
    with blaming(path, "table"):
        table = msgspec.convert(data, _Table, strict=False)
        _require(len(table.seats) in (0, seats) and (table.last or 0) < seats, _NO_SEAT)
    states = [_seat_state(path, record, *numbered) for numbered in enumerate(table.seats)]
    return Saved(record, states, table.last)


def move_to_data(move: Any) -> dict[str, Any]:
    return {"do": verb_of(type(move).__name__), **msgspec.to_builtins(move)}


def _seat_data(state: SeatState) -> _Seat:
    sealed = state.sealed and _Sealed(*state.sealed[:2], [*map(move_to_data, state.sealed.moves)])
    redo = [[*map(move_to_data, step)] for step in state.redo]
    return _Seat(sealed, state.undo, redo, state.entered)


def _summary(record: Record, played: datetime) -> Summary:
    adapter, game, track = record.adapter, record.game, record.track
    return Summary(
        adapter.key,
        record.name,
        played,
        *adapter.stage(game),
        record.over,
        record.setup.players,
        adapter.winners(game),
        adapter.scores(game),
        track.name if track else "",
        track.side.value if track else None,
        record.setup.race_number,
    )


def _read_summary(file: Sections) -> Summary:
    summary = file.read("summary", Summary)
    with blaming(file.path, "summary"):
        seats = len(summary.players)
        _require(len(summary.scores) == seats > max(summary.winners, default=0), _NO_SEAT)
        _require(1970 < summary.saved.year < 3000, "its date cannot be right")
    return summary


def _games(file: Sections, adapter: AnyAdapter, track: Track | None, seats: int) -> Iterator[Any]:
    """The first state and the last."""
    cards = file.read("cards", object)
    with blaming(file.path, "cards"):
        box = adapter.load_box(from_data(cards, str(file.path)), track)
    for key in ("start", "state"):
        data = file.read(key, object)
        with blaming(file.path, key):
            game = adapter.load(data, box)
            _require(len(adapter.seated(game)) == seats, _NO_SEAT)
        yield game


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


def _moves(path: Path, place: str, adapter: AnyAdapter, stored: list[dict[str, Any]]) -> list[Any]:
    types = {verb_of(each.__name__): each for each in adapter.move_types}
    moves: list[Any] = []
    try:
        for data in stored:
            do = str(data.get("do"))
            if do not in types:
                raise ValueError(f"{quoted(do)} is not a move of {adapter.title}")
            moves.append(msgspec.convert(data, types[do], strict=False))
    except (ValueError, msgspec.ValidationError):
        with blaming(path, f"{place}[{len(moves)}]"):
            raise
    return moves


def _seat_state(path: Path, record: Record, seat: int, stored: _Seat) -> SeatState:
    place = f"table.seats[{seat}]"

    def own(data: list[dict[str, Any]]) -> tuple[Any, ...]:
        moves = tuple(_moves(path, place, record.adapter, data))
        with blaming(path, place):
            _require({move.seat for move in moves} == {seat}, "it holds another seat's moves")
        return moves

    old = stored.sealed
    sealed = Sealed(old.stage, old.fingerprint, own(old.moves)) if old else None
    state = SeatState(sealed, stored.undo, tuple(map(own, stored.redo)), stored.entered)
    with blaming(path, place):
        made = sum(move.seat == seat for move in record.moves) + len(state.sealed_moves)
        _require(sum(state.undo) <= made, "moves are missing")
        persons = seat in (*record.setup.people, *record.setup.stand_ins)
        _require(persons or state == SeatState(), "a bot has a person's moves")
    return state
