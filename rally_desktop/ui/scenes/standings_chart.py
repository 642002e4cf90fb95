"""How a game went, round by round: a line for each seat, with its own mark, ending in its pawn."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise

import pygame

from rally_desktop.table import Player, Standing
from rally_desktop.ui.form import Widget
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import blank, put
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scenes.seat_widgets import marker

Point = tuple[float, float]

_MARKS: tuple[tuple[int, int, Sequence[float]], ...] = (
    (24, 0, (0.7,)),  # Disc
    (3, 0, (1,)),  # Triangle
    (4, 45, (0.88,)),  # Square
    (10, 0, (1, 0.45)),  # Star
    (4, 0, (0.92,)),  # Diamond
    (12, -15, (1, 1, 0.36)),  # Plus
    (3, 180, (1,)),  # Triangle on its point
    (12, 30, (1, 1, 0.36)),  # Cross
)
"""So that colour is not all that tells two lines apart: corners, a turn, and the corners' reach."""
_MARK, _OVERSAMPLING = 24, 4


def _ticks(low: float, high: float, most: int) -> range:
    """Round numbers from `low` to `high`."""
    span = max(1.0, high - low) / max(1, most)
    step = next(n * 10**e for e in range(12) for n in (1, 2, 5) if n * 10**e >= span)
    return range(math.ceil(low / step) * step, math.floor(high) + 1, step)


def _spread(wanted: list[float], gap: float, low: float, high: float) -> list[float]:
    """The nearest places to those wanted, at least `gap` apart."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    found, gap = list(wanted), min(gap, (high - low) / max(1, len(wanted) - 1))
    for index in order:
        found[index] = max(found[index], low)
        low = found[index] + gap
    for index in order[::-1]:
        found[index] = min(found[index], high)
        high = found[index] - gap
    return found


def _ink(seat: int) -> pygame.Color:
    return pygame.Color(palette.SEATS[seat]).lerp("white", 0.3)


@lru_cache(maxsize=len(_MARKS))
def _mark(seat: int, side: int) -> pygame.Surface:
    corners, turn, reaches = _MARKS[seat]
    large = blank(side * _OVERSAMPLING, side * _OVERSAMPLING)
    large.fill((*palette.SIDEBAR, 0))
    spokes = [
        pygame.Vector2(0, -reaches[n % len(reaches)]).rotate(turn + 360 * n / corners)
        for n in range(corners)
    ]
    for colour, share in ((palette.SIDEBAR, 0.5), (_ink(seat), 0.42)):
        outline = [spoke * large.width * share + large.get_rect().center for spoke in spokes]
        pygame.draw.polygon(large, colour, outline)
    return pygame.transform.smoothscale(large, (side, side))


class ChartKey(Widget):
    """The row of a seat. It begins with the seat's mark, and picks out its line."""

    def __init__(self, rect: pygame.Rect, seat: int) -> None:
        super().__init__(rect, f"line {seat}")
        self.seat = seat

    def draw(self, surface: pygame.Surface) -> None:
        px, rect = self.app.px, self.rect
        if self.hovered or self.focused:
            draw_panel(surface, rect, palette.PANEL_LIT, None, px(10))
        sample = pygame.Rect(0, 0, px(40), px(3)).move_to(midleft=rect.move(px(6), 0).midleft)
        surface.fill(_ink(self.seat), sample)
        put(surface, _mark(self.seat, px(_MARK)), center=sample.center)


class Chart(Widget):
    focusable = False

    def __init__(
        self,
        rect: pygame.Rect,
        standings: Sequence[Standing],
        players: Sequence[Player],
        keys: Sequence[ChartKey],
        zero: str = "",
        unit: str = "",
    ) -> None:
        """The `keys` are in order of place. `zero` names the level of 0, if that has a name."""
        super().__init__(rect, "chart")
        self._standings, self._players, self._keys, self._zero = standings, players, keys, zero
        self._unit = unit
        scores = [score for standing in standings for score in standing.scores]
        self._low, self._high = min(scores), max(1.0, *scores)

    @property
    def picked(self) -> int | None:
        """The seat whose line stands out."""
        keys = [key for key in self._keys if key.hovered] or [k for k in self._keys if k.focused]
        return keys[0].seat if keys else None

    def draw(self, surface: pygame.Surface) -> None:
        picked = self.picked
        self.deferred.draw(surface, self.rect, self.name, partial(self._paint, picked), picked)

    @property
    def _plot(self) -> pygame.Rect:
        px = self.app.px
        return pygame.Rect(px(64), px(18), self.rect.width - px(130), self.rect.height - px(58))

    def _point(self, step: int, score: float) -> Point:
        plot, along = self._plot, step / max(1, len(self._standings) - 1)
        up = (score - self._low) / max(1.0, self._high - self._low)
        return plot.left + plot.width * along, plot.bottom - plot.height * up

    def _paint(self, picked: int | None, surface: pygame.Surface) -> Steps:
        px, last = self.app.px, len(self._standings) - 1
        steps = _ticks(0, last, self._plot.width // px(44))
        self._paint_axes(surface, steps)
        order = [key.seat for key in self._keys]
        ends = [self._point(last, self._standings[last].scores[seat])[1] for seat in order]
        pins = dict(zip(order, _spread(ends, px(36), px(18), surface.height - px(18)), strict=True))
        for seat in sorted(order, key=lambda seat: (seat == picked, -order.index(seat))):
            yield
            way = [self._point(n, each.scores[seat]) for n, each in enumerate(self._standings)]
            faded = picked not in (None, seat)
            colour = _ink(seat).lerp(palette.SIDEBAR, 0.65 * faded)
            for ahead in pairwise(way):
                pygame.draw.aaline(surface, colour, *ahead, px(6 if seat == picked else 4))
            pin = marker(self._players[seat], seat, px(36))
            place = put(surface, pin, midright=(surface.width - px(4), pins[seat]))
            pygame.draw.aaline(surface, colour, way[-1], place.midleft, px(1.5))
            for step in () if faded else steps[1:]:
                put(surface, _mark(seat, px(_MARK)), center=way[step])

    def _paint_axes(self, surface: pygame.Surface, steps: range) -> None:
        px, plot = self.app.px, self._plot
        for score in _ticks(self._low, self._high, plot.height // px(44)):
            # Spaces are counted from a line that lies between two of them.
            level = score - math.copysign(0.5, score) if self._zero and score else score
            y, named = round(self._point(0, level)[1]), bool(self._zero) and score == 0
            rule = plot.left, y, plot.width, px(2)
            surface.fill(palette.BRASS if named else palette.PANEL_LIT, rule)
            words = self._zero if named else f"{score}{self._unit}".replace("-", "−")
            label = line(words, px(21), palette.BRASS if named else palette.MUTED)
            put(surface, label, midright=(plot.left - px(8), y))
        for step in steps:
            words = str(self._standings[step].round) if step else "Start"
            at = self._point(step, 0)[0], plot.bottom + px(12)
            put(surface, line(words, px(21), palette.MUTED), midtop=at)
