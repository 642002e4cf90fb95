"""From a file's bytes to the sections of a save, and every mistake found in them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from rally_desktop import __version__
from rally_desktop.content import lenient
from rally_desktop.content.jsonlines import JsonLines
from rally_desktop.content.misfits import Misfit, Misfits, missing
from rally_desktop.content.nodes import Node, Report, from_data
from rally_desktop.content.problems import BadFile, Problem
from rally_desktop.content.textfile import fold, read_text

APP = "rally-desktop"
FORMAT = 1
MOST_BYTES = 64 << 20
"""Room for a course's own pictures."""
MOST_VALUES = 3_000_000
_MOST_SECTIONS = 200
_TOLD_IN_SHORT = 2
_TOO_DEEP = "it is nested too deeply"
_STAMP = re.compile(rf'"app"\s*:\s*"\s*{APP}\s*"'.encode(), re.IGNORECASE)

T = TypeVar("T")


class BadSave(BadFile):
    def __init__(self, problems: Iterable[Problem], newer: bool = False) -> None:
        super().__init__(problems)
        self.newer = newer
        self.backup: Path | None = None
        """The save before this one, if that can be read."""

    @classmethod
    def because(
        cls, file: Path, cause: str, line: int | None = None, newer: bool = False
    ) -> "BadSave":
        return cls([Problem(str(file), line, cause)], newer)

    @property
    def in_short(self) -> str:
        """The first few mistakes: a player has no use for them all."""
        more = ["`rally check` lists the rest."] if self.problems[_TOLD_IN_SHORT:] else []
        return "\n".join([*map(str, self.problems[:_TOLD_IN_SHORT]), *more])

    def __str__(self) -> str:
        offer = f"\nThe save before it can be opened: {self.backup}" if self.backup else ""
        return super().__str__() + offer


class Envelope:
    """A save's sections, each decoded only if it is asked for.

    A mistake is noted and reading goes on, so that one pass finds them all. `close` then raises.
    """

    def __init__(self, path: Path) -> None:
        """Raises BadSave unless the file is JSON, is a save, and is of a format that we read."""
        raw = _utf8(path)
        self._sections = _sections(path, raw)
        self._lines = JsonLines(raw)
        self._report = Report(str(path))
        self._asked = {"app", "format", "release"}
        self._absent: list[str] = []
        self.damaged: set[str] = set()
        """The sections in which a mistake has been found."""
        with _decoding(path, raw):
            _check_stamp(path, self._data)

    def read(self, key: str, build: Callable[[Any], T], required: bool = True) -> T | None:
        """What `build` makes of a section's data, or None if it raises ValueError."""
        self._asked.add(key)
        if required and key not in self._sections:
            self._absent.append(key)
            return None
        with self.blaming(key):
            return build(self._data(key))
        return None

    def take(self, key: str, shape: type[T]) -> T | None:
        return self.read(key, lambda data: lenient.convert(data, shape))

    def nodes(self, key: str, data: object) -> Node:
        """A section's data, for a reader of files that tells its mistakes by line."""
        return from_data(data, self._report.file, lambda at: self._lines.line_at((key, *at)))

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        try:
            yield
        except Misfits as error:
            for misfit in error.misfits:
                self._note(misfit.within(key))
        except BadFile as error:
            for problem in error.problems:
                self._note(Misfit((key,), problem.cause), problem.line)
        except RecursionError:
            self._note(Misfit((key,), _TOO_DEEP))
        except (ValueError, msgspec.MsgspecError) as error:
            self._note(Misfit((key,), str(error)))

    def close(self) -> None:
        """Raises BadSave if there were mistakes."""
        for key in self._absent:
            self._note(missing(key, self._sections.keys() - self._asked))
        with _as_bad_save():
            self._report.close()

    def _data(self, key: str) -> Any:
        raw = bytes(self._sections.get(key, b"null"))
        if b"\\u" in raw:  # Escapes would hide accents that need composing.
            raw = msgspec.json.encode(msgspec.json.decode(raw))
        if not raw.isascii():
            raw = unicodedata.normalize("NFC", raw.decode()).encode()
        return msgspec.json.decode(raw)

    def _note(self, misfit: Misfit, line: int | None = None) -> None:
        self.damaged.update(map(str, misfit.place[:1]))
        with suppress(RecursionError):
            line = line or self._lines.line_at(misfit.place)
        with _as_bad_save():
            self._report.add(line, f"the save is damaged{' at' if misfit.place else ':'} {misfit}")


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
    if len(raw) > MOST_VALUES and raw.count(b"\n") > 2 * MOST_VALUES:
        return f"the file has more than the limit of {2 * MOST_VALUES:,} lines"
    return None


@contextmanager
def _as_bad_save() -> Iterator[None]:
    try:
        yield
    except BadFile as error:
        raise BadSave(error.problems) from None


@contextmanager
def _decoding(path: Path, raw: bytes) -> Iterator[None]:
    try:
        yield
    except msgspec.ValidationError as error:
        raise BadSave.because(path, f"the save is damaged: {error}") from None
    except msgspec.DecodeError as error:
        found = re.search(r": (.*) \(byte (\d+)\)", str(error))
        at = int(found[2]) if found else len(raw.rstrip())
        column = at - raw.rfind(b"\n", 0, at)
        cause = f"{found[1]} at column {column}" if found else "it stops before its end"
        line = raw.count(b"\n", 0, at) + 1
        raise BadSave.because(path, f"the save is damaged: {cause}", line) from None
    except RecursionError:
        raise BadSave.because(path, f"the save is damaged: {_TOO_DEEP}") from None


def _utf8(path: Path) -> bytes:
    with _as_bad_save():
        raw = read_text(path, MOST_BYTES).encode()
    if not raw.strip():
        raise BadSave.because(path, "the file is empty")
    if not raw.lstrip().startswith(b"{") and not _STAMP.search(raw):
        raise BadSave.because(path, "this is not a saved game")
    if reason := why_too_big(raw):
        raise BadSave.because(path, reason)
    return raw


def _sections(path: Path, raw: bytes) -> dict[str, msgspec.Raw]:
    with _decoding(path, raw):
        sections = msgspec.json.decode(raw, type=dict[str, msgspec.Raw])
    if len(sections) > _MOST_SECTIONS:
        raise BadSave.because(path, "this is not a saved game")
    return {fold(key[:80]): section for key, section in sections.items()}


def _check_stamp(path: Path, section: Callable[[str], Any]) -> None:
    if fold(str(section("app"))[:80]) != APP:
        raise BadSave.because(path, "this is not a saved game")
    try:
        number = lenient.convert(section("format"), int)
    except Misfits:
        number = 0
    if number < 1:
        raise BadSave.because(path, "the save is damaged: `format` must be a whole number from 1")
    if number > FORMAT:
        release = str(section("release") or "unknown")[:20]
        cause = (
            f"this game was saved by a newer release of Rally Desktop ({release}), "
            f"and this one is {__version__}: update it to open the game"
        )
        raise BadSave.because(path, cause, newer=True)
