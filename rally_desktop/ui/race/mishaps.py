"""What befalls a person, perhaps while they skip ahead, waits in a note until they have read it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from rally_desktop.core.phrases import clipped
from rally_desktop.rules.advice import EXPLOSION, touched_by
from rally_desktop.rules.cards import Boost
from rally_desktop.rules.events import Did, Event, Loss
from rally_desktop.rules.reminders import LAST_SHEDDING
from rally_desktop.rules.state import Game
from rally_desktop.rules.words import boost_on_rivals
from rally_desktop.ui.tabletop.journal import LONGEST_NAME, Note

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene

_EXPLODED = Note(
    "You exploded",
    f"You owed more parts than you had. {EXPLOSION} You keep your Cogs and Boosts, and race on.",
)
_FELL = Note("You fell short", "The phase ended with your pawn on a Jump, so it fell back.")


class Mishaps:
    def __init__(self, scene: RaceScene) -> None:
        self._scene = scene
        self._unread: dict[int, dict[Note, int]] = {}
        """For each seat, its notes and the length of the log at each."""
        self._lines = 0
        self._shed_last = False
        """Whether a person has shed a part in the last round."""

    def hear(self, events: Sequence[Event]) -> None:
        """Only what is in the log counts: not a sealed move, nor one that was taken back."""
        scene = self._scene
        before, self._lines = self._lines, len(scene.table.log)
        for seat, unread in self._unread.items():
            self._unread[seat] = {note: at for note, at in unread.items() if at <= self._lines}
        for at, event in enumerate(events):
            if event.detail == Loss.SHED and scene.game.round == scene.game.last_round:
                self._shed_last |= event.seat in scene.table.setup.people
            if event.did is Did.FINISHED and event.seat is not None and event.detail == "race":
                self._unread.pop(event.seat, None)  # It has had its chance to read.
            for seat, note in _befallen(scene.game, event, events[at:]):
                if self._lines > before and not scene.table.players[seat].bot:
                    self._unread.setdefault(seat, {}).setdefault(note, self._lines)

    def note(self) -> Note | None:
        me = self._scene.me
        if self._scene.table.over and self._shed_last:
            return Note("The last Damage Phase", LAST_SHEDDING)
        if me is None or not (unread := self._unread.get(me)):
            return None
        note, *more = unread
        label = f"Next: {len(more)} more to read" if more else "Noted"
        return note._replace(buttons=[(label, partial(self._read, me, note))])

    def _read(self, seat: int, note: Note) -> None:
        self._unread.get(seat, {}).pop(note, None)
        self._scene.refresh()


def _befallen(game: Game, event: Event, onward: Sequence[Event]) -> Iterator[tuple[int, Note]]:
    match event:
        case Event(Did.EXPLODED, int(seat)):
            yield seat, _EXPLODED
        case Event(Did.STEPPED, int(seat), detail="fall"):
            yield seat, _FELL
        case Event(Did.PLAYED, int(player), card=name):
            boost, who = game.box.by_name[name], clipped(game.seats[player].name, LONGEST_NAME)
            assert isinstance(boost, Boost)
            note = Note("A Boost hit you", f"{who} played {name}. {boost_on_rivals(boost, who)}")
            yield from ((seat, note) for seat in touched_by(game, onward))
