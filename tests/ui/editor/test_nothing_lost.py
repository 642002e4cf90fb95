"""The editors replace a file only if they know its version, or the user has just agreed."""

import errno
import json
import shutil
from pathlib import Path

import pytest

from rally_desktop import cli, folders
from rally_desktop.content.track.catalogue import find_track, list_courses, list_tiles
from rally_desktop.content.track.editing import exports
from rally_desktop.content.track.editing.work import TileWork
from rally_desktop.content.track.tile import Side
from rally_desktop.ui.scenes.courses import CoursePicker
from rally_desktop.ui.scenes.race_choices import RaceChoices
from tests.content.track import samples

SPRINT = folders.TRACKS / "courses/sprint.yaml"
STARTER = folders.TRACKS / "starter.tmx"
SHEET = "tilesets/alps-ground.png"
SHORT = "side: alps\ntiles: [start, finish, end]\n"

either = pytest.mark.parametrize("source", [SPRINT, STARTER], ids=["course", "tile"])


def titles():
    listed = (*list_courses(), *list_tiles(Side.ALPS))
    return sorted(entry.name for entry in listed if not entry.shipped)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def saved_and_changed(edit, source):
    """An editor with unsaved changes to a file of the user's, which is called Mine."""
    driver = edit(source)
    driver.save_as("Mine")
    driver.key("f")
    return driver, driver.scene.work.path


def edit_outside(path):
    return write(path, path.read_text("utf-8").replace("Mine", "Theirs")).read_bytes()


@either
@pytest.mark.parametrize(
    "pair",
    [
        ("Hill Climb", "Hill Climb+"),
        ("Hill Climb", "Hill Climb?"),
        ("Hill Climb", "Hill-Climb"),
        ("🎈", "🚂"),
        ("The long and winding road over the pass A", "The long and winding road over the pass B"),
    ],
    ids=range(5),
)
def test_two_titles_give_two_files(edit, source, pair):
    driver = edit(source)
    for title in pair:
        driver.save_as(title)
    assert titles() == sorted(pair)


@either
def test_a_title_that_differs_only_in_case_asks_first(edit, source):
    driver = edit(source)
    driver.save_as("Mine")
    driver.save_as("MINE")
    assert titles() == ["Mine"]
    driver.click_button("Replace")
    assert titles() == ["MINE"]


@pytest.mark.parametrize("name", ["Mine.yaml", "mine.yml", "hill-climb.yaml"])
def test_a_course_is_saved_and_replaced_in_the_file_that_it_has(edit, rally_home, name):
    path = write(rally_home / "tracks/courses" / name, f"name: Mine\n{SHORT}")
    edit(path).key("f", "ctrl+s")
    assert "hoverdrome" in path.read_text()
    driver = edit()
    driver.save_as("Mine")
    driver.click_button("Replace")
    assert (titles(), "alps" in path.read_text()) == (["Mine"], True)


@either
@pytest.mark.parametrize("answer", ["Save as a copy", "Save in its place"])
def test_recovered_work_and_an_outside_edit_are_both_kept(edit, source, answer):
    driver, path = saved_and_changed(edit, source)
    driver.crash()
    theirs = edit_outside(path)
    driver = edit()
    driver.click_button("Recover")
    driver.key("ctrl+s")
    assert path.read_bytes() == theirs
    driver.click_button(answer)
    assert titles() == ["Copy of Mine" if "copy" in answer else "Mine", "Theirs"]
    assert (path.read_bytes() == theirs) == ("copy" in answer)
    driver.key("f", "ctrl+s")
    assert not driver.scene.work.unsaved


@either
def test_recovered_work_is_saved_without_a_question_if_its_file_is_as_it_was(edit, source):
    saved_and_changed(edit, source)[0].crash()
    driver = edit()
    driver.click_button("Recover")
    driver.key("ctrl+s")
    assert not driver.scene.work.unsaved


@either
@pytest.mark.parametrize("answer", ["Reload", "Keep mine", None])
def test_an_outside_edit_that_was_not_reloaded_survives_a_save(edit, source, answer):
    driver, path = saved_and_changed(edit, source)
    write(path, "half: [typed")
    if answer:
        driver.scene.saving.watcher.check()
        driver.click_button(answer)
    driver.key("ctrl+s", "return")
    assert path.read_text() == "half: [typed"
    assert "Copy of Mine" in titles()


def test_a_back_that_was_made_elsewhere_survives_a_save(edit, rally_home):
    driver, _ = saved_and_changed(edit, STARTER)
    back = write(rally_home / "tracks/hoverdrome/mine.tmx", "theirs")
    driver.key("ctrl+s")
    assert back.read_text() == "theirs"


def test_a_json_map_is_not_saved_over_another_map_of_its_name(edit, rally_home):
    other = samples.write_map(rally_home / "tracks/alps")
    before = other.read_bytes()
    driver = edit(write(other.with_suffix(".tmj"), other.read_text("utf-8")))
    driver.key("f", "ctrl+s")
    assert other.read_bytes() == before


def test_a_live_editors_rescue_copy_is_left_alone(edit, rally_home):
    live = TileWork.open(STARTER)
    live.change(TileWork.open(folders.TRACKS / "alps/hook.tmx").state)
    copy = live.keep_rescue_copy()
    assert "Recover" not in edit().labels()
    assert copy.exists()


def test_work_that_is_put_off_is_offered_again_and_discarded_work_leaves_no_file(edit, rally_home):
    saved_and_changed(edit, SPRINT)[0].crash()
    edit().key("escape")
    edit().click_button("Not now")
    edit().click_button("Discard")
    assert not list(rally_home.glob("unsaved/*"))


def test_a_rescue_copy_that_names_no_version_is_recovered_and_asks_before_saving(edit, rally_home):
    path = write(rally_home / "tracks/courses/mine.yaml", SHORT)
    texts = [[f"name: Lost\n{SHORT}", str(path)]]
    copy = {"noun": "course", "path": str(path), "texts": texts}
    write(rally_home / "unsaved/0a.json", json.dumps(copy))
    driver = edit()
    driver.click_button("Recover")
    driver.key("ctrl+s", "return")
    assert titles() == ["Copy of Lost", "Mine"]


def test_recovery_tells_of_a_tile_that_has_gone(edit, rally_home):
    tile = samples.write_map(rally_home / "tracks/alps")
    driver = edit(write(rally_home / "mine.yaml", SHORT.replace("start", "start, sample")))
    driver.click_button("Name")
    driver.type("Lost")
    driver.crash()
    tile.unlink()
    driver = edit()
    driver.click_button("Recover")
    driver.frame()
    assert driver.says("there is no tile `sample`")


def test_a_game_is_set_up_on_the_file_that_was_last_saved(edit):
    driver = edit(SPRINT)
    driver.key("f")
    driver.save_as("Mine")
    driver.key("f6")
    assert find_track(driver.scene.choices.setup.track).name == "Mine"


@pytest.mark.parametrize("how", ["imported", "saved", "there already"])
def test_no_course_displaces_the_boxs_and_each_can_be_chosen(edit, rally_home, tmp_path, how):
    box = find_track("first-game").course
    path = write(tmp_path / "first-game.yaml", f"name: First Game\n{SHORT}")
    if how == "imported":
        exports.export_course(find_track(path).plan, export := tmp_path / "gift.rallycourse")
        edit(export)
    elif how == "saved":
        edit(path).key("ctrl+s", "return")
    else:
        write(rally_home / "tracks/courses" / path.name, path.read_text())
    (choices := RaceChoices()).first_game()
    assert choices.track.course == find_track("First Game").course == box
    driver = edit()
    driver.app.push(CoursePicker(driver.app, choices))
    driver.key("end", "return")
    assert (choices.track.name, len(choices.track.plan.lays)) == ("First Game", 3)


def test_a_disk_that_fills_leaves_no_cut_tileset(edit, rally_home, monkeypatch):
    whole, opened = (folders.TRACKS / SHEET).read_bytes(), Path.open

    def fill(path):
        with opened(path, "wb") as file:
            file.write(whole[:5000])
        raise OSError(errno.ENOSPC, "No space left on device")

    def is_sheet(path):
        return rally_home in path.parents and Path(SHEET).name in path.name

    driver = edit(STARTER)
    with monkeypatch.context() as full:
        copy = shutil.copyfile
        full.setattr(shutil, "copyfile", lambda a, b: fill(b) if is_sheet(b) else copy(a, b))
        full.setattr(
            Path, "open", lambda p, *a, **k: fill(p) if is_sheet(p) else opened(p, *a, **k)
        )
        driver.save_as("Mine")
    assert driver.says("No space left")
    assert not (rally_home / "tracks" / SHEET).exists()


@pytest.mark.parametrize("name", [SHEET, "tilesets/alps-ground.tsx"])
def test_a_cut_tileset_is_reported_and_the_editor_mends_it(edit, rally_home, capsys, name):
    edit(STARTER).save_as("Mine")
    copy, tile = rally_home / "tracks" / name, rally_home / "tracks/alps/mine.tmx"
    whole = copy.read_bytes()
    copy.write_bytes(whole[: len(whole) // 2])
    changed = write(rally_home / "tracks/starter.tmx", "the user's own")
    assert cli.main(["check", str(tile)]) == 1
    assert cli.main(["render", str(tile), "-o", str(rally_home / "out.png")]) == 1
    assert copy.name in capsys.readouterr().err
    edit()
    assert (copy.read_bytes(), changed.read_text()) == (whole, "the user's own")
