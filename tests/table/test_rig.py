"""Rig through the plumbing that both games share."""

import json

import pytest

from rally_desktop import rig
from rally_desktop.rig.moves import Done
from rally_desktop.table import BadSave, CannotStart, Player, Replay, Setup, Table, adapter_named
from rally_desktop.table.saves import check_save
from tests.rig.games import moments

KIND = adapter_named("rig")


def new_table(*bots, seed=4):
    players = tuple(Player(bot=bot) for bot in bots)
    table = Table.new(Setup("rig", players, seed=seed), saving=False)
    table.settle()
    return table


def test_every_moment_survives_being_saved():
    for seed in range(4):
        for game in moments(seed):
            assert KIND.load(json.loads(json.dumps(KIND.dump(game))), None) == game


def test_a_finished_game_is_saved_checked_and_replayed(tmp_path):
    table, path = new_table("normal", "normal"), tmp_path / "game.json"
    table.save_to(path)
    assert check_save(path)
    replay = Replay.open(path)
    assert KIND.view(replay.moment(len(replay)).game, None) == table.view(None)
    assert [player.name for player in table.players] == ["Tinker", "Tinker 2"]
    assert table.log[0].text == "Round Zero" and "escapes" in table.log[-1].text
    assert [tally.total % 4 for tally in table.record.dice()] == [0, 0]


def test_undo_goes_back_as_far_as_the_last_roll():
    table = new_table(None, None)
    while (before := table.view(None)).round == 0:
        (seat, *_) = rig.waiting(before)
        move = next(rig.legal_moves(before, seat))
        table.submit(seat, move)
        if move != Done(seat):
            table.undo(seat)
            assert table.view(None) == before
            table.redo(seat)
        table.settle()
    assert "rolled" in table.why_no_undo(seat)


def test_a_hint_is_a_legal_move_in_words():
    table = new_table(None, "easy")
    table.ask_hint(0)
    table.settle()
    hint = table.hint(0)
    assert rig.check(table.view(0), hint.move) is None
    assert hint.text.startswith("Queue") and "Leaves the queue" in hint.result


def test_three_cannot_play():
    with pytest.raises(CannotStart, match="two players, not 3"):
        new_table(None, None, "easy")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda state: state["pile"].update(red=9), "5 red tokens"),
        (lambda state: state["pile"].pop("blue"), "5 blue tokens"),
        (lambda state: state.update(turn=2), "two seats"),
        (lambda state: state.update(round=-1), "the round must be"),
        (lambda state: state.update(phase="pop"), "waits for nobody"),
        (lambda state: state.update(phase="over"), "is over when"),
        (lambda state: state.update(phase="draft"), "phase"),
        (lambda state: state["players"][0]["dice"].pop(), "must have 4 dice"),
        (lambda state: state["players"][0]["dice"][0].__setitem__(1, 7), "wrong sign"),
    ],
)
def test_a_damaged_save_names_the_file_and_the_cause(tmp_path, damage, cause):
    path = tmp_path / "game.json"
    new_table(None, "easy").save_to(path)
    saved = json.loads(path.read_text(encoding="utf-8"))
    damage(saved["state"])
    path.write_text(json.dumps(saved), encoding="utf-8")
    with pytest.raises(BadSave) as raised:
        Table.open(path)
    assert str(path) in str(raised.value) and cause in str(raised.value)
