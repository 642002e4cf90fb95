"""The chores of a turn, worked out: which dice suit a part, what venting costs, what must go."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rally_desktop.core.phrases import listed, signed
from rally_desktop.core.refusal import Refusal
from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import STAR, Deck, Part
from rally_desktop.rules.checks import check, named
from rally_desktop.rules.course import Course
from rally_desktop.rules.damage import owed, will_explode
from rally_desktop.rules.dice import MOST_PIPS, Colour, Die
from rally_desktop.rules.events import Did, Event
from rally_desktop.rules.firing import firings, handfuls, power, power_bonus
from rally_desktop.rules.legal import activations, legal_moves
from rally_desktop.rules.machine import Fitted, Layout, Machine, cut_off, grid, laid_out, without
from rally_desktop.rules.play import PIPS_PER_COG
from rally_desktop.rules.state import WORST_GAUGE, Game, Seat
from rally_desktop.rules.tasks import Breakage, Shortage

EXPLOSION = "An explosion leaves you only your cockpit, and puts your pawn behind the last one."
STASHED = "A stashed Boost can be played, but no longer scrapped."
WINNING = "The furthest pawn wins. Of level pawns, the one with the most parts does."


def proposed_dice(game: Game, seat: Seat, fitted: Fitted, pool: Sequence[Die]) -> tuple[Die, ...]:
    """The dice that fire the part most often; of those, the fewest and lowest."""
    bonus = power_bonus(game, seat)
    return min(
        activations(game, replace(seat, pool=tuple(pool)), fitted),
        key=lambda dice: (-firings(fitted.card, power(dice, bonus)), len(dice), power(dice, 0)),
        default=(),
    )


def why_not_fire(game: Game, seat: Seat, fitted: Fitted, pool: Sequence[Die]) -> Refusal | None:
    """What is wrong with the best try that these dice allow."""
    suited = [(die,) for die in pool if die.colour in fitted.card.slots]
    if not suited:
        colours = listed((colour.label for colour in dict.fromkeys(fitted.card.slots)), "or")
        return Refusal("no-die", f"You have no {colours} die for {fitted.card.name}.", (fitted.id,))
    tries = handfuls(fitted.free, tuple(pool)) or suited
    return check(game, m.Place(seat.index, fitted.id, max(tries, key=lambda dice: power(dice, 0))))


def could_join(fitted: Fitted, seated: Sequence[Die], pool: Sequence[Die]) -> bool:
    """Whether another die from the pool could add to this activation."""
    free = fitted.free
    for die in seated:
        free.remove(die.colour)
    return fitted.card.per != STAR and any(die.colour in free for die in pool)


def better_dice_would_fire(game: Game, seat: Seat) -> bool:
    """Whether any roll of the dice in the pool could fire a part."""
    best = replace(seat, pool=tuple(die._replace(pips=MOST_PIPS) for die in seat.pool))
    return any(activations(game, best, fitted) for fitted in seat.machine)


def slotted_in(seat: Seat) -> list[m.Slotted]:
    return [m.Slotted(fitted.id, die) for fitted in seat.machine for die in fitted.dice]


def venting_clear(seat: Seat, *targets: m.Slotted) -> list[m.Vent]:
    """The vents that remove these dice. A spare pip goes to the die that gains most by it."""
    vents, left, others = list[m.Vent](), list(targets), slotted_in(seat)
    for target in targets:
        others.remove(target)
    while left:
        part, (colour, pips) = left.pop(0)
        steps = range(pips, 0, -PIPS_PER_COG)
        vents += [m.Vent(seat.index, (m.Slotted(part, Die(colour, step)),)) for step in steps]
        odd = [each for each in left if each.die.pips % PIPS_PER_COG]
        if pips % PIPS_PER_COG and (odd or others):
            other = min(odd or others, key=lambda each: (each.die.pips % 2 == 0, each.die.pips))
            vents[-1] = m.Vent(seat.index, (*vents[-1].dice, other))
            if odd:
                left.remove(other)
                left.insert(0, m.Slotted(other.part, Die(other.die.colour, other.die.pips - 1)))
    return vents


def cogs_to_clear(dice: Iterable[Die]) -> int:
    """A Cog's pips can be shared between dice, so none is wasted but the last."""
    return -(-sum(die.pips for die in dice) // PIPS_PER_COG)


def branch(course: Course, fork: int, first: int) -> list[int]:
    """The spaces of one branch, up to where the others join it."""
    others = [space for space in course.space(fork).next if space != first]
    spaces = [first]
    while not all(other == spaces[-1] or course.leads_to(other, spaces[-1]) for other in others):
        spaces.append(course.space(spaces[-1]).next[0])
    return spaces[:-1]


def about_places(game: Game, seat: Seat) -> list[str]:
    """Why a place may differ from how the pawns look, if a fork makes it so."""
    course = game.course

    def plainly_ahead(one: int, other: int) -> bool:
        return course.leads_to(other, one) and course.progress(one) > course.progress(other)

    others = {rival.at for rival in game.seats} - {seat.at}
    if all(plainly_ahead(seat.at, at) or plainly_ahead(at, seat.at) for at in others):
        return []
    return ["Places go by the spaces left to the line, and branches differ in length."]


def touched_by(game: Game, events: Sequence[Event]) -> list[int]:
    """The rivals whom a Boost has touched. The events begin with its play, and led to `game`."""
    played, *effects = events
    touched = {event.seat for event in effects if event.did is not Did.SHIELDED}
    for boost in game.seats[played.seat or 0].in_play:
        if boost.card.name == played.card:
            touched.update(seat for lasting in boost.rules for seat in lasting.seats)
    return [seat.index for seat in game.seats if seat.index in touched - {played.seat}]


def parts_at_stake(seat: Seat) -> int:
    """What the gauge will cost in the Damage Phase."""
    return max(0, -seat.gauge)


def explosion_point(seat: Seat) -> str:
    """Where on the gauge this machine explodes, if the gauge reaches that far."""
    for gauge in range(0, WORST_GAUGE - 1, -1):
        if will_explode(replace(seat, gauge=gauge)):
            return f"At {signed(gauge)} this machine would explode."
    return f"Past {signed(WORST_GAUGE)} parts break off at once, and with none left it explodes."


def foregone_damage(game: Game, seat: Seat) -> m.Move | None:
    """The seat's next move in a Damage Phase in which no choice could matter.

    With nothing owed, Boosts can wait for the next Draft. In the last round nothing is worth
    storing, and any part will do that takes no other with it.
    """
    last = game.round == game.last_round
    moot = (m.Drop, m.Done, m.Store, m.Shed if last else m.Play)
    choices = list(legal_moves(game, seat.index))
    if seat.tasks or not all(isinstance(move, moot) for move in choices):
        return None
    if not last and (stores := [move for move in choices if isinstance(move, m.Store)]):
        return _foregone_store(seat, stores)
    sheds = (move for move in choices if isinstance(move, m.Shed))
    ends = (move for move in sheds if not cut_off(without(seat.machine, move.part)))
    return next(ends, m.Done(seat.index) if m.Done(seat.index) in choices else None)


def _foregone_store(seat: Seat, stores: Sequence[m.Store]) -> m.Store | None:
    """Stored dice are rolled afresh, so there is a choice only if colours compete for a crate."""
    crates = Counter(
        takes
        for fitted in seat.machine
        for takes, held in zip(fitted.card.storage, fitted.stored, strict=True)
        if held is None
    )
    left_over = Counter[Colour | None](die.colour for die in seat.pool) - crates
    if len(left_over) > 1 and 0 < crates[None] < left_over.total():
        return None

    def takes_any(move: m.Store) -> bool:
        fitted = seat.part(move.part)
        return fitted.card.storage[fitted.storage_for(move.die.colour) or 0] is None

    return min(stores, key=takes_any)


def must_lose_part(game: Game, seat: Seat) -> bool:
    """Whether a part has to go, to damage or to a short deck, before the seat can go on."""
    if not seat.tasks:
        return owed(game, seat) > 0
    task = seat.tasks[-1]
    return isinstance(task, Breakage) or (isinstance(task, Shortage) and task.deck != Deck.BOOST)


def losing(game: Game, seat: Seat, part: int, layout: Layout) -> m.Removal:
    """The move by which the seat would lose that part just now."""
    if seat.tasks and isinstance(seat.tasks[-1], Shortage):
        return m.ChooseCard(seat.index, seat.part(part).card.name, part, layout)
    return (m.Shed if must_lose_part(game, seat) else m.Drop)(seat.index, part, layout)


def pick_number(seat: Seat) -> tuple[int, int]:
    """Which pick of the Draft the seat is making, and of how many."""
    return max(1, len(Deck) + 1 - len(seat.hand)), len(Deck)


def machine_after(seat: Seat, move: m.Move) -> tuple[Machine, set[int]]:
    """The machine as the move would lay it out, and the parts on it that the move would cost."""
    machine = laid_out(seat.machine, getattr(move, "layout", ()))
    if isinstance(move, m.Build) and isinstance(card := named(seat.hand, move.card), Part):
        machine += (Fitted.new(seat.next_part, card, move.cell, move.turn),)
    if not isinstance(move, m.Removal) or move.part is None:
        return machine, {fitted.id for fitted in cut_off(machine)}
    rest = without(machine, move.part)
    doomed = {move.part, *(fitted.id for fitted in cut_off(rest))}
    return machine if len(grid(machine)) == len(machine) else rest, doomed
