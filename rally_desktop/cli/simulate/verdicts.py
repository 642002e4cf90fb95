"""A pack's verdicts, as text and as JSON."""

import sys
from collections.abc import Sequence
from typing import Any

from rally_desktop.rules.cards import Inventor
from rally_desktop.table.simulation.verdicts import Finding

HEADINGS = ("Pack's card", "Verdict", "Spaces", "99% interval", "Box's range")


def rows(findings: Sequence[Finding]) -> list[tuple[str, ...]]:
    return [
        (
            one.subject.name,
            one.verdict,
            *((f"{one.strength():+.1f}", _span(*one.interval)) if one.interval else ("", "")),
            _span(one.box.low, one.box.high),
        )
        for one in findings
    ]


def notes(findings: Sequence[Finding]) -> list[str]:
    unsettled = any(one.deals_wanted(sys.maxsize) for one in findings)
    return [
        "Spaces: the lead that a card gives when it is dealt again and again, beyond that of the "
        "box's median card of its deck.",
        *(f"{one.subject.name}: {one.trouble}." for one in findings if one.trouble),
        *(["More --games may settle those not yet known."] if unsettled else []),
    ]


def add_to(report: dict[str, Any], findings: Sequence[Finding]) -> None:
    """The pack's cards and inventors come first. The others have no verdict."""
    tested: dict[str, dict[str, Any]] = {"cards": {}, "inventors": {}}
    for one in findings:
        key = "inventors" if isinstance(one.subject, Inventor) else "cards"
        tested[key][one.subject.name] = {"verdict": one.verdict, "test": _test(one)}
    for key, first in tested.items():
        for name, figures in report[key].items():
            first[name] = first.get(name, {"verdict": None, "test": None}) | figures
        report[key] = first


def _test(one: Finding) -> dict[str, Any]:
    return {
        "games": 2 * one.sample.deals,
        "unfinished": one.sample.endless,
        "remark": one.trouble,
        "spaces": one.interval and round(one.strength(), 2),
        "interval": one.interval and [round(end, 2) for end in one.interval],
        "box_range": [round(one.box.low, 2), round(one.box.high, 2)],
    }


def _span(low: float, high: float) -> str:
    return f"{low:+.1f} to {high:+.1f}"
