import multiprocessing

import pytest

from rally_desktop.table import HotSeat, Player, Setup, Status, Table
from tests.table.tables import everything, new_screen, screen_at, submit


def hard_game():
    players = Player(bot="hard"), Player(bot="easy")
    return HotSeat(Table.new(Setup("rig", players, seed=5), saving=False))


def test_a_searching_bot_thinks_elsewhere_and_timing_changes_nothing():
    others = set(multiprocessing.active_children())
    screen, undisturbed = hard_game(), hard_game()
    while screen.tick(0):
        pass
    assert screen.table.busy and screen.status(0) is Status.THINKING
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    screen.settle()
    undisturbed.settle()
    assert screen.table.over and everything(screen) == everything(undisturbed)
    assert ["has stopped" in warning for warning in screen.table.take_warnings()] == [True]
    assert undisturbed.table.take_warnings() == []


@pytest.mark.parametrize("game", ["rally", "rig"])
def test_a_hint_is_a_legal_move_in_words_and_lasts_until_a_move_is_made(game):
    racing = "seats: {Ada: {machine: [Cab, Motor], pool: [heat 6]}, Bob: {machine: [Cab]}}"
    screen = screen_at(racing) if game == "rally" else new_screen("Ada easy", game)
    screen.ask_hint(screen.mouse)
    assert screen.is_hinting(0) and screen.hint(0) is None
    screen.settle()
    assert screen.hint(0).text and not screen.is_hinting(0)
    submit(screen, screen.hint(0).move)
    assert screen.hint(0) is None
    screen.ask_hint(screen.mouse)
    screen.undo(screen.mouse)
    screen.settle()
    assert screen.hint(0) is None
