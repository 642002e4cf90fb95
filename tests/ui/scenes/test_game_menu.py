import json

import pytest

from rally_desktop.content.position import read_positions
from rally_desktop.table import Table
from rally_desktop.table.saves import read_save
from rally_desktop.ui.scenes.title import TitleScene
from tests.ui.scenes.menus import at_table, play, rig, saved


@pytest.fixture
def table():
    return rig(None, "normal", friendly=True)


@pytest.fixture
def driver(table):
    driver = at_table(table)
    play(table, 6)
    driver.settle()
    driver.click_button("Menu")
    return driver


def test_a_named_game_is_left_and_continued(driver, table):
    driver.click_button("Name this game")
    driver.type("Zoë's revenge")
    driver.key("return")
    driver.click_button("Leave the table")
    assert isinstance(driver.scene, TitleScene)
    driver.click_button("Continue")
    assert (driver.scene.client.table.record.name, driver.scene.client.table.view(None)) == (
        "Zoë's revenge",
        table.view(None),
    )


def test_seats_change_hands_only_when_confirmed(driver, table):
    for answer, bots in (("Cancel", [None, "normal"]), ("Change", ["easy", None])):
        driver.click_button("Change seats")
        driver.key("tab", "tab", "right", "down", "left", "left")
        driver.click_button(answer)
        assert [player.bot for player in table.players] == bots
        driver.click_button("Menu")


def test_a_friendly_table_rewinds(driver, table):
    wanted = table.phase_starts[-3]
    driver.click_button("Rewind")
    driver.key("down", "down", "return")
    assert table.phase_starts[-1] == wanted
    assert driver.scene.client.table is table


@pytest.mark.parametrize("buttons", [["Undo"], ["Menu", "Rewind", "Rewind to its start"]])
def test_a_game_saved_under_other_rules_says_that_it_cannot_go_back(table, buttons):
    table.settle()
    play(table, 1)
    path = saved(table)
    data = json.loads(path.read_bytes())
    data["moves"][0]["seat"] = 9
    path.write_text(json.dumps(data))
    driver = at_table(Table.open(path))
    before = driver.scene.game
    for label in buttons:
        driver.click_button(label)
    driver.frame()
    assert driver.says("other rules") or "other rules" in driver.scene.refusal.sentence
    assert driver.app.scenes[1].game == before


def test_any_other_table_says_why_it_cannot():
    driver = at_table(rig(None, "normal"))
    driver.click_button("Menu")
    assert "friendly" in driver.widget("Rewind").reason.lower()


def test_the_copied_position_reads_back(driver, table, rally_home):
    driver.click_button("Copy position")
    (path,) = (rally_home / "positions").iterdir()
    assert driver.says(str(path))
    assert read_positions(path)[0].game.players == table.view(None).players


def test_a_copy_is_saved_where_the_player_says(driver, table, tmp_path):
    driver.click_button("Save a copy")
    driver.type(str(tmp_path / "copy"))
    driver.key("return")
    driver.frame()
    assert read_save(tmp_path / "copy.json").game.players == table.view(None).players


def test_the_full_log_goes_round_by_round(driver, table):
    driver.click_button("Full log")
    assert driver.labels().count(table.log[-1].text) >= 1
    headings = [line.text for line in table.log if line.heading]
    for heading in headings[::-1]:
        driver.click_button("Earlier round")
        assert heading in driver.labels()


def test_the_mouse_points_only_while_it_is_the_last_thing_used(driver):
    driver.click_button("Full log")
    lines = driver.scene.form.focused
    place = lines.cell(lines.selected - 2)
    for _ in range(2):
        driver.move(place.midleft)
        driver.move(place)
        assert lines.pointed == lines.index_at(place.center) is not None
        driver.key("up")
        assert lines.pointed is None
