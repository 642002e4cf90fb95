"""The big screen, while people play from their phones."""

import json
import math
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pygame
import pytest
from websockets.sync.client import connect

from rally_desktop import bots, phone
from rally_desktop.cli.options import parse
from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import HIDDEN
from rally_desktop.table import Status, Table
from rally_desktop.ui.race.rivals import Rivals
from rally_desktop.ui.scenes.starting import table_scene
from rally_desktop.ui.scenes.title import TitleScene
from rally_desktop.ui.show.scene import ShowScene
from tests.controls.person import position_table
from tests.controls.workshop import heat, text
from tests.driver import Driver
from tests.phone.hosting import new_table
from tests.table.tables import new_screen


@pytest.fixture(autouse=True)
def join(monkeypatch):
    monkeypatch.setattr(phone, "addresses", lambda: ["127.0.0.1", "127.0.0.2"])

    def sit(driver, seat, name=""):
        link = driver.app.phones
        line = stack.enter_context(
            connect(
                f"ws://{link.address}/socket",
                origin=f"http://{link.address}",
                proxy=None,
                max_queue=None,
            )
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


def test_the_host_is_told_of_a_dead_phone_that_is_waited_for_and_takes_its_seat_back(join):
    driver, scene = with_phones("Ada easy")
    line = join(driver, 0)
    driver.click_button("Play")
    assert "Seats" not in driver.labels()
    line.close()
    until(driver, lambda: "Seats" in driver.labels())
    assert "Let a bot play" not in driver.labels()  # Nobody else is waiting.
    driver.click_button("Seats")
    assert driver.says("Offline")
    driver.click_button("To the mouse")
    driver.frame()
    assert (scene.client.on_phones, scene.client.people) == (frozenset(), [0])


def test_a_seat_goes_to_a_bot_once_that_is_confirmed_and_can_be_had_back(join):
    driver, scene = with_phones("Ada Bob")
    line = join(driver, 1)
    for button in ("To a bot", "Cancel", "To a bot"):
        driver.click_button(button)
        assert scene.client.on_phones == {1}
    driver.click_button("To a bot")
    assert "to a bot" in heard(driver, line, lambda one: one.get("problem"))["problem"]
    assert scene.client.players[1].bot == "normal"
    driver.click_button("To the mouse")
    assert scene.client.players[1].bot is None


def test_the_table_behind_the_sheet_follows_the_game(join):
    driver, scene = with_phones("Ada easy")
    bar = pygame.Rect(0, 0, 1280, 40)
    before = pygame.image.tobytes(driver.app.surface.subsurface(bar), "RGB")
    join(driver, 0, "Zoë")
    assert scene.panel.me.name == "Zoë" and not scene.placed
    assert pygame.image.tobytes(driver.app.surface.subsurface(bar), "RGB") != before
    driver.settle()
    assert scene.strip.settled


def test_a_table_that_bots_have_changed_under_a_menu_can_be_laid_out_again():
    table = new_table("normal normal")
    driver = Driver(lambda app: table_scene(app, table), animated=True)
    scene = driver.scene
    driver.click_button("Menu")
    before = scene.panel.game
    driver.wait(3)
    driver.resize((1300, 720))
    assert before is not scene.client.showing is scene.panel.game


def test_nobody_is_called_you_once_a_phone_sits_down(join):
    driver, scene = with_phones("You easy")
    join(driver, 1, "Zoë")
    assert [player.name for player in scene.client.players] == ["Player 1", "Zoë"]


def at_position(join, *details, **more):
    """Every person is on a phone."""
    table = position_table(text(*details, **more))
    driver = Driver(lambda app: table_scene(app, table), animated=True, drawing=False)
    scene = driver.scene
    scene.host.open_phones()
    lines = [join(driver, seat) for seat in table.people]
    driver.click_button("Play")
    return driver, scene, table, lines[0]


def heard(driver, line, wanted):
    for _ in range(2000):
        driver.frame()
        with suppress(TimeoutError):
            if wanted(message := json.loads(line.recv(0.005))):
                return message
    raise AssertionError("It was never said.")


def test_one_click_lets_a_bot_play_for_a_dead_phone_and_waiting_alone_does_not(join):
    rival = "player: human, cogs: 1"
    driver, scene, table, line = at_position(join, "pool: [heat 5]", rival=rival)
    line.close()
    until(driver, lambda: not driver.app.phones.is_connected(0))
    assert "Let a bot play" not in driver.labels()  # Bob is still thinking.
    table.submit(1, m.Done(1))
    driver.frame(600)
    driver.wait(1)
    assert table.can_act(0)
    driver.click_button("Let a bot play")
    until(driver, lambda: table.record.game.round == 3)
    assert driver.app.phones.seats == {0, 1} and scene.host.phone_trouble(0) == "Bot stands in"


def test_a_double_click_on_a_hints_button_gives_no_seat_to_a_bot(join):
    table = position_table(text("pool: [heat 5]", rival="player: human"))
    driver = Driver(lambda app: table_scene(app, table))
    driver.scene.host.open_phones()
    join(driver, 0).close()
    driver.click_button("Play")
    until(driver, lambda: not driver.app.phones.is_connected(0))
    while table.can_act(1):
        driver.key("h")
        until(driver, lambda: "Do it" in driver.labels())
        driver.double_click(driver.widget("Do it").rect.move(-40, 0).center)
    assert "Let a bot play" in driver.labels() and table.people == [0, 1]


def test_a_round_is_held_back_from_phones_until_its_show_is_ended(join):
    driver, _, table, line = at_position(join, "pool: [heat 5]")
    table.submit(0, m.Place(0, 1, heat(5)), m.Done(0))
    told = heard(driver, line, lambda one: one.get("panel", {}).get("round") == "Round 3")
    assert told["show"] == 2
    until(driver, lambda: isinstance(driver.scene, ShowScene))
    driver.wait(0.5)
    assert driver.app.phones.rounds_shown == 1
    driver.key("x")
    heard(driver, line, lambda one: one.get("show") == 0)


def test_a_sheet_that_puts_the_show_off_holds_no_phone_up(join):
    driver, _, table, line = at_position(join, "pool: [heat 5]")
    driver.click_button("Menu")
    table.submit(0, m.Place(0, 1, heat(5)), m.Done(0))
    heard(driver, line, lambda one: one.get("show") == 0 and one["panel"]["round"] == "Round 3")


def test_the_end_waits_for_the_result_which_calls_nobody_you_and_its_rematch_keeps_bots(join):
    last = "round: 3\nlast_round: 3"
    driver, _, table, line = at_position(join, "pool: [heat 5]", more=last, rival="player: human")
    table.change_seat(1, "easy")
    table.submit(0, m.Place(0, 1, heat(5)), m.Done(0))
    assert heard(driver, line, lambda one: one.get("panel", {}).get("result"))["show"] == 3
    until(driver, lambda: isinstance(driver.scene, ShowScene))
    driver.key("x")
    heard(driver, line, lambda one: one.get("show") == 0)
    assert driver.says("Ada won") and not driver.says("(you)")
    driver.click_button("Rematch")
    assert (driver.scene.client.on_phones, driver.scene.client.people) == ({0}, [])


def test_the_big_screen_names_the_phase_that_people_are_really_in(join):
    rival = "player: human, cogs: 1"
    driver, scene, table, _ = at_position(join, "gauge: -1, pool: [heat 5]", rival=rival)
    table.submit(0, m.Done(0))
    driver.frame()
    assert scene.prompt() == "Still to play: Ada (already in Damage) and Bob."
    assert scene.heading()[1] == "Race"


def test_a_person_with_nothing_to_vent_is_not_said_to_be_thinking(join):
    _, scene, table, _ = at_position(join, "cogs: 3", "vent", "heat 4", rival="player: human")
    assert table.status(1) is Status.WAITING
    assert [*map(scene.client.status, (0, 1))] == [Status.WAITING, Status.DONE]


def test_the_phase_goes_on_with_a_phone_while_the_bots_wait(join):
    hands = {"seat": "hand: [Motor], cogs: 3", "rival": "hand: [Motor], player: human"}
    _, scene, table, _ = at_position(join, phase="draft", motor="heat 4", **hands)
    table.paused_until = math.inf
    for seat in (0, 1):
        table.submit(seat, m.Scrap(seat, "Motor", "cogs"))
    assert (table.record.game.phase, scene.heading()[1]) == ("draft", "Vent")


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


def test_rigs_big_screen_keeps_up_with_a_quick_phone(join):
    table = new_table("Ada normal", "rig")
    driver = Driver(lambda app: table_scene(app, table), animated=True, drawing=False)
    scene, bot = driver.scene, table.adapter.bot("normal", 0)
    scene.host.open_phones()
    join(driver, 0)
    driver.click_button("Play")
    while table.settle() or not table.over:
        table.submit(0, bot.decide(table.view(0), 0))
        driver.wait(0.5)
    driver.wait(10)
    assert driver.app.phones.rounds_shown == 1 and driver.scene is not scene


@pytest.mark.parametrize("typed", ["8000", "host:", "host:99999", ":80"])
def test_listen_wants_a_host_and_a_port(typed, capsys):
    with pytest.raises(SystemExit):
        parse(["play", "--listen", typed])
    assert "is not HOST:PORT" in capsys.readouterr().err
