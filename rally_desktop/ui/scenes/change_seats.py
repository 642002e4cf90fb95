"""Handing seats to bots, or back to people, in mid-game."""

from dataclasses import replace
from functools import partial

from rally_desktop.table import HotSeat
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.seat_widgets import marker, sitter_stepper
from rally_desktop.ui.widgets import (
    Decor,
    Label,
    Option,
    Sheet,
    cut_left,
    cut_right,
    cut_top,
)

_ROW, _GAP = 54, 10


class Seating(Sheet):
    """Seats change hands together, so that no bot moves for a seat that is only passed through."""

    def __init__(self, app: App, client: HotSeat) -> None:
        super().__init__(app, "Change seats")
        self.client, self.players = client, list(client.players)

    def layout(self, size: Size) -> None:
        px, add = self.app.px, self.form.add
        room = self.frame(size, px(700), px(len(self.players) * (_ROW + _GAP) + 130))
        words = "A bot can take over from someone who leaves, or the reverse."
        add(Label(cut_top(room, px(36), px(14)), words, 23, palette.MUTED, "italic", "centre"))
        for seat, player in enumerate(self.players):
            row = cut_top(room, px(_ROW), px(_GAP))
            add(Decor.of(cut_left(row, px(44), px(14)), marker(player, seat, px(_ROW))))
            place = cut_right(row, px(260), px(14))
            add(Label(row, player.name, 25, face="bold"))
            add(sitter_stepper(place, seat, player.bot, partial(self._choose, seat)))
        options = [Option("Cancel"), Option("Change", self._change, "primary")]
        self.form.focus(self.button_row(room, options)[-1])

    def _choose(self, seat: int, bot: str | None) -> None:
        self.players[seat] = replace(self.players[seat], bot=bot)

    def _change(self) -> None:
        for seat, player in enumerate(self.players):
            if player.bot != self.client.players[seat].bot:
                self.client.change_seat(seat, player.bot)
        self.dismiss()
