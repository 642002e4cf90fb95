"""Playing by rules of thumb: every sensible move, the best first."""

from collections.abc import Iterable

from rally_desktop.bots import answering, boosting, drafting, placement, racing, venting
from rally_desktop.bots.effect_values import Driver
from rally_desktop.bots.valuation import Option, Outlook, ranked
from rally_desktop.rules import Move, moves
from rally_desktop.rules.cards import When
from rally_desktop.rules.damage import owed
from rally_desktop.rules.state import Phase

_BOOSTS_FIRST = 8.0
_PLENTY = 200
"""Spaces past the line, Cogs or dice at which a bot stops, though its cards could run for ever."""


def first_choice(outlook: Outlook, seed: int = 0) -> Move:
    return next(iter(options(outlook, seed))).move


def options(outlook: Outlook, seed: int = 0) -> Iterable[Option]:
    """Outside the Draft and questions, finishing the phase scores 0."""
    game, me = outlook.game, outlook.me
    if me.tasks:
        return answering.replies(outlook)
    if game.phase is Phase.DRAFT:
        # Other Boosts can wait until the picks are known.
        pressing = any(boost.when is When.DRAFT for boost in me.stash)
        return (pressing and _due(_plays(outlook))) or drafting.picks(outlook, seed)
    listed = _plays(outlook)
    if game.phase is Phase.VENT:
        listed += venting.vents(outlook)
        if not _due(listed) and (tidy := placement.tidying(outlook)):
            return [Option(0, tidy)]
    elif game.phase is Phase.RACE:
        if max(game.course.progress(me.at), me.cogs, len(me.pool)) < _PLENTY:
            listed += racing.race_moves(Driver(outlook))
    elif debt := owed(game, me):
        return _due(listed) or placement.sheds(outlook, debt - 1)
    elif me.pool:
        listed += placement.stores(outlook)
    return ranked([Option(0, moves.Done(me.index)), *listed])


def _due(listed: list[Option]) -> list[Option]:
    return ranked([option for option in listed if option.score > 0])


def _plays(outlook: Outlook) -> list[Option]:
    if not outlook.me.stash:
        return []
    return [
        Option(score + _BOOSTS_FIRST if score > 0 else score, move)
        for score, move in boosting.plays(outlook)
    ]
