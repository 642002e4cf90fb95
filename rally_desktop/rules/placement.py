"""Where a part lies in its machine."""

from typing import NamedTuple

Cell = tuple[int, int]
"""Column and row, as on a screen."""


class Placement(NamedTuple):
    part: int
    cell: Cell
    turn: int = 0
