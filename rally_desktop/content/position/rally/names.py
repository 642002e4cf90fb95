"""The cards and seats that a position may name."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from rally_desktop.content.cards import MOST_CARDS, merged, read_box, read_cards, shipped_box
from rally_desktop.content.nodes import Fields, Node, quoted
from rally_desktop.content.position.linked_files import Neighbours
from rally_desktop.content.textfile import fold
from rally_desktop.rules.cards import Boost, Box, Card, Part
from rally_desktop.rules.machine import Fitted

MOST_CARD_SETS = 8
NO_SUCH_PART = -1

_NUMBERED = re.compile(r"(.+) ([1-9][0-9]{0,2})")


class PartName(NamedTuple):
    """`Motor`, or `Motor 2` for the second one in a machine."""

    card: str
    number: int = 1

    def __str__(self) -> str:
        return self.card if self.number == 1 else f"{self.card} {self.number}"

    def among(self, parts: Iterable[Fitted]) -> Fitted | None:
        alike = [fitted for fitted in parts if fitted.card.name == self.card]
        return alike[self.number - 1] if self.number <= len(alike) else None

    def id(self, parts: Iterable[Fitted]) -> int:
        """A part that is not there is for the rules to refuse."""
        fitted = self.among(parts)
        return fitted.id if fitted else NO_SUCH_PART


class Names:
    def __init__(self, box: Box, seats: dict[str, int], sound: bool) -> None:
        self.box = box
        self.seats = seats
        self.sound = sound
        """False if the card set had mistakes. Then unknown names are no news."""
        self._cards = _by_folded_name(box)

    def seat(self, node: Node) -> int:
        return node.named(self.seats, "seat") or 0

    def card(self, node: Node) -> Card | None:
        known = self._cards.get(fold(node.value)) if isinstance(node.value, str) else None
        return known or (node.named(self.box.by_name, "card") if self.sound else None)

    def cards(self, node: Node) -> tuple[Card, ...]:
        return tuple(filter(None, map(self.card, node.items(MOST_CARDS))))

    def part(self, node: Node) -> Part | None:
        card = self.card(node)
        if isinstance(card, Boost):
            node.complain(f"{quoted(card.name)} is a Boost, not a part")
            return None
        return card

    def boost(self, node: Node) -> Boost | None:
        card = self.card(node)
        if isinstance(card, Part):
            node.complain(f"{quoted(card.name)} is a part, not a Boost")
            return None
        return card

    def known(self, node: Node) -> PartName | None:
        """As `part_name`, without complaint."""
        text = fold(node.value) if isinstance(node.value, str) else ""
        if text in self._cards:
            return PartName(self._cards[text].name)
        if (found := _NUMBERED.fullmatch(text)) and found[1] in self._cards:
            return PartName(self._cards[found[1]].name, int(found[2]))
        return None

    def part_name(self, node: Node) -> PartName:
        name = self.known(node)
        if name is None:
            self.card(node)
        return name or PartName("")


def read_names(keys: Fields, seats: dict[str, int], files: Neighbours) -> Names:
    """`box` takes the place of the shipped cards, and `cards` adds to whichever is used."""
    report = keys["box"].report
    before = report.count
    box = _card_set(keys["box"], files) if keys["box"].given else shipped_box()
    for added in keys["cards"].items(MOST_CARD_SETS):
        box = _merged(box, _card_set(added, files))
    return Names(box, seats, sound=report.count == before)


def _card_set(node: Node, files: Neighbours) -> Box:
    if node.is_mapping:
        return read_box(node)
    if not (name := node.text(most=1000)):
        return Box()
    with suppress(OSError):
        if (file := files.find(name)).is_file():
            found = files.read(file, read_cards)
            if isinstance(found, Box):
                return found
            node.report.include(*found.problems)
            return Box()
    node.complain(f"there is no card file {quoted(name)} beside this one")
    return Box()


# The positions of one file nearly always share their cards.
_merged = lru_cache(MOST_CARD_SETS)(merged)


@lru_cache(MOST_CARD_SETS)
def _by_folded_name(box: Box) -> dict[str, Card]:
    return {fold(name): card for name, card in box.by_name.items()}
