"""A finished game's statistics: a row for each statistic, a column for each seat."""

from collections.abc import Sequence
from functools import partial

import pygame

from rally_desktop.table import Player
from rally_desktop.table.statistics import Statistic
from rally_desktop.ui.form import Form
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.scenes.seat_widgets import marker
from rally_desktop.ui.widgets import Decor, Label, columns, cut_bottom, cut_left, cut_top, rows

_HEADINGS, _NAMED, _NARROWEST = 270, 100, 42
"""A column narrower than `_NAMED` is headed by its pawn alone."""


def lay_statistics(
    form: Form,
    room: pygame.Rect,
    statistics: Sequence[Statistic],
    players: Sequence[Player],
    order: Sequence[int],
) -> None:
    px, add = form.app.px, form.add
    headings = min(px(_HEADINGS), room.width - px(24 + _NARROWEST * len(order)))
    named = (room.width - headings) // len(order) >= px(_NAMED)
    head = cut_top(room, px(92 if named else 62), px(6)).inflate(-px(24), 0)
    cut_left(head, headings)
    for seat, place in zip(order, columns(head, len(order), px(6)), strict=True):
        if named:
            add(Label(cut_bottom(place, px(30)), players[seat].name, 21, align="centre"))
        add(Decor.of(place, marker(players[seat], seat, min(px(58), place.width * 4 // 3))))
    for statistic, row in zip(statistics, rows(room, len(statistics), px(6)), strict=True):
        add(Decor(row, partial(draw_panel, radius=px(10))))
        row = row.inflate(-px(24), min(0, px(66) - row.height))
        _lay_heading(form, cut_left(row, headings).inflate(-px(8), 0), statistic, players)
        for seat, place in zip(order, columns(row, len(order), px(6)), strict=True):
            _lay_count(form, place, statistic, seat)


def _lay_heading(
    form: Form, place: pygame.Rect, statistic: Statistic, players: Sequence[Player]
) -> None:
    if statistic.holder is not None:
        honour = f"{statistic.honour}: {players[statistic.holder].name}"
        under = cut_bottom(place, place.height // 2)
        form.add(Label(under, honour, 21, palette.BRASS_LIT, "italic"))
    size = 24 if place.width > form.app.px(250) else 21
    form.add(Label(place, statistic.name, size, face="bold"))


def _lay_count(form: Form, place: pygame.Rect, statistic: Statistic, seat: int) -> None:
    """The number, over a bar that is full for the most. The most is on a brass plate."""
    px, count = form.app.px, statistic.counts[seat]
    holds = count == max(statistic.counts) > min(statistic.counts)
    rail = cut_bottom(place, px(8), px(6)).inflate(-place.width // 6, 0)
    bar = rail.move_to(width=rail.width * count // max(1, *statistic.counts))
    form.add(Decor(rail, partial(draw_panel, fill=palette.NIGHT, radius=px(4))))
    form.add(Decor(bar, partial(draw_panel, fill=palette.SEATS[seat], radius=px(4))))
    if holds:
        plate = place.inflate(min(0, px(64) - place.width), px(40) - place.height)
        form.add(Decor(plate, partial(draw_panel, fill=palette.BRASS, radius=px(10))))
    colour = palette.INK if holds else palette.PARCHMENT if count else palette.MUTED
    form.add(Label(place, str(count), 27 if count < 100 else 21, colour, "bold", "centre"))
