"""Each play of a decision, scored by the position that it leads to."""

from collections.abc import Iterable
from math import fsum
from typing import NamedTuple

from rally_desktop.bots import heuristics, placement
from rally_desktop.bots.expert import plays
from rally_desktop.bots.expert.evaluation import Judge, Model, finished
from rally_desktop.bots.expert.plays import Play
from rally_desktop.bots.valuation import Outlook
from rally_desktop.bots.weights import CAREFUL
from rally_desktop.rules import Game, Move, layouts, moves
from rally_desktop.rules.cards import Kind, Part, Target, When
from rally_desktop.rules.checks import named
from rally_desktop.rules.damage import owed
from rally_desktop.rules.questions import answers
from rally_desktop.rules.state import Phase, Seat
from rally_desktop.rules.tasks import Breakage, Bulbs, Ordering, Shortage


class Choice(NamedTuple):
    score: float
    """In spaces, with the spite."""
    play: Play
    game: Game
    """The position after it."""
    rolling: bool = False
    spite: float = 0.0
    """What it costs the average rival."""


def choices(judge: Judge, game: Game) -> list[Choice]:
    """The best first. There are none where habit serves as well."""
    me = game.seats[judge.seat]
    if me.tasks:
        found = _judged(judge, game, _answers(game, me))
    elif game.phase is Phase.DRAFT:
        found = _picks(judge, game, me)
    elif game.phase is Phase.VENT:
        found = _vents(judge, game, me)
    elif game.phase is Phase.RACE:
        found = _judged(judge, game, plays.race_plays(game, me))
    elif owed(game, me) and not finished(game, me):
        found = _judged(judge, game, [*_sheds(me), *plays.boost_plays(game, me)])
    else:
        found = []
    return best_first(found)


def best_first(found: list[Choice]) -> list[Choice]:
    return sorted(found, key=lambda choice: -choice.score)


def judged(judge: Judge, game: Game, play: Play, exactly: bool = False) -> Choice:
    then, rolling = plays.after(game, play, exactly)
    spite = _spite(judge, game, then, play[0])
    return Choice(judge.score(then) + spite, play, then, rolling, spite)


def quick_move(model: Model, game: Game, seat: int) -> Move:
    """With no looking ahead."""
    return first_move(game, seat, choices(Judge(model, game, seat), game))[0]


def first_move(game: Game, seat: int, ranked: Iterable[Choice]) -> tuple[Move, Choice | None]:
    """The move that begins the first choice for which there is a layout; failing that, habit's."""
    me = game.seats[seat]
    for choice in ranked:
        move: Move | None = choice.play[0]
        if isinstance(move, moves.Build):
            card = named(me.hand, move.card)
            assert isinstance(card, Part)
            move = placement.build(Outlook(game, seat, CAREFUL), card)
        elif isinstance(move, moves.Shed):
            layout = layouts.keep_rest(me.machine, move.part, game.turning)
            move = None if layout is None else moves.Shed(seat, move.part, layout)
        elif isinstance(move, moves.Done) and game.phase is Phase.VENT:
            move = placement.tidying(Outlook(game, seat, CAREFUL)) or move
        if move:
            return move, choice
    return heuristics.first_choice(Outlook(game, seat, CAREFUL)), None


def _judged(judge: Judge, game: Game, listed: Iterable[Play]) -> list[Choice]:
    return [judged(judge, game, play) for play in listed]


def _answers(game: Game, me: Seat) -> list[Play]:
    task = me.tasks[-1]
    if isinstance(task, Breakage):
        return _sheds(me)
    if isinstance(task, Ordering):
        kinds = {effect.kind for effect in task.effects}
        if not kinds >= {Kind.MOTION, Kind.SMOOTH}:
            return []
    if isinstance(task, Bulbs | Shortage):
        return []
    return [(move,) for move in answers(game, me, task)]


def _sheds(me: Seat) -> list[Play]:
    return [(moves.Shed(me.index, part.id),) for part in me.machine[1:]]


def _picks(judge: Judge, game: Game, me: Seat) -> list[Choice]:
    """Other Boosts can wait until the picks are known."""
    if any(boost.when is When.DRAFT for boost in me.stash):
        now = judge.score(game)
        played = _judged(judge, game, plays.boost_plays(game, me))
        if due := [choice for choice in played if choice.score > now]:
            return due
    return _judged(judge, game, plays.pick_plays(me))


def _vents(judge: Judge, game: Game, me: Seat) -> list[Choice]:
    """A vent is judged as if it were the last, and a Boost with all the vents that would follow."""
    found = best_first(_last_vents(judge, game))
    if boosts := _judged(judge, game, plays.boost_plays(game, me)):
        best = found[0]
        if len(best.play) > 1:
            found[0] = best._replace(score=_vented(judge, best.game))
        found += [played._replace(score=vented(judge, played)) for played in boosts]
    return found


def vented(judge: Judge, choice: Choice) -> float:
    """A choice's score in the Vent Phase, after as many more vents as pay."""
    if choice.game.seats[judge.seat].done:
        return choice.score
    return _vented(judge, choice.game) + choice.spite


def _vented(judge: Judge, game: Game) -> float:
    """A part that was not worth venting is not tried again."""
    wanted: set[int] | None = None
    while True:
        game = game.copy()
        for seat in game.seats:
            seat.tasks, seat.done = (), False
        as_it_is, *vents = _last_vents(judge, game, wanted)
        paying = best_first([vent for vent in vents if vent.score > as_it_is.score])
        if len(paying) < 2:
            return [*paying, as_it_is][0].score
        game, wanted = paying[0].game, {_part_vented(vent.play) for vent in paying[1:]}


def _part_vented(play: Play) -> int:
    assert isinstance(play[0], moves.Vent)
    return play[0].dice[0].part


def _last_vents(judge: Judge, game: Game, parts: set[int] | None = None) -> list[Choice]:
    """No vent comes first."""
    vents = plays.vent_plays(game, game.seats[judge.seat])
    wanted = [vent for vent in vents if parts is None or _part_vented(vent) in parts]
    return _judged(judge, game, [(*vent, moves.Done(judge.seat)) for vent in [(), *wanted]])


def _spite(judge: Judge, game: Game, then: Game, move: Move) -> float:
    boost = isinstance(move, moves.Play) and named(game.seats[move.seat].stash, move.card)
    if not boost or all(step.to is Target.SELF for step in boost.steps):
        return 0.0
    rivals = [
        Judge(judge.model, game, seat.index) for seat in game.seats if seat.index != move.seat
    ]
    return fsum(rival.score(game) - rival.score(then) for rival in rivals) / len(rivals)
