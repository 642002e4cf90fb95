"""How a game went, round by round: one line for each seat, ending in its pawn."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise

import pygame

from rally_desktop.table import Player, Standing
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scenes.seats import marker

Point = tuple[float, float]

_DASHES = ((1, 0), (4, 2), (1, 1), (7, 1, 1, 1), (12, 2), (2, 2), (1, 3), (4, 1, 1, 1, 1, 1))
"""In line widths, so that colour is not all that tells two lines apart."""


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


def _dashes(way: Sequence[Point], lengths: Sequence[int]) -> Iterator[tuple[Point, Point]]:
    """The inked pieces of a line. The `lengths` are of ink and of gap, in turn."""
    pattern = cycle(enumerate(lengths))
    number, left = 0, 0.0
    for at, end in pairwise(map(pygame.Vector2, way)):
        while at != end:
            if left <= 0:
                number, left = next(pattern)
            onward = at.move_towards(end, left)
            if number % 2 == 0:
                yield (at.x, at.y), (onward.x, onward.y)
            at, left = onward, left - at.distance_to(end)


def paint_chart(
    standings: Sequence[Standing],
    players: Sequence[Player],
    places: Sequence[int],
    scale: float,
    zero: str,
    surface: pygame.Surface,
) -> Steps:
    """`zero` names the line at a score of 0, if that means something."""

    def px(length: float) -> int:
        return round(length * scale)

    size = surface.size
    plot = pygame.Rect(px(64), px(18), size[0] - px(120), size[1] - px(54))
    scores = [score for standing in standings for score in standing.scores]
    low, high, last = min(scores), max(1.0, *scores), max(1, len(standings) - 1)

    def point(step: float, score: float) -> Point:
        share = (score - low) / max(1.0, high - low)
        return plot.left + plot.width * step / last, plot.bottom - plot.height * share

    for score in _ticks(low, high, plot.height // px(44)):
        # Spaces are counted from a line that lies between two of them.
        level = score - math.copysign(0.5, score) if zero and score else score
        y, named = round(point(0, level)[1]), bool(zero) and score == 0
        surface.fill(
            palette.BRASS if named else palette.PANEL_LIT, (plot.left, y, plot.width, px(2))
        )
        words = zero if named else str(score).replace("-", "−")
        label = line(words, px(21), palette.BRASS if named else palette.MUTED)
        put(surface, label, midright=(plot.left - px(8), y))
    for step in _ticks(0, len(standings) - 1, plot.width // px(56)):
        label = line(str(standings[step].round) if step else "Start", px(21), palette.MUTED)
        put(surface, label, midtop=(point(step, 0)[0], plot.bottom + px(8)))
    ends = [point(len(standings) - 1, score) for score in standings[-1].scores]
    # A hair apart, so that level pawns stand in the order of their places.
    heights = [y + place / 100 for (_, y), place in zip(ends, places, strict=True)]
    pins = _spread(heights, px(36), px(18), size[1] - px(18))
    for seat in range(len(players)):
        yield
        way = [point(step, each.scores[seat]) for step, each in enumerate(standings)]
        colour = pygame.Color(palette.SEATS[seat]).lerp("white", 0.25)
        for dash in _dashes(way, [length * px(4) for length in _DASHES[seat]]):
            pygame.draw.aaline(surface, colour, *dash, px(4))
        pygame.draw.aaline(surface, colour, ends[seat], (size[0] - px(30), pins[seat]), px(1.5))
    for seat, player in enumerate(players):
        put(surface, marker(player, seat, px(36)), midright=(size[0] - px(4), pins[seat]))
