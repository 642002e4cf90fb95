import pytest

from rally_desktop.ui.paint.text import line, width_of


def assert_digits_are_like_capitals(letter):
    capital = letter("H").get_bounding_rect(128)
    for digit in "0123456789":
        inked = letter(digit).get_bounding_rect(128)
        assert inked.height == pytest.approx(capital.height, rel=0.12), digit
        assert inked.bottom == pytest.approx(capital.bottom, abs=2), digit


@pytest.mark.parametrize("face", ["regular", "bold", "italic"])
def test_digits_stand_on_the_line_as_tall_as_capitals(face):
    assert_digits_are_like_capitals(lambda letter: line(letter, 60, face=face))


@pytest.mark.parametrize("face", ["regular", "bold", "italic"])
@pytest.mark.parametrize("space", [" ", "\N{NO-BREAK SPACE}"])
def test_words_stand_about_a_quarter_of_their_size_apart(face, space):
    gap = width_of(f"Round{space}1", 100, face) - width_of("Round1", 100, face)
    assert gap == pytest.approx(25, abs=3)
