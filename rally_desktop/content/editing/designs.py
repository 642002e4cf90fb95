"""Changes to one card. Each brings along what the card then needs, such as an effect for a slot."""

import re
from dataclasses import replace
from typing import Literal

from rally_desktop.content.notation import MOST_TIMES, ON_PARTS, TAKE_A_COLOUR
from rally_desktop.rules.cards import (
    BULB,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Boost,
    Corner,
    Deck,
    Effect,
    Group,
    Inventor,
    Kind,
    Part,
    Rule,
    Step,
    Tally,
    Target,
    When,
)
from rally_desktop.rules.dice import Colour

Design = Part | Boost | Inventor
Groups = tuple[Group, ...]
Per = int | Literal["star", "bulb"] | None

USUAL_PER = 3
STAND_IN: Groups = ((Effect(Kind.MOTION),),)
"""For a card that must do something, until its maker says what."""
NEW_STEP = Step(STAND_IN)


def blank_part() -> Part:
    return Part("New Part", Deck.COPPER, LEFT, scrap=Corner(cogs=1), copies=2)


def blank_boost() -> Boost:
    return Boost("New Boost", steps=(NEW_STEP,), scrap=Corner(cogs=1), copies=2)


def blank_inventor() -> Inventor:
    cockpit = Part(_cockpit_name("Inventor"), None, UP | RIGHT)
    return Inventor("New Inventor", cockpit, Part("Invention", None, LEFT | DOWN), short="Inventor")


def unnumbered(name: str) -> str:
    """Without the number that a copy was given."""
    return re.sub(r" \d+$", "", name)


def vocabulary(card: Part | Boost) -> list[Effect]:
    """One of each effect that the card may have. A part's discard suits its first slot."""
    kinds: list[Kind] = [kind for kind in Kind if kind is not Kind.DIE]
    discarded = None
    if isinstance(card, Part):
        kinds, discarded = [*ON_PARTS], (*card.slots, Colour.STEAM)[0]
    place = kinds.index(Kind.DISCARD)
    dice = (Effect(Kind.DIE, 1, colour) for colour in Colour)
    before, after = map(Effect, kinds[:place]), map(Effect, kinds[place + 1 :])
    return [*before, *dice, Effect(Kind.DISCARD, 1, discarded), *after]


def colours_of(kind: Kind, on_part: bool) -> list[Colour | None]:
    """None is any colour."""
    if kind is Kind.DIE or (on_part and kind in TAKE_A_COLOUR):
        return [*Colour]
    return [None, *Colour] if kind in TAKE_A_COLOUR else []


# Parts


def with_slots(part: Part, slots: tuple[Colour, ...]) -> Part:
    """Without slots, what it did is left to the bulb."""
    if not slots:
        return with_per(part, BULB)
    return with_per(replace(part, slots=slots), USUAL_PER if part.per in (None, BULB) else part.per)


def with_per(part: Part, per: Per) -> Part:
    if per is None:
        return replace(part, per=None, slots=(), effects=())
    slots = () if per == BULB else part.slots or (Colour.STEAM,)
    return replace(part, per=per, slots=slots, effects=part.effects or STAND_IN)


def with_effects(part: Part, groups: Groups) -> Part:
    if part.slots:
        return replace(part, effects=groups)
    return replace(part, effects=groups, per=BULB if groups else None)


# Effects


def with_added(groups: Groups, group: int, effect: Effect) -> Groups:
    """At the end of a group. The number after the last begins a new one."""
    return (*groups[:group], (*(*groups, ())[group], effect), *groups[group + 1 :])


def with_changed(groups: Groups, group: int, place: int, effect: Effect | None) -> Groups:
    """None removes it, and its group if that is then empty."""
    old = groups[group]
    new = (*old[:place], *filter(None, [effect]), *old[place + 1 :])
    return (*groups[:group], *filter(None, [new]), *groups[group + 1 :])


def place_of(effect: Effect, group: Group) -> int | None:
    """Where the group has it already, with a count that can go up."""
    alike = (at for at, one in enumerate(group) if one._replace(times=1) == effect)
    return next((at for at in alike if group[at].times < MOST_TIMES), None)


# Boosts


def with_step(boost: Boost, place: int, step: Step | None) -> Boost:
    """None removes it. A step that touches rivals makes this a Vent Boost."""
    steps = (*boost.steps[:place], *filter(None, [step]), *boost.steps[place + 1 :])
    on_rivals = step and step.to is not Target.SELF
    return replace(boost, steps=steps, when=When.VENT if on_rivals else boost.when)


def with_step_earlier(boost: Boost, place: int) -> Boost:
    *before, other, step = boost.steps[: place + 1]
    return replace(boost, steps=(*before, step, other, *boost.steps[place + 1 :]))


def with_rule(step: Step, rule: Rule | None) -> Step:
    """A step has a rule or effects, never both."""
    return Step(to=step.to, rule=rule, amount=step.amount) if rule else Step(STAND_IN, step.to)


def with_tally(step: Step, tally: Tally | None) -> Step:
    return replace(step, tally=tally) if tally else Step(step.effects, step.to)


# Inventors


def usual_short(name: str) -> str:
    return name.strip().rpartition(" ")[2]


def with_name(inventor: Inventor, name: str) -> Inventor:
    """The short name follows, unless it was chosen."""
    follows = inventor.short in map(usual_short, (inventor.name, unnumbered(inventor.name)))
    return with_short(replace(inventor, name=name), "" if follows else inventor.short)


def with_short(inventor: Inventor, short: str) -> Inventor:
    """The cockpit's name follows, unless it was chosen."""
    short, cockpit = short.strip() or usual_short(inventor.name), inventor.cockpit
    if _cockpit_name(inventor.short) in (cockpit.name, unnumbered(cockpit.name)):
        cockpit = replace(cockpit, name=_cockpit_name(short))
    return replace(inventor, short=short, cockpit=cockpit)


def _cockpit_name(short: str) -> str:
    return f"{short[:50]}'s Cockpit"
