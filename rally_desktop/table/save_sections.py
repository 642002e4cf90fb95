"""From a file's bytes to the sections of a save in the present format."""

import re
import unicodedata
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from rally_desktop import __version__
from rally_desktop.content.problems import BadFile
from rally_desktop.content.textfile import read_text
from rally_desktop.table.save_errors import BadSave, blaming, broken_json

APP = "rally-desktop"
FORMAT = 2
MOST_BYTES = 64 << 20
"""Room for a course's own pictures."""
MOST_VALUES = 3_000_000
_STAMP = re.compile(rf'"app"\s*:\s*"{APP}"'.encode())

T = TypeVar("T")


class Sections:
    """Each is decoded only if it is asked for. Everything here raises BadSave."""

    def __init__(self, path: Path) -> None:
        self.path, raw = path, _utf8(path)
        try:
            self._raw = msgspec.json.decode(raw, type=dict[str, Raw])
        except msgspec.DecodeError as error:
            raise broken_json(path, raw, error) from None
        except RecursionError:
            raise BadSave.because(path, "the save is damaged: it is nested too deeply") from None
        if "app" not in self._raw or self.read("app", object) != APP:
            raise BadSave.because(path, "this is not a saved game")
        self.format = self.read("format", int)
        if self.format > FORMAT:
            release = str(self.read("release", object))[:20]
            cause = (
                f"this game was saved by a newer release of Rally Desktop ({release}), "
                f"and this one is {__version__}: update it to open the game"
            )
            raise BadSave.because(path, cause, newer=True)

    def read(self, key: str, shape: type[T]) -> T:
        """A section that is missing reads as null."""
        with blaming(self.path, key):
            return msgspec.json.decode(self._raw.get(key, b"null"), type=shape, strict=False)

    def table(self, seats: int, moves: int) -> Any:
        """The `table` section, as data."""
        if self.format > 1:
            return self.read("table", object)
        return _from_format_1(self.read("table", _OneMouse), seats, moves)


class _Held(Struct):
    seat: int
    stage: Any
    footing: Any
    moves: list[Any]


class _OneMouse(Struct):
    mouse: int | None = None
    last: int | None = None
    stage: Any = None
    held: list[_Held] = []
    undo: list[tuple[int, int | None]] = []
    """Before each step: the moves in the record, and the holder's sealed moves."""


def _from_format_1(old: _OneMouse, seats: int, moves: int) -> Any:
    """Undo belonged to whoever had the mouse, and sealed moves were `held`."""
    states: dict[int | None, dict[str, Any]] = {seat: {} for seat in range(seats)}
    holder = states.setdefault(old.mouse, {})
    holder["entered"], made = old.stage, moves
    for held in (held for held in old.held if held.moves):
        sealed = {"stage": held.stage, "fingerprint": held.footing, "moves": held.moves}
        states.setdefault(held.seat, {}).update(sealed=sealed, entered=held.stage)
        made += len(held.moves) * (held.seat == old.mouse)
    totals = [*(in_record + (sealed or 0) for in_record, sealed in old.undo), made]
    holder["undo"] = [after - before for before, after in pairwise(totals) if after > before]
    return {"last": old.last, "seats": [states[seat] for seat in states if seat is not None]}


def is_save(path: Path) -> bool:
    """Whether the file is meant as a save, whole or not. A pipe is left for its reader."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                # Without its zeros, UTF-16 spells the stamp as UTF-8 does.
                return bool(_STAMP.search(file.read(MOST_BYTES).replace(b"\0", b"")))
    return False


def why_too_big(raw: bytes) -> str | None:
    if len(raw) > MOST_BYTES:
        return f"the file is larger than the limit of {MOST_BYTES >> 20} MB"
    if len(raw) > MOST_VALUES and sum(map(raw.count, b",[{")) > MOST_VALUES:
        return f"the file holds more than the limit of {MOST_VALUES:,} values"
    return None


def _utf8(path: Path) -> bytes:
    try:
        raw = unicodedata.normalize("NFC", read_text(path, MOST_BYTES)).encode()
    except BadFile as error:
        raise BadSave(error.problems) from None
    if not raw.strip():
        raise BadSave.because(path, "the file is empty")
    if not raw.lstrip().startswith(b"{") and not _STAMP.search(raw):
        raise BadSave.because(path, "this is not a saved game")
    if reason := why_too_big(raw):
        raise BadSave.because(path, reason)
    return raw
