"""Where things lie on a part's face. Lengths here are shares of the card's size."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import pygame

from rally_desktop.rules.cards import BULB, Part
from rally_desktop.ui.paint import signs
from rally_desktop.ui.paint.valves import REACH

PICTURED = 72
"""A card of fewer pixels has no name and no picture."""
LARGEST_SIGN = 0.21

_LEFT, _RIGHT, _BOTTOM = 0.06, 0.945, 1 - REACH
_DIE, _GAP, _TRIGGER = 0.24, 0.008, 0.15
_SMALLEST_SIGN, _TAB_SIGN, _FOLDED_SIGN = 0.138, 0.165, 0.3
_LEAST_SIGN = 14
"""In pixels: on a small card, figures grow at the cost of the picture."""
_BEFORE_A_COUNT = 0.04
_MOST_IN_A_ROW = 4
_SHELVES = ((0.69, 0.41, 0.23, 0.23), (0.08, 0.41, 0.23, 0.23))
"""Where storage stands, on either side of the picture, when the effects fill the panel."""

_Area = tuple[float, float, float, float]


@dataclass(frozen=True)
class Layout:
    """In pixels from the card's top left."""

    panel: int
    """The top of the parchment on which the dice lie."""
    slots: tuple[pygame.Rect, ...]
    storage: tuple[pygame.Rect, ...]
    trigger: pygame.Rect | None
    """The place of the number or the star."""
    rows: tuple[signs.Row, ...]
    effects: pygame.Rect
    tab: bool = False
    """Whether the effects stand on a tab above the panel, for want of room on it."""


def scaled(size: int, x: float, y: float, width: float, height: float) -> pygame.Rect:
    return pygame.Rect([round(length * size) for length in (x, y, width, height)])


@lru_cache(maxsize=512)
def layout(part: Part, size: int) -> Layout:
    """The dice take the bottom of the card. Effects go beside them if they can, or else above."""
    if size < PICTURED:
        return _small(part, size)
    dice = _Dice(part, _DIE, max(_TRIGGER, _LEAST_SIGN / size))
    tab = max(_TAB_SIGN, _LEAST_SIGN / size)
    rows = _rows(part)
    # A count that stood right against the pips' number would read as its second digit.
    gap = _BEFORE_A_COUNT if part.slots and _counted(part) else 0
    room = _RIGHT - _LEFT - dice.width - gap
    beside = _beside(part, rows, room, max(_SMALLEST_SIGN, (_LEAST_SIGN - 2) / size))
    if not part.effects:
        return dice.laid(size, dice.centred, rows, (0, 0, 0, 0))
    if beside and part.slots:
        spare = max(0, room - signs.width(beside) * LARGEST_SIGN - 0.04)
        left = _LEFT + spare / 2
        area = (left + dice.width + gap, dice.top - 0.012, room - spare, 0.955 - dice.top)
        return dice.laid(size, left, beside, area)
    if beside or not dice.count:  # storage takes no part in a firing, so it stands after them
        area = (_LEFT, dice.top, room, _BOTTOM - dice.top)
        return dice.laid(size, _RIGHT - dice.width, beside or rows, area)
    if not part.slots and 0 < len(part.storage) <= len(_SHELVES):
        shelves = tuple(scaled(size, *shelf) for shelf in _SHELVES[: len(part.storage)])
        return replace(layout(replace(part, storage=()), size), storage=shelves)
    wide = min(0.8, signs.width(rows) * tab)
    area = (0.98 - REACH - wide, dice.top - tab - 0.025, wide, tab)
    return replace(dice.laid(size, dice.centred, rows, area), tab=True)


def _small(part: Part, size: int) -> Layout:
    """Larger dice, with the effects in the place of the picture."""
    dice = _Dice(part, 0.36, 0.2)
    if not dice.count:
        area = (_LEFT, dice.top, _RIGHT - _LEFT, dice.size)
        return dice.laid(size, 0, (signs.of_groups(part.effects),), area)
    area = (REACH, REACH, 1 - 2 * REACH, dice.top - REACH - 0.02)
    rows = max(_foldings(_rows(part)[0]), key=lambda way: signs.height(way, area[2:], _FOLDED_SIGN))
    return dice.laid(size, dice.centred, rows, area)


def _counted(part: Part) -> bool:
    """Whether a row of its effects may begin with a figure."""
    return any(effect.times > 1 for group in part.effects[:1] for effect in group)


def _foldings(row: signs.Row) -> list[tuple[signs.Row, ...]]:
    """The row whole, and as two rows that part after each slash."""
    slashes = (at for at, sign in enumerate(row, 1) if sign == signs.SLASH)
    return [(row,), *((row[:at], row[at:]) for at in slashes)]


def _rows(part: Part) -> tuple[signs.Row, ...]:
    cause = ["bulb-lit", signs.ARROW] if part.per == BULB else []
    return ([*cause, *signs.of_groups(part.effects)],)


class _Dice:
    """The storage, the slots and their number: one line, or two if there are very many."""

    def __init__(self, part: Part, largest: float, trigger: float) -> None:
        self.slots = len(part.slots)
        self.count = self.slots + len(part.storage)
        self.trigger = trigger if self.slots else 0
        lines = 1 if self.count <= _MOST_IN_A_ROW else 2
        self.across = math.ceil(self.count / lines)
        self.size = min(largest, (_RIGHT - _LEFT - self.trigger) / max(1, self.across) - _GAP)
        self.step = self.size + _GAP
        self.top = _BOTTOM - lines * self.step + _GAP
        self.width = self.across * self.step + self.trigger
        self.centred = (1 - self.width + _GAP) / 2

    def laid(self, size: int, left: float, rows: tuple[signs.Row, ...], effects: _Area) -> Layout:
        places = []
        for at in range(self.count):
            line, column = divmod(at, self.across)
            x = left + column * self.step
            die = int(self.size * size)
            places.append(pygame.Rect(x * size, (self.top + line * self.step) * size, die, die))
        trigger = (left + self.across * self.step, self.top)
        return Layout(
            panel=round((self.top - 0.025) * size),
            slots=tuple(places[self.count - self.slots :]),
            storage=tuple(places[: self.count - self.slots]),
            trigger=scaled(size, *trigger, self.trigger, self.size) if self.slots else None,
            rows=rows,
            effects=scaled(size, *effects),
        )


def _beside(
    part: Part, rows: tuple[signs.Row, ...], room: float, least: float
) -> tuple[signs.Row, ...] | None:
    """The effects in one row or two, if they can be read in that width."""
    ways = [rows]
    if part.slots and len(part.effects) == 1 and len(part.effects[0]) == 2:
        ways.append(tuple(signs.of_effect(effect) for effect in part.effects[0]))
    best = max(ways, key=lambda way: signs.height(way, (room, 0.28), LARGEST_SIGN))
    return best if signs.height(best, (room, 0.28), LARGEST_SIGN) >= least else None
