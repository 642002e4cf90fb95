"""The big screen, while people play from their phones."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pygame
import pytest
from websockets.sync.client import connect

from rally_desktop import bots, phone
from rally_desktop.cli.options import parse
from rally_desktop.rules.cards import HIDDEN
from rally_desktop.table import Table
from rally_desktop.ui.race.rivals import Rivals
from rally_desktop.ui.scenes.starting import table_scene
from rally_desktop.ui.scenes.title import TitleScene
from tests.driver import Driver
from tests.table.tables import new_screen


@pytest.fixture(autouse=True)
def join(monkeypatch):
    monkeypatch.setattr(phone, "addresses", lambda: ["127.0.0.1", "127.0.0.2"])

    def sit(driver, seat, name=""):
        link = driver.app.phones
        line = stack.enter_context(
            connect(f"ws://{link.address}/socket", origin=f"http://{link.address}", proxy=None)
        )
        line.send(json.dumps({"type": "hello", "code": link.code}))
        line.send(json.dumps({"type": "sit", "seat": seat, "name": name}))
        until(driver, lambda: seat in link.seats, line)
        return line

    with ExitStack() as stack:
        yield sit
        Driver.close_any()


def until(driver, done, line=None):
    for _ in range(2000):
        driver.frame()
        if done():
            return driver.frame()
        with suppress(TimeoutError):
            line and line.recv(0.005)
    raise AssertionError("It never happened.")


def with_phones(seats, game="rally", **options):
    table = new_screen(seats, game, saving=True, **options).table
    driver = Driver(lambda app: table_scene(app, table))
    driver.wait(1)
    driver.click_button("Menu")
    assert driver.app.phones is None
    driver.click_button("Use phones")
    return driver, driver.app.scenes[0]


def test_the_sheet_gives_the_address_and_then_the_usual_causes(capsys):
    driver, _ = with_phones("Ada Bob")
    link = driver.app.phones
    assert driver.says(link.address) and driver.says(link.code)
    assert link.link in capsys.readouterr().out
    assert not driver.says("firewall")
    driver.wait(45)
    assert driver.says("guest network") and driver.says("firewall")


@pytest.mark.parametrize(("page", "start"), [("New race", "Start the race"), ("Rig", "Start")])
def test_set_up_opens_the_table_behind_the_code(page, start):
    driver = Driver(TitleScene)
    driver.click_button(page)
    driver.click_button("Use phones")
    assert driver.app.phones is None
    driver.click_button(start)
    driver.wait(0.3)
    assert driver.says(driver.app.phones.code)


@pytest.mark.parametrize("secret", [False, True])
def test_with_everyone_on_a_phone_the_track_is_large_and_no_hand_is_known(join, secret):
    driver, scene = with_phones("Ada Bob normal", secret_hands=secret)
    for seat in (0, 1):
        join(driver, seat)
    driver.click_button("Play")
    client, table, bot = scene.client, scene.client.table, bots.make_bot("normal")
    assert scene.prompt() == "Still to play: Ada and Bob."
    assert scene.plan.track.height * scene.plan.track.width > 0.55 * 1280 * 720
    while table.record.game.round < 2:
        for seat in filter(table.can_act, (0, 1)):
            table.submit(seat, bot.decide(table.view(seat), seat))
        driver.frame(0)  # Nothing waits for the clock.
        known = [card for n in range(3) for s in client.view(n).seats for card in s.hand + s.stash]
        assert set(known) <= {HIDDEN} and not client.curtain and not scene.placed


def test_the_mouse_and_a_phone_share_a_game(join):
    driver, scene = with_phones("Ada easy easy")
    join(driver, 1, "Zoë")
    driver.click_button("Play")
    client = scene.client
    assert (client.players[1].name, client.players[1].bot, client.curtain) == ("Zoë", None, True)
    driver.wait(1)
    assert not scene.curtained.colliderect(scene.plan.track)
    driver.click_button("Show my hand")
    assert set(client.view(0).seats[1].hand) == {HIDDEN} != set(client.view(0).seats[0].hand)
    scene.act("lift", ("hand", 0))
    scene.act("drop", ("scrap", "cogs"))
    driver.wait(3)
    assert scene.prompt() == "Still to play: Zoë."
    assert set(client.view(0).seats[0].hand) == {HIDDEN}


@pytest.mark.parametrize(("button", "bot"), [("To the mouse", None), ("To a bot", "normal")])
def test_the_host_takes_a_dead_phones_seat_back(join, button, bot):
    driver, scene = with_phones("Ada Bob", secret_hands=True)
    join(driver, 1).close()
    until(driver, lambda: driver.says("Offline"))
    driver.click_button(button)
    driver.frame()
    assert (scene.client.on_phones, scene.client.players[1].bot) == (frozenset(), bot)


def test_the_server_ends_with_the_table_and_comes_back_with_its_game(join):
    driver, scene = with_phones("Ada Bob")
    join(driver, 1)
    link, path = driver.app.phones, scene.client.table.save_now()
    driver.close()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((link.host, link.port))
    again = Driver(lambda app: table_scene(app, Table.open(path)))
    assert (again.app.phones.address, again.scene.client.on_phones) == (link.address, {1})


def test_the_loop_sends_a_phone_its_hint_though_nothing_else_moves(join):
    driver, scene = with_phones("Ada easy")
    line = join(driver, 0)
    driver.click_button("Play")
    driver.settle()
    scene.client.table.ask_hint(0)
    with ThreadPoolExecutor() as thread:
        hint = thread.submit(lambda: any('"follow"' in line.recv(60) for _ in range(20)))
        hint.add_done_callback(lambda _: driver.app.wake())
        driver.app.loop(until=hint.done)
    assert hint.result()


def test_the_panels_of_phones_are_all_brought_up_to_date(join):
    driver, scene = with_phones("Ada Bob Cy")
    table = scene.client.table
    for seat in range(3):
        join(driver, seat)
    driver.click_button("Play")
    for seat in range(3):
        table.submit(seat, bots.make_bot("normal").decide(table.view(seat), seat))
    driver.settle()
    piecemeal = driver.app.surface.subsurface(scene.plan.panels).copy()
    afresh = Rivals(scene)
    afresh.lay()
    afresh.draw(driver.app.surface)
    whole = driver.app.surface.subsurface(scene.plan.panels)
    assert pygame.image.tobytes(piecemeal, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_rig_is_watched_while_phones_play_it(join):
    driver, scene = with_phones("Ada Bob", "rig")
    for seat in (0, 1):
        join(driver, seat)
    driver.click_button("Play")
    table = scene.client.table
    bot = table.adapter.bot("normal", 0)
    for _ in range(2000):
        for seat in filter(table.can_act, (0, 1)):
            table.submit(seat, bot.decide(table.view(seat), seat))
        driver.frame(0.5)
        if driver.scene is not scene:
            break
    assert type(driver.scene).__name__ == "ResultScene"


@pytest.mark.parametrize("typed", ["8000", "host:", "host:99999", ":80"])
def test_listen_wants_a_host_and_a_port(typed, capsys):
    with pytest.raises(SystemExit):
        parse(["play", "--listen", typed])
    assert "is not HOST:PORT" in capsys.readouterr().err
