"""The targets on the bench: parts, the dice on them, the cells round them, and the tools."""

from functools import partial

import pygame

from rally_desktop.controls.race.pending import HeldCard
from rally_desktop.rules.dice import Die
from rally_desktop.rules.machine import Fitted, find, grid
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.paint.dice import die_face
from rally_desktop.ui.race.base import COLOURS, RaceTable
from rally_desktop.ui.race.bench import veil
from rally_desktop.ui.tabletop.marks import dashed, draw_tag
from rally_desktop.ui.widgets import Button, cut_top

_SNAP_REACH = 0.35
"""How much larger than its cell the place is where a card snaps."""
_TAGGED_CARD = 120
"""On a smaller card, the tag would hide what the card does."""
_TAGS = {"ready": "Click to fire", "short": "Needs more"}


def lay(scene: RaceTable) -> None:
    panel, px = scene.panel, scene.app.px
    for fitted in scene.machine:
        if ("part", fitted.id) in panel.targets:
            _lay_part(scene, fitted)
        elif find(panel.machine, fitted.id) is None:  # It is only proposed.
            scene.ring(scene.bench.rect(fitted.cell), palette.GOOD)
    _lay_dice(scene)
    if "held" in panel.targets:
        _lay_cells(scene)
    if "bench" in panel.targets:
        scene.spot("bench", scene.areas.bench, stop="stash" not in panel.targets)
    if "make-room" in panel.targets:
        edge = scene.areas.bench.move(-px(14), 0).midright
        rect = pygame.Rect(0, 0, px(200), px(170)).move_to(midright=edge)
        scene.zone("make-room", rect, icons.icon("joints", px(56)))
    if not scene.holding:
        _lay_tools(scene)


def _lay_part(scene: RaceTable, fitted: Fitted) -> None:
    px, key, rect = scene.app.px, ("part", fitted.id), scene.bench.rect(fitted.cell)
    scene.spot(key, rect, stop=True)
    mark = scene.panel.targets[key].mark
    if mark == "dim":
        scene.picture(veil(rect.width, (*palette.BLUEPRINT, 130)), rect)
    scene.ring_if_marked(key, rect if mark == "asked" else rect.inflate(-px(8), -px(8)))
    if mark in _TAGS and rect.width >= px(_TAGGED_CARD):
        centre, scale = (rect.centerx, rect.top + rect.height * 2 // 5), scene.app.scale
        scene.painters.append(lambda on: draw_tag(on, _TAGS[mark], centre, COLOURS[mark], scale))


def _lay_dice(scene: RaceTable) -> None:
    panel, parts = scene.panel, {fitted.id: fitted for fitted in scene.machine}
    for key in (*panel.of_kind("empty"), *panel.of_kind("slot"), *panel.of_kind("seated")):
        kind, *_, part, slot = key
        if (fitted := parts.get(part)) is None:
            continue
        rect, target = scene.bench.slot(fitted, slot), panel.targets[key]
        if kind == "seated":
            scene.painters.append(partial(_draw_seated, scene, key[1], rect))
        elif target.mark == "asked":  # Clean of its soot.
            die = Die(fitted.card.slots[slot], fitted.pips[slot])
            scene.picture(die_face(die, rect.width), rect)
        scene.ring_if_marked(key, rect)
        if target.verbs:
            scene.spot(key, rect)


def _draw_seated(scene: RaceTable, place: int, rect: pygame.Rect, surface: pygame.Surface) -> None:
    face = die_face(scene.panel.pool[place], rect.width)
    surface.blit(face, scene.tweens.at(scene.die_key(place), rect.move(0, -rect.height // 8)))


def _lay_cells(scene: RaceTable) -> None:
    """Those where the card fits lie on top, and reach further."""
    bench, targets, taken = scene.bench, scene.panel.targets, grid(scene.machine)
    moving = isinstance(scene.panel.held, HeldCard) and scene.panel.held.source == "part"
    for key in sorted(scene.panel.of_kind("cell"), key=lambda key: targets[key].mark):
        (_, x, y), fits = key, targets[key].mark == "lit"
        outline, reach = bench.rect((x, y)), round(bench.size * _SNAP_REACH) * (fits and not moving)
        if rect := outline.inflate(reach, reach).clip(scene.board if fits else scene.areas.bench):
            beside = moving and any((x + a, y + b) in taken for a in (-1, 0, 1) for b in (-1, 0, 1))
            scene.spot(key, rect, stop=fits or beside).outline = outline
        if fits and (rect := outline.clip(scene.areas.bench.inflate(0, -scene.app.px(8)))):
            scene.picture(dashed(rect.size, palette.GOOD, scene.app.scale, 0.16), rect)


def _lay_tools(scene: RaceTable) -> None:
    px, label = scene.app.px, "Show track" if scene.expanded else "Enlarge"
    room = scene.areas.tools.inflate(-px(20), -px(20))
    tip = "Spread the bench over the track, or put it back (E)."
    scene.command(Button(cut_top(room, px(42), px(8)), label, scene.expand, tip=tip, size=21))
    for key in scene.panel.of_kind("tool"):
        scene.button(key, cut_top(room, px(42), px(8)), 21)
