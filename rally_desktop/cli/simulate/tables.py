"""A simulation's report as text."""

from collections.abc import Iterable, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from rally_desktop.cli.simulate import verdicts
from rally_desktop.core.phrases import counted
from rally_desktop.table.simulation import LAST_ROUND, Report
from rally_desktop.table.simulation.report import Wins
from rally_desktop.table.simulation.verdicts import Finding

_WORDS = ("Verdict", "Branch")
"""The headings of columns that do not hold numbers."""


def written(report: Report, findings: Sequence[Finding]) -> str:
    # Names come from users' files, so nothing may be read as markup.
    console = Console(markup=False, emoji=False, highlight=False)
    with console.capture() as text:
        if findings:
            console.print(_table(verdicts.HEADINGS, verdicts.rows(findings)))
            console.print(*verdicts.notes(findings), sep="\n", end="\n\n")
        for line in headlines(report):
            console.print(line, soft_wrap=True)
        for table in _tables(report):
            if table.rows:
                console.print(table)
    return text.get()


def headlines(report: Report) -> list[str]:
    rounds = report.rounds
    lines = [
        f"{counted(report.games, 'game')} from seed {report.seed}: {report.moves:,} moves in "
        f"{report.seconds:.1f} s, {report.unfinished} unfinished at round {LAST_ROUND}.",
        f"Rounds: median {rounds.median:g}, 99% by {rounds.p99}, longest {rounds.max}.",
        f"Lead changes: {report.lead_changes:.1f} a game. "
        f"The leader at half-way loses {report.half_way_leader_loses:.0%} of games.",
    ]
    if report.inventors:
        lines.append(
            f"Explosions: {report.explosions}. Parts break off in "
            f"{report.rounds_with_breakage:.0%} of rounds, from "
            f"{report.machines_with_breakage:.0%} of machines in a round."
        )
    return lines


def seats_by_name(report: Report) -> dict[str, Wins]:
    return {f"Seat {number}": wins for number, wins in enumerate(report.seats, 1)}


def _tables(report: Report) -> list[Table]:
    branches = [
        (one.place, f"{one.way}: {one.measures}", str(one.taken), f"{one.share:.1%}")
        for one in report.branches
    ]
    cards = [
        (name, str(card.picked), f"{card.share:.1%}", *_share(card.builders))
        for name, card in report.cards.items()
    ]
    return [
        _wins("Seat", seats_by_name(report)),
        _wins("Bot", report.levels if len(report.levels) > 1 else {}),
        _wins("Inventor", report.inventors),
        _table(("Fork", "Branch", "Taken", "Share"), branches),
        _table(("Card", "Picked", "Built or played", "Builder wins", "95% interval"), cards),
    ]


def _wins(heading: str, wins: Mapping[str, Wins]) -> Table:
    rows = [(name, str(one.played), f"{one.won:.1f}", *_share(one)) for name, one in wins.items()]
    return _table((heading, "Played", "Won", "Share", "95% interval"), rows)


def _share(wins: Wins) -> tuple[str, str]:
    low, high = wins.interval
    return (f"{wins.share:.1%}", f"{low:.1%} to {high:.1%}") if wins.played else ("", "")


def _table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Table:
    table = Table(headings[0], box=box.SIMPLE_HEAD)
    for heading in headings[1:]:
        table.add_column(heading, justify="left" if heading in _WORDS else "right")
    for row in rows:
        table.add_row(*row)
    return table
