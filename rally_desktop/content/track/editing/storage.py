"""Keeping tiles and courses in the user's folder, where Tiled can open them too."""

import json
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from rally_desktop import folders
from rally_desktop.content.problems import BadFile
from rally_desktop.content.textfile import fold, write_safely
from rally_desktop.content.track import shelves
from rally_desktop.content.track.editing.draft import Draft
from rally_desktop.content.track.editing.sides import Sides
from rally_desktop.content.track.tile import Side
from rally_desktop.content.track.tiled import files
from rally_desktop.content.track.tiled.files import user_tracks
from rally_desktop.content.track.tiled.tree import to_text

TILED_PROJECT = "rally.tiled-project"

_FOR_TILED = (TILED_PROJECT, "objecttypes.xml", "starter.tmx")
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def file_name(title: str) -> str:
    """Without an ending, and good on every system."""
    name = "-".join(re.findall(r"[^\W_]+", fold(title).replace("'", "")))[:40].strip("-")
    return f"{name}-1" if _WINDOWS_DEVICES.fullmatch(name) else name or "untitled"


def unused(name: str, taken: Callable[[str], object]) -> str:
    """The name itself, or else with the first number after it that is free."""
    numbered = (name if number == 1 else f"{name[:35].strip('-')}-{number}" for number in count(1))
    return next(one for one in numbered if not taken(one))


def tiles_named(name: str, root: Path) -> list[Path]:
    """On either side, in a folder laid out like the box's."""
    maps = (path for side in Side for path in shelves.maps_in(root / side))
    return [path for path in maps if fold(path.stem) == fold(name)]


def tile_path(side: Side, name: str) -> Path:
    return user_tracks().absolute() / side / f"{name}.tmx"


def course_path(name: str) -> Path:
    return shelves.user_courses().absolute() / f"{name}.yaml"


def courses_named(name: str) -> list[Path]:
    own = shelves.courses_in(shelves.user_courses())
    return [path for path in own if fold(path.stem) == fold(name)]


def furnish() -> None:
    """Give the user's folder the box's tilesets and Tiled project. Nothing there is replaced."""
    sheets = (path for path in (folders.TRACKS / "tilesets").rglob("*") if path.suffix != ".svg")
    for source in (*sheets, *(folders.TRACKS / name for name in _FOR_TILED)):
        target = user_tracks() / source.relative_to(folders.TRACKS)
        if source.is_file() and not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    # Without a session that names it, Tiled 1.8 ignores a project on its command line.
    if not (session := (user_tracks() / TILED_PROJECT).with_suffix(".tiled-session")).exists():
        write_safely(session, json.dumps({"project": TILED_PROJECT}).encode())


def save_sides(sides: Sides, name: str) -> None:
    """Raises OSError."""
    furnish()
    for side, draft in sides.items():
        path = tile_path(side, name)
        write_safely(path, _moved(draft, path.parent).encode())


def needed_files(path: Path) -> list[Path]:
    """A map, and whatever of the user's it shows: tilesets, templates and images."""
    found = [path]
    for file in found:
        with suppress(BadFile):
            for element, name in files.links(files.load_any(file)) if files.is_tiled(file) else ():
                target = files.locate(element.get(name, ""), file.parent)
                if target and target not in found and not files.is_shipped(target):
                    found.append(target)
    return found


def _moved(draft: Draft, folder: Path) -> str:
    """The map's text for another folder. A link into the box goes to the user's copy."""
    root, old = draft.root(), draft.path.parent
    for element, name in files.links(root):
        if target := files.locate(element.get(name, ""), old):
            if files.is_shipped(target):
                copy = user_tracks() / target.resolve().relative_to(folders.TRACKS.resolve())
                target = copy if copy.is_file() else target
            element.set(name, files.relative(target, folder))
    for own in root.iterfind(".//property[@type='file']") if folder != old else ():
        if (written := own.get("value")) and ":" not in written:
            own.set("value", files.relative(old / written, folder))
    return to_text(root)
