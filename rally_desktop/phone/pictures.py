"""Pictures for phones. An address is random, so only a phone that was sent it can fetch it."""

import secrets
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future

from cachetools import LRUCache, cached

Picture = tuple[bytes, str]
"""With its media type."""
Paint = Callable[[Hashable], Picture]

_FOLDER = "/pictures/"
_ADDRESSES = 8192
_KEPT_BYTES = 4 * 2**20
"""Of finished files, so that a card which every phone shows is painted once."""


class Pictures:
    """Only `order` may be called from the server's thread."""

    def __init__(self, paint: Paint, wake: Callable[[], object]) -> None:
        self._painted = LRUCache[Hashable, Picture](_KEPT_BYTES, lambda picture: len(picture[0]))
        self._paint, self._wake = cached(self._painted)(paint), wake
        self._addresses = LRUCache[Hashable, str](_ADDRESSES)
        self._specs: dict[str, Hashable] = {}
        self.orders: deque[tuple[str, Future[Picture | None]]] = deque()

    def address(self, spec: Hashable) -> str:
        if spec not in self._addresses:
            if len(self._addresses) == _ADDRESSES:
                del self._specs[self._addresses.popitem()[1]]
            self._addresses[spec] = address = _FOLDER + secrets.token_hex(12)
            self._specs[address] = spec
        return self._addresses[spec]

    def forget(self) -> None:
        self._addresses.clear()
        self._specs.clear()
        self._painted.clear()

    def order(self, address: str) -> Future[Picture | None]:
        """It gives None for an address that is not known."""
        future = Future[Picture | None]()
        if address in self._specs:
            self.orders.append((address, future))
            self._wake()
        else:
            future.set_result(None)
        return future

    def paint_next(self) -> None:
        address, future = self.orders.popleft()
        if future.set_running_or_notify_cancel():
            future.set_result(self._paint(self._specs[address]) if address in self._specs else None)
