"""Moves that wait for a yes, and the layouts that the search proposes."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

import pygame

from rally_desktop import rules
from rally_desktop.core.phrases import counted
from rally_desktop.rules import layouts
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import machine_after
from rally_desktop.rules.cards import Part
from rally_desktop.rules.machine import (
    Layout,
    Machine,
    find,
    laid_out,
    open_valves,
)
from rally_desktop.ui.paint import icons
from rally_desktop.ui.paint.text import line, paragraph
from rally_desktop.ui.race import picks, zones
from rally_desktop.ui.race.forecast import Forecast, parts_words
from rally_desktop.ui.race.work import Offer, Way
from rally_desktop.ui.tabletop.spots import Action
from rally_desktop.ui.widgets import cut_right
from rally_desktop.ui.widgets.theme import Style

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene


def lay(scene: RaceScene) -> None:
    """An offer takes the whole tray."""
    offer, px = scene.work.offer, scene.app.px
    if offer is None:
        return
    room = scene.areas.tray.inflate(-px(60), -px(30))
    choices: list[tuple[str, Action, Style]] = [(offer.refusing, scene.put_back, "plain")]
    choices += [(way.label, partial(accept, scene, way), way.style) for way in offer.ways[::-1]]
    for label, press, style in choices[::-1]:
        width = max(px(150), line(label, px(24), face="bold").width + px(44))
        place = cut_right(room, width, px(14))
        place = place.move_to(height=px(62)).move_to(centery=room.centery)
        zones.button(scene, place, label, press, style=style, size=24)
        if label == picks.PASS_ON:
            picks.lay_fuse(scene, place)
    for fitted in scene.machine:
        if find(scene.seat.machine, fitted.id) is None:
            zones.ring(scene, scene.bench.rect(fitted.cell))
    words = paragraph(offer.sentence, px(26), room.width - px(20))
    words = words.subsurface(words.get_bounding_rect())
    zones.picture(scene, words, words.get_rect(midright=room.move(-px(20), 0).midright))


def way_shown(scene: RaceScene) -> Way | None:
    spot, ways = scene.pointer.spot, scene.work.offer.ways if scene.work.offer else []
    return next((way for way in ways if spot and spot.key == ("button", way.label)), None)


def commit(scene: RaceScene, move: m.Build | m.Arrange) -> None:
    """Make the move, but ask first if parts would fall off."""
    if rules.check(scene.game, move) is None and (names := doomed_names(scene, move)):
        sentence = f"{parts_words(names)} would not connect, and would be discarded."
        propose(scene, sentence, Way("Discard", move, "danger"))
    else:
        picks.make(scene, move)


def tidy(scene: RaceScene) -> None:
    """Fewer open valves please the Crowds, and fewer rows make the cards larger."""
    machine, turning = scene.seat.machine, scene.game.turning
    found = filter(None, (layouts.tidy(machine, turning), layouts.lower(machine, turning)))
    ways: list[Way] = []
    lowest = math.inf
    for layout in sorted(found, key=lambda layout: _measures(laid_out(machine, layout))):
        tidied = laid_out(machine, layout)
        if layouts.rows(tidied) < lowest:
            lowest, move = layouts.rows(tidied), m.Arrange(scene.shown, layout)
            ways.append(Way(_shape(tidied), move, "plain" if ways else "primary"))
    if ways:
        sentence = "Point at a layout to see it." if ways[1:] else "Take this layout instead?"
        propose(scene, f"Yours has {_shape(machine)}. {sentence}", *ways)
    else:
        scene.app.toast("No layout with fewer open valves or rows was found.")


def _measures(machine: Machine) -> tuple[int, int]:
    return open_valves(machine), layouts.rows(machine)


def _shape(machine: Machine) -> str:
    valves, rows = _measures(machine)
    return f"{counted(valves, 'open valve')} in {counted(rows, 'row')}"


def join_up(scene: RaceScene) -> None:
    layout = layouts.reconnect(scene.machine, scene.game.turning)
    if layout is None:
        scene.app.toast("No way to join every part was found.")
    else:
        way = Way("Use it", m.Arrange(scene.shown, after_staged(scene, layout)))
        propose(scene, "This layout joins every part.", way)


def lay_make_room(scene: RaceScene, card: Part) -> None:
    """A drop zone for a card that fits only after rearranging."""
    px, found = scene.app.px, layouts.make_room(scene.machine, card, scene.game.turning)
    rect = pygame.Rect(0, 0, px(200), px(170))
    rect.midright = scene.areas.bench.move(-px(14), 0).midright
    press, label, says = None, "It cannot fit", "No layout was found with room for it: scrap it."
    if found:
        cell, turn, layout = found
        move = m.Build(scene.shown, card.name, cell, turn, after_staged(scene, layout))
        press = partial(propose, scene, f"{card.name} fits like this.", Way("Build it", move))
        label, says = "Rearrange to fit", "It fits if other parts move. Drop it here to see how."
    icon, tip = icons.icon("joints", px(56)), partial(Forecast, "", [says])
    zones.zone(scene, "make-room", rect, label, icon, press, tip, "no-valve")


def after_staged(scene: RaceScene, layout: Layout) -> Layout:
    return tuple((scene.work.staged | {place.part: place for place in layout}).values())


def doomed_names(scene: RaceScene, move: m.Move, besides: int | None = None) -> list[str]:
    doomed = machine_after(scene.seat, move)[1] - {besides}
    return [fitted.card.name for fitted in scene.seat.machine if fitted.id in doomed]


def propose(scene: RaceScene, sentence: str, *ways: Way) -> None:
    scene.work.held, scene.work.offer, scene.refusal = None, Offer(sentence, list(ways)), None
    scene.pointer.focus(("button", ways[0].label if ways[0].style == "primary" else "Cancel"))
    scene.pointer.hush()
    scene.refresh()


def accept(scene: RaceScene, way: Way) -> None:
    scene.put_back()
    scene.submit(*way.moves)
