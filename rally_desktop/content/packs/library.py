"""The user's own and imported packs."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rally_desktop import folders
from rally_desktop.content.packs.files import ENDING, ENDINGS, read_pack
from rally_desktop.content.packs.pack import Pack
from rally_desktop.content.problems import BadFile
from rally_desktop.content.textfile import fold
from rally_desktop.content.track.catalogue import Listed, read_each
from rally_desktop.content.track.editing import storage


def user_packs() -> Path:
    """The folder may not exist yet."""
    return folders.user_data().absolute() / "packs"


def list_packs(*others: Path) -> list[Listed[Pack]]:
    """The user's, and then these."""
    return read_each(dict.fromkeys([*_files(), *others]), read_pack)


def copy_of(pack: Pack) -> Path | None:
    """The file among the user's that holds just this pack."""
    for path in _files():
        with suppress(BadFile):
            if (own := read_pack(path)) == pack and fold(own.label) == fold(pack.label):
                return path
    return None


def namesake_of(pack: Pack) -> Path | None:
    """The file that importing it would replace."""
    name = storage.file_name(pack.label)
    return next((path for path in _files() if fold(path.name) == name + ENDING), None)


def free_path(pack: Pack) -> Path:
    """Where it can be kept without replacing anything."""
    taken = {fold(path.name) for path in _files()}
    return user_packs() / (storage.unused(pack.label, lambda name: name + ENDING in taken) + ENDING)


def _files() -> Iterable[Path]:
    found = user_packs().glob("[!.]*")
    return sorted(path for path in found if path.suffix.lower() in ENDINGS and path.is_file())
