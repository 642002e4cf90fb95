from collections import Counter
from itertools import pairwise

import pytest

from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import HIDDEN
from rally_desktop.rules.events import Did
from rally_desktop.table import Replay
from rally_desktop.table.saves import read_save
from rally_desktop.table.statistics import Statistic
from tests.table.tables import new_screen, play


@pytest.fixture(scope="module")
def race():
    return new_screen("normal easy normal")


def moments(replay):
    return [replay.moment(at) for at in range(len(replay) + 1)]


def counts(replay):
    return {one.name: one.counts for one in replay.statistics()}


def test_a_finished_game_shows_every_hand_and_what_was_picked_from_it(race):
    picks = 0
    for moment in moments(Replay(race.table.record)):
        assert all(HIDDEN not in seat.cards() for seat in moment.game.seats)
        if isinstance(moment.pick, m.Build | m.Scrap | m.Stash):
            picks += 1
            hand = moment.game.seats[moment.pick.seat].hand
            assert moment.pick.card in [card.name for card in hand]
    assert picks == 4 * 3 * race.showing.round


def test_an_unfinished_game_keeps_its_secrets():
    screen = play(new_screen("Ada normal"), 120)
    seen = moments(Replay(screen.table.record))
    assert not screen.table.over and not any(moment.pick for moment in seen)
    held = {card for one in seen for seat in one.game.seats for card in (*seat.hand, *seat.stash)}
    assert held == {HIDDEN}
    stashed = {event.card for one in seen for event in one.events if event.did is Did.STASHED}
    assert stashed == {""}


def test_a_race_is_counted_as_its_moves_and_its_dice_tell(race, tmp_path):
    race.table.save_to(tmp_path / "race.json")
    counted, record = counts(Replay.open(tmp_path / "race.json")), read_save(tmp_path / "race.json")
    made = Counter((type(move), move.seat) for move in record.moves)
    assert any(kind is m.Shed for kind, _ in made)
    for seat in record.game.seats:
        built, lost = counted["Parts built"][seat.index], counted["Parts lost"][seat.index]
        assert built == made[m.Build, seat.index]
        assert 2 + built - lost - made[m.Drop, seat.index] == len(seat.machine)
        assert counted["Damage taken"][seat.index] >= made[m.Shed, seat.index]
        assert counted["Boosts played"][seat.index] == made[m.Play, seat.index]
        assert counted["Dice rolled"][seat.index] == race.table.record.dice()[seat.index].total
        assert counted["Cogs earned"][seat.index] > seat.cogs


def test_the_best_round_is_the_steepest_of_the_chart(race):
    lines = zip(*(standing.scores for standing in race.table.record.standings()), strict=True)
    steepest = tuple(max(after - before for before, after in pairwise(line)) for line in lines)
    assert counts(Replay(race.table.record))["Most spaces in a round"] == steepest


def test_rig_is_counted_too():
    screen = new_screen("normal normal", "rig", seed=2)
    counted = counts(Replay(screen.table.record))
    for seat, player in enumerate(screen.showing.players):
        kept = counted["Components fitted"][seat] - counted["Components stolen"][1 - seat]
        assert kept == len(player.rig)
    assert sum(counted["First turns"]) == screen.showing.round


def test_an_honour_is_not_shared():
    assert Statistic("", "", (1, 3, 2)).holder == 1
    assert Statistic("", "", (3, 3, 2)).holder is None
