"""A course as one file for a friend: a zip of the course, the user's tiles and what they show.

Inside, it is laid out like the user's folder. Assets are named by their contents, so that an import
never has to replace one.
"""

import hashlib
import io
import re
import tempfile
import zipfile
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pathvalidate import is_valid_filename

from rally_desktop import folders
from rally_desktop.content.comments import with_comments
from rally_desktop.content.nodes import quoted
from rally_desktop.content.problems import BadFile, bad_file
from rally_desktop.content.textfile import decode, read_bytes, read_text, write_safely
from rally_desktop.content.track import limits, locations
from rally_desktop.content.track.courses import course_text, read_course
from rally_desktop.content.track.editing import storage
from rally_desktop.content.track.plan import Lay, Plan
from rally_desktop.content.track.tile import Side, Tile
from rally_desktop.content.track.tiled import files
from rally_desktop.content.track.tiled.files import user_tracks
from rally_desktop.content.track.tiled.tree import line_of, to_text
from rally_desktop.content.yamlfile import MOST_BYTES

ENDING = ".rallycourse"

Contents = dict[str, bytes]
"""By name within the bundle."""

_COURSE = "course.yaml"
_MAP = re.compile(rf"({'|'.join(Side)})/([^/.][^/]*)\.tmx")
_ENDINGS = (".tsx", ".tx", ".png", ".jpg", ".jpeg", ".gif", ".bmp")
_BOX_TILESET = re.compile(r"\.\./tilesets/[\w-]+\.tsx")
_ZIP_ENTRY = b"PK\x01\x02"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def export_course(plan: Plan, path: Path) -> None:
    """Raises BadFile or OSError."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, data in _Packer(plan).contents.items():
            bundle.writestr(name, data)
    write_safely(path, packed.getvalue())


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
        packer = _Packer(plan)
        plan = _installed(packer.plan, packer.contents)
    text = course_text(plan)
    if origin:
        with suppress(BadFile):
            text = with_comments(text, read_text(origin, MOST_BYTES))
    return text


def _asset_name(data: bytes, ending: str) -> str:
    return f"assets/{hashlib.sha256(data).hexdigest()[:20]}{ending}"


def _renamed(plan: Plan, names: dict[Tile, str]) -> Plan:
    tiles = {tile: replace(tile, name=name) for tile, name in names.items()}
    return replace(plan, lays=tuple(Lay(tiles.get(tile, tile), flip) for tile, flip in plan.lays))


class _Packer:
    def __init__(self, plan: Plan) -> None:
        self.contents: Contents = {}
        self._links: dict[Path, str] = {}
        names: dict[Tile, str] = {}
        packed: dict[Path, str] = {}
        for tile, _ in plan.lays:
            if tile.path in packed:
                names[tile] = packed[tile.path]
            elif tile.path and not files.is_shipped(tile.path):
                name = names[tile] = packed[tile.path] = storage.unused(
                    tile.name, lambda one: one in names.values() or _is_box_tile(one)
                )
                back = locations.other_side(tile.path, plan.side)
                for side, file in ((plan.side, tile.path), (plan.side.other, back)):
                    if file:
                        self.contents[f"{side}/{name}.tmx"] = self._relinked(file)
        self.plan = _renamed(plan, names)
        self.contents[_COURSE] = course_text(self.plan).encode()

    def _relinked(self, file: Path) -> bytes:
        root = files.load(file)
        for element, name in files.links(root):
            # A map may go without an image that it does not use.
            target = files.locate(element.get(name, ""), file.parent)
            if target and (element.tag == "image") == files.is_tiled(target):
                raise bad_file(file, line_of(element), f"{quoted(target.name)} is no {element.tag}")
            element.set(name, self._link(target) if target else "")
        return to_text(root).encode()

    def _link(self, target: Path) -> str:
        if target not in self._links:
            self._links[target] = ""  # For a file that names itself.
            if _is_box_tileset(target):
                self._links[target] = f"../tilesets/{target.name}"
                return self._links[target]
            ending = target.suffix.lower()
            if files.is_tiled(target):
                data = self._relinked(target)
                ending = ".tx" if ending in (".tx", ".tj") else ".tsx"
            else:
                data = read_bytes(target, limits.PICTURE_BYTES)
            name = _asset_name(data, ending if ending in _ENDINGS else ".png")
            self.contents[name], self._links[target] = data, f"../{name}"
        return self._links[target]


def _is_box_tile(name: str) -> bool:
    return any(map(files.is_shipped, storage.tiles_named(name)))


def _is_box_tileset(path: Path) -> bool:
    """Or a true copy of one, images and all."""

    def unchanged(file: Path) -> bool:
        twin = folders.TRACKS / "tilesets" / files.relative(file, path.parent)
        return files.is_shipped(file) or (twin.is_file() and twin.read_bytes() == file.read_bytes())

    return path.suffix == ".tsx" and all(map(unchanged, storage.needed_files(path)))


def _vetted(path: Path) -> Contents:
    contents = _unzipped(path)
    for name, data in contents.items():
        _vet(name, data, contents, path)
    return contents


def _unzipped(path: Path) -> Contents:
    raw = read_bytes(path, limits.BUNDLE_BYTES)
    # Counted in the raw bytes, since merely listing a million entries takes long.
    if raw.count(_ZIP_ENTRY) > limits.BUNDLE_FILES:
        raise bad_file(path, None, f"it holds more than the limit of {limits.BUNDLE_FILES:,} files")
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as bundle:
            entries = [entry for entry in bundle.infolist() if not entry.is_dir()]
            fits = sum(entry.file_size for entry in entries) <= limits.BUNDLE_BYTES
            contents = {entry.filename: _member(bundle, entry) for entry in entries if fits}
    except _DAMAGE:
        raise bad_file(path, None, "this is not an exported course, or it is damaged") from None
    if not fits:
        most = limits.BUNDLE_BYTES // limits.MEGABYTE
        raise bad_file(path, None, f"it unpacks to more than the limit of {most} MB")
    if _COURSE not in contents:
        raise bad_file(path, None, f"this is not an exported course: it holds no {_COURSE}")
    return contents


def _member(bundle: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """Never more than the size that it claims, which only these two methods can promise."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(entry.compress_type)
    with bundle.open(entry) as member:
        return member.read(entry.file_size + 1)


def _vet(name: str, data: bytes, contents: Contents, path: Path) -> None:
    """Only names that an export gives, and only links that stay within the bundle or the box."""
    as_map, ending = _MAP.fullmatch(name), Path(name).suffix
    is_map = as_map and is_valid_filename(Path(name).name, platform="universal")
    is_asset = ending in _ENDINGS and name == _asset_name(data, ending)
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
    with tempfile.TemporaryDirectory(prefix=".import-", dir=within) as folder:
        # One level down, since a course also looks for its tiles in the folder above it.
        scratch = str(Path(folder, "export"))
        for name, data in contents.items():
            write_safely(Path(scratch, name), data)
        try:
            return read_course(Path(scratch, _COURSE))
        except BadFile as error:
            told = (replace(p, file=p.file.replace(scratch, str(path))) for p in error.problems)
            raise BadFile(told) from None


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
    return _renamed(plan, names)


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
