"""Real Chromium as phones, at a table on loopback. The test's own thread ticks the table."""

import json
import math
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from rally_desktop.phone import Phones
from rally_desktop.ui.phone_pictures import paint
from tests.controls.person import Person
from tests.programs import need

PATIENCE_S = 60
PORTRAIT, LANDSCAPE = {"width": 360, "height": 640}, {"width": 640, "height": 360}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

_IS_SHOWN = """revision => document.querySelector(
    `[aria-busy=false]:not(:has(.offline)) [data-revision="${revision}"]`) !== null"""
_AWAIT_CLICK = """() => {
    window.clicked = false;
    addEventListener("click", () => { window.clicked = true; }, {once: true});
}"""
_REACH = """selector => {
    const element = [...document.querySelectorAll(selector)].find(one => !one.closest("[inert]"));
    if (!element) return null;
    element.scrollIntoView({block: "nearest", inline: "nearest"});
    const {x, y, width, height} = element.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    const top = document.elementFromPoint(...point);
    return {point, size: Math.min(width, height), clear: element.contains(top)};
}"""


@contextmanager
def chromium():
    program = need("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_QUIET)


class Room:
    """A table, its server, and the phones that have come."""

    def __init__(self, browser, table):
        self.browser, self.table, self.guests, self.errors = browser, table, [], []
        self.phones = Phones("127.0.0.1", 0, lambda: None, paint)
        self.phones.attach(table)

    def close(self):
        for guest in self.guests:
            guest.page.context.close()
        self.phones.close()
        self.table.close()

    def until(self, condition, what="the table"):
        deadline = time.monotonic() + PATIENCE_S
        while True:
            while self.table.tick(math.inf):
                pass
            self.phones.tick()
            assert not self.errors
            if value := condition():
                return value
            assert time.monotonic() < deadline, f"Waited in vain for {what}."

    def scan(self, size=PORTRAIT, link=None):
        self.guests.append(Phone(self, size, link or self.phones.link))
        return self.guests[-1]

    def seat(self, seat, name, size=PORTRAIT):
        phone = self.scan(size)
        phone.sit(seat, name)
        return phone


class Phone(Person):
    """Every gesture is a touch, on something that is in sight and large enough for a finger."""

    drags = False
    """Whether it moves things by dragging, or by taps."""

    def __init__(self, room, size, link):
        self.room, self.table, self.made, self.refusal = room, room.table, [], None
        context = room.browser.new_context(
            viewport=size, device_scale_factor=2, has_touch=True, is_mobile=True
        )
        self.page = context.new_page()
        self.page.on("pageerror", room.errors.append)
        self.page.on("console", self._note_a_breach)
        self._devtools, self._finger, self._pointed = context.new_cdp_session(self.page), None, None
        self.page.goto(link)

    def _note_a_breach(self, message):
        if message.type == "error" and "net::ERR" not in message.text:
            self.room.errors.append(message.text)

    def sit(self, seat, name):
        self.touch(f'[data-seat="{seat}"]')
        self.page.fill("[name=name]", name)
        self.touch("form .primary")
        self.wait_for(".table")
        self.controls, _ = self.room.phones._controls[seat]
        act = self.controls.act

        def noting(*asked):
            outcome = act(*asked)
            self.made, self.refusal = [*self.made, *outcome.made], outcome.refusal
            return outcome

        self.controls.act = noting

    def wait_for(self, selector):
        self.room.until(lambda: self.has(selector), selector)

    def has(self, selector):
        return self.page.evaluate("one => document.querySelector(one) !== null", selector)

    def settle(self):
        self.room.until(lambda: self.page.evaluate(_IS_SHOWN, self.panel.revision), "the panel")

    def text(self, selector=".info"):
        self.settle()
        return self.page.inner_text(selector).replace("\N{NO-BREAK SPACE}", " ")

    def place_of(self, selector):
        found = self.room.until(lambda: self.page.evaluate(_REACH, selector), selector)
        assert found["size"] >= 43.9 and found["clear"], f"{selector}: {found}"
        return found["point"]

    def touch(self, selector):
        point = self.place_of(selector)
        self.page.evaluate(_AWAIT_CLICK)
        self.page.touchscreen.tap(*point)
        self.room.until(lambda: self.page.evaluate("window.clicked"), f"a click on {selector}")

    def tap(self, key):
        self.settle()
        self.touch(selector_of(key))
        self.settle()

    def _move_finger(self, kind, point=None):
        points = [{"x": point[0], "y": point[1]}] if point else []
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self._finger = point

    # What `Person` needs

    def point(self, key):
        self._pointed = key
        if self._finger:
            self._move_finger("touchMove", self.place_of(selector_of(key)))
            self.wait_for(f"{selector_of(key)}.selected")
        elif not self.has(f"{selector_of(key)}.selected"):
            self.tap(key)

    def click(self, key):
        """A first tap, and a second if that one only showed what would happen."""
        self.settle()
        before = self.panel
        self.tap(key)
        if self.panel.revision == before.revision and self.panel.held == before.held:
            marked = key[0] == "slot" and self.panel.of_kind("choice") != before.of_kind("choice")
            if self.has(f"{selector_of(key)}.selected") and not marked:
                self.tap(key)

    def lift(self, key):
        self.settle()
        if key[0] == "part":
            self.point(key)
        if self.drags:
            x, y = self.place_of(selector_of(key))
            self._move_finger("touchStart", (x, y))
            self._move_finger("touchMove", (x, y - 20))
            self.wait_for(".dragged")
        elif key[0] == "part":
            self.touch(".thumb")
            self.touch("[data-verb=lift]")
        else:
            self.tap(key)
        self.settle()

    def drop(self, key):
        self.point(key)
        if self._finger:
            self._move_finger("touchEnd")
            self.room.until(lambda: not self.has(".dragged"), "the drop")
            self.settle()
        else:
            self.tap(key)

    def turn(self):
        self.touch("[data-do=turn]")
        self.settle()

    def lay(self, key, cell, turn):
        """A card that must be turned is not dragged, as that takes a second finger."""
        self.controls.act("lift", key, self.panel.revision)
        as_it_falls = self.controls.preview(("cell", *cell)).turn == turn
        self.controls.act("press", "back", self.panel.revision)
        drags, self.drags = self.drags, self.drags and as_it_falls
        super().lay(key, cell, turn)
        self.drags = drags

    def make(self, move):
        self.settle()
        super().make(move)

    def make_in_rig(self, move):
        before, keys = len(self.made), self.controls.keys_for(move)
        self.drags &= keys[0][0] == "pile"  # Other tokens may need turning on the way.
        for key in keys:
            if self.panel.held and self.panel.held.token != move.token:
                self.turn()
            if key[0] == "slot" and self.panel.held and not self.panel.held.paying:
                self.drop(key)
            elif len(self.made) == before:
                (self.lift if "lift" in self.panel.targets[key].verbs else self.click)(key)
        assert type(self.made[before]) is type(move), f"{move}: {self.refusal}"


def selector_of(key):
    return f"[data-key='{json.dumps(key, separators=(',', ':'))}']"
