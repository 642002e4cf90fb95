"""Painting a draft's ground. Each terrain has a layer of its own, named after it."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from itertools import product
from math import dist, floor
from xml.etree.ElementTree import Element

from rally_desktop.content.nodes import Report
from rally_desktop.content.problems import BadFile
from rally_desktop.content.track import generated_scenery
from rally_desktop.content.track.editing import own_props
from rally_desktop.content.track.editing.draft import Draft, Edit
from rally_desktop.content.track.generated_scenery import Kit, Swatch, Terrain
from rally_desktop.content.track.tile import Cell, Point
from rally_desktop.content.track.tiled import cells
from rally_desktop.content.track.tiled.tilesets import Tileset
from rally_desktop.content.track.tiled.tree import is_on, whole

Paint = Terrain | Swatch | None
"""A terrain that blends, a single tile, or None to go back to the plain ground."""

_BASE, _DETAILS = "Ground", "Details"
_AROUND = ((0, 0), (1, 0), (0, 1), (1, 1))


def kit_for(draft: Draft) -> Kit:
    """From the map's tilesets, the box's and the user's pictures. Ground must fit the grid."""
    own = [tileset for tileset in draft.reading.tilesets.by_first.values() if tileset]
    names = {tileset.name for tileset in own}
    others = (*generated_scenery.box_tilesets(draft.tile.side), *own_props.own_tilesets())
    found = [*own, *(tileset for tileset in others if tileset.name not in names)]
    # Pictures come first, in an order that placing one does not change.
    found.sort(key=lambda one: (0, one.name) if own_props.is_own(one) else (1, ""))
    return _kit(tuple(found), _pair(draft.root(), "tilewidth", "tileheight"))


@lru_cache(maxsize=4)
def _kit(tilesets: tuple[Tileset, ...], cell: Cell) -> Kit:
    def usable(tileset: Tileset) -> bool:
        try:
            generated_scenery.kit_of([tileset])
            return tileset.cell == cell or tileset.sheet() is None
        except BadFile:  # The map's reading tells of it.
            return False

    return generated_scenery.kit_of(filter(usable, tilesets))


def _pair(root: Element, across: str, down: str) -> Cell:
    return whole(root, across, Report(""), least=1), whole(root, down, Report(""), least=1)


def painted(draft: Draft, paint: Paint, stroke: Collection[Point], radius: float) -> Draft:
    """After a round brush has touched these points."""
    ground = Ground(Edit(draft))
    if isinstance(paint, Swatch):
        ground.lay(_DETAILS, dict.fromkeys(ground.cells_under(stroke), paint))
    else:
        ground.blend(paint, ground.corners_under(stroke, radius))
    if paint is None:
        ground.clear_details(ground.cells_under(stroke))
    return ground.edit.done()


class Ground:
    def __init__(self, edit: Edit) -> None:
        self.edit, self.kit = edit, kit_for(edit.draft)
        self._cell = _pair(edit.root, "tilewidth", "tileheight")
        self._size = _pair(edit.root, "width", "height")
        self._infinite = is_on(edit.root.get("infinite", ""))

    @property
    def standard(self) -> bool:
        """Whether its grid is that of the box's tiles."""
        frame = self.edit.reading.frame
        return (
            frame == (0, 0, generated_scenery.PIXELS)
            and self._cell == (generated_scenery.CELL_PIXELS,) * 2
        )

    def cells_under(self, stroke: Iterable[Point]) -> set[Cell]:
        return {(floor(x), floor(y)) for x, y in map(self._on_grid, stroke)}

    def corners_under(self, stroke: Collection[Point], radius: float) -> set[Cell]:
        """The nearest corner always counts, so that the smallest brush leaves a mark."""
        reach = min(8.0, radius * self.edit.reading.frame.side / self._cell[0])
        steps = range(-int(reach) - 1, int(reach) + 2)
        found = set()
        for at in map(self._on_grid, stroke):
            x, y = round(at[0]), round(at[1])
            near = ((x + dx, y + dy) for dx, dy in product(steps, steps))
            found |= {(x, y), *(corner for corner in near if dist(corner, at) <= reach)}
        return found

    def blend(self, terrain: Terrain | None, corners: set[Cell]) -> None:
        """Terrains that would hide it are taken off those corners."""
        own = self.edit.layer("layer", terrain.wang.name)[0] if terrain else None
        by_name = {other.wang.name: other for other in self.kit.terrains}
        for layer, _ in reversed(list(self.edit.layers("layer"))):
            if terrain and layer is own:
                self._set_corners(layer, terrain, dict.fromkeys(corners, terrain.number))
                return
            if other := by_name.get(layer.get("name", "")):
                self._set_corners(layer, other, dict.fromkeys(corners, 0))

    def lay(self, name: str, swatches: Mapping[Cell, Swatch]) -> None:
        gids = {cell: self.edit.gid_of(swatch) for cell, swatch in swatches.items()}
        self._rewrite(self.edit.layer("layer", name)[0], lambda known: known | gids)

    def clear_details(self, where: Iterable[Cell]) -> None:
        for layer, _ in self.edit.layers("layer"):
            if layer.get("name") == _DETAILS:
                self._rewrite(layer, lambda known: known | dict.fromkeys(where, 0))

    def renew(self, seed: int) -> None:
        """Fresh patches of terrain in place of the old, on plain ground if there was none."""
        if next(self.edit.layers("layer"), None) is None:
            self.lay(_BASE, generated_scenery.fill(self.kit, seed))
        self.blend(
            None,
            set(product(range(generated_scenery.CELLS + 1), range(generated_scenery.CELLS + 1))),
        )
        for terrain, corners in generated_scenery.patches(self.kit, seed):
            self.blend(terrain, corners)

    def _on_grid(self, at: Point) -> Point:
        x, y = self.edit.reading.frame.in_pixels(at)
        return x / self._cell[0], y / self._cell[1]

    def _set_corners(self, layer: Element, terrain: Terrain, wanted: Mapping[Cell, int]) -> None:
        def gid_of(tile: int) -> int:
            piece = terrain.tileset.piece(tile, sheet)
            return self.edit.gid_of(Swatch(terrain.tileset, tile, piece)) if piece else 0

        def change(known: dict[Cell, int]) -> dict[Cell, int]:
            corners: dict[Cell, int] = {}
            for (x, y), gid in known.items():
                for (dx, dy), number in zip(_AROUND, shapes.get(gid, (0,) * 4), strict=True):
                    if number:
                        corners[x + dx, y + dy] = number
            moved = [at for at, number in wanted.items() if corners.get(at, 0) != number]
            corners |= wanted
            touched = {(x - dx, y - dy) for x, y in moved for dx, dy in _AROUND}
            tiles = {cell: terrain.tile_for(corners, cell) for cell in touched}
            return known | {at: 0 if tile is None else gids[tile] for at, tile in tiles.items()}

        sheet = terrain.tileset.sheet()
        gids = {tile: gid_of(tile) for tile in terrain.wang.corners}
        shapes = {gid: terrain.wang.corners[tile] for tile, gid in gids.items()}
        self._rewrite(layer, change)

    def _rewrite(
        self, layer: Element, change: Callable[[dict[Cell, int]], dict[Cell, int]]
    ) -> None:
        """A layer that cannot be read is left as it is."""
        report = Report("")
        known = cells.read_cells(layer, report)
        wanted = {at: gid for at, gid in change(known).items() if gid and self._inside(at)}
        if not report.count and (wanted != known or layer.find("data") is None):
            cells.write_cells(layer, wanted, self._infinite)

    def _inside(self, cell: Cell) -> bool:
        return self._infinite or (0 <= cell[0] < self._size[0] and 0 <= cell[1] < self._size[1])
