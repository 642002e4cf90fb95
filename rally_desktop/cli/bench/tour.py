"""Every scene, reached from the title screen and seen for the first time."""

from collections.abc import Iterator

import pygame

from rally_desktop.cli.bench.inputs import click, frame, places, scene_name, tap, until_at_rest
from rally_desktop.ui.app import App

Stop = str | int | tuple[str, int] | None
"""A button's name, a key, a spot on the table, or None to wait for the game's result."""

_BACK = pygame.K_ESCAPE


def _each(*stops: Stop) -> tuple[Stop, ...]:
    return tuple(step for stop in stops for step in (stop, _BACK))


_SET_UP = _each("Choose a course", "challenges", "inventor", "cards", "packs")
_MENU = _each("Full log", "Dice rolled", "Name this game", "Save a copy", "Almanac")
ROUTES: tuple[tuple[Stop, ...], ...] = (
    ("New race", *_SET_UP, "Shuffle the tiles", "Start the race", "Menu", "Rewind"),
    ("New race", "Championship", "Start the championship", "Menu", "Championship"),
    ("Rig", "Start", *_each("Menu", "Rules")),
    ("Learn to play", pygame.K_RETURN, "Begin"),
    ("Saved games", pygame.K_DOWN, "Replay", pygame.K_END, _BACK, _BACK),
    ("Saved games", pygame.K_DOWN, "Continue", None, "Replay"),
    ("Track editor", *_each("Edit a tile…"), "Menu", "Open…", _BACK, "Play"),
    ("Track editor", "New tile…", "A straight"),
    ("Card editor", *_each("Box card…"), "Part", *_each("Picture"), "Boost", "Inventor", "Try it"),
    _each("Almanac"),
    _each("Rules", "Settings", "Credits", "Keys"),
    ("Continue", *_each(("rival", 1), "Rules", pygame.K_F1)),
    ("Continue", "Menu", *_MENU, *_each("Copy position", "Settings"), "Leave the table"),
    ("Continue", "Menu", "Change seats"),
)
"""Each is followed in a process of its own, with two games saved, of which the newer is crowded."""


def follow(app: App, route: tuple[Stop, ...]) -> Iterator[tuple[str, float]]:
    """Each frame's scene and milliseconds."""
    for stop in route:
        for span in _going(app, stop):
            yield scene_name(app), span


def _going(app: App, stop: Stop) -> Iterator[float]:
    if stop is None:
        while scene_name(app) != "result":
            yield frame(app)
    else:
        events = tap(stop) if isinstance(stop, int) else click(places(app)[stop])
        yield frame(app, *events, seconds=1)  # After a pause, so that no click is a double one.
    yield from until_at_rest(app)
