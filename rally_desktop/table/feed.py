"""Everything that has happened at a table, for each seat to read at its own pace."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rally_desktop.table.adapter import AnyAdapter


class News(NamedTuple):
    events: list[Any]
    cursor: int
    """Where to read on from."""
    redraw: bool
    """Something was taken back. The events are those since, and the rest shows in the view."""


class Feed:
    """It only grows."""

    def __init__(self, adapter: AnyAdapter) -> None:
        self._adapter = adapter
        self._entries: list[tuple[Sequence[Any] | None, int | None]] = []
        """Events, or None for a redraw; and the seat that alone may know, if any."""

    def add(self, events: Sequence[Any], only: int | None = None) -> None:
        self._entries.append((events, only))

    def redraw(self, only: int | None = None) -> None:
        self._entries.append((None, only))

    def read(self, seat: int | None, since: int) -> News:
        seen, redraw = list[Any](), False
        for events, only in self._entries[since:]:
            if only not in (None, seat):
                continue
            if events is None:
                seen, redraw = [], True
            else:
                seen += self._adapter.seen(events, seat)
        return News(seen, len(self._entries), redraw)
