"""The sounds of art/sounds/. Without a sound card they are simply not heard."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from time import monotonic
from typing import Literal, get_args

import pygame

from rally_desktop.folders import ART

Name = Literal[
    "click", "lift", "drop", "snap", "refuse", "roll", "fire", "step", "cog",
    "damage", "reinforce", "vent", "shed", "explode", "deal", "turn", "win",
    "whistle", "chuff", "overtake", "cheer",
]  # fmt: skip

_SHORTEST_GAP = 0.045
"""Seconds. Copies of a sound that start together add up to one loud one."""

_volume = 0.0
_last_played: dict[str, float] = {}


def set_volume(volume: float) -> None:
    """From 0, which never opens the sound card, to 1."""
    global _volume
    _volume = volume


def play(name: Name) -> None:
    now = monotonic()
    if _volume <= 0 or now - _last_played.get(name, -_SHORTEST_GAP) < _SHORTEST_GAP:
        return
    _last_played[name] = now
    if not _has_card():
        return
    try:
        sound = _sound(name)
        sound.set_volume(_volume**2)  # the ear hears halves as small steps
        sound.play()
    except (pygame.error, OSError):
        return


def preloading() -> Iterator[object]:
    """One sound at a time. A long one takes most of a frame to convert for the card."""
    if _volume > 0 and _has_card():
        with suppress(pygame.error, OSError):
            yield from map(_sound, get_args(Name))


@cache
def _has_card() -> bool:
    """Asked once, because looking for a missing card can be slow."""
    try:
        pygame.mixer.init(buffer=1024)
    except (pygame.error, NotImplementedError):
        return False
    return True


@cache
def _sound(name: str) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(ART / "sounds" / f"{name}.wav")
