"""Files that are dropped on the window, or that the program is started with."""

import shutil
from pathlib import Path

import pygame
import pytest

from rally_desktop.cli.options import parse
from rally_desktop.content.packs import list_packs
from rally_desktop.content.track.editing.exports import ENDING
from rally_desktop.folders import TRACKS
from rally_desktop.ui.editor.course import CourseEditor
from rally_desktop.ui.editor.tile import TileEditor
from rally_desktop.ui.race.scene import RaceScene
from rally_desktop.ui.rig.scene import RigScene
from tests.content.packs.making import ALPINE
from tests.table.tables import new_screen
from tests.ui.scenes.menus import from_title

STORED = Path(__file__).parents[2] / "stored"


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.frame()


def saved(game):
    table = new_screen("Ada easy", game, saving=True).table
    path = table.autosave.path
    table.close()
    return path


def test_a_save_goes_on_and_another_takes_its_place():
    race, rig, driver = saved("rally"), saved("rig"), from_title()
    drop(driver, race)
    assert isinstance(driver.scene, RaceScene)
    drop(driver, ALPINE)
    assert isinstance(driver.scene, RaceScene) and len(list_packs()) == 1
    drop(driver, rig)
    assert isinstance(driver.scene, RigScene) and len(driver.app.scenes) == 2


@pytest.mark.parametrize(
    ("folder", "pattern", "editor"),
    [(TRACKS, "sprint.yaml", CourseEditor), (TRACKS / "alps", "*.tmx", TileEditor)],
)
def test_a_course_or_a_tile_opens_in_its_editor(folder, pattern, editor):
    driver = from_title()
    driver.click_button("New race")
    drop(driver, min(folder.rglob(pattern)))
    assert isinstance(driver.scene, editor)


def test_an_exported_course_opens_though_it_was_renamed_in_the_post(tmp_path):
    driver = from_title()
    drop(driver, shutil.copy(min(STORED.rglob(f"*{ENDING}")), tmp_path / "course.zip"))
    assert isinstance(driver.scene, CourseEditor)


@pytest.mark.parametrize("name", ["letter.txt", "photo.png", "gone.json", "folder.d"])
def test_any_other_file_is_refused_by_name(name, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Ada,")
    (tmp_path / "photo.png").write_bytes(bytes(range(256)))
    (tmp_path / "folder.d").mkdir()
    driver = from_title()
    drop(driver, tmp_path / name)
    assert driver.says(name)


def test_files_in_place_of_a_command_are_opened():
    assert parse(["a game.json", "b.rallypack"]).opens == [Path("a game.json"), Path("b.rallypack")]
    with pytest.raises(SystemExit):
        parse(["paly", "game.json"])
