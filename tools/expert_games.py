"""The games that tools/train_expert.py learns from."""

from __future__ import annotations

import random
from array import array
from dataclasses import dataclass, field, replace
from functools import cache

from rally_desktop import rules
from rally_desktop.bots.expert.choices import Choice, choices, first_move
from rally_desktop.bots.expert.evaluation import (
    PACE,
    Judge,
    Model,
    at_rest,
    final_score,
    finished,
)
from rally_desktop.bots.expert.inputs import Inputs, group_sizes
from rally_desktop.bots.expert.model import Lanes, Weights, packed
from rally_desktop.bots.expert.prospect import Prospect
from rally_desktop.bots.expert.situation import situation
from rally_desktop.content.cards import shipped_box
from rally_desktop.content.track.catalogue import random_track
from rally_desktop.content.track.tile import Side
from rally_desktop.rules import Did, Edition, Game, Phase, order
from rally_desktop.rules.cards import Box, Effect, Kind, Part

FIRST_SEED = 10**9
"""Above every seed that the app or `rally simulate` deals."""
MOST_ROUNDS, _MOST_MOVES = 16, 4000
_COURSES = 150
_ODD_BOXES = 0.35
_DOUBT = {Phase.DRAFT: 0.2, Phase.VENT: 0.08, Phase.RACE: 0.04, Phase.DAMAGE: 0.15}
"""In spaces: the noise on each score, so that close plays all get tried."""
_WHIM = 0.03


@dataclass
class Trail:
    """One seat's positions in one game, and the part of each score that was already in hand."""

    inputs: array[int] = field(default_factory=lambda: array("i"))
    banked: list[float] = field(default_factory=list)
    credit: float = 0.0
    """What it has cost its rivals, and what it has given up in order to explore."""
    final: float = 0.0


def play_games(weights: Weights, seeds: range) -> list[Trail]:
    model = Model(weights)
    return [trail for seed in seeds for trail in _play(model, FIRST_SEED + seed)]


def deal(seed: int, odd_boxes: float = _ODD_BOXES) -> Game:
    rng = random.Random(seed)
    box = _odd_box(rng) if rng.random() < odd_boxes else shipped_box()
    seats = rng.choice((2, 2, 2, 2, 2, 3, 4, 4, 4, 6))
    edition = Edition.FIRST if rng.random() < 0.1 else Edition.REVISED
    course = _course(rng.randrange(_COURSES))
    game = rules.new_game(box, course, [rules.Entrant()] * seats, seed, edition, rng.random() > 0.1)
    game.began_at = ()
    return game


def _play(model: Model, seed: int) -> list[Trail]:
    game, rng = deal(seed), random.Random(-seed)
    trails = [Trail() for _ in game.seats]
    surprised = set(range(len(trails)))
    for _ in range(_MOST_MOVES):
        if not (queue := order.queue(game)) or game.round > MOST_ROUNDS:
            break
        seat = queue[0]
        judge, trail = Judge(model, game, seat), trails[seat]
        if seat in surprised and not game.seats[seat].tasks:
            _record(trail, judge, game)
            surprised.discard(seat)
        for move in _explore(judge, game, trail, rng):
            for event in rules.apply(game, move):
                if event.did is Did.ROLLED and event.seat is not None:
                    surprised.add(event.seat)
                elif event.did is Did.ROUND or event.detail is Phase.VENT:
                    surprised.update(range(len(trails)))
    for trail, me in zip(trails, game.seats, strict=True):
        trail.final = final_score(game, me) + trail.credit - PACE * game.round
    return trails if game.winners else []


def _explore(judge: Judge, game: Game, trail: Trail, rng: random.Random) -> tuple[rules.Move, ...]:
    ranked = choices(judge, game)
    doubt = _DOUBT[game.phase] * (8 if rng.random() < _WHIM else 1)
    tried: list[Choice] = sorted(ranked, key=lambda choice: rng.gauss(-choice.score, doubt))
    move, choice = first_move(game, judge.seat, tried)
    if choice is None or isinstance(move, rules.moves.Arrange):
        return (move,)
    if choice is tried[0]:
        trail.credit += ranked[0].score - choice.score
    trail.credit += choice.spite
    venting = game.phase is Phase.VENT and not isinstance(move, rules.moves.Done)
    if not venting:
        _record(trail, judge, choice.game)
    return (move, *choice.play[1 : -1 if venting else None])


def _record(trail: Trail, judge: Judge, game: Game) -> None:
    game, me = at_rest(game, judge.seat)
    if not finished(game, me):
        inputs, lanes = _plain_inputs()
        seen = Prospect(game, me)
        now = situation(game, me, seen, judge.horizon)
        numbers = array("i", lanes.unpacked(inputs.total(game, me, seen, now, judge.horizon)))
        if numbers != trail.inputs[-len(numbers) :]:
            trail.inputs += numbers
            trail.banked.append(seen.progress + now.guess + trail.credit - PACE * game.round)


@cache
def _plain_inputs() -> tuple[Inputs, Lanes]:
    """With a lane for each input, weighing them gives the inputs themselves."""
    count = sum(group_sizes())
    return Inputs([packed([0] * lane + [1]) for lane in range(count)]), Lanes(count)


@cache
def _course(number: int) -> rules.course.Course:
    side = Side.HOVERDROME if number % 3 == 0 else Side.ALPS
    return random_track(side, FIRST_SEED + number, (3, 3, 3, 3, 3, 2, 4, 1)[number % 8]).course


def _odd_box(rng: random.Random) -> Box:
    """The box with some parts changed, so that what is learned is not this one set of cards."""
    box = shipped_box()

    def changed(part: Part) -> Part:
        return _odd_part(_odd_part(part, rng), rng) if rng.random() < 0.35 else part

    inventors = [replace(one, part=changed(one.part)) for one in box.inventors]
    return Box(tuple(map(changed, box.parts)), box.boosts, tuple(inventors))


def _odd_part(part: Part, rng: random.Random) -> Part:
    """No change adds a Discard a Die, or anything but Motion to one: so none makes a loop."""
    if not part.effects:
        return part
    first, *others = part.effects
    clears = any(effect.kind is Kind.DISCARD for effect in first)
    match rng.randrange(5):
        case 0 if isinstance(part.per, int):
            return replace(part, per=max(2, part.per + rng.choice((-2, -1, 1, 2))))
        case 1 if part.slots and not clears:
            return replace(part, slots=(rng.choice(list(rules.dice.Colour)),) * rng.randint(1, 3))
        case 2:
            swap = {Kind.MOTION: Kind.SMOOTH, Kind.SMOOTH: Kind.MOTION}
            first = tuple(e._replace(kind=swap.get(e.kind, e.kind)) for e in first)
        case 3 if not clears:
            first = (first[0]._replace(times=first[0].times + 1), *first[1:])
        case 4 if not clears:
            kinds = Kind.DAMAGE, Kind.DAMAGE, Kind.REINFORCE, Kind.COG, Kind.MOTION
            first = (*first, Effect(rng.choice(kinds)))
    return replace(part, effects=(first, *others))
