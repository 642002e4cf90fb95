"""`pip install`, into clean environments outside the checkout."""

import json
import subprocess
import sys

import pytest

from rally_desktop.folders import BOX
from tests.programs import need

pytestmark = pytest.mark.packaging

PIP = [sys.executable, "-m", "pip", "-q", "--disable-pip-version-check"]
SERVE_A_PHONE = """
from rally_desktop.cli.bench.scripted_phone import ScriptedPhone
from rally_desktop.phone import Phones, addresses
phones = Phones("127.0.0.1", 0, print, print)
assert addresses() and phones.qr()
assert b"<script" in ScriptedPhone(phones.port).fetch("/")
"""


def wheel(folder):
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, BOX], check=True)
    return next(folder.glob("*.whl"))


def git_url(_folder):
    need("git")
    return f"git+{BOX.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_command_plays_a_game(source, tmp_path, away):
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    subprocess.run(
        [*PIP, "--python", venv, "install", "--no-compile", source(tmp_path)], check=True
    )
    rally = venv / ("Scripts/rally.exe" if sys.platform == "win32" else "bin/rally")

    away.run(rally, "check")
    away.run(rally.with_name("python"), "-c", SERVE_A_PHONE)
    results = json.loads(away.run(rally, "simulate", "--games", "1", "--seed", "1", "--json"))
    assert (results["games"], results["unfinished"]) == (1, 0)
