"""Rig's statistics."""

from collections.abc import Iterable, Iterator, Sequence

from rally_desktop.rig import events as rig
from rally_desktop.table.statistics import Credit, Statistic, added_up

_FIRST = Statistic("First turns", "Early bird")
_COLLECTED = Statistic("Tokens collected", "Scavenger")
_FITTED = Statistic("Components fitted", "Master builder")
_STOLEN = Statistic("Components stolen", "Magpie")
_WRECKED = Statistic("Tokens sabotaged", "Saboteur")
_CAUGHT = Statistic("Tokens caught", "Lodestone")
_QUEUED = {rig.Zone.PILE: _COLLECTED, rig.Zone.RIG: _STOLEN, rig.Zone.CAUGHT: _CAUGHT}


def statistics(events: Sequence[rig.Event], seats: int) -> list[Statistic]:
    listed = _FIRST, _COLLECTED, _FITTED, _STOLEN, _WRECKED, _CAUGHT
    return added_up(listed, _credits(events), seats)


def _credits(events: Iterable[rig.Event]) -> Iterator[Credit]:
    for event in events:
        match event:
            case rig.WentFirst(seat):
                yield _FIRST, seat, 1
            case rig.Queued(seat, _, source):
                yield _QUEUED[source], seat, 1
            case rig.Fitted(seat):
                yield _FITTED, seat, 1
            case rig.Sabotaged(seat, tokens):
                yield _WRECKED, seat, len(tokens)
