"""Bots playing a game out, with no table."""

from collections.abc import Iterator, Sequence
from typing import Any

from rally_desktop.core.refusal import Refused
from rally_desktop.table.adapter import Bot
from rally_desktop.table.adapters import adapter_of

LAST_ROUND = 60
_MOST_MOVES = 50_000
"""Cards that loop for ever would never reach the next round."""


def play(game: Any, bots: Sequence[Bot[Any, Any]], last_round: int = LAST_ROUND) -> list[Any]:
    """Play either game to its end or that round's, changing it, and return the events.

    There is one bot for each seat. Raises Refused, naming the move, if one breaks a rule.
    """
    return [event for _, events in turns(game, bots, last_round) for event in events]


def turns(
    game: Any, bots: Sequence[Bot[Any, Any]], last_round: int = LAST_ROUND
) -> Iterator[tuple[Any, list[Any]]]:
    """As `play`, giving each move and its events once it has been made."""
    adapter = adapter_of(game)
    if len(bots) != (seats := len(adapter.seated(game))):
        raise ValueError(f"{seats} seats need {seats} bots, not {len(bots)}.")
    queue_of, view, apply = adapter.queue, adapter.view, adapter.apply
    for _ in range(_MOST_MOVES):
        queue = queue_of(game)
        if not queue or game.round > last_round:
            return
        seat = queue[0]
        move = bots[seat].decide(view(game, seat), seat)
        try:
            events = apply(game, move)
        except Refused as refused:
            raise refused.about(move) from None
        yield move, events
