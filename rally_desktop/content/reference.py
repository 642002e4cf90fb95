"""The rules reference: one file of topics, for the app's screen and for docs/rules.md."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache

from rally_desktop.content.textfile import fold
from rally_desktop.folders import ART

RULING = "Ruling"
_LINE = re.compile(rf"(?:\[(?P<icon>[\w/-]+)\] |(?P<mark>{RULING}|First printing): )?(?P<words>.+)")


@dataclass(frozen=True)
class Paragraph:
    words: str
    icon: str | None = None
    mark: str | None = None
    """`Ruling` or `First printing`."""


@dataclass(frozen=True)
class Topic:
    id: str
    section: str
    title: str
    icon: str
    finds: tuple[str, ...]
    paragraphs: tuple[Paragraph, ...]
    shows: tuple[str, ...]
    """The box's cards by name, and its tiles as `side/name`, to picture the page."""


@cache
def topics() -> tuple[Topic, ...]:
    entries = tomllib.loads((ART / "reference.toml").read_text(encoding="utf-8"))["topic"]
    return tuple(
        Topic(
            entry["id"],
            entry["section"],
            entry["title"],
            entry["icon"],
            tuple(entry.get("finds", ())),
            tuple(Paragraph(**line.groupdict()) for line in _LINE.finditer(entry["text"])),
            tuple(entry.get("shows", ())),
        )
        for entry in entries
    )


def find_topic(key: str) -> Topic | None:
    """By a refusal's code, an icon's name, a Challenge, or the topic's own id.

    Rig's codes are written `rig:code`, and fall back on its first page.
    """
    page = key.partition(":")[0]
    found = [topic for topic in topics() if key in topic.finds]
    return next(iter(found or [topic for topic in topics() if topic.id == page]), None)


def matches(query: str, text: str) -> bool:
    """Whether every word of the query is somewhere in the text."""
    folded = fold(text)
    return all(word in folded for word in fold(query).split())


def search(query: str) -> list[Topic]:
    """The topics that hold every word, those with them in the title first."""

    def whole(topic: Topic) -> str:
        said = (f"{each.mark or ''} {each.words}" for each in topic.paragraphs)
        return " ".join((topic.section, topic.title, *said, *topic.shows))

    found = [topic for topic in topics() if matches(query, whole(topic))]
    return sorted(found, key=lambda topic: not matches(query, topic.title))
