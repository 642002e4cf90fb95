"""Choosing a seat's inventor, with their cards on show."""

import pygame

from rally_desktop.rules.cards import Inventor
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put, tag
from rally_desktop.ui.paint.cards import card_with_valves
from rally_desktop.ui.paint.pawns import portrait
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.detail_panels import inventor_plate
from rally_desktop.ui.scenes.page import Page
from rally_desktop.ui.scenes.race_choices import RaceChoices
from rally_desktop.ui.widgets import Button, Gallery, add_page, cut_bottom, cut_right

_ACROSS = 4


class InventorPicker(Page):
    def __init__(self, app: App, choices: RaceChoices, seat: int) -> None:
        super().__init__(app, "Inventors")
        self.choices, self.seat = choices, seat
        chosen = choices.box.inventor(choices.setup.players[seat].inventor or "")
        taken = {player.inventor for player in choices.setup.players}
        added = {one.name for pack in choices.packs for one in pack.cards.inventors}
        self.inventors = sorted(choices.box.inventors, key=lambda one: one.name not in added)
        self.inventor = chosen or min(self.inventors, key=lambda one: one.name in taken)

    def layout(self, size: Size) -> None:
        px, add, inventors = self.app.px, self.form.add, self.inventors
        room = self.frame(size)
        self.bar_button("Draw one at random", lambda: self._take(None), 250)
        detail = cut_right(room, min(px(560), room.width * 2 // 5), px(24))
        room = self.panel(room)
        grid = Gallery(
            room,
            inventors,
            room.height // _ACROSS,
            self._paint,
            self._show,
            self._take,
            _ACROSS,
            lambda one: one.name,
            inventors.index(self.inventor),
        )
        self.form.focus(add(grid))
        foot = cut_bottom(detail, px(64), px(16))
        sheet = self.parchment(detail)
        blocks = inventor_plate(self.app, self.inventor, sheet.width)
        add_page(self.form, sheet, blocks, px(12), self.inventor.name)
        label = f"Race as {self.inventor.short or self.inventor.name}"
        add(Button(foot, label, lambda: self._take(self.inventor), "primary", size=28))

    def _show(self, inventor: Inventor) -> None:
        self.inventor = inventor
        self.refresh()

    def _take(self, inventor: Inventor | None) -> None:
        self.choices.change_seat(self.seat, inventor=inventor and inventor.name)
        self.leave()

    def _paint(self, surface: pygame.Surface, cell: pygame.Rect, one: Inventor, _: bool) -> None:
        px = self.app.px
        room = cell.inflate(-px(20), -px(14))
        foot = cut_bottom(room, px(32), px(2))
        fits = line(one.name, px(22), face="bold").width <= foot.width
        name = one.name if fits else one.short or one.name
        put(surface, line(name, px(22), face="bold", width=foot.width), center=foot.center)
        card = min(room.height // 2 - px(2), room.width // 3)
        face = min(room.height, room.width - card - px(10))
        left = room.centerx - (face + card + px(10)) // 2
        place = put(surface, portrait(one.name, face), midleft=(left, room.centery))
        x, y = place.right + px(10), room.centery
        put(surface, card_with_valves(one.cockpit, card), bottomleft=(x, y - px(2)))
        put(surface, card_with_valves(one.part, card), topleft=(x, y + px(2)))
        for seat, player in enumerate(self.choices.setup.players):
            if player.inventor == one.name:
                taken = tag(f"Seat {seat + 1}", px(21), palette.SEATS[seat], (255, 255, 255))
                put(surface, taken, midbottom=place.midbottom)
