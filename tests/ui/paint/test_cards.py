import itertools
import random
from dataclasses import replace

import pygame
import pytest

from rally_desktop.content.cards import shipped_box
from rally_desktop.rules.cards import (
    BULB,
    HIDDEN,
    SIDES,
    Boost,
    Corner,
    Deck,
    Effect,
    Kind,
    Part,
    Rule,
    Step,
    Tally,
    Target,
)
from rally_desktop.rules.dice import Colour
from rally_desktop.ui.paint import cards, illustrations, text, valves
from rally_desktop.ui.paint.cache import PICTURES
from rally_desktop.ui.paint.card_layout import PICTURED, layout

BOX = shipped_box()
CARDS = list(BOX.by_name.values())
PARTS = [card for card in CARDS if isinstance(card, Part)]
PLAIN = Part("Gizmo", Deck.GOLD, 0, (Colour.HEAT,), 3, ((Effect(Kind.MOTION),),))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def picture_of(card):
    surface = pygame.Surface((100, 55), pygame.SRCALPHA)
    illustrations.draw_illustration(surface, card, 55, (50, 55))
    return pixels(surface)


def test_every_card_in_the_box_has_a_picture_of_its_own():
    assert [card.name for card in CARDS if not illustrations.has_own(card)] == []
    assert len({picture_of(card) for card in CARDS}) == len(CARDS)


def test_a_card_without_art_gets_a_picture_that_follows_its_data():
    others = [
        replace(PLAIN, slots=(Colour.STEAM,)),
        replace(PLAIN, effects=((Effect(Kind.REINFORCE),),)),
        replace(PLAIN, deck=None, slots=(), per="bulb"),
        Boost("Gizmo", steps=(Step(rule=Rule.GRIP),)),
    ]
    assert len({picture_of(card) for card in (PLAIN, *others)}) == 1 + len(others)
    assert picture_of(replace(PLAIN, name="../title")) == picture_of(PLAIN)


@pytest.mark.parametrize("size", [60, PICTURED - 1, PICTURED, 150, 400])
def test_dice_are_large_and_nothing_on_a_face_overlaps(size):
    for part in PARTS:
        places = layout(part, size)
        dice = [*cards.slot_rects(part, size), *cards.storage_rects(part, size)]
        assert len(dice) == len(part.slots) + len(part.storage)
        assert all(die.width >= size // 5 for die in dice), part.name
        things = [rect.inflate(-2, -2) for rect in (*dice, places.trigger, places.effects) if rect]
        assert all(pygame.Rect(0, 0, size, size).contains(rect) for rect in things), part.name
        assert not any(a.colliderect(b) for a, b in itertools.combinations(things, 2)), part.name


@pytest.mark.parametrize("size", [PICTURED, 120, 240])
def test_no_valve_covers_the_name(size):
    wheels = pygame.Surface((size, size), pygame.SRCALPHA)
    valves.draw_valves(wheels, wheels.get_rect(), 0, sum(SIDES.values()))
    for name in ("Hill Billy", "The Thrillful Half-Built Halfling"):
        one, other = (cards.card_face(replace(PLAIN, name=n), size) for n in (name, name.upper()))
        lettering = pygame.mask.from_threshold(one, 0, (60, 60, 60, 255), other)
        lettering.invert()
        assert lettering.count()
        assert not lettering.overlap(pygame.mask.from_surface(wheels), (0, 0))


def test_a_small_card_drops_its_name_and_keeps_its_effects():
    def small(card):
        return pixels(cards.card_face(card, 60))

    assert small(PLAIN) == small(replace(PLAIN, name="Fire Wheels"))
    assert small(PLAIN) != small(replace(PLAIN, effects=((Effect(Kind.COG),),)))
    assert small(PLAIN) != small(replace(PLAIN, per=4))


def test_decks_differ_in_outline():
    faces = [cards.card_face(replace(PLAIN, deck=deck), 100) for deck in (*Deck, None)]
    outlines = [pygame.mask.from_surface(face) for face in faces]
    for a, b in itertools.combinations(outlines, 2):
        assert a.count() + b.count() - 2 * a.overlap_area(b, (0, 0)) > 20


def test_a_hidden_card_shows_only_its_back():
    assert pixels(cards.card_with_valves(HIDDEN, 100)) == pixels(cards.card_back(Deck.BOOST, 100))


def odd_cards(chance):
    """Every word of the cards' vocabulary, in amounts up to the limits of a card file."""
    colours = list(Colour)
    for kind, word in zip(itertools.cycle(Kind), [*Rule, *Tally, *Target]):
        colour = chance.choice(colours if kind is Kind.DIE else [*colours, None])
        groups = ((Effect(kind, chance.randint(1, 20), colour),),) * chance.randint(1, 3)
        name = chance.choice(["A&B <img src=x>", "Дарья", "W" * 40, "a " * 20, "?"])
        scrap = Corner(tuple(chance.choices(colours, k=chance.randint(0, 5))), 20)
        slots = tuple(chance.choices(colours, k=chance.randint(0, 8)))
        storage = tuple(chance.choices([*colours, None], k=chance.randint(0, 6)))
        per = chance.choice([1, 48, "star"]) if slots else "bulb"
        yield Part(name, Deck.COPPER, 15, slots, per, groups, storage, scrap)
        key = {Rule: "rule", Tally: "tally", Target: "to"}[type(word)]
        step = Step(() if key == "rule" else groups, **{key: word})
        yield Boost(name, steps=(step,) * chance.randint(1, 8), scrap=scrap)


def test_any_card_paints_at_any_size():
    chance = random.Random(1)
    for card in odd_cards(chance):
        for size in (1, 12, 60, PICTURED, chance.randint(100, 240)):
            assert cards.card_with_valves(card, size, corner=True).size == (size, size)


@pytest.mark.parametrize("size", [84, 91, 110, 125, 140, 184])
def test_no_name_in_the_box_is_cut_short(size, monkeypatch):
    line, set_whole = text.line, set()

    def noting(words, lettering, colour, face, width=None):
        if text.shortened(words, lettering, width or size, face) == words:
            set_whole.update(words.split())
        return line(words, lettering, colour, face, width)

    monkeypatch.setattr(text, "line", noting)
    PICTURES.clear()
    for card in shipped_box().by_name.values():
        set_whole.clear()
        cards.card_face(card, size)
        assert set_whole >= set(card.name.split())


def test_a_card_without_dice_has_its_effects_on_the_panel_however_many():
    bulb = next(part for part in shipped_box().parts if not part.slots and not part.storage)
    wordy = replace(bulb, per=BULB, effects=((Effect(Kind.COG, 2),),) * 6)
    laid = layout(wordy, 300)
    assert not laid.tab
    assert laid.effects.top >= laid.panel


def test_a_count_stands_clear_of_the_number_of_pips():
    for part in PARTS:
        places = layout(part, 112)
        counted = any(str(row[0]).isdigit() for row in places.rows if row)
        if places.trigger and counted and not places.tab:
            assert places.effects.left - places.trigger.right >= 3, part.name


def test_a_small_card_folds_a_long_choice_into_two_rows():
    assert len(layout(BOX.by_name["Piston Stilts"], 48).rows) == 2
