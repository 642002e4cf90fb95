"""art/prints.zip: the slowest drawings, rasterised beforehand by tools/print_art.py.

A print is named by a hash of its SVG text and size, so a changed drawing never shows an old
print. The album is not in git. Without it, or without a print, a drawing is only slower to appear.
"""

import hashlib
from functools import cache
from zipfile import BadZipFile, ZipFile

from rally_desktop.folders import ART

ALBUM = ART / "prints.zip"


def print_name(source: str, width: int, height: int) -> str:
    return f"{width}x{height}-{hashlib.sha256(source.encode()).hexdigest()[:16]}"


def find_print(source: str, width: int, height: int) -> bytes | None:
    """An image file's bytes, if there is a sound print of just this."""
    album = _album()
    try:
        return album.read(print_name(source, width, height)) if album else None
    except (KeyError, OSError, BadZipFile):
        return None


def close_album() -> None:
    """Let go of the file. The next search opens it again."""
    if album := _album():
        album.close()
    _album.cache_clear()


@cache
def _album() -> ZipFile | None:
    try:
        return ZipFile(ALBUM)
    except (OSError, BadZipFile):
        return None
