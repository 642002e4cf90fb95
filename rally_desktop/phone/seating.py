"""Which phones sat where in the latest game, kept apart from its save, which people share."""

from pathlib import Path
from typing import Annotated

import msgspec

from rally_desktop.content.textfile import write_safely
from rally_desktop.folders import user_data


class Seating(msgspec.Struct, frozen=True):
    save: str
    """The name of the game's file."""
    host: Annotated[str, msgspec.Meta(pattern=r"^[\w.:-]{0,63}$")]
    port: Annotated[int, msgspec.Meta(gt=0, lt=2**16)]
    digests: dict[int, str]
    """Of each seat's token."""


def seating_file() -> Path:
    return user_data() / "phones.json"


def read_seating() -> Seating | None:
    try:
        return msgspec.json.decode(seating_file().read_bytes(), type=Seating)
    except (OSError, msgspec.DecodeError, ValueError):
        return None


def write_seating(path: Path, seating: Seating) -> None:
    """Raises OSError."""
    write_safely(path, msgspec.json.encode(seating))
