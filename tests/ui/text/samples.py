"""Odd text, and ways to tell what is on the screen."""

import os
import random

import pygame
import pytest

NO_FONT_HAS = "\U00040001\U00040002"
"""Unicode has given these no meaning."""
HEART, FAMILY = "❤\ufe0f", "👨\u200d👩\u200d👧"

_RANGES = (
    (0, 0x7F),
    (0x80, 0x24F),
    (0x300, 0x36F),  # Accents
    (0x590, 0x6FF),  # Hebrew and Arabic
    (0x900, 0xE7F),  # The scripts of India, and Thai
    (0x2000, 0x206F),  # Spaces, joiners and changes of direction
    (0x3000, 0xD7A3),  # Chinese, Japanese and Korean
    (0xD800, 0xDFFF),  # Surrogates
    (0xFE00, 0xFE0F),  # Variation selectors
    (0xFFF0, 0xFFFF),
    (0x1F1E6, 0x1FAFF),  # Emoji
    (0, 0x10FFFF),
)
_AWKWARD = ("\ufe0f", "\u200d", "\u3164", "\u202e", "\0", "\n", " ", HEART, FAMILY, "<&\"'\\")


def any_texts(seed, count, longest=12):
    """Each draws on one to three kinds of letter, so that some are all marks or all controls."""
    chance = random.Random(seed)
    for _ in range(count):
        kinds = chance.sample(_RANGES, chance.randint(1, 3))
        yield "".join(
            chance.choice(_AWKWARD)
            if chance.random() < 0.25
            else chr(chance.randint(*chance.choice(kinds)))
            for _ in range(chance.choice((1, 2, longest)))
        )


def need_font(name):
    """Without it the test skips, or fails if RALLY_REQUIRE_TOOLS is set, as in CI."""
    if name not in pygame.font.get_fonts():
        stop = pytest.fail if os.environ.get("RALLY_REQUIRE_TOOLS") else pytest.skip
        stop(f"the font {name} is not installed")


def ink(surface):
    """Its pixels, without the blank round them."""
    return pygame.image.tobytes(surface.subsurface(surface.get_bounding_rect()), "RGBA")
