"""cards.yaml is the whole printed box, and keeps the facts that the rulebooks give."""

import re

import pytest

from rally_desktop.content.card_warnings import box_warnings
from rally_desktop.content.cards import shipped_box
from rally_desktop.rules.cards import (
    BULB,
    STAR,
    Corner,
    Deck,
    Effect,
    Kind,
    Rule,
    Step,
    Tally,
    Target,
    When,
)
from rally_desktop.rules.dice import Colour
from rally_desktop.rules.words import boost_face, card_words

BOX = shipped_box()
HEAT, ELECTRICITY = Colour.HEAT, Colour.ELECTRICITY
STEPS = [step for boost in BOX.boosts for step in boost.steps]


def kinds(holder):
    return {effect.kind for group in holder.effects for effect in group}


def works(part):
    return part.slots, part.per, part.effects, part.storage


@pytest.mark.parametrize("deck", Deck)
def test_each_deck_has_forty_cards_of_twenty_designs_or_more(deck):
    assert len(BOX.deck(deck)) == 40
    assert len(set(BOX.deck(deck))) >= 20


def test_each_border_keeps_its_promise():
    assert all(kinds(part) & {Kind.MOTION, Kind.SMOOTH} for part in BOX.deck(Deck.GOLD))
    assert all(Kind.DIE in kinds(part) for part in BOX.deck(Deck.SILVER))
    assert all(part.valves.bit_count() == 4 for part in BOX.deck(Deck.COPPER))


def test_no_two_designs_work_alike():
    assert len({works(part) for part in BOX.parts}) == len(BOX.parts)
    assert len({(boost.when, boost.steps) for boost in BOX.boosts}) == len(BOX.boosts)
    assert len({(works(one.cockpit), works(one.part)) for one in BOX.inventors}) == 16


def test_the_parts_use_every_mechanism():
    parts = BOX.parts
    assert any(len(set(part.slots)) > 1 for part in parts)
    assert {STAR, BULB} <= {part.per for part in parts}
    assert any(len(part.effects) > 1 for part in parts)
    assert any(part.storage for part in parts)
    used = set().union(*map(kinds, parts))
    assert used >= {Kind.SMOOTH, Kind.DAMAGE, Kind.REINFORCE, Kind.DISCARD, Kind.COG}


def test_the_boosts_are_of_every_sort():
    used = set().union(*map(kinds, STEPS))
    assert used >= {Kind.COG, Kind.DIE, Kind.REINFORCE, Kind.REROLL, Kind.FLIP, Kind.RAISE}
    lasting = [boost for boost in BOX.boosts if any(step.rule for step in boost.steps)]
    assert {boost.lasts for boost in lasting} == {"phase", "round"}
    assert {Target.AHEAD, Target.LEADERS} <= {step.to for step in STEPS}
    assert {Tally.GAP, Tally.AHEAD} <= {step.tally for step in STEPS}


def test_every_card_scraps_for_dice_or_for_cogs():
    assert all(card.scrap.dice and card.scrap.cogs for card in (*BOX.parts, *BOX.boosts))


def test_the_sixteen_inventors_each_have_two_or_three_sentences():
    surnames = "Lovelace Einstein Santos-Dumont Bell McCoy Ayrton Zeppelin Toyoda Knight Brothers"
    surnames += " Meitner Tesla Curie Edison Marconi Carver"
    assert sorted(one.name.split()[-1] for one in BOX.inventors) == sorted(surnames.split())
    assert all(len(re.findall(r"\.(?: |$)", one.about)) in (2, 3) for one in BOX.inventors)


def test_the_parts_that_the_rulebooks_describe():
    ion, couple = BOX.by_name["Ion Thrusters"], BOX.by_name["Thermocouple"]
    assert (ion.deck, set(ion.slots), ion.per) == (Deck.GOLD, {ELECTRICITY}, 5)
    assert len(ion.slots) >= 2
    assert ion.effects == ((Effect(Kind.MOTION, 2), Effect(Kind.DISCARD, 1, HEAT)),)
    assert ion.scrap == Corner((ELECTRICITY, ELECTRICITY), 2)
    assert (couple.deck, couple.slots, couple.per) == (Deck.SILVER, (HEAT,), STAR)
    assert couple.effects == ((Effect(Kind.COG), Effect(Kind.DIE, 1, ELECTRICITY)),)
    assert BOX.by_name["Steam Vent"].scrap.dice == (HEAT, HEAT)
    assert BOX.by_name["Flywheel"].storage


def test_the_inventors_that_the_rulebooks_describe():
    marconi = BOX.inventor("Guglielmo Marconi")
    choices = [effect.kind for (effect,) in marconi.cockpit.effects]
    assert (marconi.cockpit.per, choices) == (BULB, [Kind.REINFORCE, Kind.COG, Kind.DIE])
    assert marconi.cockpit.effects[2] == (Effect(Kind.DIE, 1, ELECTRICITY),)
    motor = marconi.part
    assert (motor.name, set(motor.slots), motor.per) == ("Induction Motor", {ELECTRICITY}, 3)
    assert kinds(motor) == {Kind.MOTION}
    assert BOX.inventor("Marie Curie").cockpit.storage


def test_the_boosts_that_the_rulebooks_describe():
    def does(name):
        return BOX.by_name[name].when, BOX.by_name[name].steps

    spark = Step(((Effect(Kind.DIE, 1, ELECTRICITY),),))
    weather = Step(rule=Rule.WEATHER, to=Target.EVERYONE)
    assert does("Weather Machine") == (When.VENT, (spark, weather))
    assert does("Faraday Cage") == (When.VENT, (Step(rule=Rule.SHIELD),))
    thrift = Step(((Effect(Kind.MOTION),),), tally=Tally.COGS, every=3)
    assert does("Optimization") == (When.VENT, (thrift,))
    assert does("Difference Engine") == (When.ANY, (Step(((Effect(Kind.COG, 4),),)),))


def test_nothing_loops_and_eight_seats_can_play():
    assert box_warnings(BOX) == []


def test_cards_that_differ_are_worded_differently():
    for cards in (BOX.parts, BOX.boosts):
        assert len({tuple(card_words(card, corner=False)) for card in cards}) == len(cards)
    assert len({tuple(boost_face(boost)) for boost in BOX.boosts}) == len(BOX.boosts)
