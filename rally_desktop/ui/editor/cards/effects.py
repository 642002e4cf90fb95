"""Effects and a Boost's steps: their rows in the sidebar, and the vocabulary in the tray."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Literal

import pygame

from rally_desktop.content.cards import MOST_AMOUNT, MOST_REPEATS, MOST_STEPS
from rally_desktop.content.editing import designs
from rally_desktop.content.notation import MOST_GROUPS, MOST_TIMES
from rally_desktop.core.phrases import capital
from rally_desktop.rules.cards import Boost, Card, Effect, Kind, Part, Rule, Step, Tally, Target
from rally_desktop.rules.words import card_words, glossary, group_words
from rally_desktop.ui.editor.cards.forms import Row
from rally_desktop.ui.editor.cards.selection import Selection
from rally_desktop.ui.editor.cards.widgets import Chip, IconButton, Number, Word
from rally_desktop.ui.form import Widget
from rally_desktop.ui.paint import icons, palette, signs
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.widgets import (
    Button,
    Choice,
    Label,
    Stepper,
    Tooltip,
    columns,
    cut_left,
    cut_right,
    rows,
)

GROUP = "group"
"""The name of the button that begins each row of effects."""

_IN_A_ROW = 9
_DOES = {False: "Effects", True: "A lasting rule"}
_LASTS: dict[Literal["phase", "round"], str] = {"phase": "The phase", "round": "The round"}
_TARGETS = {
    Target.SELF: "You",
    Target.AHEAD: "Rivals ahead",
    Target.BEHIND: "Rivals behind",
    Target.LEADERS: "The leaders",
    Target.RIVALS: "All rivals",
    Target.EVERYONE: "Everyone",
}
_TALLIES = {
    None: "Once",
    Tally.COGS: "For your Cogs",
    Tally.PARTS: "For your parts",
    Tally.JOINTS: "For your complete valves",
    Tally.POOL: "For dice in your pool",
    Tally.SLOTTED: "For dice in your slots",
    Tally.DAMAGE: "For your damage",
    Tally.AHEAD: "For rivals ahead",
    Tally.BEHIND: "For rivals behind",
    Tally.GAP: "For spaces behind the leader",
}


def effect_rows(at: Selection) -> Iterator[Row]:
    for group in range(min(len(at.groups) + 1, MOST_GROUPS)):
        yield Row("", partial(_group, at, group))
    yield Row("", partial(_chosen, at))


def step_rows(at: Selection, boost: Boost, step: Step) -> Iterator[Row]:
    def change(field: str, value: Any) -> None:
        at.set_step(replace(step, **{field: value}), field)

    def does(lasting: bool) -> None:
        at.set_step(designs.with_rule(step, Rule.GRIP if lasting else None))

    def tally(new: Tally | None) -> None:
        at.set_step(designs.with_tally(step, new), "tally")

    def repeats(row: pygame.Rect) -> list[Widget]:
        every, most = columns(row, 2, at.app.px(6))
        return [
            Number(
                every, "every", amounts, step.every, partial(change, "every"), "Every {}".format
            ),
            Number(
                most,
                "most",
                range(MOST_REPEATS + 1),
                step.most or 0,
                lambda n: change("most", n or None),
                lambda n: f"At most {n}" if n else "No limit",
            ),
        ]

    amounts, to = range(1, MOST_AMOUNT + 1), partial(change, "to")
    yield Row("", partial(_steps, at, boost))
    yield Row("Has", lambda row: [Choice(row, _DOES, bool(step.rule), does, name="does")])
    yield Row("For", lambda row: [Stepper(row, _TARGETS, step.to, to, name="to")])
    if step.rule:
        amount, lasts = partial(change, "amount"), partial(at.change, "lasts")
        yield Row("Amount", lambda row: [Number(row, "amount", amounts, step.amount, amount)])
        yield Row("Lasts", lambda row: [Choice(row, _LASTS, boost.lasts, lasts, name="lasts")])
        yield Row("", lambda row: [_hint(row, "Choose the rule from the tray below.")])
        return
    yield Row("Happens", lambda row: [Stepper(row, _TALLIES, step.tally, tally, name="tally")])
    if step.tally:
        yield Row("Counting", repeats)
    yield from effect_rows(at)


def vocabulary(
    at: Selection,
    card: Card,
    felt: pygame.Rect,
    on_drop: Callable[[Effect, tuple[int, int]], object],
) -> Iterator[Word]:
    px, step = at.app.px, at.step
    if step and step.rule:
        for place, rule in zip(columns(felt, len(Rule), px(8)), Rule, strict=True):
            ruled = designs.with_rule(step, rule)
            tip = Tooltip(rule.title(), card_words(Boost("", steps=(ruled,)))[1:2])
            word = Word(place, rule.title(), partial(at.set_step, ruled), tip=tip)
            word.row, word.selected = [rule], rule is step.rule
            yield word
        return
    effects = designs.vocabulary(card)
    lines = rows(felt, -(-len(effects) // _IN_A_ROW), px(8))
    places = (place for line in lines for place in columns(line, _IN_A_ROW, px(8)))
    for place, effect in zip(places, effects, strict=False):
        name = (effect.colour if effect.kind is Kind.DIE and effect.colour else effect.kind).title()
        word = Word(place, name, partial(at.add_effect, effect), tip=_tip(name, effect))
        word.row, word.on_drop = [effect], partial(on_drop, effect)
        yield word


def _tip(title: str, effect: Effect) -> Tooltip:
    meaning = glossary(Part("", None, 0, effects=((effect,),)))
    return Tooltip(title, [f"{capital(group_words((effect,)))}.", *meaning])


def _hint(row: pygame.Rect, words: str, colour: Rgb = palette.MUTED) -> Label:
    return Label(row, words, 21, colour, "italic")


def _group(at: Selection, group: int, row: pygame.Rect) -> list[Widget]:
    px, effects = at.app.px, (*at.groups, ())[group]
    label = "Gives" if not group else "or" if effects else "or…"
    begin = Button(cut_left(row, px(84), px(8)), label, partial(at.point_at_effect, group, None))
    begin.name, begin.size, begin.selected = GROUP, 22, group == at.group
    begin.tip = "Effects from the tray go in this row. The player chooses one row, and gets it all."
    found: list[Widget] = [begin]
    width = min(px(84), row.width // max(1, len(effects)))
    for number, effect in enumerate(effects):
        place = cut_left(row, width - px(4), px(4))
        point = partial(at.point_at_effect, group, number)
        chip = Chip(place, f"Effect {group + 1}.{number + 1}", point, tip=_tip("", effect))
        chip.row = signs.of_effect(effect)
        chip.selected = (group, number) == (at.group, at.effect_number)
        found.append(chip)
    if not effects and group == at.group:
        found.append(_hint(row, "Click an effect in the tray, or drag it here."))
    return found


def _chosen(at: Selection, row: pygame.Rect) -> list[Widget]:
    """The count and the colour of the selected effect."""
    px, effect = at.app.px, at.effect
    if at.standing_in and effect is None:
        return [_hint(row, "A stand-in: the next effect replaces it.", palette.WARNING)]
    if effect is None:
        return [_hint(row, "Click an effect to change or remove it.")] * bool(at.groups)

    def change(field: str, value: Any) -> None:
        at.set_effect(effect._replace(**{field: value}))

    span, remove = range(1, MOST_TIMES + 1), partial(at.set_effect, None)
    count = cut_left(row, px(124), px(8))
    found: list[Widget] = [
        Number(count, "times", span, effect.times, partial(change, "times"), "× {}".format)
    ]
    last = Button(cut_right(row, px(108), px(8)), "Remove", remove, tip="Delete", size=22)
    for colour in designs.colours_of(effect.kind, on_part=at.step is None):
        name = f"{colour.label if colour else 'Any'} dice"
        button = IconButton(cut_left(row, px(46), px(4)), name, partial(change, "colour", colour))
        button.icon = icons.icon(colour or "any", min(px(32), row.height - px(6)))
        button.selected = colour is effect.colour
        found.append(button)
    return [*found, last]


def _steps(at: Selection, boost: Boost, row: pygame.Rect) -> list[Widget]:
    px, count, here = at.app.px, len(boost.steps), at.step_number

    def earlier() -> None:
        if at.set_card(designs.with_step_earlier(boost, here)):
            at.point_at(step=here - 1)

    def remove() -> None:
        if at.set_step(None):
            at.point_at(step=at.step_number)

    actions = [
        ("Add", at.add_step, "Add a step", count == MOST_STEPS and f"{count} steps are the most."),
        ("Earlier", earlier, "Swap this step and the one before", not here and "It is the first."),
        ("Drop", remove, "Remove this step", count == 1 and "A Boost needs a step."),
    ]
    places = columns(cut_right(row, min(px(270), row.width // 2), px(8)), len(actions), px(4))
    numbers = {number: str(number + 1) for number in range(count)}
    row.width = min(row.width, px(8 + 56 * count))
    found: list[Widget] = [Choice(row, numbers, here, lambda n: at.point_at(step=n), name="step")]
    for place, (label, action, tip, reason) in zip(places, actions, strict=True):
        found.append(Button(place, label, action, reason=reason or None, tip=tip, size=21))
    return found
