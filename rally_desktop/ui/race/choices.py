"""The answers to a question or for a marked die, in the tray, where they hide nothing."""

import math
from typing import Any

import pygame

from rally_desktop.controls.panel import Panel
from rally_desktop.rules.tasks import Bulbs, Ordering, Slash
from rally_desktop.ui.paint import cards, icons, palette
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import paragraph
from rally_desktop.ui.race.station import Station
from rally_desktop.ui.tabletop.pointer import Spot
from rally_desktop.ui.widgets import columns, cut_bottom, rows

_ROW, _GAP, _ICON, _LEAST_WIDTH = 52, 4, 32, 220


def as_drawn(panel: Panel) -> list[Any]:
    """Plain answers come first, and so keep their places when a slash is asked again."""
    return sorted(panel.of_kind("choice"), key=len)


def lay(station: Station) -> None:
    """They stand in for the plays. Very many rise over the foot of the bench."""
    px, keys, area = station.px, as_drawn(station.panel), station.areas.hand
    if not keys:
        return
    across = max(1, min(area.width // px(_LEAST_WIDTH), max(2, math.ceil(len(keys) / 2))))
    down = max(2, math.ceil(len(keys) / across))
    notes = dict.fromkeys(filter(None, (station.panel.targets[key].note for key in keys)))
    note = paragraph(" ".join(notes), px(20), area.width, centred=True)
    height = down * px(_ROW + _GAP) - px(_GAP)
    room = area.move_to(height=max(area.height, height + note.height * bool(notes)))
    frame = (room := room.move_to(bottom=area.bottom)).inflate(px(8), px(8))
    station.add(Spot("choices", frame, stop=False))
    station.painters.append(lambda s: draw_panel(s, frame, palette.NIGHT, palette.BRASS, px(12), 2))
    grid = rows(cut_bottom(room, height), down, px(_GAP))
    places = [place for row in grid for place in columns(row, across, px(_GAP))]
    for key, place in zip(keys, places, strict=False):
        station.offer(key, place, _icon(station, key[1]))
    if notes:
        station.caption(note, note.get_rect(center=room.center))


def _icon(station: Station, number: object) -> pygame.Surface | None:
    size, asked = station.px(_ICON), station.panel.asked
    if not isinstance(number, int):
        return None
    match asked and asked.task:
        case Bulbs(parts):
            return cards.mini_card(parts[number].card, size)
        case Slash(groups=groups):
            return icons.effect_icon(groups[number][0]._replace(times=1), size)
        case Ordering(effects=effects):
            return icons.effect_icon(effects[number]._replace(times=1), size)
    return None
