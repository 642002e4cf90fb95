"""A bot's move depends on its view and its seed, and on nothing else."""

import pickle
import random

import pytest

from rally_desktop import bots, rules
from rally_desktop.bots.hints import adviser
from rally_desktop.core.levels import SLOW_LEVELS
from rally_desktop.rules.cards import Deck
from rally_desktop.rules.state import Phase, Pile
from tests.bots.games import deal, played


def moments(every):
    game = deal(3, 11)
    for number, move in enumerate(played(game, ["normal"] * 3)):
        if number % every == 0:
            yield game.copy(), move.seat


def with_other_secrets(game, seat, rng):
    """Other dice to come, decks, hands and stashes, and other picks by those who have picked."""
    other = game.copy()
    other.chance, other.rolls = rng.getrandbits(64), (6, 6, 6)
    for deck, pile in other.piles.items():
        cards = rng.choices(game.box.deck(deck), k=len(pile.deck))
        other.piles[deck] = Pile(tuple(cards), pile.discards)
    seats = list(other.seats)
    for index, rival in enumerate(seats):
        if index != seat:
            seats[index] = rival = (rival.before or rival).copy()
            rival.hand = tuple(
                rng.choice(game.box.deck(rng.choice(list(Deck)))) for _ in rival.hand
            )
            rival.stash = tuple(rng.choices(game.box.boosts, k=len(rival.stash)))
            rival.picked = False
        rival.chance = rng.getrandbits(64)
    other.seats = tuple(seats)
    for rival in game.seats:
        if rival.picked and rival.index != seat:
            card = rng.choice(other.seats[rival.index].hand)
            rules.apply(other, rules.moves.Scrap(rival.index, card.name, "cogs"))
    return other


@pytest.mark.parametrize("level", bots.LEVELS)
def test_changing_all_that_is_hidden_changes_no_decision(level):
    rng, phases = random.Random(0), set()
    for game, seat in moments(every=11 if level in SLOW_LEVELS else 2):
        other = with_other_secrets(game, seat, rng)
        assert other != game
        one, two = (
            bots.make_bot(level, 7).decide(rules.view(g, seat), seat) for g in (game, other)
        )
        assert one == two
        phases.add(game.phase)
    assert phases >= {Phase.DRAFT, Phase.VENT, Phase.RACE}


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_bot_remembers_nothing_and_leaves_its_view_as_it_was(level):
    veteran = bots.make_bot(level, 3)
    for game, seat in moments(every=29 if level in SLOW_LEVELS else 7):
        view = rules.view(game, seat)
        fresh, sent = pickle.loads(pickle.dumps((bots.make_bot(level, 3), view)))
        assert veteran.decide(view, seat) == fresh.decide(sent, seat)
        assert view == sent == rules.view(game, seat)


def test_a_hint_is_what_expert_would_do():
    for game, seat in moments(every=23):
        view = rules.view(game, seat)
        hint = bots.hint(view, seat, 5)
        assert hint.move == adviser(5).decide(view, seat)
        assert "expect to " in hint.result.lower()
