"""A row for each tested card: its interval against the box's range, and its verdict."""

from collections.abc import Callable, Sequence

import pygame

from rally_desktop.core.phrases import capital, counted
from rally_desktop.rules.cards import Boost, Inventor, Part
from rally_desktop.table.simulation.paired_games import Subject
from rally_desktop.table.simulation.verdicts import Finding, Verdict
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put, tag
from rally_desktop.ui.paint.cards import card_face
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.pawns import portrait
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.widgets import ScrollList

HEIGHT = 92
_NAMES, _VERDICTS = 440, 200
_REACH = 24
"""Spaces either way. A card that is further out is an arrow at the edge."""
_BAND = (62, 104, 96)
_COLOURS = {
    Verdict.TOO_STRONG: palette.BAD,
    Verdict.TOO_WEAK: palette.WARNING,
    Verdict.UNKNOWN: palette.MUTED,
    Verdict.FAIR: palette.GOOD,
}


def explained(found: Finding) -> str:
    name, box = found.subject.name, found.box
    result = f"{name} has no result yet."
    if found.interval:
        low, high = found.interval
        result = (
            f"{name} is worth {low:+.1f} to {high:+.1f} spaces a race, "
            f"by {counted(2 * found.sample.deals, 'game')}."
        )
    return (
        f"{result} The box's {_kind(found.subject)}s run from {box.low:+.1f} ({box.weakest}) "
        f"to {box.high:+.1f} ({box.strongest})."
    )


def _kind(subject: Subject) -> str:
    if isinstance(subject, Part):
        return f"{subject.deck} part"
    return "Boost" if isinstance(subject, Boost) else "inventor"


def _use(found: Finding) -> str:
    sample, verb = found.sample, "played" if isinstance(found.subject, Boost) else "built"
    used = f", {verb} {sample.used / sample.dealt:.0%} of the time" if sample.dealt else ""
    return found.trouble or capital(_kind(found.subject)) + used


class Rows(ScrollList[Finding]):
    def __init__(
        self,
        rect: pygame.Rect,
        findings: Sequence[Finding],
        px: Callable[[float], int],
        on_select: Callable[[Finding], object],
        on_open: Callable[[Finding], object],
        selected: int | None,
    ) -> None:
        super().__init__(rect, findings, px(HEIGHT), self._paint_row, on_select, on_open)
        self.label, self.selected = lambda one: f"{one.subject.name}: {one.verdict}", selected

    def _x(self, spaces: float) -> int:
        left, right = (
            self.view.left + self.app.px(_NAMES),
            self.view.right - self.app.px(_VERDICTS + 24),
        )
        return round(left + (right - left) * (max(-1, min(1, spaces / _REACH)) + 1) / 2)

    def draw_scale(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        px = self.app.px
        for spaces in (-20, -10, 0, 10, 20):
            number = line(f"{spaces:+}" if spaces else "0", px(20), palette.MUTED)
            put(surface, number, midbottom=(self._x(spaces), rect.bottom))
        heading = line("Spaces gained on the box's median card", px(22), palette.PARCHMENT, "bold")
        put(surface, heading, midtop=(self._x(0), rect.top))
        swatch = pygame.Rect(rect.left + px(8), rect.bottom - px(26), px(44), px(20))
        draw_panel(surface, swatch, _BAND, None, px(4))
        key = line("The box's range, and its margin", px(20), palette.MUTED)
        put(surface, key, midleft=(swatch.right + px(10), swatch.centery))

    def _paint_row(
        self, surface: pygame.Surface, row: pygame.Rect, found: Finding, lit: bool
    ) -> None:
        px, subject = self.app.px, found.subject
        if not lit:
            draw_panel(surface, row, palette.PANEL, None, px(10), alpha=170)
        square = pygame.Rect(0, 0, px(76), px(76)).move_to(midleft=(row.left + px(8), row.centery))
        self.deferred.draw(surface, square, subject.name, lambda on: _paint_subject(on, subject))
        left, width = square.right + px(14), px(_NAMES - 112)
        name = line(subject.name, px(25), palette.PARCHMENT, "bold", width)
        put(surface, name, bottomleft=(left, row.centery + px(2)))
        colour = palette.WARNING if found.trouble else palette.MUTED
        put(
            surface,
            line(_use(found), px(20), colour, "regular", width),
            topleft=(left, row.centery + px(2)),
        )
        self._draw_interval(surface, row.centery, found)
        verdict = tag(found.verdict, px(23), _COLOURS[found.verdict], palette.INK)
        put(surface, verdict, center=(row.right - px(_VERDICTS) // 2, row.centery))

    def _draw_interval(self, surface: pygame.Surface, y: int, found: Finding) -> None:
        px, box, colour = self.app.px, found.box, _COLOURS[found.verdict]

        def bar(low: float, high: float, height: int) -> pygame.Rect:
            return pygame.Rect(self._x(low), y - height // 2, self._x(high) - self._x(low), height)

        surface.fill(palette.EDGE, bar(-_REACH, _REACH, max(1, px(2))))
        fair = bar(box.low - found.margin, box.high + found.margin, px(48))
        draw_panel(surface, fair, _BAND, None, px(6), alpha=80)
        draw_panel(surface, bar(box.low, box.high, px(48)), _BAND, None, px(6))
        surface.fill(palette.SIDEBAR, bar(0, 0, px(48)).inflate(max(1, px(2)), 0))
        if found.interval is None:
            return
        strength, x = found.strength(), self._x(found.strength())
        surface.fill(colour, bar(*found.interval, px(6)))
        for end in found.interval:
            if abs(end) < _REACH:
                surface.fill(colour, bar(end, end, px(22)).inflate(max(2, px(3)), 0))
        if abs(strength) < _REACH:
            pygame.draw.aacircle(surface, palette.INK, (x, y), px(11))
            pygame.draw.aacircle(surface, colour, (x, y), px(9))
            return
        way = px(16) if strength > 0 else -px(16)
        arrow = [(x + way, y), (x - way // 2, y - px(14)), (x - way // 2, y + px(14))]
        pygame.draw.polygon(surface, colour, arrow)
        pygame.draw.aalines(surface, colour, True, arrow)
        put(surface, line(f"{strength:+.0f}", px(22), colour, "bold"), midbottom=(x, y - px(14)))


def _paint_subject(surface: pygame.Surface, subject: Subject) -> None:
    if isinstance(subject, Inventor):
        picture = portrait(subject.name, surface.width)
    else:
        picture = card_face(subject, surface.width)
    put(surface, picture, center=surface.get_rect().center)
