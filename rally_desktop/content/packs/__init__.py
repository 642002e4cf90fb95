"""Packs: expansions that add to the box, as YAML, CSV or one .rallypack file."""

from rally_desktop.content.images import read_picture
from rally_desktop.content.packs.files import (
    ENDING,
    ENDINGS,
    pack_bytes,
    pack_files,
    pack_from_bytes,
    read_pack,
    write_pack,
)
from rally_desktop.content.packs.library import list_packs, user_packs
from rally_desktop.content.packs.mixing import pack_warnings, with_packs
from rally_desktop.content.packs.pack import Pack, Packed, packed_course, packed_tile

__all__ = [
    "ENDING",
    "ENDINGS",
    "Pack",
    "Packed",
    "list_packs",
    "pack_bytes",
    "pack_files",
    "pack_from_bytes",
    "pack_warnings",
    "packed_course",
    "packed_tile",
    "read_pack",
    "read_picture",
    "user_packs",
    "with_packs",
    "write_pack",
]
