"""The show as a scene: doors close over the table, open on the round, and close again."""

from collections.abc import Callable
from time import perf_counter

import pygame

from rally_desktop.content.track.assembly import Track
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.show.stage import Stage
from rally_desktop.ui.show.timeline import Timeline, eased
from rally_desktop.ui.track.framing import best_turn

_DOOR_SECONDS = 0.25
_GUARD_SECONDS = 0.6
"""A click this early was meant for the table."""
_PAINTING_SECONDS = 0.0035
"""Of each frame behind the doors."""
_RELEASES = (pygame.KEYUP, pygame.MOUSEBUTTONUP)


class ShowScene(Scene):
    def __init__(
        self, app: App, track: Track, timeline: Timeline, turn: int, then: Callable[[], object]
    ) -> None:
        """`turn` is how the table last lay. `then` runs once it has ended or been skipped."""
        super().__init__(app)
        self.track, self.timeline, self._then = track, timeline, then
        self._turn = turn
        self.stage: Stage | None = None
        """None until it has been painted."""
        self._painting: Steps | None = None
        self._shut = 0.0
        """The doors, from 0 for open to 1."""
        self._drawn = 0.0
        """How far shut they are on the screen."""
        self._began, self._lively = app.time, not app.settings.reduced_motion
        self._skipped = self._held = False
        self.animating = True

    def layout(self, size: Size) -> None:
        self._skipped |= self._painting is not None and self.stage is not None
        if self._painting is not None:
            self._shut, self._drawn = 1.0, 0.0
        self.stage, self._painting = None, self._painted(size)

    def handle(self, event: pygame.Event) -> None:
        late = self.app.time - self._began >= _GUARD_SECONDS
        if event.type == pygame.KEYDOWN or (event.type == pygame.MOUSEBUTTONDOWN and late):
            self._skipped = self._held = True
            self._shut = 1.0
        elif event.type in _RELEASES:
            self._held = False

    def lose_focus(self) -> None:
        self._held = False

    def update(self, dt: float) -> None:
        dt = dt / self.app.duration(1) if self.app.duration(1) else 0
        ending = self._skipped or not self.app.duration(1)
        if self.stage:
            self.stage.advance(dt)
            ending = ending or self.stage.time >= self.timeline.seconds
        elif self._painting and not ending:
            until = perf_counter() + _PAINTING_SECONDS
            all(perf_counter() < until for _ in self._painting)
        way = 1 if ending or not self.stage else -1
        self._shut = pygame.math.clamp(self._shut + way * (dt or 1) / _DOOR_SECONDS, 0, 1)
        # A key that is still down would repeat at the table.
        if ending and self._shut == 1 and not self._held:
            self.app.remove(self)
            self._then()

    def draw(self, surface: pygame.Surface) -> None:
        """Until the stage is painted, the doors close over the table's last frame."""
        if self.stage:
            self.stage.draw(surface)
            self._drawn = 0.0
        shut = eased(self._shut) if self._lively else float(not self.stage)
        if shut != self._drawn:
            self._draw_doors(surface, shut)
            self._drawn = shut

    def close(self) -> None:
        self.stage = self._painting = None

    def _painted(self, size: Size) -> Steps:
        yield
        ways, turn = self.timeline.ways, self._turn
        turn = 0 if self.app.settings.north_up else best_turn(self.track, ways, size, turn)
        stage = Stage(self.track, self.timeline, size, self.app.scale, turn, lively=self._lively)
        yield
        yield from stage.preparing()
        while self._shut < 1:
            yield
        self.stage = stage

    def _draw_doors(self, surface: pygame.Surface, shut: float) -> None:
        px, whole = self.app.px, surface.get_rect()
        reach, check = round((whole.height + 1) // 2 * shut), px(24)
        upper, lower = whole.move_to(bottom=reach), whole.move_to(top=whole.height - reach)
        for door, edge in ((upper, upper.bottom - check), (lower, lower.top)):
            surface.fill(palette.NIGHT, door.clip(whole))
            for left in range(check * (door is lower), whole.width, 2 * check):
                surface.fill(palette.PARCHMENT, whole.clip(left, edge, check, check))
        title = line(self.timeline.round.title, px(96), palette.BRASS_LIT, "title")
        put(surface, title, midbottom=(whole.centerx, upper.bottom - px(60)))
