"""What the host of a game does for phones: it follows their seats, and times what they are told."""

import math
from functools import partial
from typing import Any

from rally_desktop.core.phrases import listed, short_name
from rally_desktop.table import HotSeat
from rally_desktop.table.shows import rounds_ended
from rally_desktop.ui import phones
from rally_desktop.ui.app import App
from rally_desktop.ui.paint.stand_ins import name_seats
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.scenes.joining import STAND_IN, open_phones
from rally_desktop.ui.show.scene import ShowScene
from rally_desktop.ui.tabletop.host import Command, Note
from rally_desktop.ui.tabletop.scene import TableScene

_OFFLINE = "Wake the phone, or let a bot play until it is back. The bot's moves stand."
_ALL_OFFLINE = "The game goes on when a phone is back."


class PhoneHost:
    def __init__(self, app: App, client: HotSeat) -> None:
        self._app, self._client, self._table = app, client, client.table
        self._rounds_shown = rounds_ended(self._table)
        self._seen: int | None = None
        self._behind_the_sheet: object = None
        self._settling: Steps | None = None
        phones.follow(app, self._table)
        client.move_to_phones(link.seats if (link := phones.at(app, self._table)) else ())

    def is_offline(self, seat: int) -> bool:
        link = phones.at(self._app, self._table)
        return link is not None and seat in link.seats and not link.is_connected(seat)

    def note(self) -> Note | None:
        """When the table waits for nobody but phones that are away."""
        awaited = self._client.awaited
        if not (awaited and all(map(self.is_offline, awaited))):
            return None
        names = listed(short_name(self._client.players[seat].name) for seat in awaited)
        seats = Command("Seats", partial(open_phones, self._app, self._client))
        if all(map(self.is_offline, self._table.people)):  # Bots would finish the game at once.
            return Note(f"Offline: {names}", _ALL_OFFLINE, [seats])
        stand_in = Command("Let a bot play", partial(self._stand_in, awaited), style="primary")
        return Note(f"Offline: {names}", _OFFLINE, [stand_in, seats])

    def _stand_in(self, seats: list[int]) -> None:
        for seat in filter(self.is_offline, seats):  # One may be back since the last frame.
            self._client.change_seat(seat, STAND_IN)

    def tick(self, scene: TableScene[Any]) -> None:
        app, client, link = self._app, self._client, phones.at(self._app, self._table)
        client.move_to_phones(link.seats if link else ())
        if self._seen != (seen := link.version if link else None):
            self._seen = seen
            name_seats(client.players)
            scene.refresh()
        if link is None:
            return
        if app.scene is not scene:  # A sheet puts the show off, and must hold no phone up.
            self._rounds_shown = rounds_ended(self._table)
        if not isinstance(app.scene, ShowScene):
            link.rounds_shown = self._rounds_shown if app.duration(1) else math.inf

    def keep_up(self, scene: TableScene[Any]) -> None:
        """Phones play on behind a sheet, so its still of the table is made again."""
        app, now = self._app, (self._client.version, self._seen)
        if not app.scene.overlay or self._seen is None:
            return
        if self._behind_the_sheet != now:
            self._behind_the_sheet, self._settling = now, scene.settling()
            scene.catch_up(animated=False)
            scene.skip()
            app.repaint_below()
            app.wake()
        elif self._settling and next(self._settling, True):
            self._settling = None
            app.repaint_below()
        elif self._settling:
            app.wake()

    def caught_up(self) -> None:
        """The next tick tells the phones, unless a show has begun. The end waits for the result."""
        if not self._table.over and self._rounds_shown != (ended := rounds_ended(self._table)):
            self._rounds_shown = ended
            self._app.wake()
