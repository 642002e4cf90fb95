"""Renaming seats, and handing them to bots or to people, in mid-game."""

from dataclasses import replace
from functools import partial

from rally_desktop.core.phrases import YOU
from rally_desktop.table import HotSeat
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.stand_ins import name_seats
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.recent_players import remember_people
from rally_desktop.ui.scenes.seat_widgets import marker, name_field, sitter_stepper
from rally_desktop.ui.widgets import (
    Decor,
    Label,
    Option,
    Sheet,
    cut_left,
    cut_right,
    cut_top,
    rows,
)

_ROW, _GAP = 54, 8
_ABOUT = "Type a name over a bot's to take its seat. A bot can stand in for anyone."


class Seating(Sheet):
    """Seats change hands together, so that no bot moves for a seat that is only passed through."""

    def __init__(self, app: App, client: HotSeat) -> None:
        super().__init__(app, "Change seats")
        self.client = client
        # A bot's field starts empty, so that a newcomer has only to type.
        self.players = [replace(one, name="") if one.bot else one for one in client.players]

    def layout(self, size: Size) -> None:
        px, add, now = self.app.px, self.form.add, self.client.players
        room = self.frame(size, px(760), px(len(now) * (_ROW + _GAP) + 120))
        add(Label(cut_top(room, px(34), px(10)), _ABOUT, 23, palette.MUTED, "italic", "centre"))
        seats = cut_top(room, room.height - px(76))
        for seat, row in enumerate(rows(seats, len(now), px(_GAP))):
            player = self.players[seat]
            add(Decor.of(cut_left(row, px(44), px(14)), marker(player, seat, row.height)))
            place = cut_right(row, px(260), px(14))
            name_field(self.form, row, player.name, now[seat].name, partial(self._name, seat))
            choose = partial(self._choose, seat)
            add(sitter_stepper(place, seat, player.bot, choose, self.client.table.setup.game))
        options = [Option("Cancel"), Option("Change", self._change, "primary")]
        self.form.focus(self.button_row(room, options)[-1])

    def _name(self, seat: int, name: str) -> None:
        bot = None if name else self.client.players[seat].bot
        self.players[seat] = replace(self.players[seat], name=name, bot=bot)
        self.refresh()

    def _choose(self, seat: int, bot: str | None) -> None:
        self.players[seat] = replace(self.players[seat], bot=bot)

    def _change(self) -> None:
        client, before = self.client, self.client.players
        names = [new.name or old.name for new, old in zip(self.players, before, strict=True)]
        if sum(one.bot is None for one in self.players) > 1:  # Which of them would "You" be?
            names = [f"Player {n}" if name == YOU else name for n, name in enumerate(names, 1)]
        if names != [one.name for one in before]:
            client.table.rename_seats(names)
            name_seats(client.players)
        for seat, player in enumerate(self.players):
            if player.bot != before[seat].bot:
                client.change_seat(seat, player.bot)
        named = zip(self.players, before, strict=True)
        remember_people(self.app, [new for new, old in named if new.name != old.name])
        self.dismiss()
