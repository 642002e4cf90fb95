"""The whole log, with the card or the space of the line that is pointed at."""

import pygame

from rally_desktop.table import Line, Table
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.cards import card_with_valves
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.seat_widgets import marker
from rally_desktop.ui.track.pictures import draw_course, track_lens
from rally_desktop.ui.widgets import (
    Decor,
    Option,
    ScrollList,
    Sheet,
    cut_bottom,
    cut_right,
    cut_top,
    excerpt,
)


def open_log(app: App, table: Table) -> None:
    app.push(LogSheet(app, table))


class LogSheet(Sheet):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, "Full log")
        self.table, self.lines = table, list(table.log) or [Line(0, "Nothing has happened yet.")]
        self._chosen = len(self.lines) - 1

    def layout(self, size: Size) -> None:
        px, add = self.app.px, self.form.add
        room = self.frame(size, px(1380), px(780))
        options = [
            Option("Earlier round", lambda: self._skip(-1)),
            Option("Later round", lambda: self._skip(1)),
            Option("Close", style="primary"),
        ]
        self.button_row(room, options)
        pictured = self.table.track is not None
        aside = cut_right(room, px(380), px(20)) if pictured else cut_bottom(room, px(96), px(12))
        self._list = ScrollList(
            room,
            self.lines,
            px(42),
            self._paint_line,
            self._choose,
            label=lambda entry: entry.text,
            selected=self._chosen,
        )
        self.form.focus(add(self._list))
        add(Decor(aside, self._paint_aside))

    def _skip(self, way: int) -> None:
        starts = [n for n, entry in enumerate(self.lines) if entry.heading]
        stops = [0, *starts, len(self.lines) - 1][::way]
        self._list.select(next((n for n in stops if (n - self._chosen) * way > 0), self._chosen))
        self._list.scroll_to(self._chosen * self._list.row_height)

    def _choose(self, _: Line) -> None:
        self._chosen = self._list.selected or 0

    def _paint_line(self, surface: pygame.Surface, row: pygame.Rect, entry: Line, _: bool) -> None:
        px = self.app.px
        if entry.heading:
            heading = line(entry.text, px(24), palette.BRASS, "title", row.width - px(28))
            put(surface, heading, midleft=(row.left + px(14), row.centery))
            return
        if entry.seat is not None:
            pin = marker(self.table.players[entry.seat], entry.seat, px(34))
            put(surface, pin, midleft=(row.left + px(14), row.centery))
        words = line(entry.text, px(22), width=row.width - px(66))
        put(surface, words, midleft=(row.left + px(54), row.centery + px(1.5)))

    def _paint_aside(self, surface: pygame.Surface, place: pygame.Rect) -> None:
        px, track = self.app.px, self.table.track
        pointed = self._list.pointed
        entry = self.lines[self._chosen if pointed is None else pointed]
        draw_panel(surface, place, palette.NIGHT, palette.EDGE, px(12), px(1.2))
        room = place.inflate(-px(32), -px(32))
        box = self.table.adapter.cards(self.table.record.game)
        card = box.by_name.get(entry.card) if box else None
        if card:
            picture = card_with_valves(card, room.width, corner=True)
            put(surface, picture, center=cut_top(room, room.width, px(16)).center)
        elif track:
            frame = cut_top(room, room.width, px(16))
            draw_course(self.form.deferred, surface, frame, track)
            if entry.space is not None:
                at = track_lens(track, frame.size).point(track.position(entry.space))
                spot = pygame.Rect(at, (1, 1)).move(frame.topleft).clamp(frame).center
                pygame.draw.aacircle(surface, palette.NIGHT, spot, px(20), px(9))
                pygame.draw.aacircle(surface, palette.BRASS_LIT, spot, px(18), px(5))
        surface.blit(excerpt(entry.text, px(23), room), room)
