"""What holds for every menu: it fits, the keyboard reaches all of it, and no input breaks it."""

import random
from itertools import combinations

import pygame
import pytest

from rally_desktop.content.track.plan import CHALLENGE_TILES
from rally_desktop.rules.course import Site
from rally_desktop.table import Player, Setup, Table
from rally_desktop.ui.scenes.title import TitleScene
from rally_desktop.ui.tabletop.scene import TableScene
from rally_desktop.ui.widgets import Button
from rally_desktop.ui.widgets.files import FileChooser
from rally_desktop.ui.window import SMALLEST_WINDOW
from tests.driver import ODD_NAMES
from tests.ui.scenes.menus import at_table, from_title, rig, saved

FROM_TITLE = [
    (),
    ("Rig",),
    ("Learn to play",),
    ("Saved games",),
    ("Saved games", "Replay"),
    ("Saved games", "Open a file…"),
    ("Almanac", "Inventors"),
    ("Rules",),
    ("Settings",),
    ("Credits",),
    ("New race", *["Add a racer"] * 4),
    ("New race", "Any inventor"),
    ("New race", "Choose a course"),
    ("New race", "Add Challenge tiles"),
    ("New race", "Card set: standard"),
]
KEYS = ["tab", "shift+tab", "up", "down", "left", "right", "return", "return", "space", "escape"]
KEYS += ["home", "end", "page up", "page down", "delete", "backspace", "f1", "f2", "ctrl+a"]


def check_layout(driver):
    """In the smallest window, and then with the largest interface, where there is least room."""
    for size, scale in ((SMALLEST_WINDOW, 1.0), ((1280, 720), 1.5)):
        driver.app.change_settings(ui_scale=scale)
        driver.resize(size)
        driver.app.draw()
        driver.frame()
        form, room = driver.scene.form, getattr(driver.scene, "plate", driver.app.rect)
        assert [each.name for each in form.widgets if not room.contains(each.rect)] == []
        stops = [each for each in form.widgets if each.focusable]
        pairs = combinations(stops, 2)
        assert [(a.name, b.name) for a, b in pairs if a.rect.colliderect(b.rect)] == []
    reached = set()
    for _ in stops:
        driver.key("tab")
        reached.add(form.focused)
    assert reached == set(stops)
    scene = driver.scene
    driver.key("f1")
    assert driver.says("Keys")
    driver.key("escape")
    assert driver.scene is scene


@pytest.mark.parametrize("way", FROM_TITLE, ids=lambda way: way[-1] if way else "Title")
def test_a_menu_fits_and_the_keyboard_reaches_all_of_it(way):
    saved(rig(None, "normal"))
    driver = from_title(*way)
    check_layout(driver)
    driver.key(*["escape"] * 2)
    assert isinstance(driver.scene, TitleScene)


def test_the_screens_of_a_race_fit_eight_odd_names():
    players = tuple(Player(name, "normal") for name in (*ODD_NAMES, "", "", ""))
    driver = at_table(Table.new(Setup(players=players, middles=0, seed=1, championship=())))
    for tab in ("Championship", "Standings", "Machines", "Statistics"):
        driver.click_button(tab)
        driver.settle()
        check_layout(driver)
    driver.key("escape")
    driver.click_button("Menu")
    for label in ("Championship", "Full log", "Dice rolled", "Almanac"):
        check_layout(driver)
        driver.click_button(label)
        check_layout(driver)
        driver.key("escape")


def test_eight_seats_can_change_hands_in_the_least_room():
    driver = at_table(Table.new(Setup(players=(Player(),) * 8, middles=0, seed=1)))
    driver.click_button("Menu")
    driver.click_button("Change seats")
    check_layout(driver)


def test_the_editors_fit_with_their_fullest_sidebars():
    driver = from_title("Track editor")
    check_layout(driver)
    for label in ("New tile…", "A straight"):
        driver.click_button(label)
    driver.settle()
    editor = driver.scene
    spot = editor.tile.spots[3]
    driver.click(editor.canvas.projection.point(spot.at))
    editor.set_spot(spot._replace(challenge=CHALLENGE_TILES[Site.RAILS], finish=True))
    assert "Smooth Motion" in driver.labels()
    check_layout(driver)


def test_the_house_rules_have_a_sheet_where_the_page_has_no_room():
    driver = from_title("Settings", "150%", "Done", "New race", "House rules", "First printing")
    assert "Card set: standard" in driver.labels()
    check_layout(driver)
    driver.click_button("Done")
    driver.click_button("Start the race")
    assert driver.scene.client.table.setup.edition == "first"


def monkey_step(driver, chance):
    widgets = [each for each in driver.scene.form.widgets if each.focusable]
    rect = chance.choice(widgets).rect if widgets else driver.app.rect
    place = chance.randrange(rect.left, rect.right), chance.randrange(rect.top, rect.bottom)
    match chance.choices(range(7), (40, 34, 6, 6, 6, 1, 1))[0]:
        case 0:
            driver.click(place, chance.choice((1, 1, 1, 3)))
        case 1:
            driver.key(chance.choice(KEYS))
        case 2:
            driver.type(chance.choice((*ODD_NAMES, "7", " ", "\0\n")))
        case 3:
            driver.wheel(chance.choice((-3, 1)), place)
        case 4:
            driver.drag(place, (chance.randrange(1280), chance.randrange(720)))
        case 5:
            driver.press(place)
            driver.resize((chance.randrange(1280, 1500), chance.randrange(720, 1000)))
            driver.release()
        case _:
            driver.blur()


def run_monkey(seed, steps):
    saved(rig("easy", "normal"))
    saved(rig(None, "normal", friendly=True))
    driver, chance, visited = from_title(), random.Random(seed), set()
    for step in range(steps):
        scene = driver.scene
        visited.add(type(scene))
        # It must not wander through the real disk, nor into scenes that have their own monkey.
        if isinstance(scene, FileChooser) or ".editor." in type(scene).__module__:
            driver.app.remove(scene)
        elif isinstance(scene, TableScene):
            driver.click_button("Menu")
        elif step % 60 == 0:
            driver.app.home()
            buttons = [each for each in driver.scene.form.widgets if isinstance(each, Button)]
            driver.click(buttons[step // 60 % len(buttons)].rect)
        else:
            monkey_step(driver, chance)
        if step % 12 == 0:
            driver.app.draw()
    pygame.event.clear()
    return visited


def test_a_monkey_breaks_nothing():
    assert len(run_monkey(seed=1, steps=600)) >= 10
