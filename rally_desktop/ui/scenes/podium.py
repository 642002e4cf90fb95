"""The podium: each of the first three on a step, with what they built."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from rally_desktop.rig.pieces import Colour
from rally_desktop.rules.machine import Machine
from rally_desktop.table import Player
from rally_desktop.ui.paint import palette, posters
from rally_desktop.ui.paint.blocks import blank, put
from rally_desktop.ui.paint.cards import card_face
from rally_desktop.ui.paint.pawns import portrait
from rally_desktop.ui.paint.steps import Making, Steps
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.race.bench import Bench, draw_machine
from rally_desktop.ui.rig.art import CRAFT_SHAPE, craft, glow
from rally_desktop.ui.scenes.seat_widgets import marker
from rally_desktop.ui.widgets import cut_left

_WIDEST_STEP, _WINNERS_SHARE = 360, 1.25
_STEP_HEIGHTS = {1: (265, 215), 2: (225, 195), 3: (195, 175)}
"""In a tall room, and in a low one."""
_TALL_ROOM = 640
_LARGEST_CARD = 110


class Finisher(NamedTuple):
    seat: int
    player: Player
    place: int
    won: bool
    reach: str
    built: Machine | frozenset[Colour]
    """A machine, or the components of a Rig."""


def lanes(
    room: pygame.Rect, finishers: Sequence[Finisher], scale: float
) -> Iterator[tuple[pygame.Rect, Finisher]]:
    """Room for each step and all that is over it. The first stands between the others."""
    first, second, *third = finishers
    standing = [second, first, *third]
    shares = [_WINNERS_SHARE if each.won else 1 for each in standing]
    unit = min(_WIDEST_STEP * scale, room.width / sum(shares), room.height / 2)
    stage = room.inflate(round(unit * sum(shares)) - room.width, 0)
    for finisher, share in zip(standing, shares, strict=True):
        yield cut_left(stage, int(unit * share)).inflate(-round(6 * scale), 0), finisher


def paint_step(finisher: Finisher, scale: float, surface: pygame.Surface) -> Steps:
    def px(length: float) -> int:
        return round(length * scale)

    lane, player = surface.get_rect(), finisher.player
    usual, least = _STEP_HEIGHTS[finisher.place]
    height = px(usual if lane.height >= px(_TALL_ROOM) else least)
    pedestal = posters.podium_step(finisher.place, lane.width, height)
    step = put(surface, pedestal, midbottom=lane.midbottom)
    width, middle = round(lane.width * 0.76), (step.top + lane.width * 0.2 + step.bottom) // 2
    colour = palette.BRASS_LIT if finisher.won else palette.PARCHMENT
    name = line(player.name, px(34 if finisher.won else 27), colour, "bold", width)
    put(surface, name, midbottom=(step.centerx, middle + px(6)))
    reach = line(finisher.reach, px(22), palette.MUTED, width=width)
    put(surface, reach, midtop=(step.centerx, middle + px(2)))
    yield
    side = round(min(lane.width * 0.62, lane.height * (0.32 if finisher.won else 0.26)))
    headroom = min(step.top - side, round(lane.width * (1 if finisher.won else 0.7)))
    if isinstance(finisher.built, frozenset):
        vehicle = craft(finisher.built, min(headroom, round(lane.width / CRAFT_SHAPE)))
    else:
        vehicle = yield from _machine(finisher.built, (lane.width, headroom), px(_LARGEST_CARD))
    place = vehicle.get_rect(midbottom=(step.centerx, step.top + px(2)))
    surface.set_clip(lane.move_to(height=step.top))
    put(surface, glow(lane.width), center=place.center)  # Or dark wheels are lost in the night.
    surface.set_clip(None)
    roof = surface.blit(vehicle, place).top
    yield
    centre = step.centerx, roof - round(side * (0.5 if finisher.won else 0.42))
    if finisher.won:
        put(surface, posters.laurel(side), center=centre)
    face = round(side * 0.68)
    if player.inventor:
        put(surface, portrait(player.inventor, face), center=centre)
    else:
        put(surface, marker(player, finisher.seat, face), center=centre)


def paint_machine(machine: Machine, largest: int, surface: pygame.Surface) -> Steps:
    picture = yield from _machine(machine, surface.size, largest)
    put(surface, picture, center=surface.get_rect().center)


def _machine(machine: Machine, size: tuple[int, int], largest: int) -> Making[pygame.Surface]:
    """As large as fits, and then trimmed to its wheels."""
    picture, bench = blank(*size), Bench()
    bench.frame(machine, picture.get_rect(), largest)
    for part in machine:
        card_face(part.card, bench.size, pipes=part.valves)
        yield
    draw_machine(picture, machine, {part.id: bench.rect(part.cell) for part in machine})
    return picture.subsurface(picture.get_bounding_rect())
