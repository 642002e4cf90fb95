"""The tile editor."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from rally_desktop.content.track.assembly import Placed
from rally_desktop.content.track.editing import own_props, sides, spaces, storage
from rally_desktop.content.track.editing.draft import Draft, Edit
from rally_desktop.content.track.editing.ground import kit_for
from rally_desktop.content.track.editing.sides import Sides
from rally_desktop.content.track.editing.spaces import Spots
from rally_desktop.content.track.editing.work import TileWork
from rally_desktop.content.track.faults import faults
from rally_desktop.content.track.road import road
from rally_desktop.content.track.tile import Edge, Point, Side, Spot, Tile
from rally_desktop.content.track.tiled.files import user_tracks
from rally_desktop.ui.app import App
from rally_desktop.ui.editor import choosers, tile_sidebars, tiled, tools
from rally_desktop.ui.editor.base import Editor
from rally_desktop.ui.editor.brush import PaintGround
from rally_desktop.ui.editor.overlays import ALARM
from rally_desktop.ui.editor.saving import Errand, attempt
from rally_desktop.ui.editor.sidebar import Column
from rally_desktop.ui.editor.tools import Thing, TileTool
from rally_desktop.ui.editor.tray_buttons import Token
from rally_desktop.ui.editor.work_editor import NOWHERE, Exits
from rally_desktop.ui.form import ARROWS, is_key
from rally_desktop.ui.input import DELETE
from rally_desktop.ui.paint import palette, svg
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.track.layout import Layout
from rally_desktop.ui.track.projection import Pixel
from rally_desktop.ui.track.scenery_images import stamp_box
from rally_desktop.ui.widgets import Option, columns, menu, message

_NUDGE = 0.01
_ROADSIDE = 0.08
_TOOLS = (tools.Select, tools.DrawRoad, tools.Erase, PaintGround, tools.PlaceProps)


def ask_new_tile(app: App, on_work: Callable[[TileWork], object]) -> None:
    def begin(way_out: Edge | None) -> None:
        made: dict[Side, Draft] = {}

        def making() -> Steps:
            for side, draft in sides.new_sides(way_out, _any_seed()):
                made[side] = draft
                yield

        app.when_done(making(), lambda: on_work(TileWork(made)))

    shapes = {"A straight": Edge.RIGHT, "A left bend": Edge.UP, "A right bend": Edge.DOWN}
    options = [Option(label, partial(begin, edge)) for label, edge in shapes.items()]
    menu(app, "Begin a tile with", [*options, Option("No road yet", partial(begin, None))])


def _any_seed() -> int:
    return random.randrange(1 << 30)


def _touched(old: object, new: Tile) -> list[Point]:
    """Corners round the scenery and road that differ; none if more than those may have."""
    if old is new or not isinstance(old, Tile) or old.side is not new.side:
        return []
    if [s.challenge for s in old.spots] != [s.challenge for s in new.spots]:
        return []
    stamps = set() if old.scenery is new.scenery else set(old.scenery) ^ set(new.scenery)
    marks = [(stamp.at, max(stamp.size)) for stamp in stamps]
    marks += [(at, _ROADSIDE) for way in set(road(old)) ^ set(road(new)) for at in way.points]
    marks += [(spot.at, _ROADSIDE) for spot in set(old.spots) ^ set(new.spots)]
    return [(x + way * reach, y + way * reach) for (x, y), reach in marks for way in (-1, 1)]


class TileEditor(Editor[Sides, Thing]):
    keys = (
        ("V, D, E, G, O", "Select, Draw road, Erase, Ground and Props"),
        ("0 to 9", "Set the selected space's Terrain"),
        ("Ctrl+Arrows", "Move what is selected"),
    )
    tool: TileTool

    def __init__(self, app: App, work: TileWork, exits: Exits = NOWHERE) -> None:
        super().__init__(app, work, exits)
        self._side = next(iter(work.state))
        self.tools = [tool(self) for tool in _TOOLS]
        self.tool = self.tools[0 if self.tile.spots else 1]
        self._together = True
        self.changed()

    # How things stand

    @property
    def side(self) -> Side:
        return self._side

    @property
    def draft(self) -> Draft:
        return self.work.state[self._side]

    @property
    def tile(self) -> Tile:
        return self.draft.tile

    @property
    def together(self) -> bool:
        """Whether a change to the road is made on both sides."""
        return self._together and sides.same_road(self.work.state)

    @property
    def next_id(self) -> int:
        return max(draft.next_id for draft in self.work.state.values())

    @property
    def faulty(self) -> set[int | None]:
        return {fault.spot for fault in faults(self.tile)}

    @property
    def spot(self) -> Spot | None:
        """The selected space."""
        if self.selected and self.selected.kind == "space":
            return spaces.spot_of(self.tile.spots, self.selected.id)
        return None

    def has(self, thing: Thing) -> bool:
        if thing.kind == "space":
            return any(spot.id == thing.id for spot in self.tile.spots)
        return (
            thing.id in self.draft.props
            if thing.kind == "prop"
            else thing in tools.gates(self.tile)
        )

    def changed(self) -> None:
        if self._side not in self.work.state:
            self._side = self._side.other
        if self.selected and not self.has(self.selected):
            self.selected = None
        self.kit = kit_for(self.draft)
        super().changed()

    # Changes

    def take_tool(self, tool: TileTool) -> None:
        self.tool.cancel()
        self.tool = tool
        self.refresh()

    def turn_over(self) -> None:
        self.tool.cancel()
        other = self._side.other
        if other not in self.work.state:
            self.edit(lambda: {**self.work.state, other: sides.side_like(self.tile, other, 0)})
            self.app.toast(f"The tile had no {other.label} side, so one was made with this road.")
        self._side = other
        self.changed()

    def redraft(self, change: Callable[[Draft], Draft], gesture: object = None) -> bool:
        """A change to the side in view."""
        return self.edit(lambda: {**self.work.state, self._side: change(self.draft)}, gesture)

    def set_road(self, change: Callable[[], Spots], gesture: object = None) -> bool:
        state, side, both = self.work.state, self._side, self.together
        return self.edit(lambda: sides.with_roads(state, side, change(), both), gesture)

    def set_spot(self, spot: Spot, gesture: object = None) -> None:
        self.set_road(lambda: spaces.changed(self.tile.spots, spot), gesture)

    def set_together(self, together: bool) -> None:
        """Turning it on gives the other side this side's road."""
        self._together = together
        state, side, spots = self.work.state, self._side, self.tile.spots
        self.edit(lambda: sides.with_roads(state, side, spots, True) if together else state)

    def reshape(self, part: str, value: Any) -> None:
        """`part` is `role`, `entry` or `exit`."""
        tile = replace(self.tile, **{part: value})
        self.edit(lambda: sides.with_shape(self.work.state, tile.role, tile.entry, tile.exit))

    def dress(self) -> None:
        self.redraft(lambda draft: sides.dressed(draft, _any_seed()))

    def shift(self, thing: Thing, by: Point, gesture: object = None) -> None:
        def shifted(at: Point) -> Point:
            return at[0] + by[0], at[1] + by[1]

        if thing.kind == "space":
            spot = spaces.spot_of(self.tile.spots, thing.id)
            self.set_spot(spot._replace(at=spaces.on_the_tile(shifted(spot.at))), gesture)
        elif thing.kind == "prop":
            foot = self.draft.props[thing.id].foot
            x, y = (min(1.0, max(0.0, part)) for part in shifted(foot))
            self.change_props(lambda edit: edit.move_prop(thing.id, foot, (x, y)), gesture)

    def change_props(self, change: Callable[[Edit], object], gesture: object = None) -> None:
        change(edit := Edit(self.draft))
        self.redraft(lambda _: edit.done(), gesture)

    def remove(self, thing: Thing | None) -> None:
        self.tool.cancel()
        if thing and thing.kind == "space":
            self.set_road(lambda: spaces.removed(self.tile.spots, thing.id))
        elif thing and thing.kind == "prop":
            self.change_props(lambda edit: edit.remove_prop(thing.id))

    def set_terrain(self, terrain: int) -> None:
        if spot := self.spot:
            self.set_spot(spot._replace(terrain=terrain))

    # Input

    def shortcuts(self) -> dict[int, Errand]:
        found: dict[int, Errand] = {tool.key: partial(self.take_tool, tool) for tool in self.tools}
        found |= {pygame.K_0 + digit: partial(self.set_terrain, digit) for digit in range(10)}
        removing = partial(self.remove, self.selected)
        return found | dict.fromkeys(DELETE, removing)

    def receive(self, event: pygame.Event) -> None:
        if is_key(event, *ARROWS) and self.app.ctrl and self.selected and not self.form.typing:
            dx, dy = ARROWS[event.key]
            self.shift(self.selected, (dx * _NUDGE, dy * _NUDGE), self.selected)
            return
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.tool.cancel()
        super().receive(event)

    def update(self, dt: float) -> None:
        self.tool.update()

    # Files

    def choose_file(self) -> None:
        choosers.choose_tile(self.app, self._side, self.open_file)

    def open_file(self, path: Path) -> None:
        if choosers.is_picture(path):
            attempt(self.app, "Not added", partial(self._hold_picture, path))
        else:
            super().open_file(path)

    def _hold_picture(self, path: Path) -> None:
        name, tool = own_props.add_picture(path), self.tools[_TOOLS.index(tools.PlaceProps)]
        assert isinstance(tool, tools.PlaceProps)
        self.kit = kit_for(self.draft)
        held = (n for n, swatch in enumerate(self.kit.props) if swatch.tileset.name == name)
        tool.swatch = next(held, 0)
        self.take_tool(tool)
        self.app.toast("Click where the picture should stand.")

    def menu_options(self) -> list[Option]:
        return [
            Option("New tile…", partial(ask_new_tile, self.app, self.open_work)),
            Option("Save and open in Tiled", partial(self.saving.save, self._open_in_tiled)),
        ]

    def _open_in_tiled(self) -> None:
        assert self.work.path
        paths = [user_tracks() / storage.TILED_PROJECT]
        paths.append(storage.tile_path(self._side, self.work.path.stem))
        if program := tiled.find():
            attempt(self.app, "Tiled did not start", partial(tiled.start, program, paths))
        else:
            words = "In Tiled, open this project and then this map. What you save there shows here."
            message(self.app, "Open it in Tiled", "\n\n".join([words, *map(str, paths)]))

    # The screen

    def arrange_parts(
        self, left: Column, right: Column, table: pygame.Rect, tray: pygame.Rect
    ) -> None:
        px = self.app.px
        for place, tool in zip(columns(tray, len(self.tools), px(18)), self.tools, strict=True):
            icon = svg.picture(f"editor/{tool.label.lower().replace(' ', '-')}", px(52))
            tip = f"{tool.hint} ({pygame.key.name(tool.key).upper()})"
            button = Token(place, tool.label, partial(self.take_tool, tool), tip=tip, icon=icon)
            self.form.add(button).selected = tool is self.tool
        tile_sidebars.add_settings(self, left)
        self.add_canvas(table, (0, 0, 1, 1), 0.075)
        tile_sidebars.add_details(self, right)

    def draw_table(self, surface: pygame.Surface) -> None:
        tile, projection, pen = (
            self.tool.preview() or self.tile,
            self.canvas.projection,
            self.pen(surface),
        )
        layout = partial(Layout, tile.side, [Placed(tile)], surround=False)
        self.canvas.show(surface, tile, layout, _touched(self.canvas.shown, tile))
        for gate, at in tools.gates(tile).items():
            inward = pygame.Vector2(0.5, 0.5) - at
            upright = abs(inward.y) > abs(inward.x)
            pen.arrow(projection.point(at), inward if gate.kind == "entry" else -inward)
            pen.tag(projection.point(at), gate.kind.title(), palette.NIGHT, aside=upright)
        if self.selected and self.tool.preview() is None:
            self.outline(surface, self.selected, palette.BRASS_LIT)
        places = {spot.id: projection.point(spot.at) for spot in tile.spots}
        for fault in faults(tile):
            if fault.spot is not None:
                pen.ring(places[fault.spot], palette.BAD, pen.radius * 1.25)
            pen.tag(places.get(fault.spot or 0) or projection.point((0.5, 0.1)), fault.brief, ALARM)
        if self.trial and (track := self.track):

            def where(space: int) -> Pixel | None:
                position, spot = track.spots[min(space, len(track.spots) - 1)]
                return places[spot] if track.plan.lays[position].tile.path == tile.path else None

            pen.findings(track, self.trial.findings, where)

    def outline(self, surface: pygame.Surface, thing: Thing, colour: Rgb) -> None:
        pen, projection = self.pen(surface), self.canvas.projection
        if thing.kind == "prop":
            pen.box(
                stamp_box(self.draft.props[thing.id], projection.unit).move(projection.origin),
                colour,
            )
        elif thing.kind == "space":
            pen.ring(projection.point(spaces.spot_of(self.tile.spots, thing.id).at), colour)
        else:
            pen.ring(projection.point(tools.gates(self.tile)[thing]), colour, pen.radius * 0.7)
