"""Giving freed memory back, where the C library is glibc.

Left alone, glibc learns to keep even full-screen surfaces in its heap, and small things settle
between them. The heap then grows by a few megabytes with every game.
"""

import ctypes
import sys
from functools import cache

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_OPTIONS = {_TRIM_THRESHOLD: 4 << 20, _MMAP_THRESHOLD: 1 << 20, _ARENA_MAX: 1}


def keep_large_blocks_apart() -> None:
    if glibc := _glibc():
        for option, value in _OPTIONS.items():
            glibc.mallopt(option, value)


def give_back() -> None:
    if glibc := _glibc():
        glibc.malloc_trim(0)


@cache
def _glibc() -> ctypes.CDLL | None:
    linked = sys.platform == "linux" and ctypes.CDLL(None)
    return linked if linked and hasattr(linked, "gnu_get_libc_version") else None
