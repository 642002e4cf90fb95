"""The archive that `tools/run.py build` left in dist/, used as someone without Python would."""

import hashlib
import json
import re
import shutil
import sys
import time
from operator import ne
from pathlib import Path

import pytest

from rally_desktop import __version__
from rally_desktop.cli.bench.scripted_phone import ScriptedPhone
from rally_desktop.folders import BOX, CARDS
from rally_desktop.table import saves
from rally_desktop.ui.settings import Settings, save_settings
from tests.content.packs.making import image_file
from tests.phone.hosting import scrapping
from tests.ui.race.window import drag_a_die
from tools.compile_rules import is_current

pytestmark = pytest.mark.packaging

SUFFIX, PROGRAM = {
    "win32": (".zip", "rally/rally.exe"),
    "darwin": (".tar.gz", "Rally Desktop.app/Contents/MacOS/rally"),
}.get(sys.platform, (".tar.gz", "rally/rally"))
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb or Linux's layout")


@pytest.fixture(scope="module")
def archive():
    found = list((BOX / "dist").glob(f"rally-{__version__}-*{SUFFIX}"))
    assert found, "run `python3 tools/run.py build` first"
    return found[0]


@pytest.fixture(scope="module")
def rally(archive, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked") / "Mes jeux préférés"
    shutil.unpack_archive(archive, folder)
    written = {path: path.stat().st_mtime_ns for path in folder.rglob("*")}
    for path in written:
        path.chmod(path.stat().st_mode & ~0o222)
    yield folder / PROGRAM
    for path in written:
        path.chmod(path.stat().st_mode | 0o200)
    # Permissions do not stop root, so look as well.
    assert {path: path.stat().st_mtime_ns for path in folder.rglob("*")} == written


def test_the_archive_is_small_and_matches_its_checksum(archive):
    assert archive.stat().st_size <= 45_000_000
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    assert Path(f"{archive}.sha256").read_text().split() == [digest, archive.name]


@on_linux
def test_it_carries_licences_an_icon_and_a_desktop_entry(rally):
    licensed = " ".join(path.name.lower() for path in (rally.parent / "licences").iterdir())
    for name in ("python", "pygame-ce", "pytmx", "pyyaml", "resvg", "cinzel", "alegreya"):
        assert name in licensed
    for name in ("websockets", "segno", "ifaddr", "rally-desktop", "native"):
        assert name in licensed
    assert (rally.parent / "rally-desktop.png").read_bytes().startswith(b"\x89PNG")
    assert "Exec=rally" in (rally.parent / "rally-desktop.desktop").read_text()


@on_linux
def test_each_crate_in_resvg_has_its_licence(rally):
    (listing,) = rally.parent.glob("licences/resvg*/*.cyclonedx.json")
    crates = json.loads(listing.read_bytes())["components"]
    built_in = {crate["name"] for crate in crates if crate.get("scope") != "excluded"}
    assert "tiny-skia" in built_in
    assert built_in <= set((rally.parent / "licences/native/rust-crates.txt").read_text().split())


def test_it_knows_its_version(rally, away):
    assert away.run(rally, "--version").split() == ["rally", __version__]


def test_it_carries_the_same_box_as_the_checkout(rally, away):
    from_source = away.run(sys.executable, "-m", "rally_desktop", "check", "--json")
    assert json.loads(away.run(rally, "check", "--json")) == json.loads(from_source)


def test_it_draws_cards(rally, away):
    away.run(rally, "render", CARDS, "-o", "cards.png")
    assert (away.folder / "cards.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("game", ["rally", "rig"])
def test_worker_processes_play_games(rally, away, game):
    options = f"--game {game} --seats normal,normal --games 2 --jobs 2 --seed 1 --json"
    results = json.loads(away.run(rally, "simulate", *options.split()))
    assert (results["games"], results["unfinished"]) == (2, 0)


def test_it_packs_and_prints_a_card_with_a_photograph(rally, away):
    (away.folder / "urn.jpg").write_bytes(image_file(size=(1000, 800)))
    (away.folder / "urn.csv").write_text("name,deck,valves,picture\nUrn,gold,up,urn.jpg")
    away.run(rally, "convert", "urn.csv", "-o", "urn.rallypack")
    away.run(rally, "render", "urn.rallypack", "-o", "urn.pdf")
    assert (away.folder / "urn.pdf").read_bytes().startswith(b"%PDF")


def test_it_plays_the_same_games_as_the_source(rally, away):
    assert len(list(rally.parent.parent.rglob("compiled__mypyc.*"))) == is_current()
    options = (
        "simulate --seats random,normal,hard,expert --track sprint --games 1 --seed 1 --save-to"
    )
    away.run(rally, *options.split(), "built")
    away.run(sys.executable, "-m", "rally_desktop", *options.split(), "source")
    built, source = (
        [saves.read_save(path).moves for path in sorted((away.folder / name).iterdir())]
        for name in ("built", "source")
    )
    assert len(built) == 1 and built == source


def test_it_prints_and_plots_results(rally, away):
    options = "--game rig --seats easy,easy --games 2 --seed 1 --plot plot.png"
    assert "Seat 2" in away.run(rally, "simulate", *options.split())
    assert (away.folder / "plot.png").read_bytes().startswith(b"\x89PNG")


@on_linux
def test_its_window_makes_a_move(rally, away, screen):
    assert drag_a_die(screen, [rally], away.folder, away.env)
    assert screen.quit() == 0, screen.output


@on_linux
def test_its_window_serves_a_phone(rally, away, screen):
    screen.open([rally, "play", "--phones", "--listen", "127.0.0.1:0"], away.env, away.folder)
    port, code = screen.wait_for(lambda: re.findall(r":(\d+)/#(\w+)", screen.output), "a link")[0]
    phone = ScriptedPhone(int(port))
    phone.hello(code)
    phone.send("sit", seat=0, name="Ada")
    phone.wait(lambda: "panel" in phone.screen)
    for path in ("/", "/connection.js", "/fonts/title.ttf", *phone.pictures):
        assert phone.fetch(path).startswith(b"HTTP/1.1 200")
    assert phone.answer(scrapping(phone))["refusal"] is None
    assert screen.quit() == 0, screen.output


@on_linux
def test_its_editor_saves_and_reopens_a_course(rally, away, screen, rally_home):
    def saved_on(side):
        courses = rally_home.glob("tracks/courses/*.yaml")
        return next((path for path in courses if f"side: {side}" in path.read_text()), None)

    screen.open([rally, "edit"], away.env, away.folder)
    screen.key("f", "ctrl+s", "Return")  # turn the course over, and save it under the name offered
    course = screen.wait_for(lambda: saved_on("hoverdrome"), "the course to be saved")
    assert screen.quit() == 0, screen.output

    screen.open([rally, "edit", course], away.env, away.folder)
    screen.key("f", "ctrl+s")
    assert screen.wait_for(lambda: saved_on("alps"), "the course to be turned back") == course
    assert screen.quit() == 0, screen.output


@on_linux
@pytest.mark.parametrize("game", ["rally", "rig"])
def test_hard_bots_think_in_a_process_of_their_own(rally, away, screen, game):
    def moves():
        path = saves.latest_save()
        return len(saves.read_save(path).moves) if path else 0

    options = f"--game {game} --seats hard,hard --seed 1"
    screen.open([rally, "play", *options.split()], away.env, away.folder)
    workers, before = screen.wait_for(screen.workers, "a worker process"), moves()
    screen.wait_for(lambda: moves() > before + 2, "three more moves")
    assert screen.workers() == workers
    assert screen.quit() == 0, screen.output


@on_linux
def test_its_window_runs_a_race_to_the_end(rally, away, screen):
    def ended():
        return [one for one in saves.list_saves() if one.summary and one.summary.over]

    save_settings(Settings(animation_speed=0), Settings())
    options = "--seats easy,easy --track sprint --seed 1"
    screen.open([rally, "play", *options.split()], away.env, away.folder)
    (race,) = screen.wait_for(ended, "the race to end")
    assert race.summary.winners
    assert screen.quit() == 0, screen.output


@on_linux
def test_its_title_leads_to_a_lesson(rally, away, screen):
    screen.open([rally], away.env, away.folder)
    screen.key("Return", "Return")
    assert screen.quit() == 0, screen.output


@on_linux
def test_a_first_start_shows_the_title(rally, away, screen):
    """With `-n 0 -s` it prints how long that took, which docs/figures.md quotes."""
    began, blank, seen = time.monotonic(), screen.glimpse(), []
    screen.open([rally], away.env, away.folder)
    screen.wait_for(lambda: screen.glimpse() != blank, "a picture")
    for _ in range(300):
        seen.append((time.monotonic() - began, screen.glimpse()))
        time.sleep(0.01)
    title = seen[-1][1]
    assert len(set(title)) > 100, "the window is all but plain"
    # The menu is far more than a hundredth of the screen, and whatever drifts behind it is less.
    seconds = next(at for at, then in seen if sum(map(ne, then, title)) < len(title) / 100)
    print(f"\nFrom a first start to the title's menu: {seconds:.2f} s")
    assert screen.quit() == 0, screen.output
