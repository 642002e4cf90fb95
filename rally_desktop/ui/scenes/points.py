"""A championship's standings: on the result screen, and on a sheet in mid-race."""

from collections.abc import Sequence
from functools import partial

import pygame

from rally_desktop.core.phrases import listed, ordinal
from rally_desktop.table import Player, Table
from rally_desktop.table.championship import POINTS, TIE_RULE, Entry, races_run, standings
from rally_desktop.table.setup import RACES
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.seat_widgets import marker
from rally_desktop.ui.widgets import (
    Decor,
    Form,
    Label,
    Option,
    Sheet,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)

POINTS_RULE = f"Places score {listed(map(str, POINTS))} points. {TIE_RULE}"
_TALLEST_ROW, _FIGURES = 76, 290


def lay_points(
    form: Form, room: pygame.Rect, entries: Sequence[Entry], players: Sequence[Player]
) -> None:
    px, add = form.app.px, form.add
    width = max(px(_FIGURES), room.width * 9 // 20)

    def lay_figures(row: pygame.Rect, races: Sequence[str], total: str, size: int) -> None:
        *places, last = columns(cut_right(row, width), RACES + 1)
        for place, words in zip(places, races, strict=True):
            add(Label(place, words, size, palette.MUTED, align="centre"))
        add(Label(last, total, size, palette.BRASS_LIT, "bold", "centre"))

    add(Label(cut_bottom(room, px(58), px(8)), POINTS_RULE, 21, palette.MUTED, "italic", wrap=True))
    head = cut_top(room, px(36)).inflate(-px(20), 0)
    lay_figures(head, [f"Race {number + 1}" for number in range(RACES)], "Total", 21)
    height = min(px(_TALLEST_ROW), room.height // len(entries))
    for entry in entries:
        row, player = cut_top(room, height - px(4), px(4)), players[entry.seat]
        leads = entry.place == 1
        rim = palette.BRASS if leads else None
        add(Decor(row, partial(draw_panel, fill=palette.PANEL, edge=rim, radius=px(10))))
        row = row.inflate(-px(20), -px(4))
        colour = palette.BRASS_LIT if leads else palette.PARCHMENT
        scored = [*map(str, entry.points), *"–" * (RACES - len(entry.points))]
        lay_figures(row, scored, str(entry.total), 26)
        add(Label(cut_left(row, px(48)), ordinal(entry.place), 24, colour, "bold"))
        pawn = marker(player, entry.seat, row.height)
        add(Decor.of(cut_left(row, pawn.width, px(10)), pawn))
        add(Label(row, player.name, 25, colour, "bold"))


class PointsSheet(Sheet):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, "Championship")
        self.players = table.players
        level = [Entry(seat, 1, ()) for seat in range(len(self.players))]
        self.entries = standings(races_run(table.record)) or level

    def layout(self, size: Size) -> None:
        px = self.app.px
        room = self.frame(size, px(760), px(60 * len(self.entries) + 190))
        self.form.focus(self.button_row(room, [Option("Close", style="primary")])[0])
        lay_points(self.form, room, self.entries, self.players)
