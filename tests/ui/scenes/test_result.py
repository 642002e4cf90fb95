import json

import pygame
import pytest

from rally_desktop.rules.events import Did
from rally_desktop.rules.standings import tie_break
from rally_desktop.table import Player, Replay, Setup, Table
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.race.inspection import Inspection
from rally_desktop.ui.scenes.replay import ReplayScene
from rally_desktop.ui.scenes.result import ResultScene
from rally_desktop.ui.scenes.standings_chart import Chart, ChartKey
from rally_desktop.ui.scenes.title import TitleScene
from tests.table.tables import screen_at
from tests.ui.scenes.menus import at_table, from_title, rig, saved


@pytest.fixture
def table():
    return rig("easy", "normal")


@pytest.fixture
def driver(table):
    return at_table(table)


def race(seats, saving=False):
    players = (Player(bot="normal"),) * seats
    return Table.new(Setup(players=players, middles=0, seed=1), saving=saving)


def test_the_result_names_the_winner_and_outlasts_hurried_keys(driver, table):
    driver.key("space", "return")
    assert driver.says(f"{table.players[table.record.winners[0]].name} won")
    driver.key("escape")
    driver.click_button("See the result")
    driver.click_button("See the table")
    driver.click_button("Menu")
    driver.click_button("Result")
    assert isinstance(driver.scene, ResultScene)
    driver.click_button("Leave the table")
    assert [type(scene) for scene in driver.app.scenes] == [TitleScene]


@pytest.mark.parametrize(
    ("ada", "words"),
    [
        ("[Cab], at: 9", "Level on distance, so the most parts win: 3 to 1"),
        ("[Cab], at: 8", ""),
        ("[Cab, Motor, Motor], at: 9", ""),
    ],
)
def test_only_a_win_on_parts_is_explained(ada, words):
    table = screen_at(f"""
phase: damage
round: 5
last_round: 5
seats:
  Ada: {{machine: {ada}, player: easy}}
  Bob: {{machine: [Cab, Motor, Motor], at: 9, player: easy}}
""").table
    driver = at_table(table)
    assert driver.says("Ada and Bob shared the win" if "Motor" in ada else "Bob won")
    assert tie_break(table.view(None)) == words


def test_a_row_of_the_standings_picks_out_its_line_by_mouse_and_by_keys():
    driver = at_table(race(8))
    driver.drawing = True
    (chart,) = (each for each in driver.scene.form.widgets if isinstance(each, Chart))
    rows = [each for each in driver.scene.form.widgets if isinstance(each, ChartKey)]

    def picture():
        driver.settle()
        return pygame.image.tobytes(driver.app.surface.subsurface(chart.rect), "RGB")

    plain = picture()
    driver.move(rows[2].rect)
    assert chart.picked == driver.scene.order[2]
    assert picture() != plain
    driver.move(chart.rect)
    assert picture() == plain
    driver.key("tab", "down", "down")
    assert chart.picked == driver.scene.order[1]


def test_a_rematch_replaces_the_game(driver, table):
    driver.click_button("Rematch")
    _, scene = driver.app.scenes
    assert scene.client.table is not table
    assert scene.client.table.players == table.players


def test_a_replay_steps_skips_scrubs_and_plays(driver, table):
    driver.click_button("Replay")
    scene, replay = driver.scene, Replay(table.record)
    driver.key("left", "right", "right", "right", "left")
    assert scene.watched.game == replay.moment(2).game
    driver.key("page down")
    assert scene.at == min(mark.moves for mark in replay.marks if mark.moves > 2)
    driver.drag(scene.timeline.rect, (1279, 700))
    assert scene.watched.game.over
    assert driver.widget("New game from here…").reason
    driver.key("left", "left", "p")
    driver.wait(2)
    assert (scene.at, scene.playing) == (len(replay), False)


def test_playing_on_starts_a_new_game_and_leaves_the_old(table):
    path = saved(table)
    before = path.read_bytes()
    driver = from_title("Saved games", "Replay")
    assert isinstance(driver.scene, ReplayScene)
    driver.key("page down", "page down", "page down")
    driver.click_button("New game from here…")
    driver.click_button("Cancel")
    assert isinstance(driver.scene, ReplayScene)
    driver.click_button("New game from here…")
    driver.click_button("Start it")
    _, scene = driver.app.scenes
    assert not scene.client.table.over
    assert scene.client.table.autosave.path != path
    driver.close()
    assert path.read_bytes() == before


def test_a_long_name_is_cut_and_the_verdict_is_not():
    players = (Player("W" * 40, "normal"), Player("Ж" * 40, "normal"))
    driver = at_table(Table.new(Setup("rig", players, seed=2)))
    (label,) = (each for each in driver.scene.form.widgets if "…" in getattr(each, "words", ""))
    assert label.words.endswith("… won")
    assert line(label.words, driver.app.px(label.size), face=label.face).width <= label.rect.width


def test_the_statistics_show_every_count_in_finishing_order(driver, table):
    driver.click_button("Statistics")
    driver.settle()
    words, order = driver.words(), driver.scene.order
    for feat in Replay(table.record).statistics():
        after = words.index(feat.name) + 1
        assert words[after : after + 2] == [str(feat.counts[seat]) for seat in order]
        if feat.holder is not None:
            assert driver.says(f"{feat.honour}: {table.players[feat.holder].name}")


@pytest.mark.parametrize("seats", [2, 5])
def test_every_machine_opens_from_the_result(seats):
    table = race(seats)
    driver = at_table(table, drawing=True)
    driver.key("tab", "right")
    driver.settle()
    for seat in driver.scene.order:
        driver.key("tab", "return")
        assert isinstance(driver.scene, Inspection)
        assert table.players[seat].inventor in driver.scene.title
        driver.key("escape")


def test_a_replay_shows_each_hand_with_the_card_that_was_picked():
    driver = at_table(race(3))
    driver.click_button("Replay")
    driver.settle()
    scene = driver.scene
    for _ in range(6):
        pick = scene.replay.moment(scene.at).pick
        assert scene.watched.shown == pick.seat
        assert scene.watched.pointer.find(("hand", 0))
        assert driver.says(pick.card)
        driver.key("right")


def test_a_finished_game_replays_up_to_a_pick_that_the_rules_now_refuse():
    table = race(2, saving=True)
    path = saved(table)
    data = json.loads(path.read_text("utf-8"))
    data["moves"][2] = {"do": "scrap", "seat": 0, "card": "Gone", "gain": "cogs"}
    path.write_text(json.dumps(data), "utf-8")
    driver = from_title("Saved games", "Replay")
    driver.settle()
    driver.key("right", "right")
    assert driver.says("move 2 of 3") and not driver.says("chooses")
    driver.key("right")
    assert driver.scene.watched.game.winners == table.view(None).winners


def test_a_jump_in_a_replay_shows_whoever_moved_last():
    driver = at_table(race(3))
    driver.click_button("Replay")
    scene = driver.scene
    moments = map(scene.replay.moment, range(len(scene.replay)))
    fired = {e.seat: at for at, one in enumerate(moments) for e in one.events if e.did is Did.FIRED}
    for seat, at in sorted(fired.items(), reverse=True):
        scene.go_to(at)
        driver.frame()
        assert scene.watched.shown == seat


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (2560, 1080)])
@pytest.mark.parametrize("game", [lambda: race(2), lambda: rig("easy", "normal")])
def test_a_late_click_on_the_tables_button_does_not_leave_the_result(game, size):
    driver = at_table(game())
    driver.resize(size)
    for scale in (0.8, 1.2):
        driver.app.change_settings(ui_scale=scale)
        driver.key("escape")
        place = driver.place("See the result")
        driver.click(place)
        result = driver.scene
        for spot in (place.midleft, place.bottomleft, place.center, place.bottomright):
            driver.click(spot)
        assert isinstance(result, ResultScene) and driver.scene is result


def test_a_faster_replay_gets_further(driver):
    def moves_in_three_seconds():
        driver.key("home", "p")
        driver.wait(3)
        return driver.scene.at

    driver.click_button("Replay")
    usual = moves_in_three_seconds()
    driver.key("-")
    assert 0 < moves_in_three_seconds() < usual
    driver.key("=", "=")
    assert moves_in_three_seconds() > usual
