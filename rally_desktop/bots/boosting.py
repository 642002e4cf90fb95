"""What a Boost is worth now, and whether to keep it for later."""

from collections.abc import Iterator
from math import fsum

from rally_desktop.bots.forecast import Forecast, Stock
from rally_desktop.bots.prices import MEAN_PIPS
from rally_desktop.bots.valuation import USUAL_PACE, Option, Outlook
from rally_desktop.rules import moves
from rally_desktop.rules.boosts import repeats, targets, why_not_play
from rally_desktop.rules.cards import Boost, Kind, Rule, Step
from rally_desktop.rules.dice import MOST_PIPS
from rally_desktop.rules.firing import bulb_parts
from rally_desktop.rules.state import Phase, Seat

_PIP = 0.3
_WORTH_WAITING_FOR = 1.1
"""Even a Boost that does nothing now may do this much some day."""
_HOSTILE = (Rule.WEATHER, Rule.ROUGH, Rule.DRAG)


def plays(outlook: Outlook) -> Iterator[Option]:
    """Each Boost that can be played, scored by how much better that is than keeping it."""
    game, me = outlook.game, outlook.me
    playable = [boost for boost in dict.fromkeys(me.stash) if not why_not_play(game, me, boost)]
    if game.round <= outlook.style.truce:
        playable = [boost for boost in playable if not _touches_rivals(outlook, boost)]
    if playable:
        forecast = Forecast(outlook)
        before = forecast.worth(forecast.stock)
        for boost in playable:
            stock, rest = played(outlook, forecast.stock, boost)
            gain = forecast.worth(stock) + rest - before
            yield Option(gain - kept(outlook, boost), moves.Play(me.index, boost.name))


def played(outlook: Outlook, stock: Stock, boost: Boost) -> tuple[Stock, float]:
    """The stock after the Boost, and the worth of all that a stock cannot show."""
    stock, rest = stock.copy(), spite(outlook, boost)
    for step, seat, times in _touched(outlook, boost):
        if seat is outlook.me:
            stock.add(outlook.prices.best(step.effects)._replace(clears=()), times)
            rest += times * _tricks(outlook, seat, step)
    return stock, rest


def spite(outlook: Outlook, boost: Boost) -> float:
    """The worth of what the Boost does to rivals."""
    prices = outlook.prices
    help_given = fsum(
        times * (_tricks(outlook, seat, step) + prices.worth(prices.best(step.effects)))
        for step, seat, times in _touched(outlook, boost)
        if seat is not outlook.me
    )
    return -help_given * outlook.style.spite / (len(outlook.game.seats) - 1)


def kept(outlook: Outlook, boost: Boost) -> float:
    """Its worth in the stash at the end of this round."""
    if not outlook.later:
        return 0.0
    prices = outlook.prices
    plain = fsum(prices.worth(prices.best(step.effects)) for step in boost.steps if not step.tally)
    return outlook.style.patience * max(plain, _WORTH_WAITING_FOR)


def _touches_rivals(outlook: Outlook, boost: Boost) -> bool:
    return any(seat is not outlook.me for _, seat, _ in _touched(outlook, boost))


def _touched(outlook: Outlook, boost: Boost) -> list[tuple[Step, Seat, int]]:
    """Each step, whom it touches, and how many times."""
    game, me = outlook.game, outlook.me
    return [
        (step, seat, times)
        for step in boost.steps
        if (times := repeats(game, me, step))
        for seat in targets(game, me, step.to)
        if not game.lasting(seat, Rule.SHIELD)
    ]


def _tricks(outlook: Outlook, seat: Seat, step: Step) -> float:
    """What the step's lasting rule and its changes to dice do for that seat."""
    worth = _rule(outlook, seat, step.rule) * step.amount if step.rule else 0.0
    prices = outlook.prices
    for kind, times, colour in step.effects[0] if step.effects else ():
        if kind in (Kind.DISCARD, Kind.COOL, Kind.CLOG):
            slotted = [
                (prices.rating(part.card).slot, die.pips)
                for part in seat.machine
                for die in part.dice
                if colour in (None, die.colour)
            ]
            worth += _on_slots(kind, times, slotted)
        elif kind in (Kind.RAISE, Kind.REROLL, Kind.FLIP):
            worth += _PIP * _pips_gained(outlook, seat, kind, times)
        elif kind is Kind.RELIGHT and (outlook.before_race or not seat.bulb_lit):
            lit = bulb_parts(seat.machine)
            worth += 0.8 * fsum(prices.worth(prices.rating(part.card).gain) for part in lit)
    return worth


def _on_slots(kind: Kind, times: int, slotted: list[tuple[float, int]]) -> float:
    if kind is Kind.DISCARD:
        return fsum(sorted((slot for slot, _ in slotted), reverse=True)[:times])
    if kind is Kind.COOL:
        return fsum(slot * min(1, times / pips) for slot, pips in slotted)
    return -0.1 * times * len(slotted)


def _pips_gained(outlook: Outlook, seat: Seat, kind: Kind, times: int) -> float:
    if outlook.before_race:
        dice = _dice_to_place(outlook, seat)
        if kind is Kind.RAISE:
            return 0.8 * times * dice
        return min(times, dice / 2) * (3 if kind is Kind.FLIP else 1.5)
    free = {colour for part in seat.machine for colour in part.free}
    low = sorted(die.pips for die in seat.pool if die.colour in free)
    if kind is Kind.RAISE:
        return sum(min(times, MOST_PIPS - pips) for pips in low)
    gap = fsum(max(0, MEAN_PIPS - pips) for pips in low[:times])
    return 2 * gap if kind is Kind.FLIP else gap


def _dice_to_place(outlook: Outlook, seat: Seat) -> float:
    if outlook.game.phase is Phase.DAMAGE:
        return 0
    room = sum(part.pips.count(0) for part in seat.machine) + outlook.picks
    return min(room, len(seat.pool) + seat.bulb_lit + outlook.picks)


def _rule(outlook: Outlook, seat: Seat, rule: Rule) -> float:
    """For each point of its amount."""
    game, prices = outlook.game, outlook.prices
    dice = _dice_to_place(outlook, seat)
    way = outlook.road.ways(seat.at, min(2 * USUAL_PACE, round(1.4 * dice)))[0]
    terrain = outlook.terrain(way, seat)
    rough = sum(map(bool, terrain))
    match rule:
        case Rule.WEATHER:
            return -prices.armour * (len(way) - rough)
        case Rule.ROUGH:
            return -prices.armour * rough
        case Rule.GRIP:
            return prices.armour * rough
        case Rule.OVERDRIVE:
            return _PIP * 0.75 * dice
        case Rule.DRAG:
            return -_PIP * 0.6 * dice
        case Rule.SALVAGE:
            return prices.cog * max(0, sum(terrain) - seat.gauge) * bool(outlook.later)
        case Rule.SHIELD:
            harm = fsum(
                _rule(outlook, seat, hostile) * amount
                for hostile in _HOSTILE
                for amount in game.lasting(seat, hostile)
            )
            armed = [rival for rival in game.seats if rival.stash and not rival.done]
            return 0.2 * sum(rival is not seat for rival in armed) - harm
