"""A whole play in words: briefly with its cost and result, or step by step."""

from collections.abc import Iterator, Sequence
from itertools import product
from textwrap import wrap

from rally_desktop.core.phrases import counted, how_often, listed
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import slotted_in
from rally_desktop.rules.cards import Effect, Kind
from rally_desktop.rules.dice import Die
from rally_desktop.rules.events import Did
from rally_desktop.rules.firing import totals
from rally_desktop.rules.play import PIPS_PER_COG
from rally_desktop.rules.prediction import Preview
from rally_desktop.rules.state import Game, Seat
from rally_desktop.rules.words import effect_words

_LINES, _LINE = 2, 24
"""What a button holds, in characters."""
_RANK = {Kind.MOTION: 0, Kind.SMOOTH: 0, Kind.DIE: 1, Kind.DISCARD: 3}
"""Which gains a label tells first. The rest rank 2."""


def label(game: Game, play: Sequence[m.Move], coming: Preview) -> str:
    """The fullest wording that is short enough."""
    seat = game.seats[play[0].seat]
    kinds = {m.Vent: _venting, m.Shed: _shedding}
    for words in kinds.get(type(play[0]), _racing)(seat, play, coming):
        if len(wrap(words, _LINE)) <= _LINES:
            break
    return words


def steps(game: Game, play: Sequence[m.Move]) -> list[str]:
    """What is done, a clause for each firing: `raise Heat 4 to 6 for 2 Cogs, and place…`."""
    seat, said, raises = game.seats[play[0].seat], [], list[m.Raise]()
    if isinstance(play[0], m.Vent):
        dice = [(f"{die} on {_name(seat, part)}", n) for (part, die), n in _vented(seat, play)]
        gone = [die for die, left in dice if not left]
        said = [f"clear {listed(gone)}"] * bool(gone)
        said += [f"take {die} down to {left}" for die, left in dice if left]
        return [f"{', and '.join(said)}, for {counted(len(play), 'Cog')}"]
    if all(isinstance(move, m.Shed) for move in play):
        return [f"shed {listed(_names(seat, play))}"]
    for move in play:
        if isinstance(move, m.Raise):
            raises.append(move)
        elif isinstance(move, m.Bulb):
            said.append("flip the bulb")
        elif isinstance(move, m.Shed):
            said.append(f"shed {_name(seat, move.part)}")
        elif isinstance(move, m.Place):
            first, raises = f"{_raising(raises)}, and " if raises else "", []
            said.append(f"{first}place {listed(map(str, move.dice))} on {_name(seat, move.part)}")
    return [*said, _raising(raises)] if raises else said


def _raising(raises: Sequence[m.Raise]) -> str:
    firsts, lasts = list[Die](), list[Die]()
    for die in (move.die for move in raises):
        if die not in lasts:
            firsts, lasts = [*firsts, die], [*lasts, die]
        lasts[lasts.index(die)] = die._replace(pips=die.pips + 1)
    spans = zip(firsts, lasts, strict=True)
    dice = listed(f"{first} to {last.pips}" for first, last in spans)
    return f"raise {dice} for {counted(len(raises), 'Cog')}"


def _vented(seat: Seat, vents: Sequence[m.Move]) -> list[tuple[m.Slotted, int]]:
    """The dice that the vents touch, as they lie now, and the pips that each has left."""
    dice = slotted_in(seat)
    left = [each.die.pips for each in dice]
    for vent in vents:
        assert isinstance(vent, m.Vent)
        for part, (colour, pips) in vent.dice:
            now = [(each.part, each.die.colour, n) for each, n in zip(dice, left, strict=True)]
            left[now.index((part, colour, pips))] = max(0, pips - PIPS_PER_COG // len(vent.dice))
    return [(each, n) for each, n in zip(dice, left, strict=True) if n != each.die.pips]


def _name(seat: Seat, part: int) -> str:
    return seat.part(part).card.name


def _names(seat: Seat, play: Sequence[m.Move]) -> list[str]:
    """Of the parts that it fires or sheds, each once."""
    parts = dict.fromkeys(move.part for move in play if isinstance(move, m.Place | m.Shed))
    return [_name(seat, part) for part in parts]


def _venting(seat: Seat, play: Sequence[m.Move], coming: Preview) -> Iterator[str]:
    dice = [each.die for each, left in _vented(seat, play) if not left]
    cost = counted(len(play), "Cog")
    if len(dice) == len(slotted_in(seat)) > 1:
        yield f"Clear {'both' if len(dice) == 2 else f'all {len(dice)}'} dice for {cost}"
    yield f"Clear {listed(map(str, dice))} for {cost}"
    colours = {die.colour.label for die in dice}
    yield f"Clear {len(dice)} {f'{min(colours)} ' * (len(colours) == 1)}dice for {cost}"


def _shedding(seat: Seat, play: Sequence[m.Move], coming: Preview) -> Iterator[str]:
    yield f"Shed {listed(_names(seat, play))}"
    yield f"Shed the {counted(len(play), 'part')} of least use"


def _racing(seat: Seat, play: Sequence[m.Move], coming: Preview) -> Iterator[str]:
    """The Cogs spent, the spaces gained and the damage are never left out."""
    raises, names = sum(isinstance(move, m.Raise) for move in play), _names(seat, play)
    bulb, cost = isinstance(play[0], m.Bulb), f" for {counted(raises, 'Cog')}" * bool(raises)
    if not names:
        starts = ["Flip the bulb"]
    elif bulb:
        starts = [f"Flip the bulb and fire {{}}{cost}", f"Bulb, then {{}}{cost}"]
    else:
        starts = [f"Raise {how_often(raises)} and fire {{}}"] if raises else []
        starts.append(f"Fire {{}}{cost}")
    gains = _gains(seat, play, coming)
    damage = sum(event.did is Did.GAUGE and event.amount < 0 for event in coming.events)

    def result(count: int) -> str:
        """Reinforce that there is no room for is taken off the damage."""
        net = damage - sum(gain.times for gain in gains[count:] if gain.kind is Kind.REINFORCE)
        told = [effect_words(gain, brief=True) for gain in gains[:count]]
        words = ", ".join([*told, *[f"{net} damage"] * (net > 0)])
        return f": {words}" * bool(words)

    whats = [names[0], "a part"] if len(names) == 1 else [f"{len(names)} parts"]
    least = max(1, sum(_RANK.get(gain.kind) == 0 for gain in gains))
    for what, count in product(whats, range(len(gains), least - 1, -1) or [0]):
        yield from (start.format(what) + result(count) for start in starts)
    start = f"{'Bulb and more' if bulb else 'Fire'}{cost}"
    yield start + result(least)
    if least > 1:  # Motion and Smooth Motion, as one figure.
        gains[:least] = [Effect(Kind.MOTION, times=sum(gain.times for gain in gains[:least]))]
        yield start + result(1)


def _gains(seat: Seat, play: Sequence[m.Move], coming: Preview) -> list[Effect]:
    """What the cards give. Events would not tell what lies past a fork."""
    sides = (move.group for move in play if isinstance(move, m.ChooseGroup))
    effects: list[Effect] = []
    for event in coming.events:
        groups = seat.part(event.part).card.effects if event.did is Did.FIRED else ()
        for _ in range(event.amount if groups else 0):
            if (side := next(sides, None) if groups[1:] else 0) is not None:
                effects += groups[side]
        if event.did is Did.GAUGE and event.amount > 0 and event.detail == "beyond":
            effects += [Effect(Kind.REINFORCE, -1), Effect(Kind.COG)]  # A full gauge pays instead.
    placed = [die for move in play if isinstance(move, m.Place) for die in move.dice]
    filled = [*placed, *(each.die for each in slotted_in(seat))]
    gains = [_within(one, filled) for one in totals(effects) if one.kind is not Kind.DAMAGE]
    gains = [one for one in gains if one.times > 0]
    return sorted(gains, key=lambda effect: _RANK.get(effect.kind, 2))


def _within(gain: Effect, filled: Sequence[Die]) -> Effect:
    """Only a filled slot can be freed."""
    if gain.kind is not Kind.DISCARD:
        return gain
    most = sum(gain.colour in (None, die.colour) for die in filled)
    return gain._replace(times=min(gain.times, most))
