"""One costly decision: the table as its player saw it, and the better play."""

from collections.abc import Callable

import pygame

from rally_desktop.table.feed import News
from rally_desktop.table.review import Review
from rally_desktop.table.review.mistakes import Mistake
from rally_desktop.ui.app import App
from rally_desktop.ui.form import Form
from rally_desktop.ui.paint import palette
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.watching import Watching
from rally_desktop.ui.widgets import Button, Label, cut_left, cut_right, rows

TRY_TIP = "Play on from just before it, against bots, in a new game. Its Menu leads back here."


def lay_advice(form: Form, room: pygame.Rect, mistake: Mistake) -> None:
    px = form.app.px
    lines = (
        ("Played", mistake.played, palette.PARCHMENT),
        ("Better", mistake.better, palette.BRASS_LIT),
        ("Why", mistake.why, palette.PARCHMENT),
    )
    for row, (heading, words, colour) in zip(rows(room, len(lines)), lines, strict=True):
        form.add(Label(cut_left(row, px(80)), heading, 22, palette.MUTED, "italic", wrap=True))
        form.add(Label(row, words, 22, colour, wrap=True))


class MistakeScene(Watching):
    strip_height = 124

    def __init__(
        self, app: App, review: Review, mistake: Mistake, try_it: Callable[[], object]
    ) -> None:
        super().__init__(app, "Review", review.record)
        self.mistake, self._try_it = mistake, try_it
        decision = review.decisions[mistake.at]
        log, news = review.record.log[: decision.lines], News([], 0, redraw=True)
        self.client.show(decision.known, log, news, mistake.seat, mistake.moves[0])
        self.watched.catch_up()

    def layout(self, size: Size) -> None:
        px = self.app.px
        strip = self.frame(size).inflate(-px(48), -px(24))
        place = cut_right(strip, px(170), px(20)).inflate(0, px(58) - strip.height)
        self.form.focus(
            self.form.add(Button(place, "Try it", self._try_it, "primary", tip=TRY_TIP))
        )
        lay_advice(self.form, strip, self.mistake)
