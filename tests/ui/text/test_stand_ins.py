"""A seat whose name no font can show."""

import pytest

from rally_desktop.core.phrases import clipped
from rally_desktop.table import Player
from rally_desktop.ui.paint.stand_ins import name_seats, readable
from rally_desktop.ui.paint.text import line, paragraph
from tests.ui.text.samples import HEART, NO_FONT_HAS, ink

LONG = NO_FONT_HAS * 15


@pytest.mark.parametrize("name", [NO_FONT_HAS, "\ufe0f", "\u3164"])
def test_it_is_drawn_as_a_mark_and_the_inventor(name):
    name_seats([Player("Ada"), Player(name, inventor="Nikola Tesla")])
    assert ink(line(f"{name}’s machine", 24)) == ink(line("□ Nikola Tesla’s machine", 24))
    drawn = paragraph(f"Ada and {name} win.", 24, 120)
    assert ink(drawn) == ink(paragraph("Ada and □ Nikola Tesla win.", 24, 120))


@pytest.mark.parametrize(
    ("players", "words", "read"),
    [
        ([Player("Ada"), Player("\ufe0f")], "\ufe0f rolls.", "□ Player 2 rolls."),
        ([Player("\ufe0f", inventor=NO_FONT_HAS)], "\ufe0f", "□ Player 1"),
        ([Player("\ufe0f")], f"{HEART} and \ufe0f", f"{HEART} and □ Player 1"),
        ([Player(f"Jo {NO_FONT_HAS}")], f"(Jo {NO_FONT_HAS})", "(Jo □ Player 1)"),
        ([Player(LONG)], f"{clipped(LONG, 9)} explodes!", "□… Player 1 explodes!"),
        ([Player("\ufe0f"), Player("\ufe0f 2")], "\ufe0f 2, \ufe0f", "□ 2 Player 2, □ Player 1"),
        ([Player("Zoë", inventor="Nikola Tesla")], "Zoë wins", "Zoë wins"),
    ],
)
def test_only_whole_or_clipped_names_are_replaced(players, words, read):
    assert readable(words, players) == read
