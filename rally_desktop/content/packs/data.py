"""A pack in the shape of its YAML file, which its CSV file is turned into too."""

import hashlib
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from rally_desktop.content import images
from rally_desktop.content.archives import Contents
from rally_desktop.content.card_data import Data, box_to_data
from rally_desktop.content.cards import (
    LONGEST_ABOUT,
    LONGEST_NAME,
    MOST_DESIGNS,
    SECTIONS,
    box_in,
)
from rally_desktop.content.linked import linked_file
from rally_desktop.content.nodes import Node
from rally_desktop.content.packs.pack import Pack, Packed, T, packed_course, packed_tile
from rally_desktop.content.problems import BadFile, bad_file
from rally_desktop.content.textfile import fold
from rally_desktop.content.track.courses import read_course, read_pack_tile

MOST_TRACKS = 50
"""Tiles, and courses."""
OWN_KEYS = ("name", "about", "leave_out", "tiles", "courses")


def pack_in(document: Node, path: Path, strict: bool = True) -> Pack:
    """Raises BadFile. If not `strict`, a mistake gives a default, and a card may be unsound."""
    keys, folder = document.fields(("format", *OWN_KEYS, *SECTIONS)), path.parent
    cards = box_in(document, keys, folder)
    own = {fold(name) for name in (*cards.by_name, *(one.name for one in cards.inventors))}
    left_out = {}
    for node in keys["leave_out"].items(MOST_DESIGNS):
        name = node.name(LONGEST_NAME)
        left_out[fold(name)] = name
        if fold(name) in own:
            node.complain(f"{name} is both in this pack and left out by it")
    tiles = _each(keys["tiles"], folder, lambda file: packed_tile(read_pack_tile(file, folder)))
    courses = _each(keys["courses"], folder, lambda file: packed_course(read_course(file, folder)))
    pack = Pack(
        keys["name"].text(most=LONGEST_NAME),
        cards,
        tuple(left_out.values()),
        tuple(tiles),
        tuple(courses),
        keys["about"].text(most=LONGEST_ABOUT),
        path,
    )
    if strict:
        document.report.close()
    return pack


def _each(node: Node, folder: Path, read: Callable[[Path], Packed[T]]) -> Iterator[Packed[T]]:
    seen: dict[str, Node] = {}
    for entry in node.items(MOST_TRACKS):
        try:
            if file := linked_file(entry, folder):
                packed = read(file)
                if seen.setdefault(packed.file, entry) is not entry:
                    entry.repeats(seen[packed.file])
                yield packed
        except BadFile as error:
            entry.report.include(*error.problems)


def pack_to_data(pack: Pack, folder: str = "") -> tuple[Data, Contents]:
    """With the files that it names, all below `folder`. Raises BadFile."""
    files: Contents = {}

    def filed(picture: bytes) -> str:
        name = f"{folder}pictures/{hashlib.sha256(picture).hexdigest()[:12]}"
        files[name := name + images.ending_of(picture)] = picture
        return name

    tracks = [tile.files for tile in pack.tiles] + [course.files for course in pack.courses]
    for name, held in chain.from_iterable(tracks):
        if files.setdefault(folder + name, held) != held:
            cause = f"it holds two versions of {name}: add its tiles and courses afresh"
            raise bad_file(pack.path or pack.label, None, cause)
    cards = box_to_data(pack.cards, filed)
    data = {
        "format": cards["format"],
        "name": pack.name,
        "about": pack.about,
        **cards,
        "leave_out": list(pack.leave_out),
        "tiles": [folder + tile.file for tile in pack.tiles],
        "courses": [folder + course.file for course in pack.courses],
    }
    return {key: value for key, value in data.items() if value}, files
