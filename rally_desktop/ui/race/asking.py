"""The open question: a slash or an order beside its part, and the button that declines."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame

from rally_desktop.core.phrases import capital
from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import Effect
from rally_desktop.rules.machine import find
from rally_desktop.rules.questions import Ask, Question
from rally_desktop.rules.tasks import Bulbs, Ordering, Slash
from rally_desktop.rules.words import effect_words, group_words
from rally_desktop.ui.paint import cards, icons, palette
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line, paragraph
from rally_desktop.ui.paint.tooltip import Tooltip
from rally_desktop.ui.race import zones
from rally_desktop.ui.race.forecast import forecast
from rally_desktop.ui.race.tray import Tray, action_button
from rally_desktop.ui.tabletop.marks import clear_place
from rally_desktop.ui.tabletop.spots import Action, Spot
from rally_desktop.ui.widgets import cut_top

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene

DECLINE = {
    Ask.SLOTTED_DIE: "Free no slot",
    Ask.POOL_DIE: "Keep them all",
    Ask.GLACIER: "Drive on",
    Ask.PAUSE: "Drive on",
}
_ROW, _GAP, _ICON = 52, 8, 34
_TABLE_WORTH, _DIE_WORTH = 8, 400
"""The choices stay, unlike a tip, so what they hide counts many times: a die to click most."""


class Choice(NamedTuple):
    label: str
    press: Action
    tip: zones.Tip | None = None
    icon: pygame.Surface | None = None
    note: str = ""
    """Stands under the button."""


def lay(scene: RaceScene) -> None:
    asked = scene.asked
    if asked is None or not scene.acting:
        return
    if asked.ask in DECLINE:
        move = m.Pass(scene.shown)
        place = action_button(scene, Tray.of(scene).action)
        press, tip = partial(scene.submit, move), partial(forecast, scene.game, move)
        zones.button(scene, place, DECLINE[asked.ask], press, tip, size=27)
    elif asked.ask in (Ask.GROUP, Ask.ORDER) and not scene.holding:
        fitted = find(scene.machine, getattr(asked.task, "part", None))
        beside = scene.bench.rect((fitted or scene.machine[0]).cell)
        if fitted:
            zones.ring(scene, beside, palette.WARNING)
        lay_choices(scene, _choices(scene, asked), beside)


def label_of(asked: Question, answer: m.Move) -> str:
    """Buttons go by their labels, so a label that comes again is numbered."""
    labels = [_words(asked, each) for each in asked.answers[: asked.answers.index(answer) + 1]]
    again = labels.count(labels[-1])
    return f"{labels[-1]} ({again})" if again > 1 else labels[-1]


def _words(asked: Question, answer: m.Move) -> str:
    match asked.task, answer:
        case Slash(groups=groups), m.ChooseGroup(group=number):
            words = group_words(groups[number], brief=True)
        case Ordering(effects=effects), m.ChooseFirst(effect=wanted):
            effect = next(each for each in effects if each._replace(times=1) == wanted)
            words = f"{effect_words(effect, brief=True)} first"
        case Bulbs(parts), m.ChooseFirst(part=part):
            words = next(f"{fitted.card.name} first" for fitted in parts if fitted.id == part)
        case _:
            return ""
    return capital(words)


def lay_choices(scene: RaceScene, choices: Sequence[Choice], beside: pygame.Rect) -> None:
    """A column of buttons on whichever side of `beside` hides least."""
    px, areas = scene.app.px, scene.areas
    widest = max(line(choice.label, px(22), face="bold").width for choice in choices)
    widest += px(48 + (_ICON + _GAP) * any(choice.icon for choice in choices))
    notes = {
        choice.label: paragraph(choice.note, px(21), widest - 4 * px(_GAP), centred=True)
        for choice in choices
        if choice.note
    }
    height = len(choices) * px(_ROW + _GAP) + px(_GAP)
    height += sum(note.height + px(_GAP) for note in notes.values())
    dice = [spot.rect for spot in scene.pointer.spots if spot.kind == "slot"]
    avoid = [*scene.arrow_avoids() * _TABLE_WORTH, *dice * _DIE_WORTH]
    within = areas.bench.union(areas.tray)
    panel = clear_place((widest, height), beside, avoid, within, px(18))
    if scene.choices and _chosen(scene.asked):  # It stays where the first choice was made.
        panel = panel.move_to(midtop=scene.choices.midtop).clamp(within)
    scene.choices = panel
    scene.pointer.add(Spot("choices", panel, stop=False))
    scene.painters.append(lambda s: draw_panel(s, panel, palette.NIGHT, palette.BRASS, px(12), 2))
    room = panel.inflate(-2 * px(_GAP), -2 * px(_GAP))
    for number, (label, press, tip, icon, _) in enumerate(choices):
        spot = zones.button(scene, cut_top(room, px(_ROW), px(_GAP)), label, press, tip, icon=icon)
        if note := notes.get(label):
            place = cut_top(room, note.height, px(_GAP))
            zones.caption(scene, note, note.get_rect(center=place.center))
        if scene.asked and not number and not scene.pointer.find(scene.pointer.focused_key):
            scene.pointer.focus(spot.key)


def _choices(scene: RaceScene, asked: Question) -> list[Choice]:
    size, task, choices = scene.app.px(_ICON), asked.task, []
    for number, answer in enumerate(asked.answers):
        if isinstance(task, Bulbs):
            icon = cards.mini_card(task.parts[number].card, size)
        elif isinstance(task, Slash):
            icon = icons.effect_icon(task.groups[number][0]._replace(times=1), size)
        else:
            assert isinstance(task, Ordering)
            icon = icons.effect_icon(task.effects[number]._replace(times=1), size)
        press, tip = partial(scene.submit, answer), partial(forecast, scene.game, answer)
        choices.append(Choice(label_of(asked, answer), press, tip, icon))
    if isinstance(task, Slash) and task.firings > 1:
        choices += [
            once._replace(
                label=f"{once.label}, {task.firings} times",
                press=partial(scene.submit, *[answer] * task.firings),
                tip=partial(Tooltip, "", ["The same for every firing that is left."]),
            )
            for once, answer in zip(choices, asked.answers, strict=True)
        ]
    if chosen := _chosen(asked):
        note = f"So far: {chosen}. It all happens after your last choice."
        choices[-1] = choices[-1]._replace(note=note)
    return choices


def _chosen(asked: Question | None) -> str:
    """What a part's earlier firings have chosen."""
    if asked is None or not isinstance(asked.task, Slash):
        return ""
    times = Counter[Effect]()
    for effect in asked.task.chosen:
        times[effect._replace(times=1)] += effect.times
    return group_words(tuple(one._replace(times=n) for one, n in times.items()), brief=True)
