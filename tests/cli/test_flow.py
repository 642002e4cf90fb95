"""How the bench counts gestures."""

from rally_desktop import bots
from rally_desktop.cli.bench import flow
from rally_desktop.cli.bench.gestures import Hand, shortest
from rally_desktop.controls.race.controls import RaceControls
from rally_desktop.rules import moves as m
from rally_desktop.table import Player, Setup, Table
from rally_desktop.ui.scenes.title import TitleScene
from tests.driver import Driver


def test_a_pick_is_one_drag_and_is_the_bots_own():
    table = Table.new(Setup(players=(Player(),) * 4, seed=1), saving=False)
    wanted = bots.make_bot("normal").decide(table.view(0), 0)
    (route,) = shortest(table, 0, 0)
    hand = Hand(RaceControls(table, 0))
    route.follow(hand)
    assert (hand.gestures, table.record.moves) == (1, [wanted])


def test_the_routes_play_two_rounds_at_the_real_table():
    screen = flow.Screen(Driver(TitleScene, size=(1920, 1080), animated=True).app, seed=1)
    gestures = 0
    while screen.table.record.game.round < 3:
        seat = screen.next_player()
        routes = shortest(screen.client, seat, 0)
        gestures += sum(screen.follow(route) for route in routes)
    kinds = [type(move) for move in screen.table.record.moves]
    picks = sum(kind in (m.Build, m.Scrap, m.Stash) for kind in kinds)
    assert m.Place in kinds and 2 * 4 * 4 <= picks < gestures
