from pathlib import Path

import pygame
import pytest

from rally_desktop.cli import main
from rally_desktop.folders import ART, CARDS, TRACKS
from rally_desktop.table import Player, Setup, Table
from tests.content.track import samples

POSITION = Path(__file__).parent.parent / "cases" / "example-round.yaml"
SEATS = "{Ada: {machine: Tesla's Cockpit}, Bob: {machine: Curie's Cockpit}}"


def render(file, output):
    return main(["render", str(file), "-o", str(output)])


def colours(path):
    small = pygame.transform.scale(pygame.image.load(path), (64, 64))
    return len({tuple(small.get_at((x, y))) for x in range(64) for y in range(64)})


@pytest.mark.parametrize(
    "file",
    [
        CARDS,
        TRACKS / "alps" / "hook.tmx",
        TRACKS / "courses" / "sprint.yaml",
        POSITION,
        ART / "lessons" / "7-rig.yaml",
    ],
    ids=lambda path: path.name,
)
def test_each_kind_of_file_is_drawn_and_nothing_else_is_written(file, tmp_path):
    assert render(file, tmp_path / "out.png") == 0
    assert colours(tmp_path / "out.png") > 100
    assert [path.name for path in tmp_path.rglob("*")] == ["out.png"]


def test_a_save_is_drawn_and_left_as_it_was(tmp_path):
    table = Table.new(Setup(players=(Player("A"), Player("B")), seed=1), saving=False)
    save = tmp_path / "game.json"
    table.save_to(save)
    table.close()
    before = save.read_bytes()
    assert render(save, tmp_path / "out.png") == 0
    assert colours(tmp_path / "out.png") > 100
    assert save.read_bytes() == before


def test_a_file_with_no_cards_still_makes_a_sheet(tmp_path):
    (tmp_path / "none.yaml").write_text("format: 1\nparts: []\n")
    assert render(tmp_path / "none.yaml", tmp_path / "out.png") == 0
    assert colours(tmp_path / "out.png") > 1


@pytest.mark.parametrize("text", [None, "", "shopping: [eggs]", "parts: [{name: X}]"])
def test_a_bad_file_is_named_and_the_old_picture_is_kept(text, tmp_path, capsys):
    file, output = tmp_path / "bad.yaml", tmp_path / "out.png"
    if text is not None:
        file.write_text(text)
    output.write_text("old")
    assert render(file, output) == 1
    assert "bad.yaml" in capsys.readouterr().err
    assert output.read_text() == "old"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mine.yaml", "must end in .png"),
        ("folder.png", "is a folder"),
        ("mine.yaml/out.png", "could not be written"),
    ],
)
def test_an_unfit_output_is_refused(name, cause, tmp_path, capsys):
    (tmp_path / "mine.yaml").write_text("parts: []")
    (tmp_path / "folder.png").mkdir()
    assert render(tmp_path / "mine.yaml", tmp_path / name) == 1
    assert cause in capsys.readouterr().err
    assert (tmp_path / "mine.yaml").read_text() == "parts: []"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("alps/sample.tmx", None),
        ("course.yaml", "side: alps\ntiles: [start, sample, finish, end]"),
        ("position.yaml", f"track: alps/sample.tmx\nseats: {SEATS}"),
        ("alps/sheet.png", "parts: []"),
    ],
    ids=["tile", "course", "position", "itself"],
)
def test_a_picture_never_replaces_a_file_that_it_is_drawn_from(name, text, tmp_path, capsys):
    sheet = samples.write_map(tmp_path / "alps").with_name("sheet.png")
    if text:
        (tmp_path / name).write_text(text)
    before = sheet.read_bytes()
    assert render(tmp_path / name, tmp_path / "alps/../alps/sheet.png") == 1
    assert "drawn from this file" in capsys.readouterr().err
    assert sheet.read_bytes() == before


def test_an_image_that_is_cut_short_is_named_and_not_drawn_as_blank(tmp_path, capsys):
    tile = samples.write_map(tmp_path)
    sheet = tile.with_name("sheet.png")
    sheet.write_bytes(sheet.read_bytes()[:60])
    assert render(tile, tmp_path / "out.png") == 1
    assert "`sheet.png` is damaged or cut short" in capsys.readouterr().err
