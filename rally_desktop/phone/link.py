"""One phone's WebSocket, between the server's thread and the table's."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress
from itertools import count

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from rally_desktop.phone import limits, messages

_CLOSING_SECONDS = 0.5
_numbers = count()
_PONG = messages.encode(messages.Pong())


class Link:
    """`send` and `close` are for the table's thread, and never wait."""

    def __init__(self, socket: ServerConnection) -> None:
        socket.close_timeout = _CLOSING_SECONDS
        self.number = next(_numbers)
        self.address: str = socket.remote_address[0]
        self.is_local = self.address == socket.local_address[0]
        """Whether it comes from the host's own machine."""
        self.received = self.handled = 0
        """Counts of requests. Each thread writes one."""
        self._socket = socket
        self._outbox: dict[Hashable, bytes | int] = {}
        self._filled = asyncio.Event()

    def send(self, subject: Hashable, data: bytes) -> None:
        """It replaces any unsent message on that subject, so a slow phone skips to the latest."""
        self._socket.loop.call_soon_threadsafe(self._put, subject, data)

    def close(self, code: int) -> None:
        self._socket.loop.call_soon_threadsafe(self._put, "close", code)

    async def run(self, deliver: Callable[["Link", messages.Request | None], None]) -> None:
        """Deliver each request, and None at the end."""
        writer = asyncio.create_task(self._write())
        try:
            with suppress(ConnectionClosed):
                await self._read(deliver)
                await self._socket.close(CloseCode.POLICY_VIOLATION)
        finally:
            deliver(self, None)
            writer.cancel()

    async def _read(self, deliver: Callable[["Link", messages.Request], None]) -> None:
        """Until the phone breaks a limit."""
        allowance = limits.Allowance(limits.MESSAGES)
        while (message := messages.decode(await self._socket.recv())) and allowance.take():
            if isinstance(message, messages.Ping):
                self._put("pong", _PONG)
            elif self.received - self.handled < limits.UNANSWERED:
                self.received += 1
                deliver(self, message)
            else:
                return

    def _put(self, subject: Hashable, item: bytes | int) -> None:
        self._outbox[subject] = item
        self._filled.set()

    async def _write(self) -> None:
        try:
            while await self._filled.wait():
                while self._outbox:
                    item = self._outbox.pop(next(iter(self._outbox)))
                    async with asyncio.timeout(limits.SILENT_SECONDS):
                        if isinstance(item, int):
                            await self._socket.close(item)
                        else:
                            await self._socket.send(item, text=True)
                self._filled.clear()
        except (TimeoutError, ConnectionClosed):
            self._socket.transport.abort()
