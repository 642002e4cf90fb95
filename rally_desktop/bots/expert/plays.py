"""The plays worth judging, and the position after each. A play is a few moves with one aim."""

from collections.abc import Iterator

from rally_desktop.bots import heuristics
from rally_desktop.bots.expert.projection import engine
from rally_desktop.bots.prices import gain_of
from rally_desktop.bots.valuation import Outlook
from rally_desktop.bots.weights import CAREFUL
from rally_desktop.core.tuples import less
from rally_desktop.rules import Game, Move, moves
from rally_desktop.rules.boosts import why_not_play
from rally_desktop.rules.cards import Part, Rule
from rally_desktop.rules.challenges import challenge_here, uses
from rally_desktop.rules.checks import may_vent
from rally_desktop.rules.dice import MOST_PIPS, Die
from rally_desktop.rules.effects import resolve
from rally_desktop.rules.events import Did, Event
from rally_desktop.rules.firing import bulb_parts, handfuls, power_bonus
from rally_desktop.rules.machine import Fitted, Machine, without
from rally_desktop.rules.moves import Slotted
from rally_desktop.rules.play import PIPS_PER_COG, make
from rally_desktop.rules.state import BEST_GAUGE, Phase, Seat
from rally_desktop.rules.tasks import Breakage

Play = tuple[Move, ...]

_MOST_RAISES = 3
"""In one play, before the last round."""
_WORTH_A_REROLL = 3


def after(game: Game, play: Play, exactly: bool = False) -> tuple[Game, bool]:
    """The position once its questions are answered by habit, and whether it awaits a roll.

    Dice that the play would roll are left unrolled. Unless `exactly`, parts come and go with no
    care for the layout.
    """
    game, seat = game.copy(), play[0].seat
    me, rolled = game.seats[seat], list[Die]()
    for move in play:
        rolled += _rolled(make(game, move)) if exactly else _imagine(game, me, move)
    return game, answer_by_habit(game, me, rolled)


def answer_by_habit(game: Game, me: Seat, rolled: list[Die]) -> bool:
    """Leaves the seat with no question open, and says whether it awaits a roll."""
    while True:
        if rolled:
            me.pool = _unrolled(me.pool, rolled)
        if not me.tasks:
            return game.phase is Phase.RACE and not all(die.pips for die in me.pool)
        if isinstance(me.tasks[-1], Breakage):
            cheapest = min(me.machine[1:], key=lambda part: engine(part.card, part.pips).worth)
            move: Move = moves.Shed(me.index, cheapest.id)
        else:
            later = 0 if game.round == game.last_round else 2
            move = heuristics.first_choice(Outlook(game, me.index, CAREFUL, later))
        rolled = _imagine(game, me, move)


def _imagine(game: Game, me: Seat, move: Move) -> list[Die]:
    """Returns the dice that it rolled."""
    if isinstance(move, moves.Build):
        card = next(card for card in me.hand if card.name == move.card)
        assert isinstance(card, Part)
        me.hand = less(me.hand, card)
        me.machine += (Fitted.new(me.next_part, card, move.cell, move.turn),)
        me.next_part += 1
        return []
    events: list[Event] = []
    if isinstance(move, moves.Shed):
        me.machine = without(me.machine, move.part)
        if me.tasks:
            me.tasks = me.tasks[:-1]
            resolve(game, me, events)
        else:
            me.gauge += 1
        me.cogs += sum(game.lasting(me, Rule.SALVAGE))
    else:
        events = make(game, move)
    return _rolled(events)


def _rolled(events: list[Event]) -> list[Die]:
    return [die for event in events if event.did is Did.ROLLED for die in event.dice]


def _unrolled(pool: tuple[Die, ...], rolled: list[Die]) -> tuple[Die, ...]:
    dice = list(pool)
    for die in rolled:
        # A Boost may have raised the die since, and it is still the last of its colour.
        like = [place for place, held in enumerate(dice) if held.colour is die.colour and held.pips]
        if places := [place for place in like if dice[place] == die] or like:
            dice[places[-1]] = Die(die.colour)
    return tuple(dice)


def pick_plays(me: Seat) -> Iterator[Play]:
    """A build has no place yet."""
    for card in dict.fromkeys(me.hand):
        if isinstance(card, Part):
            yield (moves.Build(me.index, card.name, me.machine[0].cell, 0),)
        else:
            yield (moves.Stash(me.index, card.name),)
        yield (moves.Scrap(me.index, card.name, "dice"),)
        yield (moves.Scrap(me.index, card.name, "cogs"),)


def boost_plays(game: Game, me: Seat) -> list[Play]:
    playable = [boost for boost in dict.fromkeys(me.stash) if not why_not_play(game, me, boost)]
    return [(moves.Play(me.index, boost.name),) for boost in playable]


def vent_plays(game: Game, me: Seat) -> Iterator[Play]:
    """Each clears one slot. A spare pip comes off the best of the other dice, odd ones first."""
    if not me.cogs or not may_vent(game):
        return
    parts = sorted(me.machine, key=lambda part: engine(part.card, part.pips).rank)
    slotted = [
        Slotted(part.id, die) for part in parts if any(part.pips) for die in sorted(part.dice)
    ]
    for target in dict.fromkeys(slotted):
        part, (colour, pips) = target
        if pips <= me.cogs * PIPS_PER_COG:
            others = list(slotted)
            others.remove(target)
            others.sort(key=lambda other: other.die.pips % 2 == 0)
            yield tuple(
                moves.Vent(me.index, (Slotted(part, Die(colour, left)), *others[: left == 1]))
                for left in range(pips, 0, -PIPS_PER_COG)
            )


def race_plays(game: Game, me: Seat) -> list[Play]:
    plays: list[Play] = [(moves.Done(me.index),), *boost_plays(game, me)]
    if me.bulb_lit and (lit := bulb_parts(me.machine)):
        if _first_of_all(game, me, lit):
            return [(moves.Bulb(me.index),)]
        plays.append((moves.Bulb(me.index),))
    cheapest = {use.die and use.die.colour: use for use in sorted(uses(game, me), key=_price)}
    plays += [(use,) for use in cheapest.values()]
    if me.pool:
        bonus = power_bonus(game, me)
        open_parts = {(part.card, part.pips): part for part in me.machine if 0 in part.pips}
        for part in open_parts.values():
            plays += _activations(game, me, part, bonus)
        plays += _rerolls(me) if me.cogs else []
    return plays


def _rerolls(me: Seat) -> list[Play]:
    """The lowest die of each colour that has more slots to fill than high dice."""
    free = [colour for part in me.machine if isinstance(part.card.per, int) for colour in part.free]
    high = [die.colour for die in me.pool if die.pips > _WORTH_A_REROLL]
    lowest = {die.colour: die for die in sorted(me.pool, reverse=True)}
    return [
        (moves.Reroll(me.index, die),)
        for colour, die in lowest.items()
        if die.pips <= _WORTH_A_REROLL and free.count(colour) > high.count(colour)
    ]


def _first_of_all(game: Game, me: Seat, lit: Machine) -> bool:
    """Whether the bulb gives dice or Cogs to choose with, and nothing that is better later."""
    gains = [gain_of(group) for part in lit for group in part.card.effects]
    slotted = {die.colour for part in me.machine for die in part.dice}
    steps = sum(gain.motion + gain.smooth for gain in gains)
    armour = sum(gain.armour for gain in gains)
    return (
        any(gain.cogs or any(gain.dice) for gain in gains)
        and all(colour in slotted for gain in gains for colour in gain.clears)
        and not (steps and challenge_here(game, me))
        and 3 * steps + 1 - len(me.machine) <= me.gauge + armour <= BEST_GAUGE
    )


def _price(use: moves.UseChallenge) -> int:
    return -use.die.pips if use.die else 0


def _activations(game: Game, me: Seat, part: Fitted, bonus: int) -> list[Play]:
    """For each number of dice and of firings, the lowest dice that do it, with and without Cogs."""
    per = part.card.per
    if not isinstance(per, int):
        lowest = {die.colour: die for die in sorted(me.pool, reverse=True)}
        dice = [die for colour, die in lowest.items() if colour in part.free]
        return [(moves.Place(me.index, part.id, (die,)),) for die in dice]
    cogs = me.cogs if game.round == game.last_round else min(me.cogs, _MOST_RAISES)
    best: dict[tuple[int, int, bool], tuple[int, int, tuple[Die, ...]]] = {}
    for handful in handfuls(part.free, me.pool):
        faces = [die.pips for die in handful]
        pips = sum(faces)
        reach = min(pips + cogs, MOST_PIPS * len(faces)) + bonus
        plain = max(1, pips + bonus) // per
        for times in range(max(1, plain), max(plain, min(plain + 2, reach // per)) + 1):
            raises = times * per - pips - bonus if times > plain else 0
            needless = len(faces) > 1 and pips + bonus - min(faces) >= times * per
            key, cost = (len(faces), times, raises > 0), (raises, pips, handful)
            if not needless and (key not in best or cost < best[key]):
                best[key] = cost
    return [_raised(me.index, part, handful, raises) for raises, _, handful in best.values()]


def _raised(seat: int, part: Fitted, handful: tuple[Die, ...], raises: int) -> Play:
    dice, play = list(handful), list[Move]()
    for _ in range(raises):
        low = min(dice, key=lambda die: die.pips)
        play.append(moves.Raise(seat, low))
        dice[dice.index(low)] = Die(low.colour, low.pips + 1)
    return (*play, moves.Place(seat, part.id, tuple(dice)))
