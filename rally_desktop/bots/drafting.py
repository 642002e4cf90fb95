"""Picking a card: each use of each card is judged by the forecast that follows from it."""

from collections.abc import Iterator

from rally_desktop.bots import boosting, placement
from rally_desktop.bots.forecast import Forecast, Stock
from rally_desktop.bots.prices import HUE
from rally_desktop.bots.random_stream import stream_for
from rally_desktop.bots.valuation import Option, Outlook
from rally_desktop.core.chance import below
from rally_desktop.rules import Move, moves
from rally_desktop.rules.cards import Boost, Card, Corner, Part

_VALVE = 0.04
_GRAIN = 1000


def picks(outlook: Outlook, seed: int) -> Iterator[Option]:
    """The best first. A part's place is sought only when its turn comes."""
    me = outlook.me
    forecast = Forecast(outlook)
    stock = _with_stash(forecast)
    scored: list[tuple[float, Move | Part]] = []
    corners: dict[Corner, float] = {}
    for card in dict.fromkeys(me.hand):
        if isinstance(card, Part):
            scored.append((_built(forecast, stock, card), card))
        else:
            scored.append((_stashed(forecast, stock, card), moves.Stash(me.index, card.name)))
        scored += _scraps(forecast, stock, card, corners)
    if blur := outlook.style.blur:
        stream = stream_for(outlook.game, me.index, seed)
        for index, (score, use) in enumerate(scored):
            slip, stream = below(stream, _GRAIN)
            scored[index] = score + blur * slip / _GRAIN, use
    for score, use in sorted(scored, key=lambda pair: -pair[0]):
        if move := placement.build(outlook, use) if isinstance(use, Part) else use:
            yield Option(score, move)


def _with_stash(forecast: Forecast) -> Stock:
    """The stock, with the stashed Boosts that are likely to be played this round."""
    outlook, stock = forecast.outlook, forecast.stock
    for boost in outlook.me.stash:
        after, _ = boosting.played(outlook, stock, boost)
        if after != stock:
            gain = forecast.worth(after) - forecast.worth(stock)
            stock = after if gain > boosting.kept(outlook, boost) else stock
    return stock


def _built(forecast: Forecast, stock: Stock, card: Part) -> float:
    holding = forecast.outlook.prices.holding(card, (0,) * len(card.slots))
    after = stock.copy()
    after.holdings = [*stock.holdings, holding]
    if forecast.bulb and not card.slots:
        after.add(holding.rating.gain)
    return forecast.worth(after) + _VALVE * (card.valves.bit_count() - 2) * forecast.outlook.reach


def _stashed(forecast: Forecast, stock: Stock, boost: Boost) -> float:
    after, rest = boosting.played(forecast.outlook, stock, boost)
    later = forecast.worth(stock) + boosting.kept(forecast.outlook, boost)
    return max(forecast.worth(after) + rest, later)


def _scraps(
    forecast: Forecast, stock: Stock, card: Card, known: dict[Corner, float]
) -> Iterator[tuple[float, Move]]:
    seat = forecast.outlook.me.index
    dice, cogs = Corner(dice=card.scrap.dice), Corner(cogs=card.scrap.cogs)
    for corner in (dice, cogs):
        if corner not in known:
            after = stock.copy()
            after.cogs += corner.cogs
            for colour in corner.dice:
                after.dice[HUE[colour]] += 1
            known[corner] = forecast.worth(after)
    yield known[dice], moves.Scrap(seat, card.name, "dice")
    yield known[cogs], moves.Scrap(seat, card.name, "cogs")
