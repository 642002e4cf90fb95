"""Letters that the app's own fonts lack."""

import pygame
import pytest

from rally_desktop.ui.paint.text import line, paragraph, shortened, width_of
from tests.ui.text.samples import FAMILY, HEART, NO_FONT_HAS, any_texts, ink, need_font

SIZE = 40
NAMES = {
    "Chinese": ("wenquanyimicrohei", "李明", "王芳"),
    "Japanese": ("wenquanyimicrohei", "さくら", "ハルト"),
    "Korean": ("wenquanyimicrohei", "김민준", "이서연"),
    "Arabic": ("dejavusans", "محمد", "أحمد"),
    "Hindi": ("lohitdevanagari", "कमल", "नयन"),
    "Thai": ("loma", "สมชาย", "ธนากร"),
    "emoji": ("notocoloremoji", "🚀", "🎲"),
}


@pytest.mark.parametrize("face", ["regular", "title"])
@pytest.mark.parametrize("script", NAMES)
def test_names_can_be_told_apart_among_latin_words(script, face):
    font, one, other = NAMES[script]
    need_font(font)
    for draw in (line, lambda words, size, face: paragraph(words, size, 150, face=face)):
        first, second = (draw(f"Ada and {name} win", SIZE, face=face) for name in (one, other))
        assert ink(first) != ink(second)
    assert line(f"Ada {one}", SIZE).height == line("Ada", SIZE).height


def test_arabic_is_joined():
    need_font("dejavusans")
    assert len(pygame.mask.from_surface(line("محمد", 80), 60).connected_components()) == 1


@pytest.mark.parametrize(
    ("words", "left_to_right"),
    [
        ("محمد علي", ["علي", " ", "محمد"]),
        ("Ada محمد علي 2 dice", ["Ada ", "علي", " ", "محمد", " 2 dice"]),
        ("علي 12", ["12", " ", "علي"]),
    ],
)
def test_arabic_reads_from_the_right_inside_english(words, left_to_right):
    need_font("dejavusans")
    whole, x = line(words, SIZE), 0
    for part in (line(each, SIZE) for each in left_to_right):
        there = whole.subsurface(part.get_rect(left=x).clip(whole.get_rect()))
        assert there.get_bounding_rect() == part.get_bounding_rect()
        x += part.width
    assert whole.get_bounding_rect().width > SIZE


def test_hindi_consonants_combine():
    need_font("lohitdevanagari")
    assert width_of("क्ष", SIZE) < 0.75 * width_of("कष", SIZE)


def test_an_emoji_is_one_coloured_letter():
    need_font("notocoloremoji")
    assert pygame.transform.average_color(line(HEART, SIZE), consider_alpha=True)[1] < 128
    assert width_of(FAMILY, SIZE) == width_of("👨", SIZE) < 1.5 * SIZE
    assert shortened(FAMILY * 9, SIZE, 3 * SIZE) == FAMILY * 2 + "…"


@pytest.mark.parametrize(
    "words", [NO_FONT_HAS[0], "\ufe0f", "\u200d", "\u3164", "\u0301", "\ud800"]
)
def test_what_cannot_be_seen_leaves_a_mark(words):
    assert ink(line(words, SIZE)) == ink(paragraph(words, SIZE, 300)) == ink(line("□", SIZE))


def test_text_without_spaces_is_wrapped():
    block = paragraph("我们在山上比赛" * 8, SIZE, 300)
    assert block.width == 300
    assert block.height >= 4 * SIZE


@pytest.mark.parametrize(("size", "face"), [(14, "regular"), (24, "bold"), (32, "title")])
def test_any_text_is_drawn_within_its_width(size, face):
    for words in any_texts(size, 150, 30):
        assert line(words, size, face=face).width <= width_of(words, size, face) + 1
        assert line(words, size, face=face, width=90).width <= 91
        assert paragraph(words, size, 120, face=face).width <= 120
        paragraph(words, size, 1, face=face, centred=True)
