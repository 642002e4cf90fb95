"""Dice in their slots: venting them with Cogs, and choosing one to discard."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from rally_desktop.core.phrases import counted
from rally_desktop.rules import check
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import venting_clear
from rally_desktop.rules.dice import Die
from rally_desktop.rules.machine import Fitted
from rally_desktop.rules.play import PIPS_PER_COG
from rally_desktop.rules.questions import Ask
from rally_desktop.rules.state import Phase
from rally_desktop.ui import sound
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.dice import die_face
from rally_desktop.ui.race import asking, zones
from rally_desktop.ui.race.forecast import Forecast, forecast
from rally_desktop.ui.tabletop.spots import Spot

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene

_Place = tuple[int, int]
"""A part and one of its slots."""


def one_cog(die: Die) -> str:
    """The label for one Cog spent on this die alone."""
    if die.pips > PIPS_PER_COG:
        return f"Take {PIPS_PER_COG} pips off: 1 Cog"
    return "Only this die: 1 Cog"


def lay(scene: RaceScene) -> None:
    if not scene.acting or scene.holding:
        return
    if scene.asked and scene.asked.ask is Ask.SLOTTED_DIE:
        _dim_all_but(scene, scene.asked.answers)
    if scene.asked is None and scene.game.phase is Phase.VENT and not scene.work.staged:
        _widen_targets(scene)
    marked = None
    for fitted, slot, die in slotted_dice(scene):
        spot = Spot(("slot", fitted.id, slot), scene.bench.slot(fitted, slot), topic="vent")
        answer = m.ChooseDie(scene.shown, die, fitted.id)
        if scene.asked and answer in scene.asked.answers:
            spot.press = partial(_make, scene, [(fitted.id, slot)], answer)
            spot.tip = partial(forecast, scene.game, answer, "Free this slot")
            _single_out(scene, die, spot.rect)
        elif scene.asked is None and scene.game.phase is Phase.VENT:
            _offer_vent(scene, spot, (fitted.id, slot))
            marked = fitted if scene.work.marked == (fitted.id, slot) else marked
        else:
            continue
        scene.pointer.add(spot)
    if marked and scene.work.marked:
        card = scene.bench.rect(marked.cell)
        zones.ring(scene, card, palette.WARNING)
        _lay_choices(scene, scene.work.marked, card)


def slotted_dice(scene: RaceScene) -> Iterator[tuple[Fitted, int, Die]]:
    for fitted in scene.machine:
        for slot, (colour, pips) in enumerate(zip(fitted.card.slots, fitted.pips, strict=True)):
            if pips:
                yield fitted, slot, Die(colour, pips)


def _single_out(scene: RaceScene, die: Die, slot: pygame.Rect) -> None:
    zones.picture(scene, die_face(die, slot.width), slot)
    zones.ring(scene, slot, palette.WARNING)


def _widen_targets(scene: RaceScene) -> None:
    """A click that misses a die marks the part's lowest, and does not lift the part."""
    for fitted in scene.machine:
        if fitted.dice and (spot := scene.pointer.find(("part", fitted.id))):
            lowest = fitted.pips.index(min(filter(None, fitted.pips)))
            spot.press = partial(_mark, scene, (fitted.id, lowest))


def _dim_all_but(scene: RaceScene, answers: Sequence[m.Move]) -> None:
    parts = {answer.part for answer in answers if isinstance(answer, m.ChooseDie)}
    for fitted in scene.machine:
        if fitted.id not in parts:
            zones.dim(scene, scene.bench.rect(fitted.cell))


def _on_bench(scene: RaceScene, part: int) -> Fitted:
    return next(fitted for fitted in scene.machine if fitted.id == part)


def _slotted(scene: RaceScene, place: _Place) -> m.Slotted:
    fitted, slot = _on_bench(scene, place[0]), place[1]
    return m.Slotted(fitted.id, Die(fitted.card.slots[slot], fitted.pips[slot]))


def _offer_vent(scene: RaceScene, spot: Spot, place: _Place) -> None:
    target, marked = _slotted(scene, place), scene.work.marked
    if marked and marked != place:
        both = m.Vent(scene.shown, (_slotted(scene, marked), target))
        spot.press = partial(_make, scene, [marked, place], both)
        spot.tip = partial(forecast, scene.game, both, "1 pip off each, for 1 Cog")
        zones.ring(scene, spot.rect)
        return
    spot.press, spot.tip = partial(_mark, scene, place), partial(_clear_tip, scene, target)
    if marked:
        spot.double, spot.tip = partial(_clear, scene, place), None
        _single_out(scene, target.die, spot.rect)
    elif check(scene.game, m.Vent(scene.shown, (target,))) is None:
        zones.ring(scene, spot.rect)


def _mark(scene: RaceScene, place: _Place) -> None:
    if refusal := check(scene.game, m.Vent(scene.shown, (_slotted(scene, place),))):
        scene.refuse(refusal)
        return
    scene.work.marked = None if scene.work.marked == place else place
    scene.refusal = None
    sound.play("click")
    scene.refresh()


def _clear(scene: RaceScene, place: _Place) -> None:
    _make(scene, [place], *venting_clear(scene.seat, _slotted(scene, place)))


def _make(scene: RaceScene, places: Sequence[_Place], *moves: m.Move) -> None:
    for part, slot in places:
        scene.slots.touch(scene.shown, _on_bench(scene, part), slot)
    if not scene.submit(*moves):
        scene.slots.forget_touches()


def _clear_tip(scene: RaceScene, target: m.Slotted) -> Forecast:
    vents, cogs = venting_clear(scene.seat, target), scene.seat.cogs
    if refusal := check(scene.game, vents[0]):
        return Forecast("", [refusal.sentence], "bad")
    title = f"{target.die}: {counted(len(vents), 'Cog')} to clear"
    if len(vents) > cogs:
        return Forecast(title, [f"You have {cogs}. Click it to vent part of the way."], "warning")
    said = [_spare_pip(scene, vents[-1]), "Double-click to clear it, or click for other ways."]
    return Forecast(title, [*filter(None, said)], "good")


def _spare_pip(scene: RaceScene, vent: m.Vent) -> str:
    return "".join(
        f"The spare pip comes off {die} in {scene.seat.part(part).card.name}."
        for part, die in vent.dice[1:]
    )


def _lay_choices(scene: RaceScene, place: _Place, beside: pygame.Rect) -> None:
    target = _slotted(scene, place)
    vents, one = venting_clear(scene.seat, target), m.Vent(scene.shown, (target,))
    choices = []
    if len(vents) <= scene.seat.cogs:
        label, note = f"Clear it: {counted(len(vents), 'Cog')}", _spare_pip(scene, vents[-1])
        choices.append(asking.Choice(label, partial(_clear, scene, place), note=note))
    if vents != [one]:
        tip = partial(forecast, scene.game, one)
        choices.append(asking.Choice(one_cog(target.die), partial(_make, scene, [place], one), tip))
    asking.lay_choices(scene, choices, beside)
