"""`rally check` and `rally verify`."""

import json
import shutil
import sys

import pytest

from rally_desktop import folders
from rally_desktop.cli import main
from rally_desktop.content.cards import shipped_box
from rally_desktop.rules.cards import Deck
from rally_desktop.table import Player, Setup, Table
from tests.rules.moments import CASES

LOOP = "parts: [{name: Ember, deck: silver, valves: up, slots: heat, per: star, effects: '%s'}]"
POSITION = """\
title: <b>[red]Mine</b>
seats: {Ada: {machine: [Bell's Cockpit]}, Bob: {machine: [Tesla's Cockpit]}}
moves: [{expect: {round: %d}}]
"""


@pytest.fixture
def rally(capsys):
    def rally(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return rally


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def test_the_shipped_box_passes_without_a_warning(rally):
    status, out, err = rally("check")
    assert (status, err) == (0, "")
    assert "cards.yaml: 120 parts, 40 Boosts and 16 inventors" in out
    assert out.count(".tmx: ") == 16


def test_each_kind_of_file_is_told_by_what_it_holds_and_printed_without_paths(rally, tmp_path):
    paths = [
        folders.CARDS,
        folders.TRACKS / "alps/hook.tmx",
        CASES / "vent.yaml",
        CASES / "rig.yaml",
    ]
    paths.append(shutil.copy(folders.TRACKS / "courses/sprint.yaml", tmp_path / "cards.txt"))
    for game in ("rally", "rig"):
        paths.append(tmp_path / f"{game}.json")
        with Table.new(Setup(game, (Player(), Player()), seed=1), saving=False) as table:
            table.save_to(paths[-1])
    status, out, _ = rally("check", "--json", *paths)
    kinds = [file["kind"] for file in json.loads(out)["files"]]
    assert (status, kinds) == (0, ["cards", "tile", *["positions"] * 2, "course", "save", "save"])
    assert tmp_path.name not in out
    assert folders.BOX.as_posix() not in out


def test_a_bad_file_fails_and_the_rest_are_still_checked(rally, write):
    bad, other = write("bad.yaml", "prats: []"), write("other.yaml", "- milk\n- eggs")
    status, out, err = rally("check", bad, other, bad.with_name("gone.yaml"), folders.CARDS)
    assert status == 1
    assert f"{bad}, line 1: unknown key `prats`: did you mean `parts`?" in err
    assert f"{other}, line 1: this is not a card file" in err
    assert "gone.yaml: there is no such file" in err
    assert out.endswith("16 inventors\n4 files checked, 3 with mistakes\n")


@pytest.mark.parametrize(("effects", "loops"), [("heat, discard heat", True), ("heat", False)])
def test_a_loop_and_a_short_box_are_only_warnings(effects, loops, rally, write):
    gold = json.dumps([card.name for card in shipped_box().deck(Deck.GOLD)])
    status, _, err = rally("check", write("mine.yaml", f"{LOOP % effects}\nleave_out: {gold}"))
    assert status == 0
    assert "warning: the gold deck has 0 cards" in err
    assert ("warning: Ember could loop for ever" in err) == loops


def test_a_script_that_goes_wrong_is_a_warning_to_check_and_a_failure_to_verify(rally, write):
    path = write("mine.yaml", "---\n".join(POSITION % number for number in (2, 3, 2)))
    status, _, err = rally("check", path)
    assert (status, "round should be 3" in err) == (0, True)
    status, out, _ = rally("verify", path)
    assert status == 1
    assert out.splitlines() == [
        "FAILED: <b>[red]Mine</b>",
        f"  {path}, line 7: round should be 3, but is 2",
        "2 passed, 1 failed",
    ]


def test_verify_counts_a_file_that_cannot_be_read_as_a_failure(rally, write):
    good = write("good.yaml", POSITION % 2)
    assert rally("verify", good) == (0, "1 passed, 0 failed\n", "")
    status, out, err = rally("verify", write("bad.yaml", "title: Nobody"), good)
    assert (status, out) == (1, "1 passed, 1 failed\n")
    assert "line 1: `seats` is missing" in err


@pytest.mark.parametrize(
    ("asks", "limit"),
    [
        ("track: {length: 2000}", "40,000 spaces"),
        ("cards: {parts: [{name: Nut, deck: gold, valves: up, copies: 200}]}", "120,000 cards"),
    ],
)
def test_positions_that_are_too_much_together_are_refused(asks, limit, rally, write):
    path = write("many.yaml", "---\n".join([f"{POSITION % 2}{asks}\n"] * 500))
    status, _, err = rally("verify", path)
    assert (status, err.count("\n")) == (1, 1)
    assert f"the limit of {limit} in all" in err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such name")
@pytest.mark.parametrize("command", ["check", "verify"])
def test_no_name_or_text_can_steer_the_terminal(command, rally, write):
    title = r'title: "\e[2J\u202eevil"'
    sound = write("a\x1b[2J\n.yaml", (POSITION % 3).replace("title: <b>[red]Mine</b>", title))
    paths = sound, write("b\x07.yaml", r'{seats: {}, "\e[31m\a": 1}'), sound.with_name("\x1bc")
    _, out, err = rally(command, *paths)
    assert r"a\x1b[2J\n.yaml" in out
    assert (out + err).replace("\n", "").isprintable()
