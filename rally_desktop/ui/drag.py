"""Telling a drag from a click."""

from math import dist

Point = tuple[int, int]

_REACH = 7
"""How far the mouse may stray in a click, in pixels of a 1920x1080 window."""


def has_strayed(start: Point, pos: Point, scale: float) -> bool:
    return dist(start, pos) > _REACH * scale


class Drag:
    """One press of the mouse's button, until its release."""

    def __init__(self, start: Point) -> None:
        self.moved = False
        self._last = start

    def follow(self, pos: Point, scale: float) -> Point | None:
        """How far it has gone since it was last followed, or None while it is still a click."""
        self.moved = self.moved or has_strayed(self._last, pos, scale)
        if not self.moved:
            return None
        (x, y), self._last = self._last, pos
        return pos[0] - x, pos[1] - y
