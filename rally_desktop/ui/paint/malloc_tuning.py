"""Keeping surfaces out of glibc's heap, so that one which is freed is given back at once.

Left alone, glibc learns to keep even full-screen surfaces there, and small things settle between
them. The holes that caches then leave are never given back.
"""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3


def keep_large_blocks_apart() -> None:
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_MMAP_THRESHOLD, 128 << 10)
        mallopt(_TRIM_THRESHOLD, 4 << 20)  # Or the heap would shrink and grow in every frame.
