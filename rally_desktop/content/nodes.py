"""The values of a file, each with its line, read by type.

No accessor raises for a mistake. It notes the mistake and returns its default, so that one pass
finds them all; `Report.close` then raises. A key that is left out gives an absent node, for which
every accessor returns its default without complaint.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import TypeVar, overload

from rally_desktop.content.problems import BadFile, Problem, bad_file, did_you_mean
from rally_desktop.content.textfile import fold, tidy
from rally_desktop.core.phrases import listed

T = TypeVar("T")
Word = TypeVar("Word", bound=str)
Fields = dict[str, "Node"]
Place = tuple[str | int, ...]
"""The keys and indexes that lead to a value of JSON data."""

MOST_PROBLEMS = 200
MOST_DEPTH = 32
MOST_VALUES = 250_000

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3}){1,7}(\.\d*)?")
_NUMBER = re.compile(r"[+-]?\d{1,24}(\.\d{0,15}|,\d{1,15})?(e[+-]?\d{1,2})?")
_FLAGS = {"true": True, "yes": True, "on": True, "y": True, "1": True}
_FLAGS |= {"false": False, "no": False, "off": False, "n": False, "0": False}


@lru_cache(maxsize=4096)
def keyword(text: str) -> str:
    """What all spellings of one of our own words share: `Last Round`, `last-round`."""
    return re.sub("[ _-]+", "_", fold(text).strip("\"' "))


def quoted(text: str) -> str:
    """A user's words as a message shows them."""
    text = tidy(text[:200])
    return f"`{text}`" if len(text) <= 60 else f"`{text[:59]}…`"


def hint(word: str, known: Collection[str]) -> str:
    """The nearest known word, or else all of them if they are few."""
    if near := did_you_mean(tidy(word[:200]), known):
        return near
    return f": use {listed((f'`{one}`' for one in known), 'or')}" if 0 < len(known) <= 20 else ""


class Report:
    """The mistakes found so far in one file."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.problems: list[Problem] = []
        self.count = 0
        """Repeats included, so that a reader can tell whether a stretch of the file was clean."""

    def add(self, line: int | None, cause: str) -> None:
        self.include(Problem(self.file, line, cause))

    def include(self, *problems: Problem) -> None:
        """Also takes the mistakes of another file that this one names."""
        for problem in problems:
            self.count += 1
            if problem not in self.problems:
                self.problems.append(problem)
            if self.count > MOST_PROBLEMS:
                last = Problem(self.file, None, f"reading stopped after {MOST_PROBLEMS} mistakes")
                raise BadFile([*self._in_order(), last])

    def close(self) -> None:
        """Raises BadFile if there were any."""
        if self.problems:
            raise BadFile(self._in_order())

    def _in_order(self) -> list[Problem]:
        return sorted(self.problems, key=lambda p: (p.file != self.file, p.file, p.line or 0))


class Node:
    """Text, a list, a mapping (as a tuple of pairs), or None where nothing was given."""

    __slots__ = ("key", "line", "report", "value")

    def __init__(
        self,
        report: Report,
        line: int | None,
        value: "str | list[Node] | tuple[tuple[Node, Node], ...] | None",
        key: str = "",
    ) -> None:
        self.report = report
        self.line = line
        self.value = value
        self.key = key

    @property
    def given(self) -> bool:
        return self.value is not None

    @property
    def is_text(self) -> bool:
        return isinstance(self.value, str)

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, tuple)

    @property
    def is_flag(self) -> bool:
        return isinstance(self.value, str) and keyword(self.value) in _FLAGS

    def complain(self, cause: str) -> None:
        self.report.add(self.line, cause)

    def piece(self, text: str) -> "Node":
        """A part of this node's text, to be read by itself."""
        return Node(self.report, self.line, text, self.key)

    def or_key(self, key: str) -> "Node":
        """Lets plain text stand for a mapping with only that key."""
        if not self.is_text:
            return self
        return Node(self.report, self.line, ((self.piece(key), self),), self.key)

    def text(self, default: str = "", *, most: int = 200) -> str:
        """Tidied into one line."""
        if not isinstance(self.value, str):
            self._wanted("text")
            return default
        text = tidy(self.value)
        if len(text) > most:
            self.complain(f"{self._subject} is longer than the limit of {most} letters")
            return default
        return text

    def name(self, most: int) -> str:
        """Text that is not blank."""
        before = self.report.count
        name = self.text(most=most)
        if self.given and not name and self.report.count == before:
            self.complain("a name needs something that can be seen")
        return name

    def whole(self, least: int, most: int, default: int = 0) -> int:
        """In a spreadsheet's formats too: `2.00`, `2,00`, `2E+00`. `2,000` is two thousand."""
        text = fold(self.value).strip("\"'") if isinstance(self.value, str) else ""
        if _NUMBER.fullmatch(text := text.replace(",", "") if _GROUPED.fullmatch(text) else text):
            number = Decimal(text.replace(",", "."))
            if least <= number <= most and number == int(number):
                return int(number)
        self._wanted(f"a whole number from {least} to {most}")
        return default

    def flag(self, default: bool = False) -> bool:
        if isinstance(self.value, str) and (word := keyword(self.value)) in _FLAGS:
            return _FLAGS[word]
        self._wanted("`true` or `false`")
        return default

    @overload
    def choice(self, options: Iterable[Word]) -> Word | None: ...
    @overload
    def choice(self, options: Iterable[Word], default: Word) -> Word: ...
    def choice(self, options: Iterable[Word], default: Word | None = None) -> Word | None:
        """One of some words of ours, or a member of a StrEnum."""
        known = {keyword(option): option for option in options}
        if not isinstance(self.value, str):
            self._wanted(listed((f"`{option}`" for option in known.values()), "or"))
        elif (word := keyword(self.value)) in known:
            return known[word]
        else:
            self._unknown(self.value, known.values())
        return default

    def named(self, things: Mapping[str, T], what: str) -> T | None:
        """The thing of this name. `what` is its kind, for the message: `card`."""
        if not isinstance(self.value, str):
            self._wanted(f"the {what}'s name")
            return None
        if self.value in things:
            return things[self.value]
        wanted = fold(self.value)
        for name, thing in things.items():
            if fold(name) == wanted:
                return thing
        self.complain(f"there is no {what} {quoted(self.value)}{hint(self.value, things)}")
        return None

    def items(self, most: int = MOST_VALUES) -> "list[Node]":
        """A lone value counts as a list of one."""
        if not isinstance(self.value, list):
            return [self] if self.given else []
        if self._too_many(len(self.value), most):
            return []
        for item in self.value:
            item.key = self.key
            if not item.given:
                item.complain(f"{self._subject} has an empty entry")
        return [item for item in self.value if item.given]

    def words(self, most: int = MOST_VALUES) -> "list[Node]":
        """As `items`, but `a, b` without brackets is a list too."""
        if not isinstance(self.value, str):
            return self.items(most)
        pieces = [self.piece(word) for word in self.value.split(",", most + 1) if word.strip()]
        return Node(self.report, self.line, pieces, self.key).items(most)

    def pairs(self, most: int = MOST_VALUES) -> "list[tuple[Node, Node]]":
        """A mapping whose keys are the user's own names. A repeated key is a mistake."""
        if not isinstance(self.value, tuple):
            self._wanted("a mapping, written as `key: value`")
            return []
        if self._too_many(len(self.value), most):
            return []
        found: dict[str, tuple[Node, Node]] = {}
        for key, value in self.value:
            if not isinstance(key.value, str):
                key.complain("a key must be plain text")
            elif (name := fold(key.value)) in found:
                key.repeats(found[name][0])
            else:
                key.key, value.key = self.key, key.value
                found[name] = key, value
        return list(found.values())

    def fields(self, known: Iterable[str], required: Iterable[str] = ()) -> Fields:
        """A node for every known key, absent if it is left out. Any other key is a mistake."""
        names = {keyword(name): name for name in known}
        found: Fields = {}
        misspelt = ""
        for key, value in self.pairs():
            text = str(key.value)
            if (name := names.get(keyword(text))) is None:
                advice = hint(text, names.values())
                misspelt += advice if advice.endswith("?") else ""
                key.complain(f"unknown key {quoted(text)}{advice}")
            elif name in found:
                key.repeats(found[name])
            else:
                value.key, found[name] = name, value
        for name in names.values():
            if name not in found:
                found[name] = Node(self.report, self.line, None, name)
        for name in required if self.is_mapping else ():
            if not found[name].given and f"`{name}`" not in misspelt:
                found[name].complain(f"`{name}` is missing")
        return found

    def get(self, name: str) -> "Node":
        """One key of a mapping, with no complaint: to tell what kind of thing this is."""
        for key, value in self.value if isinstance(self.value, tuple) else ():
            if isinstance(key.value, str) and keyword(key.value) == keyword(name):
                value.key = name
                return value
        return Node(self.report, self.line, None, name)

    def has(self, name: str) -> bool:
        """Whether a mapping has this key, even with nothing after it."""
        keys = [key.value for key, _ in self.value] if isinstance(self.value, tuple) else []
        return any(isinstance(key, str) and keyword(key) == keyword(name) for key in keys)

    def repeats(self, first: "Node") -> None:
        """Complains that this key or name has been used before."""
        where = (
            f"; the first is on line {first.line}" if first.line not in (None, self.line) else ""
        )
        self.complain(f"{quoted(str(self.value))} is given twice{where}")

    @property
    def _subject(self) -> str:
        return quoted(self.key) if self.key else "this"

    def _too_many(self, count: int, most: int) -> bool:
        if count > most:
            self.complain(f"{self._subject} has more entries than the limit of {most:,}")
        return count > most

    def _wanted(self, what: str) -> None:
        if isinstance(self.value, str):
            self.complain(f"{self._subject} must be {what}, not {quoted(self.value)}")
        elif self.given:
            found = "a list" if self.is_list else "a mapping"
            self.complain(f"{self._subject} must be {what}, not {found}")

    def _unknown(self, word: str, known: Collection[str]) -> None:
        self.complain(f"{self._subject} cannot be {quoted(word)}{hint(word, known)}")


def from_data(
    data: object, origin: str, line_at: Callable[[Place], int | None] = lambda _: None
) -> Node:
    """JSON data as nodes, so that it meets the same checks as a file. Raises BadFile."""
    report = Report(origin)
    left = MOST_VALUES

    def wrap(value: object, place: Place) -> Node:
        nonlocal left
        left -= 1
        if len(place) > MOST_DEPTH or left < 0:
            raise bad_file(origin, None, "the data is too large or too deeply nested")
        line = line_at(place)
        if isinstance(value, dict):
            pairs = tuple((wrap(k, (*place, k)), wrap(v, (*place, k))) for k, v in value.items())
            return Node(report, line, pairs)
        if isinstance(value, list | tuple):
            return Node(report, line, [wrap(item, (*place, at)) for at, item in enumerate(value)])
        return Node(report, line, None if value is None else str(value))

    return wrap(data, ())
