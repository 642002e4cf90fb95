"""Mistakes in files, each with the file, the place and the cause."""

import difflib
import heapq
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

_COMPARED = 40
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int | None
    cause: str

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}, line {self.line}"
        return printable(f"{place}: {self.cause}")

    @property
    def brief(self) -> str:
        """For where the file's name shows already."""
        return f"Line {self.line}: {self.cause}" if self.line else self.cause


class BadFile(ValueError):
    """Every mistake that one pass over a file found. Its text is the message for the user."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class CannotEdit(ValueError):
    """Its text is a sentence for the user."""


def bad_file(file: Path | str, line: int | None, cause: str) -> BadFile:
    """For a mistake that ends the reading."""
    return BadFile([Problem(str(file), line, cause)])


def printable(text: object) -> str:
    """With whatever would steer a terminal spelt out, as a file's name or contents might."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), str(text))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to append to a cause, or nothing if no known word is near."""
    by_fold = {name.casefold(): name for name in known}
    word = word[:80].casefold()
    # Comparing in full is slow, so a long list is first cut to those with most in common.
    pieces = [word[at : at + 3] for at in range(len(word))]
    likely = heapq.nlargest(_COMPARED, by_fold, lambda name: sum(map(name.__contains__, pieces)))
    near = difflib.get_close_matches(word, likely, n=1)
    return f": did you mean `{by_fold[near[0]]}`?" if near else ""
