"""The expert's move."""

from rally_desktop.bots import search
from rally_desktop.bots.expert.choices import best_first, choices, first_move
from rally_desktop.bots.expert.denial import with_denial
from rally_desktop.bots.expert.evaluation import Judge, Model
from rally_desktop.bots.expert.playouts import Playouts
from rally_desktop.bots.prices import gain_of
from rally_desktop.bots.valuation import Outlook
from rally_desktop.bots.weights import CAREFUL
from rally_desktop.rules import Game, Move, View
from rally_desktop.rules.cards import STAR, Part
from rally_desktop.rules.dice import Colour
from rally_desktop.rules.state import Phase, Seat

PAIRS, _BUDGET = 3, 80
_MOST_PARTS, _MOST_DICE = 24, 20


def best_move(model: Model, known: View, seat: int, seed: int, pairs: int = PAIRS) -> Move:
    if not within_reach(known, known.seats[seat]):
        return search.best_move(known, Outlook(known, seat, CAREFUL), seed)
    judge = Judge(model, known, seat)
    ranked = choices(judge, known)
    if known.phase is Phase.DRAFT:
        ranked = best_first(with_denial(judge, known, ranked))
    elif known.phase is Phase.RACE and not known.between:
        ranked = Playouts(judge, known, seed, _BUDGET).best_of(ranked, pairs) + ranked
    return first_move(known, seat, ranked)[0]


def within_reach(game: Game, me: Seat) -> bool:
    """False for a machine far beyond those it has met, or one that might race for ever."""
    if len(me.machine) > _MOST_PARTS or len(me.pool) > _MOST_DICE:
        return False
    return game.phase is not Phase.RACE or not _circle([part.card for part in me.machine])


def _circle(cards: list[Part]) -> list[Part]:
    """The parts whose slots might be cleared again and again by each other."""
    circle = [card for card in cards if card.slots and not _only_spends(card)]
    while True:
        cleared = {colour for card in circle for colour in _cleared(card)}
        kept = [card for card in circle if cleared.intersection(card.slots)]
        if len(kept) == len(circle):
            return circle
        circle = kept


def _cleared(card: Part) -> list[Colour]:
    clears = [colour for group in card.effects for colour in gain_of(group).clears]
    return [colour for colour in Colour if colour in clears or None in clears]


def _only_spends(card: Part) -> bool:
    """It frees no more than the slot that it fills, and gives nothing that could buy a die."""
    return card.per == STAR and all(
        not (any(gain.dice) or gain.cogs or gain.armour > 0)
        and len(gain.clears) <= 1
        and len({*gain.clears, *card.slots}) == 1
        for gain in map(gain_of, card.effects)
    )
