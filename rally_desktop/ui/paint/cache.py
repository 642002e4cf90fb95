"""Caches of surfaces, bounded by their bytes, since one may be 12 px wide or 3,840.

Painters share two caches, so that the bound on memory is the sum of two numbers.
"""

from collections.abc import Callable, Hashable
from functools import partial
from typing import ParamSpec, cast

import pygame
from cachetools import LRUCache, cached
from cachetools.keys import hashkey

_Given = ParamSpec("_Given")
_Painter = Callable[_Given, pygame.Surface]
SurfaceCache = LRUCache[Hashable, pygame.Surface]

_OVERHEAD = 600
"""The bytes that an entry takes besides its pixels."""


def surface_cache(megabytes: float) -> SurfaceCache:
    """A surface that is larger than the whole cache is kept alone."""
    most = round(megabytes * 1e6)
    return LRUCache(most, lambda surface: min(most, 4 * surface.width * surface.height + _OVERHEAD))


PICTURES = surface_cache(26)
"""Things at the size that they are shown. It is emptied when a table is set."""
MASTERS = surface_cache(24)
"""Drawings that are slow to rasterise, and are shrunk to make pictures."""


def kept_in(cache: SurfaceCache) -> Callable[[_Painter[_Given]], _Painter[_Given]]:
    """Like `lru_cache`, in a cache that other painters may share."""

    def decorate(paint: _Painter[_Given]) -> _Painter[_Given]:
        return cast(_Painter[_Given], cached(cache, partial(hashkey, paint))(paint))

    return decorate
