"""The editors' sidebars: columns of widgets, and figures as blocks of a page."""

from itertools import groupby
from statistics import median

import pygame

from rally_desktop.content.track import route_lengths
from rally_desktop.content.track.assembly import Track
from rally_desktop.core.phrases import capital, counted
from rally_desktop.table.race.branch_names import named_branches
from rally_desktop.table.trial_races import SEATS
from rally_desktop.ui.editor.trial_races import RACES, Trial
from rally_desktop.ui.form import Form
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.paint.blocks import blank, put
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line, paragraph
from rally_desktop.ui.widgets import Label, add_page, cut_left, cut_top
from rally_desktop.ui.widgets.background import draw_progress

_MOST_FORKS = 24
_ALL_ROWS = 560
"""The most that a sidebar's rows take. In less room, each is lower."""


class Column:
    """Hands out the rows of a sidebar from the top, and gathers what is to scroll beneath them."""

    def __init__(self, form: Form, room: pygame.Rect) -> None:
        self.add, self.room, self._px = form.add, room, form.app.px
        self._form, self._width = form, room.width
        self._fit = min(1, room.height / self._px(_ALL_ROWS))
        self._blocks: list[pygame.Surface] = []

    def row(self, height: int = 48, label: str = "") -> pygame.Rect:
        row = cut_top(self.room, self._px(height * self._fit), self._px(10 * self._fit))
        if label:
            self.add(Label(cut_left(row, self._px(96)), label, 22, palette.MUTED))
        return row

    def heading(self, words: str) -> None:
        self.add(Label(self.row(36), words, 26, palette.BRASS, "title"))

    def title(self, words: str) -> None:
        lettering = line(words, self._px(26), palette.BRASS, "title", self._width)
        block = blank(self._width, lettering.height + self._px(14 if self._blocks else 0))
        put(block, lettering, bottom=block.height)
        self._blocks.append(block)

    def note(self, words: str, colour: Rgb = palette.MUTED) -> None:
        self._blocks.append(paragraph(words, self._px(22), self._width, colour))

    def _item(self, words: str) -> None:
        px = self._px
        said = paragraph(words, px(22), self._width - px(20), palette.MUTED)
        block = blank(self._width, said.height)
        pygame.draw.aacircle(block, palette.BRASS, (px(7), px(14)), px(3.5))
        block.blit(said, (px(20), 0))
        self._blocks.append(block)

    def figure(self, icon: str, name: str, value: str) -> None:
        px = self._px
        block = blank(self._width, px(46))
        draw_panel(block, block.get_rect(), palette.PANEL, None, px(10))
        middle = block.height // 2
        put(block, icons.icon(icon, px(30)), midleft=(px(10), middle))
        place = put(
            block, line(value, px(24), face="bold"), midright=(block.width - px(12), middle)
        )
        named = line(name, px(22), palette.MUTED, "regular", place.left - px(58))
        put(block, named, midleft=(px(50), middle))
        self._blocks.append(block)

    def lengths(self, leg: route_lengths.Leg, name: str) -> None:
        self.figure("flag", name, str(leg.spaces))
        self.figure("terrain", "Terrain", str(leg.terrain))

    def routes(self, track: Track, trial: Trial | None, tile: int | None = None) -> None:
        """Of every fork, or of those on one tile."""
        spaces = track.course.spaces
        branches = [one for one in named_branches(track) if tile in (None, spaces[one.fork].tile)]
        forks = [list(ways) for _, ways in groupby(branches, lambda one: one.fork)]
        if forks:
            self.title("Routes")
        for ways in forks[:_MOST_FORKS]:
            self.note(ways[0].place, palette.PARCHMENT)
            for one in ways:
                words = ", ".join([one.measures, *(site.label for site in one.leg.sites)])
                share = trial.findings.share(one.fork, one.first) if trial else None
                taken = "" if share is None else f" ({share:.0%})"
                self._item(f"{capital(one.way)}{taken}: {words}")
        if len(forks) > _MOST_FORKS:
            self.note(f"And {counted(len(forks) - _MOST_FORKS, 'more fork')}.")

    def findings(self, trial: Trial | None, where: str = "") -> None:
        if trial is None:
            return
        found = trial.findings
        self.title("Test race")
        if trial.running:
            self._blocks.append(bar := blank(self._width, self._px(12)))
            draw_progress(bar, bar.get_rect(), found.races / RACES)
        elif found.races < RACES:
            self.note("Stopped too soon for a verdict.", palette.WARNING)
        elif faults := found.faults(trial.track):
            self.note("\n".join(faults[:_MOST_FORKS]), palette.WARNING)
        else:
            ways = ", and no branch is shunned" if found.branches else ""
            self.note(f"It races well: every race ends{ways}.", palette.GOOD)
        if found.rounds:
            self.figure("flag", "Expected rounds", f"{median(found.rounds):g}")
            each = sum(map(found.damage_each, found.damage))
            self.figure("damage", "Terrain damage each", f"{each:.1f}")
        of = f" of {RACES}" if found.races < RACES else ""
        words = f"{found.races}{of} races between {SEATS} bots{where}"
        if found.rounds:
            words += f" took {route_lengths.Span(min(found.rounds), max(found.rounds))} rounds"
        self.note(f"{words}. The tags give the damage to a machine, and each branch's share.")

    def finish(self) -> None:
        if self._blocks and self.room.height > 0:
            add_page(self._form, self.room, self._blocks, self._px(6), f"notes {self.room.x}")
