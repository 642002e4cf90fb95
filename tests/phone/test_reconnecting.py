"""Lines that fail, and a host that restarts."""

import errno
import socket
from random import Random

import pytest

from rally_desktop.phone import Phones, limits, messages
from rally_desktop.phone.seating import seating_file
from rally_desktop.table import Table
from tests.phone.hosting import Host, hung_up, lift_rates, new_table, scrapping, tap, turned_away


@pytest.fixture
def host():
    with Host(new_table(saving=True)) as host:
        yield host


def test_a_phone_comes_back_to_its_seat_with_the_card_still_in_hand(host):
    ada = host.seated(0)
    tap(ada, "lift", ["hand", 1])
    screen, version = ada.screen, host.phones.version
    ada.socket.close()
    host.until(lambda: not host.phones.is_connected(0))
    assert host.phones.seats == {0} and host.phones.version > version
    assert ada.hello() == screen and host.phones.is_connected(0)


def test_a_newer_connection_takes_over_and_the_older_can_no_longer_act(host):
    ada, again = host.seated(0), host.caller()
    late, again.token = scrapping(ada), ada.token
    assert again.hello()["seat"] == 0
    ada.send(**late)
    assert hung_up(ada) == messages.ELSEWHERE
    again.answer(again.preview("undo"))
    assert not host.table.record.moves and host.phones.is_connected(0)


def test_a_hello_that_comes_late_on_an_older_connection_takes_nothing_over(host):
    ada, old = host.seated(0), host.caller()
    old.open()
    ada.socket.close()
    ada.hello()
    old.send("hello", token=ada.token)
    assert hung_up(old) == messages.ELSEWHERE
    assert tap(ada, "lift", ["hand", 0]) is None


def test_a_repeated_tap_is_answered_as_before_and_made_once(host):
    ada = host.seated(0)
    ada.answer(scrapping(ada))
    undo = ada.act("press", "undo")
    for _ in range(2):
        assert ada.answer(undo)["refusal"] is None
        ada.socket.close()
        ada.hello()
    assert not host.table.record.moves


def rig_played(fails):
    """Each tap is chosen from the panel, so one that was lost or doubled changes the game."""
    chance, line = Random(1), Random(2)
    with Host(new_table("Ada easy", "rig", seed=2)) as host:
        ada = host.seated(0)
        while host.let_bots_move() or len(host.table.record.moves) < 40:
            ada.answer(ada.act("press", "nothing"))
            request, old = ada.act(*ada.choose(chance)), ada.socket
            if fails:
                if line.random() < 0.7:
                    ada.send(**request)
                if line.random() < 0.5:
                    old.close()
                ada.hello()
                old.close()
            ada.answer(request)
        return host.table.record.moves


def test_a_line_that_fails_at_every_tap_gives_the_same_game(monkeypatch):
    lift_rates(monkeypatch)
    moves = rig_played(fails=False)
    assert rig_played(fails=True) == moves


def test_a_silent_phone_is_marked_and_the_others_play_on(monkeypatch):
    monkeypatch.setattr(limits, "PING_SECONDS", 0.01)
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.5)
    with Host(new_table()) as host:
        _, bob = host.seated(0), host.seated(1)
        bob.wait(lambda: not host.phones.is_connected(0))
        assert bob.answer(scrapping(bob))["refusal"] is None
        host.table.change_seat(0, "easy")
        host.let_bots_move()
        bob.wait(lambda: bob.screen["panel"]["acting"])


def test_a_phone_that_does_not_read_holds_nobody_up_and_then_skips_to_the_latest(host, monkeypatch):
    ada, bob = host.seated(0), host.seated(1)
    padding = [{"padding": "x" * 2**19}, {}]
    monkeypatch.setattr(
        "rally_desktop.phone.panels.describe",
        lambda controls, _: {"revision": host.table.version} | padding[controls.seat],
    )
    for number in range(100):
        host.table.rename(str(number))
        bob.wait(lambda: bob.screen["panel"]["revision"] == host.table.version)
    ada.wait(lambda: ada.screen["panel"]["revision"] == host.table.version)
    assert len(ada.heard) < 50


def test_after_a_restart_the_token_holds_and_a_tap_in_flight_is_not_made_again(host):
    ada, port = host.seated(0), host.phones.port
    early = ada.act("lift", ["hand", 0])
    request = scrapping(ada)
    ada.answer(request)
    host.restart()
    assert (host.phones.port, host.phones.seats) == (port, {0})
    hung_up(ada)
    assert ada.hello()["seat"] == 0
    assert ada.answer(request)["refusal"] and len(host.table.record.moves) == 1
    assert "changed" in ada.answer(early)["refusal"]
    assert tap(ada, "press", "undo") is None


def test_no_file_holds_a_token(host, rally_home):
    ada = host.seated(0)
    host.restart()
    for path in filter(lambda path: path.suffix == ".json", rally_home.rglob("*")):
        assert ada.token.encode() not in path.read_bytes()
    assert host.phones.seats == {0}


def test_a_game_whose_phones_were_released_opens_no_socket(host):
    host.seated(0)
    host.phones.release(0)
    host.restart()
    assert host.phones is None


def test_another_game_or_a_shared_copy_opens_no_socket(host, tmp_path):
    host.seated(0)
    host.table.save_to(tmp_path / "shared.json")
    host.phones.close()
    for table in (new_table(saving=True), Table.open(tmp_path / "shared.json")):
        with table:
            assert Phones.resume(table, print, host.paint) is None


def test_a_port_that_is_taken_leaves_the_game_at_the_mouse(host):
    host.seated(0)
    host.phones.close()
    with socket.create_server(("127.0.0.1", host.phones.port)):
        assert Phones.resume(host.table, print, host.paint) is None
        with pytest.raises(OSError) as refused:
            Phones("127.0.0.1", host.phones.port, print, host.paint)
        assert refused.value.errno == errno.EADDRINUSE


@pytest.mark.parametrize("damage", [b"", b"[]", b"\xff", b'{"port": 99999999}'])
def test_a_damaged_record_of_seats_is_ignored(host, damage):
    host.seated(0)
    host.phones.close()
    seating_file().write_bytes(damage)
    assert Phones.resume(host.table, print, host.paint) is None


def let_a_bot_stand_in(host, phone, seat):
    phone.socket.close()
    host.until(lambda: not host.phones.is_connected(seat))
    host.table.change_seat(seat, "easy")
    host.tick()


@pytest.mark.parametrize("meanwhile", ["nothing", "restart", "rematch"])
def test_a_bot_stands_in_until_the_phone_is_back_and_an_old_tap_does_nothing(host, meanwhile):
    ada = host.seated(0)
    late = scrapping(ada)
    let_a_bot_stand_in(host, ada, 0)
    assert "taken" in turned_away(host.guest(), 0)
    if meanwhile == "restart":
        host.restart()
    if meanwhile == "rematch":
        host.table, before = host.table.rematch(bots_stay=True), host.table
        before.close()
        host.phones.attach(host.table)
    assert host.table.people == [1]
    assert ada.hello()["panel"]["acting"] and host.table.people == [0, 1]
    assert ada.answer(late)["refusal"] and not host.table.record.moves
    assert ada.answer(scrapping(ada))["refusal"] is None
