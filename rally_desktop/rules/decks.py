"""Shuffling, dealing, and what happens when a deck runs short."""

from rally_desktop.core.chance import shuffled
from rally_desktop.core.tuples import less
from rally_desktop.rules.cards import Deck
from rally_desktop.rules.damage import remove_part
from rally_desktop.rules.events import Did, Event, Loss, tell
from rally_desktop.rules.moves import ChooseCard
from rally_desktop.rules.state import Game, Pile, Seat
from rally_desktop.rules.supply import discard
from rally_desktop.rules.tasks import Shortage

SHORTAGE_CAP = 4


def shuffle(game: Game, deck: Deck) -> None:
    """Shuffle the discards back in, and turn one up if the deal can spare it."""
    pile = game.piles[deck]
    # Sorted first, so that the order in which seats discarded changes nothing.
    cards = sorted(pile.deck + pile.discards, key=lambda card: card.name)
    cards, game.chance = shuffled(game.chance, cards)
    face_up = (cards.pop(),) if len(cards) > len(game.seats) else ()
    game.piles[deck] = Pile(tuple(cards), face_up)


def call_in_short_decks(game: Game) -> None:
    for deck in reversed(Deck):
        pile = game.piles[deck]
        if len(pile.deck) + len(pile.discards) < len(game.seats):
            for seat in game.seats:
                seat.push(Shortage(deck))


def surplus(seat: Seat, deck: Deck) -> list[ChooseCard]:
    """The cards that the seat may give back; none once it is down to the cap."""
    if deck is Deck.BOOST:
        held = [ChooseCard(seat.index, boost.name) for boost in seat.stash]
    else:
        parts = [fitted for fitted in seat.machine[1:] if fitted.card.deck is deck]
        held = [ChooseCard(seat.index, fitted.card.name, fitted.id) for fitted in parts]
    return list(dict.fromkeys(held)) if len(held) > SHORTAGE_CAP else []


def give_back(game: Game, seat: Seat, choice: ChooseCard, events: list[Event]) -> None:
    if choice.part is not None:
        remove_part(game, seat, choice.part, choice.layout, Loss.SHORTAGE, events)
        return
    boost = next(boost for boost in seat.stash if boost.name == choice.card)
    seat.stash = less(seat.stash, boost)
    discard(game, seat, boost)
    tell(events, Did.LOST, seat.index, card=boost.name, detail=Loss.SHORTAGE)


def deal(game: Game, events: list[Event]) -> None:
    for deck in Deck:
        if len(game.piles[deck].deck) < len(game.seats):
            shuffle(game, deck)
            tell(events, Did.SHUFFLED, detail=deck)
        cards, discards = game.piles[deck]
        for seat in game.seats:
            seat.hand += cards[-1:]
            cards = cards[:-1]
        game.piles[deck] = Pile(cards, discards)
    tell(events, Did.DEALT)
