"""What the rules remember must never outlast, or stand for, the card that it came from."""

from dataclasses import replace

from rally_desktop.rules import apply, legal_moves, moves
from rally_desktop.rules.cards import Deck, Effect, Kind, Part
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.rules.machine import Fitted, fits
from rally_desktop.rules.reckoning import ways_to_fire
from rally_desktop.rules.state import Phase
from tests.rules.random_games import start

URN = Part("Urn", Deck.COPPER, 15, (Colour.HEAT,), 2, ((Effect(Kind.COG),),))
HEAT, STEAM = Die(Colour.HEAT, 4), Die(Colour.STEAM, 6)


def test_two_designs_of_one_name_fire_each_in_its_own_way():
    for card, die, cogs in (
        (URN, HEAT, 2),
        (replace(URN, per=4), HEAT, 1),
        (replace(URN, slots=(Colour.STEAM,)), STEAM, 3),
        (replace(URN, effects=((Effect(Kind.COG, 5),),)), HEAT, 10),
    ):
        game = start(1)
        game.phase, me = Phase.RACE, game.seats[0]
        urn = Fitted.new(1, card, *fits(me.machine[:1], card, True)[0])
        me.machine, me.pool = (me.machine[0], urn), (HEAT, STEAM)
        placing = moves.Place(0, 1, (die,))
        assert [move for move in legal_moves(game, 0) if getattr(move, "part", 0) == 1] == [
            placing,
            moves.Drop(0, 1),
        ]
        assert ways_to_fire(game, me, urn, me.pool) == [((placing,), die.pips // card.per)]
        apply(game, placing)
        assert me.cogs == cogs


def test_two_designs_of_one_name_are_built_each_by_its_own_valves():
    for valves in (15, 1, 5):
        game, card = start(1), replace(URN, valves=valves)
        me = game.seats[0]
        me.hand = (card,)
        builds = [move for move in legal_moves(game, 0) if isinstance(move, moves.Build)]
        assert [(move.cell, move.turn) for move in builds] == fits(me.machine, card, True)
