"""What befalls a person, perhaps while they skip ahead, waits in a note until they have read it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from rally_desktop.rules.advice import EXPLOSION, touched_by
from rally_desktop.rules.events import Did, Event
from rally_desktop.rules.state import Game
from rally_desktop.rules.words import card_words
from rally_desktop.ui.tabletop.journal import Note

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
        self._unread: dict[int, list[Note]] = {}

    def hear(self, events: Sequence[Event]) -> None:
        """A seat that has raced since has had its chance to read."""
        scene = self._scene
        for at, event in enumerate(events):
            if event.did is Did.FINISHED and event.seat is not None and event.detail == "race":
                self._unread.pop(event.seat, None)
            for seat, note in _befallen(scene.game, event, events[at:]):
                unread = self._unread.setdefault(seat, [])
                if not scene.table.players[seat].bot and note not in unread:
                    unread.append(note)

    def note(self) -> Note | None:
        me = self._scene.me
        if me is None or not (unread := self._unread.get(me)):
            return None
        return unread[0]._replace(buttons=[("Noted", partial(self._read, unread))])

    def _read(self, unread: list[Note]) -> None:
        del unread[:1]
        self._scene.refresh()


def _befallen(game: Game, event: Event, onward: Sequence[Event]) -> Iterator[tuple[int, Note]]:
    match event:
        case Event(Did.EXPLODED, int(seat)):
            yield seat, _EXPLODED
        case Event(Did.STEPPED, int(seat), detail="fall"):
            yield seat, _FELL
        case Event(Did.PLAYED, int(player), card=name):
            does = " ".join(card_words(game.box.by_name[name], corner=False)[1:])
            note = Note("A Boost hit you", f"{game.seats[player].name} played {name}: “{does}”")
            yield from ((seat, note) for seat in touched_by(game, onward))
