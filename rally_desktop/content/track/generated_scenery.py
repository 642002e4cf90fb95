"""Scenery made to measure: ground and props from the box's tilesets, clear of a tile's road."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import product
from math import dist
from random import Random
from typing import NamedTuple

from rally_desktop import folders
from rally_desktop.content.track.road import road
from rally_desktop.content.track.tile import Cell, Point, Side, Stamp, Tile
from rally_desktop.content.track.tiled.tilesets import Piece, Tileset, WangSet, tileset_at
from rally_desktop.core import chance

CELLS = 16
CELL_PIXELS = 64
PIXELS = CELLS * CELL_PIXELS

_VERGE = 0.062
"""From the middle of the road to where a prop may stand."""
_LANDMARK_PIXELS = 280
_PATCHED_TERRAINS = 2
_MOST_SWATCHES = 2000


class Swatch(NamedTuple):
    """One tile of a tileset."""

    tileset: Tileset
    tile: int
    piece: Piece


class Prop(NamedTuple):
    swatch: Swatch
    foot: Point
    scale: float = 1.0

    def stamp(self, pixels: float = PIXELS) -> Stamp:
        width, height = (side * self.scale / pixels for side in self.swatch.piece.crop[2:])
        at = self.foot[0], self.foot[1] - height / 2
        return Stamp(*self.swatch.piece, at, (width, height), upright=True)


class Terrain(NamedTuple):
    """Ground that is painted by the corner, so that its edges blend."""

    tileset: Tileset
    wang: WangSet
    number: int = 1

    @property
    def name(self) -> str:
        return self.wang.terrains[self.number - 1]

    def tile_for(self, corners: Mapping[Cell, int], cell: Cell) -> int | None:
        """The tile whose corners have these terrains, if the set has one."""
        x, y = cell
        wanted = tuple(corners.get((x + dx, y + dy), 0) for dy in (0, 1) for dx in (0, 1))
        fits = [tile for tile, has in self.wang.corners.items() if has == wanted]
        return fits[chance.below(x * 7919 + y, len(fits))[0]] if fits and any(wanted) else None


class Kit(NamedTuple):
    """What some tilesets offer to paint with."""

    fill: list[Swatch]
    terrains: list[Terrain]
    ground: list[Swatch]
    """The tiles of sheets that are neither fill nor part of a terrain."""
    props: list[Swatch]


def kit_of(tilesets: Iterable[Tileset]) -> Kit:
    """Raises BadFile."""
    kit = Kit([], [], [], [])
    for tileset in tilesets:
        sheet = tileset.sheet()
        wangs = tileset.wang_sets() if sheet else []
        kit.terrains.extend(
            Terrain(tileset, wang, n + 1) for wang in wangs for n in range(len(wang.terrains))
        )
        blended = {tile for wang in wangs for tile in wang.corners}
        for tile in tileset.ids()[:_MOST_SWATCHES]:
            if tile not in blended and (piece := tileset.piece(tile, sheet)):
                ground = kit.fill if tileset.has_flag(tile, "fill") else kit.ground
                (ground if sheet else kit.props).append(Swatch(tileset, tile, piece))
    return kit


def box_tilesets(side: Side) -> list[Tileset]:
    return [tileset_at(path) for path in sorted(folders.TRACKS.glob(f"tilesets/{side}*.tsx"))]


@cache
def box_kit(side: Side) -> Kit:
    return kit_of(box_tilesets(side))


def fill(kit: Kit, seed: int) -> dict[Cell, Swatch]:
    dice = Random(seed)
    cells = product(range(CELLS), range(CELLS)) if kit.fill else ()
    return {cell: dice.choice(kit.fill) for cell in cells}


def patches(kit: Kit, seed: int) -> list[tuple[Terrain, set[Cell]]]:
    """The corners to paint. They keep off the edges, so that any two tiles meet without a seam."""
    dice = Random(seed + 1)
    found = []
    for terrain in kit.terrains[:_PATCHED_TERRAINS]:
        blobs = [
            ((dice.uniform(2, CELLS - 2), dice.uniform(2, CELLS - 2)), dice.uniform(1.2, 2.8))
            for _ in range(5)
        ]
        inner = product(range(1, CELLS), range(1, CELLS))
        found.append((terrain, {c for c in inner if any(dist(c, at) < r for at, r in blobs)}))
    return found


@lru_cache(maxsize=16)
def ground(side: Side, seed: int) -> tuple[Stamp, ...]:
    """A whole tile's, for one that has no map."""

    def stamp(piece: Piece, cell: Cell) -> Stamp:
        at = (cell[0] + 0.5) / CELLS, (cell[1] + 0.5) / CELLS
        return Stamp(*piece, at, (1 / CELLS, 1 / CELLS))

    kit = box_kit(side)
    stamps = [stamp(swatch.piece, cell) for cell, swatch in fill(kit, seed).items()]
    for terrain, corners in patches(kit, seed):
        painted = dict.fromkeys(corners, terrain.number)
        pieces = {tile: terrain.tileset.piece(tile) for tile in terrain.wang.corners}
        for cell in product(range(CELLS), range(CELLS)):
            tile = terrain.tile_for(painted, cell)
            if tile is not None and (piece := pieces[tile]):
                stamps.append(stamp(piece, cell))
    return tuple(stamps)


def road_points(tile: Tile) -> list[Point]:
    return [p for stretch in road(tile) for p in stretch.points[::4]] + [s.at for s in tile.spots]


def in_the_way(stamp: Stamp, points: Iterable[Point]) -> bool:
    """Whether a prop would hide the road. It stays upright, so every turn of the tile counts."""
    reach = _VERGE + max(stamp.size[0] * 0.4, stamp.size[1] * 0.62)
    foot = stamp.foot
    return any(dist(foot, point) < reach for point in points)


def has_room(stamp: Stamp, points: Iterable[Point], others: Iterable[Stamp]) -> bool:
    """Whether a prop is on the tile, off the road and clear of the others."""
    foot, margin = stamp.foot, max(0.02, stamp.size[0] * 0.3)
    crowded = (dist(foot, s.foot) < (s.size[0] + stamp.size[0]) * 0.36 for s in others)
    inside = all(margin < part < 1 - margin for part in foot) and foot[1] > stamp.size[1] * 0.7
    return inside and not any(crowded) and not in_the_way(stamp, points)


def scatter(kit: Kit, tile: Tile, seed: int, standing: Iterable[Stamp] = ()) -> list[Prop]:
    """A few landmarks where there is room, then clumps of small things, beside those `standing`."""
    dice = Random(seed + 2)
    points = road_points(tile)
    taken = list(standing)
    props = []

    def stand(swatch: Swatch, foot: Point) -> bool:
        prop = Prop(swatch, foot, dice.uniform(0.75, 1.05))
        stamp = prop.stamp(tile.pixels)
        if not has_room(stamp, points, taken):
            return False
        taken.append(stamp)
        props.append(prop)
        return True

    large = [swatch for swatch in kit.props if swatch.piece.crop[2] >= _LANDMARK_PIXELS]
    wanted = 3 if large else 0
    for _ in range(60):
        if wanted:
            wanted -= stand(dice.choice(large), (dice.random(), dice.random()))
    small = [swatch for swatch in kit.props if swatch.tileset.has_flag(swatch.tile, "scatter")]
    for _ in range(26 if small else 0):
        # Those listed first are the commonest.
        swatch = small[min(dice.randrange(len(small)), dice.randrange(len(small)))]
        x, y = dice.random(), dice.random()
        for _ in range(dice.randint(1, 5) if swatch.piece.crop[2] <= CELL_PIXELS else 1):
            stand(swatch, (x + dice.uniform(-0.07, 0.07), y + dice.uniform(-0.07, 0.07)))
    return sorted(props, key=lambda prop: prop.foot[1])
