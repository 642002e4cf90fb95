"""Choosing a course: the packs', the box's and the user's, each with its picture."""

from pathlib import Path

import pygame

from rally_desktop.content.nodes import keyword
from rally_desktop.content.packs.tracks import pack_courses
from rally_desktop.content.problems import BadFile
from rally_desktop.content.track.assembly import assemble
from rally_desktop.content.track.catalogue import Listed, list_courses
from rally_desktop.content.track.locations import user_courses
from rally_desktop.content.track.plan import Plan
from rally_desktop.content.yamlfile import YAML_ENDINGS
from rally_desktop.core.phrases import counted
from rally_desktop.rules.course import START
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.page import Page
from rally_desktop.ui.scenes.race_choices import RaceChoices
from rally_desktop.ui.track.pictures import paint_course
from rally_desktop.ui.widgets import (
    Button,
    Gallery,
    choose_file,
    cut_bottom,
    cut_right,
    cut_top,
    excerpt,
    message,
)


class CoursePicker(Page):
    def __init__(self, app: App, choices: RaceChoices) -> None:
        super().__init__(app, "Courses")
        self.choices, self._of_packs = choices, pack_courses(choices.packs)
        # A pack's course has no file, and is known by its name.
        added = [
            Listed(plan.label, Path(word), False, plan) for word, plan in self._of_packs.items()
        ]
        others = (
            each for each in list_courses() if keyword(self._wanted(each)) not in self._of_packs
        )
        self.courses = [*added, *others]
        here = choices.track.plan.path or Path(keyword(choices.setup.track))
        now = (each for each in self.courses if each.path == here)
        self.course = next(now, self.courses[0])

    def layout(self, size: Size) -> None:
        px, add = self.app.px, self.form.add
        room = self.frame(size)
        foot = cut_bottom(room, px(60), px(16))
        room = self.panel(room)
        across = 4 if room.width > room.height * 1.6 else 3
        down = -(-len(self.courses) // across)
        shown = down if room.height // down >= px(330) else room.height // px(330) + 0.3
        grid = Gallery(
            room,
            self.courses,
            min(px(460), int(room.height / shown)),
            self._paint,
            self._show,
            self._take,
            across,
            lambda each: each.name,
            self.courses.index(self.course),
        )
        self.form.focus(add(grid))
        take = cut_right(foot, px(300), px(14))
        add(Button(cut_right(foot, px(220), px(14)), "Open a file…", self._browse))
        add(Button(cut_right(foot, px(240)), "A random course", self._draw_one))
        label = "Race here" if self.course.item else "Show the mistakes"
        add(Button(take, label, lambda: self._take(self.course), "primary", size=28))

    def _show(self, course: Listed[Plan]) -> None:
        self.course = course
        self.refresh()

    def _take(self, course: Listed[Plan]) -> None:
        self._choose(self._wanted(course))

    def _wanted(self, course: Listed[Plan]) -> str:
        if course.item and course.item.path is None:
            return course.name
        # The box may lie elsewhere next time, so its courses are remembered by name.
        return course.path.stem if course.shipped else str(course.path)

    def _draw_one(self) -> None:
        self._choose(self.choices.track.side)

    def _browse(self) -> None:
        choose_file(self.app, "Open a course", user_courses(), YAML_ENDINGS, self._choose)

    def _choose(self, wanted: str | Path) -> None:
        try:
            self.choices.choose_course(str(wanted))
        except BadFile as error:
            message(self.app, "This course cannot be raced", str(error))
        else:
            self.leave()

    def _paint(
        self, surface: pygame.Surface, cell: pygame.Rect, course: Listed[Plan], _: bool
    ) -> Steps:
        px = self.app.px
        room = cell.inflate(-px(24), -px(24))
        foot = cut_bottom(room, px(122), px(6))
        if course.item:
            track = assemble(course.item)
            yield from paint_course(surface, room, track, self.app.scale)
            length = counted(-track.course.progress(START), "space")
            whose = "" if course.shipped else ", yours" if course.item.path else ", from a pack"
            facts = f"{course.item.side.label}, {length}{whose}"
            about = course.item.about
        else:
            draw_panel(surface, room, palette.NIGHT, palette.BAD, px(8), px(1.2))
            inside = room.inflate(-px(24), -px(20))
            sign = cut_top(inside, inside.height // 2, px(8))
            put(surface, icons.icon("damage", px(64)), midbottom=sign.midbottom)
            cause = course.error.problems[0].brief if course.error else ""
            said = excerpt(cause, px(21), inside, palette.BAD, centred=True)
            put(surface, said, midtop=inside.midtop)
            facts, about = course.path.name, "This file has a mistake."
        name = line(course.name, px(25), palette.BRASS_LIT, "title", foot.width)
        put(surface, name, midleft=cut_top(foot, px(36)).midleft)
        surface.blit(line(facts, px(21), face="bold", width=foot.width), cut_top(foot, px(27)))
        surface.blit(excerpt(about, px(21), foot, palette.MUTED), foot)
