"""A game at the table: starting it, and keeping it on disk."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from rally_desktop.content.position import Position, position_text
from rally_desktop.content.textfile import write_safely
from rally_desktop.content.track.assembly import Track
from rally_desktop.core.levels import HUMAN
from rally_desktop.table import savefile, saves
from rally_desktop.table.autosave import Autosave
from rally_desktop.table.flow import Flow
from rally_desktop.table.kind import Opening
from rally_desktop.table.record import DiceTally, Record, Standing, plain_name
from rally_desktop.table.savefile import Saved
from rally_desktop.table.setup import CannotStart, Player, Setup, seated_as

if TYPE_CHECKING:
    from rally_desktop.table.replay import Replay


class Table(Flow):
    """Close it when done: it has a thread, a claim on its file, and perhaps a process."""

    def __init__(self, saved: Saved, autosave: Autosave | None, lesson: bool = False) -> None:
        self._autosave = autosave
        self._waited = False
        super().__init__(saved, lesson)
        if autosave is not None:
            autosave.warn = self._warnings.append

    @classmethod
    def new(cls, setup: Setup, track: Track | None = None, saving: bool = True) -> Self:
        """A given track replaces the set-up's. Raises BadFile or CannotStart."""
        record, events = Record.deal(setup, track)
        table = cls.from_saved(Saved(record), saving)
        table._events += events
        return table

    @classmethod
    def open(cls, path: Path) -> Self:
        """Raises BadSave."""
        autosave = Autosave(path)  # Claimed before it is read, so that it cannot then change.
        try:
            saved = saves.load(path)
            if autosave.shared and saved.record.guarded:
                saved = Saved(saved.record.redealt())
            table = cls(saved, autosave)
        except BaseException:
            autosave.close()
            raise
        if autosave.shared:
            autosave.warn("This game is open elsewhere too, so from here it is saved as a copy.")
        return table

    @classmethod
    def from_saved(cls, saved: Saved, saving: bool = True, lesson: bool = False) -> Self:
        """A game with no file yet."""
        table = cls(saved, Autosave() if saving and not lesson else None, lesson)
        table._save()
        return table

    @classmethod
    def from_game(
        cls,
        key: str,
        game: Any,
        players: Sequence[Player],
        track: Track | None = None,
        lesson: bool = False,
        saving: bool = True,
    ) -> Self:
        """Of the players only the bots matter, as the game has its names."""
        setup = Setup(key, tuple(players), seed=0, secret_hands=False)
        record = Record.begin(setup, Opening(game, (), track))
        return cls.from_saved(Saved(record), saving, lesson)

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

    def rematch(self) -> Self:
        """The same seats, cards and course, with a fresh seed."""
        setup = replace(self.setup, seed=None).seeded()
        opening = self.kind.again(self._record.start, setup)._replace(track=self.track)
        table = self.from_saved(Saved(Record.begin(setup, opening)), self._autosave is not None)
        table._events += opening.events
        return table

    @property
    def setup(self) -> Setup:
        return self._record.setup

    @property
    def winners(self) -> tuple[int, ...]:
        return self.kind.winners(self._record.game)

    def places(self) -> list[int]:
        return self.kind.places(self.kind.view(self._record.game, None))

    def standings(self) -> list[Standing]:
        return self._record.standings()

    def dice(self) -> list[DiceTally]:
        return self._record.dice()

    def replay(self) -> Replay:
        from rally_desktop.table.replay import Replay  # It makes tables, and so imports this.

        return Replay(self._record)

    def position_text(self) -> str:
        """This moment as a position file. A guarded game is redealt for it."""
        players = [player.bot or HUMAN for player in self.players]
        return position_text(self._copy().record.game, self.track, self.name, players)

    @property
    def name(self) -> str:
        return self._record.name

    def rename(self, name: str) -> None:
        self._record.name = plain_name(name)
        self.version += 1
        self._save()

    @property
    def path(self) -> Path | None:
        return self._autosave.path if self._autosave else None

    def is_saved(self) -> bool:
        """Wait for the disk, and try once more if it has failed."""
        if self._autosave is None or self._autosave.finish():
            return True
        self._save()
        return self._autosave.finish()

    def save_now(self) -> Path | None:
        """Wait until the game is on disk, and say where. Raises OSError if it is not."""
        if self._autosave is None:
            return None
        self._save()
        if not self._autosave.finish():
            raise OSError(self._autosave.trouble)
        return self.path

    def save_to(self, path: Path) -> None:
        """Write the whole game, secrets included. Raises OSError."""
        write_safely(path, savefile.encode(self._saved()))

    def save_copy(self, path: Path) -> None:
        """Write a game to play beside this one. A guarded game is redealt. Raises OSError."""
        write_safely(path, savefile.encode(self._copy()))

    def _copy(self) -> Saved:
        return Saved(self._record.redealt()) if self.guarded else self._saved()

    @property
    def guarded(self) -> bool:
        return self._record.guarded

    @property
    def unsaved(self) -> str | None:
        """Why the last try to save failed."""
        return self._autosave.trouble if self._autosave else None

    def close(self) -> None:
        self._thinker.close()
        if self._autosave is not None:
            self.is_saved()
            self._autosave.close()
            self._autosave = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def thinking(self) -> bool:
        # `_waited` covers a write that ends between a refused `step` and this question.
        return super().thinking or self._waited or self._is_saving()

    def step(self) -> bool:
        self._waited = self._is_saving()
        return not self._waited and super().step()

    def _is_saving(self) -> bool:
        return self._autosave is not None and self._autosave.busy

    def _submit(self, moves: tuple[Any, ...]) -> None:
        self._catch_up()
        super()._submit(moves)

    def _wait(self) -> None:
        self._catch_up()
        super()._wait()

    def _catch_up(self) -> None:
        if self._autosave is not None:
            self._autosave.catch_up()

    def _changed(self) -> None:
        super()._changed()
        self._save()

    def _save(self) -> None:
        if self._autosave is not None:
            self._autosave.save(self._saved())

    def _saved(self) -> Saved:
        return Saved(self._record.copy(), self._visits.copy(), self._undo.stored())
