"""The gauge, the Cogs, the bulb, and the button that ends the phase."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rally_desktop.controls.panel import Mark, Preview
from rally_desktop.controls.race import reminders
from rally_desktop.controls.race.pending import Confirm, HeldCog, Way
from rally_desktop.controls.race.state import RaceState
from rally_desktop.controls.seat import Touch, reason, saying
from rally_desktop.core.phrases import counted, signed
from rally_desktop.rules import check
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import EXPLOSION, cogs_to_clear, explosion_point, parts_at_stake
from rally_desktop.rules.checks import may_vent
from rally_desktop.rules.damage import will_explode
from rally_desktop.rules.play import PIPS_PER_COG
from rally_desktop.rules.state import Game, Phase, Seat

_FINISH = {
    Phase.VENT: ("Roll the dice", "Ready to roll"),
    Phase.RACE: ("Finish racing", "Finish racing"),
    Phase.DAMAGE: ("End the round", "End my round"),
}
"""For one person, and for one of several, whose finishing rolls no dice and ends no round."""
_GAUGE = (
    "Each point below 0 costs a part in the Damage Phase, which brings the needle back to 0."
    " Reinforce moves it up, and points above 0 are kept."
)
_COGS = "Cogs clear used dice out of your slots before you roll, and improve poor rolls after."
_KEEPING = "What you do not spend, you keep from round to round."
_BULB = "Once a round, in the Race Phase, it fires every part that shows a bulb."


def touches(c: RaceState) -> Iterator[Touch]:
    me = c.me
    says = saying(_GAUGE, explosion_point(me), EXPLOSION, title=f"Damage Gauge: {signed(me.gauge)}")
    label, mark = _gauge(me)
    yield Touch("gauge", label, says, topic="damage", mark=mark)
    said = [_COGS, _KEEPING]
    if cost := cogs_to_clear(die for fitted in me.machine for die in fitted.dice):
        said.append(f"One takes {PIPS_PER_COG} pips off. Clearing every slot would take {cost}.")
    cogs = Touch("cogs", str(me.cogs), saying(*said, title=counted(me.cogs, "Cog")), topic="cog")
    if me.cogs and c.free_to_move and not c.held:
        if c.game.phase is Phase.VENT and cost and may_vent(c.game):
            cogs.lift = partial(c.hold, HeldCog(m.Vent))
        elif c.game.phase is Phase.RACE and me.pool:
            cogs.lift = partial(c.hold, HeldCog(m.Raise))
    yield cogs
    yield _bulb(c)
    if c.free_to_move and not c.held and c.game.phase in _FINISH:
        yield finish(c, c.game)


def _gauge(me: Seat) -> tuple[str, Mark]:
    debt = parts_at_stake(me)
    if will_explode(me):
        return "About to explode!", "short"
    if debt and will_explode(replace(me, gauge=me.gauge - 1)):
        return "1 more, and you explode!", "short"
    if debt:
        return f"Damage: lose {counted(debt, 'part')}", "asked"
    return (f"Absorbs {me.gauge} damage", "lit") if me.gauge else ("No damage", "")


def _bulb(c: RaceState) -> Touch:
    move = m.Bulb(c.seat)
    touch = Touch("bulb", "The bulb", saying(_BULB, title="The bulb"), topic="bulb")
    if c.takes_input and not c.held:
        touch.press, touch.why_not = partial(c.submit, move), check(c.game, move)
        if not touch.why_not:
            touch.preview, touch.mark = c.preview_of(move, "Flip the bulb (B)"), "lit"
    return touch


def finish(c: RaceState, game: Game, first: Sequence[m.Move] = ()) -> Touch:
    """`game` is as the moves that come `first` will leave it."""
    me, done = game.seats[c.seat], m.Done(c.seat)
    label = _FINISH[game.phase][len(c.table.people) > 1]
    refusal, unused = check(game, done), reminders.left_unused(game, me, c.watched)
    warnings = [*unused, *reminders.dangers(game, me)]
    if c.pending.staged:
        refusal = reason("Join the loose parts up first, or put them back.")
    notes = warnings[:-1]  # The last one stands beside the button.
    if game.phase is Phase.RACE:
        notes += [reminders.SPARE_DICE] * bool(me.pool)
        notes += [reminders.LAST_SHEDDING] * reminders.sheds_for_you(game, me)

    asks_first = bool(unused) and c.table.reminds and c.finishing_is_final

    def press() -> None:
        if asks_first:
            ways = [Way(label, (*first, done))]
            c.pending.confirm = Confirm("\n".join(warnings), ways, "Go back")
        else:
            c.submit(*first, done)

    note = warnings[-1] if warnings else reminders.worth_noting(game, me)
    return Touch(
        "finish",
        label,
        partial(Preview, "", notes, "warning"),
        press=press,
        why_not=refusal,
        mark="asked" if warnings and not refusal else "",
        style="plain" if warnings else "primary",
        note=refusal.sentence if refusal else note,
        asks_first=asks_first,
    )
