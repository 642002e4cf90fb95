"""What a round came to, in a few lines: spaces gained, places changed and parts lost."""

from collections import Counter
from math import ceil
from typing import NamedTuple

import pygame

from rally_desktop.core.phrases import counted, listed, ordinal, short_name, signed
from rally_desktop.rules.state import Seat
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import blank, put
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line, paragraph, width_of
from rally_desktop.ui.show.rounds import Round
from rally_desktop.ui.track.machines import token

_WIDEST = 640
_SMALLEST_TEXT = 14
_MOST_NAMES = 7
_SHARE = 0.65
"""Of the room's height, that it may fill by giving losses a second line."""


class Row(NamedTuple):
    seat: Seat
    place: int
    climbed: int
    """Places. Nobody climbs or falls from a level start."""
    gain: int
    lost: list[str]
    exploded: bool

    def losses(self, named: int) -> str:
        """With no more than so many names."""
        counts = Counter(self.lost).most_common()
        names = [name if count == 1 else f"{name} ×{count}" for name, count in counts[:named]]
        if rest := sum(count for _, count in counts[named:]):
            names.append(f"{rest} more" if names else counted(rest, "part"))
        lost = f"lost {listed(names)}" if names else ""
        return ", ".join(words for words in ("exploded" * self.exploded, lost) if words)

    @property
    def sentence(self) -> str:
        gone = f"{counted(abs(self.gain), 'space')} {'on' if self.gain >= 0 else 'back'}"
        moved = f"{'up' if self.climbed > 0 else 'down'} {abs(self.climbed)} to "
        said = [gone, moved * bool(self.climbed) + ordinal(self.place), self.losses(len(self.lost))]
        return f"{short_name(self.seat.name)}: {', '.join(filter(None, said))}."


def rows_of(round: Round) -> list[Row]:
    """The leader first."""
    level = max(round.places_before) == 1
    rows = [
        Row(run.seat, now, 0 if level else was - now, round.gain(run), run.lost, run.exploded)
        for run, was, now in zip(round.runs, round.places_before, round.places, strict=True)
    ]
    return sorted(rows, key=lambda row: row.place)


def heading(round: Round) -> str:
    ending = round.game.last_round == round.number + 1
    return round.title + ". The next is the last!" * ending


def summary_picture(round: Round, room: tuple[int, int], scale: float) -> pygame.Surface:
    """In as many columns as the room's height calls for."""
    rows, size = rows_of(round), max(_SMALLEST_TEXT, int(21 * scale))
    pitch, pad = size * 4 // 3, size // 2
    columns = ceil(len(rows) / max(1, (room[1] - 2 * pad) // pitch - 1))
    deep = ceil(len(rows) / columns)
    cells = [_cells(row, size) for row in rows]
    widths = [max(cell.width for cell in column) + pad for column in zip(*cells, strict=True)]
    spare = max(0, min(int(_WIDEST * size / 21), (room[0] - pad) // columns) - sum(widths) - pad)
    lines = 2 if (2 * len(rows) + 2) * pitch < _SHARE * room[1] else 1
    losses = [_losses(row, size, spare, lines) for row in rows]
    heights = [max(pitch, loss.height) for loss in losses]
    across = sum(widths) + max(loss.width for loss in losses) + pad
    title = line(heading(round), size, palette.BRASS_LIT, "title", max(1, room[0] - 2 * pad))
    width = max(columns * across + pad, title.width + 2 * pad)
    picture = blank(width, pitch + sum(heights[:deep]) + 2 * pad)
    draw_panel(picture, picture.get_rect(), palette.NIGHT, palette.BRASS, pad, max(1, size // 10))
    put(picture, title, midleft=(pad, pad + pitch // 2))
    for nth, (row, loss) in enumerate(zip(cells, losses, strict=True)):
        x, y = pad + nth // deep * across, pad + pitch + sum(heights[nth - nth % deep : nth])
        for cell, wide in zip([*row, loss], [*widths, 0], strict=True):
            put(picture, cell, midleft=(x, y + heights[nth] // 2))
            x += wide
    return picture


def _cells(row: Row, size: int) -> list[pygame.Surface]:
    seat, colour = row.seat, palette.GOOD if row.gain > 0 else palette.MUTED
    gone = f"{signed(row.gain)} space{'s' * (abs(row.gain) != 1)}"
    return [
        line(ordinal(row.place), size, face="bold"),
        _arrow(row.climbed, size),
        token(seat.inventor, palette.SEATS[seat.index], size * 5 // 4),
        line(seat.name, size, face="bold", width=size * 6),
        line(gone, size, palette.BAD if row.gain < 0 else colour),
    ]


def _arrow(climbed: int, size: int) -> pygame.Surface:
    """Up or down, and by how many places."""
    if not climbed:
        return blank(1, 1)
    colour, side = palette.GOOD if climbed > 0 else palette.BAD, size * 0.6
    figure = line(str(abs(climbed)), size, colour, "bold")
    arrow = blank(round(side) + 2 + figure.width, figure.height)
    middle, reach = arrow.height / 2, side / 2 * (1 if climbed > 0 else -1)
    corners = [(0, middle + reach), (side, middle + reach), (side / 2, middle - reach)]
    pygame.draw.polygon(arrow, colour, corners)
    pygame.draw.aalines(arrow, colour, True, corners)
    put(arrow, figure, right=arrow.width)
    return arrow


def _losses(row: Row, size: int, width: int, lines: int) -> pygame.Surface:
    """With as many names as fit."""
    if not row.losses(0):
        return blank(1, 1)
    for named in range(min(_MOST_NAMES, len(row.lost)), 0, -1):
        words = row.losses(named)
        if width_of(words, size) <= width:
            return line(words, size, palette.BAD)
        if width_of(words, size) <= width * lines:
            wrapped = paragraph(words, size, width, palette.BAD)
            if wrapped.height < size * 3.2:
                return wrapped
    return line(row.losses(0), size, palette.BAD, width=max(1, width))
