"""How phones join, and who is on one."""

import sys
from collections.abc import Sequence
from functools import partial

import pygame

from rally_desktop.core.phrases import short_name
from rally_desktop.table import HotSeat
from rally_desktop.ui import phones
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.seat_widgets import marker
from rally_desktop.ui.widgets import (
    Button,
    Decor,
    Label,
    Option,
    Sheet,
    Stepper,
    confirm,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    message,
)

_PATIENCE = 40.0
STAND_IN = "normal"
_TAKERS = {STAND_IN: "To a bot", None: "To the mouse"}
_CODE, _ROW, _GAP, _QUIET_ZONE = 300, 46, 6, 4
USE_PHONES = "Use phones"
PHONES_TIP = "Each person's phone becomes their bench, with nothing to install."
_HOW = "Scan this with a phone that is on the same Wi-Fi, or type the address."
if sys.platform != "linux":  # The firewall asks as soon as the socket opens.
    _HOW += " If this computer asks, allow the app on private networks."
_TROUBLE = (
    "Nobody yet? A phone may be on another Wi-Fi or on mobile data. A guest network keeps "
    "devices apart. Or this computer's firewall has yet to let the app in."
)


def open_phones(
    app: App, client: HotSeat, host: str | None = None, port: int | None = None
) -> None:
    """Start the server, if it is not running."""
    if phones.at(app, client.table) or _started(app, client, host, port):
        app.push(Joining(app, client))


def _started(app: App, client: HotSeat, host: str | None, port: int | None) -> bool:
    try:
        phones.start(app, client.table, host, port)
    except OSError as error:
        where = f"{host}:{port}" if port else host or "this computer's network"
        why = f"The app cannot listen on {where}: {error.strerror or error}."
        print(why, file=sys.stderr)
        message(app, "Phones cannot join", why)
        return False
    return True


def code_picture(modules: Sequence[Sequence[bool]], most: int) -> pygame.Surface:
    """Whole pixels to a module, and the white margin that scanners need."""
    side = len(modules) + 2 * _QUIET_ZONE
    picture = pygame.Surface((side, side))
    picture.fill("white")
    for y, row in enumerate(modules, _QUIET_ZONE):
        for x, dark in enumerate(row, _QUIET_ZONE):
            picture.set_at((x, y), "black" if dark else "white")
    return pygame.transform.scale_by(picture, max(1, most // side))


class Joining(Sheet):
    def __init__(self, app: App, client: HotSeat) -> None:
        from rally_desktop.phone import addresses

        super().__init__(app, USE_PHONES)
        self._client, self._addresses = client, addresses()
        self._since, self._seen = app.time, object()
        app.after(_PATIENCE)

    @property
    def _in_vain(self) -> bool:
        nobody = self.app.phones is not None and not self.app.phones.seats
        return nobody and self.app.time >= self._since + _PATIENCE

    def update(self, dt: float) -> None:
        link = self.app.phones
        if self._seen != (seen := (link and link.version, self._client.players, self._in_vain)):
            self._seen = seen
            self.refresh()

    def layout(self, size: Size) -> None:
        px, add, link = self.app.px, self.form.add, self.app.phones
        if link is None:
            return
        room = self.frame(size, px(1100), px(560))
        foot = room.copy()
        stop = Option("Stop using phones", self._ask_to_stop)
        buttons = self.button_row(room, [stop, Option("Play", style="primary")])
        self.form.focus(buttons[-1])
        if len(choices := dict.fromkeys([link.host, *self._addresses])) > 1:
            place = cut_bottom(foot, buttons[0].rect.height).move_to(width=px(_CODE + 40))
            names = {address: address for address in choices}
            stepper = add(Stepper(place, names, link.host, self._move_to, name="address"))
            stepper.tip = "This computer's other addresses, if phones cannot reach this one."
            stepper.reason = "Phones are using this address." if link.seats else None
        words, ink = (_TROUBLE, palette.WARNING) if self._in_vain else (_HOW, palette.MUTED)
        add(Label(cut_top(room, px(56), px(4)), words, 22, ink, wrap=True))
        left = cut_left(room, px(_CODE + 40), px(30))
        add(
            Label(
                cut_bottom(left, px(36)), f"Code {link.code}", 28, palette.BRASS, "bold", "centre"
            )
        )
        add(Label(cut_bottom(left, px(36), px(4)), link.address, 25, face="bold", align="centre"))
        add(Decor.of(left, code_picture(link.qr(), min(left.size))))
        pitch = min(px(_ROW + _GAP), room.height // len(self._client.players))
        for seat in range(len(self._client.players)):
            self._lay_seat(seat, cut_top(room, pitch - px(_GAP), px(_GAP)))

    def _lay_seat(self, seat: int, row: pygame.Rect) -> None:
        px, add, link = self.app.px, self.form.add, self.app.phones
        player = self._client.players[seat]
        add(Decor.of(cut_left(row, px(40), px(10)), marker(player, seat, row.height)))
        where, ink = f"{player.bot} bot" if player.bot else "At the mouse", palette.MUTED
        takers: list[str | None] = [None] * (seat in self._client.table.setup.stand_ins)
        if link and seat in link.seats:
            online, takers = link.is_connected(seat), [STAND_IN, None]
            where, ink = ("Phone", palette.GOOD) if online else ("Offline", palette.BAD)
            where = "Bot stands in" if player.bot else where
        for bot in takers:
            label, place = _TAKERS[bot], cut_right(row, px(110 if bot else 150), px(8))
            button = add(Button(place, label, partial(self._ask_to_take, seat, bot), size=21))
            button.name = f"{label} {seat}"
        add(Label(cut_right(row, px(130), px(8)), where, 21, ink, align="right"))
        add(Label(row, player.name, 24, face="bold"))

    def _ask_to_take(self, seat: int, bot: str | None) -> None:
        """Unless nothing can be lost: a bot's moves stand, and a live phone is turned out."""
        take, name = partial(self._take, seat, bot), short_name(self._client.players[seat].name)
        if bot or (self.app.phones and self.app.phones.is_connected(seat)):
            words = f"A {bot} bot plays on at once, and its moves stand. " if bot else ""
            words += "The phone has to join again to get the seat back."
            confirm(self.app, f"Take the seat from {name}?", words, _TAKERS[bot], take)
        else:
            take()

    def _take(self, seat: int, bot: str | None) -> None:
        if bot != self._client.players[seat].bot:
            self._client.change_seat(seat, bot)
        if self.app.phones:
            self.app.phones.release(seat)

    def _move_to(self, host: str) -> None:
        _started(self.app, self._client, host, None)
        self._since = self.app.time
        self.app.after(_PATIENCE)
        self.refresh()

    def _ask_to_stop(self) -> None:
        if self.app.phones and self.app.phones.seats:
            words = "Everyone who is on a phone comes back to the mouse."
            confirm(self.app, "Stop using phones?", words, "Stop", self._stop)
        else:
            self._stop()

    def _stop(self) -> None:
        for seat in self.app.phones.seats if self.app.phones else ():
            self._take(seat, None)  # Or they would be waited for after a restart.
        phones.stop(self.app)
        self.dismiss()
