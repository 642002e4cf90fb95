"""Work of whichever kind a file or a rescue copy holds."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from rally_desktop.content.any_file import is_pack
from rally_desktop.content.editing.pack_work import PackWork
from rally_desktop.content.editing.rescue import rescue_copies
from rally_desktop.content.editing.work import Work
from rally_desktop.content.problems import BadFile
from rally_desktop.content.track.editing import exports, storage
from rally_desktop.content.track.editing.work import CourseWork, TileWork
from rally_desktop.content.track.maps import is_map
from rally_desktop.content.yamlfile import read_document

_KINDS: dict[str, type[Work[Any]]] = {kind.noun: kind for kind in (CourseWork, TileWork, PackWork)}


def read_work(path: Path) -> Work[Any]:
    """A pack, a course, a tile, or an export, which is imported. Raises BadFile or OSError."""
    storage.mend_tilesets()
    if is_pack(path):
        return PackWork.open_or_salvage(path)
    if exports.is_export(path):
        path = exports.import_course(path)
    elif is_map(path):
        return TileWork.open(path)
    try:
        return CourseWork.open(path)
    except BadFile:
        with suppress(BadFile):
            if (work := CourseWork.salvage(read_document(path), path)).state.lays:
                return work
        raise


def rescued_work() -> Work[Any] | None:
    """The latest that an editor left unsaved, if any can be read. It holds the copy's lock."""
    for copy in rescue_copies():
        try:
            unsaved = copy.read()
            work = _KINDS[unsaved.noun].restored(unsaved)
        except (OSError, ValueError, LookupError, msgspec.DecodeError):
            copy.release()
        else:
            work.rescue_copy = copy
            return work
    return None
