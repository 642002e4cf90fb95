"""Working the app by input events, with each frame timed."""

import re
import time
from collections.abc import Callable, Hashable, Iterator

import pygame

from rally_desktop.ui.app import WAKE, App
from rally_desktop.ui.widgets import Choice

Pixel = tuple[int, int]


def frame(
    app: App,
    *events: pygame.Event,
    first: Callable[[], object] = lambda: None,
    seconds: float = 1 / 60,
) -> float:
    """Milliseconds of processor time, counting other threads, for which a frame has to wait."""
    began = time.process_time()
    first()
    app.frame([*events, *pygame.event.get()], seconds)
    return (time.process_time() - began) * 1000


def is_busy(app: App) -> bool:
    """Whether the loop would draw another frame at once."""
    return app.scene.animating or pygame.event.peek(WAKE)


def until_at_rest(app: App) -> Iterator[float]:
    """Each frame until the loop would sleep, so that work that was put off is counted too."""
    while is_busy(app):
        yield frame(app)


def motion(pos: Pixel, dragging: bool = True) -> pygame.Event:
    return pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(1, 1), buttons=(dragging, 0, 0))


def press(pos: Pixel) -> pygame.Event:
    return pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=pygame.BUTTON_LEFT)


def release(pos: Pixel) -> pygame.Event:
    return pygame.Event(pygame.MOUSEBUTTONUP, pos=pos, button=pygame.BUTTON_LEFT)


def click(pos: Pixel) -> list[pygame.Event]:
    return [motion(pos, dragging=False), press(pos), release(pos)]


def tap(key: int) -> list[pygame.Event]:
    kinds = pygame.KEYDOWN, pygame.KEYUP
    return [pygame.Event(kind, key=key, mod=0, unicode="", scancode=0) for kind in kinds]


def places(app: App) -> dict[Hashable, Pixel]:
    """The middle of each widget by its name, and at a table of each spot by its key."""
    found: dict[Hashable, Pixel] = {}
    for widget in app.scene.form.widgets:
        if isinstance(widget, Choice):
            found |= {widget.options[key]: rect.center for key, rect in widget.segments().items()}
        elif widget.focusable:
            found[widget.name] = widget.rect.center
    if pointer := getattr(app.scene, "pointer", None):
        found |= {spot.key: spot.rect.center for spot in pointer.spots}
    return found


def scene_name(app: App) -> str:
    """`race_setup` for a RaceSetup, and `result` for a ResultScene."""
    words = re.findall("[A-Z][a-z]+", type(app.scene).__name__)
    return "_".join(word.lower() for word in words if word != "Scene")
