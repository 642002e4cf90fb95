"""Choosing the parts to lose: what would fall with one, and marking several to shed at once."""

from dataclasses import replace
from functools import partial

from rally_desktop import rules
from rally_desktop.controls.panel import Preview
from rally_desktop.controls.race.pending import Confirm, Way
from rally_desktop.controls.race.preview import doomed_names, of_move, parts_words
from rally_desktop.controls.race.state import RaceState
from rally_desktop.controls.seat import Touch, refuse
from rally_desktop.core.phrases import counted, listed
from rally_desktop.rules import layouts
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import losing, shedding_in_turn
from rally_desktop.rules.machine import Fitted

_MOST_NAMES = 2


def bin_for(c: RaceState, part: int) -> Touch:
    label = "Lose this part" if c.must_lose_part else "Discard this part"
    tip = partial(_preview, c, part, None)
    return Touch("bin", label, tip, drop=partial(lose, c, part), topic="damage")


def owed_part(c: RaceState, fitted: Fitted) -> Touch:
    tip = partial(_preview, c, fitted.id, fitted)
    return Touch(("part", fitted.id), preview=tip, press=partial(lose, c, fitted.id))


def while_marking(c: RaceState, fitted: Fitted, confirm: Confirm) -> Touch:
    """A click confirms a lone mark, and otherwise changes the marks."""
    press, says = partial(c.submit, *confirm.ways[0].moves), "Click again to shed it"
    if confirm.marks != (fitted.id,):
        parts, says = _marks_after_click(c, confirm.marks, fitted.id)
        press = partial(_mark, c, parts)
    return Touch(("part", fitted.id), preview=partial(Preview, says, card=fitted), press=press)


def lose(c: RaceState, part: int) -> None:
    """Offer to lose the part, and if others hang on it, a layout that keeps them."""
    plain, keeping = _losses(c, part)
    refusal = rules.check(c.game, plain)
    refuse(None if keeping else refusal)
    others = doomed_names(c.me, plain, besides=part)
    verb = "Shed" if isinstance(plain, m.Shed) else "Discard"
    sentence = f"{verb} {c.me.part(part).card.name}?"
    if others:
        sentence += f" As it lies, {parts_words(others)} would fall off too."
    if isinstance(plain, m.Drop):
        sentence += " This pays for no damage."
    ways = [Way("Rearrange and keep the rest", (keeping,))] if keeping else []
    if refusal is None:
        label = {0: f"{verb} it", 1: "Lose both"}.get(len(others), f"Lose all {len(others) + 1}")
        ways.append(Way(label, (plain,), "danger" if others or verb == "Discard" else "primary"))
    simple = plain == m.Shed(c.seat, part) and not (others or keeping)
    c.propose(sentence, *ways, marks=(part,) * simple)


def _preview(c: RaceState, part: int, card: Fitted | None) -> Preview:
    plain, keeping = _losses(c, part)
    notes = ["A rearrangement can keep the rest."] if keeping else []
    return replace(of_move(c.game, plain, f"Lose {c.me.part(part).card.name}", notes), card=card)


def _losses(c: RaceState, part: int) -> tuple[m.Removal, m.Removal | None]:
    """Losing the part as things lie, and with a layout that keeps what hangs on it."""
    layout = tuple(place for place in c.pending.layout if place.part != part)
    plain = losing(c.game, c.me, part, layout)
    moves = layouts.keep_rest(c.machine, part, c.game.turning) if part else None
    if not moves:
        return plain, None
    kept = tuple(place for place in c.pending.layout_then(moves) if place.part != part)
    keeping = replace(plain, layout=kept)
    return plain, None if rules.check(c.game, keeping) else keeping


def _marks_after_click(c: RaceState, marks: tuple[int, ...], part: int) -> tuple[list[int], str]:
    if part in marks:
        return [each for each in marks if each != part], "Click to keep it"
    if shedding_in_turn(c.game, c.me, [*marks, part]):
        return [*marks, part], "Click to mark it too"
    if shedding_in_turn(c.game, c.me, swapped := [*marks[:-1], part]):
        return swapped, f"Click to mark it instead of {c.me.part(marks[-1]).card.name}"
    if refusal := rules.check(c.game, m.Shed(c.seat, part)):
        return [part], refusal.sentence
    return [part], "Others hang on it. Click to settle this one first"


def _mark(c: RaceState, parts: list[int]) -> None:
    sheds = shedding_in_turn(c.game, c.me, parts)
    if len(sheds) <= 1:
        c.put_back()
        lose(c, parts[-1])
        return
    names = [c.me.part(part).card.name for part in parts]
    which = listed(names) if len(names) <= _MOST_NAMES else counted(len(names), "marked part")
    c.propose(f"Shed {which}?", Way("Shed them", tuple(sheds)), marks=tuple(parts))
