"""Why one play beats another, in a line: where each leaves the seat when it has raced."""

from statistics import fmean
from typing import NamedTuple

from rally_desktop.bots.expert import choices
from rally_desktop.bots.expert.evaluation import shipped_model
from rally_desktop.bots.expert.plays import Play
from rally_desktop.bots.hints import endings_of
from rally_desktop.core.phrases import capital, listed
from rally_desktop.rules import Move, Phase, View
from rally_desktop.rules import moves as m
from rally_desktop.table.race.hint_reasons import reason

_IN_GENERAL = "It should take you further by the end of the race."


class Ending(NamedTuple):
    spaces: float
    damage: float
    """Less any Reinforce."""
    cogs: float
    blocked: float
    """Slots."""
    boosts: float
    exploded: float
    rolled: float


def why(known: View, played: Play, better: Play) -> str:
    if isinstance(better[0], m.Shed):
        return _kept(known, played, better)
    said = ""
    if known.phase in (Phase.VENT, Phase.RACE):
        said = contrast(
            _ending(known, played), _ending(known, better), known.round == known.last_round
        )
    return said or reason(known, better[0]) or _IN_GENERAL


def contrast(played: Ending, better: Ending, last_round: bool) -> str:
    """`4 more spaces for the same damage.` Nothing, if the better play gains nothing to count."""
    if played.exploded - better.exploded >= 0.5:
        return "It keeps the machine from exploding."
    spaces, damage, cogs, blocked, boosts, *_ = (
        round(one - other) for one, other in zip(better, played, strict=True)
    )
    if last_round and spaces <= 0:
        return ""
    gains = [_more(spaces, "space")] * (spaces > 0) + [f"{-damage} less damage"] * (damage < 0)
    if not gains:
        gains += [_more(cogs, "Cog")] * (cogs > 0) + [_more(boosts, "Boost")] * (boosts > 0)
        gains += [_more(-blocked, "free slot")] * (blocked < 0)
    prices = [_more(spaces, "space")] * (spaces < 0) + [f"{damage} more damage"] * (damage > 0)
    prices = prices or ["the same distance"] * (not spaces) or ["the same damage"] * (not damage)
    about = "about " * bool(played.rolled or better.rolled)
    price = f" for {listed(prices)}" * bool(prices)
    later = " this round, which pays later" * (spaces <= 0)
    return capital(f"{about}{listed(gains)}{price}{later}.") if gains else ""


def quick_move(known: View, seat: int) -> Move:
    """`expert`'s, with no looking ahead."""
    return choices.quick_move(shipped_model(), known, seat)


def _more(count: int, thing: str) -> str:
    return f"{abs(count)} {'more' if count > 0 else 'fewer'} {thing}{'s' * (abs(count) > 1)}"


def _kept(known: View, played: Play, better: Play) -> str:
    me = known.seats[better[0].seat]
    lost, spared = (
        [move.part for move in play if isinstance(move, m.Shed)] for play in (played, better)
    )
    names = dict.fromkeys(me.part(part).card.name for part in lost if part not in spared)
    return f"It keeps {listed(names)}, which you would miss more." if names else _IN_GENERAL


def _ending(known: View, play: Play) -> Ending:
    endings = [
        Ending(
            ending.spaces,
            ending.parts_lost - max(0, ending.me.gauge),
            ending.me.cogs,
            sum(len(fitted.dice) for fitted in ending.me.machine),
            len(ending.me.stash),
            ending.exploded,
            not ending.certain,
        )
        for ending in endings_of(known, play)
    ]
    return Ending(*map(fmean, zip(*endings, strict=True)))
