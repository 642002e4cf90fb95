"""A course as one file for a friend: a zip of the course, the user's tiles and what they show."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pathvalidate import is_valid_filename

from rally_desktop.content import archives
from rally_desktop.content.archives import Contents
from rally_desktop.content.comments import with_comments
from rally_desktop.content.nodes import quoted
from rally_desktop.content.problems import BadFile, bad_file
from rally_desktop.content.textfile import decode, read_bytes, read_text, write_safely
from rally_desktop.content.track import limits, locations
from rally_desktop.content.track.courses import course_text, read_course
from rally_desktop.content.track.editing import storage
from rally_desktop.content.track.packing import ASSET_ENDINGS, Packer, asset_name, renamed
from rally_desktop.content.track.plan import Plan
from rally_desktop.content.track.tile import Side
from rally_desktop.content.track.tiled import files
from rally_desktop.content.track.tiled.files import user_tracks
from rally_desktop.content.track.tiled.tree import line_of
from rally_desktop.content.yamlfile import MOST_BYTES

ENDING = ".rallycourse"

_COURSE = "course.yaml"
_MAP = re.compile(rf"({'|'.join(Side)})/([^/.][^/]*)\.tmx")
_BOX_TILESET = re.compile(r"\.\./tilesets/[\w-]+\.tsx")


def export_course(plan: Plan, path: Path) -> None:
    """Raises BadFile or OSError."""
    write_safely(path, archives.zipped(_packed(plan)[1], path))


def is_export(path: Path) -> bool:
    """Some mail programs rename what they know to be a zip."""
    return path.suffix.lower() in (ENDING, ".zip")


def read_export(path: Path) -> Plan:
    """To check, draw or race it without importing it. Raises BadFile or OSError."""
    return replace(_tried(_vetted(path), path, None), path=path)


def import_course(path: Path) -> Path:
    """Gives the new course file. Nothing of the user's is replaced. Raises BadFile or OSError."""
    contents = _vetted(path)
    user_tracks().mkdir(parents=True, exist_ok=True)
    plan = _installed(_tried(contents, path, user_tracks()), contents)
    text = course_text(plan).encode()
    name = storage.unused(
        plan.name or path.stem,
        lambda one: any(_in_the_way(file, text) for file in storage.courses_named(one)),
    )
    write_safely(course := storage.course_path(name), text)
    return course


def own_course_text(plan: Plan, path: Path, origin: Path | None) -> str:
    """For a file at `path`, with the comments of `origin`. Tiles from elsewhere are copied in.

    Raises BadFile or OSError.
    """
    known = {file.resolve() for file in locations.tile_files(plan.side, path).values()}
    own = (tile.path for tile, _ in plan.lays if tile.path and not files.is_shipped(tile.path))
    if any(file.resolve() not in known for file in own):
        plan = _installed(*_packed(plan))
    text = course_text(plan)
    if origin:
        with suppress(BadFile):
            text = with_comments(text, read_text(origin, MOST_BYTES))
    return text


def _packed(plan: Plan) -> tuple[Plan, Contents]:
    packer = Packer(lay.tile for lay in plan.lays)
    plan = renamed(plan, packer.names)
    return plan, {**packer.contents, _COURSE: course_text(plan).encode()}


def _vetted(path: Path) -> Contents:
    contents = archives.unzipped(read_bytes(path, archives.MOST_BYTES), path, "an exported course")
    if _COURSE not in contents:
        raise bad_file(path, None, f"this is not an exported course: it holds no {_COURSE}")
    for name, data in contents.items():
        _vet(name, data, contents, path)
    return contents


def _vet(name: str, data: bytes, contents: Contents, path: Path) -> None:
    """Only names that an export gives, and only links that stay within the bundle or the box."""
    as_map, ending = _MAP.fullmatch(name), Path(name).suffix
    is_map = as_map and is_valid_filename(Path(name).name, platform="universal")
    is_asset = ending in ASSET_ENDINGS and name == asset_name(data, ending)
    if not (is_map or is_asset or name == _COURSE):
        raise bad_file(path, None, f"it holds {quoted(name)}, which no export would")
    if ending in (".tmx", ".tsx", ".tx"):
        place = path / name
        if len(data) > limits.MAP_BYTES:
            raise bad_file(place, None, "the file is larger than the limit for a map")
        for element, key in files.links(files.parse(decode(data, str(place)), place)):
            written = element.get(key, "")
            if written.removeprefix("../") not in contents and not _BOX_TILESET.fullmatch(written):
                cause = f"the link to {quoted(written)} leads out of the export"
                raise bad_file(place, line_of(element), cause)


def _tried(contents: Contents, path: Path, within: Path | None) -> Plan:
    """Reads the course in a scratch folder, so that a bad one leaves nothing behind."""
    with archives.unpacked(contents, path, within) as folder:
        return read_course(folder / _COURSE)


def _installed(plan: Plan, contents: Contents) -> Plan:
    """Puts the tiles and assets in the user's folder. A tile whose name is taken gets a number."""
    storage.copy_tilesets()
    for name, data in contents.items():
        if name.startswith("assets/") and not (user_tracks() / name).exists():
            write_safely(user_tracks() / name, data)
    names = {}
    for tile in dict.fromkeys(lay.tile for lay in plan.lays):
        within = {side: f"{side}/{tile.name}.tmx" for side in Side}
        if maps := {side: contents[name] for side, name in within.items() if name in contents}:
            names[tile] = _install_tile(tile.name, maps)
    return renamed(plan, names)


def _install_tile(wanted: str, maps: dict[Side, bytes]) -> str:
    def taken(name: str) -> bool:
        there = storage.tiles_named(name)
        return any(_in_the_way(file, maps.get(Side(file.parent.name))) for file in there)

    name = storage.unused(wanted, taken)
    for side, data in maps.items():
        write_safely(storage.tile_path(side, name), data)
    return name


def _in_the_way(file: Path, data: bytes | None) -> bool:
    """What an earlier import of the same course wrote is not."""
    return files.is_shipped(file) or file.read_bytes() != data
