"""The course of play: people's visits, and the bots' and early moves between them."""

from enum import StrEnum
from functools import partial
from typing import Any

from rally_desktop.core.refusal import Refusal, Refused
from rally_desktop.table.kind import SEARCHING, Hint, Line
from rally_desktop.table.record import Diverged, Mark
from rally_desktop.table.savefile import Saved
from rally_desktop.table.setup import Player
from rally_desktop.table.thinker import Thinker
from rally_desktop.table.undo import Undo
from rally_desktop.table.visits import Visits

_NO_WAY_BACK = "This game was saved under other rules, and its earlier moves cannot be retraced."
_ASKED_AGAIN = "That changed things, so your sealed moves were taken back. Choose them again."


class Status(StrEnum):
    PLAYING = "playing"
    THINKING = "thinking"
    WAITING = "waiting"
    SEALED = "sealed"
    """Done, with early moves that have yet to be made."""
    DONE = "done"


class Flow:
    """A table without its files. `Table` adds them."""

    def __init__(self, saved: Saved, lesson: bool = False) -> None:
        self.kind, self.track = saved.record.kind, saved.record.track
        self.version = 0
        """It rises with every change."""
        self.recap: list[Line] = []
        self.hint: Hint[Any] | None = None
        self._record, self._visits, self._undo = saved.record, saved.visits, Undo(saved.undo)
        self._lesson = lesson
        self._events: list[Any] = []
        self._warnings: list[str] = []
        self._thinker = Thinker(self._warnings.append)
        self._heard: dict[int, int] = {}
        """For each person, how much of the record's story they have followed."""
        self._unveiled: int | None = None
        self._ahead: Any = None
        self._showing: Any = None
        if self._visits.stage is None:
            self._open_visit()
        self._refresh()

    # What a screen draws.

    @property
    def players(self) -> tuple[Player, ...]:
        return self._record.setup.players

    @property
    def log(self) -> list[Line]:
        return self._record.log

    @property
    def over(self) -> bool:
        return self._record.over

    @property
    def mouse(self) -> int | None:
        return self._visits.mouse

    @property
    def viewer(self) -> int | None:
        """Whose view is showing: the last holder's while bots move, nobody's behind a curtain."""
        people, last = self._record.setup.people, self._visits.last
        if len(people) == 1:
            return people[0]
        return None if self._veiled and self._unveiled != last else last

    @property
    def showing(self) -> Any:
        """The view to draw and to check moves against."""
        if self._showing is None:
            game = self._ahead if self.early else self._record.game
            self._showing = self.kind.view(game, self.viewer)
        return self._showing

    @property
    def early(self) -> bool:
        """Whether the holder is playing a phase that the table has yet to reach."""
        return self._ahead is not None and not self.curtain

    @property
    def curtain(self) -> bool:
        return self.mouse is not None and self.viewer is None

    @property
    def leaving(self) -> bool:
        """Whether the holder has finished, so that the next `step` ends their visit."""
        return self.mouse is not None and not self._is_visiting()

    @property
    def thinking(self) -> bool:
        """Whether `step` is waiting for something, and should be tried again soon."""
        return self._thinker.asked

    @property
    def hinting(self) -> bool:
        return self._thinker.asked and self.mouse is not None

    def status(self, seat: int) -> Status:
        if seat == self.mouse and not self.leaving:
            return Status.PLAYING
        if not self._has_moves(seat):
            held = self._visits.held.get(seat)
            return Status.SEALED if held and held.moves else Status.DONE
        due = self.mouse is None and seat == self._visits.next_seat(self._record)
        return Status.THINKING if due and self.players[seat].bot else Status.WAITING

    def take_events(self) -> list[Any]:
        events, self._events = self._events, []
        return self.kind.seen(events, self.viewer)

    def take_warnings(self) -> list[str]:
        # Popped one by one, as the autosave's thread may be adding another.
        return [self._warnings.pop(0) for _ in range(len(self._warnings))]

    # What a person does.

    def lift_curtain(self) -> None:
        self._unveiled = self.mouse
        self._refresh()

    def submit(self, *moves: Any) -> None:
        """Make all of the holder's moves as one step of undo, or none. Raises Refused."""
        if moves:
            self._submit(moves)
            self._undo.undone = []

    def why_no_mouse(self, seat: int) -> str | None:
        player = self.players[seat]
        if self.over:
            return "The game is over."
        if player.bot:
            return f"{player.name} is a bot."
        if not self._has_moves(seat):
            return f"{player.name} has nothing to do just now."
        if seat == self.mouse and not self.leaving:
            return f"{player.name} has the mouse already."
        return "Wait for the moves under way." if self.mouse is None else None

    def take_mouse(self, seat: int) -> None:
        _refuse("mouse", self.why_no_mouse(seat))
        self._hand_to(seat)
        self._changed()

    def why_no_undo(self) -> str | None:
        return "Lift the curtain first." if self.curtain else self._undo.why_not()

    def undo(self) -> None:
        _refuse("undo", self.why_no_undo())
        try:
            self._record = self._undo.back(self._record, self._visits, self._holder())
        except Diverged:
            self._undo.stop(_NO_WAY_BACK)
            _refuse("undo", _NO_WAY_BACK)
        self._events = []
        self._changed()

    def why_no_redo(self) -> str | None:
        return None if self._undo.undone else "There is nothing to redo."

    def redo(self) -> None:
        _refuse("redo", self.why_no_redo())
        *rest, moves = self._undo.undone
        self._submit(moves)
        self._undo.undone = rest

    @property
    def phase_starts(self) -> list[Mark]:
        marks = self._record.marks
        return marks[:-1] if self.over else marks

    def why_no_rewind(self) -> str | None:
        friendly = self._record.setup.friendly
        return None if friendly else "Only a friendly table can go back to an earlier phase."

    def rewind(self, mark: Mark) -> None:
        """Go back to the start of a phase. The same moves then give the same dice."""
        _refuse("rewind", self.why_no_rewind())
        try:
            self._record = self._record.cut(mark.moves)
        except Diverged:
            _refuse("rewind", _NO_WAY_BACK)
        self._visits, self._events, self._unveiled = Visits(), [], None
        self._heard = dict.fromkeys(range(len(self.players)), len(self._record.story))
        self._undo.stop("The table has gone back to the start of this phase.")
        self._open_visit()
        self._changed()

    def ask_hint(self) -> None:
        """`hint` is set by a later `step`."""
        seat = self.mouse
        if seat is None or self.leaving or self.curtain or self.hint or self.hinting:
            return
        view = self.kind.without_face_down(self.showing, seat) if self._watched else self.showing
        self._thinker.ask(partial(self.kind.hint, self._bot_seed(seat), view, seat))
        self.version += 1

    def change_seat(self, seat: int, bot: str | None) -> None:
        """Give a seat to a bot of that level, or to a person for None."""
        self._record.setup = self._record.setup.with_bot(seat, bot)
        self.recap = []
        self._heard[seat] = len(self._record.story)
        if bot:
            self._visits.held.pop(seat, None)
            if seat == self._visits.last:
                self._visits.mouse = self._visits.last = None
                self._undo.stop("A bot has taken over.")
        self._open_visit()
        self._changed()

    # What the table does by itself.

    def step(self) -> bool:
        """Make one bot's move, early move or hand-over, or fetch a hint, if one is due."""
        if self._is_visiting():
            if (hint := self._thinker.answer()) is None:
                return False
            self.hint = hint
            self.version += 1
            return True
        seat = self._visits.next_seat(self._record)
        if seat is not None and (level := self.players[seat].bot):
            return self._step_bot(seat, level)
        if seat is None and self.mouse is None:
            return False
        if seat is None:
            self._hand_to(None)
            self._changed()
        else:
            self._step_person(seat)
        return True

    def settle(self) -> None:
        """Step, waiting as need be, until a person must act or the game is over."""
        while self.step() or self.thinking:
            self._wait()

    def play_for(self, move: Any) -> None:
        """Make a move for any seat, as a lesson's script does. Raises Refused."""
        self._events += self._record.play(move)
        self._visits.forget_past(self._record)
        self._undo.stop(f"{self.players[move.seat].name} has played since.")
        self._changed()

    def _step_bot(self, seat: int, level: str) -> bool:
        if self.mouse is not None:
            self._hand_to(None)
            self._changed()
            return True
        if not self._thinker.asked:
            view = self.kind.view(self._record.game, seat)
            decide = partial(self.kind.decide, level, self._bot_seed(seat), view, seat)
            if level != SEARCHING:
                self.play_for(decide())
                return True
            self._thinker.ask(decide)
        if (move := self._thinker.answer()) is not None:
            self.play_for(move)
        return move is not None

    def _step_person(self, seat: int) -> None:
        record, held = self._record, self._visits.held.get(seat)
        if move := self._visits.release(record, seat) or self._needless(seat):
            self.play_for(move)
            return
        self._hand_to(seat)
        if held and held.moves and seat not in self._visits.held:
            self.recap.append(Line(held.stage[0], _ASKED_AGAIN))
        self._changed()

    def _needless(self, seat: int) -> Any | None:
        game = self._record.game
        idle = None if self._lesson else self.kind.idle_move(game, seat, self._watched)
        return self.kind.needless_answer(game, seat) or idle

    def _open_visit(self) -> None:
        """Seat the first person at once, if it is simply their turn."""
        seat = self._visits.next_seat(self._record)
        if self.mouse is not None or seat is None or self.players[seat].bot:
            return
        if seat not in self._visits.held and self._needless(seat) is None:
            self._hand_to(seat)

    def _hand_to(self, seat: int | None) -> None:
        record = self._record
        if self.mouse is not None and seat != self.mouse:
            self._undo.stop("The mouse has been handed over.")
        if seat is None:
            self._visits.mouse, self.recap = None, []
            return
        self._visits.begin(record, seat)
        self.recap = self.kind.recap(record.game, record.story[self._heard.get(seat, 0) :], seat)

    def _submit(self, moves: tuple[Any, ...]) -> None:
        seat, kind = self._holder(), self.kind
        _refuse("mouse", self._why_not_submit(seat, moves))
        record, visits = self._record.copy(), self._visits.copy()
        visits.begin(record, seat)
        before = visits.copy()
        ahead = visits.ahead(record, seat)
        events: list[Any] = []

        def make(move: Any) -> None:
            events.extend(record.play(move) if ahead is None else kind.rehearse(ahead, move))
            if ahead is not None:
                visits.hold(move)

        game = record.game if ahead is None else ahead
        for move in moves:
            while kind.check(game, move) and (answer := kind.needless_answer(game, seat)):
                make(answer)
            make(move)
        while answer := kind.needless_answer(game, seat):
            make(answer)
        visits.forget_past(record)
        if not self._lesson:
            visits.offer_early(record, seat)

        if news := "The game is over." if record.over else kind.news(events):
            self._undo.stop(news)
        else:
            self._undo.push(self._record, before, seat)
        self._heard[seat] = len(self._record.story)
        self._record, self._visits, self.recap = record, visits, []
        self._events += events
        self._changed()

    def _why_not_submit(self, seat: int, moves: tuple[Any, ...]) -> str | None:
        if self.curtain:
            return "Lift the curtain first."
        if any(move.seat != seat for move in moves):
            return f"{self.players[seat].name} has the mouse."
        due = self._visits.next_seat(self._record)
        if due not in (seat, None) and not self._visits.is_current(self._record):
            return f"{self.players[due or 0].name} goes first in this phase."
        return None

    def _holder(self) -> int:
        if self.mouse is None:
            reason = "The game is over." if self.over else "Wait for your turn."
            raise Refused(Refusal("mouse", reason))
        return self.mouse

    def _is_visiting(self) -> bool:
        seat, game = self.mouse, self._ahead or self._record.game
        if seat is None or not self._visits.is_current(self._record):
            return False
        return seat in self.kind.waiting(game) and not self.kind.is_held_up(game, seat)

    def _has_moves(self, seat: int) -> bool:
        ahead = self._visits.ahead(self._record, seat)
        return seat in self.kind.waiting(ahead or self._record.game)

    def _bot_seed(self, seat: int) -> int:
        return self._record.setup.bot_seed(seat)

    @property
    def _watched(self) -> bool:
        return len(self._record.setup.people) > 1

    @property
    def _veiled(self) -> bool:
        return self._record.setup.curtained and self.kind.is_secret(self._record.game)

    def _wait(self) -> None:
        self._thinker.wait()

    def _changed(self) -> None:
        self._thinker.forget()
        self.hint = None
        self._refresh()

    def _refresh(self) -> None:
        if not self._veiled or self._unveiled != self._visits.last:
            self._unveiled = None
        self._ahead, self._showing = self._visits.ahead(self._record, self.mouse), None
        self.version += 1


def _refuse(code: str, reason: str | None) -> None:
    if reason is not None:
        raise Refused(Refusal(code, reason))
