"""A short race with a blunder planted in it."""

from functools import cache

from rally_desktop import rules
from rally_desktop.rules import Phase, moves
from rally_desktop.table import Player, Setup
from rally_desktop.table.record import Record
from rally_desktop.table.review.reasons import quick_move


@cache
def blundered(name="Zoë <b>"):
    """The finished record, and the move at which its person threw away the last round's dice."""
    players = Player(name), Player(bot="normal")
    record, _ = Record.deal(Setup(players=players, middles=0, seed=5))
    bot, planted = record.adapter.bot("normal", 0), None
    while waiting := record.adapter.queue(game := record.game):
        known = rules.view(game, seat := waiting[0])
        last = game.round == game.last_round and game.phase is Phase.RACE
        if seat == 0 and last and not rules.question(game, 0):
            planted = len(record.moves)
            record.play(moves.Done(0))
        else:
            record.play(bot.decide(known, seat) if seat else quick_move(known, seat))
    return record, planted
