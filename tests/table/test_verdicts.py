from dataclasses import replace

import pytest

from rally_desktop.content.cards import shipped_box
from rally_desktop.content.packs import Pack, with_packs
from rally_desktop.rules.cards import Box, Effect, Kind
from rally_desktop.table.simulation import box_range, paired_games
from rally_desktop.table.simulation.paired_games import Deal, Sample, play_deal
from rally_desktop.table.simulation.verdicts import Finding, Verdict, judge, subjects_of

BOX = shipped_box()
WHEELS = BOX.by_name["Driving Wheels"]
TESLA = next(one for one in BOX.inventors if one.short == "Tesla")
RUNAWAY = replace(WHEELS, name="Runaway", per=1, effects=((Effect(Kind.SMOOTH, 3),),), copies=0)


def steady(lead, deals):
    return Sample(deals, round(2 * lead * deals), round(4 * lead * lead * deals))


def test_the_boxs_range_is_that_of_its_cards_as_they_are_now():
    now = {one.name: box_range.digest(one) for one in box_range.designs(BOX)}
    measured = {name: one.digest for name, one in box_range.stored().items() if one.sample.deals}
    assert measured == now, "run `python tools/measure_box.py`"


def test_no_design_of_the_box_is_flagged_by_its_own_games():
    stored = box_range.stored()
    verdicts = {Finding(one, stored[one.name].sample).verdict for one in box_range.designs(BOX)}
    assert verdicts <= {Verdict.FAIR, Verdict.UNKNOWN}


@pytest.mark.parametrize(
    ("end", "beyond", "deals", "verdict"),
    [
        ("high", 9, 6, "too strong"),
        ("high", 4, 6, "not yet known"),
        ("high", 5, 24, "too strong"),
        ("high", 1.5, 96, "fair"),
        ("low", -5.7, 6, "not yet known"),
        ("high", 0, 6, "not yet known"),
        ("high", 0, 24, "fair"),
        ("low", 0, 24, "fair"),
        ("low", -4, 6, "not yet known"),
        ("low", -5, 24, "too weak"),
    ],
)
def test_a_verdict_waits_for_its_interval_even_if_every_deal_agrees(end, beyond, deals, verdict):
    gold = box_range.box_range("gold")
    found = Finding(WHEELS, steady(gold.zero + getattr(gold, end) + beyond, deals))
    assert found.verdict == verdict
    assert found.deals_wanted(200) == (deals if verdict == "not yet known" else 0)


@pytest.mark.parametrize("subject", [WHEELS, BOX.boosts[0], TESLA])
def test_a_name_changes_nothing(subject):
    sample = play_deal(Deal(subject, 3, 0))
    assert sample == play_deal(Deal(replace(subject, name="Blast Pipe"), 3, 0))
    assert sample.used <= sample.dealt
    assert sample.dealt == 0 if subject is TESLA else sample.dealt >= 12


def test_a_card_with_no_copies_is_dealt_and_stops_being_played_once_it_is_known():
    *_, last = judge([Finding(RUNAWAY)], 1)
    assert (last.findings[0].verdict, last.games, last.share) == ("too strong", 12, 1)


def test_a_part_that_is_never_worth_firing_is_too_weak_whatever_its_corner():
    dud = replace(BOX.by_name["Cowcatcher"], name="Dud", effects=((Effect(Kind.DAMAGE, 2),),))
    found = Finding(dud, play_deal(Deal(dud, 1, 0)))
    assert (found.verdict, found.trouble) == ("too weak", "Bots hardly ever fire it")


def test_games_that_never_end_are_stopped_and_told(monkeypatch):
    monkeypatch.setattr(paired_games, "_MOST_MOVES", 5)
    *_, last = judge([Finding(TESLA)], 1)
    assert last.findings[0].verdict == "not yet known"
    assert last.findings[0].trouble == "12 games never ended"


def test_an_inventor_who_cannot_start_is_not_played():
    broken = replace(TESLA, part=replace(TESLA.part, valves=0))
    [only] = judge([Finding(broken)], 1)
    assert (only.games, only.findings[0].trouble) == (0, "Its two cards cannot join")


def test_a_replaced_card_is_tested_and_an_inventors_part_as_that_inventor():
    cards = Box((replace(WHEELS, per=2), replace(WHEELS, name=TESLA.part.name)))
    packs = [Pack("Mine", cards)]
    wheels, tesla = subjects_of(packs, with_packs(BOX, packs))
    assert (wheels.name, wheels.per) == (WHEELS.name, 2)
    assert (tesla.name, tesla.part.slots) == (TESLA.name, WHEELS.slots)
