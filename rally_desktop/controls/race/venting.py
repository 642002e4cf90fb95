"""Dice in their slots: venting them with Cogs, and choosing one to discard."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rally_desktop.controls.panel import Preview
from rally_desktop.controls.race.pending import HeldCog
from rally_desktop.controls.race.state import RaceState
from rally_desktop.controls.seat import Touch, ignore, refuse
from rally_desktop.core.phrases import counted
from rally_desktop.rules import check
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import venting_clear
from rally_desktop.rules.dice import Die
from rally_desktop.rules.machine import Fitted
from rally_desktop.rules.play import PIPS_PER_COG
from rally_desktop.rules.state import Phase

_Place = tuple[int, int]
"""A part and one of its slots."""


def slotted_dice(c: RaceState) -> dict[_Place, m.Slotted]:
    return {
        (fitted.id, slot): m.Slotted(fitted.id, Die(colour, pips))
        for fitted in c.machine
        for slot, (colour, pips) in enumerate(zip(fitted.card.slots, fitted.pips, strict=True))
        if pips
    }


def touches(c: RaceState) -> Iterator[Touch]:
    dice = slotted_dice(c) if c.takes_input and c.held in (None, HeldCog(m.Vent)) else {}
    for place, (part, die) in dice.items():
        answer, one = m.ChooseDie(c.seat, die, part), m.Vent(c.seat, (dice[place],))
        if c.held:
            tip, drop = c.preview_of(one, "For 1 Cog"), partial(_make, c, [place], one)
            yield Touch(("slot", *place), str(die), tip, drop=drop, mark="lit", topic="vent")
        elif c.asked and answer in c.asked.answers:
            tip, press = c.preview_of(answer, "Free this slot"), partial(_make, c, [place], answer)
            touch = Touch(("slot", *place), str(die), tip, press=press, double=ignore)
            yield replace(touch, mark="asked", topic="vent")
        elif c.asked is None and c.game.phase is Phase.VENT:
            yield _die(c, dice, place)
    if c.pending.marked in dice:
        yield from _choices(c, c.pending.marked, dice[c.pending.marked])


def part_for_a_click(c: RaceState, fitted: Fitted) -> Touch:
    """A click that misses a die marks the part's lowest, and does not lift the part."""
    touch = Touch(("part", fitted.id))
    dice, marked = slotted_dice(c), c.pending.marked
    if marked and marked[0] == fitted.id:
        return replace(_die(c, dice, marked), key=touch.key)
    if fitted.dice and not c.pending.staged:
        lowest = fitted.id, fitted.pips.index(min(filter(None, fitted.pips)))
        touch.press = partial(_mark, c, lowest)
    return touch


def _die(c: RaceState, dice: dict[_Place, m.Slotted], place: _Place) -> Touch:
    target, marked = dice[place], c.pending.marked
    touch = Touch(("slot", *place), str(target.die), press=partial(_mark, c, place), topic="vent")
    if marked is None:
        touch.preview = partial(_clear_preview, c, target)
        touch.mark = "" if check(c.game, m.Vent(c.seat, (target,))) else "lit"
    elif marked == place:
        touch.press, touch.mark = partial(_make, c, [place], *venting_clear(c.me, target)), "asked"
        touch.preview = partial(_clear_preview, c, target)
    else:
        both = m.Vent(c.seat, (dice[marked], target))
        touch.press, touch.mark = partial(_make, c, [marked, place], both), "lit"
        touch.preview = c.preview_of(both, "1 pip off each, for 1 Cog")
    return touch


def _mark(c: RaceState, place: _Place) -> None:
    refuse(check(c.game, m.Vent(c.seat, (slotted_dice(c)[place],))))
    c.pending.marked = place


def _make(c: RaceState, places: Sequence[_Place], *moves: m.Move) -> None:
    machine = c.machine
    c.submit(*moves)
    c.slots.touch(machine, places)


def _clear_preview(c: RaceState, target: m.Slotted) -> Preview:
    vents, cogs = venting_clear(c.me, target), c.me.cogs
    if refusal := check(c.game, vents[0]):
        return Preview("", [refusal.sentence], "bad")
    title = f"{target.die}: {counted(len(vents), 'Cog')} to clear"
    if len(vents) > cogs:
        return Preview(title, [f"You have {cogs}, so it can go only part of the way."], "warning")
    how = "Click again to clear it." if c.pending.marked else "Click twice to clear it."
    said = [_spare_pip(c, vents[-1]), how]
    return Preview(title, [*filter(None, said)], "good")


def _spare_pip(c: RaceState, vent: m.Vent) -> str:
    return "".join(
        f"The spare pip comes off {die} in {c.me.part(part).card.name}."
        for part, die in vent.dice[1:]
    )


def _choices(c: RaceState, place: _Place, target: m.Slotted) -> Iterator[Touch]:
    vents, one = venting_clear(c.me, target), m.Vent(c.seat, (target,))
    if len(vents) <= c.me.cogs:
        label, note = f"Clear it: {counted(len(vents), 'Cog')}", _spare_pip(c, vents[-1])
        yield Touch(("choice", "clear"), label, press=partial(_make, c, [place], *vents), note=note)
    if vents != [one]:
        does = (
            f"Take {PIPS_PER_COG} pips off" if target.die.pips > PIPS_PER_COG else "Only this die"
        )
        press = partial(_make, c, [place], one)
        yield Touch(("choice", "one"), f"{does}: 1 Cog", c.preview_of(one), press=press)
