"""The page's files: a list that is fixed when the server starts."""

import gzip
from functools import cached_property
from importlib.resources import files
from pathlib import PurePath

from rally_desktop.folders import ART

PAGE = ART / "phone"
_FONTS = {
    "/fonts/regular.ttf": ("fontpkg_alegreya_sans", "AlegreyaSans-Medium.ttf"),
    "/fonts/bold.ttf": ("fontpkg_alegreya_sans", "AlegreyaSans-Bold.ttf"),
    "/fonts/title.ttf": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
}
# Not `mimetypes`, which on Windows believes the registry, and may call a script plain text.
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".woff2": "font/woff2",
}


class File:
    def __init__(self, name: str, content: bytes) -> None:
        self.content, self.media_type = content, _MEDIA_TYPES[PurePath(name).suffix]

    @cached_property
    def zipped(self) -> bytes:
        return gzip.compress(self.content, 6, mtime=0)


def page_files() -> dict[str, File]:
    """By the path of their address."""
    found = {
        f"/{path.relative_to(PAGE).as_posix()}": File(path.name, path.read_bytes())
        for path in PAGE.rglob("*")
        if path.suffix in _MEDIA_TYPES
    }
    for address, (package, name) in _FONTS.items():
        found[address] = File(name, (files(package) / "files" / name).read_bytes())
    return found
