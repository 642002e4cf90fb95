"""A page with a search box, which takes whatever is typed anywhere on the page."""

import pygame

from rally_desktop.ui.app import App
from rally_desktop.ui.scenes.page import Page
from rally_desktop.ui.widgets import TextField


class SearchPage(Page):
    keys = (("Letters", "Search"),)

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app, title)
        self.query = ""

    def search_box(self, place: pygame.Rect) -> None:
        self._box = self.form.add(TextField(place, self.query, self._typed, placeholder="Search"))

    def typing_at(self) -> pygame.Rect:
        return self._box.rect

    def searched(self) -> None:
        """The query has changed."""

    def _typed(self, text: str) -> None:
        self.query = text
        self.searched()
        self.refresh()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT and event.text.strip():
            self.form.focus(self._box)
            self._box.key(event)
        else:
            super().handle(event)
