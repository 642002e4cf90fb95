"""The host of a lesson: its first and last words, and the coach's note."""

from typing import Any

from rally_desktop.controls.lessons import LEARNER, Coach, Lesson, lessons
from rally_desktop.table import HotSeat
from rally_desktop.ui import sound
from rally_desktop.ui.app import App
from rally_desktop.ui.loading_overlay import LoadingOverlay, entering
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.scenes.games import GAMES
from rally_desktop.ui.scenes.playing import Playing
from rally_desktop.ui.scenes.race_setup import open_setup
from rally_desktop.ui.scenes.rig_setup import RigSetup
from rally_desktop.ui.tabletop.host import Command, Note
from rally_desktop.ui.tabletop.scene import TableScene
from rally_desktop.ui.widgets import Option, ask

_SET_UPS = {"rally": open_setup, "rig": lambda app: app.push(RigSetup(app))}


def lesson_scene(app: App, lesson: Lesson) -> TableScene[Any]:
    scene = GAMES[lesson.game].scene
    if not lesson.position.script:
        client = HotSeat(lesson.table())
        return scene(app, client, FreeLesson(app, client, lesson))
    coach = Coach(lesson, scene.controls_type.same_idea)
    return scene(app, coach, ScriptedLesson(app, coach, lesson))


def begin(app: App, lesson: Lesson, *leaving: Scene) -> None:
    def steps() -> Steps:
        yield from entering(lesson_scene(app, lesson), *leaving)

    app.push(LoadingOverlay(app, steps()))


class FreeLesson(Playing):
    """It is played like any game, and must be won."""

    opens_with_a_dialog = True

    def __init__(self, app: App, client: HotSeat, lesson: Lesson) -> None:
        super().__init__(app, client)
        self.lesson, self._introduced = lesson, False

    def tick(self) -> None:
        if self._introduced and self.app.scene is self.scene:  # The learner must miss nothing.
            super().tick()

    def update(self) -> None:
        if not self._introduced and (intro := self.lesson.position.intro):
            self.scene.settle()
            ask(self.app, self.lesson.title, intro, [Option("Begin", style="primary")])
        self._introduced = True
        super().update()

    def commands(self) -> list[Command]:
        return [] if self.is_over() else super().commands()

    def is_passed(self) -> bool:
        return LEARNER in self.table.record.winners

    def conclude(self) -> None:
        app, lesson, scene = self.app, self.lesson, self.scene
        leave = Option("Leave", lambda: app.remove(scene))
        if not self.is_passed():
            again = Option("Try again", lambda: begin(app, lesson, scene), "primary")
            ask(app, "Not this time", "A rival got there first.", [leave, again])
            return
        done = dict.fromkeys((*app.settings.lessons_done, lesson.key))
        app.change_settings(lessons_done=tuple(done))
        course = [each for each in lessons() if each.game == lesson.game]
        later = course[[each.key for each in course].index(lesson.key) + 1 :]
        onward = Option("Play a real game", self._set_up, "primary")
        if later:
            onward = Option("Next lesson", lambda: begin(app, later[0], scene), "primary")
        sound.play("win")
        ask(app, "Lesson complete", lesson.position.outro, [leave, onward])

    def _set_up(self) -> None:
        self.app.home()
        _SET_UPS[self.lesson.game](self.app)


class ScriptedLesson(FreeLesson):
    client: Coach

    def prompt(self) -> str:
        return "" if self.scene.holding else "Follow the lesson, at the lower right."

    def note(self) -> Note:
        heading = "Not yet. First:" if self.scene.refusal else self.client.heading
        return Note(heading, self.client.words)

    def is_over(self) -> bool:
        return self.client.finished or self.table.over

    def is_passed(self) -> bool:
        return True
