"""Reading and writing a pack, in the form that its file's ending names."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rally_desktop.content import archives
from rally_desktop.content.comments import with_comments
from rally_desktop.content.packs.data import pack_in, pack_to_data
from rally_desktop.content.packs.pack import Pack
from rally_desktop.content.problems import BadFile, bad_file
from rally_desktop.content.textfile import read_text, write_safely
from rally_desktop.content.track.editing import storage
from rally_desktop.content.yamlfile import MOST_BYTES, YAML_ENDINGS, read_document, to_yaml

ENDING = ".rallypack"
ENDINGS = (ENDING, *YAML_ENDINGS)

_MAIN = "pack.yaml"


def read_pack(path: Path) -> Pack:
    """Raises BadFile."""
    if path.suffix.lower() not in (ENDING, ".zip"):
        return pack_in(read_document(path), path)
    contents = archives.unzipped(path, "a pack")
    if _MAIN not in contents:
        raise bad_file(path, None, f"this is not a pack: it holds no {_MAIN}")
    with archives.unpacked(contents, path) as folder:
        pack = pack_in(read_document(folder / _MAIN), folder / _MAIN, path.stem)
    return replace(pack, path=path)


def pack_files(pack: Pack, path: Path) -> dict[Path, bytes]:
    """What `write_pack` writes, in its order: `path` comes last. Raises BadFile."""
    ending = path.suffix.lower()
    if ending not in ENDINGS:
        raise bad_file(path, None, f"a pack's file must end in .yaml, .csv or {ENDING}")
    if ending == ENDING:
        data, files = pack_to_data(pack)
        return {path: archives.zipped({_MAIN: to_yaml(data).encode(), **files}, path)}
    data, files = pack_to_data(pack, f"{storage.file_name(path.stem)}-files/")
    text = to_yaml(data)
    with suppress(BadFile):
        text = with_comments(text, read_text(path, MOST_BYTES))
    return {**{path.parent / name: held for name, held in files.items()}, path: text.encode()}


def write_pack(pack: Pack, path: Path) -> None:
    """Pictures and tracks go inside, or in a folder NAME-files. Raises BadFile or OSError."""
    for file, data in pack_files(pack, path).items():
        write_safely(file, data)
