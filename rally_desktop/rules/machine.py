"""A machine: cards on a grid, joined valve to valve."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from rally_desktop.core.tuples import replaced
from rally_desktop.rules.cards import DOWN, LEFT, RIGHT, UP, Part
from rally_desktop.rules.dice import FACES, Colour, Die
from rally_desktop.rules.placement import Cell as Cell
from rally_desktop.rules.placement import Placement as Placement

COCKPIT = 0
"""The id of every machine's cockpit."""
TURNS = (0, 90, 180, 270)
EDGES = ((UP, 0, -1, DOWN), (RIGHT, 1, 0, LEFT), (DOWN, 0, 1, UP), (LEFT, -1, 0, RIGHT))
"""Each side of a card, the step to its neighbour, and that neighbour's facing side."""

_TURNED = {
    turn: tuple((valves << turn // 90 | valves >> 4 - turn // 90) & 15 for valves in range(16))
    for turn in TURNS
}
_EDGES_OF = tuple(tuple(edge[1:] for edge in EDGES if valves & edge[0]) for valves in range(16))
"""For each pattern of valves, their steps and the sides that they face."""


def turned(valves: int, turn: int) -> int:
    return _TURNED[turn][valves]


@cache
def distinct_turns(valves: int, turning: bool) -> Mapping[int, int]:
    """Each pattern that the valves can make, and the least turn that makes it."""
    patterns: dict[int, int] = {}
    for turn in TURNS if turning else TURNS[:1]:
        patterns.setdefault(turned(valves, turn), turn)
    return patterns


@cache
def turns_that_join(valves: int, sides: int, turning: bool) -> tuple[int, ...]:
    """The distinct turns that bring a valve to one of those sides."""
    return tuple(turn for made, turn in distinct_turns(valves, turning).items() if made & sides)


class Fitted(NamedTuple):
    """A card in a machine."""

    id: int
    """Moves and events name the part by this. It never changes and is never reused."""
    card: Part
    cell: Cell
    turn: int
    pips: tuple[int, ...]
    """For each slot, its die's pips, or 0 if it is free."""
    stored: tuple[Colour | None, ...]
    """For each storage slot, its die's colour."""

    @classmethod
    def new(cls, id: int, card: Part, cell: Cell, turn: int = 0) -> "Fitted":
        return cls(id, card, cell, turn, (0,) * len(card.slots), (None,) * len(card.storage))

    @property
    def valves(self) -> int:
        return _TURNED[self.turn][self.card.valves]

    @property
    def dice(self) -> list[Die]:
        return [*dice_in(self.card.slots, self.pips)]

    @property
    def free(self) -> list[Colour]:
        return [*free_slots(self.card.slots, self.pips)]

    def with_pips(self, die: Die, pips: int) -> "Fitted":
        """Change the first slot that holds `die`. An unrolled die stands for a free slot."""
        id, card, cell, turn, before, stored = self
        return Fitted(id, card, cell, turn, _with_pips(card.slots, before, die, pips), stored)

    def storage_for(self, colour: Colour) -> int | None:
        """A free storage slot for that colour, sparing those that take any."""
        for wanted in (colour, None):
            for slot, takes in enumerate(self.card.storage):
                if takes is wanted and self.stored[slot] is None:
                    return slot
        return None


@lru_cache(maxsize=1024)
def dice_in(slots: tuple[Colour, ...], pips: tuple[int, ...]) -> tuple[Die, ...]:
    return tuple(FACES[slot][held] for slot, held in zip(slots, pips, strict=True) if held)


@lru_cache(maxsize=1024)
def free_slots(slots: tuple[Colour, ...], pips: tuple[int, ...]) -> tuple[Colour, ...]:
    return tuple(slot for slot, held in zip(slots, pips, strict=True) if not held)


@lru_cache(maxsize=1024)
def _with_pips(
    slots: tuple[Colour, ...], before: tuple[int, ...], die: Die, pips: int
) -> tuple[int, ...]:
    return replaced(before, list(zip(slots, before, strict=True)).index(die), pips)


Machine = tuple[Fitted, ...]
"""The cockpit comes first."""


Layout = tuple[Placement, ...]
"""New places for some parts; the rest stay."""


def find(machine: Machine, part: int | None) -> Fitted | None:
    for fitted in machine:
        if fitted.id == part:
            return fitted
    return None


def swapped(machine: Machine, changed: Fitted) -> Machine:
    return tuple([changed if fitted.id == changed.id else fitted for fitted in machine])


def without(machine: Machine, part: int) -> Machine:
    return tuple([fitted for fitted in machine if fitted.id != part])


def besides(machine: Machine, parts: Machine) -> Machine:
    ids = {part.id for part in parts}
    return tuple([fitted for fitted in machine if fitted.id not in ids])


def laid_out(machine: Machine, layout: Layout) -> Machine:
    if not layout:
        return machine
    places = {place.part: place for place in layout}
    return tuple(
        fitted._replace(cell=place.cell, turn=place.turn)
        if (place := places.get(fitted.id))
        else fitted
        for fitted in machine
    )


def grid(parts: Iterable[Fitted]) -> dict[Cell, int]:
    """The valves in each occupied cell."""
    return {fitted.cell: _TURNED[fitted.turn][fitted.card.valves] for fitted in parts}


def facing(cells: Mapping[Cell, int], cell: Cell) -> int:
    """The sides of a cell that a neighbour's valve faces."""
    x, y = cell
    sides = 0
    for side, dx, dy, opposite in EDGES:
        if cells.get((x + dx, y + dy), 0) & opposite:
            sides |= side
    return sides


def sockets(cells: Mapping[Cell, int]) -> dict[Cell, int]:
    """Each empty cell that a valve faces, and on which of its sides."""
    found: dict[Cell, int] = {}
    for (x, y), valves in cells.items():
        for dx, dy, opposite in _EDGES_OF[valves]:
            if (cell := (x + dx, y + dy)) not in cells:
                found[cell] = found.get(cell, 0) | opposite
    return found


def has_socket(cells: Mapping[Cell, int]) -> bool:
    for (x, y), valves in cells.items():
        for dx, dy, _ in _EDGES_OF[valves]:
            if (x + dx, y + dy) not in cells:
                return True
    return False


def fits(machine: Machine, card: Part, turning: bool) -> list[tuple[Cell, int]]:
    """Every cell and turn at which the card joins the machine as it lies."""
    return [
        (cell, turn)
        for cell, sides in sockets(grid(machine)).items()
        for turn in turns_that_join(card.valves, sides, turning)
    ]


def cut_off(machine: Machine) -> Machine:
    """The parts with no chain of complete valves to the cockpit."""
    if len(machine) <= 1:
        return ()
    unreached = grid(machine)
    reached = [(machine[0].cell, unreached.pop(machine[0].cell))]
    for (x, y), valves in reached:
        for dx, dy, opposite in _EDGES_OF[valves]:
            cell = x + dx, y + dy
            if cell in unreached and unreached[cell] & opposite:
                reached.append((cell, unreached.pop(cell) ^ opposite))
        if not unreached:
            return ()
    return tuple([fitted for fitted in machine if fitted.cell in unreached])


def load_bearing(machine: Machine) -> dict[int, int]:
    """For each part, how many others would be cut off without it. One depth-first walk."""
    cells = grid(machine)
    held = dict.fromkeys(cells, 0)
    cell = machine[0].cell
    order, path = {cell: 0}, []
    # `earliest` is the first in `order` that this cell, or one reached through it, is joined to.
    edges, earliest = iter(_EDGES_OF[cells[cell]]), 0
    while True:
        x, y = cell
        for dx, dy, opposite in edges:
            other = x + dx, y + dy
            if other not in cells or not cells[other] & opposite:
                continue
            if other not in order:
                path.append((cell, edges, earliest))
                cell, edges = other, iter(_EDGES_OF[cells[other] ^ opposite])
                earliest = order[other] = len(order)
                break
            earliest = min(earliest, order[other])
        else:
            if not path:
                break
            walked, reach = order[cell], earliest
            cell, edges, earliest = path.pop()
            if reach >= order[cell]:
                held[cell] += len(order) - walked
            elif reach < earliest:
                earliest = reach
    return {fitted.id: held[fitted.cell] for fitted in machine}


def open_valves(machine: Machine) -> int:
    """Half-valves without a partner."""
    cells = grid(machine)
    return sum((valves & ~facing(cells, cell)).bit_count() for cell, valves in cells.items())


def joints(machine: Machine) -> int:
    """Complete valves."""
    return (sum(fitted.card.valves.bit_count() for fitted in machine) - open_valves(machine)) // 2
