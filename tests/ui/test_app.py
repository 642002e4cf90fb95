import os
import subprocess
import sys

import pygame
import pytest

from rally_desktop.table import Player, Setup, Table
from rally_desktop.table.saves import latest_save, read_save
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.scenes import launch
from rally_desktop.ui.scenes.starting import table_scene
from rally_desktop.ui.widgets import message
from tests.driver import Driver


class Probe(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.heard = []
        self.form.keyboard = False

    def layout(self, size):
        self.heard.append(size)

    def handle(self, event):
        if event.type == pygame.KEYDOWN:
            self.heard.append(pygame.key.name(event.key))

    def lose_focus(self):
        self.heard.append("left")

    def resume(self):
        self.heard.append("back")


def test_a_dialog_takes_the_input_until_it_is_closed():
    driver = Driver(Probe)
    probe = driver.scene
    message(driver.app, "Note", "Words")
    driver.key("a", "return", "b")
    assert probe.heard == [(1280, 720), "left", "back", "b"]


def test_a_resize_lets_go_and_lays_out_again_at_the_new_scale():
    driver = Driver(Probe)
    driver.resize((1920, 1080))
    assert driver.scene.heard[1:] == ["left", (1920, 1080)]
    assert driver.app.px(10) == 10


def test_a_held_enter_acts_once_and_a_held_arrow_repeats():
    driver = Driver(Probe)
    for key in ("return", "return", "left", "left"):
        driver.key_down(key)
    assert driver.scene.heard[1:] == ["return", "left", "left"]


def test_settings_that_cannot_be_written_still_apply(rally_home):
    rally_home.write_text("a file where the folder should be")
    driver = Driver(Probe)
    driver.app.change_settings(tips=False)
    driver.frame()
    assert not driver.app.settings.tips
    assert "could not be saved" in driver.app.toasts.showing[0].lines[0]


def test_a_crash_saves_the_game_writes_a_log_and_tells_where(rally_home, capsys):
    def doomed(window):
        table = Table.new(Setup("rig", (Player("Zoë"), Player("Ann")), seed=1))
        window.soon(lambda: 1 / 0)
        return table_scene(window, table)

    Driver.close_any()
    assert launch.run(doomed) == 1
    (log,) = (rally_home / "logs").iterdir()
    told = capsys.readouterr().err
    assert str(log) in told
    assert str(latest_save()) in told
    assert "ZeroDivisionError" in log.read_text("utf-8")
    assert read_save(latest_save()).setup.players[0].name == "Zoë"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("words", [[], ["play", "--game", "rig"]])
def test_with_no_display_it_says_so_and_starts_no_game(words):
    screenless = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in screenless}
    command = [sys.executable, "-m", "rally_desktop", *words]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert "no display" in done.stderr
    assert "Traceback" not in done.stderr
    assert latest_save() is None
