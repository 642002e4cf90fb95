"""What the server refuses, while play goes on."""

import gzip
import socket
from contextlib import ExitStack, suppress
from random import Random

import ifaddr
import pytest

from rally_desktop.phone import addresses, files, limits, messages
from tests.phone.hosting import Host, hung_up, lift_rates, new_table, scrapping, tap

UPGRADE = (
    *("Upgrade: websocket", "Connection: Upgrade", "Sec-WebSocket-Version: 13"),
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
)


@pytest.fixture
def host():
    """Ada is seated before each test, and can still move after it."""
    with Host(new_table()) as host:
        host.ada = host.seated(0)
        yield host
        assert host.ada.answer(scrapping(host.ada))["refusal"] is None


def status(response):
    return int(response.split()[1])


def body(response):
    return response.partition(b"\r\n\r\n")[2]


def test_a_file_comes_whole_under_a_strict_policy(host):
    script = (files.PAGE / "connection.js").read_bytes()
    response = host.ada.fetch("/connection.js?fresh")
    assert body(response) == script and b"Content-Type: text/javascript" in response
    assert b"default-src 'none'; script-src 'self';" in response and b"unsafe" not in response
    assert (
        gzip.decompress(body(host.ada.fetch("/connection.js", "Accept-Encoding: gzip"))) == script
    )


def test_only_the_files_that_were_there_at_the_start_are_served(tmp_path, monkeypatch):
    page = tmp_path / "page"
    page.mkdir()
    for path in (page / "index.html", page / "notes.txt", tmp_path / "outside.js"):
        path.write_text("here")
    monkeypatch.setattr(files, "PAGE", page)
    with Host(new_table()) as host:
        (page / "late.js").write_text("late")
        fetch = host.caller().fetch
        assert body(fetch("/")) == b"here"
        for path in ("/late.js", "/notes.txt", "/../outside.js", "/%2e%2e/outside.js", "/fonts/"):
            assert status(fetch(path)) == 404


@pytest.mark.parametrize(
    "headers",
    [
        ["Host: rebound.example"],
        ["Host: rebound.example", "Origin: http://rebound.example"],
        ["Host: 127.0.0.1.rebound.example"],
        ["Host: rebound.example@127.0.0.1"],
        ["Host: 127.0.0.1:1; script-src *"],
        ["Host: 127.0.0.1", "Host: 127.0.0.1"],
        ["Host: ["],
        ["Origin: http://elsewhere.example"],
        ["Origin: http://127.0.0.1:1"],
        ["Origin: null"],
    ],
)
def test_a_page_elsewhere_reaches_nothing(host, headers):
    for path in ("/alive", "/connection.js", min(host.ada.pictures)):
        assert status(host.ada.fetch(path, *headers)) == 403
    assert status(host.ada.fetch("/socket", *UPGRADE, *headers)) == 403


def test_a_socket_needs_an_origin(host):
    assert status(host.ada.fetch("/socket", *UPGRADE)) == 403


def test_a_picture_is_painted_once_and_only_at_an_address_that_was_sent(host):
    address = min(host.ada.pictures)
    assert body(host.ada.fetch(address)) == body(host.ada.fetch(address)) != b""
    assert status(host.ada.fetch(address[:-1] + "x")) == 404 and len(host.painted) == 1
    with Host(new_table()) as same_game:
        assert not same_game.seated(0).pictures & host.ada.pictures


ACT = b'{"type":"act","id":"1","verb":"press","revision":1,"epoch":"",'


@pytest.mark.parametrize(
    "message",
    [
        *(b"", b"null", b"[]", b"{", b'{"type":"answer"}', b'{"type":"sit"}'),
        b'{"type":"sit","seat":1.5}',
        b'{"type":"sit","seat":1,"name":"\\ud800"}',
        b'{"type":"sit","seat":1,"name":"\xff"}',
        ACT + b'"key":"undo","seat":0}',
        ACT + b'"key":["part",{}]}',
        ACT.replace(b"press", b"target") + b'"key":"undo"}',
        ACT + b'"key":' + b"[" * 950 + b"]" * 950 + b"}",
        b'{"type":"sit","seat":1,"name":"' + b"x" * limits.MESSAGE_BYTES + b'"}',
    ],
    ids=lambda message: str(message[-30:]),
)
def test_a_malformed_or_long_message_ends_its_own_connection(host, message):
    eve = host.guest()
    eve.protocol.send_text(message)
    assert hung_up(eve) in (1007, 1008, 1009) and host.phones.seats == {0}


@pytest.mark.parametrize("game", ["rally", "rig"])
def test_keys_that_name_nothing_are_refused(game, monkeypatch):
    lift_rates(monkeypatch)
    words = ["racer", "lasting", "slot", "seated", "part", "hand", "cell", "road", "queue", "die"]
    chance, odd = Random(1), [*words, -1, 0, 1, 99, 10**30, True, None, ""]
    with Host(new_table("Ada Bob", game)) as host:
        ada = host.seated(0)
        for _ in range(200):
            key = [chance.choice(words), *chance.choices(odd, k=chance.randrange(4))]
            ada.answer(ada.preview(key))
            assert tap(ada, "drop", key)


def test_a_request_before_hello_is_refused(host):
    eve = host.caller()
    eve.open()
    eve.send("sit", seat=1)
    assert hung_up(eve) == messages.NO_HELLO


def test_too_many_messages_end_the_connection(host):
    eve = host.guest()
    for _ in range(5 * int(limits.MESSAGES.burst)):
        eve.protocol.send_text(b'{"type":"ping"}')
    assert hung_up(eve) == 1008


def test_requests_cannot_pile_up_for_the_table(host):
    eve = host.guest()
    eve._meanwhile = None  # The table is busy.
    for _ in range(limits.UNANSWERED + 1):
        eve.send(**eve.preview("undo"))
    assert hung_up(eve) == 1008


def test_too_many_bytes_of_any_kind_end_the_connection(host):
    eve = host.guest()
    for _ in range(4 * int(limits.BYTES.burst) // 100):
        eve.protocol.send_pong(b"x" * 100)
    assert hung_up(eve) is None


def is_served(phone):
    with suppress(ConnectionError):
        return phone.fetch("/alive").startswith(b"HTTP/1.1 200")
    return False


@pytest.mark.parametrize(
    ("limit", "others_too"), [("CONNECTIONS_OF_AN_ADDRESS", False), ("CONNECTIONS", True)]
)
def test_idle_connections_count_against_the_limits(host, monkeypatch, limit, others_too):
    monkeypatch.setattr(limits, limit, 4)
    eve = host.caller("127.0.0.2")
    with ExitStack() as lines:
        for _ in range(4):
            with suppress(ConnectionError):
                lines.enter_context(eve.dial())
        assert not is_served(eve)
        assert is_served(host.caller("127.0.0.3")) != others_too
    host.until(lambda: is_served(eve))


def test_an_address_cannot_connect_without_end(monkeypatch):
    monkeypatch.setattr(limits, "NEW_CONNECTIONS", limits.Rate(2, 0))
    with Host(new_table()) as host:
        assert [is_served(host.caller()) for _ in range(3)] == [True, True, False]


def test_a_table_with_no_time_to_spare_still_sends_panels_and_pictures(host):
    watcher = host.guest()
    watcher._meanwhile = lambda: (host.table.rename("Ever changing"), host.tick())
    host.table.change_seat(1, "easy")
    assert status(watcher.fetch(min(host.ada.pictures))) == 200
    watcher.wait(lambda: watcher.screen["seats"][1]["bot"])


def test_a_small_message_is_not_held_back_for_the_next(host):
    line = next(iter(host.phones._phones))._socket.transport
    assert line.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_request_that_never_ends_is_dropped(monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.05)
    with Host(new_table()) as host, host.caller().dial() as line, suppress(ConnectionError):
        line.sendall(b"GET / HTTP/1.1\r\n")
        assert line.recv(1) == b""


@pytest.mark.parametrize(
    ("home", "others"),
    [
        ("wlan0 192.168.1.23/24", ["docker0 172.17.0.1/16", "virbr0 192.168.122.1/24"]),
        ("en0 10.0.0.7/24", ["utun4 192.168.9.2/24", "bridge100 192.168.64.1/24"]),
        ("eth0 172.20.10.2/28", ["wg0 10.8.0.2/24", "tailscale0 100.101.5.6/32"]),
        ("Wi-Fi 10.0.0.7/24", ["VirtualBox 192.168.56.1/24", "Ethernet 169.254.3.4/16"]),
        ("Wi-Fi 10.0.0.7/24", ["Work 192.168.7.9/32", "Lab 192.168.8.1/24"]),
    ],
)
def test_the_home_networks_address_comes_first(monkeypatch, home, others):
    def adapter(words):
        name, address, prefix = words.replace("/", " ").split()
        ips = [ifaddr.IP(("fe80::1", 0, 0), 64, name), ifaddr.IP(address, int(prefix), name)]
        return ifaddr.Adapter(name, name, ips)

    adapters = [*map(adapter, ["lo 127.0.0.1/8", *others, home])]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    first, *_, last = addresses()
    assert (first, last) == (adapters[-1].ips[1].ip, "127.0.0.1")
