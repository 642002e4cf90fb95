"""Single keys for the common chores."""

import pygame

from rally_desktop.controls.panel import Key
from rally_desktop.ui.form import ARROWS
from rally_desktop.ui.input import DELETE
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.choices import as_drawn

KEYS = (
    ("R, wheel", "Turn the held card"),
    ("D, G", "Scrap the card for dice, or for Cogs"),
    ("M", "Move the part pointed at"),
    ("Delete", "Give up the part pointed at"),
    ("R, +", "Reroll or raise the die pointed at"),
    ("B", "Flip the bulb"),
    ("S", "Open your stash of Boosts"),
    ("C", "Use the Challenge here"),
    ("1 to 9", "Take that choice, or else that play"),
    ("F", "Finish the phase, or decline"),
    ("T", "Tidy the machine"),
    ("E", "Enlarge the bench"),
    ("N", "Go to the next person’s bench"),
    ("Ctrl+arrows", "Look along the track"),
    ("Page Up, Down", "Zoom the track"),
    ("Home, End", "The race, or the whole course"),
)
_TARGETS: dict[int, Key] = {
    pygame.K_b: "bulb",
    pygame.K_s: "stash",
    pygame.K_c: "challenge",
    pygame.K_f: "finish",
    pygame.K_t: ("tool", "tidy"),
}
_SCRAPS = {pygame.K_d: "dice", pygame.K_g: "cogs"}
_ZOOMS = {pygame.K_PAGEUP: 1.25, pygame.K_PAGEDOWN: 0.8}


def handle(scene: RaceTable, event: pygame.Event) -> bool:
    if event.type != pygame.KEYDOWN:
        return False
    if scene.app.ctrl:
        if event.key in ARROWS:
            scene.strip.pan(*(scene.app.px(160) * way for way in ARROWS[event.key]))
        return event.key in ARROWS
    if event.key in _ZOOMS:
        scene.strip.zoom(_ZOOMS[event.key])
    elif event.key == pygame.K_HOME:
        scene.strip.follow(scene.shown)
    elif event.key == pygame.K_END:
        scene.strip.frame(())
    elif event.key == pygame.K_e:
        scene.expand()
    elif event.key in _SCRAPS:
        _take_to(scene, "hand", ("scrap", _SCRAPS[event.key]))
    elif scene.holding:
        return False
    elif event.key == pygame.K_n:
        _take_next(scene)
    elif pygame.K_1 <= event.key <= pygame.K_9:
        offered = as_drawn(scene.panel) or scene.panel.of_kind("play")
        if (number := event.key - pygame.K_1) < len(offered):
            scene.click(offered[number])
    elif event.key in _TARGETS:
        scene.click(_TARGETS[event.key])
    else:
        return _act_on_pointed(scene, event)
    return True


def _take_next(scene: RaceTable) -> None:
    """Those who have a move to make come first."""
    client = scene.client
    others = [seat for seat in client.people if client.may_take_mouse(seat)]
    if others:
        scene.take(min(others, key=lambda seat: (not client.can_act(seat), seat < scene.shown)))


def _take_to(scene: RaceTable, kind: str, zone: Key) -> None:
    """Drop there what is held, or else the thing of that kind that is pointed at."""
    spot = scene.pointer.spot
    if zone in scene.panel.targets:
        if spot and spot.kind == kind and spot.lift:
            spot.lift()
        scene.click(zone)


def _act_on_pointed(scene: RaceTable, event: pygame.Event) -> bool:
    spot = scene.pointer.spot
    if spot is None or spot.lift is None:
        return False
    if spot.kind == "part" and event.key in (pygame.K_m, pygame.K_r):
        spot.lift()
        scene.settle_spots()
        return event.key == pygame.K_m or scene.turn()
    if spot.kind == "part" and event.key in DELETE:
        scene.act("remove", spot.key)
    elif spot.kind == "pool" and event.key in (pygame.K_r, pygame.K_PLUS):
        _take_to(scene, "pool", ("tinker", "reroll" if event.key == pygame.K_r else "raise"))
    else:
        return False
    return True
