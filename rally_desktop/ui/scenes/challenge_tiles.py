"""Placing the six Challenge tiles beside spaces of the course."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.plan import (
    CHALLENGE_TILES,
    ChallengeTile,
    Plan,
    advice,
    why_not_challenge,
)
from rally_desktop.rules.course import Site
from rally_desktop.rules.words import challenge_words
from rally_desktop.ui import sound
from rally_desktop.ui.app import App
from rally_desktop.ui.form import ACTIVATE, ARROWS
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.text import paragraph
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.page import Page
from rally_desktop.ui.scenes.race_choices import RaceChoices
from rally_desktop.ui.track.pictures import draw_course, track_lens
from rally_desktop.ui.widgets import (
    Button,
    Decor,
    Label,
    NotedButton,
    Tooltip,
    Widget,
    cut_bottom,
    cut_left,
    cut_top,
    draw_tooltip,
    is_key,
)


def challenge_advice(plan: Plan) -> list[str]:
    """Only what is said of the Challenge tiles."""
    otherwise = advice(replace(plan, challenges=()))
    return [note for note in advice(plan) if note not in otherwise]


class CourseMap(Widget):
    """The course, with one space pointed at by the mouse or the arrows."""

    def __init__(
        self,
        rect: pygame.Rect,
        track: Track,
        site: Site,
        why_not: Callable[[int], str | None],
        on_space: Callable[[int], object],
    ) -> None:
        super().__init__(rect)
        self.track, self.site, self.why_not, self.on_space = track, site, why_not, on_space
        self._cursor = 1

    def point_of(self, space: int) -> tuple[int, int]:
        x, y = track_lens(self.track, self.rect.size).point(self.track.position(space))
        return self.rect.left + round(x), self.rect.top + round(y)

    def _pointed(self) -> int | None:
        if not self.form.pointing:
            return self._cursor if self.focused else None
        mouse = pygame.Vector2(self.app.mouse)
        reach, space = min(
            (mouse.distance_to(self.point_of(space)), space)
            for space in range(len(self.track.spots))
        )
        return space if reach < self.app.px(44) else None

    def succeed(self, earlier: Widget) -> None:
        if isinstance(earlier, CourseMap):
            self._cursor = earlier._cursor

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONUP and (space := self._pointed()) is not None:
            self.on_space(space)

    def key(self, event: pygame.Event) -> bool:
        if is_key(event, pygame.K_LEFT, pygame.K_RIGHT):
            self._cursor = (self._cursor + ARROWS[event.key][0]) % len(self.track.spots)
        elif is_key(event, *ACTIVATE):
            self.on_space(self._cursor)
        else:
            return False
        return True

    def draw(self, surface: pygame.Surface) -> None:
        px = self.app.px
        draw_course(self.deferred, surface, self.rect, self.track)
        if (space := self._pointed()) is None:
            return
        point, reason = self.point_of(space), self.why_not(space)
        colour = palette.BAD if reason else palette.GOOD
        ring = pygame.draw.aacircle(surface, colour, point, px(28), max(2, px(4)))
        if reason:
            draw_tooltip(surface, Tooltip("", (reason,), "bad"), ring, self.app.scale)
        else:
            put(surface, icons.icon(self.site, px(40)), center=point)


class ChallengeTiles(Page):
    keys = (("Left, Right", "On the course: go from space to space"),)

    def __init__(self, app: App, choices: RaceChoices) -> None:
        super().__init__(app, "Challenge tiles")
        self.choices = choices
        self.site = next(iter(CHALLENGE_TILES))

    @property
    def _placed(self) -> dict[Site, ChallengeTile]:
        return {tile.site: tile for tile in self.choices.track.plan.challenges}

    def layout(self, size: Size) -> None:
        px, add, placed = self.app.px, self.form.add, self._placed
        room = self.frame(size)
        side = cut_left(room, px(420), px(20))
        done = cut_bottom(side, px(60), px(12))
        side = self.panel(side)
        # In a low window, the words go under the course.
        said = side if side.height > px(680) else self.panel(cut_bottom(room, px(150), px(12)))
        for site, challenge in CHALLENGE_TILES.items():
            place = cut_top(side, px(64), px(5))
            button = NotedButton(place, site.label, partial(self._hold, site), size=23)
            button.icon, button.selected = icons.icon(site, px(44)), site is self.site
            button.note = f"On tile {placed[site].tile + 1}" if site in placed else "In the box"
            button.tip = challenge_words(challenge)
            add(button)
        back = cut_top(side, px(46), px(12))
        unplaced = None if self.site in placed else f"The {self.site.label} tile is in the box."
        add(Button(back, "Put it back in the box", self._take_back, reason=unplaced, size=22))
        notes = challenge_advice(self.choices.track.plan)
        prompt = f"Choose a space for the {self.site.label} tile. Up to three tiles is best."
        words, colour = (" ".join(notes), palette.WARNING) if notes else (prompt, palette.MUTED)
        does = paragraph(challenge_words(CHALLENGE_TILES[self.site]), px(22), said.width)
        add(Decor.of(cut_top(said, does.height, px(10)).move_to(width=does.width), does))
        add(Label(said, words, 22, colour, wrap=True))
        course = CourseMap(room, self.choices.track, self.site, self._why_not, self._place)
        self.form.focus(add(course))
        add(Button(done, "Done", self.leave, "primary", size=28))

    def _others(self) -> tuple[ChallengeTile, ...]:
        return tuple(tile for site, tile in self._placed.items() if site is not self.site)

    def _tile_at(self, space: int) -> ChallengeTile:
        return ChallengeTile(self.site, *self.choices.track.spots[space])

    def _why_not(self, space: int) -> str | None:
        plan = replace(self.choices.track.plan, challenges=self._others())
        return why_not_challenge(plan, self._tile_at(space))

    def _hold(self, site: Site) -> None:
        self.site = site
        self.refresh()

    def _place(self, space: int) -> None:
        if self._why_not(space):
            sound.play("refuse")
            return
        sound.play("drop")
        self.choices.place_challenges((*self._others(), self._tile_at(space)))
        self.refresh()

    def _take_back(self) -> None:
        self.choices.place_challenges(self._others())
        self.refresh()
