"""The pause after a pick, in which it can still be taken back."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

import pygame

from rally_desktop import rules
from rally_desktop.rules import moves as m
from rally_desktop.rules.state import Phase
from rally_desktop.ui.form import is_key
from rally_desktop.ui.paint import palette
from rally_desktop.ui.race import zones
from rally_desktop.ui.race.forecast import Forecast
from rally_desktop.ui.race.work import Offer, Way
from rally_desktop.ui.tabletop import controls
from rally_desktop.ui.widgets import cut_bottom

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene

TAKE_BACK, PASS_ON = "Take it back", "Pass on"
_SECONDS = {"instant": 0.0, "pause": 2.5, "confirm": math.inf}


def pause(scene: RaceScene) -> float | None:
    """Seconds, if a pick made now has its own pause."""
    if scene.game.phase is not Phase.DRAFT or (scene.lesson and scene.lesson.scripted):
        return None
    return _SECONDS[scene.app.settings.picks]


def make(scene: RaceScene, move: m.Move) -> None:
    """The last seat's pick shows all the others, and could not be undone. So it waits unmade."""
    seconds = pause(scene) if isinstance(move, m.Build | m.Scrap | m.Stash) else None
    if not seconds or len(rules.waiting(scene.game)) > 1 or rules.check(scene.game, move):
        scene.submit(move)
        return
    sentence, _ = scene.table.kind.advise(scene.game, move)
    scene.work.offer = Offer(sentence, [Way(PASS_ON, move)], TAKE_BACK, scene.app.time + seconds)
    scene.pointer.focus(("button", PASS_ON))
    scene.refresh()


def advance(scene: RaceScene) -> None:
    offer = scene.work.offer
    if offer and offer.due <= scene.app.time:
        scene.put_back()
        scene.submit(offer.ways[0].move)


def begin_again(scene: RaceScene) -> None:
    """After a dialog, in which time has passed and the setting may have changed."""
    if is_unmade(scene) and (offer := scene.work.offer):
        scene.work.offer = offer._replace(due=scene.app.time + scene.grace())


def handle(scene: RaceScene, event: pygame.Event) -> bool:
    """The buttons lie where the card was dropped, so a double click must not reach them."""
    if not (is_unmade(scene) or is_pausing(scene)):
        return False
    if is_key(event, pygame.K_SPACE):
        controls.press(scene, PASS_ON)
        return True
    return event.type == pygame.MOUSEBUTTONDOWN and event.clicks > 1


def is_unmade(scene: RaceScene) -> bool:
    """Whether the last seat's pick is waiting."""
    return scene.work.offer is not None and scene.work.offer.refusing == TAKE_BACK


def is_pausing(scene: RaceScene) -> bool:
    """Whether a pick has been made, and can be undone."""
    table = scene.table
    return bool(pause(scene)) and table.leaving and not table.why_no_undo() and not scene.watching


def seconds_left(scene: RaceScene) -> float:
    """Infinite unless the hand is about to pass by itself."""
    if offer := scene.work.offer:
        return offer.due - scene.app.time
    return scene.resume_at - scene.app.time if is_pausing(scene) else math.inf


def lay(scene: RaceScene, area: pygame.Rect) -> None:
    px, room = scene.app.px, area.inflate(0, -scene.app.px(16))
    onward = cut_bottom(room, px(72), px(16))
    back = cut_bottom(room, px(56))
    undo = partial(controls.press, scene, "Undo")
    zones.button(scene, back, TAKE_BACK, undo, partial(Forecast, "", ["Ctrl+Z"]), size=24)
    tip = partial(Forecast, "", ["Settings can make a pick pass at once, or wait for you."])
    spot = zones.button(scene, onward, PASS_ON, scene.go_on, tip, "primary", size=27)
    scene.pointer.focus(spot.key)
    lay_fuse(scene, onward)


def lay_fuse(scene: RaceScene, button: pygame.Rect) -> None:
    """A line under the button burns down to the moment when it presses itself."""
    px = scene.app.px

    def paint(surface: pygame.Surface) -> None:
        share = seconds_left(scene) / _SECONDS["pause"]
        if 0 < share < math.inf:
            width = round((button.width - px(16)) * min(1, share))
            surface.fill(
                palette.BRASS_LIT, (button.left + px(8), button.bottom + px(4), width, px(5))
            )

    scene.painters.append(paint)
