"""A race's statistics."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rally_desktop.rules.events import Did, Event, Loss
from rally_desktop.table.statistics import Credit, Statistic, added_up

_BEST_ROUND = Statistic("Most spaces in a round", "Speed demon")
_BUILT = Statistic("Parts built", "Master builder")
_LOST = Statistic("Parts lost", "Scrap merchant")
_DAMAGE = Statistic("Damage taken", "Daredevil")
_BOOSTS = Statistic("Boosts played", "Schemer")
_DICE = Statistic("Dice rolled", "High roller")
_COGS = Statistic("Cogs earned", "Tycoon")
_BREAKAGES = (Loss.SHED, Loss.CUT_OFF, Loss.EXPLODED)


def statistics(events: Sequence[Event], seats: int) -> list[Statistic]:
    listed = _BEST_ROUND, _BUILT, _LOST, _DAMAGE, _BOOSTS, _DICE, _COGS
    return added_up(listed, _credits(events), seats)


def _credits(events: Sequence[Event]) -> Iterator[Credit]:
    yield from _best_rounds(events)
    for event in events:
        match event.did:
            case Did.BUILT:
                yield _BUILT, event.seat, 1
            case Did.LOST if event.detail in _BREAKAGES:
                yield _LOST, event.seat, 1
            case Did.GAUGE if event.amount < 0:
                yield _DAMAGE, event.seat, 1
            case Did.PLAYED:
                yield _BOOSTS, event.seat, 1
            case Did.ROLLED:
                yield _DICE, event.seat, len(event.dice)
            case Did.COGS if event.amount > 0:
                yield _COGS, event.seat, event.amount


def _best_rounds(events: Iterable[Event]) -> Iterator[Credit]:
    gains: dict[int | None, Counter[int]] = {}
    round = 0
    for event in events:
        if event.did is Did.ROUND:
            round = event.amount
        elif event.did is Did.STEPPED:
            gains.setdefault(event.seat, Counter())[round] += event.amount
    for seat, by_round in gains.items():
        yield _BEST_ROUND, seat, max(0, *by_round.values())
