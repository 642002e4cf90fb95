"""Whole plays: moves that belong together, the best first. They only propose."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain

from rally_desktop.core.refusal import Refused
from rally_desktop.rules import layouts
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import cogs_to_clear, proposed_dice, slotted_in, venting_clear
from rally_desktop.rules.checks import check, may_vent
from rally_desktop.rules.damage import owed
from rally_desktop.rules.dice import MOST_PIPS, Colour, Die
from rally_desktop.rules.events import Did
from rally_desktop.rules.firing import bulb_parts, firings, handfuls, power, power_bonus
from rally_desktop.rules.machine import Fitted
from rally_desktop.rules.needless import needless_answer
from rally_desktop.rules.play import make
from rally_desktop.rules.questions import Ask, question
from rally_desktop.rules.reckoning import (
    Reckoning,
    dice_at_hand,
    dice_from,
    part_worth,
    raise_and_place,
    slot_worth,
    ways_to_fire,
)
from rally_desktop.rules.secrets import view
from rally_desktop.rules.state import Game, Phase, Seat

Play = tuple[m.Move, ...]

_LONGEST_RUN, _MOST_WAYS = 6, 10


def whole_plays(game: Game, seat: Seat) -> Iterator[Play]:
    """A question may come between a play's moves, so try each before offering it."""
    if game.phase is Phase.VENT and may_vent(game):
        yield from _venting(seat)
    elif game.phase is Phase.RACE:
        yield from _racing(game, seat)
    elif owed(game, seat) > 1:
        yield from _shedding(game, seat)


def one_more_firing(game: Game, seat: Seat, fitted: Fitted, pool: Sequence[Die]) -> Play:
    """With the fewest Cogs that fire the part more often than these dice would. It may be empty."""
    bonus, best = power_bonus(game, seat), proposed_dice(game, seat, fitted, pool)
    times = firings(fitted.card, power(best, bonus)) if best else 0
    ways = (
        (cogs, len(dice), dice)
        for dice in handfuls(fitted.free, tuple(pool))
        for cogs in range(1, min(seat.cogs, MOST_PIPS * len(dice) - power(dice, 0)) + 1)
        if firings(fitted.card, power(dice, bonus + cogs)) > times
    )
    cogs, _, dice = min(ways, default=(0, 0, ()))
    return raise_and_place(seat.index, fitted.id, dice, cogs) if cogs else ()


def freeing_the_highest(game: Game, seat: int) -> Play:
    """Answers to the open discard, if there is one: the dice that would cost most to vent."""
    known, play = view(game, seat), list[m.Move]()
    while (asked := question(known, seat)) and asked.ask is Ask.SLOTTED_DIE:
        me, dice = known.seats[seat], [a for a in asked.answers if isinstance(a, m.ChooseDie)]
        play.append(max(dice, key=lambda one: (one.die.pips, slot_worth(me.part(one.part)))))
        make(known, play[-1])
    return tuple(play)


def worth_clearing(game: Game, seat: Seat) -> bool:
    """Whether Cogs could make room for a die at hand that has none."""
    return may_vent(game) and bool(_in_the_way(seat, dice_at_hand(seat)))


# The race


def _racing(game: Game, seat: Seat) -> Iterator[Play]:
    """The best run of firings; the bulb; and each part's best before any part's second best."""
    bulbs, ways = _bulbs(game, seat), _firings(game, seat)[:_MOST_WAYS]
    if firsts := bulbs or [play for _, play in ways]:
        yield _run(game, firsts[0])
    yield from (_settled(game, play)[0] for play in bulbs)
    parts = [part for part, _ in ways]
    for _, (_, play) in sorted(enumerate(ways), key=lambda way: way[1][0] in parts[: way[0]]):
        yield _settled(game, play)[0]


def _bulbs(game: Game, seat: Seat) -> list[Play]:
    """One for each side, if just one of the bulb's parts has a slash."""
    bulb = m.Bulb(seat.index)
    if check(game, bulb):
        return []
    cards = [fitted.card for fitted in bulb_parts(seat.machine) if fitted.card.effects[1:]]
    if len(cards) != 1:
        return [(bulb,)]
    return [(bulb, m.ChooseGroup(seat.index, side)) for side in range(len(cards[0].effects))]


def _firings(game: Game, seat: Seat) -> list[tuple[int, Play]]:
    """With its part, each that gains more than it costs. New dice widen the choice, so go first."""
    reckoning, found = Reckoning(game, seat), []
    for fitted in seat.machine:
        groups = fitted.card.effects
        for firing in ways_to_fire(game, seat, fitted, seat.pool):
            for side, group in enumerate(groups):
                answers = (m.ChooseGroup(seat.index, side),) * firing.times if groups[1:] else ()
                if (worth := reckoning.worth(firing, group)) > 0:
                    rank = reckoning.feeds(group), worth
                    found.append((rank, (fitted.id, firing.moves + answers)))
    return [way for _, way in sorted(found, key=lambda each: each[0], reverse=True)]


def _run(game: Game, play: Play) -> Play:
    """That play, and then the best firing that is left each time, up to a roll or a question."""
    run: Play = ()
    for _ in range(_LONGEST_RUN):
        play, after = _settled(game, play)
        run += play
        if after is None or not (left := _firings(after, after.seats[run[0].seat])):
            break
        game, play = after, left[0][1]
    return run


def _settled(game: Game, play: Play) -> tuple[Play, Game | None]:
    """The play with its discards, and the game after it, unless it ends on a roll or a question."""
    seat = play[0].seat
    known, moves, events = view(game, seat), list(play), []
    with suppress(Refused):
        for number, move in enumerate(moves):
            events += make(known, move)
            while answer := needless_answer(known, seat):
                events += make(known, answer)
            if any(event.did in (Did.ROLLED, Did.EXPLODED) for event in events):
                return tuple(moves), None
            if number == len(moves) - 1:
                moves += freeing_the_highest(known, seat)[:1]
        return tuple(moves), None if known.seats[seat].tasks else known
    return play, None


# Venting and shedding


def _venting(seat: Seat) -> Iterator[Play]:
    """Room for the dice at hand, and for those that the parts would make; then the cheapest."""
    held = dice_at_hand(seat)
    fed = (fitted for fitted in seat.machine if set(fitted.card.slots) & set(held))
    made = sum(map(dice_from, fed), held)
    lowest = _affordable(sorted(slotted_in(seat), key=lambda each: each.die.pips), seat.cogs)
    wishes = _in_the_way(seat, made), _in_the_way(seat, held), lowest
    fewer = (wish[:count] for wish in wishes for count in range(len(wish) - 1, 0, -1))
    for wish in dict.fromkeys(tuple(sorted(wish)) for wish in chain(wishes, fewer) if wish):
        yield tuple(venting_clear(seat, *wish))


def _in_the_way(seat: Seat, dice: Counter[Colour | None]) -> list[m.Slotted]:
    """The slotted dice to clear so that these find slots, the best for the Cogs first."""
    short = dice - Counter(colour for fitted in seat.machine for colour in fitted.free)
    found, worths = [], {fitted.id: slot_worth(fitted) for fitted in seat.machine}
    for each in sorted(slotted_in(seat), key=lambda one: -worths[one.part] / one.die.pips):
        if short[each.die.colour] > 0:
            short[each.die.colour] -= 1
            found.append(each)
    return _affordable(found, seat.cogs)


def _affordable(wish: Sequence[m.Slotted], cogs: int) -> list[m.Slotted]:
    chosen: list[m.Slotted] = []
    for each in wish:
        if cogs_to_clear(one.die for one in (*chosen, each)) <= cogs:
            chosen.append(each)
    return chosen


def _shedding(game: Game, seat: Seat) -> Iterator[Play]:
    """All that is owed, from the parts of least use, with layouts that keep the rest."""
    known, play = view(game, seat.index), list[m.Move]()
    me = known.seats[seat.index]
    for fitted in sorted(me.machine[1:], key=part_worth):
        layout = layouts.keep_rest(me.machine, fitted.id, game.turning)
        if layout is not None:
            play.append(m.Shed(seat.index, fitted.id, layout))
            make(known, play[-1])
        if not owed(known, me):
            yield tuple(play)
            return
