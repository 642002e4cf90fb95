"""One side of a tile while it is worked on: a map's XML, changed only where it must be."""

import copy
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from rally_desktop.content.nodes import Report
from rally_desktop.content.track.editing.spaces import Spots
from rally_desktop.content.track.generated_scenery import Prop, Swatch
from rally_desktop.content.track.maps import NONE, Reading, read_map
from rally_desktop.content.track.tile import Edge, Point, Spot, Stamp, Tile
from rally_desktop.content.track.tiled import cells, files
from rally_desktop.content.track.tiled.normalise import Context, walk
from rally_desktop.content.track.tiled.tilesets import Tileset
from rally_desktop.content.track.tiled.tree import number, properties, to_text, value_of

Value = str | int | bool

_SPACE_WIDTH = 72 / 1024
_ENUMS = {"role": "Role", "challenge": "Challenge", "die": "Die"}
"""As the Tiled project names them."""


class Draft(NamedTuple):
    """Never changed, so a list of them is an undo history. Reading it may raise BadFile."""

    text: str
    path: Path
    """The paths in the map lead from here. The file need not exist."""

    @classmethod
    def load(cls, path: Path) -> "Draft":
        """Raises BadFile if not even a part of the map can be read."""
        forget_readings()
        read_map(root := files.load(path, "map"), path)  # For the file's own line numbers.
        return cls(to_text(root), path.absolute())

    @property
    def reading(self) -> Reading:
        return _read(self)[1]

    @property
    def tile(self) -> Tile:
        return self.reading.tile

    @property
    def props(self) -> dict[int, Stamp]:
        """By object id, in drawing order."""
        return {_id_of(element): stamp for element, stamp in self.reading.props}

    @property
    def next_id(self) -> int:
        return _next_id(_read(self)[0], "nextobjectid", "object")

    def written(self, name: str) -> str:
        """A property of the map just as it was typed, stray spaces and all."""
        found = dict(properties(_read(self)[0])).get(name)
        return "" if found is None else value_of(found)

    def root(self) -> Element:
        """A copy."""
        return copy.deepcopy(_read(self)[0])


@lru_cache(maxsize=16)
def _read(draft: Draft) -> tuple[Element, Reading]:
    root = files.parse(draft.text, draft.path, "map")
    return root, read_map(root, draft.path)


def forget_readings() -> None:
    """For when a tileset or an image may have changed on disk."""
    _read.cache_clear()


def _id_of(element: Element, name: str = "id") -> int:
    text = element.get(name, "").strip()
    return int(text) if text.isdecimal() and len(text) < 9 else 0


def _next_id(root: Element, counter: str, *tags: str) -> int:
    used = (_id_of(element) + 1 for element in root.iter() if element.tag in tags)
    return max(1, _id_of(root, counter), *used)


def _figure(length: float) -> str:
    return f"{length:.3f}".rstrip("0").rstrip(".")


def _values(spot: Spot) -> dict[str, Value]:
    first, second = (*spot.next, 0, 0)[:2]
    challenge = spot.challenge
    return {
        "next": first,
        "next2": second,
        "terrain": spot.terrain,
        "challenge": challenge.site.value if challenge else NONE,
        "die": challenge.die.value if challenge and challenge.die else NONE,
        "amount": challenge.amount if challenge else 0,
        "smooth": bool(challenge and challenge.smooth),
        "finish": spot.finish,
    }


def _set_property(holder: Element, name: str, value: Value) -> None:
    old = dict(properties(holder)).get(name)
    # An empty value is left out, unless it has to override a template's or a tile's.
    if (not value or value == NONE) and not (holder.get("template") or holder.get("gid")):
        for group in holder.findall("properties"):
            group[:] = [one for one in group if one is not old]
            if not len(group):
                holder.remove(group)
        return
    if old is None:
        if (found := holder.find("properties")) is None:
            holder.insert(0, found := Element("properties"))
        old = SubElement(found, "property", name=name)
    old.attrib, old.text = {"name": old.get("name", name)}, None
    if isinstance(value, str):
        old.attrib |= {"propertytype": _ENUMS[name]} if name in _ENUMS else {}
    else:
        whole = "object" if name.startswith("next") else "int"
        old.set("type", "bool" if isinstance(value, bool) else whole)
    old.set("value", str(value).lower() if isinstance(value, bool) else str(value))


class Edit:
    """Changes to a draft, which `done` turns into the next one. Each is made at most once."""

    def __init__(self, draft: Draft) -> None:
        before, self.reading = _read(draft)
        self.draft, self.root = draft, draft.root()
        self._own = dict(zip(before.iter(), self.root.iter(), strict=True))
        self._firsts: dict[Tileset, int] = {}
        self._props = {_id_of(old): self._own[old] for old, _ in self.reading.props}

    def done(self) -> Draft:
        """Raises BadFile if the map would pass a limit."""
        draft = self.draft._replace(text=to_text(self.root))
        _read(draft)
        return draft

    def set_property(self, name: str, value: str) -> None:
        _set_property(self.root, name, value)

    def set_spots(self, spots: Spots) -> None:
        before = {spot.id: spot for spot in self.reading.tile.spots}
        for gone in before.keys() - {spot.id for spot in spots}:
            self._remove(self._own[self.reading.spaces[gone]])
        self._clear_ids({spot.id for spot in spots} - before.keys())
        for spot in spots:
            if old := before.get(spot.id):
                element = self._own[self.reading.spaces[spot.id]]
                self._shift(element, old.at, spot.at)
            else:
                old, element = Spot(spot.id, spot.at), self._new_space(spot)
            for name, value in _values(spot).items():
                if value != _values(old)[name]:
                    _set_property(element, name, value)

    def set_edge(self, name: str, edge: Edge) -> None:
        """`name` is `entry` or `exit`."""
        if name in self.reading.markers:
            element, at = self.reading.markers[name]
            self._shift(self._own[element], at, edge.midpoint)
        else:
            SubElement(self._new_object("Road", edge.midpoint, {"type": name}), "point")

    def add_prop(self, prop: Prop) -> int:
        """Gives its id."""
        side, tileset = self.reading.frame.side, prop.swatch.tileset
        width, height = prop.stamp(side).size
        across, down = tileset.anchor
        at = prop.foot[0] + (across - 0.5) * width, prop.foot[1] + (down - 1) * height
        element = self._new_object("Props", at, {"gid": str(self.gid_of(prop.swatch))})
        element.attrib |= {"width": _figure(width * side), "height": _figure(height * side)}
        return _id_of(element)

    def move_prop(self, prop: int, start: Point, end: Point) -> None:
        self._shift(self._props[prop], start, end)

    def scale_prop(self, prop: int, factor: float) -> None:
        """About the corner by which Tiled places it."""
        for name, length in zip(("width", "height"), self.draft.props[prop].size, strict=True):
            self._props[prop].set(name, _figure(length * factor * self.reading.frame.side))

    def mirror_prop(self, prop: int) -> None:
        """One that takes its picture from a template stays as it is."""
        if gid := self._props[prop].get("gid"):
            self._props[prop].set("gid", str(cells.parse_gid(gid) ^ cells.FLIPPED))

    def remove_prop(self, prop: int) -> None:
        self._remove(self._props[prop])

    def gid_of(self, swatch: Swatch) -> int:
        """The map is given the tileset if it lacks it."""
        tileset, known = swatch.tileset, self.reading.tilesets
        if (gid := known.gid_of(tileset, swatch.tile)) is not None:
            return gid
        if tileset not in self._firsts:
            listed = self.root.findall("tileset")
            owners = known.by_first | {first: own for own, first in self._firsts.items()}
            first = max((_id_of(one, "firstgid") for one in listed), default=1)
            if listed:
                last = owners.get(first)
                first += max(last.ids(), default=0) + 1 if last else 1 << 16
            source = files.relative(tileset.file, self.draft.path.parent)
            place = [*self.root].index(listed[-1]) + 1 if listed else 0
            self.root.insert(place, Element("tileset", firstgid=str(first), source=source))
            self._firsts[tileset] = first
        return self._firsts[tileset] + swatch.tile

    def layers(self, tag: str) -> Iterator[tuple[Element, Context]]:
        """From the bottom up."""
        return (found for found in walk(self.root, Report(""), Context()) if found[0].tag == tag)

    def layer(self, tag: str, name: str) -> tuple[Element, Context]:
        """The visible one of this name. A new tile layer goes on top of the ground."""
        for layer, context in self.layers(tag):
            if layer.get("name") == name and context.opacity:
                return layer, context
        own = _next_id(self.root, "nextlayerid", "layer", "objectgroup", "imagelayer", "group")
        self.root.set("nextlayerid", str(own + 1))
        layer, place = Element(tag, id=str(own), name=name), len(self.root)
        if tag == "layer":
            layer.attrib |= {size: self.root.get(size, "") for size in ("width", "height")}
            under = (n for n, one in enumerate(self.root) if one.tag != "objectgroup")
            place = max(under, default=-1) + 1
        self.root.insert(place, layer)
        return layer, Context()

    def _new_space(self, spot: Spot) -> Element:
        corner = spot.at[0] - _SPACE_WIDTH / 2, spot.at[1] - _SPACE_WIDTH / 2
        element = self._new_object("Road", corner, {"type": "space"}, spot.id)
        width = _figure(_SPACE_WIDTH * self.reading.frame.side)
        element.attrib |= {"width": width, "height": width}
        SubElement(element, "ellipse")
        return element

    def _new_object(self, layer: str, at: Point, given: dict[str, str], own: int = 0) -> Element:
        group, context = self.layer("objectgroup", layer)
        x, y = self.reading.frame.in_pixels(at)
        place = {"x": _figure(x - context.x), "y": _figure(y - context.y)}
        return SubElement(group, "object", {"id": str(own or self._take_id()), **given, **place})

    def _take_id(self, least: int = 1) -> int:
        own = max(least, _next_id(self.root, "nextobjectid", "object"))
        self.root.set("nextobjectid", str(own + 1))
        return own

    def _clear_ids(self, wanted: set[int]) -> None:
        """A space has one id on both sides of its tile, so any other object makes way."""
        if not wanted:
            return
        if max(wanted) >= _next_id(self.root, "nextobjectid", "object"):
            self._take_id(max(wanted))
        for group, _ in self.layers("objectgroup"):
            for other in group.iterfind("object"):
                if (old := _id_of(other)) in wanted:
                    other.set("id", new := str(self._take_id()))
                    for link in self.root.iterfind(f".//property[@type='object'][@value='{old}']"):
                        link.set("value", new)

    def _shift(self, element: Element, start: Point, end: Point) -> None:
        """By the difference, which is right for any shape, turn or layer offset."""
        for axis, was, now in zip("xy", start, end, strict=True):
            if now != was:
                moved = (now - was) * self.reading.frame.side
                element.set(axis, _figure(number(element, axis, Report("")) + moved))

    def _remove(self, element: Element) -> None:
        for group, _ in self.layers("objectgroup"):
            if element in group:
                group.remove(element)
