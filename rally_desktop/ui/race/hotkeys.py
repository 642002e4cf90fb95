"""Single keys for the common chores."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from rally_desktop.rules import moves as m
from rally_desktop.rules.questions import Ask
from rally_desktop.ui.form import ARROWS
from rally_desktop.ui.race import asking, building, losses, pool, tray
from rally_desktop.ui.tabletop import controls

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene

KEYS = (
    ("R, wheel", "Turn the held card"),
    ("D, G", "Scrap the card for dice, or for Cogs"),
    ("M", "Move the part pointed at"),
    ("Delete", "Give up the part pointed at"),
    ("R, +", "Reroll or raise the die pointed at"),
    ("B", "Flip the bulb"),
    ("S", "Open your stash of Boosts"),
    ("C", "Use the Challenge here"),
    ("1 to 9", "Answer a choice"),
    ("F", "Finish the phase, or decline"),
    ("T", "Tidy the machine"),
    ("E", "Enlarge the bench"),
    ("Ctrl+arrows", "Look along the track"),
    ("Page Up, Down", "Zoom the track"),
    ("Home, End", "Your pawn, or the whole course"),
)
_SPOTS = {pygame.K_b: "bulb", pygame.K_s: "stash", pygame.K_c: "challenge"}
_SCRAPS = {pygame.K_d: "dice", pygame.K_g: "cogs"}
_ZOOMS = {pygame.K_PAGEUP: 1.25, pygame.K_PAGEDOWN: 0.8}


def handle(scene: RaceScene, event: pygame.Event) -> bool:
    if event.type != pygame.KEYDOWN or scene.table.curtain:
        return False
    if scene.app.ctrl:
        if event.key in ARROWS:
            scene.road.strip.pan(*(scene.app.px(160) * way for way in ARROWS[event.key]))
        return event.key in ARROWS
    if event.key in _ZOOMS:
        scene.road.strip.zoom(_ZOOMS[event.key])
    elif event.key == pygame.K_HOME:
        scene.road.follow(scene.shown)
    elif event.key == pygame.K_END:
        scene.road.strip.frame(())
    elif event.key == pygame.K_e:
        building.expand(scene)
    elif event.key in _SCRAPS:
        _scrap(scene, _SCRAPS[event.key])
    else:
        return scene.acting and not scene.holding and _act(scene, event)
    return True


def _scrap(scene: RaceScene, gain: str) -> None:
    """The card that is held, or pointed at."""
    spot = scene.pointer.spot
    if spot and spot.kind == "hand" and spot.lift:
        spot.lift()
        scene.settle_spots()
    if (zone := scene.pointer.find(("scrap", gain))) and zone.press:
        zone.press()


def _act(scene: RaceScene, event: pygame.Event) -> bool:
    key, asked = event.key, scene.asked
    if key in _SPOTS:
        if (spot := scene.pointer.find(_SPOTS[key])) and spot.press:
            spot.press()
    elif key == pygame.K_t:
        controls.press(scene, "Tidy")
    elif key == pygame.K_f:
        label = asking.DECLINE.get(asked.ask) if asked else tray.finish_label(scene)
        controls.press(scene, label or "")
    elif asked and asked.ask in (Ask.GROUP, Ask.ORDER):
        if not 0 <= key - pygame.K_1 < min(9, len(asked.answers)):
            return False
        scene.submit(asked.answers[key - pygame.K_1])
    else:
        return _act_on_pointed(scene, event)
    return True


def _act_on_pointed(scene: RaceScene, event: pygame.Event) -> bool:
    spot = scene.pointer.spot
    match spot and spot.key:
        case ("part", int(part)) if spot and spot.lift and event.key in (pygame.K_m, pygame.K_r):
            spot.lift()
            if event.key == pygame.K_r:
                scene.settle_spots()
                scene.turn(1)
        case ("part", int(part)) if spot and spot.lift and event.key == pygame.K_DELETE:
            losses.lose(scene, part)
        case ("pool", int(place)) if event.key == pygame.K_r:
            pool.tinker(scene, m.Reroll, place)
        case ("pool", int(place)) if event.unicode in ("+", "="):
            pool.tinker(scene, m.Raise, place)
        case _:
            return False
    return True
