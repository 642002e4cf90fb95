"""Chance as plain data: a stream is one integer, and drawing from it returns the next one.

The generator is SplitMix64, so a seed gives the same game on every platform and Python version.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1
_STEP = 0x9E3779B97F4A7C15


def below(stream: int, limit: int) -> tuple[int, int]:
    """A number from 0 to limit - 1, and the stream to draw from next."""
    stream = (stream + _STEP) & _MASK
    mixed = ((stream ^ (stream >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
    return ((mixed ^ (mixed >> 31)) * limit) >> 64, stream


def split(seed: int, branch: int) -> int:
    """An independent stream: one for each seat, say."""
    return below(_root(seed) ^ branch, 1 << 64)[0]


@lru_cache(maxsize=64)
def _root(seed: int) -> int:
    return below(seed & _MASK, 1 << 64)[0]


def shuffled(stream: int, items: Iterable[T]) -> tuple[list[T], int]:
    """The items in a random order, and the stream to draw from next."""
    pile = list(items)
    for top in range(len(pile) - 1, 0, -1):
        other, stream = below(stream, top + 1)
        pile[top], pile[other] = pile[other], pile[top]
    return pile, stream
