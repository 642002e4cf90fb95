"""Sweeping: parts, dice and the bulb are taken one after another, and played as one step of undo.

`"sweep"` begins it, and later plays it. `("swept", *key)` takes the thing that has that key.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from rally_desktop import rules
from rally_desktop.controls.panel import Key, Preview
from rally_desktop.controls.race import choices, dashboard, plays
from rally_desktop.controls.race.pending import Swept
from rally_desktop.controls.race.state import RaceState
from rally_desktop.controls.race.venting import slotted_dice
from rally_desktop.controls.seat import Touch, saying
from rally_desktop.core.phrases import counted
from rally_desktop.rules import Game, check, sweeps
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import cogs_to_clear, must_lose_part, venting_clear
from rally_desktop.rules.checks import may_vent
from rally_desktop.rules.plays import Play
from rally_desktop.rules.state import Phase
from rally_desktop.rules.tasks import Slash

_ROLLS = "What comes next depends on how this turns out."
_HOW = "Let go on the bench to do it."


def touches(c: RaceState) -> Iterator[Touch]:
    swept = c.pending.sweep
    if swept is None:
        if c.takes_input and not c.begun and next(_next(c, Swept((), (), c.game)), None):
            yield Touch("sweep", "Choose several", press=partial(setattr, c.pending, "sweep", []))
        return
    last = swept[-1] if swept else Swept((), (), c.game)
    taken = {each.key for each in swept}
    yield from (touch for touch in _next(c, last) if touch.key not in taken)
    for number, each in enumerate(swept, 1):
        back = swept.pop if number == len(swept) - 1 else None
        yield Touch(each.key, f"Go back to {number}", press=back, mark="asked", note=str(number))
    if not swept:
        yield Touch("sweep", "Never mind", saying("Cross the rings in turn."), press=c.put_back)
        return
    yield _ending(c, "sweep", "Do it", last.play, *[_ROLLS] * (last.after is None), _HOW)
    if last.after:
        yield from _further(c, last.play, last.after)


def _further(c: RaceState, play: Play, after: Game) -> Iterator[Touch]:
    """The buttons that would come next. Each plays the sweep, and is then pressed."""
    asked = rules.question(after, c.seat)
    if asked and isinstance(task := asked.task, Slash) and choices.is_split_at_once(task):
        for sides in choices.splits(task):
            key, label = choices.key_of_split(task, sides), choices.split_words(task, sides)
            yield _ending(c, key, label, (*play, *(m.ChooseGroup(c.seat, side) for side in sides)))
    elif not check(after, m.Done(c.seat)):
        finish = dashboard.finish(c, after, play)
        assert finish.press
        tip = partial(_preview, c, play, f"Then: {finish.label}. {finish.note}".strip())
        note = f"{finish.note} Let go on “{finish.label}” to do that too.".strip()
        yield replace(finish, preview=tip, press=partial(_play, c, finish.press), note=note)


def _ending(c: RaceState, key: Key, label: str, play: Play, *notes: str) -> Touch:
    press = partial(_play, c, partial(c.submit, *play))
    return Touch(key, label, partial(_preview, c, play, *notes), press=press)


def _next(c: RaceState, last: Swept) -> Iterator[Touch]:
    """What could follow."""
    if (game := last.after) is None:
        return
    me, asked = game.seats[c.seat], rules.question(game, c.seat)
    take = partial(_taking, c, last, game)
    if must_lose_part(game, me):
        for fitted in me.machine[1:]:
            shedding = partial(sweeps.shedding, game, me, fitted.id)
            yield take(("part", fitted.id), f"Shed {fitted.card.name}", shedding)
    elif asked:
        for place, (part, die) in slotted_dice(c).items():
            if (answer := m.ChooseDie(c.seat, die, part)) in asked.answers:
                yield take(("slot", *place), f"Free {die}", partial(tuple, [answer]))
    elif game.phase is Phase.VENT and may_vent(game) and not c.asked:
        yield from _vents(c)
    elif game.phase is Phase.RACE:
        if not check(game, bulb := m.Bulb(c.seat)):
            yield take(("bulb",), "Flip the bulb", partial(tuple, [bulb]))
        for fitted in me.machine:
            if play := sweeps.firing(game, me, fitted):
                touch = take(("part", fitted.id), f"Fire {fitted.card.name}", partial(tuple, play))
                yield replace(touch, note=counted(len(play) - 1, "Cog") * bool(play[1:]))


def _taking(
    c: RaceState,
    last: Swept,
    game: Game,
    key: tuple[Any, ...],
    label: str,
    more: Callable[[], Play],
) -> Touch:
    def take() -> None:
        after = sweeps.known_after(game, c.seat, play := more())
        c.pending.sweep = [*(c.pending.sweep or ()), Swept(touch.key, last.play + play, after)]

    touch = Touch(("swept", *key), label, press=take, mark="lit")
    return touch


def _vents(c: RaceState) -> Iterator[Touch]:
    """They share their Cogs, so they are worked out afresh each time, and follow no answer."""
    dice, anew = slotted_dice(c), Swept((), (), c.game)
    taken = [dice[place] for place in _places(c)]
    for place, die in dice.items():
        if cogs_to_clear(each.die for each in (*taken, die)) <= c.me.cogs:
            vents = partial(_clearing, c, *taken, die)
            yield _taking(c, anew, c.game, ("slot", *place), f"Clear {die.die}", vents)


def _clearing(c: RaceState, *dice: m.Slotted) -> Play:
    return tuple(venting_clear(c.me, *dice))


def _places(c: RaceState) -> list[tuple[int, int]]:
    """The part and slot of each die that is taken."""
    return [each.key[2:] for each in c.pending.sweep or () if each.key[1] == "slot"]


def _preview(c: RaceState, play: Play, *notes: str) -> Preview:
    told = plays.preview(c, play)
    return replace(told, lines=[*told.lines, *notes])


def _play(c: RaceState, make: Callable[[], object]) -> None:
    machine, places, c.pending.sweep = c.machine, _places(c), None
    make()
    if not c.pending.confirm:
        c.slots.touch(machine, places)
