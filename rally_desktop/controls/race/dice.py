"""Dice in the pool: lifting, changing, seating, firing and storing them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rally_desktop.controls.panel import Mark, Preview
from rally_desktop.controls.race import plays
from rally_desktop.controls.race.pending import HeldCog, HeldDice, Tinkering
from rally_desktop.controls.race.preview import of_move, power_words
from rally_desktop.controls.race.reminders import SPARE_DICE
from rally_desktop.controls.race.state import RaceState
from rally_desktop.controls.seat import Touch, ignore, refuse, saying
from rally_desktop.core.refusal import Refusal
from rally_desktop.rules import check
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import could_join, proposed_dice, why_not_fire
from rally_desktop.rules.checks import why_not_slots
from rally_desktop.rules.dice import Die
from rally_desktop.rules.machine import Fitted
from rally_desktop.rules.plays import one_more_firing
from rally_desktop.rules.state import Phase

Places = tuple[int, ...]

_TINKERING: dict[str, tuple[str, Tinkering]] = {
    "reroll": ("Reroll", m.Reroll),
    "raise": ("+1 pip", m.Raise),
}


def touches(c: RaceState) -> Iterator[Touch]:
    yield from (_pool_die(c, place) for place in c.in_tray())
    if c.game.phase is Phase.RACE and c.takes_input:
        yield from (_tinkering(c, name) for name in _TINKERING)
    for fitted in c.machine:
        if seated := c.pending.seated.get(fitted.id):
            yield from _seated(c, fitted, seated)
        elif c.free_to_move and not c.held:
            for slot in _slots_for(c, fitted, _proposed(c, fitted)):
                yield Touch(("empty", fitted.id, slot), mark="lit")


def part_for_held(c: RaceState, fitted: Fitted, held: HeldDice) -> Touch:
    places = c.pending.seated.get(fitted.id, ()) + held.dice
    refusal, waits = _judge(c, fitted, places)
    return Touch(
        ("part", fitted.id),
        preview=partial(_drop_preview, c, fitted, places, waits),
        drop=partial(_drop, c, fitted, places),
        mark="dim" if refusal else _readiness(c, fitted) or "lit",
        likely=refusal is None,
    )


def part_for_a_click(c: RaceState, fitted: Fitted) -> Touch:
    """It fires with the dice that lie in it, or else with those that suit it, and spends no Cog."""
    key = "part", fitted.id

    def offer(places: Places, note: str, mark: Mark) -> Touch:
        tip, move = partial(_preview, c, fitted, places, note), _move(c, fitted, places)
        return Touch(key, preview=tip, press=partial(c.submit, move), double=ignore, mark=mark)

    if places := c.pending.seated.get(fitted.id) or _proposed(c, fitted):
        return offer(places, "Click to fire.", _readiness(c, fitted))
    if c.game.phase is Phase.RACE and fitted.card.slots and not c.pending.staged:
        # A click means "fire" here too, and must not lift the part instead.
        spare = c.pending.dice(c.in_tray())
        refusal = partial(why_not_fire, c.game, c.me, fitted, spare)
        return Touch(key, press=lambda: refuse(refusal()), double=ignore)
    for place in c.in_tray() if c.game.phase is Phase.DAMAGE and fitted.stored else ():
        if not _judge(c, fitted, (place,))[0]:
            return offer((place,), "Click to store this die.", "lit")
    return Touch(key)


def part_for_a_cog(c: RaceState, fitted: Fitted) -> Touch:
    """It raises the dice that lie in the part, or else those that suit it, and fires them."""
    key, places = ("part", fitted.id), c.pending.seated.get(fitted.id) or c.in_tray()
    if play := one_more_firing(c.game, c.me, fitted, c.pending.dice(places)):
        tip = partial(plays.preview, c, play)
        return Touch(key, preview=tip, drop=partial(c.submit, *play), mark="lit")
    return Touch(key, preview=saying("No pips that you can buy would fire it more."), mark="dim")


def _pool_die(c: RaceState, place: int) -> Touch:
    die, thing = c.pending.pool[place], c.held
    touch = Touch(("pool", place), str(die), partial(_about, c, die), topic=die.colour)
    answer = m.ChooseDie(c.seat, die)
    if c.takes_input and c.asked and answer in c.asked.answers:
        return replace(
            touch, preview=c.preview_of(answer), press=partial(c.submit, answer), mark="lit"
        )
    for buys in (m.Reroll, m.Raise):
        if thing == HeldCog(buys):
            tip = c.preview_of(buys(c.seat, die), "For 1 Cog")
            return replace(touch, preview=tip, drop=partial(_tinker, c, buys, place))
    if isinstance(thing, HeldDice):
        return replace(touch, preview=None, lift=partial(c.hold, HeldDice((*thing.dice, place))))
    if c.takes_input and thing is None:
        return replace(touch, lift=partial(c.hold, HeldDice((place,))))
    return touch


def _about(c: RaceState, die: Die) -> Preview | None:
    if not die.pips:
        return Preview(f"{die.colour.label} die", ["It is rolled when the Race Phase begins."])
    if c.game.phase is not Phase.RACE:
        return Preview(str(die), [SPARE_DICE])
    if not any(die.colour in fitted.free for fitted in c.me.machine):
        return Preview(str(die), [f"No {die.colour.label} slot is free.", SPARE_DICE])
    return None


def _tinkering(c: RaceState, name: str) -> Touch:
    (label, buys), thing, pool = _TINKERING[name], c.held, c.pending.pool
    title = f"{label}, for 1 Cog"
    onto = "a die, or onto a part to fire it once more" if buys is m.Raise else "a die"
    says = saying(f"Drop a die here, or drag a Cog from here onto {onto}.", title=title)
    touch = Touch(("tinker", name), f"{label}\n1 Cog", says, topic="no-cogs")
    if isinstance(thing, HeldDice) and len(thing.dice) == 1:
        move, drop = buys(c.seat, pool[thing.dice[0]]), partial(_tinker, c, buys, thing.dice[0])
        return replace(
            touch, preview=c.preview_of(move, title), drop=drop, why_not=check(c.game, move)
        )
    if thing or not c.free_to_move or not pool:
        return touch
    if refusal := check(c.game, buys(c.seat, min(pool, key=lambda die: die.pips))):
        tip = partial(Preview, label, [refusal.sentence], "bad")
        return replace(touch, preview=tip, why_not=refusal)
    take = partial(c.hold, HeldCog(buys))
    return replace(touch, press=take, lift=take)


def _tinker(c: RaceState, buys: Tinkering, place: int) -> None:
    c.pending.tinkered = place
    c.submit(buys(c.seat, c.pending.pool[place]))


def _seated(c: RaceState, fitted: Fitted, places: Places) -> Iterator[Touch]:
    note = "Click the card to fire it, or this die to take it back."

    def lift(place: int) -> None:
        c.pending.unseat(place)
        c.hold(HeldDice((place,)))

    for place, slot in zip(places, _slots_for(c, fitted, places), strict=True):
        touch = Touch(("seated", place, fitted.id, slot), str(c.pending.pool[place]))
        if c.takes_input and not c.held:
            touch.preview = partial(_preview, c, fitted, places, note)
            touch.press, touch.lift = partial(c.pending.unseat, place), partial(lift, place)
        yield touch


def _proposed(c: RaceState, fitted: Fitted) -> Places:
    if c.game.phase is not Phase.RACE:
        return ()
    dice = proposed_dice(c.game, c.me, fitted, c.pending.dice(c.in_tray()))
    return c.pending.find(dice, c.in_tray())


def _readiness(c: RaceState, fitted: Fitted) -> Mark:
    if seated := c.pending.seated.get(fitted.id):
        return "short" if check(c.game, _move(c, fitted, seated)) else "ready"
    return ""


def _move(c: RaceState, fitted: Fitted, places: Places) -> m.Place | m.Store:
    dice = c.pending.dice(places)
    if c.game.phase is Phase.DAMAGE:
        return m.Store(c.seat, fitted.id, dice[0])
    return m.Place(c.seat, fitted.id, dice)


def _judge(c: RaceState, fitted: Fitted, places: Places) -> tuple[Refusal | None, bool]:
    """Why these dice cannot lie there, and whether they should wait for more."""
    move = _move(c, fitted, places)
    refusal = check(c.game, move)
    if isinstance(move, m.Store) or (refusal and refusal.code != "power"):
        return refusal, False
    spare = c.pending.dice(place for place in c.in_tray() if place not in places)
    waits = why_not_slots(fitted, move.dice) is None and could_join(fitted, move.dice, spare)
    return None if waits else refusal, waits


def _drop(c: RaceState, fitted: Fitted, places: Places) -> None:
    if _judge(c, fitted, places)[1]:
        c.pending.seated[fitted.id] = places
    else:
        c.submit(_move(c, fitted, places))


def _drop_preview(c: RaceState, fitted: Fitted, places: Places, waits: bool) -> Preview:
    move = _move(c, fitted, places)
    if isinstance(move, m.Store):
        return of_move(c.game, move, "Store it", ["It will be rolled in the next round."])
    if waits and (refusal := check(c.game, move)):
        said = [refusal.sentence, "Seat it, and add another."]
        return Preview(power_words(c.game, move), said, "warning")
    return of_move(c.game, move, notes=["It waits in its slot: more dice can join."] * waits)


def _preview(c: RaceState, fitted: Fitted, places: Places, note: str) -> Preview:
    told = of_move(c.game, _move(c, fitted, places))
    notes = ["Add another die, or take them back."] if told.tone == "bad" else [note]
    return replace(told, lines=[*told.lines, *notes], card=fitted, dice=places)


def _slots_for(c: RaceState, fitted: Fitted, places: Places) -> Iterator[int]:
    """Where each of the dice would lie."""
    slots = list(zip(fitted.card.slots, fitted.pips, strict=True))
    for die in c.pending.dice(places):
        slot = slots.index((die.colour, 0))
        slots[slot] = die
        yield slot
