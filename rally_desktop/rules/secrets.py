"""The one filter that hides secrets. Screens and bots both look through it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import cycle

from rally_desktop.core.chance import shuffled
from rally_desktop.rules.cards import HIDDEN, Boost, Card, Deck
from rally_desktop.rules.events import Audience, Did, Event
from rally_desktop.rules.start import seed_streams
from rally_desktop.rules.state import Game, Pile, Seat

_last_hidden: dict[Deck, tuple[Pile, Pile]] = {}


class View(Game):
    """A game with HIDDEN for every face-down card, and no chance left in it.

    `check`, `legal_moves` and `preview` take a view as they take a game.
    """

    __slots__ = ()


def view(game: Game, seat: int | None) -> View:
    """The game as this seat knows it; for None, as an onlooker does."""
    known = game.copy_as(View)
    known.chance, known.rolls = 0, ()
    for deck, pile in game.piles.items():
        known.piles[deck] = _face_down(deck, pile)
    known.seats = tuple(
        [_own(other) if other.index == seat else _rival(known, other) for other in known.seats]
    )
    # A rival's crossing is hidden with its pick, but a later one in plain sight is not.
    if known.last_round != game.last_round and any(
        game.course.progress(other.at) >= 0 for other in known.seats
    ):
        known.last_round = game.last_round
    return known


def seen(events: Iterable[Event], seat: int | None) -> list[Event]:
    """The events that this seat may know of."""
    return [
        event
        for event in events
        if event.audience is Audience.ALL
        or (event.audience is Audience.OWNER) == (event.seat == seat)
    ]


def imagine(known: View, seed: int) -> Game:
    """One game that this could be a view of. Rivals whose pick is hidden get to pick again."""
    game = known.copy_as(Game)
    seed_streams(game, seed)
    unseen = _unseen_cards(game)
    for deck, pile in game.piles.items():
        game.piles[deck] = Pile(tuple(next(unseen[deck]) for _ in pile.deck), pile.discards)
    decks = cycle(Deck)
    for seat in game.seats:
        if HIDDEN in seat.stash:
            drawn = [next(unseen[Deck.BOOST]) for _ in seat.stash]
            seat.stash = tuple(card for card in drawn if isinstance(card, Boost))
        if HIDDEN in seat.hand:
            seat.hand, seat.picked = tuple(next(unseen[next(decks)]) for _ in seat.hand), False
    return game


def redeal(game: Game, seed: int, seat: int | None, open_hands: Collection[int] = ()) -> Game:
    """A whole game that tells no more than this seat's view and the open hands do.

    Hidden picks are put back, and hidden cards shuffled among the places of their colour, which
    everyone can work out. The dice to come are new.
    """
    copy = view(game, seat).copy_as(Game)
    seed_streams(copy, seed)
    rivals = [other.before or other for other in game.seats if other.index != seat]
    hidden = defaultdict[Deck | None, list[Card]](list)
    for deck, pile in game.piles.items():
        hidden[deck] += pile.deck
    for rival in rivals:
        for card in (*rival.stash, *(() if rival.index in open_hands else rival.hand)):
            hidden[card.deck].append(card)
    for colour, cards in hidden.items():
        hidden[colour], copy.chance = shuffled(copy.chance, sorted(cards, key=lambda c: c.name))
    for rival in rivals:
        dealt = copy.seats[rival.index]
        stash = [hidden[card.deck].pop() for card in rival.stash]
        dealt.stash = tuple(card for card in stash if isinstance(card, Boost))
        dealt.hand, dealt.picked = rival.hand, rival.picked
        if rival.index not in open_hands:
            dealt.hand = tuple(hidden[card.deck].pop() for card in rival.hand)
    for deck, pile in game.piles.items():
        copy.piles[deck] = Pile(tuple(hidden[deck]), pile.discards)
    return copy


def _face_down(deck: Deck, pile: Pile) -> Pile:
    """A bot is given a view for every move, and few moves change a pile."""
    last = _last_hidden.get(deck)
    if last is None or last[0] is not pile:
        last = _last_hidden[deck] = pile, Pile((HIDDEN,) * len(pile.deck), pile.discards)
    return last[1]


def _own(seat: Seat) -> Seat:
    seat.chance = 0
    if seat.before is not None:
        seat.before = _own(seat.before.copy())
    return seat


def _rival(known: View, seat: Seat) -> Seat:
    if seat.before is not None:
        if known.last_round and any(event.did is Did.CROSSED for event in seat.unseen):
            known.last_round = None
        seat = seat.before.copy()
        seat.picked = True
    seat.chance = 0
    seat.hand, seat.stash = (HIDDEN,) * len(seat.hand), (HIDDEN,) * len(seat.stash)
    return seat


def _unseen_cards(game: Game) -> dict[Deck, Iterator[Card]]:
    """Each deck's unseen cards, shuffled. They repeat, as a position may hold more than a box."""
    in_sight: Counter[Card] = Counter()
    for pile in game.piles.values():
        in_sight.update(pile.discards)
    for seat in game.seats:
        in_sight.update(seat.cards())
    unseen: dict[Deck, Iterator[Card]] = {}
    for deck in Deck:
        whole = game.box.deck(deck)
        cards, game.chance = shuffled(game.chance, (Counter(whole) - in_sight).elements())
        unseen[deck] = cycle(cards or whole or [HIDDEN])
    return unseen
