"""What one phone may cost the table. docs/phones.md states these."""

import time
from typing import NamedTuple

from cachetools import LRUCache


class Rate(NamedTuple):
    burst: float
    each_second: float


CONNECTIONS = 200
CONNECTIONS_OF_AN_ADDRESS = 100
"""Each picture takes one for a moment, and phones behind a second router share an address."""
NEW_CONNECTIONS = Rate(600, 200)
"""Of an address."""
MESSAGE_BYTES = 2048
MESSAGES = Rate(200, 100)
BYTES = Rate(32_768, 16_384)
"""Read from one connection, with its headers and control frames."""
UNANSWERED = 8
UNSENT_BYTES = 2**20
WRONG_CODES = Rate(5, 0.2)
"""Of an address."""
SITTINGS = Rate(16, 0.2)
"""Of an address. A new name rewrites the whole log, which takes frames."""
GUESTS = 64
"""Tokens that are remembered."""

REQUEST_SECONDS = 10
"""To ask for a file and read it."""
PING_SECONDS, SILENT_SECONDS = 2, 6


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._at = rate, rate.burst, time.monotonic()

    def has(self, amount: float = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.each_second)
        self._at = now
        return self._left >= amount

    def take(self, amount: float = 1) -> bool:
        if enough := self.has(amount):
            self._left -= amount
        return enough


class Allowances:
    """One for each address."""

    def __init__(self, rate: Rate) -> None:
        self._rate, self._known = rate, LRUCache[str, Allowance](1024)

    def of(self, address: str) -> Allowance:
        return self._known.setdefault(address, Allowance(self._rate))
