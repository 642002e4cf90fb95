"""Many people at one game: any awaited seat submits at any time, and has its own undo."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any, TypeVar, cast

from cachetools import cachedmethod

from rally_desktop.core.refusal import Refused
from rally_desktop.table import undo
from rally_desktop.table.access import TableAccess, refuse
from rally_desktop.table.adapter import Line
from rally_desktop.table.feed import Feed, News
from rally_desktop.table.record import Diverged, Mark, Record
from rally_desktop.table.renaming import renamed
from rally_desktop.table.savefile import Saved
from rally_desktop.table.seat_state import Sealed, SeatState, rehearsed
from rally_desktop.table.setup import Player, Setup

_Method = TypeVar("_Method", bound=Callable[..., Any])

_NO_WAY_BACK = "This game was saved under other rules, and its earlier moves cannot be retraced."
_RELIED_ON = "A rival has moved since, and undoing this would change their move."
_ASKED_AGAIN = "Your early moves were taken back: choose them again."


def _until_a_change(method: _Method) -> _Method:
    """Screens ask many times a frame, so the answer is kept."""
    keep = cachedmethod(lambda seats: seats._known, lambda _, seat: (method, seat))
    return cast(_Method, keep(method))


class Status(StrEnum):
    PLAYING = "playing"
    THINKING = "thinking"
    WAITING = "waiting"
    SEALED = "sealed"
    """Done, with moves that have yet to be committed."""
    DONE = "done"


class Seats(TableAccess):
    """What people do at a table. `Table` adds what it does by itself."""

    def __init__(self, saved: Saved, scripted: bool) -> None:
        super().__init__(saved.record.adapter)
        self.record, self.track, self.last_seat = saved.record, saved.record.track, saved.last
        self._seats = saved.seats or [SeatState(heard=len(self.record.moves)) for _ in self.players]
        self._scripted = scripted
        """A lesson's script seals nothing and skips nothing."""
        self._feed, self._version = Feed(self.adapter), 0
        self._earlier: Record | None = None
        """From before the moves that can be undone, to replay the rest from."""
        self._known: dict[object, Any] = {}

    @property
    def version(self) -> int:
        return self._version

    @property
    def setup(self) -> Setup:
        return self.record.setup

    @property
    def players(self) -> tuple[Player, ...]:
        return self.setup.players

    @property
    def people(self) -> list[int]:
        return self.setup.people

    @property
    def log(self) -> list[Line]:
        return self.record.log

    @property
    def history(self) -> list[tuple[int, list[Any]]]:
        return self.record.events

    @property
    def over(self) -> bool:
        return self.record.over

    @_until_a_change
    def view(self, seat: int | None) -> Any:
        """A person who is playing early sees that phase, with their sealed moves made."""
        ahead = None if seat is None else self._early_view(seat)
        return ahead or self.adapter.view(self.record.game, seat)

    def is_early(self, seat: int) -> bool:
        return self._early_view(seat) is not None

    @_until_a_change
    def can_act(self, seat: int) -> bool:
        """Whether the game waits for a decision of this person's."""
        game = self._early_view(seat) or self.record.game
        awaited = seat in self.people and seat in self.adapter.waiting(game)
        return awaited and self._forced_move(seat, game) is None

    def status(self, seat: int) -> Status:
        if seat in self.adapter.waiting(self._early_view(seat) or self.record.game):
            return Status.WAITING
        return Status.SEALED if self._seats[seat].sealed else Status.DONE

    def events(self, seat: int | None, since: int) -> News:
        return self._feed.read(seat, since)

    def recap(self, seat: int) -> list[Line]:
        """What the others have done since the person last moved."""
        state, record = self._seats[seat], self.record
        return self.adapter.recap(record.game, record.events_since(state.heard), seat)

    def why_asked_again(self, seat: int) -> str | None:
        return _ASKED_AGAIN if self._is_void(seat) else None

    def submit(self, seat: int, *moves: Any) -> None:
        if seat not in self.people or any(move.seat != seat for move in moves):
            refuse("That move belongs to another seat.")
        if moves:
            self._enter(seat, moves)
            self._seats[seat].redo = ()
            self._changed()

    def why_no_undo(self, seat: int) -> str | None:
        state, moves = self._seats[seat], self.record.moves
        if not self.has_undo(seat):
            return state.no_undo
        later = moves[min(self._undoing(seat), default=len(moves)) :]
        if all(move.seat == seat for move in later) and not self.adapter.in_turn(self.record.game):
            return None  # Trying it takes a while, and nobody can depend on it.
        return self._why_it_stands(seat)

    def has_undo(self, seat: int) -> bool:
        """Whether the seat has a step to undo, unless a rival has come to depend on it."""
        return bool(self._seats[seat].undo) and not self._is_void(seat)

    def undo(self, seat: int) -> None:
        refuse(self.why_no_undo(seat) or self._why_it_stands(seat))
        state, then, numbers = self._seats[seat], self.record, self._undoing(seat)
        if numbers:
            then = undo.record_without(then, self._before(numbers[0]), numbers)
        count, sealed = state.undo[-1], state.sealed_moves
        state.redo += ((*(self.record.moves[number] for number in numbers), *sealed[-count:]),)
        state.undo = state.undo[:-1]
        state.keep_sealed(sealed[:-count])
        for other in self._seats:
            other.heard -= sum(number < other.heard for number in numbers)
        self.record, self.last_seat = then, seat
        self._feed.redraw(None if numbers else seat)
        self._known.clear()
        state.entered = self.adapter.stage(self._early_view(seat) or then.game)
        self._changed()

    def why_no_redo(self, seat: int) -> str | None:
        standing = self._seats[seat].redo and not self._is_void(seat)
        return None if standing else "There is nothing to redo."

    def redo(self, seat: int) -> None:
        refuse(self.why_no_redo(seat))
        state = self._seats[seat]
        self._enter(seat, state.redo[-1])
        state.redo = state.redo[:-1]
        self._changed()

    @property
    def phase_starts(self) -> list[Mark]:
        return self.record.marks[:-1] if self.over else self.record.marks

    def why_no_rewind(self) -> str | None:
        friendly = self.setup.friendly
        return None if friendly else "Only a friendly table can go back to an earlier phase."

    def rewind(self, mark: Mark) -> None:
        """Go back to the start of a phase. The same moves then give the same dice."""
        refuse(self.why_no_rewind())
        try:
            self.record = self.record.cut(mark.moves)
        except Diverged:
            refuse(_NO_WAY_BACK)
        reason = "The table has gone back to the start of this phase."
        self._seats = [SeatState(no_undo=reason, heard=mark.moves) for _ in self.players]
        self._earlier = self.last_seat = None
        self._feed.redraw()
        self._changed()

    def change_seat(self, seat: int, bot: str | None) -> None:
        """Give a seat to a bot of that level, or to a person for None. Sealed moves stand."""
        sealed = None if self._is_void(seat) else self._seats[seat].sealed
        self.record.setup = self.setup.with_bot(seat, bot)
        entered = sealed.stage if sealed else None
        self._seats[seat] = SeatState(sealed, entered=entered, heard=len(self.record.moves))
        self._changed()

    def rename_seats(self, names: Sequence[str]) -> None:
        self.record, self._earlier = renamed(self.record, names), None
        self._feed.redraw()
        self._changed()

    @_until_a_change
    def _early_view(self, seat: int) -> Any | None:
        """The phase that the person plays with sealed moves, if they are not in the real one."""
        sealed = self._seats[seat].sealed
        return (sealed and rehearsed(self.record, seat, sealed)) or self._on_offer(seat)

    def _on_offer(self, seat: int) -> Any | None:
        adapter, game = self.adapter, self.record.game
        playing = seat in self.people and not self._scripted
        ahead = adapter.look_ahead(game, seat) if playing else None
        if ahead is None or adapter.stage(ahead) == adapter.stage(game):
            return ahead
        # A later phase is worth playing now only if it saves waiting for other people.
        return ahead if self._watched and not adapter.idle_move(ahead, seat, True) else None

    @property
    def _watched(self) -> bool:
        return len(self.people) > 1

    @_until_a_change
    def _is_void(self, seat: int) -> bool:
        """Sealed moves that do not stand are kept for a while, since a rival may undo the cause."""
        sealed = self._seats[seat].sealed
        return sealed is not None and rehearsed(self.record, seat, sealed) is None

    def _forced_move(self, seat: int, game: Any) -> Any | None:
        """A move that is not worth the person's click."""
        adapter = self.adapter
        if answer := adapter.needless_answer(game, seat):
            return answer
        begun = self._seats[seat].entered == adapter.stage(game) and not self._is_void(seat)
        return None if begun or self._scripted else adapter.idle_move(game, seat, self._watched)

    def _enter(self, seat: int, moves: tuple[Any, ...]) -> None:
        adapter, state, record = self.adapter, self._seats[seat], self.record.copy()
        ahead = self._early_view(seat)
        if ahead is None and not self._scripted and adapter.reveals(record.game, moves[0]):
            ahead = adapter.apart(record.game, seat)
        game = record.game if ahead is None else adapter.copy(ahead)
        stage, made, events = adapter.stage(game), list[Any](), list[Any]()

        def make(move: Any) -> None:
            events.extend(record.play(move) if ahead is None else adapter.rehearse(game, move))
            made.append(move)

        for move in moves:
            while adapter.check(game, move) and (answer := adapter.needless_answer(game, seat)):
                make(answer)
            make(move)
        while answer := adapter.needless_answer(game, seat):
            make(answer)
        alone = not any(self.can_act(other) for other in self.people if other != seat)
        while not self._scripted and adapter.stage(game) == stage:
            if (last := adapter.closing_move(game, moves[-1], self._watched, alone)) is None:
                break
            make(last)

        if self._is_void(seat):
            state.void_sealed()
        state.undo += (len(made),)
        state.entered, state.heard, self.last_seat = stage, len(self.record.moves), seat
        if ahead is None:
            self._earlier, self.record = self._earlier or self.record, record
            self._committed(events)
        else:
            state.sealed = state.sealed or Sealed(stage, adapter.fingerprint(ahead, seat), ())
            state.keep_sealed((*state.sealed_moves, *made))
            self._feed.add(events, only=seat)

    def _committed(self, events: list[Any], barrier: str | None = None) -> None:
        self._feed.add(events)
        round, _ = self.adapter.stage(self.record.game)
        barrier = "The game is over." if self.over else barrier
        for seat, state in enumerate(self._seats):
            if state.sealed and state.sealed.stage[0] != round:
                state.void_sealed()
            if reason := self.adapter.undo_barrier(events, seat) or barrier:
                state.bar_undo(reason)
        if not any(sum(state.undo) > len(state.sealed_moves) for state in self._seats):
            self._earlier = None

    def _undoing(self, seat: int) -> list[int]:
        """Where in the record the seat's last step lies. Its sealed moves lie nowhere."""
        state = self._seats[seat]
        return undo.last_moves(self.record, seat, max(0, state.undo[-1] - len(state.sealed_moves)))

    @_until_a_change
    def _why_it_stands(self, seat: int) -> str | None:
        """Why the seat's last step cannot be taken out of the record."""
        record, numbers = self.record, self._undoing(seat)
        if not numbers:
            return None
        try:
            then = undo.game_without(record, self._before(numbers[0]), numbers)
        except (Diverged, Refused):
            return _NO_WAY_BACK
        if then is None:
            return _RELIED_ON
        for rival, other in enumerate(self._seats):
            standing = rival != seat and not self._is_void(rival) and other.sealed
            if standing and rehearsed(replace(record, game=then), rival, standing) is None:
                return _RELIED_ON
        return None

    def _before(self, move: int) -> Record:
        """Raises Diverged."""
        if self._earlier is None or len(self._earlier.moves) > move:
            self._earlier = self.record.cut(move)
        return self._earlier

    def _changed(self) -> None:
        self._known.clear()
        self._version += 1
