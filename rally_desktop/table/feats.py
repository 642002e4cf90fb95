"""What each seat did in a game, counted from the events of its replay."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rally_desktop.rig import events as rig
from rally_desktop.rules.events import Did, Event, Loss
from rally_desktop.table.replay import Replay


class Feat(NamedTuple):
    name: str
    honour: str
    """What the one seat with the most is called."""
    counts: tuple[int, ...] = ()

    @property
    def holder(self) -> int | None:
        """The seat with the most, unless that is shared."""
        most = max(self.counts)
        return self.counts.index(most) if self.counts.count(most) == 1 else None


_BEST_ROUND = Feat("Most spaces in a round", "Speed demon")
_BUILT = Feat("Parts built", "Master builder")
_LOST = Feat("Parts lost", "Scrap merchant")
_DAMAGE = Feat("Damage taken", "Daredevil")
_BOOSTS = Feat("Boosts played", "Schemer")
_DICE = Feat("Dice rolled", "High roller")
_COGS = Feat("Cogs earned", "Tycoon")

_FIRST = Feat("First turns", "Early bird")
_COLLECTED = Feat("Tokens collected", "Scavenger")
_FITTED = Feat("Components fitted", "Master builder")
_STOLEN = Feat("Components stolen", "Magpie")
_WRECKED = Feat("Tokens sabotaged", "Saboteur")
_CAUGHT = Feat("Tokens caught", "Lodestone")

_RACE = (_BEST_ROUND, _BUILT, _LOST, _DAMAGE, _BOOSTS, _DICE, _COGS)
_RIG = (_FIRST, _COLLECTED, _FITTED, _STOLEN, _WRECKED, _CAUGHT)
_QUEUED = {rig.Zone.PILE: _COLLECTED, rig.Zone.RIG: _STOLEN, rig.Zone.CAUGHT: _CAUGHT}
_BREAKAGES = (Loss.SHED, Loss.CUT_OFF, Loss.EXPLODED)

_Credit = tuple[Feat, int | None, int]
"""So much more of a feat for a seat."""


def feats(replay: Replay) -> list[Feat]:
    """None at all if the moves no longer replay, since the counts would be short."""
    if replay.problem:
        return []
    events = [event for at in range(len(replay) + 1) for event in replay.moment(at).events]
    racing = replay.kind.key == "rally"
    counts: Counter[tuple[Feat, int | None]] = Counter()
    for feat, seat, amount in _of_race(events) if racing else _of_rig(events):
        counts[feat, seat] += amount
    seats = range(len(replay.players))
    return [
        feat._replace(counts=tuple(counts[feat, seat] for seat in seats))
        for feat in (_RACE if racing else _RIG)
    ]


def _of_race(events: Sequence[Event]) -> Iterator[_Credit]:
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


def _best_rounds(events: Iterable[Event]) -> Iterator[_Credit]:
    gains: dict[int | None, Counter[int]] = {}
    round = 0
    for event in events:
        if event.did is Did.ROUND:
            round = event.amount
        elif event.did is Did.STEPPED:
            gains.setdefault(event.seat, Counter())[round] += event.amount
    for seat, by_round in gains.items():
        yield _BEST_ROUND, seat, max(0, *by_round.values())


def _of_rig(events: Iterable[rig.Event]) -> Iterator[_Credit]:
    for event in events:
        match event:
            case rig.WentFirst(seat):
                yield _FIRST, seat, 1
            case rig.Queued(seat, _, source):
                yield _QUEUED[source], seat, 1
            case rig.Fitted(seat):
                yield _FITTED, seat, 1
            case rig.Sabotaged(seat, tokens):
                yield _WRECKED, seat, len(tokens)
