"""What the benchmarks measure on, and how they report. Nothing here is timed."""

import json

import pytest

from rally_desktop import bots, rules
from rally_desktop.cli import main
from rally_desktop.cli.bench import phones, rig
from rally_desktop.cli.bench.memory import Person
from rally_desktop.cli.bench.samples import grown
from rally_desktop.rules.machine import cut_off, load_bearing, without
from rally_desktop.rules.state import Phase
from rally_desktop.table import Player, Setup, Table
from rally_desktop.ui.scenes.starting import table_scene
from rally_desktop.ui.scenes.title import TitleScene
from tests.driver import Driver


def test_a_part_prints_the_same_figures_as_lines_and_as_json(monkeypatch, capsys):
    monkeypatch.setattr(rig, "GAMES", 1)
    assert main(["bench", "--only", "rig", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert 0 < figures["rig_hard_move_s"] <= figures["rig_hard_move_s_max"]
    assert main(["bench", "--only", "rig"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == list(figures)


def test_eight_phones_lose_and_double_no_tap_through_their_disconnections(monkeypatch):
    monkeypatch.setattr(phones, "SECONDS", 1)
    monkeypatch.setattr(phones, "DISCONNECTIONS", 30)
    figures = phones.measure()
    assert figures["disconnections"] >= 30 and figures["phone_moves"] > 0
    assert (figures["taps_lost"], figures["taps_doubled"]) == (0, 0)


def test_the_person_sets_up_the_race_that_is_asked_for():
    app = Driver(TitleScene).app
    app.draw = lambda: None
    Person(app).set_up("Hoverdrome", seats=3, people=2)
    table = app.scene.client.table
    assert [bool(player.bot) for player in table.players] == [False, False, True]
    assert table.track.side == "hoverdrome"


def test_the_person_plays_to_the_result():
    setup = Setup(players=(Player(), Player(bot="normal")), track="sprint", seed=4)
    table = Table.new(setup, saving=False)
    app = Driver(lambda app: table_scene(app, table)).app
    app.draw = lambda: None
    Person(app).race()
    assert table.over


@pytest.mark.parametrize("phase", [Phase.DRAFT, Phase.VENT, Phase.RACE, Phase.DAMAGE])
def test_the_tenfold_position_is_sound_and_every_bot_can_play_it(phase):
    game = grown(100, 60, phase)
    me = game.seats[0]
    assert (len(me.machine), len(me.pool), cut_off(me.machine)) == (100, 60, ())
    for level in bots.LEVELS:
        assert rules.check(game, bots.make_bot(level).decide(rules.view(game, 0), 0)) is None


@pytest.mark.parametrize("parts", [2, 7, 25, 100])
def test_one_walk_finds_what_taking_each_part_out_would(parts):
    machine = grown(parts, 0, Phase.DAMAGE).seats[0].machine
    held = load_bearing(machine)
    for part in machine[1:]:
        assert held[part.id] == len(cut_off(without(machine, part.id)))
