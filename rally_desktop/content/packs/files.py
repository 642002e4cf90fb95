"""Reading and writing a pack, in the form that its file's ending names."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PurePosixPath

from rally_desktop.content import archives
from rally_desktop.content.comments import with_comments
from rally_desktop.content.packs.data import pack_in, pack_to_data
from rally_desktop.content.packs.pack import Pack
from rally_desktop.content.packs.spreadsheet import from_csv, to_csv
from rally_desktop.content.problems import BadFile, bad_file
from rally_desktop.content.textfile import read_bytes, read_text, write_safely
from rally_desktop.content.track.editing import storage
from rally_desktop.content.track.tiled.files import version
from rally_desktop.content.yamlfile import MOST_BYTES, YAML_ENDINGS, read_document, to_yaml

ENDING = ".rallypack"
TABLE_ENDINGS = (".csv", ".tsv")
ENDINGS = (ENDING, *YAML_ENDINGS, *TABLE_ENDINGS)
WORKBOOK_ENDINGS = (".xlsx", ".xls", ".ods", ".numbers")

_MAIN = "pack.yaml"


def read_pack(path: Path, *, strict: bool = True) -> Pack:
    """Raises BadFile. If not `strict`, it is as much as can be read, which may be unsound."""
    ending = path.suffix.lower()
    if ending in WORKBOOK_ENDINGS:
        raise bad_file(path, None, "a workbook cannot be read: save its sheet as CSV")
    if ending in (ENDING, ".zip"):  # Some mail programs rename what they know to be a zip.
        return _read_archive(path, strict, path.absolute(), version(path))
    if ending in TABLE_ENDINGS:
        document, unread = from_csv(read_text(path, MOST_BYTES), str(path))
        return replace(pack_in(document, path, strict), unread=unread)
    return pack_in(read_document(path), path, strict)


@lru_cache(maxsize=8)
def _read_archive(path: Path, strict: bool, *_which: object) -> Pack:
    """A simulation asks for it in every game."""
    return pack_from_bytes(read_bytes(path, archives.MOST_BYTES), path, strict=strict)


def pack_from_bytes(data: bytes, path: Path, *, strict: bool = True) -> Pack:
    """Of a .rallypack, which may be a pack's folder zipped by hand. Raises BadFile."""
    contents = archives.unzipped(data, path, "a pack")
    texts = [name for name in map(PurePosixPath, contents) if _is_text_pack(name)]
    depth = min((len(name.parts) for name in texts), default=0)
    texts = [name for name in texts if len(name.parts) == depth]
    main = [name for name in texts if name.name == _MAIN] or texts
    if len(main) != 1:
        raise bad_file(path, None, f"this is not a pack: it holds no {_MAIN}")
    with archives.unpacked(contents, path) as folder:
        return replace(read_pack(folder / main[0], strict=strict), path=path)


def _is_text_pack(name: PurePosixPath) -> bool:
    return name.suffix.lower() in (*YAML_ENDINGS, *TABLE_ENDINGS) and not name.name.startswith(".")


def pack_bytes(pack: Pack) -> bytes:
    """Of a .rallypack: the same for the same pack. Raises BadFile."""
    data, files = pack_to_data(pack)
    return archives.zipped({_MAIN: to_yaml(data).encode(), **files}, pack.path or Path(pack.label))


def pack_files(pack: Pack, path: Path) -> dict[Path, bytes]:
    """What `write_pack` writes, in its order: `path` comes last. Raises BadFile."""
    ending = path.suffix.lower()
    if ending == ENDING:
        return {path: pack_bytes(pack)}
    if ending not in (*YAML_ENDINGS, ".csv"):
        raise bad_file(path, None, f"a pack's file must end in .yaml, .csv or {ENDING}")
    data, files = pack_to_data(pack, f"{storage.file_name(path.stem)}-files/")
    beside = {path.parent / name: held for name, held in files.items()}
    if ending == ".csv":
        return {**beside, path: to_csv(data)}
    text = to_yaml(data)
    with suppress(BadFile):
        text = with_comments(text, read_text(path, MOST_BYTES))
    return {**beside, path: text.encode()}


def write_pack(pack: Pack, path: Path) -> None:
    """Pictures and tracks go inside, or in a folder NAME-files. Raises BadFile or OSError."""
    for file, data in pack_files(pack, path).items():
        write_safely(file, data)
