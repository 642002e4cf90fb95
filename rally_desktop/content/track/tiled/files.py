"""Opening Tiled's files, and following the paths by which they name each other."""

import os
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from rally_desktop import folders
from rally_desktop.content.problems import bad_file
from rally_desktop.content.textfile import fold, read_text
from rally_desktop.content.track import limits
from rally_desktop.content.track.tiled.from_json import parse_json
from rally_desktop.content.track.tiled.tree import line_of, parse_xml

_LINKS = {"tileset": "source", "image": "source", "object": "template"}
_JSON_ENDINGS = (".tmj", ".tsj", ".tj", ".json")
_LONGEST_TAIL = 4


def user_tracks() -> Path:
    """Laid out like the box's tracks folder. It may not exist yet."""
    return folders.user_data() / "tracks"


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(folders.TRACKS.resolve())


def is_tiled(path: Path) -> bool:
    """Whether it is a map, a tileset or a template, going by its ending."""
    return path.suffix.lower() in (".tmx", ".tsx", ".tx", ".xml", *_JSON_ENDINGS)


def parse(text: str, file: Path, tag: str | None = None) -> Element:
    """XML or JSON, whose root must be any `tag` that is given. Raises BadFile."""
    first = text.lstrip()[:1]
    is_json = first == "{" or (first not in ("<", "") and file.suffix.lower() in _JSON_ENDINGS)
    root = parse_json(text, file) if is_json else parse_xml(text, file)
    if tag and root.tag != tag:
        raise bad_file(file, line_of(root), f"this is not a Tiled {tag}")
    return root


def load(path: Path, tag: str | None = None) -> Element:
    return parse(read_text(path, limits.MAP_BYTES), path, tag)


def links(root: Element) -> Iterator[tuple[Element, str]]:
    """Each element that needs another file, and the attribute that names it."""
    for element in root.iter():
        if (name := _LINKS.get(element.tag)) and element.get(name):
            yield element, name


def locate(written: str, folder: Path) -> Path | None:
    """The file that a path means, though it was written on another machine.

    Where it leads nowhere, its last few parts are looked for nearby, among the user's tracks and
    in the box, in any letter case.
    """
    written = written.strip().replace("\\", "/")
    # Windows would go out on the network for a path that begins with two slashes.
    if not written.startswith("//") and _is_file(direct := _tidy(folder / written)):
        return direct
    parts = [part for part in written.split("/") if part not in ("", ".", "..") and ":" not in part]
    for length in range(min(_LONGEST_TAIL, len(parts)), 0, -1):
        for base in (folder, _tidy(folder).parent, user_tracks(), folders.TRACKS):
            if found := in_any_case(base, *parts[-length:]):
                return _tidy(found)
    return None


def in_any_case(base: Path, *parts: str) -> Path | None:
    """The file at base/parts, as a file system that ignores case would find it."""
    if _is_file(exact := base.joinpath(*parts)):
        return exact
    try:
        for part in parts:
            wanted = fold(part)
            base = min(entry for entry in base.iterdir() if fold(entry.name) == wanted)
    except (OSError, ValueError):
        return None
    return base if _is_file(base) else None


def relative(target: Path, folder: Path) -> str:
    """As Tiled writes a path."""
    try:
        return Path(os.path.relpath(target, folder)).as_posix()
    except ValueError:  # On another drive.
        return target.as_posix()


def version(path: Path) -> tuple[int, int] | None:
    """Changes whenever the file does."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _tidy(path: Path) -> Path:
    """Without `..`, even where the folder it climbs out of does not exist yet."""
    return Path(os.path.normpath(path.absolute()))


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False
