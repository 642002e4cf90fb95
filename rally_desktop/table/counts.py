"""What games leave behind: whole numbers, which add up alike in any order."""

from collections import Counter
from collections.abc import Sequence
from math import lcm

from rally_desktop.rules.state import MOST_SEATS

Counts = Counter[tuple[str | int, ...]]
"""A key is what was counted, and then for whom or what."""

WHOLE = lcm(*range(1, MOST_SEATS + 1))
"""One win, in pieces small enough for any tie."""


def shares(seats: Sequence[int]) -> dict[int, int]:
    """One win, split among these."""
    return {seat: WHOLE // len(seats) for seat in seats}
