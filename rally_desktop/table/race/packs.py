"""The cards that a set-up names. Everything here raises BadFile."""

from collections.abc import Sequence
from pathlib import Path

from rally_desktop.content.cards import read_cards, shipped_box
from rally_desktop.content.packs import Pack, read_pack, with_packs
from rally_desktop.rules.cards import Box
from rally_desktop.table.setup import Setup


def packs_of(setup: Setup) -> list[Pack]:
    return [read_pack(Path(file)) for file in setup.packs]


def box_of(setup: Setup, packs: Sequence[Pack] | None = None) -> Box:
    """`packs` are the set-up's, if they have been read already."""
    box = shipped_box() if setup.cards is None else read_cards(Path(setup.cards))
    return with_packs(box, packs_of(setup) if packs is None else packs)
