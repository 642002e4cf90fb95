"""Lessons: position files with text, and the coach that takes a learner through one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from rally_desktop.content.position import Played, Position, read_positions, run
from rally_desktop.folders import ART
from rally_desktop.table import Table
from rally_desktop.ui import sound
from rally_desktop.ui.interlude import Interlude, entering
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.tabletop.opening import table_scene
from rally_desktop.ui.widgets import Option, ask

if TYPE_CHECKING:
    from rally_desktop.ui.app import App
    from rally_desktop.ui.tabletop.scene import TableScene

LEARNER = 0


class Lesson(NamedTuple):
    key: str
    title: str
    game: str
    position: Position


def lessons() -> list[Lesson]:
    return list(each_lesson())


def each_lesson() -> Iterator[Lesson]:
    return map(_lesson, sorted((ART / "lessons").glob("*.yaml")))


@cache
def _lesson(path: Path) -> Lesson:
    (position,) = read_positions(path)
    return Lesson(path.stem.lstrip("0123456789-"), position.title, position.kind, position)


def lesson_scene(app: App, lesson: Lesson) -> TableScene[Any, Any, Any]:
    scene = table_scene(app, Table.from_position(lesson.position, lesson=True))
    scene.lesson = Coach(app, lesson)
    return scene


def begin(app: App, lesson: Lesson, *leaving: Scene) -> None:
    def steps() -> Steps:
        yield from entering(lesson_scene(app, lesson), *leaving)

    app.push(Interlude(app, steps()))


class Coach:
    """Asks for the learner's scripted moves in turn. A lesson with no script is played freely."""

    def __init__(self, app: App, lesson: Lesson) -> None:
        self._app, self.lesson = app, lesson
        self._steps = [step for step in run(lesson.position).played if step.written]
        self._made = 0
        self.introduced = self.concluded = False

    @property
    def scripted(self) -> bool:
        return bool(self._steps)

    @property
    def finished(self) -> bool:
        return self.scripted and self._made == len(self._steps)

    @property
    def step(self) -> Played | None:
        return self._steps[self._made] if self._made < len(self._steps) else None

    @property
    def wanted(self) -> Any:
        """The move that the learner is to make now, if any."""
        return self.step.move if self.step and self.step.move.seat == LEARNER else None

    @property
    def heading(self) -> str:
        told = [number for number, step in enumerate(self._steps) if step.say]
        if not told:
            return self.lesson.title
        return f"Step {max(1, sum(number <= self._made for number in told))} of {len(told)}"

    @property
    def words(self) -> str:
        said = [step.say for step in self._steps[: self._made + 1] if step.say]
        return said[-1] if said else self.lesson.position.intro

    def expects(self, moves: Sequence[Any], same: Callable[[Any, Any], bool]) -> bool:
        coming = self._steps[self._made : self._made + len(moves)]
        return not self.scripted or (
            len(coming) == len(moves)
            and all(same(move, step.move) for move, step in zip(moves, coming, strict=True))
        )

    def advance(self, moves: int) -> None:
        self._made = min(len(self._steps), self._made + moves)

    def introduce(self) -> None:
        self.introduced = True
        if intro := self.lesson.position.intro:
            ask(self._app, self.lesson.title, intro, [Option("Begin", style="primary")])

    def conclude(self, scene: TableScene[Any, Any, Any], won: bool) -> None:
        app, lesson = self._app, self.lesson
        self.concluded = True
        leave = Option("Leave", lambda: app.remove(scene))
        if not won:
            again = Option("Try again", lambda: begin(app, lesson, scene), "primary")
            ask(app, "Not this time", "A rival got there first.", [leave, again])
            return
        done = dict.fromkeys((*app.settings.lessons_done, lesson.key))
        app.change_settings(lessons_done=tuple(done))
        course = [each for each in lessons() if each.game == lesson.game]
        later = course[[each.key for each in course].index(lesson.key) + 1 :]
        onward = Option("Play a real game", lambda: _set_up(app, lesson.game), "primary")
        if later:
            onward = Option("Next lesson", lambda: begin(app, later[0], scene), "primary")
        sound.play("win")
        ask(app, "Lesson complete", lesson.position.outro, [leave, onward])


def _set_up(app: App, game: str) -> None:
    # The menus import this module.
    from rally_desktop.ui.scenes.race_setup import open_setup
    from rally_desktop.ui.scenes.rig_setup import RigSetup

    app.home()
    if game == "rig":
        app.push(RigSetup(app))
    else:
        open_setup(app)
