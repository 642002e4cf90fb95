"""Losing a part, and what would fall with it. It can be undone, so nothing is confirmed."""

from dataclasses import replace
from functools import partial

from rally_desktop import rules
from rally_desktop.controls.panel import Preview
from rally_desktop.controls.race.preview import of_move
from rally_desktop.controls.race.state import RaceState
from rally_desktop.controls.seat import Touch, ignore
from rally_desktop.core.phrases import counted
from rally_desktop.rules import layouts
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import losing, machine_after
from rally_desktop.rules.machine import Fitted


def bin_for(c: RaceState, part: int) -> Touch:
    """What is thrown away by hand leaves the others where they lie."""
    label = "Lose this part" if c.must_lose_part else "Discard this part"
    move = _as_it_lies(c, part)
    tip = partial(_preview, c, move)
    return Touch("bin", label, tip, drop=partial(c.submit, move), topic="damage")


def owed_part(c: RaceState, fitted: Fitted) -> Touch:
    def preview() -> Preview:
        return replace(_preview(c, _keeping_the_rest(c, fitted.id)), card=fitted)

    press = partial(lose, c, fitted.id)
    return Touch(("part", fitted.id), preview=preview, press=press, double=ignore)


def lose(c: RaceState, part: int) -> None:
    c.submit(_keeping_the_rest(c, part))


def _preview(c: RaceState, move: m.Removal) -> Preview:
    assert move.part is not None
    notes = ["This pays for no damage."] * isinstance(move, m.Drop)
    if moved := len({*move.layout} - {*c.pending.layout}):
        notes.append(f"{counted(moved, 'part')} will move, so that the rest stay on.")
    elif len(machine_after(c.me, move)[1]) > 1 and _keeping_the_rest(c, move.part) != move:
        how = "Click the part" if c.must_lose_part else "Press Delete on it"
        notes.append(f"{how} instead, and the others move to stay on.")
    return of_move(c.game, move, f"Lose {c.me.part(move.part).card.name}", notes)


def _as_it_lies(c: RaceState, part: int) -> m.Removal:
    layout = tuple(place for place in c.pending.layout if place.part != part)
    return losing(c.game, c.me, part, layout)


def _keeping_the_rest(c: RaceState, part: int) -> m.Removal:
    """With a layout that keeps what hangs on the part, if one is found."""
    plain = _as_it_lies(c, part)
    moves = layouts.keep_rest(c.machine, part, c.game.turning) if part else None
    kept = tuple(place for place in c.pending.layout_then(moves or ()) if place.part != part)
    keeping = replace(plain, layout=kept)
    return plain if rules.check(c.game, keeping) else keeping
