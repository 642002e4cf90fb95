"""Any text that can be typed, pasted or put in a file can be drawn, stored and read back."""

import json
import random
import shutil
from pathlib import Path

import pytest

from rally_desktop import folders
from rally_desktop.cli import main
from rally_desktop.content.editing.opening import read_work
from rally_desktop.content.textfile import tidy
from rally_desktop.table import Player, Setup, Table
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.scenes.editor import editor_scene
from rally_desktop.ui.scenes.title import TitleScene
from rally_desktop.ui.settings import settings_path
from rally_desktop.ui.tabletop.scene import TableScene
from rally_desktop.ui.widgets import TextField
from tests.driver import Driver
from tests.ui.scenes.menus import from_title, saved
from tests.ui.text.samples import any_texts

HERE = Path(__file__).parent
SEEDS = range(2)
KEYS = ("left", "right", "shift+left", "home", "end", "backspace", "delete", "ctrl+x", "ctrl+v")
SPRINT, STARTER = folders.TRACKS / "courses/sprint.yaml", folders.TRACKS / "starter.tmx"


def fields(driver):
    return [each for each in driver.scene.form.widgets if isinstance(each, TextField)]


def enter(driver, number, text, chance):
    """Type or paste into a field, and give what it then holds. SDL passes on no lone surrogate."""
    text = text.encode(errors="ignore").decode()
    driver.click(fields(driver)[number].rect)
    driver.key("ctrl+a")
    if chance.random() < 0.5 and driver.app.copy(text.replace("\0", "")):
        driver.key("ctrl+v")
    else:
        driver.type(text)
    driver.app.draw()
    driver.key(*chance.sample(KEYS, 3))
    driver.app.draw()
    return fields(driver)[number].text


def fill(driver, seed, rounds=3):
    """Every field, a few times over. Gives what they are left holding."""
    chance, count = random.Random(seed), len(fields(driver))
    assert count
    for number, text in enumerate(any_texts(seed, count * rounds)):
        enter(driver, number % count, text, chance)
    return [field.text for field in fields(driver)]


def look(driver, *labels):
    for label in labels:
        driver.click_button(label)
        driver.settle()
        driver.app.draw()


def restarted():
    Driver.close_any()
    driver = from_title()
    driver.app.draw()
    return driver


@pytest.mark.parametrize("way", [("Rules",), ("Almanac",), ("Saved games", "Open a file…")])
def test_any_search_or_path_can_be_typed(way):
    driver = from_title(*way)
    fill(driver, 1, rounds=12)
    driver.key("return")
    driver.app.draw()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("game", "start"), [("New race", "Start the race"), ("Rig", "Start")])
def test_any_typed_names_come_back_with_the_game(game, start, seed):
    driver = from_title(game)
    typed = fill(driver, seed)
    look(driver, start)
    names = [player.name for player in driver.scene.client.table.players]
    assert all(name == tidy(each) for name, each in zip(names, typed, strict=False) if tidy(each))
    look(driver, "Menu", "Name this game")
    (title,) = fill(driver, seed)
    driver.key("return")

    driver = restarted()
    look(driver, "Saved games", "Continue")
    assert [player.name for player in driver.scene.client.table.players] == names
    assert driver.scene.client.table.record.name == tidy(title)
    look(driver := restarted(), game)
    assert [tidy(field.text) for field in fields(driver)[:2]] == [tidy(one) for one in typed[:2]]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("path", [SPRINT, STARTER], ids=["course", "tile"])
def test_any_words_typed_in_the_editor_are_saved(path, seed):
    def editing(path):
        driver = Driver(Scene, drawing=False)
        driver.app.push(editor_scene(driver.app, read_work(path)))
        driver.frame()
        return driver

    driver = editing(path)
    editor, (_, about) = driver.scene, fill(driver, seed)

    driver.click((1, 1))
    driver.key("ctrl+shift+s")
    fill(driver, seed)
    driver.key("end")
    driver.type("x")
    title = fields(driver)[0].text
    driver.key("return")
    assert editor.work.path.is_relative_to(folders.user_data())
    assert [tidy(one.text) for one in fields(editing(editor.work.path))] == [
        tidy(title),
        tidy(about),
    ]


def in_yaml(text):
    return '"' + "".join(f"\\U{ord(letter):08x}" for letter in text) + '"'


def in_xml(text):
    return '"' + "".join(f"&#{ord(letter)};" for letter in text) + '"'


def names(seed):
    """One in eight is as wild as it comes. A single wild name has most files refused."""
    for number, text in enumerate(any_texts(seed, 9999)):
        yield text if number % 8 == 7 else tidy(text) or f"\ufe0f{number}"


def position(words):
    title, one, other = (in_yaml(next(words)) for _ in range(3))
    seats = f"  {one}: {{machine: Ion Thrusters}}\n  {other}: {{machine: Ion Thrusters}}\n"
    return ".yaml", f"title: {title}\nphase: race\nseats:\n{seats}"


def cards(words):
    name, inventor, short, about, cockpit, part = (in_yaml(next(words)) for _ in range(6))
    return ".yaml", (
        f"parts:\n- {{name: {name}, deck: gold, valves: up, slots: heat, per: 3, effects: motion,"
        " scrap: {cogs: 1}}\n"
        f"inventors:\n- name: {inventor}\n  short: {short}\n  about: {about}\n"
        f"  cockpit: {{name: {cockpit}, valves: [left, right]}}\n"
        f"  part: {{name: {part}, valves: [left, right], slots: heat, per: 3, effects: motion}}\n"
    )


def course(words):
    name, about = in_yaml(next(words)), in_yaml(next(words))
    return ".yaml", f"name: {name}\nabout: {about}\nside: alps\ntiles: [start, finish, end]\n"


def tile(words):
    text = (folders.TRACKS / "alps/divide.tmx").read_text(encoding="utf-8")
    text = text.replace("../tilesets", (folders.TRACKS / "tilesets").as_posix())
    return ".tmx", text.replace('"High Pass"', in_xml(next(words)))


def save(words):
    players = (Player("Seat one"), Player("Seat two", "easy"))
    text = saved(Table.new(Setup("rig", players, seed=2)), "The title").read_text(encoding="utf-8")
    for name in ("Seat one", "Seat two", "The title"):
        text = text.replace(name, json.dumps(next(words))[1:-1])
    return ".json", text


@pytest.mark.parametrize("write", [position, cards, course, tile, save])
def test_any_name_in_a_file_is_drawn_or_clearly_refused(write, tmp_path, capsys):
    words, drawn = names(write.__name__), 0
    for _ in range(12):
        suffix, text = write(words)
        (path := tmp_path / f"odd{suffix}").write_text(text, encoding="utf-8")
        if main(["check", "--json", str(path)]) == main(["check", str(path)]) == 0:
            if not drawn:  # Drawing is the slow part.
                assert main(["render", str(path), "-o", str(tmp_path / "odd.png")]) == 0
            drawn += 1
        else:
            said = capsys.readouterr()
            assert path.name in said.out + said.err
        capsys.readouterr()
    assert drawn


@pytest.mark.parametrize("seed", SEEDS)
def test_any_names_in_the_settings_are_shown(seed):
    words = any_texts(seed, 99)
    setups = {
        game: {"game": game, "players": [{"name": next(words)}, {"name": next(words)}]}
        for game in ("rally", "rig")
    }
    setups["rally"] |= {"track": next(words), "cards": next(words)}
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    stored = {"last_setup": setups, "tips_seen": [next(words)], "hands": next(words)}
    settings_path().write_text(json.dumps(stored))
    look(restarted(), "New race", "Start the race")
    look(restarted(), "Rig", "Start")
    look(restarted(), "Saved games")


def test_a_position_with_a_name_of_no_width_is_drawn(tmp_path):
    assert main(["render", str(HERE / "invisible-name.yaml"), "-o", str(tmp_path / "out.png")]) == 0


def test_a_save_of_the_first_release_with_a_name_of_no_width_opens():
    (saves := folders.user_data() / "saves").mkdir(parents=True)
    shutil.copy(HERE / "invisible-name-1.0.0.json", saves)
    driver = Driver(TitleScene)
    look(driver, "Saved games", "Continue")
    assert isinstance(driver.scene, TableScene)
    assert driver.scene.client.table.players[0].name == "\ufe0f"
