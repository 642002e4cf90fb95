"""The host of a table at which one card is tried. It saves nothing."""

import random

import pygame

from rally_desktop.content.editing.bench import bench_position
from rally_desktop.content.editing.designs import Design
from rally_desktop.content.problems import BadFile
from rally_desktop.rules.cards import Boost, Box
from rally_desktop.table import HotSeat, Table
from rally_desktop.ui.app import App
from rally_desktop.ui.form import is_key
from rally_desktop.ui.loading_overlay import LoadingOverlay, entering
from rally_desktop.ui.paint.steps import Steps, in_a_thread
from rally_desktop.ui.race.scene import RaceScene
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.scenes.playing import Playing
from rally_desktop.ui.tabletop.host import Command, Note
from rally_desktop.ui.widgets import Option, ask, message


def open_bench(app: App, cards: Box, design: Design, *leaving: Scene) -> None:
    def steps() -> Steps:
        seed = random.randrange(1 << 30)
        try:
            position = yield from in_a_thread(lambda: bench_position(cards, design, seed))
        except BadFile as error:
            message(app, "It cannot be tried", str(error))
            return
        client = HotSeat(Table.from_position(position, saving=False))
        yield from entering(RaceScene(app, client, Trying(app, client, cards, design)), *leaving)

    app.push(LoadingOverlay(app, steps()))


class Trying(Playing):
    def __init__(self, app: App, client: HotSeat, cards: Box, design: Design) -> None:
        super().__init__(app, client)
        self._cards, self._design = cards, design

    def note(self) -> Note:
        if note := super().note():
            if not self._tip:
                return note
            self._tip = None
        how = "It is in your stash." if isinstance(self._design, Boost) else "Fire it, and see."
        buttons = [Command("Start again", self._again), Command("Edit it", self._leave, "Esc")]
        return Note(f"Trying {self._design.name}", f"{how} This game is not saved.", buttons)

    def conclude(self) -> None:
        options = [Option("Start again", self._again), Option("Edit it", self._leave, "primary")]
        ask(self.app, "The race is over", "This game is not saved.", options)

    def handle(self, event: pygame.Event) -> None:
        if not is_key(event, pygame.K_ESCAPE):
            super().handle(event)
        elif not self.scene.put_back():
            self._leave()

    def _again(self) -> None:
        open_bench(self.app, self._cards, self._design, self.scene)

    def _leave(self) -> None:
        self.app.remove(self.scene)
