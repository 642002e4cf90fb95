"""A card's own picture, on the table, on phones and on paper."""

import io
from dataclasses import replace

import pygame
import pytest

from rally_desktop.content import images
from rally_desktop.content.packs import read_pack
from rally_desktop.core.paper import PAPERS
from rally_desktop.phone.pictures import Pictures
from rally_desktop.ui import phone_pictures
from rally_desktop.ui.paint import cards, print_and_play
from tests.content.packs.making import ALPINE, BLUE, RED, image_file

BOX = read_pack(ALPINE).cards
POT = BOX.by_name["Fondue Pot"]


def pictured(colour, size=(64, 48)):
    return replace(POT, picture=images.kept(image_file(colour, size, "PNG")))


def test_two_designs_of_one_name_never_share_a_picture():
    phones = Pictures(phone_pictures.paint, lambda: None)
    addresses = set()
    for colour in (RED, BLUE, (*RED, 254)):
        card, seen = pictured(colour), pytest.approx(colour[:3], abs=12)
        addresses.add(phones.address(spec := ("card", card, None, False)))
        on_a_phone = pygame.image.load(io.BytesIO(phone_pictures.paint(spec)[0]))
        for face in (cards.card_with_valves(card, 200), cards.mini_card(card, 200), on_a_phone):
            assert face.get_at((100, 100))[:3] == seen
    assert len(addresses) == 3


@pytest.mark.parametrize("size", [(1, 1), (800, 1), (1, 800)])
@pytest.mark.parametrize("colour", [RED, (*RED, 99)])
def test_a_picture_of_any_shape_stays_within_the_frame(colour, size):
    for side in (20, 60, 200):
        faces = [cards.card_face(card, side) for card in (POT, pictured(colour, size))]
        plain, own = (pygame.mask.from_surface(face).count() for face in faces)
        assert own == plain


@pytest.mark.parametrize("paper", PAPERS)
def test_printed_cards_are_70_mm_and_clear_of_the_papers_edge(paper):
    page = pygame.Rect(0, 0, *(mm / 25.4 * 300 for mm in PAPERS[paper]))
    places = print_and_play.places(paper)
    assert [rect.size for rect in places] == [(827, 827)] * 6
    assert page.inflate(-300, -300).contains(places[0].unionall(places))


def test_each_back_lies_behind_its_front():
    printed = print_and_play.printed_cards(BOX)
    assert len(printed) == 12
    pair, places = [printed[0], printed[-1]], print_and_play.places("a4", 20)
    _, page = print_and_play.pages(pair, "Alpine", "a4", 20)
    through = pygame.transform.flip(page, True, False)
    for card, place in zip(pair, places, strict=False):
        back = pygame.transform.flip(cards.card_back(card.deck, place.width), True, False)
        for x in range(place.width // 4, place.width * 3 // 4):
            seen = through.get_at((place.left + x, place.top + 60))
            assert seen[:3] == pytest.approx(back.get_at((x, 60))[:3], abs=4)
