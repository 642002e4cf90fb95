"""A bot's own chance. It comes from the seed and the view, so a bot has nothing to remember."""

from zlib import crc32

from rally_desktop.core.chance import split
from rally_desktop.rules import Game


def stream_for(known: Game, seat: int, seed: int) -> int:
    me = known.seats[seat]
    moment = [seat, known.round, me.at, me.gauge, me.cogs, me.bulb_lit, me.next_part]
    moment += [len(me.hand), len(me.stash), len(me.tasks), len(me.machine)]
    moment += [die.pips for die in me.pool]
    return split(seed, crc32(f"{known.phase}{moment}".encode()))
