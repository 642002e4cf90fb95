"""The mouse and the curtain, for people who share one screen."""

import math
from collections.abc import Collection
from typing import Any

from rally_desktop.table.access import refuse
from rally_desktop.table.adapter import Hint, Line, Stage
from rally_desktop.table.client import Client
from rally_desktop.table.feed import News
from rally_desktop.table.record import Mark
from rally_desktop.table.seats import Status
from rally_desktop.table.setup import Player
from rally_desktop.table.table import Table


class HotSeat(Client):
    """Where nothing is secret, several people are `free`: any of them can move at any time.

    Otherwise the mouse is handed on. A visit lasts while the holder has moves in the phase in
    which it began.
    """

    def __init__(self, table: Table) -> None:
        super().__init__(table.record)
        self.table = table
        self.lingering = False
        """The holder came back to undo, and keeps the mouse until they pass it on."""
        self.kept_until = -math.inf
        """Until then, a free holder who has no move keeps the mouse. That holds nothing up."""
        self._last: int | None = None
        self._stage: Stage | None = None
        self._unveiled: int | None = None
        self._newcomer = False
        """Seats have changed hands, and the one person left may not be at the screen."""
        self._cursor = 0
        self._showing: tuple[int, Any] = (-1, None)
        self._sit_down()

    # What the screen draws

    @property
    def version(self) -> int:
        return self.table.version + self._changes

    @property
    def players(self) -> tuple[Player, ...]:
        return self.table.players

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.table.people if seat not in self.on_phones]

    @property
    def log(self) -> list[Line]:
        return self.table.log

    @property
    def shared(self) -> bool:
        return len(self.table.people) > 1

    @property
    def free(self) -> bool:
        return self.shared and bool(self.people) and not self._veiled

    @property
    def focus(self) -> int | None:
        return self.mouse

    @property
    def history(self) -> list[tuple[int, list[Any]]]:
        return self.table.history

    @property
    def viewer(self) -> int | None:
        """The last holder while bots move, and nobody behind a curtain."""
        if self.alone and not self._newcomer:
            return self.people[0]
        if self.on_phones and self.mouse is None:
            return None  # The others may take a while.
        return None if self._veiled and self._unveiled != self._last else self._last

    @property
    def showing(self) -> Any:
        if self._showing[0] != self.version:
            if self.mouse is None:
                game = self.adapter.view(self.table.record.game, self.viewer)
            else:
                game = self.table.view(self.viewer)
            self._showing = self.version, game
        return self._showing[1]

    def view(self, seat: int | None) -> Any:
        return self.table.view(seat) if self.free and seat in self.people else self.showing

    def take_news(self) -> News:
        news = self.table.events(self.viewer, self._cursor)
        self._cursor = news.cursor
        return news

    def status(self, seat: int) -> Status:
        visiting = seat == self.mouse and self._visiting and not self.free
        status = Status.PLAYING if visiting else self.table.status(seat)
        idle = seat in self.table.people and not self.table.can_act(seat)
        return Status.DONE if idle and status is Status.WAITING else status

    @property
    def awaited(self) -> list[int]:
        """The people with a decision to make, here or on a phone."""
        return [seat for seat in self.table.people if self.table.can_act(seat)]

    def phase_of(self, seat: int) -> str:
        return self.adapter.stage(self.table.view(seat))[1]

    @property
    def slowest_phase(self) -> str:
        # Once all have finished, it does not go back for the bots.
        last = max(self.table.people, key=self._is_ahead, default=None)
        slowest = min(self.awaited, key=self._is_ahead, default=last)
        return "" if slowest is None else self.phase_of(slowest)

    def _is_ahead(self, seat: int) -> bool:
        return self.phase_of(seat) != self.adapter.stage(self.table.record.game)[1]

    # What the holder does

    def can_act(self, seat: int) -> bool:
        return (
            self._why_not(seat) is None
            and (self.free or self._visiting)
            and self.table.can_act(seat)
        )

    def submit(self, seat: int, *moves: Any) -> None:
        refuse(self._why_not(seat))
        self.table.submit(seat, *moves)
        self.recap = []

    def why_no_undo(self, seat: int) -> str | None:
        return self._why_not(seat) or self.table.why_no_undo(seat)

    def undo(self, seat: int) -> None:
        refuse(self._why_not(seat))
        self.table.undo(seat)
        self._begin_visit(seat)
        self.recap = []

    def why_no_redo(self, seat: int) -> str | None:
        return self._why_not(seat) or self.table.why_no_redo(seat)

    def redo(self, seat: int) -> None:
        refuse(self._why_not(seat))
        self.table.redo(seat)

    def ask_hint(self, seat: int, face_down_too: bool = True) -> None:
        refuse(self.why_no_hint(seat))
        self.table.ask_hint(seat, face_down_too)

    def hint(self, seat: int) -> Hint[Any] | None:
        return self.table.hint(seat) if self.can_act(seat) else None

    def is_hinting(self, seat: int) -> bool:
        return self.can_act(seat) and self.table.is_hinting(seat)

    def lift_curtain(self) -> None:
        self._unveiled, self._newcomer = self.mouse, False
        self._changes += 1

    def may_take_mouse(self, seat: int) -> bool:
        """Behind a curtain, only to play out of turn or to undo."""
        if seat not in self.people or seat == self.mouse:
            return False
        waited_for = self.table.can_act(seat) or self.table.has_undo(seat)
        return self.free or (self.mouse is not None and waited_for)

    def take_mouse(self, seat: int) -> None:
        refuse(None if self.may_take_mouse(seat) else "That seat has nothing to do just now.")
        self._begin_visit(seat)
        self.lingering = not (self.free or self._visiting)

    def rewind(self, mark: Mark) -> None:
        self.table.rewind(mark)
        self._last = self._unveiled = None
        self._sit_down()

    def change_seat(self, seat: int, bot: str | None) -> None:
        viewer, secret = self.viewer, self.table.setup.hands_are_secret
        self.table.change_seat(seat, bot)
        self._newcomer = secret and self.alone and self.people[0] != viewer
        if self._last not in self.people:
            self._last = None
            self._sit_down()

    def move_to_phones(self, seats: Collection[int]) -> None:
        """Exactly these are played from elsewhere from now on."""
        if self.on_phones != (seats := frozenset(seats)):
            self.on_phones = seats
            self._changes += 1
        if self.mouse is not None and self.mouse not in self.people:
            self.mouse, self.recap, self.lingering = None, [], False
        if self._last not in self.people:
            self._last = self._unveiled = None

    # Time

    def tick(self, now: float) -> bool:
        """Let the table make a move, or pass the mouse on. False if nothing changed."""
        table = self.table
        if not self._veiled or (self.on_phones and self.mouse is None):
            self._unveiled = None
        if self.free and self.mouse is None:
            self._begin_visit(self.people[0] if self._last is None else self._last)
            return True
        if self.free:
            return table.tick(now) or (now >= self.kept_until and self._pass_to_the_next())
        due = table.due
        if self._visiting or due in table.people or (due is not None and self.mouse is None):
            return table.tick(now)
        if now < table.paused_until or self.lingering:
            return False
        before = self.mouse
        self._pass_on()
        return before is not None or self.mouse is not None or table.tick(now)

    def settle(self) -> None:
        """Tick until a person must act, or the game is over."""
        while self.tick(math.inf) or self.table.busy:
            self.table.wait()

    def _pass_to_the_next(self) -> bool:
        before = self.mouse
        waiting = before is None or not self.table.can_act(before)
        if waiting and any(map(self.table.can_act, self.people)) and self.table.due is None:
            self._pass_on()
        return self.mouse != before

    @property
    def _visiting(self) -> bool:
        table, seat = self.table, self.mouse
        current = self._stage == self.adapter.stage(table.record.game)
        return seat is not None and current and table.can_act(seat)

    @property
    def _veiled(self) -> bool:
        secret = self.table.setup.curtained and self.adapter.is_secret(self.table.record.game)
        return secret or self._newcomer

    def _why_not(self, seat: int) -> str | None:
        if self.free and seat in self.people:
            return None
        if seat != self.mouse:
            return "The game is over." if self.table.over else "Wait for your turn."
        return "Lift the curtain first." if self.curtain else None

    def _sit_down(self) -> None:
        """Whoever moved last goes on, if they still have a move to make or to undo."""
        table, seat = self.table, self.table.last_seat
        self._last = seat if seat in self.people else None
        if seat is not None and self._last is not None and not table.why_no_undo(seat):
            self._begin_visit(seat)
        else:
            self._pass_on()

    def _pass_on(self) -> None:
        """The table's own moves come first, so that each person sees what they bring."""
        table = self.table
        able = [seat for seat in self.people if table.can_act(seat)] if table.due is None else []
        if able:
            self._begin_visit(self.adapter.next_person(table.record.game, able, self._last or 0))
        elif self.mouse is not None:
            self.mouse, self.recap, self.lingering = None, [], False
            self._changes += 1

    def _begin_visit(self, seat: int) -> None:
        self.mouse = self._last = seat
        self._unveiled = seat if self._unveiled == seat else None
        self._stage, self.lingering = self.adapter.stage(self.table.record.game), False
        self.recap = [] if self.free else self.table.recap(seat)
        self._changes += 1
