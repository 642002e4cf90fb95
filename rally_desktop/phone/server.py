"""HTTP and WebSockets, on a thread of their own. Nothing here touches the table."""

import asyncio
import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from rally_desktop.phone import limits, messages, pictures
from rally_desktop.phone.files import page_files
from rally_desktop.phone.link import Link

USUAL_PORT = 8642
_GOODBYE_SECONDS = 0.1
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    # Older Safari does not count a WebSocket as 'self'.
    "require-trusted-types-for 'script'; connect-src 'self' ws://{host}"
)
_KEEP = "private, max-age=86400, immutable"

# Phones vanish all the time, and that is not worth a line on the host's terminal.
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


class Server:
    def __init__(
        self,
        host: str,
        port: int | None,
        deliver: Callable[[Link, messages.Request | None], None],
        painted: pictures.Pictures,
    ) -> None:
        """Raises OSError. `deliver` is called on the server's thread."""
        self._files, self._deliver, self._pictures = page_files(), deliver, painted
        self._names = {host.lower(), "localhost"}
        self._doorway = _Doorway()
        listener = _listen(host, port)
        self.port: int = listener.getsockname()[1]
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(None, self._run, "phones", [listener], daemon=True)
        self._thread.start()

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join()

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        server = await serve(
            lambda connection: Link(connection).run(self._deliver),
            sock=listener,
            create_connection=cast(Any, partial(_Connection, self._doorway)),
            process_request=self._respond,
            server_header=None,
            compression=None,
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.REQUEST_SECONDS,
            close_timeout=limits.REQUEST_SECONDS,  # A file is read within this, too.
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.SILENT_SECONDS,
            logger=_log,
        )
        await self._stop.wait()
        server.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), _GOODBYE_SECONDS)
        for connection in [*self._doorway.inside]:
            connection.transport.abort()

    async def _respond(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a WebSocket open."""
        hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
        # A page elsewhere can point its own name at this machine, but cannot hide that name.
        if len(hosts) != 1 or _name_in(hosts[0]) not in {*self._names, connection.local_address[0]}:
            return connection.respond(HTTPStatus.FORBIDDEN, "Use the address on the screen.\n")
        path = request.path.partition("?")[0]
        if origins != [f"http://{hosts[0]}"] and (origins or path == "/socket"):
            return connection.respond(HTTPStatus.FORBIDDEN, "Use the game's own page.\n")
        if request.method != "GET":
            return connection.respond(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET is served.\n")
        if path == "/socket":
            return None
        found = partial(_found, hosts[0])
        if path == "/alive":
            return found(b"", "text/plain", "no-store")
        if file := self._files.get("/index.html" if path == "/" else path):
            keep = _KEEP if file.media_type.startswith("font/") else "no-cache"
            if "gzip" not in ",".join(request.headers.get_all("Accept-Encoding")):
                return found(file.content, file.media_type, keep)
            response = found(file.zipped, file.media_type, keep)
            response.headers["Content-Encoding"] = "gzip"
            return response
        if picture := await asyncio.wrap_future(self._pictures.order(path)):
            return found(*picture, _KEEP)
        return connection.respond(HTTPStatus.NOT_FOUND, "There is no such file.\n")


def _listen(host: str, port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return _listen(host, USUAL_PORT)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port or 0), family=family)


def _name_in(host: str) -> str | None:
    """None unless it is only a name and a port."""
    with suppress(ValueError):
        parts = urlsplit(f"//{host}")
        if parts.netloc == host and parts.username is None and parts.port != 0:
            return parts.hostname
    return None


def _found(host: str, body: bytes, media_type: str, keep: str) -> Response:
    headers = {
        "Connection": "close",
        "Content-Length": str(len(body)),
        "Content-Type": media_type,
        "Cache-Control": keep,
        "Content-Security-Policy": _POLICY.format(host=host),
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(HTTPStatus.OK, "OK", Headers(headers), body)


class _Doorway:
    """Counts connections, before a byte of them is read."""

    def __init__(self) -> None:
        self.inside: dict[ServerConnection, str] = {}
        self._allowances = limits.Allowances(limits.NEW_CONNECTIONS)

    def admits(self, connection: ServerConnection, address: str) -> bool:
        allowance = self._allowances.of(address)
        room = len(self.inside) < limits.CONNECTIONS
        own = sum(other == address for other in self.inside.values())
        if admitted := room and own < limits.CONNECTIONS_OF_AN_ADDRESS and allowance.take():
            self.inside[connection] = address
        return admitted


class _Connection(ServerConnection):
    """With the limits that `websockets` leaves to its user."""

    def __init__(self, doorway: _Doorway, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._doorway, self._bytes = doorway, limits.Allowance(limits.BYTES)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if self.remote_address and self._doorway.admits(self, self.remote_address[0]):
            # Or an answer would wait 40 ms for the phone to acknowledge the panel before it.
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._doorway.inside.pop(self, None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        reading = self.transport.get_write_buffer_size() <= limits.UNSENT_BYTES
        if reading and self._bytes.take(len(data)):
            super().data_received(data)
        else:
            self.transport.abort()
