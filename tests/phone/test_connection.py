"""connection.js in real Chromium, when the network fails without telling the page."""

import pygame
import pytest

from rally_desktop.phone import Phones
from rally_desktop.table import Table
from rally_desktop.ui.phone_pictures import paint
from tests.phone.browser import Room, chromium, selector_of
from tests.phone.hosting import new_table
from tests.phone.relay import Relay

ALL_DRAWN = "[...document.images].every(image => image.naturalWidth)"
SCRAP = ("scrap", "cogs")


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def room(browser):
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    room = Room(browser, new_table("Ada Bob", saving=True))
    yield room
    room.close()


def is_back(phone):
    return phone.room.until(lambda: phone.has("[aria-busy=false]") and not phone.has(".offline"))


@pytest.mark.parametrize("lost", ["up", "answers"])
def test_a_tap_is_made_once_whether_it_or_its_answer_is_lost(room, lost):
    with Relay(room.phones.port) as relay:
        ada = room.scan(link=f"http://127.0.0.1:{relay.port}/#{room.phones.code}")
        ada.sit(0, "Ada")
        ada.tap(("hand", 0))
        ada.tap(SCRAP)
        place = ada.place_of(selector_of(SCRAP))
        setattr(relay, lost, False)
        ada.page.touchscreen.tap(*place)
        ada.wait_for(".offline")
        setattr(relay, lost, True)
        assert is_back(ada) and len(room.table.record.moves) == 1 and ada.refusal is None


def test_pictures_that_were_cut_off_come_when_the_network_does(room):
    paint_next = room.phones._pictures.paint_next
    with Relay(room.phones.port) as relay:

        def fail_first():
            relay.up, room.phones._pictures.paint_next = False, paint_next

        ada = room.scan(link=f"http://127.0.0.1:{relay.port}/#{room.phones.code}")
        room.phones._pictures.paint_next = fail_first
        ada.sit(0, "Ada")
        ada.wait_for(".offline")
        assert not ada.page.evaluate(ALL_DRAWN)
        relay.up = True
        assert room.until(lambda: ada.page.evaluate(ALL_DRAWN), "the pictures")


def test_the_page_finds_its_seat_after_the_hosts_restart(room):
    ada = room.seat(0, "Ada")
    path = room.table.save_now()
    room.phones.close()
    room.table.close()
    ada.wait_for(".offline")
    room.table = Table.open(path)
    room.phones = Phones.resume(room.table, lambda: None, paint)
    assert is_back(ada) and room.phones.is_connected(0)
    ada.touch(selector_of(("hand", 0)))
    ada.wait_for(".held")


def test_two_tabs_do_not_fight_for_a_seat_and_a_touch_takes_it_back(room):
    ada = room.seat(0, "Ada")
    second = ada.page.context.new_page()
    second.goto(f"http://{room.phones.address}/", wait_until="commit")
    room.until(lambda: second.query_selector(".table"), "the second tab")
    assert "another" in room.until(lambda: ada.has(".offline") and ada.page.inner_text("body"))
    ada.page.touchscreen.tap(5, 5)
    assert is_back(ada)
    room.until(lambda: second.query_selector(".offline"), "the second tab to give way")
