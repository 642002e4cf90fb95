"""Dice into parts: proposing, seating, firing and storing them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from rally_desktop.core.refusal import Refusal
from rally_desktop.rules import check
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import could_join, proposed_dice, why_not_fire
from rally_desktop.rules.checks import why_not_slots
from rally_desktop.rules.machine import Fitted
from rally_desktop.rules.state import Phase
from rally_desktop.ui import sound
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.dice import die_face
from rally_desktop.ui.race import zones
from rally_desktop.ui.race.forecast import Forecast, forecast, power_words
from rally_desktop.ui.race.held import die_key
from rally_desktop.ui.race.work import HeldDice
from rally_desktop.ui.tabletop.marks import draw_tag
from rally_desktop.ui.tabletop.spots import Spot

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene

_TAGGED_CARD = 120
"""On a smaller card, the tag would hide what the card does."""


def lay(scene: RaceScene) -> None:
    thing = scene.work.held
    for fitted in scene.machine if scene.acting else ():
        spot = scene.pointer.find(("part", fitted.id))
        if spot and isinstance(thing, HeldDice):
            _lay_target(scene, spot, fitted, thing.dice)
        elif spot and thing is None and scene.free_to_move and spot.press is None:
            _lay_proposal(scene, spot, fitted)
    for fitted in scene.machine:
        if fitted.id in scene.work.seated:
            _lay_seated(scene, fitted)


def _move(scene: RaceScene, fitted: Fitted, places: list[int]) -> m.Place | m.Store:
    dice = scene.work.dice(places)
    if scene.game.phase is Phase.DAMAGE:
        return m.Store(scene.shown, fitted.id, dice[0])
    return m.Place(scene.shown, fitted.id, dice)


def _judge(scene: RaceScene, fitted: Fitted, places: list[int]) -> tuple[Refusal | None, bool]:
    """Why these dice cannot lie there, and whether they should wait for more."""
    work, move = scene.work, _move(scene, fitted, places)
    refusal = check(scene.game, move)
    if isinstance(move, m.Store) or (refusal and refusal.code != "power"):
        return refusal, False
    spare = work.dice([place for place in work.in_tray() if place not in places])
    waits = why_not_slots(fitted, move.dice) is None and could_join(fitted, move.dice, spare)
    return None if waits else refusal, waits


def _lay_target(scene: RaceScene, spot: Spot, fitted: Fitted, held: list[int]) -> None:
    places = scene.work.seated.get(fitted.id, []) + held
    refusal, waits = _judge(scene, fitted, places)
    spot.press = partial(_drop, scene, fitted, places)
    spot.tip = partial(_target_tip, scene, fitted, places, waits)
    if refusal is None:
        zones.ring(scene, spot.rect.inflate(-scene.app.px(8), -scene.app.px(8)))
        if scene.pointer.focused_key == ("pool", held[-1]):
            scene.pointer.focus(spot.key)
    else:
        zones.dim(scene, spot.rect)


def _target_tip(scene: RaceScene, fitted: Fitted, places: list[int], waits: bool) -> Forecast:
    move = _move(scene, fitted, places)
    if isinstance(move, m.Store):
        return forecast(scene.game, move, "Store it", ["It will be rolled in the next round."])
    if waits and (refusal := check(scene.game, move)):
        said = [refusal.sentence, "Seat it, and add another."]
        return Forecast(power_words(scene.game, move), said, "warning")
    return forecast(scene.game, move, notes=["It waits in its slot: more dice can join."] * waits)


def _drop(scene: RaceScene, fitted: Fitted, places: list[int]) -> None:
    refusal, waits = _judge(scene, fitted, places)
    move = _move(scene, fitted, places)
    scene.put_back()
    if refusal:
        scene.refuse(refusal)
    elif waits:
        _seat(scene, fitted, places)
    else:
        scene.submit(move)


def _seat(scene: RaceScene, fitted: Fitted, places: list[int]) -> None:
    scene.work.seated[fitted.id], scene.refusal = places, None
    sound.play("drop")
    scene.refresh()


def _lay_proposal(scene: RaceScene, spot: Spot, fitted: Fitted) -> None:
    """One click seats the dice that suit the part, and the next one fires it."""
    work, game = scene.work, scene.game
    if seated := work.seated.get(fitted.id):
        move = _move(scene, fitted, seated)
        spot.press = partial(scene.submit, move)
        spot.tip = partial(_tip, scene, fitted, seated, "Click to fire.")
        return
    spare = work.dice(work.in_tray())
    if game.phase is Phase.RACE:
        if places := work.find(proposed_dice(game, scene.seat, fitted, spare)):
            spot.press = partial(_seat, scene, fitted, places)
            spot.tip = partial(_tip, scene, fitted, places, "Click to seat these dice.")
            for slot in _slots_for(scene, fitted, places):
                zones.ring(scene, slot)
        elif fitted.card.slots and not work.staged:
            # A click means "fire" here too, and must not lift the part instead.
            spot.press = partial(_refuse, scene, fitted)
    elif game.phase is Phase.DAMAGE:
        stores = [[place] for place in work.in_tray() if fitted.stored]
        if places := next((one for one in stores if not _judge(scene, fitted, one)[0]), []):
            spot.press = partial(scene.submit, _move(scene, fitted, places))
            spot.tip = partial(_tip, scene, fitted, places, "Click to store this die.")
            zones.ring(scene, spot.rect.inflate(-scene.app.px(8), -scene.app.px(8)))


def _refuse(scene: RaceScene, fitted: Fitted) -> None:
    spare = scene.work.dice(scene.work.in_tray())
    if refusal := why_not_fire(scene.game, scene.seat, fitted, spare):
        scene.refuse(refusal)


def _tip(scene: RaceScene, fitted: Fitted, places: list[int], note: str) -> Forecast:
    told = forecast(scene.game, _move(scene, fitted, places))
    notes = ["Add another die, or take them back."] if told.tone == "bad" else [note]
    return replace(told, lines=[*told.lines, *notes], card=fitted, dice=tuple(places))


def _slots_for(scene: RaceScene, fitted: Fitted, places: list[int]) -> Iterator[pygame.Rect]:
    """Where each of the dice would lie."""
    slots = list(zip(fitted.card.slots, fitted.pips, strict=True))
    for die in scene.work.dice(places):
        slot = slots.index((die.colour, 0))
        slots[slot] = die
        yield scene.bench.slot(fitted, slot)


def _lay_seated(scene: RaceScene, fitted: Fitted) -> None:
    px, places = scene.app.px, scene.work.seated[fitted.id]
    rect = scene.bench.rect(fitted.cell)
    ready = check(scene.game, _move(scene, fitted, places)) is None
    colour = palette.GOOD if ready else palette.WARNING
    zones.ring(scene, rect.inflate(-px(8), -px(8)), colour)
    for place, where in zip(places, _slots_for(scene, fitted, places), strict=True):
        scene.painters.append(partial(_draw_seated, scene, place, where))
        if not scene.holding:
            note = "Click the card to fire it, or this die to take it back."
            tip = partial(_tip, scene, fitted, places, note)
            back, lift = partial(_take_back, scene, place), partial(_lift_seated, scene, place)
            scene.pointer.add(Spot(("seated", place), where, back, tip, lift))
    words = "Click to fire" if ready else "Needs more"
    centre = rect.centerx, rect.top + rect.height * 2 // 5
    if rect.width >= px(_TAGGED_CARD):
        scene.painters.append(lambda s: draw_tag(s, words, centre, colour, scene.app.scale))


def _draw_seated(scene: RaceScene, place: int, rect: pygame.Rect, surface: pygame.Surface) -> None:
    face = die_face(scene.work.pool[place], rect.width)
    surface.blit(face, scene.glides.at(die_key(scene, place), rect.move(0, -rect.height // 8)))


def _take_back(scene: RaceScene, place: int) -> None:
    scene.work.unseat(place)
    scene.refresh()


def _lift_seated(scene: RaceScene, place: int) -> None:
    scene.work.unseat(place)
    scene.hold(HeldDice([place]))
