"""The learned weights, in whole numbers, so that every platform computes the same value.

Each input has one weight for each gate: a measure of the situation, such as how long the race has
to run. An input's weights lie side by side in one large integer, so one multiplication applies them
all, and what a card contributes can be kept.
"""

from collections.abc import Iterable, Sequence
from struct import Struct
from typing import NamedTuple

INPUT_ONE, WEIGHT_ONE = 1 << 7, 1 << 12
"""The whole numbers that stand for 1."""
_BITS = 32


class Weights(NamedTuple):
    rows: list[list[int]]
    """By input, and then by gate."""
    variances: tuple[float, ...] = ()
    """What `chances.py` weighs each unknown with."""


class Lanes:
    """Takes apart so many signed numbers that lie in one integer."""

    def __init__(self, count: int) -> None:
        self._signs = packed([1 << _BITS - 1] * count)
        self._all = (1 << _BITS * count) - 1
        self._struct = Struct(f"<{count}i")

    def unpacked(self, total: int) -> tuple[int, ...]:
        lanes = (total + self._signs ^ self._signs) & self._all
        return self._struct.unpack(lanes.to_bytes(self._struct.size, "little"))


def packed(numbers: Iterable[int]) -> int:
    return sum(number << _BITS * lane for lane, number in enumerate(numbers))


def weighed(inputs: Iterable[float], rows: Sequence[int]) -> int:
    total = 0
    for amount, row in zip(inputs, rows, strict=True):
        if amount:
            total += int(amount * INPUT_ONE) * row
    return total
