"""The middle of a position's table: the round, the decks and the dice to come."""

from collections import Counter

from rally_desktop.content.nodes import Fields, Node, keyword, quoted
from rally_desktop.content.position.rally.names import Names
from rally_desktop.content.position.rally.seats import LARGEST_STREAM, finish_seat, read_seat
from rally_desktop.core.chance import shuffled
from rally_desktop.rules import decks, phases, supply
from rally_desktop.rules.cards import Card, Deck
from rally_desktop.rules.course import Course
from rally_desktop.rules.damage import explode, will_explode
from rally_desktop.rules.dice import MOST_PIPS, Colour, Die
from rally_desktop.rules.effects import resolve
from rally_desktop.rules.standings import winners
from rally_desktop.rules.start import seed_streams
from rally_desktop.rules.state import Edition, Game, Phase, Pile

LARGEST_SEED = 2**64
LAST_ROUND = 9999
DIRECTIONS = ("clockwise", "counterclockwise")

KEYS = (
    *("rules", "turning", "round", "phase", "direction", "token", "last_round", "rolls", "seed"),
    *("decks", "between", "chance"),
)


def read_game(
    keys: Fields, seats: dict[str, Fields], names: Names, course: Course, seed: int
) -> Game:
    game = Game(names.box, course, (), {})
    game.edition = keys["rules"].choice(Edition, Edition.REVISED)
    game.turning = keys["turning"].flag(True)
    game.round = keys["round"].whole(1, LAST_ROUND, 2)
    game.phase = keys["phase"].choice(Phase, Phase.RACE)
    game.between = keys["between"].flag()
    game.clockwise = read_clockwise(keys["direction"])
    game.token = names.seat(keys["token"])
    game.last_round = read_last_round(keys["last_round"])
    game.rolls = tuple(one.whole(1, MOST_PIPS) for one in keys["rolls"].words())
    if game.between and game.phase not in (Phase.DRAFT, Phase.RACE):
        keys["between"].complain("`between` needs `phase: draft` or `phase: race`")
    if game.last_round is not None and game.last_round < game.round:
        keys["last_round"].complain(f"`last_round` cannot come before round {game.round}")
    game.seats = tuple(
        read_seat(index, name, given, names, game)
        for index, (name, given) in enumerate(seats.items())
    )
    seed_streams(game, seed)
    for seat, given in zip(game.seats, seats.values(), strict=True):
        finish_seat(seat, given, names, game)
    _read_decks(keys["decks"], names, game)
    game.chance = keys["chance"].whole(0, LARGEST_STREAM, game.chance)
    return game


def read_clockwise(node: Node) -> bool:
    return node.choice((*DIRECTIONS, "anticlockwise"), "clockwise") == "clockwise"


def read_last_round(node: Node) -> int | None:
    if not node.given or keyword(str(node.value)) == "none":
        return None
    return node.whole(1, LAST_ROUND + 1, LAST_ROUND)


def settle(game: Game) -> None:
    """Does what the start of the phase would have done, where the file has not."""
    if game.phase is Phase.OVER:
        game.winners = winners(game)
    elif game.phase is Phase.DAMAGE:
        explode(game, [seat for seat in game.seats if will_explode(seat)], [])
    elif game.phase is Phase.RACE:
        for seat in game.seats:
            unrolled = [colour for colour in Colour for die in seat.pool if die == Die(colour)]
            rolled = supply.roll(game, seat, unrolled, [])
            seat.pool = (*(die for die in seat.pool if die.pips), *rolled)
    elif game.phase is Phase.DRAFT and not _drafting(game):
        game.between = True
        decks.call_in_short_decks(game)
    for seat in game.seats:
        resolve(game, seat, [])
    phases.run_on(game, [])


def _drafting(game: Game) -> bool:
    return game.between or any(seat.hand or seat.picked for seat in game.seats)


def _read_decks(node: Node, names: Names, game: Game) -> None:
    """Unless its `cards` are listed, a deck is the rest of the box, shuffled, under its `top`."""
    in_use = Counter(card for seat in game.seats for card in seat.cards())
    for name, given in node.fields(Deck).items():
        deck, keys = Deck(name), given.fields(("top", "cards", "discards"))
        top, cards, discards = (
            _pile(keys[key], deck, names) for key in ("top", "cards", "discards")
        )
        if not given.has("cards"):
            rest = Counter(game.box.deck(deck)) - in_use - Counter((*top, *discards))
            cards, game.chance = shuffled(game.chance, rest.elements())
        game.piles[deck] = Pile((*cards, *top), tuple(discards))


def _pile(node: Node, deck: Deck, names: Names) -> list[Card]:
    """A file lists the top card first."""
    cards = names.cards(node)
    for card in dict.fromkeys(cards):
        if card.deck is not deck:
            node.complain(f"{quoted(card.name)} does not belong in the {deck} deck")
    return list(reversed(cards))
