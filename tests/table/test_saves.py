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
from tests.table.tables import advance, everything, new_table, play

KEPT = Path(__file__).parents[1] / "stored/format-1"


def closed(table):
    table.close()
    return saves.list_saves()[0].path


@pytest.fixture
def save():
    return closed(play(new_table("Ada Bob normal", saving=True), 12))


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
def test_saving_and_loading_at_any_move_changes_nothing_that_follows(
    game, seats, options, tmp_path
):
    steady, reloaded = (new_table(seats, game, **options) for _ in range(2))
    one, other, dice = random.Random(7), random.Random(7), random.Random(8)
    for _ in range(300):
        advance(steady, one)
        advance(reloaded, other)
        if dice.random() < (0.2 if reloaded.early or game == "rig" else 0.05):
            reloaded.save_to(tmp_path / "game.json")
            reloaded = Table.from_saved(savefile.read(tmp_path / "game.json"), saving=False)
            assert (reloaded.showing, reloaded.mouse) == (steady.showing, steady.mouse)
            assert bool(reloaded.why_no_undo()) == bool(steady.why_no_undo())
    assert everything(reloaded) == everything(steady)


def test_every_state_of_a_race_reads_back_whole():

    kind, pending = new_table("Ada Bob").kind, set()
    for seed in (1, 2, 5):
        for game in moments(seed):
            tasks = {type(task) for seat in game.seats for task in seat.tasks}
            if tasks or any(seat.in_play or seat.unseen for seat in game.seats[:1]):
                pending |= tasks
                data = json.loads(msgspec.json.encode(kind.dump(game)))
                assert kind.load(data, (game.box, game.course)) == game
    assert len(pending) >= 6


@pytest.mark.parametrize("game", ["rally", "rig"])
def test_a_save_of_the_first_format_opens_and_plays_on(game):
    path = KEPT / f"{game}.json"
    kept = path.read_bytes()
    table = Table.open(path)
    assert (table.kind.key, table.players[0].name, table.name) == (game, "Zoë", "Kept <b>&</b>")
    told = len(table.log)
    assert len(play(table, 60).log) > told > 0
    assert table.save_now().parent == saves.saves_folder()
    assert path.read_bytes() == kept


def test_the_list_says_who_when_and_how_far(save):
    rig = new_table("Zoë easy", "rig", saving=True)
    rig.rename("  Friday\n<b>night</b> ")
    rig.close()
    newest, older = (listed.summary for listed in saves.list_saves())
    assert (newest.title, newest.game) == ("Friday <b>night</b>", "rig")
    assert older.title.startswith("Ada, Bob and ")
    assert (older.round, older.phase, older.side, older.over) == (1, "Draft", "alps", False)
    assert older.saved <= newest.saved


def test_continue_passes_over_finished_games(save):
    new_table("easy easy", "rig", saving=True).close()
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
    first, second = Table.open(save), Table.open(save)
    assert first.take_warnings() == [] and "saved as a copy" in second.take_warnings()[0]
    for seed, table in enumerate((first, second)):
        play(table, 9, seed)
    assert first.save_now() == save != second.save_now()
    for table in (first, second):
        assert saves.read_save(table.path).log == table.log


def test_a_save_needs_none_of_the_files_it_was_set_up_from(tmp_path):
    cards = Path(shutil.copy(CARDS, tmp_path / "mine.yaml"))
    table = play(new_table("Ada easy", saving=True, cards=str(cards)), 30)
    cards.unlink()
    path = closed(table)
    assert everything(Table.open(path)) == everything(table)
    assert str(tmp_path) not in path.read_text("utf-8")


def test_a_full_disk_warns_once_keeps_the_last_save_and_lets_play_go_on(save, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    table, kept = Table.open(save), (save.read_bytes(), backup_of(save).read_bytes())
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        play(table, 20)
        with pytest.raises(OSError, match="No space"):
            table.save_now()
    (warning,) = table.take_warnings()
    assert os.strerror(errno.ENOSPC) in warning and str(save.parent) in warning
    assert (save.read_bytes(), backup_of(save).read_bytes()) == kept
    assert saves.read_save(table.save_now()).log == table.log
    assert table.take_warnings() == ["The game is being saved again."]


def test_a_folder_that_cannot_be_written_warns_and_lets_play_go_on(rally_home):
    rally_home.write_text("A file where the folder should be stops even an administrator.")
    table = play(new_table("Ada easy", saving=True), 20)
    table.close()
    assert len(table.log) > 1 and "not being saved" in table.take_warnings()[0]
    assert (saves.list_saves(), saves.latest_save()) == ([], None)


def test_a_damaged_save_is_named_left_untouched_and_its_backup_offered(save):
    damaged = save.read_bytes()[:-500]
    save.write_bytes(damaged)
    with pytest.raises(BadSave, match="the save is damaged") as refusal:
        Table.open(saves.latest_save())
    assert str(save) in str(refusal.value)
    assert saves.list_saves()[0].error.backup == refusal.value.backup == backup_of(save)
    assert play(Table.open(refusal.value.backup), 5).save_now() != save
    assert save.read_bytes() == damaged


def test_a_save_from_a_newer_release_is_refused_with_that_reason(save):
    edit(save, lambda data: data.update(format=2, release="9.0", state="unheard of"))
    with pytest.raises(BadSave, match=r"newer release of Rally Desktop \(9.0\)") as refusal:
        Table.open(save)
    assert refusal.value.newer and refusal.value.backup is None


def test_a_game_saved_under_other_rules_goes_on_from_its_state(save):
    edit(save, lambda data: data["moves"][2].update(card="Gone"))
    with pytest.raises(BadSave, match="move 3 is against the rules"):
        saves.check_save(save)
    replay = Replay.open(save)
    assert len(replay) == 3 and "move 3" in replay.problem
    assert replay.moment(3).lines == len(replay.log)
    assert len(play(Table.open(save), 20).log) > len(replay.log)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data["state"].update(round=0), "`state.round`: expected `int` >= 1"),
        (lambda data: data["state"]["seats"][1].update(hand=["Wand"]), "no card called `Wand`"),
        (lambda data: data["table"].update(mouse=0, last=1), "two people hold the mouse"),
        (lambda data: data["moves"][4].update(do="fly"), r"`moves\[4\]`: `fly` is not a move"),
    ],
)
def test_damage_is_reported_with_its_place(save, change, cause):
    edit(save, change)
    with pytest.raises(BadSave, match=cause):
        Table.open(save)


def test_check_notices_a_state_that_the_moves_do_not_lead_to(save):
    edit(save, lambda data: data["state"]["seats"][0].update(cogs=99))
    with pytest.raises(BadSave, match="do not lead to the saved state"):
        saves.check_save(save)


def test_a_simulated_game_is_written_in_the_same_format(tmp_path):
    setup = Setup("rig", (Player(bot="easy"),) * 2, seed=4)
    table = Table.new(setup)
    table.settle()
    played = table.save_now()
    saves.write_game(tmp_path / "1.json", setup, saves.read_save(played).moves)
    assert saves.check_save(tmp_path / "1.json") == saves.check_save(played)


def test_continue_opens_the_game_last_played_after_a_rename(save):
    later = closed(new_table("Zoë easy", "rig", saving=True))
    played = savefile.read_summary(save).saved
    saves.rename_save(save, "Old")
    assert (saves.latest_save(), savefile.read_summary(save).saved) == (later, played)


def test_continue_opens_the_game_last_played_after_the_clock_is_set_back(save):
    os.utime(save, (time.time() + 86400,) * 2)
    assert new_table("Zoë easy", "rig", saving=True).save_now() == saves.latest_save()


def test_a_save_that_was_changed_elsewhere_is_left_as_it_is(save):
    table = Table.open(save)
    edit(save, lambda data: data["summary"].update(name="From the laptop"))
    assert play(table, 5).save_now() != save
    assert saves.read_save(save).name == "From the laptop"
    assert "changed elsewhere" in table.take_warnings()[0]
