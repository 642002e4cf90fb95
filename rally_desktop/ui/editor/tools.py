"""The tile editor's pointer: selecting, drawing the road, erasing and placing props."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import dist
from typing import TYPE_CHECKING, Literal, NamedTuple

import pygame

from rally_desktop.content.track.editing import spaces
from rally_desktop.content.track.editing.draft import Edit
from rally_desktop.content.track.editing.own_props import prop_at
from rally_desktop.content.track.generated_scenery import Prop
from rally_desktop.content.track.road import Stretch, road
from rally_desktop.content.track.tile import Edge, Point, Tile
from rally_desktop.rules.words import challenge_words
from rally_desktop.ui import sound
from rally_desktop.ui.editor.canvas import Tool
from rally_desktop.ui.paint import palette
from rally_desktop.ui.track.badges import SPACE_RADIUS
from rally_desktop.ui.track.scenery_images import stamp_box, stamp_image
from rally_desktop.ui.widgets import Tooltip

if TYPE_CHECKING:
    from rally_desktop.ui.editor.tile import TileEditor

GATE_REACH = 0.035
"""How far outside its edge the handle of the entry or the exit lies."""


class Thing(NamedTuple):
    kind: Literal["space", "prop", "entry", "exit"]
    id: int = 0


def gates(tile: Tile) -> dict[Thing, Point]:
    """The handles of the entry and the exit."""
    edges = {Thing("entry"): tile.entry, Thing("exit"): tile.exit}
    return {thing: _outside(edge) for thing, edge in edges.items() if edge is not None}


def _outside(edge: Edge) -> Point:
    (x, y), (dx, dy) = edge.midpoint, edge.step
    return x + dx * GATE_REACH, y + dy * GATE_REACH


def on_tile(at: Point) -> bool:
    return 0 <= at[0] <= 1 and 0 <= at[1] <= 1


class TileTool(Tool):
    label: str
    key: int

    def __init__(self, editor: TileEditor) -> None:
        self.editor = editor

    def preview(self) -> Tile | None:
        """The tile as it would be if what is held were let go."""
        return None

    def update(self) -> None:
        """Once a frame."""

    def stops(self) -> Sequence[Point]:
        return [spot.at for spot in self.editor.tile.spots]

    def space_at(self, at: Point) -> int | None:
        near = min(((dist(s.at, at), s.id) for s in self.editor.tile.spots), default=None)
        return near[1] if near and near[0] <= SPACE_RADIUS * 1.15 else None

    def stretch_at(self, at: Point) -> Stretch | None:
        def gap(stretch: Stretch) -> float:
            return min(dist(point, at) for point in stretch.points)

        nearest = min(road(self.editor.tile), key=gap, default=None)
        return nearest if nearest and gap(nearest) <= SPACE_RADIUS else None

    def thing_at(self, at: Point) -> Thing | None:
        if (space := self.space_at(at)) is not None:
            return Thing("space", space)
        for gate, place in gates(self.editor.tile).items():
            if dist(place, at) <= GATE_REACH:
                return gate
        under = [
            (stamp.foot[1], prop)
            for prop, stamp in self.editor.draft.props.items()
            if all(abs(at[axis] - stamp.at[axis]) <= stamp.size[axis] / 2 for axis in (0, 1))
        ]
        return Thing("prop", max(under)[1]) if under and not self.stretch_at(at) else None


class Select(TileTool):
    label, key = "Select", pygame.K_v

    def __init__(self, editor: TileEditor) -> None:
        super().__init__(editor)
        self._held: Thing | None = None
        self._from: Point = (0, 0)
        self._to: Point | None = None
        self._preview: Tile | None = None

    @property
    def hint(self) -> str:
        return "Click a space for its Terrain and Challenge. Drag spaces, props, the entry or exit."

    def press(self, at: Point) -> bool:
        self._held, self._from = self.thing_at(at), at
        self.editor.select(self._held)
        return self._held is not None

    def drag(self, at: Point) -> None:
        self._to, self._preview = at, None

    def release(self, at: Point) -> None:
        held, to = self._held, self._to
        self.cancel()
        if held and to:
            sound.play("drop")
            if held.kind in ("entry", "exit"):
                self.editor.reshape(held.kind, Edge.nearest(to))
            else:
                self.editor.shift(held, (to[0] - self._from[0], to[1] - self._from[1]))

    def cancel(self) -> bool:
        moving, self._held, self._to, self._preview = self._to is not None, None, None, None
        return moving

    def stops(self) -> Sequence[Point]:
        return [*super().stops(), *(stamp.at for stamp in self.editor.draft.props.values())]

    def preview(self) -> Tile | None:
        if self._preview is None and self._held and self._to:
            self._preview = self._moved(self._held, self._to)
        return self._preview

    def _moved(self, held: Thing, to: Point) -> Tile:
        tile = self.editor.tile

        def shifted(at: Point) -> Point:
            return at[0] + to[0] - self._from[0], at[1] + to[1] - self._from[1]

        if held.kind == "space":
            spot = spaces.spot_of(tile.spots, held.id)
            moved = spot._replace(at=spaces.on_the_tile(shifted(spot.at)))
            return replace(tile, spots=spaces.changed(tile.spots, moved))
        if held.kind == "prop":
            own = self.editor.draft.props[held.id]
            stamps = (s._replace(at=shifted(s.at)) if s is own else s for s in tile.scenery)
            return replace(tile, scenery=tuple(stamps))
        edge = Edge.nearest(to)
        return replace(tile, entry=edge) if held.kind == "entry" else replace(tile, exit=edge)

    def draw(self, surface: pygame.Surface, at: Point) -> None:
        thing = None if self._held else self.thing_at(at)
        if thing and thing != self.editor.selected:
            self.editor.outline(surface, thing, palette.PARCHMENT)
        spot = thing and thing.kind == "space" and spaces.spot_of(self.editor.tile.spots, thing.id)
        if spot and spot.challenge and spot.id not in self.editor.faulty:
            self.editor.remark(
                Tooltip(spot.challenge.site.label, [challenge_words(spot.challenge)])
            )


class DrawRoad(TileTool):
    """Each click leads the road on from the space before."""

    label, key = "Draw road", pygame.K_d

    def __init__(self, editor: TileEditor) -> None:
        super().__init__(editor)
        self._from: int | None = None
        self._dragged = False

    @property
    def hint(self) -> str:
        if self._from is not None:
            return "Click open ground for the next space, or a space to join it. Escape stops."
        if not self.editor.tile.spots:
            return "Click near the entry to lay the first space."
        return "Click a space to lead on or fork from it, or the road between two to add one."

    def press(self, at: Point) -> bool:
        self._dragged = False
        if on_tile(at):
            self._click(at)
        else:
            self.cancel()
        return on_tile(at)

    def drag(self, at: Point) -> None:
        self._dragged = True

    def release(self, at: Point) -> None:
        """Dragging from one space to another links them too."""
        if self._dragged and self._from is not None and self.space_at(at) not in (None, self._from):
            self._click(at)

    def cancel(self) -> bool:
        drawing, self._from = self._from is not None, None
        return drawing

    def _click(self, at: Point) -> None:
        editor, start, spots = self.editor, self._from, self.editor.tile.spots
        space, stretch, new = self.space_at(at), self.stretch_at(at), editor.next_id
        if space is not None and start in (None, space):
            self._from = None if start == space else space
        elif space is not None and start is not None:
            self._from = None
            editor.set_road(lambda: spaces.linked(spots, start, space))
        elif stretch and start is None:
            editor.set_road(lambda: spaces.inserted(spots, new, at, stretch))
        else:
            added = editor.set_road(lambda: spaces.added(spots, new, at, start))
            self._from = new if added else None
        touched = Thing("space", new if space is None else space)
        editor.select(touched if editor.has(touched) else None)
        sound.play("snap")

    def draw(self, surface: pygame.Surface, at: Point) -> None:
        editor, space = self.editor, self.space_at(at)
        pen, projection, spots = editor.pen(surface), editor.canvas.projection, editor.tile.spots
        if on_tile(at):
            to = spaces.on_the_tile(at) if space is None else spaces.spot_of(spots, space).at
            if self._from is not None:
                pen.dots(
                    projection.point(spaces.spot_of(spots, self._from).at),
                    projection.point(to),
                    palette.GOOD,
                )
            pen.ring(projection.point(to), palette.GOOD)


class Erase(TileTool):
    label, key = "Erase", pygame.K_e

    @property
    def hint(self) -> str:
        return "Click a space or a prop to remove it, or the road between two spaces to cut it."

    def press(self, at: Point) -> bool:
        if thing := self._erasable(at):
            self.editor.remove(thing)
        elif link := self._link(at):
            self.editor.set_road(lambda: spaces.unlinked(self.editor.tile.spots, *link))
        return on_tile(at)

    def stops(self) -> Sequence[Point]:
        between = (stretch.points[len(stretch.points) // 2] for stretch in road(self.editor.tile))
        return sorted([*super().stops(), *between])

    def draw(self, surface: pygame.Surface, at: Point) -> None:
        editor, projection = self.editor, self.editor.canvas.projection
        if thing := self._erasable(at):
            editor.outline(surface, thing, palette.BAD)
            editor.remark(Tooltip(f"Remove this {thing.kind}", tone="bad"))
        elif link := self._link(at):
            start, end = (
                projection.point(spaces.spot_of(editor.tile.spots, one).at) for one in link
            )
            editor.pen(surface).dots(start, end, palette.BAD)
            editor.remark(Tooltip("Cut this link", tone="bad"))

    def _erasable(self, at: Point) -> Thing | None:
        thing = self.thing_at(at)
        return thing if thing and thing.kind in ("space", "prop") else None

    def _link(self, at: Point) -> tuple[int, int] | None:
        stretch = self.stretch_at(at)
        if stretch is None or stretch.start is None or stretch.end is None:
            return None
        return stretch.start, stretch.end


class PlaceProps(TileTool):
    label, key = "Props", pygame.K_o

    def __init__(self, editor: TileEditor) -> None:
        super().__init__(editor)
        self.swatch = 0

    @property
    def hint(self) -> str:
        return "Choose a prop, or drop in a picture. Then click where it should stand."

    def press(self, at: Point) -> bool:
        if prop := self._prop(at):
            new = (edit := Edit(self.editor.draft)).add_prop(prop)
            if self.editor.redraft(lambda _: edit.done()):
                self.editor.select(Thing("prop", new))
                sound.play("drop")
        return prop is not None

    def draw(self, surface: pygame.Surface, at: Point) -> None:
        if prop := self._prop(at):
            stamp, projection = prop.stamp(self.editor.tile.pixels), self.editor.canvas.projection
            ghost = stamp_image(stamp._replace(opacity=0.75), projection.unit)
            surface.blit(ghost, stamp_box(stamp, projection.unit).move(projection.origin))

    def _prop(self, at: Point) -> Prop | None:
        props = self.editor.kit.props
        return (
            prop_at(props[min(self.swatch, len(props) - 1)], at) if props and on_tile(at) else None
        )
