"""Joining, sitting, leaving, and following the table from game to game."""

import subprocess
import sys

import pytest

from rally_desktop.phone import limits
from rally_desktop.table import championship
from tests.phone.hosting import Host, new_table, scrapping, tap, turned_away


@pytest.fixture
def host():
    with Host(new_table()) as host:
        yield host


def test_nothing_of_the_server_is_imported_until_phones_are_asked_for():
    script = """
import sys
import rally_desktop.phone
assert not {"websockets", "asyncio", "segno", "ifaddr"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_without_the_code_a_phone_learns_nothing_and_cannot_sit(host):
    phone = host.caller()
    phone.token = "made up"
    assert phone.hello() == {"type": "lobby", "seats": [], "needsCode": True, "problem": None}
    phone.send("sit", seat=0, name="Eve")
    assert phone.answer(phone.preview(["hand", 0]))["preview"] is None
    assert not host.phones.seats and b"Ada" not in phone.recording


def test_the_code_is_in_the_link_and_may_be_typed_loosely(host):
    phones = host.phones
    assert phones.link == f"http://127.0.0.1:{phones.port}/#{phones.code}"
    lobby = host.caller().hello(" ".join(phones.code.lower()))
    assert [(one["bot"], one["free"]) for one in lobby["seats"]] == [
        *[(None, True)] * 2,
        ("easy", True),
    ]
    assert phones.qr()[0][:8] == [True] * 7 + [False]


def test_wrong_codes_slow_their_own_address_even_over_a_new_connection(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.Rate(3, 0))
    with Host(new_table()) as host:
        for guess in ("AAAAA", "é", "A" * 64):
            assert "not the code" in host.caller().hello(guess)["problem"]
        slowed = host.caller().hello(host.phones.code)
        assert slowed["needsCode"] and "Too many" in slowed["problem"]
        assert host.guest("127.0.0.2").token


def test_a_phone_cannot_sit_and_leave_without_end(monkeypatch):
    monkeypatch.setattr(limits, "SITTINGS", limits.Rate(1, 0))
    with Host(new_table()) as host:
        eve = host.seated(0)
        eve.ask("leave")
        assert "Wait" in turned_away(eve, 0) and not host.phones.seats


def test_an_allowance_fills_again_but_no_higher_than_its_burst(monkeypatch):
    class Clock:
        now = 0

        @classmethod
        def monotonic(cls):
            return cls.now

    monkeypatch.setattr(limits, "time", Clock)
    allowance, taken = limits.Allowance(limits.Rate(2, 0.2)), []
    for Clock.now in (0, 4, 6, 1000):
        taken.append(sum(allowance.take() for _ in range(9)))
    assert taken == [2, 0, 1, 2]


def test_sitting_names_the_seat_and_shows_on_the_big_screen(host):
    watcher, before = host.guest(), host.phones.version
    host.seated(2, " <b>Zoë\u202e\n")
    assert (host.table.players[2].name, host.table.players[2].bot) == ("<b>Zoë", None)
    assert host.phones.seats == {2} and host.phones.is_connected(2)
    assert host.phones.version > before
    watcher.wait(lambda: not watcher.screen["seats"][2]["free"])


@pytest.mark.parametrize(("seat", "why"), [(0, "taken"), (-1, "no such"), (3, "no such")])
def test_only_a_free_seat_can_be_had(host, seat, why):
    host.seated(0)
    assert why in turned_away(host.guest(), seat)
    assert host.phones.seats == {0}


def test_a_tap_acts_for_its_own_seat_and_another_seats_request_does_nothing(host):
    ada, bob, stranger = host.seated(0), host.seated(1), host.guest()
    request = scrapping(ada)
    assert bob.answer(request)["refusal"] and stranger.answer(request)["refusal"]
    assert not host.table.record.moves
    assert ada.answer(request)["refusal"] is None
    assert [move.seat for move in host.table.record.moves] == [0]


def test_a_refusal_gives_its_reason(host):
    assert tap(host.seated(0), "press", "undo") == "There is nothing to undo."


def test_a_phone_cannot_hop_between_seats_even_with_a_new_token(host):
    eve = host.seated(0, source="127.0.0.2")
    eve.send("sit", seat=1)
    assert eve.ask("leave")["type"] == "lobby" and not host.phones.seats
    assert "another seat" in turned_away(eve, 1)
    assert "another seat" in turned_away(host.guest("127.0.0.2"), 2)
    assert {one["seat"] for one in eve.heard if one["type"] == "panel"} == {0}

    eve.send("sit", seat=0)
    eve.wait(lambda: "panel" in eve.screen)
    host.phones.release(0)
    assert host.seated(1, source="127.0.0.2")


@pytest.mark.parametrize(
    "take", [lambda host: host.phones.release(0), lambda host: host.table.change_seat(0, "easy")]
)
def test_the_token_dies_when_the_host_takes_the_seat_or_gives_it_to_a_bot(host, take):
    ada = host.seated(0)
    request = scrapping(ada)
    take(host)
    assert ada.answer(request)["refusal"] and not host.table.record.moves
    assert ada.screen["needsCode"] and "host" in ada.screen["problem"]
    ada.socket.close()
    assert ada.hello()["needsCode"] and not host.phones.seats


def test_a_crowd_of_guests_pushes_out_no_seated_one(host, monkeypatch):
    monkeypatch.setattr(limits, "GUESTS", 3)
    ada, first, *_ = host.seated(0), *(host.guest() for _ in range(4))
    first.wait(lambda: first.screen["needsCode"])
    assert tap(ada, "lift", ["hand", 0]) is None


def test_phones_follow_to_a_rematch_where_an_old_tap_does_nothing(host):
    ada = host.seated(0, "Zoë")
    old, epoch = ada.act("lift", ["hand", 0]), ada.screen["epoch"]
    host.table = host.table.rematch()
    host.phones.attach(host.table)
    ada.wait(lambda: ada.screen["epoch"] != epoch)
    assert ada.answer(old)["refusal"] and host.table.players[0].name == "Zoë"
    assert ada.answer(scrapping(ada))["refusal"] is None and host.table.record.moves


def test_phones_see_the_result_and_follow_to_a_championships_next_race():
    with Host(new_table("easy easy", championship=())) as host:
        host.table.settle()
        ada = host.seated(1, "Ada")
        assert ada.screen["panel"]["result"]
        host.table = championship.next_race(host.table)
        host.phones.attach(host.table)
        ada.wait(lambda: ada.screen["panel"]["acting"])
        assert (ada.screen["seat"], ada.screen["panel"]["result"]) == (1, None)


def test_a_phone_whose_seat_the_next_game_lacks_chooses_again_without_the_code(host):
    third = host.seated(2)
    host.phones.attach(new_table("Ada Bob", "rig"))
    third.wait(lambda: "seats" in third.screen)
    assert len(third.screen["seats"]) == 2 and not host.phones.seats
