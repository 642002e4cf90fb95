"""Setting up a game of Rig: who sits in its two seats."""

from dataclasses import replace
from functools import partial

from rally_desktop.core.phrases import YOU
from rally_desktop.core.tuples import replaced
from rally_desktop.rig.pieces import COLOURS, Token
from rally_desktop.table import Player, Setup, Table
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import abreast
from rally_desktop.ui.rig.art import token_face
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.joining import PHONES_TIP, USE_PHONES
from rally_desktop.ui.scenes.recent_players import lay_recent_players, remember_people
from rally_desktop.ui.scenes.rules import open_rules
from rally_desktop.ui.scenes.seat_widgets import marker, name_field, sitter_stepper
from rally_desktop.ui.scenes.starting import sit_down
from rally_desktop.ui.widgets import (
    Decor,
    Label,
    Option,
    Sheet,
    Toggle,
    columns,
    cut_left,
    cut_top,
    rows,
)

_ABOUT = "Roll, cancel and salvage. The first to fit all six components to an escape craft wins."


class RigSetup(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Rig")
        last = Setup.from_data(app.settings.last_setup.get("rig"))
        usable = last and len(last.players) == 2
        self.players = last.players if last and usable else (Player(), Player(bot="normal"))
        self._phones = False

    def layout(self, size: Size) -> None:
        px, add = self.app.px, self.form.add
        room = self.frame(size, px(860), px(456))
        tokens = abreast([token_face(Token(colour), px(104)) for colour in COLOURS], px(22))
        add(Decor.of(cut_top(room, px(110), px(12)), tokens))
        add(Label(cut_top(room, px(40), px(14)), _ABOUT, 23, palette.MUTED, "italic", "centre"))
        recent = cut_top(room, px(40), px(18))
        lay_recent_players(self.form, recent, lambda: self.players, 2, self._seat_them)
        alone = sum(player.bot is None for player in self.players) == 1
        for seat, place in enumerate(columns(cut_top(room, px(112)), 2, px(40))):
            player = self.players[seat]
            add(Decor.of(cut_left(place, px(84), px(12)), marker(player, seat, px(108))))
            top, bottom = rows(place, 2, px(10))
            unnamed = YOU if alone and player.bot is None else "Name"
            name_field(self.form, top, player.name, unnamed, partial(self._rename, seat))
            add(sitter_stepper(bottom, seat, player.bot, partial(self._seat, seat), "rig"))
        options = [
            Option("Rules", lambda: open_rules(self.app, "rig")),
            Option("Cancel"),
            Option("Start", self._start, "primary"),
        ]
        buttons, choose = self.button_row(room, options), partial(setattr, self, "_phones")
        place = buttons[0].rect.move_to(left=room.left, width=px(200))
        add(Toggle(place, USE_PHONES, self._phones, choose, PHONES_TIP))
        self.form.focus(buttons[-1])

    def _seat_them(self, players: tuple[Player, ...]) -> None:
        self.players = players
        self.refresh()

    def _rename(self, seat: int, name: str) -> None:
        named = Player(name, None if name else self.players[seat].bot)
        self._seat_them(replaced(self.players, seat, named))

    def _seat(self, seat: int, bot: str | None) -> None:
        self._seat_them(replaced(self.players, seat, replace(self.players[seat], bot=bot)))

    def _start(self) -> None:
        app, setup = self.app, Setup(game="rig", players=self.players)
        app.change_settings(last_setup=app.settings.last_setup | {"rig": setup.to_data()})
        remember_people(app, self.players)
        sit_down(app, lambda: Table.new(setup), self, phones=self._phones)
