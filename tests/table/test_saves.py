import errno
import json
import os
import random
import shutil
import time
from pathlib import Path

import msgspec
import pytest

from rally_desktop.folders import CARDS
from rally_desktop.table import BadSave, Player, Replay, Setup, Table, savefile, saves
from rally_desktop.table.disk import backup_of
from tests.rules.random_games import moments
from tests.table.tables import advance, everything, new_screen, play, shared


def closed(screen):
    screen.table.close()
    return saves.list_saves()[0].path


@pytest.fixture
def save():
    return closed(play(new_screen("Ada Bob normal", saving=True), 12))


def edit(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data))


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("rally", "Ada Bob Cy", {"edition": "first", "track": "hoverdrome"}),
        ("rally", "Ada random Bob normal", {"seed": 2, "secret_hands": False}),
        ("rig", "Ada normal", {}),
        ("rig", "Ada Bob", {"seed": 2}),
    ],
)
def test_saving_and_loading_at_any_move_changes_nothing(game, seats, options, tmp_path):
    screen, rng = new_screen(seats, game, **options), random.Random(7)
    for _ in range(300):
        advance(screen, rng)
        steady = screen.table
        if rng.random() < (0.2 if any(map(steady.is_early, steady.people)) else 0.05):
            steady.save_to(tmp_path / "game.json")
            table = Table.from_saved(savefile.read(tmp_path / "game.json"), saving=False)
            assert (table.saved().seats, table.due) == (steady.saved().seats, steady.due)
            assert (table.record.game, table.log) == (steady.record.game, steady.log)
            for seat in table.people:
                assert table.view(seat) == steady.view(seat)
                assert bool(table.why_no_undo(seat)) == bool(steady.why_no_undo(seat))


def test_every_state_of_a_race_reads_back_whole():

    kind, pending = new_screen("Ada Bob").adapter, set()
    for seed in (1, 2, 5):
        for game in moments(seed):
            tasks = {type(task) for seat in game.seats for task in seat.tasks}
            if tasks or any(seat.in_play or seat.unseen for seat in game.seats[:1]):
                pending |= tasks
                data = json.loads(msgspec.json.encode(kind.dump(game)))
                assert kind.load(data, (game.box, game.course)) == game
    assert len(pending) >= 6


def test_the_list_says_who_when_and_how_far(save):
    rig = new_screen("Zoë easy", "rig", saving=True)
    rig.table.rename("  Friday\n<b>night</b> ")
    rig.table.close()
    newest, older = (listed.summary for listed in saves.list_saves())
    assert (newest.title, newest.game) == ("Friday <b>night</b>", "rig")
    assert older.title.startswith("Ada, Bob and ")
    assert (older.round, older.phase, older.side, older.over) == (1, "Draft", "alps", False)
    assert older.saved <= newest.saved


def test_continue_passes_over_finished_games(save):
    new_screen("easy easy", "rig", saving=True).table.close()
    assert saves.list_saves()[0].summary.over
    assert saves.latest_save() == save


def test_a_game_is_named_and_deleted_unless_it_is_open(save):
    with Table.open(save):
        for act in (saves.delete_save, lambda path: saves.rename_save(path, "No")):
            with pytest.raises(OSError, match="That game is open"):
                act(save)
    saves.rename_save(save, "Дарья's")
    assert saves.read_save(save).name == "Дарья's"
    saves.delete_save(save)
    assert list(saves.saves_folder().iterdir()) == []


def test_two_copies_of_one_game_do_not_overwrite_each_other(save):
    first, second = shared(Table.open(save)), shared(Table.open(save))
    assert (
        first.table.take_warnings() == [] and "saved as a copy" in second.table.take_warnings()[0]
    )
    for seed, screen in enumerate((first, second)):
        play(screen, 9, seed)
    assert first.table.save_now() == save != second.table.save_now()
    for screen in (first, second):
        assert saves.read_save(screen.table.autosave.path).log == screen.log


def test_a_save_needs_none_of_the_files_it_was_set_up_from(tmp_path):
    cards = Path(shutil.copy(CARDS, tmp_path / "mine.yaml"))
    screen = play(new_screen("Ada easy", saving=True, cards=str(cards)), 30)
    cards.unlink()
    screen.settle()
    path = closed(screen)
    assert everything(shared(Table.open(path))) == everything(screen)
    assert str(tmp_path) not in path.read_text("utf-8")


def test_a_full_disk_warns_once_keeps_the_last_save_and_lets_play_go_on(save, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    screen, kept = shared(Table.open(save)), (save.read_bytes(), backup_of(save).read_bytes())
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        play(screen, 20)
        with pytest.raises(OSError, match="No space"):
            screen.table.save_now()
    (warning,) = screen.table.take_warnings()
    assert os.strerror(errno.ENOSPC) in warning and str(save.parent) in warning
    assert (save.read_bytes(), backup_of(save).read_bytes()) == kept
    assert saves.read_save(screen.table.save_now()).log == screen.log
    assert screen.table.take_warnings() == ["The game is being saved again."]


def test_a_folder_that_cannot_be_written_warns_and_lets_play_go_on(rally_home):
    rally_home.write_text("A file where the folder should be stops even an administrator.")
    screen = play(new_screen("Ada easy", saving=True), 20)
    screen.table.close()
    assert len(screen.log) > 1 and "not being saved" in screen.table.take_warnings()[0]
    assert (saves.list_saves(), saves.latest_save()) == ([], None)


def test_a_damaged_save_is_named_left_untouched_and_its_backup_offered(save):
    damaged = save.read_bytes()[:-500]
    save.write_bytes(damaged)
    with pytest.raises(BadSave, match="the save is damaged") as refusal:
        shared(Table.open(saves.latest_save()))
    assert str(save) in str(refusal.value)
    assert saves.list_saves()[0].error.backup == refusal.value.backup == backup_of(save)
    assert play(shared(Table.open(refusal.value.backup)), 5).table.save_now() != save
    assert save.read_bytes() == damaged


def test_a_save_from_a_newer_release_is_refused_with_that_reason(save):
    edit(save, lambda data: data.update(format=99, release="9.0", state="unheard of"))
    with pytest.raises(BadSave, match=r"newer release of Rally Desktop \(9.0\)") as refusal:
        shared(Table.open(save))
    assert refusal.value.newer and refusal.value.backup is None


def test_a_game_saved_under_other_rules_goes_on_from_its_state(save):
    edit(save, lambda data: data["moves"][2].update(card="Gone"))
    with pytest.raises(BadSave, match=r"move 3, `.*Gone.*`, is against the rules"):
        saves.check_save(save)
    replay = Replay.open(save)
    assert len(replay) == 3 and "move 3" in replay.problem
    assert replay.moment(3).lines == len(replay.log)
    assert len(play(shared(Table.open(save)), 20).log) > len(replay.log)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data["state"].update(round=0), "`state.round`: Expected `int` >= 1"),
        (lambda data: data["state"]["seats"][1].update(hand=["Wand"]), "no card called `Wand`"),
        (lambda data: data["table"]["seats"][0].update(undo=[99]), r"seats\[0\]`: moves are"),
        (lambda data: data["moves"][4].update(do="fly"), r"`moves\[4\]`: `fly` is not a move"),
    ],
)
def test_damage_is_reported_with_its_place(save, change, cause):
    edit(save, change)
    with pytest.raises(BadSave, match=cause):
        shared(Table.open(save))


def test_check_notices_a_state_that_the_moves_do_not_lead_to(save):
    edit(save, lambda data: data["state"]["seats"][0].update(cogs=99))
    with pytest.raises(BadSave, match="do not lead to the saved state"):
        saves.check_save(save)


def test_a_simulated_game_is_written_in_the_same_format(tmp_path):
    setup = Setup("rig", (Player(bot="easy"),) * 2, seed=4)
    screen = shared(Table.new(setup))
    played = screen.table.save_now()
    saves.write_game(tmp_path / "1.json", setup, saves.read_save(played).moves)
    assert saves.check_save(tmp_path / "1.json") == saves.check_save(played)


def test_continue_opens_the_game_last_played_after_a_rename(save):
    later = closed(new_screen("Zoë easy", "rig", saving=True))
    played = savefile.read_summary(save).saved
    saves.rename_save(save, "Old")
    assert (saves.latest_save(), savefile.read_summary(save).saved) == (later, played)


def test_continue_opens_the_game_last_played_after_the_clock_is_set_back(save):
    os.utime(save, (time.time() + 86400,) * 2)
    assert new_screen("Zoë easy", "rig", saving=True).table.save_now() == saves.latest_save()


def test_a_save_that_was_changed_elsewhere_is_left_as_it_is(save):
    screen = shared(Table.open(save))
    edit(save, lambda data: data["summary"].update(name="From the laptop"))
    assert play(screen, 5).table.save_now() != save
    assert saves.read_save(save).name == "From the laptop"
    assert "changed elsewhere" in screen.table.take_warnings()[0]
