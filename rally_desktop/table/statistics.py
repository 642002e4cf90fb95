"""What each seat did in a game, counted from the events of its replay."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Statistic(NamedTuple):
    name: str
    honour: str
    """What the one seat with the most is called."""
    counts: tuple[int, ...] = ()

    @property
    def holder(self) -> int | None:
        """The seat with the most, unless that is shared."""
        most = max(self.counts)
        return self.counts.index(most) if self.counts.count(most) == 1 else None


Credit = tuple[Statistic, int | None, int]
"""So much more of a statistic for a seat."""


def added_up(listed: Sequence[Statistic], credits: Iterable[Credit], seats: int) -> list[Statistic]:
    counts: Counter[tuple[Statistic, int | None]] = Counter()
    for statistic, seat, amount in credits:
        counts[statistic, seat] += amount
    return [one._replace(counts=tuple(counts[one, s] for s in range(seats))) for one in listed]
