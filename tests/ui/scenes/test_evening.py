"""From the title screen to four people racing, a late-comer, and a champion."""

import pygame

from rally_desktop.table import Player, Setup, Table, championship
from rally_desktop.ui.scenes.result import ResultScene
from rally_desktop.ui.settings import load_settings
from tests.ui.scenes.menus import at_table, from_title, rig, saved

NAMES = ["Ann", "Bob", "Cy", "Дарья"]


def seats(table):
    return [player.bot or player.name for player in table.players]


def seat_four(driver):
    driver.click_button("New race")
    driver.click_button("Name")
    for name in NAMES:
        if name != NAMES[0]:
            driver.key("return")
        driver.type(name)
    driver.click_button("Start the race")
    return driver.scene.client.table


def test_four_people_are_racing_within_six_gestures_and_their_names(monkeypatch):
    driver, gestures = from_title(), []
    post = driver.post

    def counting(kind, **details):
        gestures.extend([kind] * (kind in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)))
        post(kind, **details)

    monkeypatch.setattr(driver, "post", counting)
    table = seat_four(driver)
    assert len(gestures) == 6
    assert seats(table) == NAMES
    assert all(map(table.can_act, range(4))) and not driver.scene.client.curtain


def test_one_click_seats_a_recent_player_and_another_gives_the_seat_up():
    seat_four(from_title())
    driver = from_title("New race", "Ann", "Cy")
    assert seats(driver.scene.choices.setup) == ["normal", "Bob", "normal", "Дарья"]
    for label in ("Cy", "Start the race"):
        driver.click_button(label)
    assert seats(driver.scene.client.table) == ["Cy", "Bob", "normal", "Дарья"]
    assert load_settings().recent_players == ("Cy", "Bob", "Дарья", "Ann")
    driver = from_title("Rig", "Ann", "Bob")
    assert driver.widget("Cy").reason
    driver.click_button("Start")
    assert seats(driver.scene.client.table) == ["Ann", "Bob"]


def test_the_titles_buttons_never_change_places():
    def places():
        driver = from_title()
        return {label: driver.place(label) for label in driver.labels()}

    first = places()
    from_title().app.change_settings(lessons_done=("build",))
    assert places() == first
    saved(rig(None, "normal"))
    assert places() == first
    seat_four(from_title())
    assert places() == first


def test_a_late_comer_types_over_a_bot_and_anyone_is_renamed():
    players = Player("Ann"), Player("Tin", "easy"), Player("Can", "easy")
    table = Table.new(Setup(players=players, seed=1, secret_hands=False))
    driver = at_table(table)
    for label in ("Menu", "Change seats", "Ann"):
        driver.click_button(label)
    for typed in ("a", "Dee", ""):
        driver.type(typed)
        driver.key("return")
    driver.key("return")
    assert seats(table) == ["Anna", "Dee", "easy"]
    assert [seat.name for seat in driver.scene.game.seats] == ["Anna", "Dee", "Can"]
    assert table.can_act(1)
    assert load_settings().recent_players == ("Anna", "Dee")


def test_a_second_person_at_rig_ends_the_first_ones_being_you():
    driver = from_title("Rig", "Start", "Menu", "Change seats", "Tinker")
    table = driver.scene.client.table
    assert seats(table) == ["You", "normal"]
    driver.type("Dee")
    driver.click_button("Change")
    assert seats(table) == ["Player 1", "Dee"]
    assert not any("You" in line.text for line in table.log)


def test_a_championship_is_resumed_in_and_between_races_and_ends_with_a_champion():
    def finish(driver):
        table = driver.scene.client.table
        driver.scene.client.change_seat(0, "easy")
        table.settle()
        driver.settle()
        assert isinstance(driver.scene, ResultScene)
        return table

    driver = from_title("New race", "×", "×", "Sprint", "Championship", "Start the championship")
    finish(driver)
    assert driver.says("Race 1") and "Rematch" not in driver.labels()
    assert from_title().widget("Continue").note.startswith("After race 1 of 3")
    driver = from_title("Continue")
    driver.settle()
    driver.click_button("Next race")
    assert from_title().widget("Continue").note.startswith("Race 2, round 1")
    driver = from_title("Saved games", "Continue")
    finish(driver)
    driver.click_button("Next race")
    table = finish(driver)
    best, _ = championship.standings(championship.races_run(table.record))
    assert len(best.points) == 3
    assert driver.says(" is the champion") and str(best.total) in driver.words()
    assert driver.says(table.players[best.seat].name[:5])
    driver.app.home()
    assert driver.widget("Continue").reason
