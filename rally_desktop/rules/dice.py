"""Dice and their colours."""

from enum import StrEnum
from typing import NamedTuple

MOST_PIPS = 6


class Colour(StrEnum):
    """In the order in which a pool is rolled."""

    STEAM = "steam"
    HEAT = "heat"
    ELECTRICITY = "electricity"

    @property
    def label(self) -> str:
        return self.value.capitalize()


class Die(NamedTuple):
    colour: Colour
    pips: int = 0
    """0 while unrolled."""

    def __str__(self) -> str:
        return f"{self.colour.label} {self.pips}" if self.pips else self.colour.label


FACES = {colour: tuple(Die(colour, pips) for pips in range(MOST_PIPS + 1)) for colour in Colour}
"""Every die, by colour and pips. Finding one is several times faster than making it."""
