"""Which phones sat where in the latest game, kept apart from its save, which people share."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import msgspec

from rally_desktop.content.textfile import write_safely
from rally_desktop.folders import user_data
from rally_desktop.table import Table


class Seating(msgspec.Struct, frozen=True):
    save: str
    """The name of the game's file."""
    host: Annotated[str, msgspec.Meta(pattern=r"^[\w.:-]{0,63}$")]
    port: Annotated[int, msgspec.Meta(gt=0, lt=2**16)]
    digests: dict[int, str]
    """Of each seat's token."""


def seating_file() -> Path:
    return user_data() / "phones.json"


def seating_of(table: Table) -> Seating | None:
    try:
        seating = msgspec.json.decode(seating_file().read_bytes(), type=Seating)
    except (OSError, msgspec.DecodeError, ValueError):
        return None
    return seating if table.autosave and seating.save == table.autosave.path.name else None


class SeatingFile:
    """Written on a thread. If that fails, as the save then does too, phones must join afresh."""

    def __init__(self) -> None:
        self._writer = ThreadPoolExecutor(1, "seating")
        self._kept: Seating | None = None

    def keep(self, table: Table | None, host: str, port: int, digests: dict[int, str]) -> None:
        if table and table.autosave:
            seating = Seating(table.autosave.path.name, host, port, digests)
            if seating != self._kept:
                self._kept = seating
                self._writer.submit(write_safely, seating_file(), msgspec.json.encode(seating))

    def close(self) -> None:
        self._writer.shutdown()
