"""The seats on the race's set-up page."""

from functools import partial

import pygame

from rally_desktop.rules.state import FEWEST_SEATS, MOST_SEATS
from rally_desktop.table import Player
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import abreast
from rally_desktop.ui.paint.cards import card_with_valves
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.scenes.inventor_picker import InventorPicker
from rally_desktop.ui.scenes.page import then_refresh
from rally_desktop.ui.scenes.race_choices import MINUTES_A_ROUND, RaceChoices
from rally_desktop.ui.scenes.recent_players import lay_recent_players
from rally_desktop.ui.scenes.seat_widgets import marker, name_field, sitter_stepper
from rally_desktop.ui.widgets import (
    Button,
    Decor,
    Label,
    Tooltip,
    columns,
    cut_left,
    cut_right,
    cut_top,
    rows,
)

_INVENTOR = "An inventor gives you your first two parts. Click to choose one, or be dealt one."
_EMPTY_SEAT = (20, 32, 41)
_ROOM_FOR_CARDS = 600
"""In less height than this, each seat is one row."""


class RaceSeats:
    def __init__(self, scene: Scene, choices: RaceChoices) -> None:
        self.scene, self.choices = scene, choices
        self.px, self.add, self.then = scene.app.px, scene.form.add, partial(then_refresh, scene)

    def lay(self, room: pygame.Rect) -> None:
        px, choices = self.px, self.choices
        self._lay_heading(cut_top(room, px(36), px(4)))
        seat_them = self.then(lambda players: choices.change(players=players))
        recent = cut_top(room, px(40), px(10))
        lay_recent_players(
            self.scene.form, recent, lambda: choices.setup.players, MOST_SEATS, seat_them
        )
        cards = room.height >= px(_ROOM_FOR_CARDS)
        if cards:
            places = [at for row in rows(room, 4, px(12)) for at in columns(row, 2, px(12))]
        else:
            places = rows(room, MOST_SEATS, px(4))
        taken = len(choices.setup.players)
        for seat, place in enumerate(places):
            if seat < taken:
                self._lay_seat(seat, place, cards)
            else:
                self._lay_empty_seat(seat, place, seat == taken)

    def _lay_heading(self, head: pygame.Rect) -> None:
        px, add, choices = self.px, self.add, self.choices
        add(Label(cut_left(head, px(130)), "Racers", 26, palette.BRASS, "title"))
        if choices.setup.people:
            pace = f" ({MINUTES_A_ROUND} per person per round)"
            add(Label(cut_right(head, line(pace, px(21)).width), pace, 21, palette.MUTED))
        length = f"About {choices.rounds} rounds, or {choices.minutes} minutes"
        add(Label(head, length, 21, palette.BRASS_LIT, "bold", "right"))

    def _lay_empty_seat(self, seat: int, place: pygame.Rect, is_next: bool) -> None:
        px, add = self.px, self.add
        ghost = marker(Player(), seat, min(px(96), place.height - px(6))).copy()
        ghost.set_alpha(120 if is_next else 26)
        add(Decor(place, lambda on, at: draw_panel(on, at, _EMPTY_SEAT, palette.PANEL, px(12))))
        if is_next:
            join = self.then(self.choices.add_seat)
            add(Button(place, "Add a racer", join, "quiet", size=27, icon=ghost))
        else:
            add(Decor.of(place, ghost))

    def _lay_seat(self, seat: int, place: pygame.Rect, as_card: bool) -> None:
        px, add, choices = self.px, self.add, self.choices
        player, players = choices.setup.players[seat], choices.setup.players
        inventor = choices.box.inventor(player.inventor or "")

        def paint(surface: pygame.Surface, rect: pygame.Rect) -> None:
            draw_panel(surface, rect, palette.PANEL, palette.SEATS[seat], px(12), max(1, px(2)))

        add(Decor(place, paint))
        if as_card:
            room = place.inflate(-px(20), -max(px(12), place.height - px(166)))
            stand = cut_left(room, room.width // 4, px(10))
            name, sitter, who = rows(room, 3, px(7))
            cross = cut_right(name, px(36), px(4))
        else:
            name = place.inflate(-px(16), -max(px(8), place.height - px(50)))
            stand, cross = cut_left(name, px(36), px(6)), cut_right(name, px(32), px(4))
            who, sitter = (cut_right(name, px(width), px(6)) for width in (150, 180))
        add(Decor.of(stand, marker(player, seat, min(stand.height, stand.width * 4 // 3))))
        unnamed = (inventor.short or inventor.name) if inventor else "Name"
        rename = self.then(lambda typed: choices.name_seat(seat, typed))
        name_field(self.scene.form, name, player.name, unnamed, rename)
        if len(players) > FEWEST_SEATS:
            remove = self.then(partial(choices.remove_seat, seat))
            add(Button(cross, "×", remove, "quiet", tip="Remove this racer", size=34))
        seat_it = self.then(lambda bot: choices.change_seat(seat, bot=bot))
        add(sitter_stepper(sitter, seat, player.bot, seat_it))
        label = "Any inventor" if not inventor else inventor.name if as_card else unnamed
        pick = add(Button(who, label, partial(self._pick_inventor, seat), size=22))
        pick.name, pick.tip = "inventor", _INVENTOR
        pick.reason = None if choices.box.inventors else "This card set has no inventors."
        if inventor:
            cards = [card_with_valves(card, px(170)) for card in (inventor.cockpit, inventor.part)]
            pick.tip = Tooltip("", picture=abreast(cards, px(8)))

    def _pick_inventor(self, seat: int) -> None:
        self.scene.app.push(InventorPicker(self.scene.app, self.choices, seat))
