"""The two escape craft, taking shape in the sky, and whose they are."""

import math

import pygame

from rally_desktop.rig import events as ev
from rally_desktop.rig.pieces import COLOURS, Colour
from rally_desktop.rig.state import SEATS
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.sprites import posed
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.rig import art
from rally_desktop.ui.rig.frame_state import Moment, eased
from rally_desktop.ui.rig.layout import outward
from rally_desktop.ui.rig.sparks import burst
from rally_desktop.ui.rig.tokens import LANDED

_BLADES = 0.215
"""The share of a craft's height that its rotor's blades take."""


def draw_crafts(moment: Moment) -> None:
    clip = moment.surface.get_clip()
    moment.surface.set_clip(moment.plan.sky.clip(clip))
    for seat in SEATS:
        if moment.game.over:
            _draw_ending(moment, seat)
        else:
            _draw_craft(moment, seat)
        if moment.words:
            _draw_name(moment, seat)
    moment.surface.set_clip(clip)


def _draw_craft(moment: Moment, seat: int) -> None:
    rect, mirrored = moment.plan.craft(seat), not seat
    fitted = frozenset(moment.game.players[seat].rig)
    before = frozenset(moment.beat.before.players[seat].rig) if moment.beat else fitted
    share = moment.span(LANDED, 0.8)
    steady = fitted if share == 1 else fitted & before
    moment.put(art.craft(steady, rect.height, mirrored), rect.center)
    for colour in fitted - before:
        part = art.craft_part(colour, rect.height, True, mirrored)
        if share < 1:
            drop = 0 if moment.calm else moment.plan.px(46) * (1 - share**2)
            moment.put(part, (rect.centerx, rect.centery - drop), share)
        middle = part.get_bounding_rect().move(rect.topleft).center
        burst(moment, "spark", middle, 80, moment.span(0.72, 1))
    for colour in before - fitted:
        part = art.craft_part(colour, rect.height, True, mirrored)
        moment.put(part, rect.center, 1 - moment.span(0, LANDED))


def _draw_ending(moment: Moment, seat: int) -> None:
    """A whole craft pulls away. Any other sinks into the clouds."""
    rect, px = moment.plan.craft(seat), moment.plan.px
    fitted = frozenset(moment.game.players[seat].rig)
    share = eased(moment.progress) if isinstance(moment.event, ev.Ended) else 1.0
    moving = not moment.calm and share < 1
    share = share if moving else 1.0
    picture = art.craft(fitted, rect.height, not seat)
    if seat not in moment.game.winners:
        sunk = pygame.transform.rotozoom(picture, outward(seat) * 16 * share, 1 - 0.25 * share)
        moment.put(sunk, (rect.centerx, rect.centery + px(84) * share), 1 - 0.35 * share)
        return

    def way(share: float) -> pygame.Vector2:
        climb = px(8) * math.sin(math.pi * share)
        return pygame.Vector2(rect.centerx + outward(seat) * px(64) * share, rect.centery - climb)

    moment.put(art.glow(px(420)), way(share), share)
    for puff in range(5):
        age = (puff + (share * 12) % 1) / 5
        behind = -outward(seat) * px(160 + 150 * age), px(74 + 26 * age)
        steam = posed("puff", px(40 + 10 * puff), 0, round(230 * (1 - age) * min(1, share * 5)))
        moment.put(steam, way(share) + behind)
    moment.put(_whirling(fitted, rect.height, seat, share) if moving else picture, way(share))


def _whirling(fitted: frozenset[Colour], height: int, seat: int, share: float) -> pygame.Surface:
    picture = art.craft(fitted, height, not seat).copy()
    top = pygame.Rect(0, 0, picture.width, round(height * _BLADES))
    width = top.width * max(0.15, abs(math.cos(12 * math.pi * share)))
    blades = pygame.transform.smoothscale(picture.subsurface(top), (width, top.height))
    picture.fill((0, 0, 0, 0), top)
    put(picture, blades, center=top.center)
    return picture


def _draw_name(moment: Moment, seat: int) -> None:
    game, px = moment.game, moment.plan.px
    player, room = game.players[seat], moment.plan.name_plate(seat)
    words = f"{len(COLOURS) - len(player.lacks())} / {len(COLOURS)}"
    count = line("Escaped!" if seat in game.winners else words, px(23), palette.PARCHMENT, "bold")
    name = line(player.name, px(27), palette.BRASS_LIT, "title", room.width - count.width - px(90))
    plate = room.inflate(name.width + count.width + px(84) - room.width, 0)
    draw_panel(moment.surface, plate, palette.NIGHT, palette.BRASS_DARK, px(22), px(2), alpha=215)
    dot = plate.left + px(24), plate.centery
    pygame.draw.aacircle(moment.surface, palette.SEATS[seat], dot, px(9))
    put(moment.surface, name, midleft=(plate.left + px(44), plate.centery))
    put(moment.surface, count, midright=(plate.right - px(20), dot[1] + px(1)))
