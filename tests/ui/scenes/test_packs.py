"""Importing packs, and choosing them in set-up."""

import time
from dataclasses import replace

import pygame

from rally_desktop.content.packs import Pack, list_packs, read_pack, user_packs, write_pack
from rally_desktop.rules.cards import Box
from tests.content.packs.making import ALPINE, ALPINE_CSV, sent_pack
from tests.ui.scenes.menus import from_title


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))


def switch(driver, name):
    driver.click(driver.place(name).move(-40, 0).midright)


def test_a_dropped_pack_never_replaces_another_unasked():
    driver = from_title()
    for path in (ALPINE, ALPINE, ALPINE_CSV):
        drop(driver, path)
    assert [each.item for each in list_packs()] == [read_pack(ALPINE)]
    driver.click_button("Keep both")
    assert {each.item for each in list_packs()} == {read_pack(ALPINE), read_pack(ALPINE_CSV)}


def test_a_bad_pack_is_explained_and_leaves_nothing(tmp_path):
    (path := tmp_path / "gift.rallypack").write_bytes(b"PK")
    drop(driver := from_title("Settings"), path)
    assert (driver.says("not a pack, or it is damaged"), list_packs()) == (True, [])


def test_a_pack_is_raced_remembered_and_missed_when_it_has_gone(tmp_path):
    driver = from_title("New race")
    drop(driver, sent_pack(tmp_path))
    for label in ("Choose a course", "High Pass", "Race here"):
        driver.click_button(label)
    driver.scene.choices.change_seat(0, inventor="Sarah Guppy")
    driver.click_button("Start the race")
    table = driver.scene.client.table
    assert (table.track.name, table.players[0].inventor) == ("High Pass", "Sarah Guppy")
    for label in ("Menu", "Almanac"):
        driver.click_button(label)
    driver.type("Tea Urn")
    assert "Tea Urn" in driver.labels()

    driver = from_title("New race")
    choices = driver.scene.choices
    assert (choices.track.name, choices.setup.players[0].inventor) == ("High Pass", "Sarah Guppy")
    driver.click_button("Pack: Alpine")
    switch(driver, "Alpine")
    assert (choices.random, choices.setup.players[0].inventor, choices.packs) == (True, None, [])

    (user_packs() / "alpine.rallypack").unlink()
    assert from_title("New race").says("alpine.rallypack: there is no such file")


def test_a_pack_that_clashes_stays_off():
    write_pack(read_pack(ALPINE), user_packs() / "alpine.yaml")
    write_pack(replace(read_pack(ALPINE_CSV), name="Swiss"), user_packs() / "swiss.csv")
    driver = from_title("New race", "Packs: none", drawing=True)
    choices = driver.scene.choices
    switch(driver, "Alpine")
    switch(driver, "Swiss")
    assert driver.says("the packs Alpine and Swiss clash")
    assert [pack.label for pack in choices.packs] == ["Alpine"]


def test_printing_says_so_if_the_file_cannot_be_written(tmp_path, monkeypatch):
    (home := tmp_path / "a file").touch()
    monkeypatch.setattr("pathlib.Path.home", lambda: home / "home")
    pot = read_pack(ALPINE).cards.parts[2]
    write_pack(Pack(cards=Box((pot,))), user_packs() / "pot.yaml")
    driver = from_title("New race", "Packs: none", "Print…", "A4", "Save")
    for _ in range(6000):
        time.sleep(0.02)
        driver.frame()
        if driver.says("pot.pdf: "):
            break
    assert driver.scene.title == "No PDF was made"


def test_a_packs_inventor_is_offered_first_and_the_pack_is_deleted_when_confirmed():
    driver = from_title("New race")
    drop(driver, ALPINE)
    choices = driver.scene.choices
    driver.click_button("Any inventor")
    driver.click_button("Race as Guppy")
    for label in ("Pack: Alpine", "Delete…", "Cancel"):
        driver.click_button(label)
    assert (len(list_packs()), len(choices.packs)) == (1, 1)
    for label in ("Delete…", "Delete"):
        driver.click_button(label)
    assert (list_packs(), choices.packs, ALPINE.exists()) == ([], [], True)
