"""Taking one seat's last moves out of the record, while its rivals' later moves stay."""

from typing import Any

from rally_desktop.core.refusal import Refused
from rally_desktop.table.record import Record


def last_moves(record: Record, seat: int, count: int) -> list[int]:
    """Their places in the record."""
    own = [number for number, move in enumerate(record.moves) if move.seat == seat]
    return own[len(own) - count :]


def without(record: Record, earlier: Record, numbers: list[int]) -> Record | None:
    """The record less those moves, which were made since `earlier`.

    None unless every later move is still legal, comes out the same, and is in turn where the turn
    could matter.
    """
    adapter, then, whole = record.adapter, earlier.copy(), record.adapter.copy(earlier.game)
    rivals = set()
    for number, move in enumerate(record.moves[len(earlier.moves) :], len(earlier.moves)):
        events = adapter.apply(whole, move)
        if number < numbers[0]:
            then.play(move)
        elif number not in numbers:
            rivals.add(move.seat)
            if not _comes_out_as(then, move, events, record.moves[numbers[0]].seat):
                return None
    if any(adapter.own_state(then.game, seat) != adapter.own_state(whole, seat) for seat in rivals):
        return None
    then.setup, then.name = record.setup, record.name
    return then


def _comes_out_as(record: Record, move: Any, events: list[Any], undoing: int) -> bool:
    adapter, game = record.adapter, record.game
    harmless = adapter.in_turn(game) and not adapter.may_touch_rivals(game, undoing)
    try:
        in_turn = harmless or adapter.look_ahead(game, move.seat) is None
        return in_turn and record.play(move) == events
    except Refused:
        return False
