"""Playing out the rest of a round in an imagined game, to see what a move leads to."""

from collections.abc import Callable
from math import fsum
from typing import NamedTuple

from rally_desktop.bots import boosting
from rally_desktop.bots.forecast import machine_worth
from rally_desktop.bots.prices import MEAN_PIPS
from rally_desktop.bots.valuation import Outlook
from rally_desktop.rules import Game, Move, apply, moves
from rally_desktop.rules.cards import Rule
from rally_desktop.rules.checks import named
from rally_desktop.rules.damage import owed
from rally_desktop.rules.events import Did, Event, Loss
from rally_desktop.rules.state import Phase, Seat

_LUCKY_PIP = 0.22
"""What a pip above the mean usually brings. Taking it off leaves less noise to average out."""
_MOST_MOVES = 150


class Ending(NamedTuple):
    worth: float
    spaces: int
    """Gained on the way."""
    parts_lost: int
    exploded: bool
    moves: int
    """The work that it took."""
    certain: bool
    """Nothing was rolled or dealt, so it would always end like this."""
    me: Seat


def roll_out(
    start: Outlook, imagined: Game, move: Move, decide: Callable[[Outlook], Move]
) -> Ending:
    """Make the move, then play on until the Damage Phase. The rivals stand still."""
    game, seat, style = imagined.copy(), start.me.index, start.style
    me = game.seats[seat]
    events: list[Event] = []
    spite, made, outlook = 0.0, 0, start
    _stand_rivals_aside(game, me)
    while True:
        if isinstance(move, moves.Play) and (boost := named(me.stash, move.card)):
            spite += boosting.spite(outlook, boost)
        events += apply(game, move)
        made += 1
        _stand_rivals_aside(game, me)
        outlook = Outlook(game, seat, style, start.later)
        if game.phase is Phase.DAMAGE or made == _MOST_MOVES:
            break
        move = decide(outlook)
    mine = [event for event in events if event.seat == seat]
    rolled = [die.pips for event in mine if event.did is Did.ROLLED for die in event.dice]
    luck = _LUCKY_PIP * (sum(rolled) - MEAN_PIPS * len(rolled))
    progress = game.course.progress
    return Ending(
        start.road.standing(me.at) + _left(outlook) + spite - luck,
        progress(me.at) - progress(start.me.at),
        owed(game, me) + sum(event.detail == Loss.SHED for event in mine),
        any(event.did is Did.EXPLODED for event in mine),
        made,
        not rolled and not start.picks,
        me,
    )


def _stand_rivals_aside(game: Game, me: Seat) -> None:
    for rival in game.seats:
        if rival is not me:
            rival.tasks = ()
            if game.phase is not Phase.DRAFT:
                rival.done = True
            elif rival.hand and not rival.picked:
                rival.hand, rival.picked = rival.hand[1:], True


def _left(outlook: Outlook) -> float:
    """The worth of all that the seat carries into the next round."""
    game, me = outlook.game, outlook.me
    if not outlook.later:
        return 0.01 * (len(me.machine) - owed(game, me))
    slots = [holding.slots for holding in outlook.holdings]
    cogs = me.cogs + owed(game, me) * sum(game.lasting(me, Rule.SALVAGE))
    stored = min(len(me.pool), sum(len(part.stored) for part in me.machine))
    return (
        machine_worth(outlook, outlook.holdings, slots, me.gauge)
        + outlook.cogs_worth(cogs)
        + 0.6 * outlook.style.die * stored
        + fsum(boosting.kept(outlook, boost) for boost in me.stash)
    )
