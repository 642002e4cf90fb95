"""Memory over a long run of races, each played to its result with the mouse. Linux only."""

import re
import time
from collections.abc import Hashable, Iterator
from pathlib import Path
from random import Random

import pygame

from rally_desktop import bots, rules
from rally_desktop.cli.bench import inputs
from rally_desktop.cli.bench.inputs import Pixel, places, scene_name
from rally_desktop.ui.app import App
from rally_desktop.ui.race.scene import RaceScene
from rally_desktop.ui.scenes.title import first_title

_STATUS = Path("/proc/self/status")
_GAMES = 30
_SEATS = (4, 2, 5, 8, 3, 6, 4)
_SIDES = ("Swiss Alps", "Hoverdrome")
_STEP = 0.1
"""Seconds to a frame: the longest step that an animation takes."""
_PATIENCE = 3
"""The frames of an animation that are watched before going on."""
_SKIPPED = 30


def measure(size: tuple[int, int]) -> dict[str, float]:
    if not _STATUS.exists():
        return {}
    app = App(size)
    app.push(first_title(app))
    used = [_megabytes("VmRSS") for _ in _races(Person(app))]
    app.close()
    return {
        "memory_peak_mb": _megabytes("VmHWM"),
        **{
            f"memory_games_{first}_to_{last}_mb": max(used[first - 1 : last])
            for first, last in ((1, 5), (6, 10), (11, 20), (21, _GAMES))
        },
    }


def _megabytes(field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+)", _STATUS.read_text())[0]) / 1024


def _races(person: "Person") -> Iterator[None]:
    """Pauses at each result. Every third race is a rematch, and every fifth has several people."""
    for number in range(_GAMES):
        if number % 3 == 2:
            person.press("Rematch")
        else:
            seats = _SEATS[number % len(_SEATS)]
            person.set_up(_SIDES[number % 2], seats, min(seats, 4) if number % 5 == 4 else 1)
        person.race()
        person.press("Machines", "Statistics")
        yield


class Person:
    """Makes the moves that `normal` would, and looks about meanwhile."""

    def __init__(self, app: App) -> None:
        self.app, self._chance, self._bot = app, Random(0), bots.make_bot("normal")
        self._tried: set[object] = set()
        self._wait()

    def press(self, *names: Hashable) -> None:
        for name in names:
            self._click(places(self.app)[name])
            self._wait()

    def set_up(self, side: str, seats: int, people: int) -> None:
        """From the title or a result, to the table."""
        if scene_name(self.app) == "result":
            self.press("Leave the table")
        self.press("New race", "Full race", side, "Shuffle the tiles")
        while "×" in places(self.app):
            self.press("×")
        self.press(*["Add a racer"] * (seats - 2))
        for seat in range(1, seats):
            self._seat(f"seat {seat + 1}", None if seat < people else "normal")
        self.press("Start the race")

    def race(self) -> None:
        """From the table to the result."""
        self._tried.clear()
        while scene_name(self.app) != "result":
            scene = self.app.scene
            if not isinstance(scene, RaceScene):
                self._watch_the_show()
            elif "Show my hand" in places(self.app):
                self._frame(seconds=1)
                self.press("Show my hand")
            elif scene.client.playing is None:
                self._wait(_PATIENCE)
                self._skip_ahead(scene)
            else:
                self._wait(_PATIENCE)
                if self._chance.random() < 0.3:
                    self._look_about()
                if (seat := scene.client.playing) is not None:  # It may have looked at a rival.
                    self._move(scene, seat)

    def _seat(self, name: str, bot: str | None) -> None:
        while any(w.name == name and vars(w)["value"] != bot for w in self.app.scene.form.widgets):
            self.press(name)

    def _watch_the_show(self) -> None:
        show = self.app.scene
        while self.app.scene is show:
            self._frame()

    def _skip_ahead(self, scene: RaceScene) -> None:
        """Over some of the others' moves. Drawing each of those would treble the time."""
        for seat in filter(scene.client.can_act, scene.client.people):
            scene.take(seat)
        for _ in range(_SKIPPED):
            if self.app.scene is scene and scene.client.playing is None:
                self.app.frame(inputs.tap(pygame.K_SPACE), _STEP, drawing=False)
                time.sleep(0.001)  # For the threads that think and save.

    def _look_about(self) -> None:
        """Rests on something for long enough to read its tip, and now and then zooms the track."""
        spot = self._chance.choice([*places(self.app).values()])
        self._frame(inputs.motion(spot, dragging=False))
        self._frame(seconds=1)
        if self._chance.random() < 0.05:
            key = self._chance.choice((pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_END))
            for each in (key, pygame.K_HOME):
                self._frame(*inputs.tap(each))
                self._wait()

    def _move(self, scene: RaceScene, seat: int) -> None:
        """Clicks what a hint would point out. Where that is not enough, does as `Do it` does."""
        before = scene.game
        move = self._bot.decide(rules.view(before, seat), seat)

        def is_unmade() -> bool:
            return self.app.scene is scene and scene.game is before

        # Clicks may make only part of a move, and making the same part again would never end.
        again = (before.round, move) in self._tried
        self._tried.add((before.round, move))
        for place in [r.center for r in map(scene.rect_of, scene.controls.keys_for(move)) if r]:
            if is_unmade() and not again:
                self._click(place)
        if is_unmade():
            scene.client.submit(seat, move)
            self._frame()

    def _click(self, pos: Pixel) -> None:
        self._frame(inputs.motion(pos, dragging=False), seconds=0.5)  # No double clicks.
        self._frame(inputs.press(pos), inputs.release(pos))

    def _wait(self, frames: int = 1000) -> None:
        for _ in range(frames):
            if not inputs.is_busy(self.app):
                return
            self._frame()

    def _frame(self, *events: pygame.Event, seconds: float = _STEP) -> None:
        inputs.frame(self.app, *events, seconds=seconds)
