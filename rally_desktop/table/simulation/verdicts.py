"""Is it fair? Each card is played until its interval settles where it lies against the box."""

from collections import deque
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from rally_desktop.content.packs import Pack
from rally_desktop.core.phrases import counted
from rally_desktop.rules.cards import Box, Inventor, Part
from rally_desktop.rules.start import starting_machine
from rally_desktop.table.simulation.box_range import (
    INVENTOR,
    BoxRange,
    box_range,
    designs,
    kind_of,
    mean_lead,
)
from rally_desktop.table.simulation.paired_games import Deal, Sample, Subject, play_deal
from rally_desktop.table.workers import results

MOST_GAMES = 200
"""For one card, unless another number is asked for."""
_FIRST_DEALS = 6
"""A card is judged after these, and again each time that their number has doubled."""
_ERRORS = 3.0
"""Standard errors either way: wide enough to stay a 99% interval through five such judgements."""
_IDLE = 40
"""A part is idle if it fires less than once for so many copies dealt."""


class Verdict(StrEnum):
    TOO_STRONG = "too strong"
    TOO_WEAK = "too weak"
    UNKNOWN = "not yet known"
    FAIR = "fair"


@dataclass(frozen=True)
class Finding:
    subject: Subject
    sample: Sample = field(default_factory=Sample)

    @property
    def box(self) -> BoxRange:
        return box_range(kind_of(self.subject))

    @property
    def margin(self) -> float:
        """Spaces beyond the box's range that are still fair. An inventor is only dealt once."""
        return 1.5 if kind_of(self.subject) == INVENTOR else 3.0

    def strength(self, errors: float = 0) -> float:
        """In spaces, from the box's median design. Some deals must have been played."""
        return mean_lead(self.sample, errors) - self.box.zero

    @property
    def interval(self) -> tuple[float, float] | None:
        return (self.strength(-_ERRORS), self.strength(_ERRORS)) if self.sample.deals else None

    @property
    def verdict(self) -> Verdict:
        if self.interval is None:
            return Verdict.UNKNOWN
        (low, high), box = self.interval, self.box
        # The range was measured too, so a flag must clear it by something.
        if low > box.high + self.margin / 2:
            return Verdict.TOO_STRONG
        if high < box.low - self.margin / 2 or self._idle:
            return Verdict.TOO_WEAK
        within = box.low - self.margin <= low and high <= box.high + self.margin
        return Verdict.FAIR if within and not self._endless else Verdict.UNKNOWN

    @property
    def trouble(self) -> str:
        if self._unplayable:
            return "Its two cards cannot join"
        if self._idle:
            return "Bots hardly ever fire it"
        return f"{counted(self.sample.endless, 'game')} never ended" if self.sample.endless else ""

    def deals_wanted(self, most_games: int) -> int:
        """Before it is judged again. None are, once more could tell nothing."""
        more = self.sample.deals or _FIRST_DEALS
        hopeless = self._unplayable or self._endless or 2 * (self.sample.deals + more) > most_games
        return more if self.verdict is Verdict.UNKNOWN and not hopeless else 0

    @property
    def _idle(self) -> bool:
        """Even a blank part takes a hit or scraps for a die, which can keep it in the range."""
        part = self.subject
        only_fires = isinstance(part, Part) and bool(part.effects) and not part.storage
        return only_fires and _IDLE * self.sample.fired < self.sample.dealt

    @property
    def _endless(self) -> bool:
        return 2 * self.sample.endless > self.sample.deals

    @property
    def _unplayable(self) -> bool:
        return isinstance(self.subject, Inventor) and len(starting_machine(self.subject, True)) == 1


@dataclass(frozen=True)
class Progress:
    findings: list[Finding]
    """The outliers first."""
    games: int = 0
    share: float = 0
    """Of the most games that could be needed: settled cards count in full."""


def subjects_of(packs: Sequence[Pack], mixed: Box) -> list[Subject]:
    """As they are in the box that the packs are mixed into.

    A part that replaces one of an inventor's cards is tested as that inventor.
    """
    names = {one.name for pack in packs for one in designs(pack.cards)}
    names |= {one.name for one in mixed.inventors if names & {one.cockpit.name, one.part.name}}
    return [one for one in designs(mixed) if one.name in names]


def judge(
    so_far: Sequence[Finding], seed: int, workers: int = 0, most_games: int = MOST_GAMES
) -> Generator[Progress, None, None]:
    """At once, and after every deal. One seed gives one end, on any number of workers."""
    findings = {one.subject.name: one for one in so_far}
    played = {name: one.sample for name, one in findings.items()}
    queue, due = deque[Deal](), dict[str, int]()

    def plan(found: Finding) -> None:
        first, name = found.sample.deals, found.subject.name
        due[name] = first + found.deals_wanted(most_games)
        queue.extend(Deal(found.subject, seed, number) for number in range(first, due[name]))

    def progress() -> Progress:
        shares = [
            2 * one.deals / most_games if one.deals < due[n] else 1 for n, one in played.items()
        ]
        games = 2 * sum(one.deals for one in played.values())
        return Progress(ranked, games, sum(shares) / max(1, len(shares)))

    for found in findings.values():
        plan(found)
    ranked = _outliers_first(findings.values())
    yield progress()
    for deal, sample in results(play_deal, lambda: queue.popleft() if queue else None, workers):
        name = deal.subject.name
        played[name] = played[name].plus(sample)
        if played[name].deals == due[name]:
            findings[name] = replace(findings[name], sample=played[name])
            plan(findings[name])
            ranked = _outliers_first(findings.values())
        yield progress()


def _outliers_first(findings: Iterable[Finding]) -> list[Finding]:
    def rank(found: Finding) -> tuple[int, float]:
        return list(Verdict).index(found.verdict), -abs(found.strength()) if found.interval else 0

    return sorted(findings, key=rank)
