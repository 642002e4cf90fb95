"""What each play of one decision is worth, for a review of the game."""

from collections.abc import Sequence
from typing import NamedTuple

from rally_desktop.bots.expert.chances import chances_from, standings
from rally_desktop.bots.expert.choices import choices, first_move, judged, vented
from rally_desktop.bots.expert.deciding import within_reach
from rally_desktop.bots.expert.denial import with_denial
from rally_desktop.bots.expert.evaluation import Judge, shipped_model
from rally_desktop.bots.expert.playouts import Playouts
from rally_desktop.bots.expert.plays import Play, after
from rally_desktop.rules import View
from rally_desktop.rules.state import Phase

_BUDGET = 600


class Appraisal(NamedTuple):
    play: Play
    """Legal moves, to be made in order."""
    spaces: float
    """The seat's score after it. Only the differences within one decision mean anything."""


def alternatives(known: View, seat: int) -> list[Play]:
    """The plays that `expert` weighs, best first. There are none if it leaves this to habit."""
    if not within_reach(known, known.seats[seat]):
        return []
    judge = Judge(shipped_model(), known, seat)
    found = []
    for choice in choices(judge, known):
        move, taken = first_move(known, seat, [choice])
        # A vent is listed as if it were the last, and so ends with finishing the phase.
        rest = choice.play[1 : -1 if known.phase is Phase.VENT else None]
        found += [(move, *rest)] if taken else []
    return found


def appraise(known: View, plays: Sequence[Play], seed: int | None = None) -> list[Appraisal]:
    """In the same order. With a seed, plays of the Race are played out over its dice."""
    judge = Judge(shipped_model(), known, plays[0][0].seat)
    listed = [judged(judge, known, play, exactly=True) for play in plays]
    if known.phase is Phase.DRAFT:
        listed = with_denial(judge, known, listed + choices(judge, known))[: len(plays)]
    elif known.phase is Phase.VENT:
        listed = [one._replace(score=vented(judge, one)) for one in listed]
    elif known.phase is Phase.RACE and not known.between and seed is not None:
        playouts = Playouts(judge, known, seed, _BUDGET)
        listed = [playouts.rescored(one, 1) for one in listed]
    return [Appraisal(one.play, one.score) for one in listed]


def chance_after(known: View, play: Play, spaces: float) -> float:
    """Its seat's chance to win, if that is the play's score."""
    model, seat = shipped_model(), play[0].seat
    field, then = standings(model, known), after(known, play, exactly=True)[0]
    field[seat] = standings(model, then)[seat]._replace(score=spaces)
    return chances_from(model, field)[seat]
