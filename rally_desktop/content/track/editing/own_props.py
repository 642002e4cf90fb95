"""The user's own pictures as props. Each is a tileset of one image, so a map takes only its own."""

import glob
import hashlib
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from rally_desktop.content import images
from rally_desktop.content.problems import BadFile
from rally_desktop.content.textfile import write_safely
from rally_desktop.content.track.editing import storage
from rally_desktop.content.track.editing.draft import Draft
from rally_desktop.content.track.generated_scenery import PIXELS, Prop, Swatch
from rally_desktop.content.track.tile import Point
from rally_desktop.content.track.tiled.cells import FLAGS
from rally_desktop.content.track.tiled.files import user_tracks
from rally_desktop.content.track.tiled.tilesets import Tileset, tileset_at
from rally_desktop.content.track.tiled.tree import to_text

_PREFIX = "own-picture-"
_FIRST_SIDE = PIXELS / 5
"""A larger picture is placed at this size."""


def is_own(tileset: Tileset) -> bool:
    return tileset.name.startswith(_PREFIX)


def own_tilesets() -> list[Tileset]:
    """Those that can be read."""
    found = []
    for path in sorted(_folder().glob("*.tsx")):
        with suppress(BadFile):
            found.append(tileset_at(path))
    return found


def add_picture(path: Path) -> str:
    """Keeps a copy, and gives its tileset's name. Raises BadFile or OSError."""
    picture = images.read_picture(path)
    name = _PREFIX + hashlib.sha256(picture).hexdigest()[:16]
    if name not in (tileset.name for tileset in own_tilesets()):
        stem = storage.unused(path.stem, lambda one: any(_folder().glob(f"{glob.escape(one)}.*")))
        image, (width, height) = stem + images.ending_of(picture), map(str, images.size_of(picture))
        sizes = {"tilewidth": width, "tileheight": height, "tilecount": "1", "columns": "0"}
        root = Element("tileset", {"version": "1.8", "name": name, **sizes})
        root.set("objectalignment", "bottom")
        tile = SubElement(root, "tile", id="0")
        SubElement(tile, "image", source=image, width=width, height=height)
        write_safely(_folder() / image, picture)
        write_safely(_folder() / f"{stem}.tsx", to_text(root).encode())
    return name


def prop_at(swatch: Swatch, foot: Point) -> Prop:
    scale = _FIRST_SIDE / max(swatch.piece.crop[2:]) if is_own(swatch.tileset) else 1
    return Prop(swatch, foot, min(1, scale))


def without_unused(draft: Draft) -> Draft:
    """A picture that was taken off the tile must not be sent along with it."""
    reading, root = draft.reading, draft.root()
    gids = (one.get("gid", "").strip() for one in root.iter("object"))
    used = {int(gid) & ~FLAGS for gid in gids if gid.isdecimal()}  # Hidden layers count too.
    shown = {stamp.picture for stamp in draft.tile.scenery}
    for element in root.findall("tileset"):
        first = element.get("firstgid", "")
        tileset = reading.tilesets.by_first.get(int(first)) if first.isdecimal() else None
        if tileset and is_own(tileset) and int(first) not in used:
            with suppress(BadFile):
                if (piece := tileset.piece(0)) and piece.picture not in shown:
                    root.remove(element)
    return draft._replace(text=to_text(root))


def _folder() -> Path:
    return user_tracks().absolute() / "props"
