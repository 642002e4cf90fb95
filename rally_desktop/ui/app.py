"""The window, the stack of scenes, and the loop that sleeps when nothing moves."""

import heapq
import itertools
import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from rally_desktop.ui import sound
from rally_desktop.ui.input import Input
from rally_desktop.ui.paint import malloc_tuning
from rally_desktop.ui.paint.palette import NIGHT
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.tooltip import Tone
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.settings import Settings, load_settings, save_settings
from rally_desktop.ui.toasts import Toasts
from rally_desktop.ui.window import SMALLEST_WINDOW, Window

if TYPE_CHECKING:
    from rally_desktop.phone import Phones

_DESIGN_SIZE = (1920, 1080)
_LEAST_SCALE = 2 / 3
_FRAME_SECONDS = 1 / 60
_LONGEST_STEP = 0.1
# pygame.event.wait polls a thousand times a second, which costs 2% of a core.
_NAP = 0.012
_SPARE_SECONDS = 0.008
"""Of a frame, for work that has been put off. A larger window has more to paint, and gets more."""
_DIMMED = (92, 98, 108)
WAKE = pygame.event.custom_type()


class App:
    def __init__(
        self,
        size: Size | None = None,
        settings: Settings | None = None,
        title: Callable[["App"], Scene] = Scene,
        opener: Callable[["App", Path], object] = lambda app, path: None,
    ) -> None:
        """`title` makes the scene to show when no other is left, and `opener` opens any file."""
        self._title, self.open_file = title, partial(opener, self)
        malloc_tuning.keep_large_blocks_apart()
        warnings: list[str] = []
        self.settings = settings or load_settings(warnings.append)
        self.window = Window(size)
        self.input = Input()
        self.scenes: list[Scene] = []
        self.toasts = Toasts(self)
        self.phones: Phones | None = None
        """See ui/phones.py."""
        self.time = 0.0
        self.running = True
        self.size, self.scale = (0, 0), 1.0
        self._errands: deque[Callable[[], object]] = deque()
        self._timers: list[tuple[float, int, Callable[[], object]]] = []
        self._timer_numbers = itertools.count()
        self._still, self._stale = pygame.Surface((0, 0)), True
        self._spare, self._changing, self._unfinished = 0.0, False, False
        sound.set_volume(self.settings.volume)
        if self.settings.full_screen:
            self.window.fill_screen(True)
        self._measure()
        for warning in warnings:
            self.toast(warning, "warning")

    # Measures and input

    @property
    def surface(self) -> pygame.Surface:
        return self.window.canvas

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect((0, 0), self.size)

    def px(self, length: float) -> int:
        """A length designed for 1920x1080, in this window's pixels.

        The window is never less than 1280x720 of these lengths, as it is at a UI scale of 150%.
        """
        return round(length * self.scale)

    def duration(self, seconds: float) -> float:
        """How long an animation should take at the chosen speed; 0 when they are off."""
        speed = self.settings.animation_speed
        return seconds / speed if speed else 0.0

    @property
    def mouse(self) -> tuple[int, int]:
        return self.input.mouse

    @property
    def mods(self) -> int:
        return self.input.mods

    @property
    def shift(self) -> bool:
        return bool(self.mods & pygame.KMOD_SHIFT)

    @property
    def ctrl(self) -> bool:
        return bool(self.mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI))

    # The stack of scenes

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._interrupt()
        self.scenes.append(scene)
        self._stale = self._changing = True
        scene.arrange(self.size)

    def pop(self) -> None:
        self.remove(self.scene)

    def remove(self, scene: Scene) -> None:
        if scene not in self.scenes:
            return
        was_on_top = scene is self.scene
        self._drop(scene)
        if not self.scenes:
            self.home()
        elif was_on_top:
            self.scene.resume()

    def replace(self, scene: Scene) -> None:
        self._drop(self.scene)
        self.push(scene)

    def only(self, scene: Scene) -> None:
        """Close every scene and show this one."""
        while self.scenes:
            self._drop(self.scene)
        self.push(scene)

    def home(self) -> None:
        # Games are closed first, so that the title sees their last saves.
        while self.scenes:
            self._drop(self.scene)
        self.push(self._title(self))

    def quit(self) -> None:
        self.running = False

    def ask_to_quit(self) -> None:
        """Any scene may hold the window open."""
        if all(scene.may_quit() for scene in self.scenes[::-1]):
            self.quit()

    def leave(self, scenes: Sequence[Scene], then: Callable[[], object]) -> None:
        """Do something that closes these scenes, once none has unsaved work to ask about."""
        if all(scene.may_leave(lambda: self.leave(scenes, then)) for scene in scenes):
            then()

    def close(self) -> None:
        try:
            while self.scenes:
                self._drop(self.scene)
        finally:
            self.window.destroy()

    def _drop(self, scene: Scene) -> None:
        self.scenes.remove(scene)
        self._stale = True
        scene.close()
        scene.form.clear()

    def _interrupt(self) -> None:
        if self.scenes:
            self.scene.form.let_go()
            self.scene.lose_focus()

    # Services

    def repaint_below(self) -> None:
        """The scene under an overlay has changed."""
        self._stale = True

    def wake(self) -> None:
        """Bring one more frame. Safe from any thread."""
        with suppress(pygame.error):  # A worker may outlive the window.
            pygame.event.post(pygame.Event(WAKE))

    def soon(self, errand: Callable[[], object]) -> None:
        """Run something in the next frame. Safe from any thread."""
        self._errands.append(errand)
        self.wake()

    def after(self, seconds: float, errand: Callable[[], object] = lambda: None) -> None:
        """Bring a frame later, and run something in it. The loop sleeps meanwhile."""
        heapq.heappush(self._timers, (self.time + seconds, next(self._timer_numbers), errand))

    def work_on(self, steps: Steps) -> bool:
        """Take steps while this frame has time. False if some are left, for the next frame.

        The frame that opens a scene has no time for any.
        """
        while self._spare > 0 and not self._changing:
            began = time.perf_counter()
            done = next(steps, True)
            self._spare -= time.perf_counter() - began
            if done:
                return True
        self._unfinished = True
        # Pumping events could resize the window, and free the pixels that are being drawn on.
        if not pygame.event.peek(WAKE, pump=False):
            self.wake()
        return False

    def when_done(self, steps: Steps, errand: Callable[[], object]) -> None:
        """Work on the steps from the next frame on, and then run something."""
        self.soon(lambda: errand() if self.work_on(steps) else self.when_done(steps, errand))

    def drop_errands(self) -> None:
        self._errands.clear()
        self._timers.clear()

    def toast(self, words: str, tone: Tone = "plain") -> None:
        """Show a passing notice. Safe from any thread."""
        self.soon(lambda: self.toasts.show(words, tone))

    def copy(self, text: str) -> bool:
        """Put text on the clipboard. False if there is none."""
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def change_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **changes)
        sound.set_volume(self.settings.volume)
        if self.settings.full_screen != before.full_screen:
            self.window.fill_screen(self.settings.full_screen)
        try:
            save_settings(self.settings, before)
        except OSError as error:
            self.toast(f"Settings could not be saved: {error.strerror or error}.", "warning")

    # The loop

    def frame(self, events: Iterable[pygame.Event], dt: float, *, drawing: bool = True) -> None:
        """Take the input, let `dt` seconds pass, and draw."""
        self.time += dt
        self._spare = _SPARE_SECONDS * max(1.0, self.scale) ** 2
        # An animation that this input starts must not skip the time that the loop slept.
        step = min(dt, _LONGEST_STEP if self.scene.animating else _FRAME_SECONDS)
        self._measure()
        for event in events:
            self._receive(event)
        self._run_errands()
        for scene in [*self.scenes]:
            scene.tick()
        self._measure()
        self.scene.arrange(self.size)
        self.scene.update(step)
        self.scene.arrange(self.size)
        self.window.take_text(self.scene.typing_at())
        if drawing:
            self.draw()
        self._changing = False

    def draw(self) -> None:
        surface = self.surface
        if self.scene.overlay:
            surface.blit(self._still_of_scenes_below())
        self.scene.paint(surface)
        self.toasts.draw(surface)
        self.window.present()

    def loop(self, until: Callable[[], bool] = lambda: False) -> None:
        events: list[pygame.Event] = []
        last = time.monotonic()
        while self.running and not until():
            now = time.monotonic()
            self.frame(events, now - last)
            last = now
            if self.running:
                self._sleep(last + _FRAME_SECONDS - time.monotonic())
                events = pygame.event.get() or self._wait(last)

    def _sleep(self, seconds: float) -> None:
        """Phones are served meanwhile, so that neither they nor the frames wait for the other."""
        if self.phones:
            self.phones.tick(seconds)
        else:
            time.sleep(max(0.0, seconds))

    def _wait(self, last_frame: float) -> list[pygame.Event]:
        """Sleep until there is a reason to draw."""
        if self.scene.animating:
            return []
        due = last_frame + self._timers[0][0] - self.time if self._timers else math.inf
        while (left := due - time.monotonic()) > 0:
            self._sleep(min(left, _NAP))
            if events := pygame.event.get():
                return events
        return []

    def _measure(self) -> None:
        size = self.surface.get_size()
        fit = min(size[0] / _DESIGN_SIZE[0], size[1] / _DESIGN_SIZE[1])
        # A low window or a lower UI scale costs room, and leaves text as large as can be read.
        spare = min(size[0] / SMALLEST_WINDOW[0], size[1] / SMALLEST_WINDOW[1])
        least = _LEAST_SCALE * min(spare, self.window.density[1])
        scale = max(least, fit * self.settings.ui_scale)
        if (size, scale) != (self.size, self.scale):
            self._interrupt()
            self.size, self.scale, self._stale = size, scale, True

    def _receive(self, raw: pygame.Event) -> None:
        event = self.input.read(raw, self.window.density, self.time)
        if event is None or event.type == WAKE:
            return
        if event.type == pygame.QUIT:
            self.ask_to_quit()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._interrupt()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.change_settings(full_screen=not self.settings.full_screen)
            self.scene.refresh()
        else:
            self.scene.arrange(self.size)
            self.scene.receive(event)

    def _run_errands(self) -> None:
        for _ in range(len(self._errands)):
            self._errands.popleft()()
        due = []
        while self._timers and self._timers[0][0] <= self.time:
            due.append(heapq.heappop(self._timers)[2])
        for errand in due:
            errand()

    def _still_of_scenes_below(self) -> pygame.Surface:
        if self._still.size != self.size:
            self._still = pygame.Surface(self.size, 0, self.surface)
        if self._stale:
            self._unfinished = False
            self._still.fill(NIGHT)
            for scene in [scene for scene in self.scenes if not scene.overlay][-1:]:
                scene.arrange(self.size)
                scene.draw(self._still)
                scene.form.draw(self._still)
                self._still.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            self._stale = self._unfinished  # A picture there is still being painted.
        return self._still
