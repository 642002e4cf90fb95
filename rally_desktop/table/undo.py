"""Taking one seat's last moves out of the record, while its rivals' later moves stay."""

from typing import Any

from rally_desktop.core.refusal import Refused
from rally_desktop.table.adapter import AnyAdapter
from rally_desktop.table.record import Record


def last_moves(record: Record, seat: int, count: int) -> list[int]:
    """Their places in the record."""
    own = [number for number, move in enumerate(record.moves) if move.seat == seat]
    return own[len(own) - count :]


def game_without(record: Record, earlier: Record, numbers: list[int]) -> Any | None:
    """The game less those moves, which were made since `earlier`.

    None unless every later move is still legal, comes out the same, and is in turn where the turn
    could matter. Every seat's Undo asks this after every move, so it writes no log.
    """
    adapter, first, undoing = record.adapter, numbers[0], record.moves[numbers[0]].seat
    whole, rivals = adapter.copy(earlier.game), set()
    for move in record.moves[len(earlier.moves) : first]:
        adapter.apply(whole, move)
    then = adapter.copy(whole)
    for number, move in enumerate(record.moves[first:], first):
        events = adapter.apply(whole, move)
        if number not in numbers:
            rivals.add(move.seat)
            if not _comes_out_as(adapter, then, move, events, undoing):
                return None
    same = all(adapter.own_state(then, seat) == adapter.own_state(whole, seat) for seat in rivals)
    return then if same else None


def record_without(record: Record, earlier: Record, numbers: list[int]) -> Record:
    then = earlier.copy()
    for number, move in enumerate(record.moves[len(earlier.moves) :], len(earlier.moves)):
        if number not in numbers:
            then.play(move)
    then.setup, then.name = record.setup, record.name
    return then


def _comes_out_as(
    adapter: AnyAdapter, game: Any, move: Any, events: list[Any], undoing: int
) -> bool:
    harmless = adapter.in_turn(game) and not adapter.may_touch_rivals(game, undoing)
    try:
        in_turn = harmless or adapter.look_ahead(game, move.seat) is None
        return in_turn and adapter.apply(game, move) == events
    except Refused:
        return False
