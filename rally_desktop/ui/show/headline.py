"""The plate that announces a crossing or a win: a face and words between chequered flags."""

import pygame

from rally_desktop.rules.state import Seat
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import abreast, blank, put, stacked
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.track.machines import token

_ROWS, _COLUMNS = 6, 4


def headline(seat: Seat, words: str, aside: str, scale: float) -> pygame.Surface:
    check, rim, widest = round(20 * scale), max(2, round(4 * scale)), round(900 * scale)
    lines = [line(words, round(52 * scale), palette.BRASS_LIT, "title", widest)]
    lines += [line(aside, round(28 * scale), width=widest)] if aside else []
    face = token(seat.inventor, palette.SEATS[seat.index], round(96 * scale))
    middle = abreast([face, stacked(lines)], check)
    plate = blank(middle.width + 2 * (check * (_COLUMNS + 1) + rim), _ROWS * check + 2 * rim)
    whole = plate.get_rect()
    draw_panel(plate, whole, palette.NIGHT, palette.BRASS, 2 * rim, rim)
    for left in (rim, whole.right - rim - _COLUMNS * check):
        for row in range(_ROWS):
            for column in range(row % 2, _COLUMNS, 2):
                plate.fill("white", (left + column * check, rim + row * check, check, check))
    put(plate, middle, center=whole.center)
    return plate
