"""A bounded search for layouts, shared by the bots and the table."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from rally_desktop.rules.cards import Part
from rally_desktop.rules.machine import (
    Cell,
    Fitted,
    Layout,
    Machine,
    Placement,
    besides,
    cut_off,
    distinct_turns,
    grid,
    has_socket,
    laid_out,
    load_bearing,
    open_valves,
    sockets,
    without,
)

_NEW = -1
_BEAM = 12
_TIDY_BEAM = 48
_LONGEST_ROW = 7


class _Attempt(NamedTuple):
    joints: int
    sprawl: int
    cells: dict[Cell, int]
    layout: Layout
    loose: Machine


def tidy(machine: Machine, turning: bool, beam: int = _TIDY_BEAM) -> Layout | None:
    """A layout with fewer open valves than now, if the search finds one."""
    layout = _grow(machine[:1], machine[1:], turning, beam)
    if layout is None or open_valves(laid_out(machine, layout)) >= open_valves(machine):
        return None
    return layout


def lower(machine: Machine, turning: bool) -> Layout | None:
    """A layout of fewer rows, but at least two, if the search finds one."""
    top = machine[0].cell[1]
    for height in range(max(2, math.ceil(len(machine) / _LONGEST_ROW)), rows(machine)):
        band = range(top - (height - 1) // 2, top + height // 2 + 1)
        if layout := _grow(machine[:1], machine[1:], turning, _BEAM, band):
            return layout
    return None


def rows(machine: Machine) -> int:
    return len({part.cell[1] for part in machine})


def reconnect(machine: Machine, turning: bool) -> Layout | None:
    """A layout that joins every part to the cockpit, moving few of them if it can."""
    loose = cut_off(machine)
    if not loose:
        return ()
    layout = _grow(besides(machine, loose), loose, turning, _BEAM)
    return _grow(machine[:1], machine[1:], turning, _BEAM) if layout is None else layout


def keep_rest(machine: Machine, part: int, turning: bool) -> Layout | None:
    """A layout in which nothing else falls off with that part."""
    return reconnect(without(machine, part), turning)


def make_room(machine: Machine, card: Part, turning: bool) -> tuple[Cell, int, Layout] | None:
    """A cell and turn for a card that does not fit as the machine lies, and who must move."""
    new = Fitted.new(_NEW, card, machine[0].cell)
    held = load_bearing(machine)
    ends = [(part,) for part in machine[1:] if not held[part.id]]
    for lifted in (*ends[-4:], machine[1:]):
        layout = _grow(besides(machine, lifted), (new, *lifted), turning, _BEAM)
        if layout is not None:
            place = next(place for place in layout if place.part == _NEW)
            return place.cell, place.turn, tuple(other for other in layout if other is not place)
    return None


def _grow(
    fixed: Machine, loose: Machine, turning: bool, beam: int, band: range | None = None
) -> Layout | None:
    """Beam search, in the rows of `band`. Parts with most valves go first, to leave room."""
    loose = tuple(sorted(loose, key=lambda part: -part.card.valves.bit_count()))
    attempts = [_Attempt(0, 0, grid(fixed), (), loose)]
    for _ in loose:
        steps = sorted(
            (rank, number, place, valves)
            for number, attempt in enumerate(attempts)
            for rank, place, valves in _steps(attempt, fixed[0].cell, turning)
            if band is None or place.cell[1] in band
        )
        grown: dict[frozenset[tuple[Cell, int]], _Attempt] = {}
        for (unjoined, sprawl), number, place, valves in steps:
            old = attempts[number]
            cells, rest = old.cells | {place.cell: valves}, without(old.loose, place.part)
            if not rest or has_socket(cells):
                attempt = _Attempt(-unjoined, sprawl, cells, (*old.layout, place), rest)
                grown.setdefault(frozenset(cells.items()), attempt)
            if len(grown) == beam:
                break
        attempts = list(grown.values())
    return attempts[0].layout if attempts else None


def _steps(
    attempt: _Attempt, centre: Cell, turning: bool
) -> Iterator[tuple[tuple[int, int], Placement, int]]:
    """Ways to attach the first loose part that fits anywhere; the lowest rank is the best."""
    free = sockets(attempt.cells)
    for part in attempt.loose:
        found = False
        for valves, turn in distinct_turns(part.card.valves, turning).items():
            for cell, sides in free.items():
                if valves & sides:
                    found = True
                    joints = attempt.joints + (valves & sides).bit_count()
                    # Benches are wide and low.
                    reach = (cell[0] - centre[0]) ** 2 + 4 * (cell[1] - centre[1]) ** 2
                    yield (-joints, attempt.sprawl + reach), Placement(part.id, cell, turn), valves
        if found:
            return
