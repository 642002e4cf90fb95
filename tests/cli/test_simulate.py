import json
import re
from xml.etree import ElementTree

import pygame
import pytest

from rally_desktop import folders
from rally_desktop.cli import main
from rally_desktop.table import saves
from rally_desktop.table.counts import WHOLE
from rally_desktop.table.simulation.games import _lead_counts
from rally_desktop.table.simulation.report import Wins
from tests.ui.text.samples import ink, need_font

SPRINT = ["--track", "sprint", "--seats", "normal,easy"]


def simulate(capsys, *options, games=2):
    assert main(["simulate", "--games", str(games), "--seed", "4", "--json", *options]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report.pop("seconds") > 0
    return report


@pytest.mark.parametrize("options", [SPRINT, ["--game", "rig"]])
def test_any_number_of_jobs_gives_the_same_report(capsys, options):
    alone = simulate(capsys, *options, games=5)
    assert alone == simulate(capsys, *options, "--jobs", "2", games=5)
    assert (alone["games"], alone["unfinished"], sum(alone["wins"])) == (5, 0, 5)
    assert 2 <= alone["rounds"]["median"] <= alone["rounds"]["max"]


def test_the_report_adds_up(capsys):
    report = simulate(capsys, "--seats", "normal,normal,easy", games=2)
    inventors = report["inventors"].values()
    assert sum(one["played"] for one in inventors) == 6
    assert sum(one["won"] for one in inventors) == pytest.approx(2)
    rounds = sum(int(length) * games for length, games in report["rounds"]["games"].items())
    assert sum(card["picked"] for card in report["cards"].values()) == rounds * 3 * 4
    assert all(card["used"] <= card["picked"] for card in report["cards"].values())
    assert sum(branch["taken"] for branch in report["branches"]) > 0


def test_a_game_that_nobody_can_win_is_stopped_at_round_60(capsys):
    report = simulate(capsys, "--seats", "random,random", games=1)
    assert (report["unfinished"], report["wins"], report["rounds"]["max"]) == (1, [0, 0], 60)


def test_saves_replay_and_rotation_repeats_the_deal_with_the_seats_swapped(capsys, tmp_path):
    report = simulate(capsys, *SPRINT, "--rotate", "--save-to", str(tmp_path / "new"))
    paths = sorted((tmp_path / "new").iterdir())
    assert main(["check", *map(str, paths)]) == 0
    first, second = records = [saves.read_save(path) for path in paths]
    assert first.setup.seed == second.setup.seed
    assert [player.bot for player in second.setup.players] == ["easy", "normal"]
    assert sum(len(record.moves) for record in records) == report["moves"]


def test_names_stay_text_in_the_tables_and_the_chart(capsys, tmp_path):
    name = "[/b] A&B <img src=x> Zoë"
    cards, chart = tmp_path / "cards.yaml", tmp_path / "chart.svg"
    shipped = folders.CARDS.read_text(encoding="utf-8")
    cards.write_text(shipped.replace("Blast Pipe", f"'{name}'"), encoding="utf-8")
    options = ["--cards", str(cards), "--plot", str(chart)]
    assert main(["simulate", "--games", "1", *SPRINT, *options]) == 0
    assert "[/b] A&B" in capsys.readouterr().out
    assert name in ElementTree.parse(chart).getroot().itertext()


def test_a_png_chart_shows_names_in_other_scripts(tmp_path):
    need_font("wenquanyimicrohei")
    shipped, below_the_timing = folders.CARDS.read_text(encoding="utf-8"), []
    for name in ("李明", "王芳"):
        cards, chart = tmp_path / "cards.yaml", tmp_path / "chart.png"
        cards.write_text(shipped.replace("Fire Wheels", name), encoding="utf-8")
        options = ["--cards", str(cards), "--plot", str(chart), "--seed", "1"]
        assert main(["simulate", "--games", "2", *SPRINT, *options]) == 0
        picture = pygame.image.load(chart)
        below_the_timing.append(ink(picture.subsurface(0, 60, picture.width, picture.height - 60)))
    assert len(set(below_the_timing)) == 2


def test_the_chart_can_be_a_png(capsys, tmp_path):
    simulate(capsys, "--game", "rig", "--plot", str(tmp_path / "chart.png"))
    assert pygame.transform.average_color(pygame.image.load(tmp_path / "chart.png"))[3] == 255


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--plot", "chart.pdf"], ".png or .svg"),
        (["--track", "alsp"], "did you mean `alps`"),
        (["--cards", "tests/cases/cards/test.yaml"], "4 seats need 20 gold cards"),
        (["--save-to", "cards.yaml"], "cards.yaml"),
    ],
)
def test_a_mistake_is_one_message_before_any_game(capsys, monkeypatch, options, cause):
    monkeypatch.chdir(folders.BOX)
    assert main(["simulate", "--games", "100000", "--jobs", "2", *options]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_intervals_are_wilsons():
    assert Wins.of(100, 25 * WHOLE).interval == pytest.approx((0.1755, 0.3430), abs=2e-4)
    assert Wins.of(10, 0).interval == pytest.approx((0, 0.2775), abs=2e-4)


def test_drawing_level_is_no_change_of_lead():
    counts = _lead_counts([[0], [0, 1], [0], [1], [2], [2]], {2: WHOLE})
    assert (counts["lead changes",], counts["half-way leader lost",]) == (2, WHOLE)


def test_a_second_run_leaves_the_first_runs_saves(capsys, tmp_path):
    run = ["simulate", "--game", "rig", "--games", "2", "--save-to", str(tmp_path / "games")]
    main(run)
    first = {path: path.read_bytes() for path in (tmp_path / "games").iterdir()}
    main(run)
    assert {path: path.read_bytes() for path in first} == first
    assert sorted(path.stem for path in (tmp_path / "games").iterdir())[2:] == ["game-3", "game-4"]


PACK = """format: 1
parts:
  - {name: Plain Wheels, deck: gold, valves: [up, right, left], slots: [heat, heat], per: 3,
     effects: motion, scrap: {dice: 3 steam, cogs: 4}}
  - {name: "[b]Runaway", deck: gold, valves: [left], slots: [steam, heat], per: 1,
     effects: 3 smooth, scrap: {cogs: 1}}
inventors:
  - name: Sarah Guppy
    cockpit: {name: Guppy's Cockpit, valves: [up, right], per: bulb, effects: heat}
    part: {name: Chain Drive, valves: [left, down], slots: [heat, heat], per: 3, effects: motion}
"""


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "pack.yaml").write_text(PACK)
    return ["--pack", str(tmp_path / "pack.yaml")]


def test_a_packs_outliers_come_first_and_its_inventor_is_seated(capsys, pack):
    report = simulate(capsys, *SPRINT, *pack, "--jobs", "2", games=12)
    runaway, plain, *others = report["cards"].values()
    assert (runaway["verdict"], runaway["test"]["games"]) == ("too strong", 12)
    assert runaway["test"]["interval"][0] > runaway["test"]["box_range"][1]
    assert plain["verdict"] in ("fair", "not yet known")
    assert {card["verdict"] for card in others} == {None}
    guppy = report["inventors"]["Sarah Guppy"]
    assert (guppy["played"], guppy["test"]["games"]) == (12, 12)


def test_too_few_games_give_no_verdict_and_branches_have_names(capsys, pack):
    assert main(["simulate", "--games", "1", "--seed", "1", "--seats", "easy,easy", *pack]) == 0
    out = capsys.readouterr().out
    assert re.search(r"\[b\]Runaway +not yet known", out)
    assert "More --games" in out
    assert re.search(r"short way: \d+ spaces?, Terrain \d", out)


def test_inventors_are_seated_by_name(capsys):
    names = ["Marie Curie", "Nikola Tesla"]
    report = simulate(capsys, *SPRINT, "--inventor", names[0], "--inventor", names[1], games=1)
    assert list(report["inventors"]) == names
