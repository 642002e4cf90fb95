"""A tile with both its sides, and the changes that concern more than one part of a map."""

from collections.abc import Iterator, Mapping
from math import cos, sin, tau
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from rally_desktop.content.track import generated_scenery, locations
from rally_desktop.content.track.editing.draft import Draft, Edit
from rally_desktop.content.track.editing.ground import Ground
from rally_desktop.content.track.editing.spaces import Spots, plain_road
from rally_desktop.content.track.tile import Edge, Point, Role, Side, Spot, Stamp, Tile
from rally_desktop.content.track.tiled.files import user_tracks
from rally_desktop.content.track.tiled.tree import to_text

Sides = Mapping[Side, Draft]

_SIDESTEPS = (0.03, 0.06, 0.1, 0.15, 0.2, 0.27)


def load_sides(path: Path) -> Sides:
    """The map's own side comes first. Raises BadFile."""
    front = Draft.load(path)
    side = front.tile.side
    twin = locations.other_side(path, side)
    return {side: front} | ({side.other: Draft.load(twin)} if twin else {})


def new_sides(way_out: Edge | None, seed: int) -> Iterator[tuple[Side, Draft]]:
    """A finished middle tile whose road leaves by that edge. With None it has no spaces yet."""
    spots = () if way_out is None else plain_road(way_out)
    leaving = Edge.RIGHT if way_out is None else way_out
    model = Tile("", Side.ALPS, Role.MIDDLE, Edge.LEFT, leaving, spots)
    return ((side, side_like(model, side, seed)) for side in Side)


def side_like(model: Tile, side: Side, seed: int) -> Draft:
    """A new map with the model's road, in the scenery of `side`."""
    sizes = dict.fromkeys(("width", "height"), str(generated_scenery.CELLS))
    sizes |= dict.fromkeys(("tilewidth", "tileheight"), str(generated_scenery.CELL_PIXELS))
    manner = {"version": "1.8", "orientation": "orthogonal", "renderorder": "right-down"}
    root = Element("map", manner | sizes | {"infinite": "0"})
    first = 1
    for tileset in generated_scenery.box_tilesets(side):
        SubElement(root, "tileset", firstgid=str(first), source=f"../tilesets/{tileset.file.name}")
        first += max(tileset.ids()) + 1
    edit = Edit(Draft(to_text(root), user_tracks().absolute() / side / "untitled.tmx"))
    edit.layer("objectgroup", "Props")
    edit.set_property("title", model.title)
    edit.set_spots(model.spots)
    _shape(edit, model.role, model.entry, model.exit)
    return dressed(edit.done(), seed)


def dressed(draft: Draft, seed: int) -> Draft:
    """With new patches of ground and new props in place of those it had."""
    ground = Ground(edit := Edit(draft))
    if ground.standard:
        ground.renew(seed)
    for prop in draft.props:
        edit.remove_prop(prop)
    for new in generated_scenery.scatter(ground.kit, draft.tile, seed):
        edit.add_prop(new)
    return edit.done()


def same_road(sides: Sides) -> bool:
    """Whether both sides have the same spaces, linked alike, whatever lies on them."""
    tiles = [draft.tile for draft in sides.values()]
    shapes = [[(s.id, s.next, *(round(n, 3) for n in s.at)) for s in t.spots] for t in tiles]
    return len(shapes) == 2 and shapes[0] == shapes[1]


def _with_road(draft: Draft, spots: Spots) -> Draft:
    """Props that the new road would run through step aside."""
    if spots == draft.tile.spots:
        return draft
    edit = Edit(draft)
    edit.set_spots(spots)
    return _cleared(draft, edit.done())


def with_roads(sides: Sides, side: Side, spots: Spots, both: bool) -> Sides:
    """With `both`, the other side takes the same road, but keeps its Terrain and Challenges."""
    changed = {**sides, side: _with_road(sides[side], spots)}
    if both:
        own = {spot.id: spot for spot in sides[side.other].tile.spots}
        kept = ((spot, own.get(spot.id, Spot(spot.id, spot.at))) for spot in spots)
        alike = (old._replace(at=new.at, next=new.next, finish=new.finish) for new, old in kept)
        changed[side.other] = _with_road(sides[side.other], tuple(alike))
    return changed


def with_shape(sides: Sides, role: Role, entry: Edge | None, way_out: Edge | None) -> Sides:
    """The role, the entry and the exit are the same on both sides."""
    shaped = {}
    for side, draft in sides.items():
        _shape(edit := Edit(draft), role, entry, way_out)
        if role is not Role.FINISH:
            edit.set_spots(tuple(spot._replace(finish=False) for spot in draft.tile.spots))
        shaped[side] = _cleared(draft, edit.done())
    return shaped


def with_property(draft: Draft, name: str, words: str) -> Draft:
    edit = Edit(draft)
    edit.set_property(name, words)
    return edit.done()


def with_prop_scaled(draft: Draft, prop: int, factor: float) -> Draft:
    """It keeps its footing."""
    (edit := Edit(draft)).scale_prop(prop, factor)
    scaled = edit.done()
    if prop not in scaled.props:  # It has grown past the limit.
        return draft
    (edit := Edit(scaled)).move_prop(prop, scaled.props[prop].foot, draft.props[prop].foot)
    return edit.done()


def _shape(edit: Edit, role: Role, entry: Edge | None, way_out: Edge | None) -> None:
    if entry is None and role is not Role.START:
        entry = Edge.LEFT if way_out is None else way_out.turned(2)
    if way_out is None and role is not Role.END:
        way_out = Edge.RIGHT if entry is None else entry.turned(2)
    edit.set_property("role", role.value)
    for name, edge in (("entry", entry), ("exit", way_out)):
        if edge is not None:
            edit.set_edge(name, edge)


def _cleared(before: Draft, after: Draft) -> Draft:
    """A prop that was beside the road already was put there on purpose, and stays."""
    old, new = generated_scenery.road_points(before.tile), generated_scenery.road_points(after.tile)
    standing, edit = after.props, Edit(after)
    for prop, stamp in after.props.items():
        hides = stamp.upright and generated_scenery.in_the_way(stamp, new)
        if hides and not generated_scenery.in_the_way(stamp, old):
            del standing[prop]
            if free := next(_free_places(stamp, new, list(standing.values())), None):
                edit.move_prop(prop, stamp.at, free.at)
                standing[prop] = free
            else:
                edit.remove_prop(prop)
    return edit.done()


def _free_places(stamp: Stamp, road: list[Point], others: list[Stamp]) -> Iterator[Stamp]:
    """The nearest first."""
    for reach in _SIDESTEPS:
        for angle in (tau * step / 12 for step in range(12)):
            at = stamp.at[0] + reach * cos(angle), stamp.at[1] + reach * sin(angle)
            moved = stamp._replace(at=at)
            if generated_scenery.has_room(moved, road, others):
                yield moved
