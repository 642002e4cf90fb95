"""Listing a seat's legal moves. Equal dice count once; free rearrangements are left out."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, repeat

from rally_desktop.rules import moves as m
from rally_desktop.rules.boosts import in_season, why_not_play
from rally_desktop.rules.cards import Part
from rally_desktop.rules.challenges import uses
from rally_desktop.rules.checks import may_vent
from rally_desktop.rules.damage import owed
from rally_desktop.rules.dice import MOST_PIPS, Colour, Die
from rally_desktop.rules.firing import bulb_parts, firing_handfuls, power_bonus
from rally_desktop.rules.machine import (
    Cell,
    Fitted,
    dice_in,
    free_slots,
    grid,
    sockets,
    turns_that_join,
)
from rally_desktop.rules.questions import answers, spare_parts
from rally_desktop.rules.state import OVER, Game, Phase, Seat

# A move is immutable, and finding one made earlier is several times faster than making it.
_kept = lru_cache(maxsize=8192)
_done, _bulb, _play, _drop = _kept(m.Done), _kept(m.Bulb), _kept(m.Play), _kept(m.Drop)
_place, _vent_move, _shed = _kept(m.Place), _kept(m.Vent), _kept(m.Shed)


def legal_moves(game: Game, seat: int) -> Iterator[m.Move]:
    mover = game.seats[seat]
    if mover.tasks:
        return iter(answers(game, mover, mover.tasks[-1]))
    if mover.done or game.phase is OVER:
        return iter(())
    listed = _OF_PHASE[game.phase](game, mover)
    if mover.stash:
        listed += _plays(game, mover)
    listed += uses(game, mover)
    if len(mover.machine) > 1:
        listed += _drops(seat, spare_parts(mover, owed(game, mover)))
    return iter(listed)


def activations(game: Game, seat: Seat, fitted: Fitted) -> list[tuple[Die, ...]]:
    """Every handful from the pool that fits the part's free slots and fires it."""
    free, bonus = tuple(fitted.free), power_bonus(game, seat)
    return [*firing_handfuls(fitted.card.per, free, seat.pool, bonus)]


def _plays(game: Game, seat: Seat) -> Iterable[m.Move]:
    plays = {}
    for boost in seat.stash:
        if in_season(game, boost) and why_not_play(game, seat, boost) is None:
            plays[boost.name] = _play(seat.index, boost.name)
    return plays.values()


@lru_cache(maxsize=256)
def _drops(seat: int, parts: tuple[int, ...]) -> tuple[m.Move, ...]:
    return tuple([_drop(seat, part) for part in parts])


class _Uses:
    """One seat's moves with one card: the builds by socket, made as they are needed."""

    def __init__(self, seat: int, card: str, valves: int | None, turning: bool) -> None:
        self.seat, self.card, self.valves, self.turning = seat, card, valves, turning
        self.builds: dict[str, list[m.Move]] = {}
        self.others: list[m.Move] = [m.Stash(seat, card)] if valves is None else []
        self.others += m.Scrap(seat, card, "dice"), m.Scrap(seat, card, "cogs")

    def builds_at(self, socket: "_Socket") -> list[m.Move]:
        builds = self.builds.get(socket.key)
        if builds is None:
            turns = turns_that_join(self.valves or 0, socket.sides, self.turning)
            builds = [m.Build(self.seat, self.card, socket.cell, turn) for turn in turns]
            self.builds[socket.key] = builds
        return builds


class _Socket:
    def __init__(self, cell: Cell, sides: int) -> None:
        self.cell, self.sides = cell, sides
        self.key = f"{cell}{sides}"  # Text keeps its hash; a tuple works it out each time.


_uses = lru_cache(maxsize=1024)(_Uses)
_socket = lru_cache(maxsize=1024)(_Socket)


@lru_cache(maxsize=64)
def _sockets(cells: tuple[tuple[Cell, int], ...]) -> list[_Socket]:
    return [_socket(cell, sides) for cell, sides in sockets(dict(cells)).items()]


def _draft(game: Game, seat: Seat) -> list[m.Move]:
    listed: list[m.Move] = []
    if seat.picked:
        return listed
    free = _sockets(tuple(grid(seat.machine).items()))
    names = []
    for card in seat.hand:
        if card.name in names:
            continue
        names.append(card.name)
        valves = card.valves if isinstance(card, Part) else None
        ways = _uses(seat.index, card.name, valves, game.turning)
        if valves:
            for socket in free:
                listed += ways.builds_at(socket)
        listed += ways.others
    return listed


def _vent(game: Game, seat: Seat) -> list[m.Move]:
    slotted: tuple[m.Slotted, ...] = ()
    if seat.cogs and may_vent(game):
        for fitted in seat.machine:
            if any(fitted.pips):
                slotted += _slotted(fitted.id, fitted.card.slots, fitted.pips)
    listed: list[m.Move] = []
    for size in (1, 2) if slotted else ():
        choices = dict.fromkeys(combinations(slotted, size))
        listed += map(_vent_move, repeat(seat.index), choices)
    listed.append(_done(seat.index))
    return listed


@lru_cache(maxsize=512)
def _slotted(part: int, slots: tuple[Colour, ...], pips: tuple[int, ...]) -> tuple[m.Slotted, ...]:
    return tuple([m.Slotted(part, die) for die in sorted(dice_in(slots, pips))])


def _race(game: Game, seat: Seat) -> list[m.Move]:
    listed = _placements(game, seat) if seat.pool else []
    if seat.bulb_lit and bulb_parts(seat.machine):
        listed.append(_bulb(seat.index))
    if seat.cogs and seat.pool:
        for die in dict.fromkeys(seat.pool):
            listed += _tinkering(seat.index, die)
    listed.append(_done(seat.index))
    return listed


def _placements(game: Game, seat: Seat) -> list[m.Move]:
    listed: list[m.Move] = []
    pool, bonus = sorted(seat.pool), power_bonus(game, seat)
    for fitted in seat.machine:
        if 0 in fitted.pips:
            free = free_slots(fitted.card.slots, fitted.pips)
            # Only the dice that matter, and in order, so that the handfuls are seldom new.
            dice: tuple[Die, ...] = ()
            for die in pool:
                if die.colour in free:
                    dice += (die,)
            for handful in firing_handfuls(fitted.card.per, free, dice, bonus) if dice else ():
                listed.append(_place(seat.index, fitted.id, handful))
    return listed


@_kept
def _tinkering(seat: int, die: Die) -> tuple[m.Move, ...]:
    reroll = m.Reroll(seat, die)
    return (reroll, m.Raise(seat, die)) if die.pips < MOST_PIPS else (reroll,)


def _damage(game: Game, seat: Seat) -> list[m.Move]:
    if debt := owed(game, seat):
        return [_shed(seat.index, part) for part in spare_parts(seat, debt - 1)]
    listed: list[m.Move] = []
    for fitted in seat.machine if seat.pool else ():
        for die in dict.fromkeys(seat.pool) if None in fitted.stored else ():
            if fitted.storage_for(die.colour) is not None:
                listed.append(m.Store(seat.index, fitted.id, die))
    listed.append(_done(seat.index))
    return listed


_OF_PHASE = {Phase.DRAFT: _draft, Phase.VENT: _vent, Phase.RACE: _race, Phase.DAMAGE: _damage}
