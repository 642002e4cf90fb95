import pytest

from rally_desktop import bots, rig, rules
from rally_desktop.rig.bots import Bot
from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import Effect, Kind
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.rules.machine import Placement
from rally_desktop.table import play
from tests.table.tables import new_screen


def race():
    return new_screen("Ada Bob").table.record.game


def test_bots_play_either_game_to_its_end():
    game, (duel, _) = race(), rig.new_game("AB", 1)
    events = play(game, [bots.make_bot("easy")] * 2)
    assert [event.seat for event in events if event.did is rules.Did.WON] == [*game.winners] != []
    assert play(duel, [Bot("easy")] * 2) and duel.over


def test_play_stops_after_the_last_round():
    play(game := race(), [bots.make_bot("easy")] * 2, last_round=2)
    assert (game.round, game.phase, game.winners) == (3, rules.Phase.DRAFT, ())


def test_a_bot_that_breaks_a_rule_is_told_which_move():
    class Hasty:
        def decide(self, view, seat):
            return m.Done(seat)

    with pytest.raises(rules.Refused, match=r"`0: done` is refused\. The Draft ends only when"):
        play(race(), [Hasty()] * 2)


def test_every_seat_needs_a_bot():
    with pytest.raises(ValueError, match="2 seats need 2 bots, not 1"):
        play(race(), [bots.make_bot("easy")])


@pytest.mark.parametrize(
    ("move", "text"),
    [
        (m.Place(0, 1, (Die(Colour.HEAT, 5), Die(Colour.HEAT, 3))), "0: place 1 [Heat 5, Heat 3]"),
        (m.Build(2, "Flywheel", (1, -1), 90), "2: build Flywheel [1, -1] turn=90"),
        (m.Shed(1, 3, (Placement(2, (0, 1)),)), "1: shed 3 layout=[[2, [0, 1], 0]]"),
        (m.ChooseFirst(0, Effect(Kind.COG)), "0: choose-first effect=[cog, 1]"),
        (rig.moves.FlipDie(1, 0, 2), "1: flip-die 0 2"),
    ],
)
def test_a_move_has_a_short_text(move, text):
    assert str(move) == text
