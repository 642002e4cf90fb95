"""Saving and loading a ten-round race of eight seats."""

import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from rally_desktop.table import Player, Setup, Table, savefile
from rally_desktop.table.bot_loop import turns
from rally_desktop.table.disk import write_with_backup
from rally_desktop.table.record import Record

_ROUNDS, _SEATS, _REPEATS = 10, 8, 9
_MIDDLES = 9
"""A course long enough that nobody finishes sooner."""


def measure() -> dict[str, float]:
    record = _ten_rounds()
    # Loading trusts the state, so a history told ten times over costs what a real one would.
    tenfold = replace(record, moves=record.moves * 10, log=record.log * 10, rolls=record.rolls * 10)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        save, load = _times(record, path)
        size = path.stat().st_size
        long_save, long_load = _times(tenfold, path)
    return {
        "save_ms": save,
        "load_ms": load,
        "save_tenfold_ratio": long_save / save,
        "load_tenfold_ratio": long_load / load,
        "save_moves": len(record.moves),
        "save_kb": size / 1000,
    }


def _ten_rounds() -> Record:
    record, _ = Record.deal(Setup(players=(Player(),) * _SEATS, seed=1, middles=_MIDDLES))
    bots = [record.adapter.bot("normal", seat) for seat in range(_SEATS)]
    for move, _ in turns(record.game.copy(), bots, last_round=_ROUNDS):
        record.play(move)
    return record


def _times(record: Record, path: Path) -> tuple[float, float]:
    """From the game to the disk, flushed; and from the disk to a table ready to draw."""

    def save() -> None:
        write_with_backup(path, savefile.encode(savefile.Saved(record.copy())))

    def load() -> None:
        with Table.open(path) as table:
            assert table.view(0)

    return _median_ms(save), _median_ms(load)


def _median_ms(job: Callable[[], None]) -> float:
    spans = []
    for _ in range(_REPEATS):
        began = time.perf_counter()
        job()
        spans.append(time.perf_counter() - began)
    return statistics.median(spans) * 1000
