"""What `expert` would do in a person's place, and what it expects to come of it."""

from collections.abc import Iterator
from functools import partial
from statistics import median_low
from typing import NamedTuple

from rally_desktop.bots import heuristics, search
from rally_desktop.bots.expert.choices import quick_move
from rally_desktop.bots.expert.deciding import within_reach
from rally_desktop.bots.expert.evaluation import shipped_model
from rally_desktop.bots.expert.plays import Play
from rally_desktop.bots.levels import ExpertBot
from rally_desktop.bots.rollout import Ending, roll_out
from rally_desktop.bots.valuation import Outlook
from rally_desktop.bots.weights import CAREFUL
from rally_desktop.core.phrases import counted
from rally_desktop.rules import Move, View
from rally_desktop.rules.state import Phase

_SAMPLES, _PAIRS = 7, 12
_EARLY = 3
"""Rounds to come."""


class Hint(NamedTuple):
    move: Move
    result: str
    """One sentence on how the round should end."""


def adviser(seed: int) -> ExpertBot:
    """One move can take longer than each of a whole game's."""
    return ExpertBot(seed, _PAIRS)


def hint(view: View, seat: int, seed: int = 0) -> Hint:
    outlook = Outlook(view, seat, CAREFUL)
    move = adviser(seed).decide(view, seat)
    if view.phase is Phase.DAMAGE:
        me = outlook.me
        parts = counted(max(1, len(me.machine) + min(0, me.gauge)), "part")
        return Hint(move, f"Expect to end the round with {parts} and {counted(me.cogs, 'Cog')}.")
    return Hint(move, _expectation(endings_of(view, (move,), seed), outlook.later >= _EARLY))


def endings_of(view: View, play: Play, seed: int = 0) -> list[Ending]:
    """How the round ends after the play, over some dice that are not those to come."""
    seat, endings = play[0].seat, list[Ending]()
    outlook = Outlook(view, seat, CAREFUL)
    for sample in range(_SAMPLES):
        game = search.sampled(view, seat, seed + 1, sample)
        endings.append(roll_out(outlook, game, play[0], partial(_next_move, iter(play[1:]))))
        if endings[0].certain:
            break
    return endings


def _next_move(planned: Iterator[Move], outlook: Outlook) -> Move:
    """After those that are planned, much as the hints to come will advise."""
    if move := next(planned, None):
        return move
    if within_reach(outlook.game, outlook.me):
        return quick_move(shipped_model(), outlook.game, outlook.me.index)
    return heuristics.first_choice(outlook)


def _expectation(endings: list[Ending], early: bool) -> str:
    if 2 * sum(ending.exploded for ending in endings) > len(endings):
        return "Expect the machine to explode this round all the same."
    spaces = median_low(ending.spaces for ending in endings)
    lost = median_low(ending.parts_lost for ending in endings)
    if early and not spaces and not lost:
        return "Expect to stay put this round, and save up for a late sprint."
    about = "" if all(ending.spaces == spaces for ending in endings) else "about "
    way = "move" if spaces > 0 else "fall back"
    going = f"{way} {about}{counted(abs(spaces), 'space')}" if spaces else "stay put"
    damage = f"losing {counted(lost, 'part')}" if lost else "with no part lost"
    return f"From here, expect to {going} this round, {damage}."
