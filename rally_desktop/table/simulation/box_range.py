"""How strong the box's own cards are, as `tools/measure_box.py` found them."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache
from math import sqrt
from statistics import median
from typing import NamedTuple

import msgspec

from rally_desktop import folders
from rally_desktop.content.card_data import box_to_data
from rally_desktop.rules.cards import Box, Inventor, Part
from rally_desktop.table.simulation.paired_games import Sample, Subject

FILE = folders.ART / "box-range.json"
INVENTOR = "inventor"
_USUAL_DEVIATION = 4.5
"""Of one deal's mean lead. A few deals can agree by luck, so no less is ever believed."""


class Measured(NamedTuple):
    kind: str
    digest: str
    """Of the card as it was then."""
    sample: Sample


class BoxRange(NamedTuple):
    """Of one deck, or of the inventors. Strengths are in spaces, from the median design."""

    zero: float
    """The median design's lead. Many copies of one card do worse than a mixture."""
    low: float
    high: float
    weakest: str
    strongest: str


def kind_of(subject: Subject) -> str:
    return INVENTOR if isinstance(subject, Inventor) else str(subject.deck)


def designs(box: Box) -> list[Subject]:
    return [*box.parts, *box.boosts, *box.inventors]


def digest(subject: Subject) -> str:
    if isinstance(subject, Inventor):
        alone = Box(inventors=(subject,))
    else:
        alone = Box((subject,)) if isinstance(subject, Part) else Box(boosts=(subject,))
    return hashlib.sha256(json.dumps(box_to_data(alone), sort_keys=True).encode()).hexdigest()[:8]


def mean_lead(sample: Sample, errors: float = 0) -> float:
    """For each game, plus so many standard errors."""
    deals, mean = sample.deals, sample.leads / (2 * sample.deals)
    variance = (sample.squares / 4 - deals * mean**2) / max(1, deals - 1)
    return mean + errors * sqrt(max(variance, _USUAL_DEVIATION**2) / deals)


def stored() -> dict[str, Measured]:
    return msgspec.json.decode(FILE.read_bytes(), type=dict[str, Measured])


@cache
def box_range(kind: str) -> BoxRange:
    return range_of({name: one.sample for name, one in stored().items() if one.kind == kind})


def range_of(samples: Mapping[str, Sample]) -> BoxRange:
    """It holds every design, with a standard error to spare."""
    zero = median(map(mean_lead, samples.values()))
    low, weakest = min((mean_lead(sample, -1), name) for name, sample in samples.items())
    high, strongest = max((mean_lead(sample, 1), name) for name, sample in samples.items())
    return BoxRange(zero, low - zero, high - zero, weakest, strongest)
