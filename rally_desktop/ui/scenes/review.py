"""A finished race, reviewed: the chances to win, the dice, and the costliest decisions."""

from functools import partial

import pygame

from rally_desktop.table.record import Record
from rally_desktop.table.review import LISTED, NO_MISTAKE, Findings, NoReview, Review, points
from rally_desktop.table.review.mistakes import Mistake
from rally_desktop.ui.app import App
from rally_desktop.ui.loading_overlay import LoadingOverlay, entering
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.steps import Steps, in_a_thread
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.scenes.mistake import TRY_TIP, MistakeScene, lay_advice
from rally_desktop.ui.scenes.page import Page
from rally_desktop.ui.scenes.podium import paint_machine
from rally_desktop.ui.scenes.seat_widgets import marker
from rally_desktop.ui.scenes.standings_chart import Chart, ChartKey
from rally_desktop.ui.scenes.starting import sit_down
from rally_desktop.ui.widgets import (
    Button,
    Decor,
    Label,
    Painting,
    Stepper,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    draw_panel,
    message,
    rows,
)
from rally_desktop.ui.widgets.background import WORKERS, Background, draw_progress

_COLUMNS = "The dice", "Play and cards"
_POINTS = "What the dice, and all else, added to this seat's chance between the start and the end."


def open_review(app: App, record: Record) -> None:
    def opening() -> Steps:
        try:
            review = yield from in_a_thread(lambda: Review(record))
        except NoReview as error:
            message(app, "There is no review", str(error))
        else:
            yield from entering(ReviewScene(app, review))

    app.push(LoadingOverlay(app, opening()))


def leaving_label(app: App, table_scene: Scene) -> str:
    below = app.scenes[: app.scenes.index(table_scene)]
    return "Back to Review" if below and isinstance(below[-1], ReviewScene) else "Leave the table"


class ReviewScene(Page):
    def __init__(self, app: App, review: Review) -> None:
        super().__init__(app, "Review")
        self.review, self._seat = review, review.seats[0]
        self._players, self._laid_out = review.record.setup.players, Findings()
        self.work = Background(app, review.findings(WORKERS), Findings(), self._take_news)

    def close(self) -> None:
        self.work.stop()

    def _take_news(self) -> None:
        """The progress bar reads its share as it is drawn."""
        if self.work.latest._replace(share=0.0) != self._laid_out or not self.work.running:
            self.refresh()

    def layout(self, size: Size) -> None:
        px, room = self.app.px, self.frame(size)
        found = self._laid_out = self.work.latest._replace(share=0.0)
        left = cut_left(room, round(room.width * 0.42), px(20))
        self._lay_chances(self.panel(left, "Chance to win"), found)
        self._lay_mistakes(self.panel(room), found)

    def _lay_chances(self, room: pygame.Rect, found: Findings) -> None:
        px, add, record = self.app.px, self.form.add, self.review.record
        places = record.adapter.places(record.game)
        order, keys = sorted(range(len(places)), key=places.__getitem__), []
        self._lay_points(cut_top(room, px(28)), _COLUMNS, 21, palette.MUTED)
        for seat in order:
            row = cut_top(room, px(30 if len(order) > 5 else 44))
            keys.append(add(ChartKey(row.inflate(px(12), 0), seat)))
            keys[-1].tip = _POINTS
            cut_left(row, px(50))
            player = self._players[seat]
            add(Decor.of(cut_left(row, px(38), px(6)), marker(player, seat, row.height - px(2))))
            shares = (found.dice[seat], found.rest(seat)) if found.dice else ()
            self._lay_points(row, (*map(points, shares),) or ("…", "…"), 24, palette.PARCHMENT)
            add(Label(row, player.name, 24, face="bold"))
        cut_top(room, px(8))
        if found.chances:
            percents = [
                each._replace(scores=tuple(100 * chance for chance in each.scores))
                for each in found.chances
            ]
            add(Chart(room, percents, self._players, keys, unit="%"))

    def _lay_points(
        self, row: pygame.Rect, words: tuple[str, ...], size: int, colour: palette.Rgb
    ) -> None:
        for said, width in zip(words[::-1], (140, 90), strict=True):
            self.form.add(
                Label(cut_right(row, self.app.px(width)), said, size, colour, align="right")
            )

    def _lay_mistakes(self, room: pygame.Rect, found: Findings) -> None:
        px, add = self.app.px, self.form.add
        head = cut_top(room, px(46), px(10))
        if len(self.review.seats) > 1:
            names = {seat: self._players[seat].name for seat in self.review.seats}
            add(Stepper(cut_right(head, px(300), px(12)), names, self._seat, self._turn_to))
        add(Label(head, "Costliest decisions", 26, palette.BRASS, "title"))
        if self.work.running:
            add(Decor(cut_bottom(room, px(10), px(8)), self._draw_progress))
        costliest = found.costliest(self._seat) if not self.work.running else []
        for place, mistake in zip(rows(room, LISTED, px(12)), costliest, strict=False):
            self._lay_mistake(place, mistake)
        if not costliest:
            words = "The expert bot is going through the decisions…"
            words = NO_MISTAKE if self.work.latest.share == 1 else words
            add(Label(room, words, 24, palette.MUTED, "italic", "centre"))

    def _lay_mistake(self, place: pygame.Rect, mistake: Mistake) -> None:
        px, add = self.app.px, self.form.add
        add(Decor(place, partial(draw_panel, radius=px(10))))
        room = place.inflate(-px(28), -px(16))
        head = cut_top(room, px(42), px(4))
        look, again = columns(cut_right(head, px(250), px(12)), 2, px(10))
        add(Button(look, "Position", partial(self._look, mistake), size=22))
        add(Button(again, "Try it", partial(self._try, mistake), size=22, tip=TRY_TIP))
        add(Label(head, mistake.heading, 23, face="bold"))
        if room.width > px(800):
            machine = self.review.decisions[mistake.at].known.seats[mistake.seat].machine
            paint = partial(paint_machine, machine, px(110))
            add(Painting(cut_right(room, px(250), px(12)), f"machine {mistake.at}", paint))
        lay_advice(self.form, room.move_to(height=min(room.height, px(186))), mistake)

    def _draw_progress(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        draw_progress(surface, rect, self.work.latest.share)

    def _turn_to(self, seat: int) -> None:
        self._seat = seat
        self.refresh()

    def _look(self, mistake: Mistake) -> None:
        scene = MistakeScene(self.app, self.review, mistake, lambda: self._try(mistake, scene))
        self.app.push(LoadingOverlay(self.app, entering(scene)))

    def _try(self, mistake: Mistake, *above: Scene) -> None:
        sit_down(self.app, partial(self.review.try_it, mistake), *above)
