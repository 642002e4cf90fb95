import pygame
import pytest

from rally_desktop import cli, folders
from rally_desktop.content.track.editing import storage

SPRINT = folders.TRACKS / "courses/sprint.yaml"
STARTER = folders.TRACKS / "starter.tmx"


def rewrite(driver, editor, old, new):
    path = editor.work.path
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    editor.saving.watcher.check()
    driver.frame()


def test_a_file_of_the_box_is_saved_as_a_copy(edit, rally_home):
    before, driver = SPRINT.read_bytes(), edit(SPRINT)
    driver.key("f", "ctrl+s", "return")
    assert "hoverdrome" in (rally_home / "tracks/courses/sprint-2.yaml").read_text()
    assert SPRINT.read_bytes() == before


def test_saving_over_another_course_asks_first(edit):
    edit().save_as("Mine")
    driver = edit()
    driver.key("f")
    driver.save_as("MINE")
    driver.key("return")
    assert "alps" in storage.course_path("mine").read_text()
    driver.save_as("MINE")
    driver.click_button("Replace")
    assert "hoverdrome" in storage.course_path("mine").read_text()


def test_a_save_that_fails_says_so_and_keeps_the_work(edit, rally_home):
    driver = edit()
    editor = driver.scene
    rally_home.mkdir(exist_ok=True)
    (rally_home / "tracks").write_text("in the way")
    driver.key("f")
    driver.save_as("Mine")
    assert driver.scene.title == "Not saved"
    assert editor.work.unsaved


def test_quitting_asks_about_each_unsaved_work(edit):
    driver = edit()
    driver.key("f")
    driver.post(pygame.DROPFILE, file=str(STARTER))
    driver.click_button("New scenery")
    driver.post(pygame.QUIT)
    driver.click_button("Keep editing")
    driver.post(pygame.QUIT)
    driver.click_button("Discard")
    assert driver.app.running
    driver.click_button("Save")
    driver.key("return")
    assert not driver.app.running
    assert storage.course_path("my-course").exists()
    assert "Recover" not in edit().labels()


@pytest.mark.parametrize("path", [SPRINT, STARTER], ids=["course", "tile"])
def test_work_is_recovered_after_a_crash(edit, path):
    driver = edit(path)
    driver.key("f")
    lost = driver.scene.work.state
    driver.crash()
    driver = edit()
    driver.click_button("Recover")
    assert (driver.scene.work.state, driver.scene.work.unsaved) == (lost, True)


def test_a_copy_is_kept_without_waiting_for_a_crash(edit, rally_home):
    driver = edit()
    driver.key("f")
    driver.wait(1.2)
    assert len(list(rally_home.glob("unsaved/*.json"))) == 1
    driver.key("ctrl+z")
    driver.wait(1.2)
    assert not list(rally_home.glob("unsaved/*"))


def test_a_tile_that_changes_on_disk_is_reloaded_but_never_over_unsaved_work(edit):
    driver = edit(STARTER)
    editor = driver.scene
    driver.save_as("One")
    rewrite(driver, editor, '"One"', '"Second"')
    assert (editor.tile.title, editor.work.unsaved) == ("Second", False)
    rewrite(driver, editor, "</map>", "</ma")
    assert "not valid XML" in driver.toasts()

    driver.click_button("New scenery")
    mine = editor.work.state
    rewrite(driver, editor, "</ma", "</map>")
    assert editor.work.state == mine
    driver.click_button("Reload")
    assert editor.work.state != mine
    driver.key("ctrl+z")
    assert editor.work.state == mine


def test_a_course_follows_the_changes_to_its_tiles(edit):
    edit(STARTER).save_as("Own")
    driver = edit()
    course = driver.scene
    driver.double_click(driver.place_of("Own"))
    driver.click_at((1.5, 0.1))
    driver.click_button("Edit")
    driver.click_at(driver.scene.tile.spots[0].at)
    driver.key("7", "ctrl+s")
    driver.click_button("Close")
    assert course.track.course.spaces[course.track.number(1, 1)].terrain == 7


def test_a_course_is_exported_and_imported_through_the_menu(edit, tmp_path):
    driver = edit(SPRINT)
    for choice in ("Export for a friend…", "Import…"):
        driver.click_button("Menu")
        driver.click_button(choice)
        driver.click_button("A name, or a whole path")
        driver.key("ctrl+a")
        driver.type(str(tmp_path / "gift.rallycourse"))
        driver.key("return")
        if "OK" in driver.labels():
            driver.click_button("OK")
    assert driver.scene.work.path == storage.course_path("sprint-2")


def test_a_course_with_mistakes_opens_with_them_told_and_its_file_untouched(edit, rally_home):
    (path := storage.course_path("typo")).parent.mkdir(parents=True)
    path.write_text("side: alps\ntiles: [start, divde, finish, end]")
    driver = edit(drawing=True)
    driver.key("ctrl+o", "return")
    driver.frame()
    assert "did you mean `divide`" in driver.scene.words
    driver.click_button("OK")
    assert len(driver.scene.work.state.lays) == 3
    assert not driver.scene.work.has_home


def test_the_command_refuses_a_missing_file(tmp_path, capsys):
    assert cli.main(["edit", str(tmp_path / "none.tmx")]) == 1
    assert "there is no such file" in capsys.readouterr().err
