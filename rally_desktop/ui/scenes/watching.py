"""A table that is only looked at, above a strip for the page's own controls."""

from functools import partial
from typing import ClassVar

import pygame

from rally_desktop.table import Client
from rally_desktop.table.record import Record
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.games import GAMES
from rally_desktop.ui.scenes.page import Page
from rally_desktop.ui.scenes.rules import open_rules
from rally_desktop.ui.tabletop.host import Host
from rally_desktop.ui.widgets import Label, cut_bottom, cut_right, cut_top, is_key


class Watching(Page):
    strip_height: ClassVar[int]

    def __init__(self, app: App, title: str, record: Record) -> None:
        super().__init__(app, title)
        self.client, self.stage = Client(record), pygame.Rect()
        host = Host(partial(open_rules, app))
        self.watched = GAMES[record.adapter.key].scene(app, self.client, host)

    def frame(self, size: Size) -> pygame.Rect:
        """Lay out the table and the bar, and give the strip."""
        px = self.app.px
        self.stage = pygame.Rect((0, 0), size)
        strip = cut_bottom(self.stage, px(self.strip_height))
        self.watched.arrange(self.stage.size)
        self.bar = cut_top(self.stage.inflate(-px(24), 0), px(58)).inflate(0, -px(16))
        self.bar_button("Back", self.leave, 110).tip = "Esc"
        self.bar_button("Keys", self.show_keys, 100).tip = "F1"
        self.form.add(Label(cut_right(self.bar, px(130)), self.title, 25, palette.BRASS, "title"))
        return strip

    def catch_up(self) -> None:
        """With what the client has been given to show."""
        self.watched.catch_up()
        self.watched.arrange(self.stage.size)

    def update(self, dt: float) -> None:
        self.watched.update(dt)
        self.animating = self.watched.animating

    def receive(self, event: pygame.Event) -> None:
        if not self.form.handle(event):
            ours = is_key(event, pygame.K_ESCAPE, pygame.K_F1)
            (self.handle if ours else self.watched.receive)(event)

    def prerender(self, surface: pygame.Surface) -> Steps:
        stage = surface.width, surface.height - self.app.px(self.strip_height)
        yield from self.watched.prerender(surface.subsurface((0, 0), stage))
        yield
        yield from super().prerender(surface)

    def draw(self, surface: pygame.Surface) -> None:
        stage = self.stage
        self.watched.paint(surface.subsurface(stage))
        surface.fill(palette.NIGHT, (0, stage.bottom, stage.width, surface.height))
        surface.fill(palette.BRASS_DARK, (0, stage.bottom, stage.width, max(2, self.app.px(3))))

    def lose_focus(self) -> None:
        self.watched.lose_focus()
