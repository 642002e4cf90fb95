"""Caches. Those of surfaces are bounded by their pixels, since one may be 12 px wide or 3,840.

Most are emptied when a table is set, so that the tenth game takes no more memory than the first.
"""

import gc
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar, cast

import pygame

from rally_desktop.ui.paint import heap
from rally_desktop.ui.paint.steps import Steps

_Given = ParamSpec("_Given")
_Made = TypeVar("_Made")
_Painter = Callable[_Given, pygame.Surface]

_OVERHEAD = 150
"""What an entry takes besides its surface, in pixels of four bytes."""

_emptiers: list[Callable[[], None]] = []


def _weight(surface: pygame.Surface) -> int:
    return surface.width * surface.height + _OVERHEAD


class Shelf:
    def __init__(self, pixels: int) -> None:
        self.room = pixels
        self._held: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._pixels = 0

    def get(self, key: Hashable) -> pygame.Surface | None:
        found = self._held.get(key)
        if found is not None:
            self._held.move_to_end(key)
        return found

    def put(self, key: Hashable, surface: pygame.Surface) -> pygame.Surface:
        """Those unused for longest make way."""
        if key in self._held:
            self._drop(key)
        self._pixels += _weight(surface)
        while self._held and self._pixels > self.room:
            self._drop(next(iter(self._held)))
        self._held[key] = surface
        return surface

    def fetch(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        found = self.get(key)
        return self.put(key, make()) if found is None else found

    def empty(self) -> None:
        self._held.clear()
        self._pixels = 0

    def _drop(self, key: Hashable) -> None:
        self._pixels -= _weight(self._held.pop(key))


def table_shelf(pixels: int) -> Shelf:
    """One that is emptied when a table is set."""
    shelf = Shelf(pixels)
    _emptiers.append(shelf.empty)
    return shelf


def kept(megabytes: float, lasting: bool = False) -> Callable[[_Painter[_Given]], _Painter[_Given]]:
    """Like `lru_cache`. The newest surface is kept even if it is larger than the allowance.

    What is `lasting` stays from table to table.
    """

    def keeping(paint: _Painter[_Given]) -> _Painter[_Given]:
        shelf = (Shelf if lasting else table_shelf)(round(megabytes * 1e6 / 4))

        @wraps(paint)
        def recall(*args: _Given.args, **named: _Given.kwargs) -> pygame.Surface:
            key = (args, *named.items())
            return shelf.get(key) or shelf.put(key, paint(*args, **named))

        return recall

    return keeping


def for_a_table(most: int) -> Callable[[Callable[_Given, _Made]], Callable[_Given, _Made]]:
    """`lru_cache`, for what belongs to one course or one game."""

    def keeping(make: Callable[_Given, _Made]) -> Callable[_Given, _Made]:
        recall = lru_cache(most)(make)
        _emptiers.append(recall.cache_clear)
        return cast(Callable[_Given, _Made], recall)

    return keeping


def clearing() -> Steps:
    """Forget what earlier tables needed."""
    for empty in _emptiers:
        empty()
        yield
    gc.collect()  # A table that was left refers to itself, and holds 20 MB of pictures.
    yield
    heap.give_back()
    yield
