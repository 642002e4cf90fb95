"""Saved games as files: finding, naming, deleting and checking them."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from rally_desktop.content.newfile import write_new
from rally_desktop.folders import user_data
from rally_desktop.table import disk, savefile
from rally_desktop.table.record import Diverged, Record, plain_name
from rally_desktop.table.save_errors import BadSave
from rally_desktop.table.save_sections import is_save
from rally_desktop.table.savefile import Saved, Summary
from rally_desktop.table.setup import Setup

__all__ = [
    "BadSave",
    "Listed",
    "Summary",
    "check_save",
    "delete_save",
    "is_save",
    "latest_save",
    "list_saves",
    "read_save",
    "rename_save",
    "saves_folder",
    "write_game",
]


_COARSEST_TICK = 2
"""Seconds: some file systems keep no finer time."""


class Listed(NamedTuple):
    """A file, with either what it holds or why it cannot be read."""

    path: Path
    summary: Summary | None
    error: BadSave | None = None


def saves_folder() -> Path:
    return user_data() / "saves"


def list_saves() -> list[Listed]:
    """The newest first."""
    found = []
    for path in _newest_first():
        try:
            found.append(Listed(path, savefile.read_summary(path)))
        except BadSave as error:
            found.append(Listed(path, None, _with_backup(error, path)))
    return found


def latest_save() -> Path | None:
    """The game to continue. It may be damaged, and opening it then offers the backup."""
    for path in _newest_first():
        try:
            if not savefile.read_summary(path).finished:
                return path
        except BadSave as error:
            if _with_backup(error, path).backup:
                return path
    return None


def load(path: Path) -> Saved:
    """Raises BadSave, with any backup that could be opened instead."""
    try:
        return savefile.read(path)
    except BadSave as error:
        raise _with_backup(error, path) from None


def read_save(path: Path) -> Record:
    return load(path).record


def rename_save(path: Path, name: str) -> None:
    """Raises BadSave, or OSError, as when the game is open."""
    with disk.Claim(path):
        saved, before = load(path), path.stat()
        saved.record.name = plain_name(name)
        disk.write_with_backup(path, savefile.encode(saved, savefile.read_summary(path).saved))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))  # It has not been played.


def mark_as_latest(path: Path) -> None:
    """Games are listed by their files' times, and the clock may have been set back."""
    with suppress(OSError):
        newest = next((other for other in _newest_first() if other.name != path.name), None)
        if newest and (time := newest.stat().st_mtime) >= path.stat().st_mtime:
            os.utime(path, (time + _COARSEST_TICK, time + _COARSEST_TICK))


def delete_save(path: Path) -> None:
    """Raises OSError, as when the game is open."""
    with disk.Claim(path):
        disk.delete(disk.backup_of(path))
        disk.delete(path)


def write_game(path: Path, setup: Setup, moves: Iterable[Any]) -> None:
    """Save the game that a seeded set-up and these moves give, in a new file. Raises OSError."""
    record, _ = Record.deal(setup)
    for move in moves:
        record.play(move)
    write_new(path, savefile.encode(Saved(record)))


def check_save(path: Path) -> dict[str, Any]:
    """Replay a save, and give what it says in one normal form. Raises BadSave."""
    record = read_save(path)
    try:
        record.cut(0)
    except Diverged as error:
        cause = f"the game can go on, but does not replay: {error}"
        raise BadSave.because(path, cause) from None
    adapter, game = record.adapter, record.game
    round, phase = adapter.stage(game)
    form = {
        "game": adapter.key,
        "name": record.name,
        "players": record.setup.players,
        "round": round,
        "phase": phase,
        "winners": adapter.winners(game),
        "moves": [savefile.move_to_data(move) for move in record.moves],
        "state": adapter.dump(game),
    }
    if record.setup.championship is not None:
        form["championship"] = record.setup.championship
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(form, order="sorted"))
    return data


def _with_backup(error: BadSave, path: Path) -> BadSave:
    if not error.newer and path.name:
        with suppress(BadSave):
            savefile.read(disk.backup_of(path))
            error.backup = disk.backup_of(path)
    return error


def _newest_first() -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in saves_folder().glob("[!.]*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]
