"""Which round's outcome the phones should leave to the big screen's show."""

from rally_desktop.rules.state import Game, Phase
from rally_desktop.table.table import Table


def rounds_ended(table: Table) -> int:
    """A game that has no shows counts as one round, so that only its end is held back."""
    game = table.record.game
    return table.over + (game.round - 1 if isinstance(game, Game) else 0)


def awaited_show(table: Table, rounds_shown: float) -> int:
    """The round, or 0. It is awaited from the last person's last move, as the bots race after."""
    game = table.record.game
    racing = isinstance(game, Game) and game.phase in (Phase.RACE, Phase.DAMAGE)
    decided = rounds_ended(table) + (racing and not any(map(table.can_act, table.people)))
    return decided if decided > rounds_shown else 0
