"""Packs: expansions that add to the box, as YAML, CSV or one .rallypack file."""

from rally_desktop.content.images import read_picture
from rally_desktop.content.packs.files import ENDING, ENDINGS, pack_files, read_pack, write_pack
from rally_desktop.content.packs.library import user_packs
from rally_desktop.content.packs.mixing import with_packs
from rally_desktop.content.packs.pack import Pack, Packed, packed_course, packed_tile

__all__ = [
    "ENDING",
    "ENDINGS",
    "Pack",
    "Packed",
    "pack_files",
    "packed_course",
    "packed_tile",
    "read_pack",
    "read_picture",
    "user_packs",
    "with_packs",
    "write_pack",
]
