"""Whole games. `apply` raises for any move that is not legal."""

from dataclasses import replace
from itertools import product

import pytest

from rally_desktop import bots
from rally_desktop.content.cards import shipped_box
from rally_desktop.rules import moves
from rally_desktop.rules.cards import Box, Deck
from tests.bots.games import deal, played

SET_UPS = list(product(("alps", "hoverdrome"), ("revised", "first"), (True, False)))


@pytest.mark.parametrize("number", range(14))
def test_games_finish_under_every_set_up_on_two_to_eight_seats(number):
    seats = 2 + number % 7
    game = deal(seats, number, *SET_UPS[number % len(SET_UPS)])
    for _ in played(game, ["normal", "easy", "normal", "random"] * 2):
        pass
    assert game.winners
    assert game.round <= 13


def test_hard_finishes_a_game_and_normal_leaves_random_behind():
    game = deal(3, 1, "hoverdrome", "first", turning=False)
    for _ in played(game, ["hard", "normal", "random"]):
        pass
    hard, normal, aimless = (game.course.progress(seat.at) for seat in game.seats)
    assert min(hard, normal) > aimless + 5


def test_normal_uses_every_kind_of_move():
    made = set()
    for seed, side in enumerate(["alps", "hoverdrome"] * 2):
        made |= set(map(type, played(deal(4, seed, side, middles=3), ["normal"] * 4)))
    wanted = "Build Scrap Stash Arrange Shed Play Vent Place Bulb Reroll Raise UseChallenge Store"
    wanted += " ChooseGroup ChooseFirst ChooseBranch ChooseDie"
    assert made >= {getattr(moves, name) for name in wanted.split()}


def renamed(card):
    return replace(card, name=f"{card.name} Mk II")


def test_cards_under_other_names_are_played_alike():
    box = shipped_box()
    inventors = [
        replace(one, cockpit=renamed(one.cockpit), part=renamed(one.part)) for one in box.inventors
    ]
    other = Box(tuple(map(renamed, box.parts)), tuple(map(renamed, box.boosts)), tuple(inventors))
    ours, theirs = (
        [repr(move) for move in played(deal(3, 5, box=cards), ["normal", "easy", "normal"])]
        for cards in (box, other)
    )
    assert [move.replace(" Mk II", "") for move in theirs] == ours


def test_bots_give_cards_back_when_a_deck_runs_short():
    game = deal(2, 3)
    levels = ["normal", "hard"]
    for move in played(game, levels):
        if isinstance(move, moves.ChooseCard):
            return
        if game.phase == "damage":
            hoard = tuple(card for card in game.box.deck(Deck.BOOST)[:6])
            game.seats[0].stash = game.seats[1].stash = hoard
            game.piles[Deck.BOOST] = game.piles[Deck.BOOST]._replace(deck=(), discards=())
    pytest.fail("no deck ran short")


def test_an_unknown_level_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="random, easy, normal, hard, expert"):
        bots.make_bot("master")
