"""Sharing the window out among the stations, the track, the seats' panels and the log."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from rally_desktop.ui.paint.card_layout import PICTURED
from rally_desktop.ui.race.areas import BESIDES_THE_BENCH
from rally_desktop.ui.widgets import columns, cut_bottom, cut_left, cut_right, cut_top

Px = Callable[[float], int]

_WIDE, _USUAL, _NARROW = 900, 560, 440
"""A station's widths."""
_TRACK_WIDTH, _TRACK_HEIGHT = 680, 260
"""The least, beside the stations and above them."""
_LOG, _PANEL, _PERSON = 400, 270, 240
_CARDS_ACROSS, _CARDS_DOWN = 5.5, 4
"""A bench beside others must hold so many cards that can be read."""


class Plan(NamedTuple):
    stations: list[pygame.Rect]
    track: pygame.Rect
    panels: pygame.Rect
    log: pygame.Rect


def side_by_side(board: pygame.Rect, px: Px, people: int, seats: int) -> Plan | None:
    """A station for each person, if there is room."""
    room, bots = board.copy(), seats - people
    width = min(px(_WIDE), (room.width - px(_TRACK_WIDTH)) // people)
    if width >= max(px(_USUAL), _CARDS_ACROSS * PICTURED):
        return _beside(columns(cut_left(room, width * people), people), room, px, bots)
    band, width = cut_top(room, px(_TRACK_HEIGHT)), room.width // people
    bench = room.height - px(BESIDES_THE_BENCH)
    if width < max(px(_NARROW), _CARDS_ACROSS * PICTURED) or bench < _CARDS_DOWN * PICTURED:
        return None
    log = cut_right(band, px(_LOG + 60))
    panels = cut_right(band, px(_PANEL) * bool(bots))
    return Plan(columns(room, people), band, panels, log)


def one_station(board: pygame.Rect, px: Px, people: int, panels: int) -> Plan:
    """The panels of several people show their hands, and so take more room than the bots' do."""
    room, share = board.copy(), 0.38 if people > 4 else 0.46
    station = cut_left(room, max(px(_USUAL), min(px(_WIDE), round(room.width * share))))
    if people < 2:
        return _beside([station], room, px, panels)
    below = cut_bottom(room, min(round(room.height * 0.64), -(-panels // 2) * px(_PERSON)))
    log = cut_right(room, min(px(_LOG - 40), room.width * 2 // 5))
    return Plan([station], room, below, log)


def no_station(board: pygame.Rect, px: Px, panels: int) -> Plan:
    """Everybody is on a phone, so the track has most of the room."""
    room = board.copy()
    below = cut_bottom(room, round(room.height * (0.44 if panels > 4 else 0.36)))
    return Plan([], room, below, cut_right(below, px(_LOG - 40)))


def enlarged(board: pygame.Rect, px: Px) -> Plan:
    """One station lies over the track."""
    room = board.copy()
    log = cut_right(room, px(_LOG))
    return Plan([room], room.move_to(height=0), cut_top(log, log.height * 3 // 5), log)


def _beside(stations: list[pygame.Rect], room: pygame.Rect, px: Px, panels: int) -> Plan:
    below = cut_bottom(room, round(room.height * (0.44 if panels > 3 else 0.36)))
    log = cut_right(below, min(px(_LOG), below.width * 3 // 5) if panels else below.width)
    return Plan(stations, room, below, log)
