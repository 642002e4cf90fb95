"""Moves that wait for a yes: losing parts, and layouts that the search proposes."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from rally_desktop import rules
from rally_desktop.core.phrases import counted
from rally_desktop.rules import layouts
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import losing, machine_after
from rally_desktop.rules.cards import Part
from rally_desktop.rules.machine import (
    Fitted,
    Layout,
    Machine,
    laid_out,
    open_valves,
)
from rally_desktop.ui.paint import icons
from rally_desktop.ui.paint.text import line, paragraph
from rally_desktop.ui.race import picks, zones
from rally_desktop.ui.race.forecast import Forecast, forecast, parts_words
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
    choices += [
        (way.label, partial(_accept, scene, way.move), way.style) for way in offer.ways[::-1]
    ]
    for label, press, style in choices[::-1]:
        width = max(px(150), line(label, px(24), face="bold").width + px(44))
        place = cut_right(room, width, px(14))
        place = place.move_to(height=px(62)).move_to(centery=room.centery)
        zones.button(scene, place, label, press, style=style, size=24)
        if label == picks.PASS_ON:
            picks.lay_fuse(scene, place)
    words = paragraph(offer.sentence, px(26), room.width - px(20))
    words = words.subsurface(words.get_bounding_rect())
    zones.picture(scene, words, words.get_rect(midright=room.move(-px(20), 0).midright))
    if shedding := plain_shedding(offer):
        _lay_second_clicks(scene, shedding)


def plain_shedding(offer: Offer) -> m.Shed | None:
    """The move, if the offer only asks whether to shed one part."""
    match offer.ways:
        case [Way(move=m.Shed(layout=()) as move, style="primary")]:
            return move
    return None


def _lay_second_clicks(scene: RaceScene, shedding: m.Shed) -> None:
    """A click on the marked part sheds it, and one on another part marks that instead."""
    for fitted in scene.machine:
        spot = scene.pointer.find(("part", fitted.id))
        if spot and fitted.id == shedding.part:
            spot.press = partial(_accept, scene, shedding)
            spot.tip = partial(Forecast, "Click again to shed it")
        elif spot:
            spot.press = partial(_lose_instead, scene, fitted.id)
            spot.tip = partial(Forecast, "", ["Parts go one at a time. Click for this one first."])


def _lose_instead(scene: RaceScene, part: int) -> None:
    scene.put_back()
    scene.settle_spots()
    lose(scene, part)


def way_shown(scene: RaceScene) -> Way | None:
    spot, ways = scene.pointer.spot, scene.work.offer.ways if scene.work.offer else []
    return next((way for way in ways if spot and spot.key == ("button", way.label)), None)


def commit(scene: RaceScene, move: m.Build | m.Arrange) -> None:
    """Make the move, but ask first if parts would fall off."""
    if rules.check(scene.game, move) is None and (names := _names(scene, move)):
        sentence = f"{parts_words(names)} would not connect, and would be discarded."
        _offer(scene, sentence, Way("Discard", move, "danger"))
    else:
        picks.make(scene, move)


def lose(scene: RaceScene, part: int) -> None:
    """Offer to lose the part, and if others hang on it, a layout that keeps them."""
    if scene.holding:
        scene.put_back()
    plain, keeping = _losses(scene, part)
    refusal = rules.check(scene.game, plain)
    if refusal and keeping is None:
        scene.refuse(refusal)
        return
    name = scene.seat.part(part).card.name
    others = _names(scene, plain, besides=part)
    verb = "Shed" if isinstance(plain, m.Shed) else "Discard"
    sentence = f"{verb} {name}?"
    if others:
        sentence += f" As it lies, {parts_words(others)} would fall off too."
    if isinstance(plain, m.Drop):
        sentence += " This pays for no damage."
    ways = [Way("Rearrange and keep the rest", keeping)] if keeping else []
    if refusal is None:
        label = {0: f"{verb} it", 1: "Lose both"}.get(len(others), f"Lose all {len(others) + 1}")
        ways.append(Way(label, plain, "danger" if others or verb == "Discard" else "primary"))
    _offer(scene, sentence, *ways)


def loss_tip(scene: RaceScene, fitted: Fitted) -> Forecast:
    plain, keeping = _losses(scene, fitted.id)
    notes = ["A rearrangement can keep the rest."] if keeping else []
    told = forecast(scene.game, plain, f"Lose {fitted.card.name}", notes)
    return replace(told, card=fitted)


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
        _offer(scene, f"Yours has {_shape(machine)}. Point at a layout to see it.", *ways)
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
        way = Way("Use it", m.Arrange(scene.shown, _after_staged(scene, layout)))
        _offer(scene, "This layout joins every part.", way)


def lay_make_room(scene: RaceScene, card: Part) -> None:
    """A drop zone for a card that fits only after rearranging."""
    px, found = scene.app.px, layouts.make_room(scene.machine, card, scene.game.turning)
    rect = pygame.Rect(0, 0, px(200), px(170))
    rect.midright = scene.areas.bench.move(-px(14), 0).midright
    press, label, says = None, "It cannot fit", "No layout was found with room for it: scrap it."
    if found:
        cell, turn, layout = found
        move = m.Build(scene.shown, card.name, cell, turn, _after_staged(scene, layout))
        press = partial(_offer, scene, f"{card.name} fits like this.", Way("Build it", move))
        label, says = "Rearrange to fit", "It fits if other parts move. Drop it here to see how."
    icon, tip = icons.icon("joints", px(56)), partial(Forecast, "", [says])
    zones.zone(scene, "make-room", rect, label, icon, press, tip, "no-valve")


def _losses(scene: RaceScene, part: int) -> tuple[m.Removal, m.Removal | None]:
    """Losing the part as things lie, and with a layout that keeps what hangs on it."""
    layout = tuple(place for place in scene.work.layout if place.part != part)
    plain = losing(scene.game, scene.seat, part, layout)
    moves = layouts.keep_rest(scene.machine, part, scene.game.turning) if part else None
    if not moves:
        return plain, None
    kept = tuple(place for place in _after_staged(scene, moves) if place.part != part)
    keeping = replace(plain, layout=kept)
    return plain, None if rules.check(scene.game, keeping) else keeping


def _after_staged(scene: RaceScene, layout: Layout) -> Layout:
    return tuple((scene.work.staged | {place.part: place for place in layout}).values())


def _names(scene: RaceScene, move: m.Move, besides: int | None = None) -> list[str]:
    doomed = machine_after(scene.seat, move)[1] - {besides}
    return [fitted.card.name for fitted in scene.seat.machine if fitted.id in doomed]


def _offer(scene: RaceScene, sentence: str, *ways: Way) -> None:
    scene.work.held, scene.work.offer, scene.refusal = None, Offer(sentence, list(ways)), None
    scene.pointer.focus(("button", ways[0].label if ways[0].style == "primary" else "Cancel"))
    scene.pointer.hush()
    scene.refresh()


def _accept(scene: RaceScene, move: m.Move) -> None:
    scene.put_back()
    scene.submit(move)
