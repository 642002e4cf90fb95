"""Giving seats other names in mid-game."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from rally_desktop.table.record import Diverged, Record, plain_name
from rally_desktop.table.setup import CannotStart


def renamed(record: Record, names: Sequence[str]) -> Record:
    """The same game, as if the seats had always had these names. An empty one changes nothing.

    The log is written again from the moves. Lines that no move gives keep their words: those
    from before a copy was made, or in a game that no longer replays.
    """
    adapter, players = record.adapter, record.setup.players
    names = [plain_name(name) or one.name for name, one in zip(names, players, strict=True)]
    players = tuple(replace(one, name=name) for name, one in zip(names, players, strict=True))
    new = replace(
        record.copy(),
        setup=replace(record.setup, players=players),
        start=adapter.renamed(record.start, names),
        game=adapter.renamed(record.game, names),
    )
    _reword_opening(new)
    with suppress(Diverged):
        again = new.cut(len(new.moves))
        new.log, new.marks = again.log, again.marks
    return new


def _reword_opening(record: Record) -> None:
    """What happened before the first move is told again, if the seed deals this very game."""
    adapter = record.adapter
    with suppress(CannotStart):
        dealt = Record.begin(record.setup, adapter.again(record.start, record.setup))
        if adapter.dump(dealt.start) == adapter.dump(record.start):
            record.log[: record.marks[0].lines] = dealt.log
