"""Choosing the parts to lose: what would fall with one, and marking several to shed at once."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from rally_desktop import rules
from rally_desktop.core.phrases import counted, listed
from rally_desktop.rules import layouts
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import losing, shedding_in_turn
from rally_desktop.rules.machine import Fitted
from rally_desktop.ui.race import offers
from rally_desktop.ui.race.forecast import Forecast, forecast, parts_words
from rally_desktop.ui.race.work import Offer, Way

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene

_MOST_NAMES = 2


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
    others = offers.doomed_names(scene, plain, besides=part)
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
    offers.propose(scene, sentence, *ways)


def loss_tip(scene: RaceScene, fitted: Fitted) -> Forecast:
    plain, keeping = _losses(scene, fitted.id)
    notes = ["A rearrangement can keep the rest."] if keeping else []
    told = forecast(scene.game, plain, f"Lose {fitted.card.name}", notes)
    return replace(told, card=fitted)


def _losses(scene: RaceScene, part: int) -> tuple[m.Removal, m.Removal | None]:
    """Losing the part as things lie, and with a layout that keeps what hangs on it."""
    layout = tuple(place for place in scene.work.layout if place.part != part)
    plain = losing(scene.game, scene.seat, part, layout)
    moves = layouts.keep_rest(scene.machine, part, scene.game.turning) if part else None
    if not moves:
        return plain, None
    kept = tuple(place for place in offers.after_staged(scene, moves) if place.part != part)
    keeping = replace(plain, layout=kept)
    return plain, None if rules.check(scene.game, keeping) else keeping


def marked(offer: Offer | None) -> list[int]:
    """The parts, if the offer only asks whether to shed them."""
    match offer and offer.ways:
        case [Way(move=m.Shed(layout=()), style="primary") as way]:
            return [move.part for move in way.moves if isinstance(move, m.Shed)]
    return []


def lay(scene: RaceScene) -> None:
    """While parts are marked, a click confirms a lone mark, and otherwise changes the marks."""
    offer = scene.work.offer
    if offer is None or not (marks := marked(offer)):
        return
    for fitted in scene.machine:
        if not (spot := scene.pointer.find(("part", fitted.id))):
            continue
        if marks == [fitted.id]:
            spot.press, says = (
                partial(offers.accept, scene, offer.ways[0]),
                "Click again to shed it",
            )
        else:
            parts, says = _marks_after_click(scene, marks, fitted.id)
            spot.press = partial(_mark, scene, parts)
        spot.tip = partial(Forecast, says, card=fitted)


def _marks_after_click(scene: RaceScene, marks: list[int], part: int) -> tuple[list[int], str]:
    if part in marks:
        return [each for each in marks if each != part], "Click to keep it"
    if shedding_in_turn(scene.game, scene.seat, [*marks, part]):
        return [*marks, part], "Click to mark it too"
    if shedding_in_turn(scene.game, scene.seat, swapped := [*marks[:-1], part]):
        return swapped, f"Click to mark it instead of {scene.seat.part(marks[-1]).card.name}"
    if refusal := rules.check(scene.game, m.Shed(scene.shown, part)):
        return [part], refusal.sentence
    return [part], "Others hang on it. Click to settle this one first"


def _mark(scene: RaceScene, parts: list[int]) -> None:
    sheds = shedding_in_turn(scene.game, scene.seat, parts)
    if len(sheds) <= 1:
        scene.put_back()
        scene.settle_spots()
        lose(scene, parts[-1])
        return
    names = [scene.seat.part(part).card.name for part in parts]
    few = len(names) <= _MOST_NAMES
    sentence = f"Shed {listed(names) if few else counted(len(names), 'marked part')}?"
    offers.propose(scene, sentence, Way("Shed them", sheds[-1], first=tuple(sheds[:-1])))
