"""The course editor."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from rally_desktop.content.problems import CannotEdit
from rally_desktop.content.track import limits, route_lengths
from rally_desktop.content.track.assembly import bounds, end_to_end
from rally_desktop.content.track.catalogue import Listed, list_tiles
from rally_desktop.content.track.editing import exports, plans, storage
from rally_desktop.content.track.editing.work import CourseWork
from rally_desktop.content.track.plan import CHALLENGE_TILES, Lay, Plan, advice
from rally_desktop.content.track.tile import Role, Side, Tile
from rally_desktop.rules.course import Site
from rally_desktop.rules.words import challenge_words
from rally_desktop.ui.app import App
from rally_desktop.ui.editor import choosers
from rally_desktop.ui.editor.base import Editor
from rally_desktop.ui.editor.course_tool import Laying, Lifted
from rally_desktop.ui.editor.file_watcher import Watcher
from rally_desktop.ui.editor.overlays import ALARM
from rally_desktop.ui.editor.saving import Errand, attempt
from rally_desktop.ui.editor.sidebar import Column
from rally_desktop.ui.editor.tile import ask_new_tile
from rally_desktop.ui.editor.tray_buttons import Token
from rally_desktop.ui.editor.work_editor import NOWHERE, Exits
from rally_desktop.ui.input import DELETE
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.track.layout import Layout
from rally_desktop.ui.widgets import (
    Button,
    Gallery,
    Option,
    TextField,
    choose_file,
    columns,
    cut_bottom,
    message,
)


class CourseEditor(Editor[Plan, int]):
    keys = (
        ("R", "Mirror the held or selected tile"),
        ("M", "Lift the selected tile, to move it"),
    )
    tool: Laying
    work: CourseWork

    def __init__(self, app: App, work: CourseWork, exits: Exits = NOWHERE) -> None:
        super().__init__(app, work, exits)
        self.tool = Laying(self)
        self._palette: dict[Side, list[Listed[Tile]]] = {}
        self._chosen: int | None = None
        self._carried = False
        self._tile_watcher = Watcher(app, self._read_tiles)
        self._read_tiles()

    @property
    def side(self) -> Side:
        return self.work.state.side

    def resume(self) -> None:
        self._tile_watcher.check()

    def _read_tiles(self) -> None:
        self.tool.cancel()
        self.work.reread_tiles()
        self._palette = {side: choosers.in_palette_order(list_tiles(side)) for side in Side}
        own = [one.path for tiles in self._palette.values() for one in tiles if not one.shipped]
        self._tile_watcher.watch([*own, *(storage.tile_path(s, "any").parent for s in Side)])
        self.changed()

    def close(self) -> None:
        super().close()
        self._tile_watcher.stop()

    # Changes

    def changed(self) -> None:
        if self.selected is not None and self.selected >= len(self.work.state.lays):
            self.selected = None
        super().changed()

    def turn_over(self) -> None:
        self.tool.cancel()
        self._chosen = None
        self.edit(lambda: plans.flipped(self.work.state))

    def remove(self, position: int) -> None:
        self.tool.cancel()
        if self._relay(lambda plan: plans.without_tile(plan, position)):
            self.select(None)

    def _relay(self, change: Callable[[Plan], Plan]) -> bool:
        def checked() -> Plan:
            new = change(self.work.state)
            if reason := plans.why_worse(self.work.state, new):
                raise CannotEdit(reason)
            return new

        return self.edit(checked)

    def _mirror(self) -> None:
        if self.tool.held:
            self.tool.mirror()
        elif (position := self.selected) is not None:
            self._relay(lambda plan: plans.mirrored(plan, position))

    def _delete(self) -> None:
        if self.tool.held:
            self.tool.drop(None)
        elif self.selected is not None:
            self.remove(self.selected)

    def _lift_selected(self) -> None:
        if self.selected is not None:
            self._lift(Lifted(self.work.state.lays[self.selected], self.selected))

    def _lift(self, thing: Lifted | Site) -> None:
        self.tool.lift(thing)
        self._carried = not self.app.input.by_keyboard
        if not self._carried and (stops := self.tool.stops()):
            self.canvas.point_at(stops[max(0, len(stops) - 2) if isinstance(thing, Lifted) else 0])

    def _pick(self, entry: Listed[Tile]) -> None:
        self._chosen = self._palette[self.side].index(entry)
        if entry.item and not self.app.input.by_keyboard:
            self._lift(Lifted(Lay(entry.item)))

    def _take(self, entry: Listed[Tile]) -> None:
        """Enter lifts a tile. A double click adds it before the finish."""
        if (tile := entry.item) is None:
            self.open_file(entry.path)
        elif self.app.input.by_keyboard:
            self._lift(Lifted(Lay(tile)))
        else:
            self.tool.cancel()
            self._relay(lambda plan: plans.with_tile(plan, Lay(tile), len(plan.lays)))

    def _type(self, field: str, words: str) -> None:
        plan = self.work.state
        new = replace(plan, name=words) if field == "name" else replace(plan, about=words)
        self.edit(lambda: new, field)

    # Input

    def shortcuts(self) -> dict[int, Errand]:
        removing = dict.fromkeys(DELETE, self._delete)
        return {pygame.K_r: self._mirror, pygame.K_m: self._lift_selected, **removing}

    def receive(self, event: pygame.Event) -> None:
        held, over = self.tool.held, self.canvas.rect.collidepoint(self.app.mouse)
        pressed = event.button if event.type == pygame.MOUSEBUTTONDOWN else None
        if held and pressed == pygame.BUTTON_RIGHT:
            self.tool.mirror()
            return
        if held and pressed == pygame.BUTTON_LEFT and not over:
            self.tool.cancel()
        super().receive(event)
        # A drag that began on the palette ends on the palette's widget, not on the canvas.
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            if self._carried and self.tool.held and over:
                self.tool.drop(self.canvas.pointed)
                self.form.focus(self.canvas)
            self._carried = False

    # Files

    def choose_file(self) -> None:
        choosers.choose_course(self.app, self.open_file)

    def menu_options(self) -> list[Option]:
        name = storage.file_name(self.work.title) + exports.ENDING
        files = partial(choose_file, self.app, folder=Path.home(), suffixes=[exports.ENDING])
        export = partial(files, "Export course", on_path=self._export, save_as=name)
        return [
            Option("New course", lambda: self.open_work(CourseWork(plans.new_plan(self.side)))),
            Option("Export for a friend…", export, reason=self.trouble),
            Option("Import…", partial(files, "Import course", on_path=self.open_file)),
        ]

    def _export(self, path: Path) -> None:
        plan = replace(self.work.state, name=self.work.title)
        if attempt(self.app, "Not exported", lambda: exports.export_course(plan, path)):
            message(self.app, "Exported", f"Send this file to a friend, who can import it:\n{path}")

    # The screen

    def arrange_parts(
        self, left: Column, right: Column, table: pygame.Rect, tray: pygame.Rect
    ) -> None:
        self._add_palette(left)
        self.add_canvas(table, bounds(end_to_end(self.work.state.lays)), 0.3)
        px, used = self.app.px, {one.site for one in self.work.state.challenges}
        places = columns(tray, len(CHALLENGE_TILES), px(8))
        for place, (site, challenge) in zip(places, CHALLENGE_TILES.items(), strict=True):
            tip = challenge_words(challenge)
            if site in used:
                tip += " It is on the course: lift it to move it, and Delete puts it away."
            lift, icon = partial(self._lift, site), icons.icon(site, px(52))
            self.form.add(Token(place, site.label, lift, tip=tip, icon=icon, selected=site in used))
        self._add_details(right)

    def _add_palette(self, left: Column) -> None:
        px, tiles = self.app.px, self._palette[self.side]
        left.heading("Tiles")
        new, edit = columns(cut_bottom(left.room, px(48), px(10)), 2, px(10))
        paint = partial(choosers.paint_tile, self.app)
        height = left.room.height // max(1, round(left.room.height / px(188)))
        listing = Gallery(
            left.room, tiles, height, paint, self._pick, self._take, 2, lambda one: one.name
        )
        listing.selected = self._chosen if (self._chosen or 0) < len(tiles) else None
        left.add(listing)
        begin = partial(ask_new_tile, self.app, self.open_work)
        left.add(Button(new, "New tile…", begin, size=22))
        choose = partial(choosers.choose_tile, self.app, self.side, self.open_file)
        left.add(Button(edit, "Edit a tile…", choose, size=22))

    def _add_details(self, right: Column) -> None:
        plan = self.work.state
        right.heading("Course")
        name, about = partial(self._type, "name"), partial(self._type, "about")
        right.add(TextField(right.row(), plan.name, name, None, "Name", limits.TITLE))
        right.add(TextField(right.row(), plan.about, about, None, "A line about it", limits.ABOUT))
        if (position := self.selected) is not None:
            tile = plan.lays[position].tile
            right.heading(f"{position + 1}. {tile.label}")
            mirror, remove, edit = columns(right.row(), 3, self.app.px(8))
            right.add(Button(mirror, "Mirror", self._mirror, tip="Left for right (R)", size=22))
            needed = None if tile.role is Role.MIDDLE else "Drop another on it to replace it"
            right.add(Button(remove, "Remove", self._delete, reason=needed, size=22))
            if tile.path:
                right.add(Button(edit, "Edit", partial(self.open_file, tile.path), size=22))
            right.title("Whole course")
        if self.trouble:
            right.note(self.trouble, palette.BAD)
        if self.track:
            right.lengths(route_lengths.to_the_line(self.track.course), "Spaces to the line")
        for words in advice(plan):
            right.note(words, palette.WARNING)
        right.findings(self.trial)
        if self.track:
            right.routes(self.track, self.trial)

    def draw_table(self, surface: pygame.Surface) -> None:
        projection, pen = self.canvas.projection, self.pen(surface)
        plan = self.tool.outcome(self.canvas.pointed).plan
        laid = end_to_end(plan.lays)
        layout = partial(Layout, plan.side, laid, plan.challenges, surround=False)
        self.canvas.show(surface, (plan.lays, plan.challenges), layout)
        if (overlap := plans.why_overlapping(plan)) and overlap.tile is not None:
            square = projection.square(laid[overlap.tile].cell)
            pen.box(square, palette.BAD)
            pen.tag(square.center, "Overlap", ALARM)
        if self.tool.held:
            return
        if self.selected is not None:
            pen.box(projection.square(laid[self.selected].cell), palette.BRASS_LIT)
        if self.trial and (track := self.track):
            pen.findings(
                track, self.trial.findings, lambda at: projection.point(track.position(at))
            )

    def draw_above(self, surface: pygame.Surface) -> None:
        self.tool.draw_held(surface)
        super().draw_above(surface)
