"""The examples in docs/cards.md and docs/formats.md run, and their tables are whole and true."""

import re
from pathlib import Path

import pytest

from rally_desktop.content import cards, nodes, notation, yamlfile
from rally_desktop.content.card_warnings import box_warnings
from rally_desktop.content.position import parse_positions, reading, run, script
from rally_desktop.content.position.rally import RallyDialect, machines, names, seats, tracks
from rally_desktop.rules.cards import Kind, Rule, Tally, Target, When
from rally_desktop.rules.questions import Ask

DOCS = Path(__file__).parents[2] / "docs"
CARDS, FORMATS = ((DOCS / name).read_text("utf-8") for name in ("cards.md", "formats.md"))
LIMITS = {
    "Size, in MB": yamlfile.MOST_BYTES >> 20,
    "Text with every alias written out, in MB": yamlfile.MOST_LETTERS >> 20,
    "Values with every alias written out": nodes.MOST_VALUES,
    "Levels of nesting": nodes.MOST_DEPTH,
    "Mistakes reported": nodes.MOST_PROBLEMS,
    "Designs of parts, and of Boosts": cards.MOST_DESIGNS,
    "Inventors": cards.MOST_INVENTORS,
    "Cards, with their copies": cards.MOST_CARDS,
    "Copies of one design": cards.MOST_COPIES,
    "Letters in a card's name": cards.LONGEST_NAME,
    "Letters in `about`": cards.LONGEST_ABOUT,
    "Slots on a card": cards.MOST_SLOTS,
    "Storage slots on a card": cards.MOST_STORAGE,
    "Pips in `per`": cards.MOST_PER,
    "Groups in `effects`": notation.MOST_GROUPS,
    "Effects in a group": notation.MOST_IN_GROUP,
    "An effect's count": notation.MOST_TIMES,
    "Steps in a Boost": cards.MOST_STEPS,
    "Dice in `scrap`": notation.MOST_SCRAP_DICE,
    "Cogs in `scrap`, `amount` and `every`": cards.MOST_AMOUNT,
    "Positions": reading.MOST_POSITIONS,
    "Entries in `moves`": script.MOST_ENTRIES,
    "Letters in `intro`, `outro` or `say`": script.LONGEST_TEXT,
    "Spaces of all their tracks": reading.MOST_IN_ALL["spaces"],
    "Cards of all their boxes": reading.MOST_IN_ALL["cards"],
    "Card sets in `cards`": names.MOST_CARD_SETS,
    "Numbered spaces": tracks.MOST_SPACES,
    "Parts in a machine": machines.MOST_PARTS,
    "Dice in a pool": notation.MOST_DICE,
    "Cards in a hand or a stash": seats.MOST_HELD,
    "Cogs of a seat": seats.MOST_COGS,
}
TRIAL = """
title: New cards
cards: my-cards.yaml
phase: vent
rolls: [4, 6]
seats:
  Ada:
    machine: [Guppy's Cockpit, Tea Urn]
    pool: [heat]
    stash: [Avalanche Horn, Lucky Penny]
  Bob: {machine: [Tesla's Cockpit], at: 5}
moves:
  - {seat: Ada, do: play, card: Avalanche Horn}
  - {seat: Ada, do: play, card: Lucky Penny}
  - {seat: Ada, do: done}
  - {seat: Bob, do: done}
  - {seat: Ada, do: place, part: Tea Urn, dice: [heat 4]}
  - {seat: Ada, do: choose, group: 1}
  - expect: {Ada: {gauge: 1, cogs: 3, pool: [steam 6], in_play: [Avalanche Horn]}, Bob: {at: 4}}
"""


def examples(page):
    return re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)


def test_the_new_cards_join_the_box_and_play_as_described(tmp_path):
    (tmp_path / "my-cards.yaml").write_text("".join(examples(CARDS)))
    (position,) = parse_positions(TRIAL, tmp_path / "trial.yaml")
    assert run(position).failures == []
    assert position.game.seats[0].inventor == "Sarah Guppy"
    assert box_warnings(position.game.box) == []


def test_the_example_position_passes(tmp_path):
    (position,) = parse_positions(examples(FORMATS)[0], tmp_path / "example.yaml")
    result = run(position)
    assert (result.failures, result.game.seats[0].at) == ([], 2)


@pytest.mark.parametrize("words", [set(Kind) - {Kind.DIE}, Rule, Tally, Target, When])
def test_every_word_of_the_cards_is_explained(words):
    assert [word for word in words if f"`{word}`" not in CARDS] == []


def test_every_key_of_a_position_is_explained():
    d = RallyDialect
    keys = (*d.KEYS, *d.SEAT_KEYS, *d.MOVES, *d.TABLE_FACTS, *d.SEAT_FACTS, *Ask)
    assert [key for key in keys if f"`{key}`" not in FORMATS] == []


def test_the_stated_limits_are_the_real_ones():
    rows = re.findall(r"\| (.+) \| ([\d,]+) \|", FORMATS.partition("## Limits")[2])
    assert {what: int(most.replace(",", "")) for what, most in rows} == LIMITS
