"""The phones at one table. All but `_deliver` runs on the table's thread, its one writer."""

import math
import secrets
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import filterfalse
from typing import TYPE_CHECKING, Self

from rally_desktop.controls.seat import AnyControls
from rally_desktop.core.phrases import YOU
from rally_desktop.core.refusal import Refused
from rally_desktop.phone import messages, panels
from rally_desktop.phone.guests import Guest, Guests, TurnedAway
from rally_desktop.phone.messages import Answer, Lobby, Place, Request, encode
from rally_desktop.phone.network import addresses
from rally_desktop.phone.pictures import Paint, Pictures
from rally_desktop.phone.seating import SeatingFile, seating_of
from rally_desktop.table import Table
from rally_desktop.table.shows import awaited_show

if TYPE_CHECKING:
    from rally_desktop.phone.link import Link

_LEAST_TIME = 0.003
"""Seconds before the next frame, within which no panel or picture is begun."""
_MOST_PUT_OFF = 2
"""Ticks, after which one is made however little time there is."""
_SWITCH_SECONDS = 0.0005
"""The server's thread waits this long for the interpreter, several times for each message."""
_STALE = "The table has changed. Look again."
_NO_SEAT = "You have no seat at this table."


@dataclass(eq=False)
class _Phone:
    link: "Link"
    guest: Guest | None = None
    problem: str | None = None
    shown: bytes = b""
    shown_at: object = None
    """The versions for which `shown` was made."""


class Phones:
    def __init__(
        self, host: str, port: int | None, wake: Callable[[], object], paint: Paint
    ) -> None:
        """Raises OSError. Port 0 is any, and None is the usual one if it is free.

        `wake` brings a frame, when the big screen has something new to show.
        """
        from rally_desktop.phone.server import Server

        self.version = 0
        """It rises when seats or connections change."""
        self.table: Table | None = None
        self.rounds_shown = math.inf
        """How many the big screen has shown, if it puts on shows."""
        self._wake, self._called = wake, threading.Event()
        self._guests, self._pictures = Guests(), Pictures(paint, self._called.set)
        self._inbox: deque[tuple[Link, Request | None]] = deque()
        self._phones: dict[Link, _Phone] = {}
        """The one that has waited longest for a fresh panel comes first."""
        self._controls: dict[int, tuple[AnyControls, str]] = {}
        """With their epoch."""
        self._ticks_put_off, self._pictures_turn = 0, False
        self._seating = SeatingFile()
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._server = Server(host, port, self._deliver, self._pictures)
        self.host, self.port, self.code = host, self._server.port, self._guests.code
        name = addresses()[0] if host in ("", "0.0.0.0") else f"[{host}]" if ":" in host else host
        self.address = f"{name}:{self.port}"
        self.link = f"http://{self.address}/#{self.code}"

    @classmethod
    def resume(cls, table: Table, wake: Callable[[], object], paint: Paint) -> Self | None:
        """None unless phones held seats in that game, and their address can be had again."""
        seating = seating_of(table)
        theirs = *table.people, *table.setup.stand_ins
        if seating is None or not (seats := seating.digests.keys() & theirs):
            return None
        try:
            phones = cls(seating.host, seating.port, wake, paint)
        except OSError:
            return None
        for seat in seats:
            phones._guests.add(seating.digests[seat], seat)
        phones.attach(table)
        return phones

    # For the big screen

    def attach(self, table: Table) -> None:
        """Phones keep those of their seats that are people's at the new table, or kept for them."""
        if table is not self.table:
            self.table = table
            kept = filterfalse(self.is_connected, table.setup.stand_ins)
            self._guests.begin_game([*table.people, *kept])
            self._controls.clear()
            self._pictures.forget()
            self._changed()

    def qr(self) -> list[list[bool]]:
        """True is dark. The light margin of four squares is left to the painter."""
        import segno

        return [[*map(bool, row)] for row in segno.make_qr(self.link, error="m").matrix]

    @property
    def seats(self) -> set[int]:
        """Those that a phone holds, connected or not. A bot in one stands in until it is back."""
        return set(self._guests.seated)

    def is_connected(self, seat: int) -> bool:
        return any(phone.guest and phone.guest.seat == seat for phone in self._phones.values())

    def release(self, seat: int) -> None:
        """The seat goes back to the mouse, or stays with its new bot, and its token dies."""
        to = "a bot" if self.table and self.table.players[seat].bot else "the mouse"
        self._guests.release(seat)
        self._dismiss_the_forgotten(f"The host gave your seat to {to}. Join again to play on.")
        self._controls.pop(seat, None)
        self._changed()

    def close(self) -> None:
        """The seats are remembered for `resume`, unless they were released first."""
        self._store()
        self._server.close()
        self._seating.close()
        self._inbox.clear()
        self._phones.clear()
        self._pictures.orders.clear()

    def tick(self, seconds: float = 0) -> None:
        """Spend the time between two frames: answer requests, then send panels and paint."""
        until, before = time.monotonic() + seconds, self._versions
        for seat in self.seats.difference(self.table.people if self.table else ()):
            if self.is_connected(seat):  # The host gave it to a bot.
                self.release(seat)
        self._ticks_put_off += 1
        while True:
            self._called.clear()
            for _ in range(len(self._inbox)):
                self._receive(*self._inbox.popleft())
            left = until - time.monotonic()
            may_begin = left > _LEAST_TIME or self._ticks_put_off >= _MOST_PUT_OFF
            if may_begin and (self._behind or self._pictures.orders):
                self._catch_up()
            elif left <= 0 or not self._called.wait(left):
                break
        if self._versions != before:
            self._wake()
        self._store()

    # The work between frames

    def _deliver(self, link: "Link", request: Request | None) -> None:
        self._inbox.append((link, request))
        self._called.set()

    @property
    def _behind(self) -> _Phone | None:
        now = self._versions
        return next((phone for phone in self._phones.values() if phone.shown_at != now), None)

    def _catch_up(self) -> None:
        """Panels and pictures take turns, so that a busy table starves neither."""
        self._ticks_put_off, self._pictures_turn = 0, not self._pictures_turn
        if (phone := self._behind) and not (self._pictures_turn and self._pictures.orders):
            self._show(phone)
        else:
            self._pictures.paint_next()

    @property
    def _versions(self) -> object:
        return self.version, self.rounds_shown, self.table and self.table.version

    def _changed(self) -> None:
        self.version += 1
        self._wake()

    def _store(self) -> None:
        digests = {seat: guest.digest for seat, guest in self._guests.seated.items()}
        self._seating.keep(self.table, self.host, self.port, digests)

    # What phones ask

    def _receive(self, link: "Link", request: Request | None) -> None:
        link.handled += 1
        if request is None:
            if (gone := self._phones.pop(link, None)) and gone.guest:
                self._changed()
            return
        if link.handled == 1 and isinstance(request, messages.Hello):
            self._phones[link] = _Phone(link)
        if (phone := self._phones.get(link)) is None:
            link.close(messages.NO_HELLO)
            return
        answer = None
        if not isinstance(request, messages.Act | messages.Preview):
            phone.problem = None
        try:
            match request:
                case messages.Hello():
                    self._greet(phone, request)
                case messages.Sit(seat, name):
                    self._sit(phone, seat, name)
                case messages.Leave():
                    self._leave(phone)
                case messages.Act():
                    answer = Answer(request.id, self._act(phone, request))
                case messages.Preview():
                    answer = Answer(request.id, preview=self._preview(phone, request))
        except TurnedAway as refusal:
            phone.problem, phone.shown = str(refusal), b""
        if link in self._phones and not isinstance(request, messages.Preview):
            self._show(phone)
        if answer:
            link.send(("answer", link.handled), encode(answer))

    def _greet(self, phone: _Phone, hello: messages.Hello) -> None:
        if phone.guest is not None:
            return
        guest = self._guests.find(hello.token)
        if guest is None and hello.code:
            guest, token = self._guests.admit(hello.code, phone.link.address)
            phone.link.send("welcome", encode(messages.Welcome(token)))
            self._dismiss_the_forgotten(None)
        if guest is not None:
            phone.guest = guest
            # What an older connection still brings, even its hello, must not undo a newer one's.
            links = [other.link for other in self._phones.values() if other.guest is guest]
            for older in sorted(links, key=lambda link: link.number)[:-1]:
                del self._phones[older]
                older.close(messages.ELSEWHERE)
            if guest.seat is not None:
                self._take_from_a_bot(guest.seat)
            self._changed()

    def _dismiss_the_forgotten(self, why: str | None) -> None:
        for phone in self._phones.values():
            if phone.guest and phone.guest not in self._guests:
                phone.guest, phone.problem = None, why

    def _sit(self, phone: _Phone, seat: int, name: str) -> None:
        table, guest = self.table, phone.guest
        if table is None or guest is None or guest.seat is not None:
            return
        if not 0 <= seat < len(table.players):
            raise TurnedAway("There is no such seat.")
        self._guests.sit(guest, phone.link.address, seat)
        self._take_from_a_bot(seat)
        before = [player.name for player in table.players]
        # With a second screen in play, which of them would "You" be?
        names = [f"Player {n}" if one == YOU else one for n, one in enumerate(before, 1)]
        names[seat] = name.strip() or names[seat]
        if names != before:
            table.rename_seats(names)
        self._changed()

    def _take_from_a_bot(self, seat: int) -> None:
        if self.table and self.table.players[seat].bot:
            self.table.change_seat(seat, None)
            self._controls.pop(seat, None)  # A tap from before the bot's moves is void.

    def _leave(self, phone: _Phone) -> None:
        if phone.guest and phone.guest.seat is not None:
            self._controls.pop(phone.guest.seat, None)
            # Whoever is at the host's own machine can read the save.
            self._guests.leave(phone.guest, None if phone.link.is_local else phone.link.address)
            self._changed()

    def _act(self, phone: _Phone, act: messages.Act) -> str | None:
        guest, seated = phone.guest, self._controls_of(phone)
        if guest is None or seated is None:
            return _NO_SEAT
        if guest.last_act is None or guest.last_act[0] != act.id:
            controls, epoch = seated
            if act.epoch != epoch:
                return _STALE
            refusal = controls.act(act.verb, act.key, act.revision).refusal
            guest.last_act = act.id, refusal.sentence if refusal else None
        return guest.last_act[1]

    def _preview(self, phone: _Phone, asked: messages.Preview) -> object:
        if seated := self._controls_of(phone):
            with suppress(Refused):  # A target that is barred may have no outcome to foresee.
                return panels.describe_preview(seated[0], asked.key, self._pictures.address)
        return None

    # What phones are shown

    def _controls_of(self, phone: _Phone) -> tuple[AnyControls, str] | None:
        if self.table is None or phone.guest is None or (seat := phone.guest.seat) is None:
            return None
        if seat not in self._controls:
            self._controls[seat] = panels.controls_for(self.table, seat), secrets.token_hex(4)
        return self._controls[seat]

    def _show(self, phone: _Phone) -> None:
        if seated := self._controls_of(phone):
            controls, epoch = seated
            panel = panels.describe(controls, self._pictures.address)
            show = awaited_show(self.table, self.rounds_shown) if self.table else 0
            data = encode(messages.Panel(controls.seat, epoch, panel, show))
        else:
            data = encode(Lobby(self._places(phone), phone.guest is None, phone.problem))
        if data != phone.shown:
            phone.link.send("screen", data)
        phone.shown, phone.shown_at = data, self._versions
        self._phones[phone.link] = self._phones.pop(phone.link)

    def _places(self, phone: _Phone) -> list[Place]:
        if self.table is None or phone.guest is None:
            return []
        taken = self.seats
        return [
            Place(seat, player.name, player.inventor, player.bot, seat not in taken)
            for seat, player in enumerate(self.table.players)
        ]
