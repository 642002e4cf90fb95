"""The log, and under it a note from the coach, a hint or a tip."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from rally_desktop.core.phrases import short_name
from rally_desktop.table import Line
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line, paragraph
from rally_desktop.ui.tabletop.host import Note
from rally_desktop.ui.tabletop.pointer import Spot
from rally_desktop.ui.widgets import Button, columns, cut_bottom, cut_top

if TYPE_CHECKING:
    from rally_desktop.ui.tabletop.scene import TableScene

_PAD, _TITLE, _BUTTONS = 14, 32, 42


class LogPanel:
    def __init__(self, scene: TableScene[Any]) -> None:
        self._scene = scene
        self.rect = pygame.Rect()
        self.note: pygame.Rect | None = None
        self._lettering: list[tuple[pygame.Surface, pygame.Rect]] = []
        self._bars: list[tuple[palette.Rgb, pygame.Rect]] = []
        self._lines: dict[int, Line] = {}
        self.log_rect = pygame.Rect()
        """Round the lines that show, and their heading."""
        self.skipped = 0
        """How many of the newest lines the wheel has scrolled away."""

    def room_for(self, note: Note | None, width: int) -> int:
        """The least height at which a panel of this width holds the note."""
        pad = self._scene.app.px(_PAD)
        return self._measure(note, width - 4 * pad)[1] + pad if note else 0

    def lay(
        self, rect: pygame.Rect, note: Note | None, log: Sequence[Line], recap: Sequence[Line]
    ) -> None:
        """What the others did meanwhile stands in for the log, until the wheel turns."""
        px = self._scene.app.px
        self.rect, self.note = rect, None
        self._lettering, self._bars, self._lines, self.log_rect = [], [], {}, pygame.Rect()
        room = rect.inflate(-2 * px(_PAD), -px(_PAD))
        if note:
            self._lay_note(room, note)
        if room.height > px(2 * _TITLE):
            self._lay_log(
                room.inflate(-px(12), 0).move(px(4), 0), log, () if self.skipped else recap
            )

    @property
    def pointed(self) -> Line | None:
        spot = self._scene.pointer.spot
        match spot and spot.key:
            case ("log", int(number)):
                return self._lines.get(number)
        return None

    def draw(self, surface: pygame.Surface) -> None:
        px = self._scene.app.px
        surface.fill(palette.SIDEBAR, self.rect)
        if self.note:
            draw_panel(surface, self.note, palette.PARCHMENT, palette.BRASS, px(10), px(3))
        if self.pointed and (spot := self._scene.pointer.spot):
            draw_panel(surface, spot.rect.inflate(px(12), 0), palette.PANEL, radius=px(6))
        for colour, bar in self._bars:
            surface.fill(colour, bar)
        surface.blits(self._lettering, doreturn=False)

    def _measure(self, note: Note, width: int) -> tuple[pygame.Surface, int]:
        """The note's words, and its height."""
        px = self._scene.app.px
        words = paragraph(note.words, px(23 if note.buttons else 27), width, palette.INK)
        return words, words.height + px(_TITLE + 2 * _PAD + (_BUTTONS + 8 if note.buttons else 0))

    def _lay_note(self, room: pygame.Rect, note: Note) -> None:
        scene, px = self._scene, self._scene.app.px
        width = room.width - 2 * px(_PAD)
        words, height = self._measure(note, width)
        self.note = cut_bottom(room, height, px(_PAD))
        scene.pointer.add(Spot("note", self.note, stop=False))
        inside = self.note.inflate(-2 * px(_PAD), -2 * px(_PAD))
        title = line(note.title, px(22), (120, 70, 10), "title", width)
        self._lettering += [(title, cut_top(inside, px(_TITLE))), (words, inside.copy())]
        row = columns(cut_bottom(inside, px(_BUTTONS)), len(note.buttons), px(8))
        for place, command in zip(row, note.buttons, strict=True):
            scene.command(Button(place, command.label, command.press, size=21))

    def _briefly(self, text: str) -> str:
        for player in self._scene.client.players:
            text = text.replace(player.name, short_name(player.name))
        return text

    def _lay_log(self, room: pygame.Rect, log: Sequence[Line], recap: Sequence[Line]) -> None:
        scene, px = self._scene, self._scene.app.px
        title = line("Meanwhile" if recap else "Log", px(22), palette.BRASS, "title")
        self.log_rect = cut_top(room, px(_TITLE))
        self._lettering.append((title, self.log_rect))
        log = recap or log
        self.skipped = max(0, min(self.skipped, len(log) - 1))
        shown, left = [], room.height
        for number in range(len(log) - 1 - self.skipped, -1, -1):
            entry = log[number]
            ink = palette.BRASS if entry.heading else palette.PARCHMENT
            words = paragraph(self._briefly(entry.text), px(21), room.width, ink)
            left -= words.height + px(4)
            if left < 0:
                break
            shown.append((number, entry, words))
        for number, entry, words in shown[::-1]:
            place = cut_top(room, words.height, px(4))
            self._lettering.append((words, place))
            self.log_rect = self.log_rect.union(place)
            if entry.seat is not None:
                bar = pygame.Rect(
                    place.left - px(11), place.top + px(4), px(5), place.height - px(7)
                )
                self._bars.append((palette.SEATS[entry.seat], bar))
            if entry.card or entry.space is not None:
                self._lines[number] = entry
                tip = partial(scene.log_tip, entry)
                scene.pointer.add(Spot(("log", number), place, tip=tip, stop=False))
