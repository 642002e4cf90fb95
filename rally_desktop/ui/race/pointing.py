"""Which things on the table a move concerns, for hints and lessons to ring."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

import pygame

from rally_desktop.rules import moves as m
from rally_desktop.rules.dice import Die
from rally_desktop.ui.race import asking, tray, venting

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene


def point_out(scene: RaceScene, move: m.Move) -> list[pygame.Rect]:
    if scene.work.offer:
        return []
    rects = [spot.rect for key in keys_of(scene, move) if (spot := scene.pointer.find(key))]
    if isinstance(move, m.ChooseBranch):  # Its label stands within the spot's reach.
        rects = [rect.scale_by(0.6) for rect in rects]
    if isinstance(move, m.Build) and not move.layout and not scene.lesson:
        rects.append(scene.bench.rect(move.cell).clip(scene.areas.bench))
    return rects


def same_idea(made: m.Move, wanted: m.Move) -> bool:
    """A lesson does not mind where a card goes, or in which order dice are named."""
    match made, wanted:
        case m.Build(), m.Build():
            return made.card == wanted.card
        case m.Arrange(), m.Arrange():
            return True
        case m.Shed(), m.Shed():
            return made.part == wanted.part and bool(made.layout) == bool(wanted.layout)
        case m.Place(), m.Place():
            return made.part == wanted.part and sorted(made.dice) == sorted(wanted.dice)
        case m.Vent(), m.Vent():
            return sorted(made.dice) == sorted(wanted.dice)
    return made == wanted


def keys_of(scene: RaceScene, move: m.Move) -> list[Hashable]:
    """The keys of the spots to use, in order."""
    seat = scene.seat
    match move:
        case m.Build(card=name) | m.Scrap(card=name) | m.Stash(card=name):
            hand = [card.name for card in seat.hand]
            onto = ("scrap", move.gain) if isinstance(move, m.Scrap) else "stash"
            return [("hand", hand.index(name)), *[onto] * (not isinstance(move, m.Build))]
        case m.Place(part=part, dice=dice):
            return [*_dice(scene, *dice), ("part", part)]
        case m.Store(part=part, die=die):
            return [*_dice(scene, die), ("part", part)]
        case m.Reroll(die=die) | m.Raise(die=die):
            tool = "reroll" if isinstance(move, m.Reroll) else "raise"
            return [*_dice(scene, die), ("tinker", tool)]
        case m.UseChallenge(die=die):
            return [*_dice(scene, *filter(None, [die])), "challenge"]
        case m.Vent(dice=slotted):
            return _slots(scene, *slotted)
        case m.ChooseDie(die=die, part=part):
            return _dice(scene, die) if part is None else _slots(scene, m.Slotted(part, die))
        case m.Shed(part=int(part)) | m.Drop(part=int(part)) | m.ChooseCard(part=int(part)):
            return [("part", part)]
        case m.Play(card=name) | m.ChooseCard(card=name):
            return ["stash", ("boost", [card.name for card in seat.stash].index(name))]
        case m.Arrange(layout=layout):
            return [("part", place.part) for place in layout]
    return [_button(scene, move)]


def _button(scene: RaceScene, move: m.Move) -> Hashable:
    if isinstance(move, m.Bulb):
        return "bulb"
    if isinstance(move, m.ChooseBranch):
        return "branch", move.space
    if scene.asked is None:
        return "button", tray.finish_label(scene)
    if isinstance(move, m.Pass):
        return "button", asking.DECLINE.get(scene.asked.ask)
    return "button", asking.label_of(scene.asked, move) if move in scene.asked.answers else ""


def _dice(scene: RaceScene, *dice: Die) -> list[Hashable]:
    work = scene.work
    away = [die for place, die in enumerate(work.pool) if place not in work.in_tray()]
    wanted = list(dice)
    for die in away:
        if die in wanted:
            wanted.remove(die)
    return [("pool", place) for place in work.find(tuple(wanted))]


def _slots(scene: RaceScene, *slotted: m.Slotted) -> list[Hashable]:
    wanted = list(slotted)
    keys: list[Hashable] = []
    for fitted, slot, die in venting.slotted_dice(scene):
        if (fitted.id, die) in wanted:
            wanted.remove(m.Slotted(fitted.id, die))
            keys.append(("slot", fitted.id, slot))
    return keys
