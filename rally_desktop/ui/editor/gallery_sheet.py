"""A sheet of pictures, of which one is chosen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import pygame

from rally_desktop.content.reference import matches
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Size
from rally_desktop.ui.widgets import Gallery, Option, Sheet, TextField, cut_top

T = TypeVar("T")

_WIDTH, _MOST_ROWS = 1560, 3


@dataclass(frozen=True)
class Answer(Generic[T]):
    label: str
    action: Callable[[T], object]
    tip: str | None = None


def draw_caption(
    app: App, surface: pygame.Surface, cell: pygame.Rect, name: str, colour: Rgb = palette.PARCHMENT
) -> pygame.Rect:
    """Gives the room above it."""
    px = app.px
    words = line(name, px(21), colour, "bold", cell.width - px(8))
    put(surface, words, center=(cell.centerx, cell.bottom - px(20)))
    return cell.inflate(-px(16), -px(46)).move(0, -px(15))


class GallerySheet(Sheet, Generic[T]):
    """It closes before an answer's action runs. A double click gives the last answer."""

    def __init__(
        self,
        app: App,
        title: str,
        items: Sequence[T],
        paint: Callable[[pygame.Surface, pygame.Rect, T, bool], Steps | None],
        label: Callable[[T], str],
        answers: Sequence[Answer[T]],
        others: Sequence[Option] = (),
    ) -> None:
        super().__init__(app, title)
        self._items, self._paint, self._label = items, paint, label
        self._answers, self._others = answers, others
        self.chosen = items[0]
        self.cell = 194, 218
        self.searched: Callable[[T], str] | None = None
        """The words of an item. With them, the sheet has a search box."""
        self.on_drop: Callable[[Path], object] | None = None
        self._query = ""

    def layout(self, size: Size) -> None:
        px, searched = self.app.px, self.searched
        width, height = map(px, self.cell)
        rows = min(_MOST_ROWS, -(-len(self._items) // (_WIDTH // self.cell[0])))
        room = self.frame(size, px(_WIDTH), rows * height + px(86 + 150 * bool(searched)))
        found = [one for one in self._items if not searched or matches(self._query, searched(one))]
        if found and self.chosen not in found:
            self.chosen = found[0]
        if searched:
            place, enter = cut_top(room, px(52), px(12)), self._give_last if found else None
            box = TextField(place, self._query, self._search, enter, "Search")
            self._box = self.form.add(box)
        self._add_buttons(room, None if found else "Nothing has those words.")
        listing = Gallery(
            room,
            found,
            height,
            self._paint,
            partial(setattr, self, "chosen"),
            self._give_last,
            max(1, room.width // width),
            self._label,
            found.index(self.chosen) if found else None,
        )
        self.form.focus(self.form.add(listing))

    def typing_at(self) -> pygame.Rect | None:
        return self._box.rect if self.searched else None

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT and self.searched and event.text.strip():
            self.form.focus(self._box)
            self._box.key(event)
        elif event.type == pygame.DROPFILE and self.on_drop:
            self._leave_for(partial(self.on_drop, Path(event.file)))
        else:
            super().handle(event)

    def _add_buttons(self, room: pygame.Rect, reason: str | None) -> None:
        others = [replace(one, action=partial(self._leave_for, one.action)) for one in self._others]
        answers = [
            Option(one.label, partial(self._answer, one), reason=reason) for one in self._answers
        ]
        answers[-1] = replace(answers[-1], style="primary")
        buttons = self.button_row(room, [*others, Option("Cancel"), *answers])
        for button, answer in zip(buttons[-len(answers) :], self._answers, strict=True):
            button.tip = answer.tip

    def _search(self, query: str) -> None:
        self._query = query
        self.refresh()

    def _give_last(self, _: object) -> None:
        self._answer(self._answers[-1])

    def _answer(self, answer: Answer[T]) -> None:
        self._leave_for(partial(answer.action, self.chosen))

    def _leave_for(self, action: Callable[[], object] | None) -> None:
        self.dismiss()
        if action:
            action()
