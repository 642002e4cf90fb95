"""Tilesets: sheets and image collections, embedded or in files of their own."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rally_desktop.content.nodes import Report, quoted
from rally_desktop.content.problems import BadFile, bad_file
from rally_desktop.content.track.pictures import Picture, checked_picture, picture_at, recoloured
from rally_desktop.content.track.tile import Crop
from rally_desktop.content.track.tiled import files
from rally_desktop.content.track.tiled.tree import (
    is_on,
    line_of,
    number,
    properties,
    value_of,
    whole,
)

Corners = tuple[int, int, int, int]
"""Terrain numbers at the top left, top right, bottom left and bottom right; 0 for none."""


class Piece(NamedTuple):
    """What one tile of a tileset shows."""

    picture: Picture
    crop: Crop


class WangSet(NamedTuple):
    """Tiles that join up, known by the terrain at their corners."""

    name: str
    terrains: tuple[str, ...]
    """Terrain number 1 comes first."""
    corners: dict[int, Corners]


def read_image(image: Element, file: Path) -> Picture:
    """What an <image> in `file` shows. Raises BadFile."""
    source = image.get("source", "")
    try:
        if not source:
            picture = checked_picture(base64.b64decode(image.findtext("data", "")))
        elif path := files.locate(source, file.parent):
            picture = picture_at(path)
        else:
            raise ValueError("is missing")
        clear = image.get("trans", "").strip()
        return recoloured(picture, clear=clear) if clear else picture
    except (OSError, ValueError) as error:
        cause = f"cannot be read: {error.strerror}" if isinstance(error, OSError) else error
        raise bad_file(file, line_of(image), f"the image {quoted(source)} {cause}") from None


@dataclass(frozen=True, eq=False)
class Tileset:
    """Images are opened when a piece is asked for: one that no map uses may be missing."""

    name: str
    file: Path
    """Its own file, or the map that embeds it."""
    root: Element
    tiles: dict[int, Element]
    cell: tuple[int, int]
    margin: int
    spacing: int
    offset: tuple[float, float]

    @property
    def anchor(self) -> tuple[float, float]:
        """The part of a tile object's width and height at which its position lies."""
        name = self.root.get("objectalignment", "unspecified").strip().lower()
        name = "bottomleft" if name == "unspecified" else name
        across = 0.0 if name.endswith("left") else 1.0 if name.endswith("right") else 0.5
        return across, 0.0 if name.startswith("top") else 1.0 if name.startswith("bottom") else 0.5

    def ids(self) -> Sequence[int]:
        """Raises BadFile."""
        if (sheet := self.sheet()) is None:
            return [at for at, tile in self.tiles.items() if tile.find("image") is not None]
        columns, rows = self._grid(sheet)
        return range(columns * rows)

    def sheet(self) -> Picture | None:
        """None for an image collection. Raises BadFile."""
        image = self.root.find("image")
        return None if image is None else read_image(image, self.file)

    def piece(self, tile: int, sheet: Picture | None = None) -> Piece | None:
        """None if there is no such tile. Pass the sheet when asking for many. Raises BadFile."""
        if picture := sheet or self.sheet():
            columns, rows = self._grid(picture)
            if tile >= columns * rows:
                return None
            x = self.margin + tile % columns * (self.cell[0] + self.spacing)
            y = self.margin + tile // columns * (self.cell[1] + self.spacing)
            return Piece(picture, (x, y, *self.cell))
        if tile not in self.tiles or (image := self.tiles[tile].find("image")) is None:
            return None
        picture, report = read_image(image, self.file), Report(str(self.file))
        x, y, width, height = (
            whole(self.tiles[tile], name, report) for name in ("x", "y", "width", "height")
        )
        report.close()
        spare_x, spare_y = picture.size[0] - x, picture.size[1] - y
        width, height = min(width or spare_x, spare_x), min(height or spare_y, spare_y)
        return Piece(picture, (x, y, width, height)) if width > 0 < height else None

    def has_flag(self, tile: int, name: str) -> bool:
        found = dict(properties(self.tiles[tile])) if tile in self.tiles else {}
        return name in found and is_on(value_of(found[name]))

    def wang_sets(self) -> list[WangSet]:
        found = []
        for wang in self.root.iterfind("wangsets/wangset"):
            terrains = tuple(colour.get("name", "") for colour in wang.iterfind("wangcolor"))
            corners = {}
            for tile in wang.iterfind("wangtile"):
                try:
                    around = [int(part) for part in tile.get("wangid", "").split(",")]
                    corners[int(tile.get("tileid", ""))] = (
                        around[7], around[1], around[5], around[3],
                    )  # fmt: skip
                except (ValueError, IndexError):
                    continue
            if any(map(any, corners.values())):
                found.append(WangSet(wang.get("name", ""), terrains, corners))
        return found

    def _grid(self, sheet: Picture) -> tuple[int, int]:
        columns, rows = (
            max(0, (side - self.margin + self.spacing) // (cell + self.spacing))
            for side, cell in zip(sheet.size, self.cell, strict=True)
        )
        return columns, rows


def tileset_of(element: Element, file: Path) -> Tileset:
    """What a <tileset> in `file` holds or names. Raises BadFile."""
    if not (source := element.get("source")):
        return _build(element, file)
    if path := files.locate(source, file.parent):
        return tileset_at(path)
    raise bad_file(file, line_of(element), f"the tileset {quoted(source)} is missing")


def tileset_at(path: Path) -> Tileset:
    """Raises BadFile."""
    return _load(path, files.version(path))


@lru_cache(maxsize=32)
def _load(path: Path, _version: object) -> Tileset:
    return _build(files.load(path, "tileset"), path)


def _build(root: Element, file: Path) -> Tileset:
    report = Report(str(file))
    least = 0 if root.find("image") is None else 1
    width, height = (whole(root, name, report, least=least) for name in ("tilewidth", "tileheight"))
    offset = next(root.iterfind("tileoffset"), Element("tileoffset"))
    tileset = Tileset(
        root.get("name", ""),
        file,
        root,
        {whole(tile, "id", report): tile for tile in root.iterfind("tile")},
        (width, height),
        whole(root, "margin", report),
        whole(root, "spacing", report),
        (number(offset, "x", report), number(offset, "y", report)),
    )
    report.close()
    return tileset


class Tilesets:
    """One map's tilesets, by the gids that its layers and objects use. Mistakes are noted."""

    def __init__(self, root: Element, file: Path, report: Report) -> None:
        self._report = report
        self._pieces: dict[int, Piece | None] = {}
        self._sheets: dict[Tileset, Picture | None] = {}
        self.by_first: dict[int, Tileset | None] = {}
        for element in root.iterfind("tileset"):
            first = whole(element, "firstgid", report, 1, least=1)
            try:
                self.by_first[first] = tileset_of(element, file)
            except BadFile as error:
                self.by_first[first] = None
                report.include(*error.problems)

    def find(self, gid: int) -> tuple[Tileset | None, int]:
        """The tileset, and the tile's id within it."""
        first = max((first for first in self.by_first if first <= gid), default=0)
        return self.by_first.get(first), gid - first

    def gid_of(self, tileset: Tileset, tile: int) -> int | None:
        """None if the map lacks that tileset."""
        for first, own in self.by_first.items():
            if own and (own.file, own.name) == (tileset.file, tileset.name):
                return first + tile
        return None

    def adopt(self, tileset: Tileset) -> None:
        """For a template's tileset that the map does not list."""
        self.by_first[max((1 << 24, *self.by_first)) + (1 << 20)] = tileset

    def piece(self, gid: int, line: int | None) -> Piece | None:
        if gid not in self._pieces:
            self._pieces[gid] = self._open(gid, line)
        return self._pieces[gid]

    def _open(self, gid: int, line: int | None) -> Piece | None:
        tileset, tile = self.find(gid)
        if tileset is None and gid - tile in self.by_first:
            return None
        try:
            if tileset and tileset not in self._sheets:
                self._sheets[tileset] = tileset.sheet()
            piece = tileset.piece(tile, self._sheets[tileset]) if tileset else None
        except BadFile as error:
            self._report.include(*(p for p in error.problems if p not in self._report.problems))
            return None
        if piece is None:
            self._report.add(line, f"no tileset has a tile with the number {gid}")
        return piece
