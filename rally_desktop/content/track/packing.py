"""Tiles and courses with every file that they need, laid out like the user's folder.

Assets are named by their contents, so that an import never has to replace one.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from rally_desktop import folders
from rally_desktop.content import images
from rally_desktop.content.archives import Contents
from rally_desktop.content.nodes import quoted
from rally_desktop.content.problems import bad_file
from rally_desktop.content.textfile import read_bytes
from rally_desktop.content.track import limits, locations
from rally_desktop.content.track.editing import storage
from rally_desktop.content.track.plan import Lay, Plan
from rally_desktop.content.track.tile import Tile
from rally_desktop.content.track.tiled import files
from rally_desktop.content.track.tiled.tree import line_of, to_text

ASSET_ENDINGS = (".tsx", ".tx", *images.ENDINGS)


def asset_name(data: bytes, ending: str) -> str:
    return f"assets/{hashlib.sha256(data).hexdigest()[:20]}{ending}"


def renamed(plan: Plan, names: dict[Tile, str]) -> Plan:
    tiles = {tile: replace(tile, name=name) for tile, name in names.items()}
    return replace(plan, lays=tuple(Lay(tiles.get(tile, tile), flip) for tile, flip in plan.lays))


class Packer:
    """Raises BadFile."""

    def __init__(self, tiles: Iterable[Tile]) -> None:
        self.contents: Contents = {}
        self.names: dict[Tile, str] = {}
        """What each tile that is not the box's is called in `contents`."""
        self._links: dict[Path, str] = {}
        packed: dict[Path, str] = {}
        for tile in tiles:
            if tile.path in packed:
                self.names[tile] = packed[tile.path]
            elif tile.path and not files.is_shipped(tile.path):
                name = self.names[tile] = packed[tile.path] = storage.unused(
                    tile.name, lambda one: one in self.names.values() or _is_box_tile(one)
                )
                back = locations.other_side(tile.path, tile.side)
                for side, file in ((tile.side, tile.path), (tile.side.other, back)):
                    if file:
                        self.contents[f"{side}/{name}.tmx"] = self._relinked(file)

    def _relinked(self, file: Path) -> bytes:
        root = files.load(file)
        for element, name in files.links(root):
            # A map may go without an image that it does not use.
            target = files.locate(element.get(name, ""), file.parent)
            if target and (element.tag == "image") == files.is_tiled(target):
                raise bad_file(file, line_of(element), f"{quoted(target.name)} is no {element.tag}")
            element.set(name, self._link(target) if target else "")
        return to_text(root).encode()

    def _link(self, target: Path) -> str:
        if target not in self._links:
            self._links[target] = ""  # For a file that names itself.
            if _is_box_tileset(target):
                self._links[target] = f"../tilesets/{target.name}"
                return self._links[target]
            ending = target.suffix.lower()
            if files.is_tiled(target):
                data = self._relinked(target)
                ending = ".tx" if ending in (".tx", ".tj") else ".tsx"
            else:
                data = read_bytes(target, limits.PICTURE_BYTES)
            name = asset_name(data, ending if ending in ASSET_ENDINGS else ".png")
            self.contents[name], self._links[target] = data, f"../{name}"
        return self._links[target]


def _is_box_tile(name: str) -> bool:
    return any(map(files.is_shipped, storage.tiles_named(name)))


def _is_box_tileset(path: Path) -> bool:
    """Or a true copy of one, images and all."""

    def unchanged(file: Path) -> bool:
        twin = folders.TRACKS / "tilesets" / files.relative(file, path.parent)
        return files.is_shipped(file) or (twin.is_file() and twin.read_bytes() == file.read_bytes())

    return path.suffix == ".tsx" and all(map(unchanged, storage.needed_files(path)))
