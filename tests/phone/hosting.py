"""A table that serves phones on loopback, and scripted phones that call on it."""

import math
import socket
import time
from contextlib import suppress

import pytest

from rally_desktop.cli.bench.scripted_phone import ScriptedPhone
from rally_desktop.phone import Phones, limits
from rally_desktop.table import Player, Setup, Table


def new_table(seats="Ada Bob easy", game="rally", seed=1, saving=False, **options):
    """A capital makes a person."""
    players = tuple(Player(w) if w.istitle() else Player(bot=w) for w in seats.split())
    return Table.new(Setup(game, players, "sprint", seed=seed, **options), saving=saving)


class Host:
    """The test's thread is the table's: a phone ticks it whenever it waits."""

    def __init__(self, table, paint=None):
        self.table, self.painted, self.callers = table, [], []
        self.paint = paint or self._paint
        self.phones = Phones("127.0.0.1", 0, lambda: None, self.paint)
        self.phones.attach(table)

    def _paint(self, spec):
        self.painted.append(spec)
        return repr(spec).encode(), "image/png"

    def tick(self):
        self.phones.tick()

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline
            self.tick()
            time.sleep(0.001)

    def let_bots_move(self):
        while self.table.tick(math.inf):
            pass

    def caller(self, source="127.0.0.1"):
        with socket.socket() as trial:
            try:
                trial.bind((source, 0))
            except OSError:
                pytest.skip("This system has one loopback address.")
        self.callers.append(ScriptedPhone(self.phones.port, self.tick, source))
        return self.callers[-1]

    def guest(self, source="127.0.0.1"):
        phone = self.caller(source)
        assert not phone.hello(self.phones.code)["needsCode"]
        return phone

    def seated(self, seat, name="", source="127.0.0.1"):
        phone = self.guest(source)
        phone.send("sit", seat=seat, name=name)
        phone.wait(lambda: phone.screen.get("seat") == seat)
        return phone

    def restart(self):
        """Quit, and Continue."""
        path = self.table.save_now()
        self.phones.close()
        self.table.close()
        self.table = Table.open(path)
        self.phones = Phones.resume(self.table, lambda: None, self.paint)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for phone in self.callers:
            with suppress(AttributeError):
                phone.socket.close()
        if self.phones:
            self.phones.close()
        self.table.close()


def lift_rates(monkeypatch):
    """For a phone that is faster than any finger."""
    for rate in ("MESSAGES", "BYTES", "NEW_CONNECTIONS"):
        monkeypatch.setattr(limits, rate, limits.Rate(10**9, 0))


def tap(phone, verb, key):
    """The refusal, if there is one."""
    return phone.answer(phone.act(verb, key))["refusal"]


def scrapping(phone):
    """Lift a card, and give the request that would scrap it."""
    assert tap(phone, "lift", ["hand", 0]) is None
    keys = [
        one["key"] for one in phone.screen["panel"]["targets"] if "drop" in one.get("verbs", ())
    ]
    return phone.act("drop", next(key for key in keys if key[0] == "scrap"))


def turned_away(phone, seat):
    phone.send("sit", seat=seat)
    since = len(phone.heard)
    phone.wait(lambda: any(one.get("problem") for one in phone.heard[since:]))
    return phone.screen["problem"]


def hung_up(phone):
    """The close code, or None if the line was cut without one."""
    with pytest.raises(ConnectionError):
        phone.wait(lambda: False)
    return phone.protocol.close_rcvd and phone.protocol.close_rcvd.code
