"""The dice on the felt, and the two ways to spend a Cog on one."""

import math
from functools import partial

import pygame

from rally_desktop.core.phrases import counted
from rally_desktop.rules.state import Phase
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.paint.blocks import draw_centred
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import paragraph
from rally_desktop.ui.race.animation import Animation
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.tabletop.marks import draw_ring
from rally_desktop.ui.widgets import columns, cut_right

_LARGEST_DIE = 76
_RIM, _GAP, _FELT_INK = (14, 30, 24), (96, 132, 112), (140, 178, 156)


def lay(scene: RaceTable, animation: Animation) -> None:
    px, felt, panel = scene.app.px, scene.areas.pool, scene.panel
    scene.painters.append(lambda s: draw_panel(s, felt, palette.FELT, _RIM, px(16), px(3)))
    room = felt.inflate(-px(16), -px(16))
    if tools := panel.of_kind("tinker"):
        area = cut_right(room, min(px(250), room.width // 3), px(8))
        for key, rect in zip(tools, columns(area, len(tools)), strict=True):
            scene.zone(key, rect, icons.icon(key[1], px(44)))
    if not panel.pool:
        words = paragraph(_no_dice(scene), px(22), room.width - px(30), _FELT_INK, centred=True)
        scene.caption(words, words.get_rect(center=room.center))
    for place, rect in enumerate(_places(len(panel.pool), room, px(_LARGEST_DIE))):
        if ("pool", place) in panel.targets:
            scene.spot(("pool", place), rect)
            scene.ring_if_marked(("pool", place), rect)
            scene.painters.append(partial(_draw_die, scene, animation, place, rect))
        else:
            scene.gap(rect, _GAP)


def _no_dice(scene: RaceTable) -> str:
    phase = scene.game.phase
    stored = sum(bool(kept) for fitted in scene.seat.machine for kept in fitted.stored)
    if stored and phase in (Phase.DRAFT, Phase.VENT):
        return f"{counted(stored, 'stored die', 'stored dice')} will join the roll."
    drafting = phase is Phase.DRAFT and scene.client.playing == scene.shown
    return "No dice yet. Scrap a card to get some." if drafting else "No dice"


def _places(count: int, room: pygame.Rect, largest: int) -> list[pygame.Rect]:
    """The rows in which the dice are largest."""

    def pitch(rows: int) -> int:
        across = math.ceil(max(1, count) / rows)
        return min(largest * 9 // 8, room.width // across, room.height // rows)

    rows = max(range(1, 9), key=pitch)
    step, across = pitch(rows), math.ceil(count / rows)
    left, top = room.centerx - across * step // 2, room.centery - rows * step // 2
    return [
        pygame.Rect(left + n % across * step, top + n // across * step, step, step).scale_by(8 / 9)
        for n in range(count)
    ]


def _draw_die(
    scene: RaceTable, animation: Animation, place: int, rect: pygame.Rect, surface: pygame.Surface
) -> None:
    key = scene.die_key(place)
    if place in scene.pointed.dice:
        rect = rect.move(0, -scene.app.px(6))
        draw_ring(surface, rect, palette.GOOD, scene.app.scale)
    face = animation.tumbled(scene.panel.pool, place, rect.width)
    draw_centred(surface, face, scene.tweens.at(key, rect).center)
