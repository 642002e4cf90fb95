"""Files that release 1.0.0 wrote. They are never written again, and must go on opening whole."""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import msgspec
import pytest

from rally_desktop.content.track.assembly import assemble
from rally_desktop.content.track.courses import read_course
from rally_desktop.content.track.editing import exports
from rally_desktop.rules import Phase, question
from rally_desktop.table import HotSeat, Replay, Table, savefile, saves
from rally_desktop.ui.settings import load_settings, settings_path
from tests.table.tables import advance, play
from tests.ui.scenes.menus import from_title

FOLDER = Path(__file__).with_name("format-1")
SAVES = sorted(path.stem for path in FOLDER.glob("*.json") if path.stem != "settings")


def stored(name):
    return json.loads((FOLDER / f"{name}.json").read_bytes())


def as_data(thing):
    return json.loads(msgspec.json.encode(thing))


@contextmanager
def opened(name):
    with Table.open(FOLDER / f"{name}.json") as table:
        yield HotSeat(table)


@pytest.mark.parametrize("name", SAVES)
def test_a_save_replays_to_its_state(name):
    path, data = FOLDER / f"{name}.json", stored(name)
    checked = saves.check_save(path)
    assert (checked["state"], checked["moves"]) == (data["state"], data["moves"])
    replay = Replay.open(path)
    assert (len(replay), replay.problem) == (len(data["moves"]), None)
    assert as_data(replay.log) == data["log"]
    marks = as_data(saves.read_save(path).cut(len(replay)).marks)
    assert [mark[:4] for mark in marks] == [mark[:4] for mark in data["phases"]]


@pytest.mark.parametrize("name", SAVES)
def test_a_save_plays_on_into_a_file_that_replays(name):
    kept, made = (FOLDER / f"{name}.json").read_bytes(), stored(name)["moves"]
    with opened(name) as screen:
        moves = saves.check_save(play(screen, 80).table.save_now())["moves"]
    assert moves[: len(made)] == made
    assert len(moves) > len(made) or name == "finished-race"
    assert (FOLDER / f"{name}.json").read_bytes() == kept


@pytest.mark.parametrize("name", ["sealed-vent", "sealed-damage", "secret-draft"])
def test_sealed_moves_are_made_when_their_phase_comes(name):
    data = stored(name)
    with opened(name) as screen:
        while screen.showing.round == 3:
            advance(screen)
        record = screen.table.record
    for held in data["table"]["held"]:
        (mark,) = [mark for mark in record.marks if [mark.round, mark.phase] == held["stage"]]
        own = [move for move in record.moves[mark.moves :] if move.seat == held["seat"]]
        assert as_data([*map(savefile.move_to_data, own[: len(held["moves"])])]) == held["moves"]
    assert data["table"]["held"]


@pytest.mark.parametrize("name", ["open-question", "sealed-vent", "sealed-damage", "rig-undo"])
def test_every_step_of_undo_is_there(name):
    steps = stored(name)["table"]["undo"]
    with opened(name) as screen:
        before, seat = screen.showing, stored(name)["table"]["mouse"]
        for _ in steps:
            screen.undo(seat)
        assert screen.why_no_undo(seat)
        assert len(screen.table.record.moves) == steps[0][0]
        for _ in steps:
            screen.redo(seat)
        assert screen.showing == before


def test_each_save_opens_at_its_moment():
    with opened("finished-race") as screen:
        assert [*screen.showing.winners] == stored("finished-race")["summary"]["winners"] != []
    with opened("open-question") as screen:
        assert question(screen.showing, screen.mouse)
    with opened("secret-draft") as screen:
        assert (screen.curtain, screen.mouse) == (True, 0)
    with opened("sealed-vent") as screen:
        assert (screen.playing, screen.showing.phase) == (2, Phase.VENT)
        assert screen.table.record.game.phase is Phase.DRAFT


def test_an_exported_course_is_imported_with_its_own_tile():
    plan = read_course(exports.import_course(FOLDER / "gift.rallycourse"))
    course = assemble(plan).course
    assert (plan.name, len(course.spaces), course.finish) == ("Zoë's Gift", 30, 16)
    assert "".join(str(space.terrain) for space in course.spaces[:16]) == "0000100000010210"
    assert plan.lays[1].tile.scenery


def test_settings_are_all_read_and_their_set_up_starts_a_race():
    settings_path().parent.mkdir()
    shutil.copy(FOLDER / "settings.json", settings_path())
    read = as_data(load_settings(pytest.fail))
    assert {key: read.get(key, 1) for key in stored("settings")} == stored("settings")
    table = from_title("Rematch").scene.client.table
    zoe = table.players[0]
    assert (zoe.name, zoe.inventor, table.track.side) == ("Zoë", "Nikola Tesla", "hoverdrome")
    assert table.setup.upright and table.setup.secret_hands
