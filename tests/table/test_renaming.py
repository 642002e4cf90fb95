"""New names in mid-game, stand-ins, and a lone person at Rig."""

import re
import shutil
from pathlib import Path

import pytest

from rally_desktop.controls.rig import words
from rally_desktop.table import Player, Replay, Setup, Table
from rally_desktop.table.saves import check_save, read_save

STORED = Path(__file__).parent.parent / "stored" / "format-1"


def begun(game, *names):
    players = Player(names[0]), Player(names[1]), *[Player("Tin", "easy")] * (game == "rally")
    return Table.new(Setup(game, players, seed=3, middles=0))


def step(table):
    table.settle()
    for seat in [*filter(table.can_act, table.people)][:1]:
        table.submit(seat, table.adapter.bot("easy", 0).decide(table.view(seat), seat))


@pytest.mark.parametrize("moves", [0, 1, 9, 40])
@pytest.mark.parametrize("game", ["rally", "rig"])
def test_a_renamed_game_is_the_one_that_began_with_those_names(game, moves):
    table, twin = begun(game, "Ada", "Motor"), begun(game, "Motor", "Dee")
    for number in range(moves + 20):
        if number == moves:
            table.rename_seats([" Motor ", "Dee", ""][: len(table.players)])
            assert table.why_no_undo(0) == twin.why_no_undo(0)
        step(table)
        step(twin)
    assert (table.log, table.players) == (twin.log, twin.players)
    assert check_save(table.save_now()) == check_save(twin.save_now())
    assert read_save(table.save_now()).log == twin.log


def test_a_move_from_before_the_renaming_can_be_undone():
    table = begun("rally", "Ada", "Bob")
    step(table)
    table.rename_seats(["Ann", "Bob", "Tin"])
    table.undo(0)
    assert (table.view(0).seats[0].name, table.record.moves) == ("Ann", [])


@pytest.mark.parametrize("name", ["secret-draft", "sealed-vent", "rig"])
def test_a_seat_of_an_old_save_can_be_renamed(name, tmp_path):
    table = Table.open(Path(shutil.copy(STORED / f"{name}.json", tmp_path)))
    names = [f"New {seat}" for seat in range(len(table.players))]
    table.rename_seats(names)
    replay = Replay.open(table.save_now())
    assert (replay.problem, [player.name for player in replay.players]) == (None, names)


def test_a_rematch_gives_a_stand_ins_seat_back_even_after_a_reload():
    with begun("rally", "Ada", "Bob") as table:
        for seat, bot in ((0, "easy"), (0, "normal"), (1, "easy"), (2, "normal")):
            table.change_seat(seat, bot)
        path = table.save_now()
    again = Table.open(path).rematch()
    assert [(one.name, one.bot) for one in again.players] == [
        ("Ada", None),
        ("Bob", None),
        ("Tin", "normal"),
    ]
    assert again.setup.stand_ins == ()


@pytest.mark.parametrize("seat", [0, 1])
def test_one_person_against_a_bot_at_rig_is_spoken_to(seat):
    said = set()
    for seed in range(8):
        players = [Player(bot="random")] * 2
        players[seat] = Player()
        table = Table.new(Setup("rig", tuple(players), seed=seed), saving=False)
        table.change_seat(seat, "random")
        table.settle()
        said |= {line.text for line in table.log}
        said |= {words.caption(table.record.game, one) for one in table.record.events_since(0)}
    text = "\n".join(said)
    assert re.findall(r"You's|You \w+s\b|You .*their|[a-z] Your?\b|^your?\b", text, re.M) == []
    for right in ("You go first", "You play", "You have all six", "sabotaged your", "Your "):
        assert right in text


@pytest.mark.parametrize(
    ("players", "names"),
    [
        ((Player(), Player()), ["Player 1", "Player 2"]),
        ((Player("Ann"), Player(bot="normal")), ["Ann", "Tinker"]),
    ],
)
def test_nobody_else_at_rig_is_you(players, names):
    assert [one.name for one in Table.new(Setup("rig", players)).players] == names


def test_open_hands_stay_open_as_people_leave_and_in_the_rematch():
    table = Table.new(Setup(players=(Player(),) * 4, seed=1, middles=0))
    for seat in range(3):
        table.change_seat(seat, "easy")
        assert not table.setup.curtained
    again = table.rematch().setup
    assert (again.people, again.curtained) == ([0, 1, 2, 3], False)
