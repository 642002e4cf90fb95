"""What one card is worth: two bots play a deal twice, and the card changes seats.

One game's luck is far greater than one card's effect. Swapping seats cancels much of the luck, and
dealing the card round after round multiplies the effect. The rest of the game is the box alone, so
no card of a pack can sway another's result.
"""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from rally_desktop import bots, rules
from rally_desktop.content.cards import shipped_box
from rally_desktop.content.track.catalogue import random_track
from rally_desktop.content.track.tile import Side
from rally_desktop.core.chance import split
from rally_desktop.rules import Did, Entrant, Game, Move, View
from rally_desktop.rules.cards import Box, Card, Deck, Inventor, Part
from rally_desktop.rules.course import Course
from rally_desktop.rules.events import Audience
from rally_desktop.table.bot_loop import turns

Subject = Card | Inventor

_NAME = "On test"
"""Every subject goes by it, so one that replaces a card of the box is not mistaken for that."""
_MOST_MOVES, _LAST_ROUND = 2500, 30
_MOST_LEAD = 60
"""Spaces. One runaway game must not swamp the others."""
_ROUNDS_DEALT = {Deck.SILVER: 3, Deck.COPPER: 3}
"""Other cards are dealt in every round. These supply dice and Cogs, and a machine can use only so
many: with more copies, the best would look like the worst."""
_BOT = bots.make_bot("normal")


class Sample(NamedTuple):
    """Whole numbers, which add up alike in any order."""

    deals: int = 0
    leads: int = 0
    """In spaces, at the end of both games of each deal."""
    squares: int = 0
    """Of each deal's two leads together."""
    dealt: int = 0
    used: int = 0
    """Built, or for a Boost, played."""
    endless: int = 0
    """Games that had to be stopped."""
    fired: int = 0

    def plus(self, other: "Sample") -> "Sample":
        return Sample(*map(sum, zip(self, other, strict=True)))


class Deal(NamedTuple):
    subject: Subject
    seed: int
    number: int


def play_deal(deal: Deal) -> Sample:
    seed = split(deal.seed, deal.number)
    course = random_track(tuple(Side)[deal.number % len(Side)], seed).course
    first, second = (_play(deal.subject, course, seed, seat) for seat in (0, 1))
    both = first.plus(second)
    return both._replace(deals=1, squares=both.leads**2)


@dataclass(frozen=True)
class _FirstPickBot:
    """While the card is being dealt, it picks that deck's card first. It may still scrap it."""

    deck: Deck | None

    def decide(self, view: View, seat: int) -> Move:
        hand = view.seats[seat].hand
        if _is_dealt(self.deck, view) and len(hand) == len(Deck):
            view = view.copy()
            # As many cards as before, since the bot counts the picks to come.
            view.seats[seat].hand = tuple(one for one in hand if one.deck is self.deck) * len(hand)
        return _BOT.decide(view, seat)


def _play(subject: Subject, course: Course, seed: int, seat: int) -> Sample:
    box, entrants = _box_with(subject), [Entrant(), Entrant()]
    if isinstance(subject, Inventor):
        entrants[seat] = Entrant(inventor=_NAME)
    card = box.by_name.get(_NAME)
    game = rules.new_game(box, course, entrants, seed)
    dealt, did = _deal_in(game, seat, card), Counter[Did]()
    players = [_FirstPickBot(card.deck if card else None)] * len(entrants)
    for _, events in islice(turns(game, players, _LAST_ROUND), _MOST_MOVES):
        for event in events:
            if event.did is Did.DEALT:
                dealt += _deal_in(game, seat, card)
            elif event.card == _NAME and event.audience is not Audience.OTHERS:
                did[event.did] += event.seat == seat
    lead = course.progress(game.seats[seat].at) - course.progress(game.seats[1 - seat].at)
    lead = max(-_MOST_LEAD, min(_MOST_LEAD, lead))
    used, endless = did[Did.BUILT] + did[Did.PLAYED], int(bool(rules.waiting(game)))
    return Sample(leads=lead, dealt=dealt, used=used, endless=endless, fired=did[Did.FIRED])


def _box_with(subject: Subject) -> Box:
    """The decks stay as they are, and so do the deals."""
    box = shipped_box()
    if isinstance(subject, Inventor):
        cockpit = replace(subject.cockpit, name=f"{_NAME} 1")
        part = replace(subject.part, name=f"{_NAME} 2")
        return replace(box, inventors=(*box.inventors, Inventor(_NAME, cockpit, part)))
    card = replace(subject, name=_NAME, copies=0)
    if isinstance(card, Part):
        return replace(box, parts=(*box.parts, card))
    return replace(box, boosts=(*box.boosts, card))


def _is_dealt(deck: Deck | None, game: Game) -> bool:
    return deck is not None and game.round <= _ROUNDS_DEALT.get(deck, _LAST_ROUND)


def _deal_in(game: Game, seat: int, card: Card | None) -> int:
    """Put it in the place of the hand's card of the same deck, and count it."""
    if card is None or not _is_dealt(card.deck, game):
        return 0
    me = game.seats[seat]
    me.hand = tuple(card if one.deck is card.deck else one for one in me.hand)
    return me.hand.count(card)
