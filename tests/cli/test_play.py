import pygame
import pytest

from rally_desktop.cli import main
from rally_desktop.folders import ART
from rally_desktop.ui.app import App
from tests.driver import Driver
from tests.ui.scenes.menus import rig, saved


@pytest.fixture
def opened(monkeypatch):
    """The scene that each command line opened on, after one frame."""
    scenes = []

    def one_frame(app):
        app.frame(pygame.event.get(), 0.1)
        scenes.append(app.scenes[0])

    Driver.close_any()
    monkeypatch.setattr(App, "loop", one_frame)
    return scenes


def test_no_command_opens_the_title(opened):
    assert main([]) == 0
    assert type(opened[0]).__name__ == "TitleScene"


def test_play_takes_its_options(opened):
    assert main(["play", "--game", "rig", "--seats", "human,easy", "--seed", "5"]) == 0
    setup = opened[0].client.table.setup
    assert (setup.game, setup.seed, setup.people) == ("rig", 5, [0])


def test_play_opens_a_position(opened):
    assert main(["play", "--position", str(ART / "lessons" / "7-rig.yaml")]) == 0
    assert opened[0].client.table.adapter.key == "rig"


def test_a_save_is_continued_or_replayed(opened):
    path = saved(rig(None, "normal"), "Friday")
    assert main(["play", str(path)]) == main(["replay", str(path)]) == 0
    assert opened[0].client.table.record.name == opened[1].replay.name == "Friday"


@pytest.mark.parametrize(
    "words",
    [["play"], ["replay"], ["play", "--position"], ["play", "--cards"], ["play", "--track"]],
)
def test_a_bad_file_is_named_and_no_window_opens(opened, words, tmp_path, capsys):
    path = tmp_path / "bad.yaml"
    path.write_text("{")
    assert main([*words, str(path)]) == 1
    assert str(path) in capsys.readouterr().err
    assert opened == []
