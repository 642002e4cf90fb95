import json

import pytest

from rally_desktop.table import BadSave, CannotStart, Player, Replay, Setup, Table
from rally_desktop.table.championship import next_race, races_run, standings, won_on_a_tie
from rally_desktop.table.saves import check_save, latest_save, list_saves
from rally_desktop.table.setup import Race


def first_race(**options):
    players = (Player(bot="easy"),) * 2
    table = Table.new(Setup(players=players, middles=1, seed=1, championship=(), **options))
    table.settle()
    return table


def ranked(*races):
    entries = standings([Race("", places) for places in races])
    return [(entry.seat, entry.place, entry.total) for entry in entries], won_on_a_tie(entries)


def test_points_go_by_place_and_a_shared_place_pays_both():
    assert ranked((3, 1, 1), (1, 2, 3)) == ([(1, 1, 18), (0, 2, 16), (2, 3, 16)], False)


def test_level_points_go_to_the_better_place_in_the_latest_race_that_differs():
    assert ranked((1, 2), (2, 1), (1, 1)) == ([(1, 1, 28), (0, 2, 28)], True)
    assert ranked((1, 1), (1, 1), (1, 1)) == ([(0, 1, 30), (1, 1, 30)], False)


def test_three_races_are_run_on_different_courses_from_one_save_at_a_time():
    table, places, courses = first_race(), [], set()
    players = table.players
    for number in (1, 2, 3):
        table.settle()
        places.append(tuple(table.adapter.places(table.record.game)))
        courses.add((table.track.side, tuple(lay.tile.label for lay in table.track.plan.lays)))
        path = table.save_now()
        table.close()
        assert [save.path for save in list_saves() if save.summary.race] == [path]
        assert latest_save() == (path if number < 3 else None)
        assert len(check_save(path)["championship"]) == number - 1
        table = Table.open(path)
        assert [race.places for race in races_run(table.record)] == places
        if number < 3:
            with table:
                table = next_race(table)
    assert (len(courses), table.players) == (3, players)
    with pytest.raises(CannotStart):
        next_race(table)
    assert table.rematch().setup.championship == ()


def test_a_race_leads_to_the_next_only_once_and_only_when_it_is_over():
    table = first_race()
    for spent in (next_race(table), table):
        with pytest.raises(CannotStart):
            next_race(spent)


def test_a_rewound_race_counts_as_it_ends_the_second_time():
    table = first_race(friendly=True)
    once = races_run(table.record)
    table.rewind(table.phase_starts[-2])
    assert races_run(table.record) == ()
    table.settle()
    assert races_run(table.record) == once


@pytest.mark.parametrize("over", [False, True])
def test_copies_are_single_races(over):
    table = next_race(first_race())
    if over:
        table.settle()
    replay = Replay(table.record)
    copies = Table.open(table.save_now()), replay.play_on(0), table.saved().shareable()
    assert [copy.record.setup.championship for copy in copies] == [None] * 3
    assert table.setup.race_number == 2


def test_the_points_stay_in_the_old_save_if_the_new_one_cannot_be_written(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    table = first_race()
    table.save_now()
    monkeypatch.setattr("rally_desktop.table.autosave.write_with_backup", full)
    assert next_race(table).setup.race_number == 2
    assert table.setup.race_number == 1


@pytest.mark.parametrize("races", [[[1]], [[0, 1]], [[2, 2]], [[1, 9]], [[1, 2]] * 3])
def test_results_that_cannot_be_are_refused(races):
    with first_race() as table:
        path = table.save_now()
    data = json.loads(path.read_bytes())
    data["setup"]["championship"] = [{"tiles": "", "places": places} for places in races]
    path.write_text(json.dumps(data))
    with pytest.raises(BadSave, match="championship"):
        Table.open(path)
