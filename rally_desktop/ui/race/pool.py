"""The dice on the felt, and the two ways to spend a Cog on one."""

from functools import partial

import pygame

from rally_desktop.core.phrases import counted
from rally_desktop.rules.state import Phase
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.paint.blocks import draw_centred
from rally_desktop.ui.paint.dice import die_face
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import paragraph
from rally_desktop.ui.race.animation import Animation
from rally_desktop.ui.race.bench import pool_rects
from rally_desktop.ui.race.station import Station
from rally_desktop.ui.race.tray import lay_challenge
from rally_desktop.ui.tabletop.marks import draw_ring
from rally_desktop.ui.widgets import columns, cut_right

_LARGEST_DIE = 76
_RIM, _GAP, _FELT_INK = (14, 30, 24), (96, 132, 112), (140, 178, 156)


def lay(station: Station, animation: Animation) -> None:
    px, felt, panel = station.px, station.areas.pool, station.panel
    station.painters.append(lambda s: draw_panel(s, felt, palette.FELT, _RIM, px(12), px(2)))
    room = felt.inflate(-px(8), -px(4))
    if tools := panel.of_kind("tinker"):
        area = cut_right(room, min(px(270), room.width * 3 // 8), px(4))
        for key, rect in zip(tools, columns(area, len(tools)), strict=True):
            station.zone(key, rect, icons.icon(key[1], px(32)))
    if station.game.phase is Phase.DRAFT:  # The scrap zones have its usual place.
        lay_challenge(station, room)
    if not panel.pool:
        words = paragraph(_no_dice(station), px(21), room.width - px(16), _FELT_INK, centred=True)
        station.caption(words, words.get_rect(center=room.center))
    for place, rect in enumerate(pool_rects(len(panel.pool), room, px(_LARGEST_DIE))):
        if ("pool", place) in panel.targets:
            station.spot(("pool", place), rect)
            station.ring_if_marked(("pool", place), rect)
            station.painters.append(partial(_draw_die, station, animation, place, rect))
        else:
            station.gap(rect, _GAP)


def _no_dice(station: Station) -> str:
    phase = station.game.phase
    stored = sum(bool(kept) for fitted in station.seat.machine for kept in fitted.stored)
    if stored and phase in (Phase.DRAFT, Phase.VENT):
        return f"{counted(stored, 'stored die', 'stored dice')} will join the roll."
    drafting = phase is Phase.DRAFT and station.scene.client.can_act(station.index)
    return "No dice yet. Scrap a card to get some." if drafting else "No dice"


def _draw_die(
    station: Station, animation: Animation, place: int, rect: pygame.Rect, surface: pygame.Surface
) -> None:
    key = station.die_key(place)
    if place in station.pointed.dice:
        rect = rect.move(0, -station.px(6))
        draw_ring(surface, rect, palette.GOOD, station.app.scale)
    face = die_face(station.panel.pool[place], rect.width)
    if station.live:
        face = animation.tumbled(station.panel.pool, place, rect.width)
    draw_centred(surface, face, station.slide(key, rect).center)
