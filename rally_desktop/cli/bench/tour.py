"""Every scene, reached from the title screen and seen for the first time."""

import re
import time
from collections.abc import Callable, Iterator
from functools import partial

import pygame

from rally_desktop.ui.app import WAKE, App
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.widgets import Button

Stop = str | int | tuple[str, int] | None
"""A button's name, a key, a spot on the table, or None to wait for the game's result."""

_FRAME = 1 / 60
_BACK = pygame.K_ESCAPE


def _each(*stops: Stop) -> tuple[Stop, ...]:
    return tuple(step for stop in stops for step in (stop, _BACK))


_SET_UP = _each("Choose a course", "challenges", "inventor", "cards")
_MENU = _each("Full log", "Dice rolled", "Change seats", "Name this game", "Save a copy", "Almanac")
ROUTES: tuple[tuple[Stop, ...], ...] = (
    ("New race", *_SET_UP, "Shuffle the tiles", "Start the race", "Menu", "Rewind"),
    ("Rig", "Start", *_each("Menu", "Rules")),
    ("Learn to play", pygame.K_RETURN, "Begin"),
    ("Saved games", pygame.K_DOWN, "Replay", pygame.K_END, _BACK, _BACK),
    ("Saved games", pygame.K_DOWN, "Continue", None, "Replay"),
    ("Track editor", *_each("Edit a tile…"), "Menu", "Open…", _BACK, "Play"),
    ("Track editor", "New tile…", "A straight"),
    _each("Almanac"),
    _each("Rules", "Settings", "Credits", "Keys"),
    ("Continue", *_each(("rival", 1), "Rules", pygame.K_F1)),
    ("Continue", "Menu", *_MENU, *_each("Copy position", "Settings"), "Leave the table"),
)
"""Each is followed in a process of its own, with two games saved, of which the newer is crowded."""


def frame(app: App, *events: pygame.Event, first: Callable[[], object] = lambda: None) -> float:
    """Milliseconds of processor time, counting other threads, for which a frame has to wait."""
    began = time.process_time()
    first()
    app.frame([*events, *pygame.event.get()], _FRAME)
    return (time.process_time() - began) * 1000


def motion(pos: tuple[int, int]) -> pygame.Event:
    return pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(1, 1), buttons=(1, 0, 0))


def until_at_rest(app: App) -> Iterator[float]:
    """Each frame until the loop would sleep, so that work that was put off is counted too."""
    while app.scene.animating or pygame.event.peek(WAKE):
        yield frame(app)


def follow(app: App, route: tuple[Stop, ...]) -> Iterator[tuple[str, float]]:
    """Each frame's scene and milliseconds."""
    for stop in route:
        if stop is None:
            while _name(app.scene) != "result":
                span = frame(app)
                yield _name(app.scene), span
        else:
            span = frame(app, first=_action(app, stop))
            yield _name(app.scene), span
        for span in until_at_rest(app):
            yield _name(app.scene), span


def _name(scene: Scene) -> str:
    words = re.findall("[A-Z][a-z]+", type(scene).__name__)
    return "_".join(word.lower() for word in words if word != "Scene")


def _tap(key: int) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, mod=0, unicode="", scancode=0))


def _action(app: App, stop: str | int | tuple[str, int]) -> Callable[[], object]:
    if isinstance(stop, int):
        return partial(_tap, stop)
    if isinstance(stop, str):
        buttons = [each for each in app.scene.form.widgets if isinstance(each, Button)]
        return {button.name: button.on_press for button in buttons}[stop]

    from rally_desktop.ui.tabletop.scene import TableScene  # Loading it is a route's own work.

    assert isinstance(app.scene, TableScene)
    spot = app.scene.pointer.find(stop)
    assert spot and spot.press
    return spot.press
