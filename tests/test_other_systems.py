"""What Windows and macOS do differently, as far as it can be imitated."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from rally_desktop.content import textfile
from rally_desktop.content.track.editing.storage import file_name
from rally_desktop.table import disk
from rally_desktop.ui.editor import tiled


@pytest.fixture
def scanner(monkeypatch):
    """Holds each file against so many tries to replace or delete it."""

    def hold(tries):
        for name in ("replace", "unlink"):
            change, refused = getattr(Path, name), []

            def held(path, *args, change=change, refused=refused, **options):
                if path.exists() and refused.count(path) < tries:
                    refused.append(path)
                    raise PermissionError(13, "Access is denied")
                return change(path, *args, **options)

            monkeypatch.setattr(Path, name, held)

    monkeypatch.setattr(textfile, "_WAITS", (0, 0, 0))
    return hold


def test_a_save_waits_for_a_virus_scanner(scanner, tmp_path):
    save = tmp_path / "saves" / "game.json"
    disk.write_with_backup(save, b"old")
    scanner(3)
    disk.write_with_backup(save, b"new")
    kept = {path.name: path.read_bytes() for path in save.parent.iterdir()}
    assert kept == {"game.json": b"new", "game.json.bak": b"old"}
    disk.delete(save)
    assert not save.exists()


def test_a_file_that_is_never_let_go_stays_as_it_was(scanner, tmp_path):
    save = tmp_path / "game.json"
    save.write_bytes(b"old")
    scanner(100)
    with pytest.raises(PermissionError):
        disk.write_with_backup(save, b"new")
    assert save.read_bytes() == b"old"


@pytest.mark.parametrize("title", ["CON", "aux", "Nul.txt", "com1 ", "Up... ", "a:b?*", "LPT1."])
def test_any_title_gives_a_name_that_windows_takes(title):
    name = file_name(title)
    assert name == name.lower() and not {*name} & {*'<>:"/\\|?*. '}
    assert name not in ("con", "aux", "nul", "com1", "lpt1")


@pytest.mark.parametrize(
    ("folder", "program"),
    [("ProgramFiles", "Tiled/tiled.exe"), ("HOME", "Applications/Tiled.app/Contents/MacOS/Tiled")],
)
def test_tiled_is_found_where_its_installer_puts_it(folder, program, tmp_path, monkeypatch):
    if sys.platform == "win32" and folder == "HOME":
        pytest.skip("Windows runs only what has an ending.")
    (tmp_path / program).parent.mkdir(parents=True)
    (tmp_path / program).touch(0o755)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv(folder, str(tmp_path))
    assert Path(tiled.find()) == tmp_path / program


@pytest.mark.parametrize("words", [["simulate", "--games", "1", "--cards"], ["check", "--json"]])
def test_a_console_that_is_not_utf_8_gets_every_report(words, tmp_path):
    cards = tmp_path / "Зоя.yaml"
    box = (Path(__file__).parents[1] / "cards.yaml").read_text(encoding="utf-8")
    cards.write_text(box.replace("Cowcatcher", "Котёл"), encoding="utf-8")
    run = subprocess.run(
        [sys.executable, "-m", "rally_desktop", *words, cards],
        env=os.environ | {"PYTHONIOENCODING": "cp437"},
        capture_output=True,
    )
    assert run.returncode == 0, run.stderr
    said = run.stdout.decode("cp437")
    assert "Котёл" in str(json.loads(said)) if "--json" in words else "Hub Motor" in said
