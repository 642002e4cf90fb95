"""The save format: JSON that carries a game's cards, course, state and moves."""

import errno
import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Annotated, Any
from weakref import WeakKeyDictionary

import msgspec
from msgspec import Meta, Raw, Struct

from rally_desktop import __version__
from rally_desktop.content import lenient
from rally_desktop.content.misfits import Misfit, Misfits
from rally_desktop.content.nodes import MOST_PROBLEMS, quoted
from rally_desktop.content.problems import did_you_mean
from rally_desktop.content.textfile import fold
from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.stored import track_from_data, track_to_data
from rally_desktop.core.phrases import listed
from rally_desktop.table.envelope import APP, FORMAT, Envelope, why_too_big
from rally_desktop.table.kind import AnyKind, Line
from rally_desktop.table.kinds import kind_named
from rally_desktop.table.record import Mark, Record
from rally_desktop.table.setup import GameKey, Name, Player, Setup
from rally_desktop.table.visits import Held, Visits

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

    @property
    def title(self) -> str:
        return self.name or listed(player.name for player in self.players)


@dataclass
class Saved:
    record: Record
    visits: Visits = field(default_factory=Visits)
    undo: list[tuple[int, int | None]] = field(default_factory=list)
    """Before each step that can be undone: the moves made, and the holder's early moves if any."""


class _Held(Struct):
    seat: _Count
    stage: _Stage
    footing: str | None
    moves: _Moves


class _Table(Struct):
    mouse: _Count | None = None
    last: _Count | None = None
    stage: _Stage | None = None
    held: list[_Held] = []
    undo: list[tuple[_Count, _Count | None]] = []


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
    record, visits = saved.record, saved.visits
    kind, track = record.kind, record.track
    if track is not None and track not in _TRACKS:
        _TRACKS[track] = Raw(msgspec.json.encode(track_to_data(track)))
    held = [
        _Held(seat, one.stage, one.footing, [move_to_data(move) for move in one.moves])
        for seat, one in sorted(visits.held.items())
    ]
    file = _File(
        APP,
        FORMAT,
        __version__,
        _summary(record, played or datetime.now(UTC)),
        # The save carries what these files held, and their paths are nobody else's business.
        replace(record.setup, track="", cards=None),
        _Table(visits.mouse, visits.last, visits.stage, held, saved.undo),
        kind.dump(record.game),
        kind.dump(record.start),
        [move_to_data(move) for move in record.moves],
        [*record.marks],
        [*record.log],
        record.rolls,
        kind.dump_box(record.game),
        track and _TRACKS[track],
    )
    raw = msgspec.json.encode(file) + b"\n"
    if reason := why_too_big(raw) or (len(record.moves) > MOST_MOVES and "it has too many moves"):
        raise OSError(errno.EFBIG, reason)
    return raw


def read_summary(path: Path) -> Summary:
    """Far quicker than `read`, and blind to damage in the rest. Raises BadSave."""
    file = Envelope(path)
    summary = file.read("summary", _checked_summary)
    file.close()
    assert summary
    return summary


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
    file = Envelope(path)
    summary, table = file.read("summary", _checked_summary), file.take("table", _Table)
    setup = file.read("setup", lambda data: lenient.convert(data, Setup).checked())
    track = file.read("track", lambda data: None if data is None else track_from_data(data), False)
    phases = file.read("phases", lambda data: lenient.convert(data, _Phases))
    log, rolls = file.take("log", _Log), file.take("rolls", _Rolls)
    moves = start = game = None
    if known := setup or summary:
        kind = kind_named(known.game)
        moves = file.read("moves", lambda data: _moves(kind, lenient.convert(data, _Moves)))
        start, game = _games(file, kind, track, len(known.players))
    file.close()
    assert summary and setup and table and phases
    assert moves is not None and log is not None and rolls is not None
    record = Record(kind, setup.seeded(), track, start, game, summary.name, moves, rolls=rolls)
    record.log = [Line(line[0], line[1][:_LONGEST_LINE], *line[2:]) for line in log]
    record.marks = [*map(Mark._make, phases)]
    saved = Saved(record, undo=table.undo)
    seats = len(setup.players)
    with file.blaming("log"):
        _require(all((line.seat or 0) < seats for line in record.log), _NO_SEAT)
    with file.blaming("phases"):
        _require(all(len(mark.scores) == seats for mark in record.marks), _NO_SEAT)
        _require(all(mark.moves <= len(moves) for mark in record.marks), "moves are missing")
    with file.blaming("table"):
        saved.visits = _visits(table, record)
    file.close()
    return saved


def move_to_data(move: Any) -> dict[str, Any]:
    return {"do": _word(type(move).__name__), **msgspec.to_builtins(move)}


@cache
def _word(class_name: str) -> str:
    """`choose-die`."""
    return re.sub("(?<!^)(?=[A-Z])", "-", class_name).lower()


def _summary(record: Record, played: datetime) -> Summary:
    kind, game, track = record.kind, record.game, record.track
    return Summary(
        kind.key,
        record.name,
        played,
        *kind.stage(game),
        record.over,
        record.setup.players,
        kind.winners(game),
        kind.scores(game),
        track.name if track else "",
        track.side.value if track else None,
    )


def _checked_summary(data: object) -> Summary:
    summary = lenient.convert(data, Summary)
    seats = len(summary.players)
    _require(len(summary.scores) == seats > max(summary.winners, default=0), _NO_SEAT)
    _require(1970 < summary.saved.year < 3000, "its date cannot be right")
    return summary


def _games(file: Envelope, kind: AnyKind, track: Track | None, seats: int) -> list[Any]:
    """The first state and the last. Without the cards and course, only their form is checked."""
    box = file.read("cards", lambda data: kind.load_box(file.nodes("cards", data), track), False)

    def load(data: object) -> Any:
        if file.damaged & {"cards", "track"}:
            return lenient.convert(data, kind.stored_as)
        game = kind.load(data, box)
        _require(len(kind.seated(game)) == seats, _NO_SEAT)
        return game

    return [file.read(key, load) for key in ("start", "state")]


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


def _moves(kind: AnyKind, stored: list[dict[str, Any]]) -> list[Any]:
    types = {_word(each.__name__): each for each in kind.move_types}
    moves, misfits = [], []
    for at, data in enumerate(stored):
        do = str(data.get("do"))
        if shape := types.get(fold(do)):
            try:
                moves.append(lenient.convert(data, shape))
            except Misfits as error:
                misfits += [misfit.within(at) for misfit in error.misfits]
        else:
            cause = f"{quoted(do)} is not a move of {kind.title}{did_you_mean(do, types)}"
            misfits.append(Misfit((at,), cause))
        if len(misfits) > MOST_PROBLEMS:
            break
    if misfits:
        raise Misfits(misfits)
    return moves


def _visits(table: _Table, record: Record) -> Visits:
    people = record.setup.people
    seated = (table.mouse, table.last, *(one.seat for one in table.held))
    _require(all(seat is None or seat in people for seat in seated), "the mouse is with no person")
    _require(table.mouse in (None, table.last), "two people hold the mouse")
    _require(all(made <= len(record.moves) for made, _ in table.undo), "moves are missing")
    held = {}
    for one in table.held:
        moves = tuple(_moves(record.kind, one.moves))
        _require(all(move.seat == one.seat for move in moves), "one seat holds another's moves")
        held[one.seat] = Held(one.stage, one.footing, moves)
    return Visits(table.mouse, table.last, table.stage, held)
