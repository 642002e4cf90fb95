"""Keeping tiles and courses in the user's folder, where Tiled can open them too."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from pathvalidate import sanitize_filename

from rally_desktop import folders
from rally_desktop.content.problems import BadFile
from rally_desktop.content.textfile import fold, write_safely
from rally_desktop.content.track import locations
from rally_desktop.content.track.editing.draft import Draft
from rally_desktop.content.track.tile import Side
from rally_desktop.content.track.tiled import files
from rally_desktop.content.track.tiled.files import user_tracks
from rally_desktop.content.track.tiled.tree import to_text

TILED_PROJECT = "rally.tiled-project"

_FOR_TILED = (TILED_PROJECT, "objecttypes.xml", "starter.tmx")


def file_name(title: str) -> str:
    """Without an ending, and good on every system. Two titles may give the same."""
    words = re.sub("[ .]+", "-", sanitize_filename(fold(title)))[:40].strip("-")
    return sanitize_filename(words) or "untitled"  # Trimming can leave a reserved name.


def unused(title: str, taken: Callable[[str], object]) -> str:
    """Its file name, or else that with the first number after it that is free."""
    name = file_name(title)
    numbered = (name if number == 1 else f"{name[:35].strip('-')}-{number}" for number in count(1))
    return next(one for one in numbered if not taken(one))


def tiles_named(name: str) -> list[Path]:
    """The box's and the user's, on either side."""
    places = (root / side for root in (folders.TRACKS, user_tracks()) for side in Side)
    return [path for place in places for path in locations.maps_in(place) if _is_called(path, name)]


def courses_named(name: str) -> list[Path]:
    """The box's and the user's."""
    return [path for path in locations.course_files() if _is_called(path, name)]


def tile_path(side: Side, name: str) -> Path:
    """A map that is there keeps its spelling, or it might hide the new one."""
    path = user_tracks().absolute() / side / f"{name}.tmx"
    return files.in_any_case(path.parent, path.name) or path


def course_path(name: str) -> Path:
    return locations.user_courses().absolute() / f"{name}.yaml"


def copy_tilesets() -> None:
    """Gives the user's folder the box's tilesets and Tiled project. Raises OSError."""
    mend_tilesets()
    for source, copy in _copies():
        if not copy.exists():
            write_safely(copy, source.read_bytes())
    # Without a session that names it, Tiled 1.8 ignores a project on its command line.
    if not (session := (user_tracks() / TILED_PROJECT).with_suffix(".tiled-session")).exists():
        write_safely(session, json.dumps({"project": TILED_PROJECT}).encode())


def mend_tilesets() -> None:
    """Completes any copy that was cut short. One that the user has changed is left alone."""
    for source, copy in _copies():
        with suppress(OSError):
            shorter = copy.stat().st_size < source.stat().st_size
            if shorter and (whole := source.read_bytes()).startswith(copy.read_bytes()):
                write_safely(copy, whole)


def needed_files(path: Path) -> list[Path]:
    """A map, and whatever it shows: tilesets, templates and images."""
    found = [path]
    for file in found:
        with suppress(BadFile):
            for element, name in files.links(files.load(file)) if files.is_tiled(file) else ():
                target = files.locate(element.get(name, ""), file.parent)
                if target and target not in found:
                    found.append(target)
    return found


def moved(draft: Draft, folder: Path) -> str:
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


def _is_called(path: Path, name: str) -> bool:
    return fold(path.stem) == fold(name)


def _copies() -> Iterator[tuple[Path, Path]]:
    sheets = (path for path in folders.TRACKS.glob("tilesets/**/*.*") if path.suffix != ".svg")
    for source in (*sheets, *(folders.TRACKS / name for name in _FOR_TILED)):
        yield source, user_tracks() / source.relative_to(folders.TRACKS)
