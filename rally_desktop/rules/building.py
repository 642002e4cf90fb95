"""Whether a change to a machine's layout is allowed, and why not."""

from rally_desktop.core.phrases import counted
from rally_desktop.core.refusal import Refusal
from rally_desktop.rules.cards import Part
from rally_desktop.rules.machine import (
    COCKPIT,
    EDGES,
    TURNS,
    Cell,
    Fitted,
    Layout,
    Machine,
    cut_off,
    facing,
    find,
    grid,
    laid_out,
    turned,
    without,
)
from rally_desktop.rules.state import Game, Seat

NO_PART = Refusal("no-part", "That part is not in your machine.")
_WHERE = dict(zip([edge[0] for edge in EDGES], ("top", "right", "bottom", "left"), strict=True))


def why_not_build(
    game: Game, seat: Seat, card: Part, cell: Cell, turn: int, layout: Layout
) -> Refusal | None:
    if refusal := why_not_turn(game, turn):
        return refusal
    if not layout:
        cells = grid(seat.machine)
        if cell not in cells and turned(card.valves, turn) & facing(cells, cell):
            return None
    if refusal := _why_not_move(game, seat.machine, layout):
        return refusal
    new = Fitted.new(seat.next_part, card, cell, turn)
    machine = (*laid_out(seat.machine, layout), new)
    if refusal := _overlap(machine):
        return refusal
    return _unjoined(machine, new) if find(cut_off(machine), new.id) else None


def why_not_arrange(game: Game, machine: Machine, layout: Layout, owed: int) -> Refusal | None:
    """`owed` is the parts still to be shed after the move."""
    if refusal := _why_not_move(game, machine, layout):
        return refusal
    machine = laid_out(machine, layout)
    if layout and (refusal := _overlap(machine)):
        return refusal
    if owed and len(machine) - 1 - len(loose := cut_off(machine)) < owed:
        sentence = f"That would leave too little to pay the {counted(owed, 'part')} you still owe."
        return Refusal("too-few-left", sentence, tuple(fitted.id for fitted in loose))
    return None


def why_not_remove(game: Game, seat: Seat, part: int, layout: Layout, owed: int) -> Refusal | None:
    if part == COCKPIT:
        return Refusal("cockpit", "The cockpit can never be discarded.", (part,))
    if find(seat.machine, part) is None:
        return NO_PART
    if not layout and not owed:
        return None
    return why_not_arrange(game, without(seat.machine, part), layout, owed)


def why_not_turn(game: Game, turn: int) -> Refusal | None:
    if turn not in TURNS:
        return Refusal("bad-turn", "Cards turn by quarters: 0, 90, 180 or 270 degrees.")
    if turn and not game.turning:
        return Refusal("upright", "Cards stay upright in this game.")
    return None


def _why_not_move(game: Game, machine: Machine, layout: Layout) -> Refusal | None:
    unmoved = {fitted.id for fitted in machine}
    for place in layout:
        if place.part not in unmoved:
            return NO_PART
        unmoved.remove(place.part)
        if refusal := why_not_turn(game, place.turn):
            return refusal
    return None


def _overlap(machine: Machine) -> Refusal | None:
    taken: dict[Cell, Fitted] = {}
    for fitted in machine:
        other = taken.setdefault(fitted.cell, fitted)
        if other is not fitted:
            sentence = f"{fitted.card.name} cannot lie on top of {other.card.name}."
            return Refusal("overlap", sentence, (other.id, fitted.id))
    return None


def _unjoined(machine: Machine, new: Fitted) -> Refusal:
    by_cell = {fitted.cell: fitted for fitted in machine}
    x, y = new.cell
    beside = [
        (other, side, opposite)
        for side, dx, dy, opposite in EDGES
        if (other := by_cell.get((x + dx, y + dy)))
    ]
    if not beside:
        return Refusal("no-valve", f"{new.card.name} must touch your machine, valve to valve.")
    other, side, opposite = max(beside, key=lambda pair: bool(pair[0].valves & pair[2]))
    if not other.valves & opposite:
        sentence = f"{other.card.name} has no valve on its {_WHERE[opposite]} edge."
    elif not new.valves & side:
        sentence = f"{new.card.name} has no valve on its {_WHERE[side]} edge."
    else:
        sentence = f"{other.card.name} does not connect to the cockpit."
    return Refusal("no-valve", sentence, (other.id,))
