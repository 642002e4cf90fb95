"""Each player's rolls, beside what chance predicts."""

from functools import partial

import pygame

from rally_desktop.core.phrases import counted
from rally_desktop.rig.pieces import Colour
from rally_desktop.table import DiceTally, Table
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.dice import plain_die
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.rig.art import die_face
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.seat_widgets import marker
from rally_desktop.ui.widgets import (
    Decor,
    Label,
    Option,
    Sheet,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    rows,
)

_LEGEND = "The bars count each face. The dashed line is what chance predicts."


def _face(face: str, size: int) -> pygame.Surface:
    """A number of pips, or one of Rig's colours."""
    if not face.isdigit():
        return die_face(Colour(face), 0, size)
    return plain_die(int(face), size)


class DicePage(Sheet):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, "Dice rolled")
        self.players, self.tallies = table.players, table.record.dice()

    def layout(self, size: Size) -> None:
        px, add, seats = self.app.px, self.form.add, len(self.tallies)
        down = 1 if seats <= 3 else 2
        across = -(-seats // down)
        room = self.frame(size, px(min(1440, 520 * across)), px(130 + 320 * down))
        add(Label(cut_top(room, px(34), px(14)), _LEGEND, 23, palette.MUTED, "italic", "centre"))
        self.form.focus(self.button_row(room, [Option("Close", style="primary")])[0])
        places = [each for row in rows(room, down, px(12)) for each in columns(row, across, px(12))]
        for place, tally in zip(places, self.tallies, strict=False):
            add(Decor(place, partial(self._paint, tally)))

    def _paint(self, tally: DiceTally, surface: pygame.Surface, place: pygame.Rect) -> None:
        px, player = self.app.px, self.players[tally.seat]
        draw_panel(surface, place, palette.NIGHT, palette.EDGE, px(12), px(1.2))
        room = place.inflate(-px(28), -px(20))
        head = cut_top(room, px(56), px(30))
        put(
            surface,
            marker(player, tally.seat, px(52)),
            center=cut_left(head, px(40), px(10)).center,
        )
        name = line(player.name, px(24), face="bold", width=head.width)
        put(surface, name, bottomleft=(head.left, head.centery + px(3)))
        total = f"{counted(tally.total, 'roll')}, {tally.expected:.1f} of each expected"
        total = total if head.width > px(260) else counted(tally.total, "roll")
        total = total if tally.total else "No dice rolled yet"
        put(surface, line(total, px(21), palette.MUTED, width=head.width), topleft=head.midleft)
        faces = columns(cut_bottom(room, px(36), px(8)), len(tally.counts), px(8))
        unit = room.height / max(1, *tally.counts.values())
        bars = []
        for foot, count in zip(faces, tally.counts.values(), strict=True):
            bar = foot.move_to(height=max(px(2), round(count * unit))).move_to(bottom=room.bottom)
            draw_panel(surface, bar, palette.SEATS[tally.seat], None, px(4))
            bars.append(bar)
        for foot, face in zip(faces, tally.counts, strict=True):
            put(surface, _face(face, min(foot.size)), center=foot.center)
        if not tally.total:
            return
        y = room.bottom - round(tally.expected * unit)
        for x in range(room.left, room.right - px(8), px(16)):
            surface.fill(palette.BRASS_LIT, (x, y - px(1), px(9), max(2, px(3))))
        for bar, count in zip(bars, tally.counts.values(), strict=True):
            figure = line(str(count), px(22), face="bold")
            crossed = bar.top - figure.height - px(3) < y < bar.top
            put(surface, figure, midbottom=(bar.centerx, y - px(1) if crossed else bar.top))
