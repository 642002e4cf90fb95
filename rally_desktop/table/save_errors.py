"""Why a save cannot be read."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from rally_desktop.content.problems import BadFile, Problem

_TOLD_IN_SHORT = 2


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


@contextmanager
def blaming(path: Path, place: str = "") -> Iterator[None]:
    """Raise BadSave for whatever is wrong with the data at that place in the file."""
    try:
        yield
    except BadFile as error:
        causes = [f"the save is damaged at `{place}`: {each.cause}" for each in error.problems]
        raise BadSave(Problem(str(path), None, cause) for cause in causes) from None
    except RecursionError:
        raise BadSave.because(path, "the save is damaged: it is nested too deeply") from None
    except (ValueError, msgspec.MsgspecError) as error:
        cause, _, inner = str(error).partition(" - at `$")
        at = f"{place}{inner}".strip(".`")
        where = f" at `{at}`" if at else ""
        raise BadSave.because(path, f"the save is damaged{where}: {cause[:200]}") from None


def broken_json(path: Path, raw: bytes, error: msgspec.DecodeError) -> BadSave:
    found = re.search(r": (.*) \(byte (\d+)\)", str(error))
    at = int(found[2]) if found else len(raw.rstrip())
    column = at - raw.rfind(b"\n", 0, at)
    cause = f"{found[1]} at column {column}" if found else "it stops before its end"
    return BadSave.because(path, f"the save is damaged: {cause}", raw.count(b"\n", 0, at) + 1)
