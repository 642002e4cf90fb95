"""The lessons in order, with those finished ticked off."""

import re
from functools import partial

import pygame

from rally_desktop.controls.lessons import Lesson, lessons
from rally_desktop.rig.pieces import COLOURS
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import icons, palette, posters
from rally_desktop.ui.paint.blocks import abreast, put, tag
from rally_desktop.ui.paint.cards import card_with_valves
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.text import paragraph
from rally_desktop.ui.rig.art import craft
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.page import Page
from rally_desktop.ui.scenes.rules import open_rules
from rally_desktop.ui.scenes.teaching import begin
from rally_desktop.ui.track.pictures import paint_course
from rally_desktop.ui.widgets import (
    Button,
    Decor,
    Label,
    Painting,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    excerpt,
    rows,
)

_ACROSS = 4
_PICTURES = {
    "build": ("Lovelace's Cockpit", "joints", "Driving Wheels"),
    "race": ("Copper Kettle", "steam", "Steam Turbine"),
    "vent": ("Chimney Stack", "cog", "Steam Vent"),
    "damage": ("Blast Pipe", "damage", "Rivet Gun"),
}
"""An icon between two cards. Any other lesson shows its course, or Rig's craft."""


def _paint_window(app: App, lesson: Lesson, mark: str, picture: pygame.Surface) -> Steps:
    size, frame, rim = picture.size, picture.get_rect(), max(2, app.px(3))
    draw_panel(picture, frame, palette.BLUEPRINT, palette.BRASS_DARK, 2 * rim, rim)
    if lesson.position.track is None:
        put(picture, craft(frozenset(COLOURS), size[1] - 4 * rim), center=frame.center)
    elif lesson.key in _PICTURES:
        side = min(size[1] - app.px(56), size[0] * 3 // 8)
        left, emblem, right = _PICTURES[lesson.key]
        known = lesson.position.game.box.by_name
        cards = []
        for card in filter(None, map(known.get, (left, right))):
            cards.append(card_with_valves(card, side))
            yield
        row = abreast([*cards[:1], icons.icon(emblem, side * 2 // 5), *cards[1:]], rim)
        top = max(app.px(42), (size[1] - side) // 2)  # Clear of the mark.
        put(picture, row, midtop=(frame.centerx, top))
    else:
        inside = frame.inflate(-rim, -rim)
        yield from paint_course(picture, inside, lesson.position.track, app.scale)
    if mark:
        fill = palette.GOOD if mark == "Finished" else palette.BRASS_LIT
        corner = frame.inflate(-app.px(16), -app.px(16)).topright
        put(picture, tag(mark, app.px(21), fill, palette.INK), topright=corner)


def _opening(intro: str, size: int, room: pygame.Rect) -> pygame.Surface:
    """As many whole sentences as fit."""
    sentences = re.split(r"(?<=[.!?])\s+", intro)
    while (
        len(sentences) > 1 and paragraph(" ".join(sentences), size, room.width).height > room.height
    ):
        sentences.pop()
    return excerpt(" ".join(sentences), size, room)


class LessonCard(Button):
    def draw_content(self, surface: pygame.Surface, colour: Rgb) -> None:
        """Its face is laid over it."""


class LessonsScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Learn to play")

    def resume(self) -> None:
        self.form.focus(None)
        self.refresh()

    def layout(self, size: Size) -> None:
        px, add, course = self.app.px, self.form.add, lessons()
        to_do = [each for each in course if each.key not in self.app.settings.lessons_done]
        room = self.frame(size)
        self._lay_progress(self.panel(cut_top(room, px(92), px(18))), len(course), len(to_do))
        down = len(course) // _ACROSS + 1
        cut_bottom(room, max(0, room.height - down * px(460)))
        places = [at for row in rows(room, down, px(16)) for at in columns(row, _ACROSS, px(16))]
        for number, (place, lesson) in enumerate(zip(places, course, strict=False)):
            card = add(LessonCard(place, lesson.title, partial(self._begin, lesson)))
            mark = "Finished" if lesson not in to_do else "Next" if lesson is to_do[0] else ""
            self._lay_face(lesson, number, mark, place.inflate(-px(28), -px(28)))
            if mark == "Next" or not number:
                self.form.focus(card)
        rules = Button(places[len(course)], "Read the rules", lambda: open_rules(self.app), size=27)
        add(rules).icon = icons.icon("bulb-lit", px(72))

    def _lay_progress(self, room: pygame.Rect, count: int, left: int) -> None:
        px, add, done = self.app.px, self.form.add, count - left

        def paint(surface: pygame.Surface, bar: pygame.Rect) -> None:
            for number, length in enumerate(columns(bar, count, px(5))):
                fill = palette.BRASS if number < done else palette.NIGHT
                draw_panel(surface, length, fill, palette.BRASS_DARK, px(5), px(1.2))

        add(Decor.of(cut_left(room, px(64), px(14)), posters.trophy(px(64))))
        add(Decor(cut_right(room, px(360), px(18)).inflate(0, -px(40)), paint))
        finished = f"{done} of {count} finished" if done else f"{count} lessons"
        add(Label(cut_right(room, px(190)), finished, 24, palette.BRASS_LIT, "bold", "right"))
        add(Label(room, "Each takes a few minutes, and you make every move.", 24))

    def _lay_face(self, lesson: Lesson, number: int, mark: str, room: pygame.Rect) -> None:
        px, add = self.app.px, self.form.add
        low = room.height < px(260)  # Then the picture and the title must do.
        window = cut_top(room, room.height - px(66 if low else 130), px(8))
        add(Painting(window, lesson.key, partial(_paint_window, self.app, lesson, mark), mark))
        title = f"{number + 1}. {lesson.title}"
        if low:
            add(Label(room.inflate(0, px(8)), title, 23, palette.BRASS_LIT, "bold", wrap=True))
            return
        add(Label(cut_top(room, px(36)), title, 26, palette.BRASS_LIT, "bold"))
        opening = _opening(lesson.position.intro, px(21), room)
        add(Decor.of(opening.get_rect(topleft=room.topleft), opening))

    def _begin(self, lesson: Lesson) -> None:
        begin(self.app, lesson)
