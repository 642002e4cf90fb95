import json
import shutil
from dataclasses import replace

import pytest

from rally_desktop import folders
from rally_desktop.content.track.catalogue import find_track
from rally_desktop.content.track.locations import user_courses
from rally_desktop.rules.course import Site
from rally_desktop.ui.scenes.challenge_tiles import CourseMap
from rally_desktop.ui.scenes.race_setup import RaceSetup, open_setup
from rally_desktop.ui.settings import settings_path
from tests.ui.scenes.menus import from_title


@pytest.fixture
def driver():
    return from_title("New race")


def start(driver):
    driver.click_button("Start the race")
    return driver.scene.client.table


def stepper(driver, seat):
    return next(each for each in driver.scene.form.widgets if each.name == f"seat {seat}")


def place_tile(driver, label, wanted):
    """On the first space for which `wanted` holds."""
    driver.click_button(label)
    course = next(each for each in driver.scene.form.widgets if isinstance(each, CourseMap))
    space = next(n for n in range(len(course.track.spots)) if wanted(course, n))
    driver.click(course.point_of(space))
    return space


def free(course, space):
    return not course.why_not(space)


def test_every_choice_reaches_the_table_and_the_rematch(driver):
    driver.click_button("Name")
    driver.type("<img src=x>")
    driver.click(stepper(driver, 2).rect)
    driver.click_button("×")
    driver.click_button("Name")
    driver.type("Дарья")
    driver.click_button("Any inventor")
    driver.double_click(driver.place("Nikola Tesla"))
    for label in ("Hoverdrome", "First printing", "Secret", "Cards cannot be turned", "Random"):
        driver.click_button(label)
    driver.type("4x2")
    driver.click_button("Friendly table: allow rewinds")
    driver.click_button("Add Challenge tiles")
    space = place_tile(driver, "Steam Pony", free)
    driver.click_button("Done")
    table = start(driver)
    assert [player.bot for player in table.players] == [None, "easy", "easy"]
    assert (table.players[0].name, table.players[0].inventor) == ("Дарья", "Nikola Tesla")
    assert (table.view(None).edition, table.view(None).turning) == ("first", False)
    assert (table.setup.seed, table.setup.friendly, table.setup.secret_hands) == (42, False, True)
    assert table.track.side == "hoverdrome"
    assert table.view(None).course.spaces[space].challenge.site is Site.PONY

    again = from_title("Rematch").scene.client.table
    assert replace(again.setup, seed=42, players=table.players) == table.setup
    assert (again.players[0], again.view(None).course) == (
        table.players[0],
        table.view(None).course,
    )


def test_a_race_is_set_up_by_keyboard_alone():
    driver = from_title()
    for label in ("New race", "Add a racer", "Any inventor"):
        driver.tab_to(label)
        driver.key("return")
    driver.key("right", "return")
    driver.tab_to("Choose a course")
    driver.key("return", "left", "left", "down", "return")
    driver.tab_to("Add Challenge tiles")
    driver.key("return", "right", "return", "escape", "ctrl+return")
    table = driver.scene.client.table
    assert (len(table.players), table.players[0].inventor) == (5, "Albert Einstein")
    assert table.track.name == "Sprint"
    assert table.view(None).course.spaces[2].challenge.site is Site.POWER_STATION


def test_a_newcomer_is_offered_the_first_game(driver):
    table = start(driver)
    assert table.track.name == "First Game"
    assert [player.bot for player in table.players] == [None, "easy", "easy", "easy"]


def test_there_are_two_to_eight_seats(driver):
    for leaving, label, seats in ((4, "Add a racer", 8), (6, "×", 2)):
        for _ in range(leaving):
            driver.click_button(label)
        assert label not in driver.labels()
        assert len(driver.scene.choices.setup.players) == seats


def test_taking_a_rivals_inventor_takes_it_from_them(driver):
    for _ in range(2):
        driver.click_button("Any inventor")
        driver.click_button("Ada Lovelace")
        driver.click_button("Race as Lovelace")
    assert [each.inventor for each in driver.scene.choices.setup.players[:2]] == [
        None,
        "Ada Lovelace",
    ]


def test_the_presets(driver):
    for label in (*["Add a racer"] * 4, "Hoverdrome", "First printing", "Sprint"):
        driver.click_button(label)
    plan = driver.scene.choices.track.plan
    assert (plan.side, plan.middles) == ("hoverdrome", 1)
    driver.click_button("First game")
    table = start(driver)
    assert (table.track.side, table.track.plan.challenges) == ("alps", ())
    assert (len(table.players), table.view(None).edition) == (6, "revised")


def test_challenge_tiles_come_with_the_advice(driver):
    driver.click_button("First game")
    driver.click_button("Add Challenge tiles")
    place_tile(driver, "Rails", lambda course, space: course.why_not(space))
    assert driver.scene.choices.track.plan.challenges == ()
    for label in ("Rails", "Crowds", "Coal Mine", "Steam Pony"):
        assert not driver.says("at most")
        place_tile(driver, label, free)
    assert driver.says("at most")
    driver.click_button("Put it back in the box")

    def on_a_branch(course, space):
        return free(course, space) and len(course.track.course.spaces[space - 1].next) > 1

    place_tile(driver, "Rails", on_a_branch)
    assert driver.says("one branch of a fork")


def test_a_broken_course_is_listed_with_its_error_and_the_rest_load(driver):
    user_courses().mkdir(parents=True)
    (user_courses() / "bent.yaml").write_text("side: alps\ntiles: [start, divid, finish, end]\n")
    (user_courses() / "mine.yaml").write_text("side: alps\ntiles: [start, hook, finish, end]\n")
    driver.drawing = True
    driver.click_button("Choose a course")
    driver.key("end", "left", "return")
    assert driver.says("bent.yaml, line 2")
    driver.key("return", "right", "return")
    assert driver.scene.choices.track.name == "Mine"


def test_a_card_set_without_inventors_offers_none(driver):
    shelf = folders.user_data() / "cards"
    shelf.mkdir(parents=True)
    (shelf / "few.yaml").write_text("parts: [{name: Pipe, deck: gold, valves: up}]")
    driver.click_button("Card set: standard")
    driver.double_click(driver.place("few.yaml"))
    driver.key("return")
    page = driver.scene
    driver.click(driver.place("Any inventor"))
    assert driver.scene is page
    assert "no inventors" in driver.widget("Any inventor").reason


def test_a_card_set_of_the_users_is_raced_with_until_it_goes_missing(driver):
    shelf = folders.user_data() / "cards"
    shelf.mkdir(parents=True)
    (shelf / "bad.yaml").write_text("parts: 3")
    (shelf / "mine.yaml").write_bytes(folders.CARDS.read_bytes().replace(b"Flywheel", b"Whirligig"))
    driver.click_button("Card set: standard")
    driver.double_click(driver.place("bad.yaml"))
    assert driver.says("bad.yaml, line 1")
    driver.key("return")
    driver.double_click(driver.place("mine.yaml"))
    assert "Whirligig" in start(driver).view(None).box.by_name

    shutil.rmtree(shelf)
    driver = from_title("Rematch")
    assert driver.says("mine.yaml: there is no such file")
    driver.key("return")
    assert "Card set: standard" in driver.labels()


@pytest.mark.parametrize(
    "changes",
    [
        {"players": [{}] * 9},
        {"players": [{}]},
        {"edition": "third"},
        {"game": "chess"},
        {"seed": ""},
    ],
)
def test_a_remembered_set_up_that_makes_no_sense_is_forgotten(changes):
    setup = {"players": [{"name": "Ann"}, {}]} | changes
    last = {"rally": {"setup": setup, "draw": 1, "challenges": []}}
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text(json.dumps({"last_setup": last}))
    players = from_title("New race").scene.choices.setup.players
    assert [player.name for player in players] == [""] * 4


def test_a_remembered_set_up_may_spell_its_numbers_otherwise():
    setup = {"players": [{"name": "Ann"}, {}], "middles": "1"}
    last = {"rally": {"setup": setup, "draw": 1.0, "challenges": []}}
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text(json.dumps({"last_setup": last}))
    setup = from_title("New race").scene.choices.setup
    assert (setup.players[0].name, setup.middles) == ("Ann", 1)


def test_the_editor_can_bring_its_own_course():
    driver, track = from_title(), find_track("daredevil")
    open_setup(driver.app, track)
    assert isinstance(driver.scene, RaceSetup)
    assert start(driver).view(None).course == track.course


def test_rig_is_set_up_and_remembered():
    driver = from_title("Rig", "You")
    driver.type("A&B")
    driver.click(stepper(driver, 2).rect.move(-80, 0))
    driver.click_button("Start")
    for table in (driver.scene.client.table, from_title("Rig", "Start").scene.client.table):
        assert (table.adapter.key, table.players[0].name, table.players[1].bot) == (
            "rig",
            "A&B",
            "easy",
        )


def presets(driver):
    return [name for name in ("First game", "Sprint", "Full race") if driver.widget(name).selected]


def test_a_preset_stays_lit_for_as_long_as_it_holds(driver):
    assert presets(driver) == ["First game"]
    driver.click_button("Add a racer")
    assert presets(driver) == ["First game"]
    driver.click(stepper(driver, 2).rect)
    assert presets(driver) == []
    for name in ("Full race", "Sprint"):
        driver.click_button(name)
        driver.click_button("Hoverdrome")
        driver.click_button("Shuffle the tiles")
        assert presets(driver) == [name]
    start(driver)
    driver.app.home()
    driver.click_button("New race")
    assert presets(driver) == ["Sprint"]


def test_the_playing_time_follows_the_course_and_the_people(driver):
    def minutes():
        (words,) = (each for each in driver.words() if each.endswith(" minutes"))
        return int(words.split()[-2])

    usual = minutes()
    driver.click_button("Sprint")
    short = minutes()
    for _ in ("easy", "a person"):
        driver.click(stepper(driver, 2).rect.inflate(-10, 0).midleft)
    assert short < usual < minutes()


def test_every_choice_explains_itself(driver):

    bare = [
        widget.name
        for widget in driver.scene.form.widgets
        if widget.focusable and not widget.takes_text and not widget.tooltip()
    ]
    assert sorted(bare) == ["Add a racer", "Start the race"]


def test_the_inventors_open_at_one_who_is_free(driver):
    for name in ("Lovelace", "Einstein"):
        driver.click_button("Any inventor")
        driver.click_button(f"Race as {name}")
    assert len({player.inventor for player in start(driver).players}) == 4


@pytest.mark.parametrize("preset", ["Sprint", "Full race"])
def test_a_real_race_keeps_nothing_that_eased_the_first_game(driver, preset):
    for label in ("First game", preset):
        driver.click_button(label)
    table = start(driver)
    assert not table.setup.friendly
    assert {player.bot for player in table.players} == {None, "normal"}


def test_a_seed_is_for_one_game(driver):
    driver.click_button("Sprint")
    driver.click(driver.place("Random"))
    driver.type("42")
    first = start(driver)
    again = [from_title("Rematch").scene.client.table, start(from_title("New race"))]
    assert first.setup.seed == 42 not in [table.setup.seed for table in again]
    assert all(table.track.course.spaces == first.track.course.spaces for table in again)
