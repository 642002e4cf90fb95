"""A machine: cards on a grid, joined valve to valve."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from rally_desktop.rules.cards import DOWN, LEFT, RIGHT, UP, Part
from rally_desktop.rules.dice import Colour, Die

Cell = tuple[int, int]
"""Column and row, as on a screen."""

COCKPIT = 0
"""The id of every machine's cockpit."""
TURNS = (0, 90, 180, 270)
EDGES = ((UP, 0, -1, DOWN), (RIGHT, 1, 0, LEFT), (DOWN, 0, 1, UP), (LEFT, -1, 0, RIGHT))
"""Each side of a card, the step to its neighbour, and that neighbour's facing side."""

_TURNED = {
    turn: tuple((valves << turn // 90 | valves >> 4 - turn // 90) & 15 for valves in range(16))
    for turn in TURNS
}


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
        return [Die(*slot) for slot in zip(self.card.slots, self.pips, strict=True) if slot[1]]

    @property
    def free(self) -> list[Colour]:
        return [slot for slot, pips in zip(self.card.slots, self.pips, strict=True) if not pips]

    def with_pips(self, die: Die, pips: int) -> "Fitted":
        """Change the first slot that holds `die`. An unrolled die stands for a free slot."""
        slot = list(zip(self.card.slots, self.pips, strict=True)).index(die)
        changed = (*self.pips[:slot], pips, *self.pips[slot + 1 :])
        return Fitted(self.id, self.card, self.cell, self.turn, changed, self.stored)

    def storage_for(self, colour: Colour) -> int | None:
        """A free storage slot for that colour, sparing those that take any."""
        for wanted in (colour, None):
            for slot, takes in enumerate(self.card.storage):
                if takes is wanted and self.stored[slot] is None:
                    return slot
        return None


Machine = tuple[Fitted, ...]
"""The cockpit comes first."""


class Placement(NamedTuple):
    part: int
    cell: Cell
    turn: int = 0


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
        for side, dx, dy, opposite in EDGES:
            if valves & side and (cell := (x + dx, y + dy)) not in cells:
                found[cell] = found.get(cell, 0) | opposite
    return found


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
        for side, dx, dy, opposite in EDGES:
            if valves & side and unreached.get(cell := (x + dx, y + dy), 0) & opposite:
                reached.append((cell, unreached.pop(cell)))
    return tuple(fitted for fitted in machine if fitted.cell in unreached) if unreached else ()


def load_bearing(machine: Machine) -> dict[int, int]:
    """For each part, how many others would be cut off without it. One depth-first walk."""
    cells = grid(machine)
    ids = {fitted.cell: fitted.id for fitted in machine}
    order = {machine[0].cell: 0}
    lowest, size, held = dict(order), dict.fromkeys(cells, 1), dict.fromkeys(ids.values(), 0)
    path = [(machine[0].cell, _joined(cells, machine[0].cell))]
    while path:
        cell, neighbours = path[-1]
        if neighbours:
            other = neighbours.pop()
            if other in order:
                lowest[cell] = min(lowest[cell], order[other])
            else:
                order[other] = lowest[other] = len(order)
                path.append((other, _joined(cells, other)))
            continue
        path.pop()
        if path:
            above = path[-1][0]
            size[above] += size[cell]
            lowest[above] = min(lowest[above], lowest[cell])
            if lowest[cell] >= order[above]:
                held[ids[above]] += size[cell]
    return held


def _joined(cells: Mapping[Cell, int], cell: Cell) -> list[Cell]:
    (x, y), sides = cell, cells[cell] & facing(cells, cell)
    return [(x + dx, y + dy) for side, dx, dy, _ in EDGES if sides & side]


def open_valves(machine: Machine) -> int:
    """Half-valves without a partner."""
    cells = grid(machine)
    return sum((valves & ~facing(cells, cell)).bit_count() for cell, valves in cells.items())


def joints(machine: Machine) -> int:
    """Complete valves."""
    return (sum(fitted.card.valves.bit_count() for fitted in machine) - open_valves(machine)) // 2
