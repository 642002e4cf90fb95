"""Starting Tiled, wherever its installer put it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

_PLACES = (
    *("tiled", "org.mapeditor.Tiled"),
    *("$ProgramFiles/Tiled/tiled.exe", "${ProgramFiles(x86)}/Tiled/tiled.exe"),
    "$LOCALAPPDATA/Programs/Tiled/tiled.exe",
    "/Applications/Tiled.app/Contents/MacOS/Tiled",
    "$HOME/Applications/Tiled.app/Contents/MacOS/Tiled",
    "/var/lib/flatpak/exports/bin/org.mapeditor.Tiled",
)


def find() -> str | None:
    return next(filter(None, map(shutil.which, map(os.path.expandvars, _PLACES))), None)


def start(program: str, paths: Sequence[Path]) -> None:
    """Raises OSError."""
    env = os.environ.copy()
    if getattr(sys, "frozen", False):  # Tiled must not be given the executable's own libraries.
        env["LD_LIBRARY_PATH"] = env.get("LD_LIBRARY_PATH_ORIG", "")
    subprocess.Popen([program, *paths], env=env)
