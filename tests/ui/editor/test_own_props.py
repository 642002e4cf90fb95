"""The user's own pictures on a tile, and everywhere that the tile then goes."""

import shutil
from dataclasses import replace

import pygame

from rally_desktop import folders
from rally_desktop.content.editing.pack_work import PackWork
from rally_desktop.content.packs import Pack, read_pack, read_picture, write_pack
from rally_desktop.content.track.assembly import assemble
from rally_desktop.content.track.editing import exports, plans
from rally_desktop.content.track.maps import read_tile
from rally_desktop.content.track.plan import Lay
from rally_desktop.content.track.tile import Side
from rally_desktop.table import Player, Setup, Table
from tests.ui.editor.conftest import photograph


def own_pictures(*tiles):
    return {stamp.picture.data for tile in tiles for stamp in tile.scenery} - {None}


def with_photograph(edit, photo):
    driver = edit(folders.TRACKS / "starter.tmx")
    driver.post(pygame.DROPFILE, file=str(photo))
    driver.click_at((0.3, 0.3))
    return driver


def test_a_dropped_picture_survives_a_save_a_course_a_pack_and_a_game(edit, tmp_path, rally_home):
    wanted = {read_picture(photo := photograph(tmp_path))}
    driver = with_photograph(edit, photo)
    driver.save_as("Mine")
    photo.unlink()
    tile = read_tile(driver.scene.work.path)
    assert own_pictures(tile) == wanted
    plan = replace(plans.with_tile(plans.new_plan(Side.ALPS), Lay(tile), 1), name="Gift")
    exports.export_course(plan, course := tmp_path / "gift.rallycourse")
    driver.scene.open_work(PackWork(Pack()))
    for label in ("Track…", "Add it"):
        driver.click_button(label)
    driver.app.draw()
    write_pack(driver.scene.work.state, pack := tmp_path / "gift.rallypack")
    with Table.new(Setup(players=(Player(), Player()), seed=1), assemble(plan)) as table:
        save = table.save_now()
    shutil.rmtree(rally_home / "tracks")
    assert own_pictures(*(lay.tile for lay in exports.read_export(course).lays)) == wanted
    assert own_pictures(read_pack(pack).tiles[0].item) == wanted
    with Table.open(save) as table:
        assert own_pictures(*(lay.tile for lay in table.track.plan.lays)) == wanted


def test_a_picture_that_was_taken_off_is_not_sent_but_stays_in_the_palette(edit, tmp_path):
    driver = with_photograph(edit, photograph(tmp_path))
    driver.key("delete")
    driver.save_as("Mine")
    assert "props/" not in driver.scene.work.path.read_text()
    driver.post(pygame.DROPFILE, file=str(photograph(tmp_path)))
    assert driver.labels().count("Our Cow") == 1


def test_a_file_that_is_no_picture_is_refused_by_name(edit, tmp_path, rally_home):
    (bad := tmp_path / "cow.webp").write_text("moo")
    driver = edit(folders.TRACKS / "starter.tmx")
    driver.post(pygame.DROPFILE, file=str(bad))
    assert driver.says("cow.webp: the picture is not a PNG")
    assert not list(rally_home.glob("tracks/props/*"))
