import io
import json
import random
import re
import shutil
import zipfile
from contextlib import suppress
from dataclasses import replace

import pytest

from rally_desktop import folders
from rally_desktop.cli import main
from rally_desktop.content import archives
from rally_desktop.content.problems import BadFile
from rally_desktop.content.track import limits
from rally_desktop.content.track.courses import read_course
from rally_desktop.content.track.editing import exports, plans
from rally_desktop.content.track.editing.work import CourseWork, TileWork
from rally_desktop.content.track.maps import read_tile
from rally_desktop.content.track.plan import Lay
from rally_desktop.content.track.tile import Side
from tests.content.track import samples


@pytest.fixture
def plan(tmp_path):
    """With a tile of the user's own images, which lies outside the user's folder."""
    samples.write_map(tmp_path / "mine/hoverdrome")
    tile = read_tile(samples.write_map(tmp_path / "mine/alps"))
    return replace(plans.with_tile(plans.new_plan(Side.ALPS), Lay(tile, True), 1), name="Gift")


@pytest.fixture
def export(plan, tmp_path):
    exports.export_course(plan, path := tmp_path / f"gift{exports.ENDING}")
    shutil.rmtree(tmp_path / "mine")
    return path


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def repack(path, changes):
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as old, zipfile.ZipFile(path, "w") as new:
        for name, data in ({name: old.read(name) for name in old.namelist()} | changes).items():
            new.writestr(name, data, zipfile.ZIP_DEFLATED)


def test_a_friend_gets_the_course_with_both_sides_and_its_images(
    plan, export, tmp_path, rally_home
):
    before = files_in(tmp_path)
    theirs = read_course(exports.import_course(export))
    assert (theirs.name, theirs.lays[1].mirrored) == ("Gift", True)
    assert samples.essence(theirs.lays[1].tile) == samples.essence(plan.lays[1].tile)
    assert plans.flipped(theirs).side is Side.HOVERDROME
    assert all(
        path.is_relative_to(rally_home) for path in files_in(tmp_path).keys() - before.keys()
    )


def test_an_export_is_checked_drawn_and_raced_without_being_imported(export, tmp_path, capsys):
    before, picture = files_in(tmp_path), tmp_path / "gift.png"
    assert main(["check", "--json", str(export)]) == 0
    (form,) = json.loads(capsys.readouterr().out)["files"]
    assert (form["kind"], form["name"]) == ("course", "Gift")
    assert main(["render", str(export), "-o", str(picture)]) == 0
    assert main(["simulate", "--games=1", "--seats=easy,easy", f"--track={export}"]) == 0
    assert files_in(tmp_path).keys() - before.keys() == {picture}
    repack(export, {"course.yaml": "side: alsp\ntiles: [start, finish, end]"})
    assert main(["check", str(export)]) == 1
    assert f"{export / 'course.yaml'}, line 1: `side` cannot be" in capsys.readouterr().err


def test_a_course_keeps_its_comments_when_saved_or_saved_as(tmp_path):
    text = "# Mine.\nside: alps  # gentle\ntiles: [start, finish, end]  # short\n"
    (path := tmp_path / "mine.yaml").write_text(text, "utf-16")
    work = CourseWork.open(path)
    work.save_as("Ours")
    work.change(plans.flipped(work.state))
    work.save()
    assert re.findall("#.*", work.path.read_text("utf-8")) == ["# Mine.", "# gentle", "# short"]
    assert read_course(work.path).side is Side.HOVERDROME


def test_an_import_replaces_nothing_and_a_second_adds_nothing(export, rally_home):
    samples.write_map(rally_home / "tracks/alps", samples.map_text(role="end"))
    CourseWork(plans.new_plan(Side.ALPS)).save_as("Gift")
    before = files_in(rally_home)
    course = exports.import_course(export)
    after = files_in(rally_home)
    assert before.items() <= after.items()
    assert (course.name, read_course(course).lays[1].tile.name) == ("gift-2.yaml", "sample-2")
    assert exports.import_course(export) == course
    assert files_in(rally_home) == after


def test_the_boxs_art_is_left_out_of_an_export(tmp_path):
    work = TileWork.open(folders.TRACKS / "starter.tmx")
    work.save_as("Mine")
    plan = plans.with_tile(plans.new_plan(Side.ALPS), Lay(read_tile(work.path)), 1)
    exports.export_course(plan, path := tmp_path / "mine.zip")
    with zipfile.ZipFile(path) as bundle:
        assert bundle.namelist() == ["alps/mine.tmx", "course.yaml"]
    assert read_course(exports.import_course(path)).lays[1].tile.path == work.path


def test_saving_a_course_from_elsewhere_brings_its_tiles(plan, tmp_path):
    (work := CourseWork(plan)).save_as("Kept")
    shutil.rmtree(tmp_path / "mine")
    assert samples.essence(read_course(work.path).lays[1].tile) == samples.essence(
        plan.lays[1].tile
    )


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("../outside.tmx", "", "no export would"),
        ("alps/../../outside.tmx", "", "no export would"),
        ("alps/..\\..\\outside.tmx", "", "no export would"),
        ("assets/00.png", "", "no export would"),
        ("alps/sample.tmx", samples.map_text().replace("sheet", "../../x"), "leads out"),
        ("course.yaml", "side: alps\ntiles: [strat]", "course.yaml, line 2"),
    ],
    ids=range(6),
)
def test_a_bad_export_is_refused_and_leaves_nothing(export, tmp_path, name, data, words):
    repack(export, {name: data})
    before = files_in(tmp_path)
    with pytest.raises(BadFile, match=words):
        exports.import_course(export)
    assert files_in(tmp_path) == before


def test_an_export_that_unpacks_past_the_limit_is_refused(export, monkeypatch):
    monkeypatch.setattr(archives, "MOST_BYTES", limits.MEGABYTE)
    repack(export, {"course.yaml": bytes(limits.MEGABYTE)})
    with pytest.raises(BadFile, match="more than the limit"):
        exports.import_course(export)


def test_a_damaged_export_is_imported_whole_or_refused(plan, export):
    good, dice = export.read_bytes(), random.Random(0)
    for _ in range(60):
        bad = bytearray(good)
        bad[dice.choice((dice.randrange(len(bad)), -dice.randrange(1, 400)))] ^= (
            1 << dice.randrange(8)
        )
        export.write_bytes(bad)
        with suppress(BadFile):
            tile = read_course(exports.import_course(export)).lays[1].tile
            assert samples.essence(tile) == samples.essence(plan.lays[1].tile)
