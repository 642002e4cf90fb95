"""A phone with no browser, for the benchmark and the tests.

It drives the protocol over a plain socket, as the clients of `websockets` need `ssl`, which the
executable leaves out.
"""

import re
import secrets
import select
import socket
import time
from collections.abc import Callable
from random import Random
from typing import Any

from msgspec import json
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.typing import Origin
from websockets.uri import parse_uri

Json = dict[str, Any]
_PATIENCE = 30
_PICTURE = re.compile(r'(?<!"large":")/pictures/\w+')
_LIKING = {"cell": 20, "part": 10, "play": 20, "way": 20, "choice": 20, "hand": 50, "pool": 2}
_LIKING |= dict.fromkeys(("hint", "undo", "redo", "back", "bin", "read", "tool"), 0)


class ScriptedPhone:
    def __init__(
        self, port: int, meanwhile: Callable[[], object] | None = None, source: str = "127.0.0.1"
    ) -> None:
        """It calls `meanwhile` whenever it waits. `source` is its own address, on loopback."""
        self.port, self._meanwhile, self._source = port, meanwhile, source
        self.token = ""
        self.screen: Json = {}
        """The latest lobby or panel."""
        self.heard: list[Json] = []
        self.recording = bytearray()
        self.pictures: set[str] = set()
        """The addresses of all that a page would have shown, without a card being enlarged."""

    # The line

    def open(self) -> None:
        origin = f"127.0.0.1:{self.port}"
        self.socket, self.screen = self.dial(), {}
        self.protocol = ClientProtocol(
            parse_uri(f"ws://{origin}/socket"), origin=Origin(f"http://{origin}")
        )
        self.protocol.send_request(self.protocol.connect())
        self.wait(lambda: self.protocol.state is not State.CONNECTING)

    def dial(self) -> socket.socket:
        line = socket.create_connection(("127.0.0.1", self.port), _PATIENCE, (self._source, 0))
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return line

    def send(self, type: str, **fields: Any) -> None:
        self.protocol.send_text(json.encode({"type": type, **fields}))
        self.flush()

    def flush(self) -> None:
        self.socket.sendall(b"".join(self.protocol.data_to_send()))

    def wait(self, until: Callable[[], object]) -> None:
        """Raises ConnectionError if the table hangs up first."""
        deadline = time.monotonic() + _PATIENCE
        while not until():
            self.flush()
            if self.protocol.state is State.CLOSED:
                raise ConnectionError("The table hung up.")
            if time.monotonic() > deadline:
                raise TimeoutError("The table does not answer.")
            self.listen(0.001 if self._meanwhile else 0.02)

    def listen(self, seconds: float) -> None:
        if not self._readable(self.socket, seconds):
            return
        if data := self.socket.recv(2**20):
            self.recording += data
            self.protocol.receive_data(data)
        else:
            self.protocol.receive_eof()
        for event in self.protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self.pictures.update(_PICTURE.findall(bytes(event.data).decode()))
                self.heard.append(message := json.decode(event.data))
                self.token = message.get("token", self.token)
                self.screen = message if message["type"] in ("lobby", "panel") else self.screen

    def fetch(self, path: str, *headers: str) -> bytes:
        """The whole response."""
        host = [] if any(one.startswith("Host:") for one in headers) else ["Host: 127.0.0.1"]
        response, deadline = bytearray(), time.monotonic() + _PATIENCE
        with self.dial() as line:
            line.sendall("\r\n".join([f"GET {path} HTTP/1.1", *host, *headers, "", ""]).encode())
            while time.monotonic() < deadline:
                if self._readable(line, 0.001 if self._meanwhile else 1):
                    if not (data := line.recv(2**20)):
                        return bytes(response)
                    response += data
        raise TimeoutError(f"{path} does not come.")

    def _readable(self, line: socket.socket, seconds: float) -> bool:
        if self._meanwhile:
            self._meanwhile()
        return bool(select.select([line], [], [], seconds)[0])

    # As the page does it

    def hello(self, code: str = "") -> Json:
        self.open()
        return self.ask("hello", token=self.token, code=code)

    def ask(self, type: str, **fields: Any) -> Json:
        """The next screen."""
        self.screen = {}
        self.send(type, **fields)
        self.wait(lambda: self.screen)
        return self.screen

    def act(self, verb: str, key: Any) -> Json:
        """A request, to `send` or to have answered."""
        seen = {"revision": self.screen["panel"]["revision"], "epoch": self.screen["epoch"]}
        return {"type": "act", "id": secrets.token_hex(8), "verb": verb, "key": key, **seen}

    def preview(self, key: Any) -> Json:
        return {"type": "preview", "id": secrets.token_hex(8), "key": key}

    def answer(self, request: Json) -> Json:
        since = len(self.heard)

        def answers() -> list[Json]:
            return [one for one in self.heard[since:] if one.get("id") == request["id"]]

        self.send(**request)
        self.wait(answers)
        return answers()[0]

    def choose(self, chance: Random) -> tuple[str, Any] | None:
        """A verb and a key, at random, but with a liking for building and firing."""
        panel = self.screen["panel"]
        taps, weights = [], []
        for target in panel["targets"] if panel["acting"] else ():
            key = target["key"]
            kind = key[0] if isinstance(key, list) else key
            for verb in ("drop", "press", "lift"):
                if verb in target.get("verbs", ()) and (verb, kind) != ("lift", "part"):
                    idle = kind in ("cell", "part") and target.get("mark") not in ("lit", "ready")
                    taps.append((verb, key))
                    weights.append(0.01 + (0 if idle else _LIKING.get(kind, 1)))
        return chance.choices(taps, weights)[0] if taps else None
