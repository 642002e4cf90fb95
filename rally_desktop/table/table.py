"""A game at the table. By itself it commits sealed moves, moves its bots, hints and saves."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from rally_desktop.content.position import Position
from rally_desktop.content.textfile import write_safely
from rally_desktop.content.track.assembly import Track
from rally_desktop.core.levels import HUMAN, SLOW_LEVELS
from rally_desktop.table import savefile, saves
from rally_desktop.table.access import refuse
from rally_desktop.table.adapter import Hint, Opening
from rally_desktop.table.autosave import Autosave
from rally_desktop.table.bot_worker import BotWorker
from rally_desktop.table.record import Record, plain_name
from rally_desktop.table.savefile import Saved
from rally_desktop.table.seats import Seats, Status
from rally_desktop.table.setup import CannotStart, Player, Setup, seated_as


class Table(Seats):
    """Close it when done: it has a thread, a claim on its file, and perhaps a process.

    One thread makes every change. Others must hand their work to that one.
    """

    def __init__(self, saved: Saved, autosave: Autosave | None, scripted: bool = False) -> None:
        super().__init__(saved, scripted)
        self.autosave = autosave
        self.paused_until = -math.inf
        """Until then, `tick` makes no move."""
        self._warnings: list[str] = []
        self._worker = BotWorker(self._warnings.append)
        self._hints: dict[int, Hint[Any]] = {}
        self._hinted: dict[int, int] = {}
        """The revision at which each seat asked."""
        self._disk_was_busy = False
        if autosave is not None:
            autosave.warn = self._warnings.append

    # Ways to begin

    @classmethod
    def new(cls, setup: Setup, track: Track | None = None, saving: bool = True) -> Self:
        """A given track replaces the set-up's. Raises BadFile or CannotStart."""
        record, events = Record.deal(setup, track)
        return cls.from_saved(Saved(record), saving, events=events)

    @classmethod
    def open(cls, path: Path) -> Self:
        """Raises BadSave."""
        autosave = Autosave(path)  # Claimed before it is read, so that it cannot then change.
        try:
            saved = saves.load(path)
            table = cls(saved.shareable() if autosave.shared else saved, autosave)
        except BaseException:
            autosave.close()
            raise
        if autosave.shared:
            autosave.warn("This game is open elsewhere too, so from here it is saved as a copy.")
        return table

    @classmethod
    def from_saved(
        cls, saved: Saved, saving: bool = True, scripted: bool = False, events: Sequence[Any] = ()
    ) -> Self:
        """A game with no file yet."""
        table = cls(saved, Autosave() if saving else None, scripted)
        table._feed.add(events)
        table._changed()
        return table

    @classmethod
    def from_game(
        cls,
        key: str,
        game: Any,
        players: Sequence[Player],
        track: Track | None = None,
        scripted: bool = False,
        saving: bool = True,
    ) -> Self:
        """Of the players only the bots matter, as the game has its names."""
        setup = Setup(key, tuple(players), seed=0, secret_hands=False)
        return cls.from_saved(
            Saved(Record.begin(setup, Opening(game, (), track))), saving, scripted
        )

    @classmethod
    def from_position(
        cls,
        position: Position,
        players: Sequence[Player] = (),
        lesson: bool = False,
        saving: bool = True,
    ) -> Self:
        """A seat that the file leaves open is a person's; in a lesson, only the first is."""
        seats = len(position.players)
        usual = [HUMAN, *["normal" if lesson else HUMAN] * (seats - 1)]
        players = players or seated_as(
            [a or b for a, b in zip(position.players, usual, strict=True)]
        )
        if len(players) != seats:
            raise CannotStart(f"{position.file} has {seats} seats, not {len(players)}.")
        # A lesson with no script is played like any game, but is not worth saving either.
        scripted, saving = lesson and bool(position.script), saving and not lesson
        return cls.from_game(
            position.kind, position.game, players, position.track, scripted, saving
        )

    def rematch(self, bots_stay: bool = False) -> Self:
        """The same people and bots, cards and course, with a fresh seed."""
        setup = self.setup.for_rematch(bots_stay)
        opening = self.adapter.again(self.record.start, setup)._replace(track=self.track)
        saved = Saved(Record.begin(setup, opening))
        return self.from_saved(saved, self.autosave is not None, events=opening.events)

    # What it does by itself

    def tick(self, now: float) -> bool:
        """Deliver a hint, or make one sealed, forced or bot's move. False if nothing changed."""
        for person in self._hinted.keys() & self._worker.asked.keys():
            if hint := self._worker.answer(person):
                self.give_hint(person, hint)
                return True
        # Each move waits for the last to reach the disk, so that a kill loses no more than one.
        self._disk_was_busy = self.autosave is not None and self.autosave.busy
        if now < self.paused_until or self._disk_was_busy or (seat := self.due) is None:
            return False
        if (level := self.players[seat].bot) and not self._has_sealed_move(seat):
            return self._move_bot(seat, level)
        self._move_for_person(seat)
        return True

    @property
    def due(self) -> int | None:
        """The seat for which the table moves next, unless it must wait for a person.

        Bots commit after every person whom they need not precede, so timing never changes a game.
        """
        queue = self.adapter.queue(self.record.game)
        if self.adapter.in_turn(self.record.game):
            queue = queue[:1]
        elif any(map(self.can_act, self.people)):
            queue = [seat for seat in queue if seat in self.people]
        for seat in sorted(queue, key=lambda seat: seat not in self.people):
            if seat not in self.people or self._has_sealed_move(seat) or not self.can_act(seat):
                return seat
        return None

    @property
    def busy(self) -> bool:
        """Whether `tick` is waiting for a bot or the disk, and should be tried again soon."""
        saving = self.autosave is not None and self.autosave.busy
        return bool(self._worker.asked) or self._disk_was_busy or saving

    def wait(self) -> None:
        """Block while it is busy."""
        self._worker.wait()
        if self.autosave is not None:
            self.autosave.catch_up()

    def settle(self) -> None:
        """Tick until only people can move, or the game is over."""
        while self.tick(math.inf) or self.busy:
            self.wait()

    def status(self, seat: int) -> Status:
        return (
            Status.THINKING if self.players[seat].bot and seat == self.due else super().status(seat)
        )

    def play_for(self, move: Any) -> None:
        """Make a move for any seat, as a lesson's script does. Nobody can undo past it."""
        name = self.players[move.seat].name
        self._committed(self.record.play(move), f"That came before a move by {name}.")
        self._changed()

    def ask_hint(self, seat: int, face_down_too: bool = True) -> None:
        """A later `tick` delivers it, and it lasts until the seat's choices change."""
        refuse(self.why_no_hint(seat))
        adapter, view = self.adapter, self.view(seat)
        known = view if face_down_too else adapter.without_face_down(view, seat)
        self._worker.forget(seat)
        self._worker.ask(seat, partial(adapter.hint, self.setup.bot_seed(seat), known, seat))
        self._hints.pop(seat, None)
        self._hinted[seat] = self.revision(seat)
        self._version += 1

    def give_hint(self, seat: int, hint: Hint[Any]) -> None:
        self._hints[seat], self._hinted[seat] = hint, self.revision(seat)
        self._version += 1

    def hint(self, seat: int) -> Hint[Any] | None:
        return self._hints.get(seat)

    def is_hinting(self, seat: int) -> bool:
        return seat in self._hinted and seat not in self._hints

    def take_warnings(self) -> list[str]:
        # Popped one by one, as the autosave's thread may be adding another.
        return [self._warnings.pop(0) for _ in range(len(self._warnings))]

    def _has_sealed_move(self, seat: int) -> bool:
        sealed = self._seats[seat].sealed
        begun = sealed is not None and sealed.stage == self.adapter.stage(self.record.game)
        return begun and not self._is_void(seat)

    def _move_for_person(self, seat: int) -> None:
        state = self._seats[seat]
        if state.sealed and self._has_sealed_move(seat):
            move, *rest = state.sealed.moves
            state.sealed = state.sealed._replace(fingerprint=None)
            state.keep_sealed(tuple(rest))
            self._earlier = self._earlier or self.record.copy()
        else:
            move = self._forced_move(seat, self.record.game)
            if state.sealed:
                state.void_sealed()
                state.entered = None
            state.bar_undo("The game has moved on.")
        self._committed(self.record.play(move))
        self._changed()

    def _move_bot(self, seat: int, level: str) -> bool:
        if seat not in self._worker.asked:
            bot = self.adapter.bot(level, self.setup.bot_seed(seat))
            decide = partial(bot.decide, self.adapter.view(self.record.game, seat), seat)
            if level not in SLOW_LEVELS:
                self.play_for(decide())
                return True
            self._worker.ask(seat, decide)
        if (move := self._worker.answer(seat)) is not None:
            self.play_for(move)
        return move is not None

    def _changed(self) -> None:
        super()._changed()
        self._hinted = {seat: at for seat, at in self._hinted.items() if self.revision(seat) == at}
        self._hints = {seat: hint for seat, hint in self._hints.items() if seat in self._hinted}
        for seat in self._worker.asked.keys() - self._hinted.keys():
            self._worker.forget(seat)
        if self.autosave is not None:
            self.autosave.save(self.saved())

    # Its file

    def rename(self, name: str) -> None:
        self.record.name = plain_name(name)
        self._changed()

    def saved(self) -> Saved:
        """A copy of all that a save holds."""
        return Saved(self.record.copy(), [*map(replace, self._seats)], self.last_seat)

    def save_now(self) -> Path | None:
        """Wait until the game is on disk, and say where. Raises OSError if it is not."""
        if self.autosave is None:
            return None
        self.autosave.save(self.saved())
        if not self.autosave.finish():
            raise OSError(self.autosave.trouble)
        return self.autosave.path

    def save_to(self, path: Path) -> None:
        """Write the whole game, secrets included. Raises OSError."""
        write_safely(path, savefile.encode(self.saved()))

    def close(self) -> None:
        self._worker.close()
        if self.autosave is not None:
            self.autosave.close()
            self.autosave = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
