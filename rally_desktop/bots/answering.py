"""Answers to the questions that effects raise."""

from collections.abc import Iterable

from rally_desktop.bots import placement, racing
from rally_desktop.bots.effect_values import Driver
from rally_desktop.bots.prices import HUE, MEAN_PIPS, gain_of
from rally_desktop.bots.road import Way
from rally_desktop.bots.valuation import USUAL_PACE, Option, Outlook, ranked
from rally_desktop.rules import Move, layouts, moves
from rally_desktop.rules.cards import Kind
from rally_desktop.rules.challenges import crowd_pay, dice_of
from rally_desktop.rules.course import SELLS, Site
from rally_desktop.rules.damage import owed
from rally_desktop.rules.questions import answers
from rally_desktop.rules.tasks import (
    Breakage,
    Bulbs,
    Doing,
    GlacierOffer,
    Ordering,
    Pause,
    Slash,
    Task,
)

_LATENESS = {Kind.DAMAGE: 1, Kind.MOTION: 3, Kind.SMOOTH: 2}
"""Whatever else a group gives may be needed on the way, so it comes before these."""


def replies(outlook: Outlook) -> Iterable[Option]:
    game, me = outlook.game, outlook.me
    task = me.tasks[-1]
    if isinstance(task, Breakage):
        return placement.sheds(outlook, owed(game, me))
    if isinstance(task, Pause):
        return ranked([*racing.challenge_moves(Driver(outlook)), Option(0, moves.Pass(me.index))])
    choices = answers(game, me, task)
    if isinstance(task, Ordering | Bulbs):
        return ranked([Option(-_lateness(outlook, task, move), move) for move in choices])
    if isinstance(choices[0], moves.ChooseCard):
        return ranked([_giving_back(outlook, move) for move in choices])
    driver = Driver(outlook)
    return ranked([Option(_worth(driver, task, move), move) for move in choices])


def _lateness(outlook: Outlook, task: Ordering | Bulbs, move: Move) -> float:
    assert isinstance(move, moves.ChooseFirst)
    if isinstance(task, Bulbs):
        card = next(part.card for part in task.parts if part.id == move.part)
        gain = outlook.prices.rating(card).gain
        return 2 * bool(gain.motion or gain.smooth) + (len(card.effects) > 1)
    assert move.effect is not None
    if move.effect.kind is Kind.SMOOTH and not any(
        outlook.terrain(outlook.road.ways(outlook.me.at, 1)[0])
    ):
        return _LATENESS[Kind.MOTION] + 1
    return _LATENESS.get(move.effect.kind, 0)


def _giving_back(outlook: Outlook, move: Move) -> Option:
    assert isinstance(move, moves.ChooseCard)
    if move.part is None:
        return Option(0, move)
    me = outlook.me
    part = me.part(move.part)
    layout = layouts.keep_rest(me.machine, part.id, outlook.game.turning)
    loss = outlook.prices.holding(part.card, part.pips).worth + (5 if layout is None else 0)
    return Option(-loss, moves.ChooseCard(me.index, move.card, part.id, layout or ()))


def _worth(driver: Driver, task: Task, move: Move) -> float:
    outlook = driver.outlook
    me = outlook.me
    match task, move:
        case Slash(groups=groups, chosen=chosen), moves.ChooseGroup(group=group):
            gain = gain_of(chosen + groups[group])
            return driver.worth(gain, 1) + 0.01 * outlook.prices.worth(gain)
        case Doing(_, effect), moves.ChooseBranch(space=space):
            return _branch(driver, space, effect.times, effect.kind is Kind.SMOOTH)
        case GlacierOffer(), moves.ChooseDie(die=die):
            way = (me.at, *outlook.road.ways(me.at, _still_to_go(driver) + 1)[0])
            saved = sum(outlook.terrain(_on_tile(outlook, way, me.at)))
            return outlook.harm(saved) - racing.die_cost(driver, die)
        case Doing(), moves.ChooseDie(die=die, part=int(part)):
            index = [fitted.id for fitted in me.machine].index(part)
            return driver.freeing(index, HUE[die.colour]) + 0.05 * die.pips
        case Doing(), moves.ChooseDie(die=die):
            return (MEAN_PIPS - die.pips) * (1 if driver.outlets[HUE[die.colour]] else 0.01)
    return 0.0


def _still_to_go(driver: Driver) -> int:
    """Spaces that the pawn is likely to cover in the rest of this round."""
    pending = [
        task.effect.times
        for task in driver.outlook.me.tasks
        if isinstance(task, Doing) and task.effect.kind in (Kind.MOTION, Kind.SMOOTH)
    ]
    return min(2 * USUAL_PACE, sum(pending) + round(1.2 * driver.placeable))


def _on_tile(outlook: Outlook, way: Way, at: int) -> Way:
    space = outlook.game.course.space
    return tuple(other for other in way if space(other).tile == space(at).tile)


def _branch(driver: Driver, first: int, steps: int, smooth: bool) -> float:
    """The best that can be made of the branch: the move in hand, and then as much as pays."""
    outlook, road = driver.outlook, driver.road
    far = max(steps, _still_to_go(driver))
    way = (first, *road.ways(first, max(far, USUAL_PACE))[0])
    terrain, extra = outlook.terrain(way), 0.0
    for index, at in enumerate(_on_tile(outlook, way, first)):
        found = outlook.game.course.space(at).challenge
        if found is None:
            continue
        if found.site is Site.CROWD:
            extra += crowd_pay(outlook.me.machine) * driver.cog
        elif found.site is Site.GLACIER and terrain[index] and index < far:
            if dice := dice_of(outlook.me, found.die):
                extra -= racing.die_cost(driver, min(dice))
                on_tile = len(_on_tile(outlook, way, first))
                terrain[index:on_tile] = [0] * (on_tile - index)
        elif found.site is Site.RAILS:
            extra += 0.15 * found.amount
        elif found.site in SELLS or found.site is Site.PONY:
            extra += 0.2
    if smooth:
        terrain[:steps] = [0] * steps
    return extra + max(
        road.standing(road.after_fall(way[end - 1])) - outlook.harm(sum(terrain[:end]))
        for end in range(steps, far + 1)
    )
