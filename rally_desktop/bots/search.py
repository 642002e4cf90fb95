"""Looking ahead: the likeliest moves are each played out over the same sampled dice and cards.

The budget counts played out moves, never time, so a seed gives one game on any machine.
"""

from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from rally_desktop.bots import heuristics
from rally_desktop.bots.random_stream import stream_for
from rally_desktop.bots.rollout import Ending, roll_out
from rally_desktop.bots.valuation import Option, Outlook
from rally_desktop.core.chance import split
from rally_desktop.rules import Game, Move, View
from rally_desktop.rules.secrets import imagine
from rally_desktop.rules.start import seed_streams
from rally_desktop.rules.state import Phase
from rally_desktop.rules.tasks import Breakage, Bulbs, Ordering, Shortage


class Effort(NamedTuple):
    moves: int
    """The budget for one decision."""
    candidates: int
    within: float
    """A candidate scores at most this much less than the habit's choice, or than finishing."""
    trust: float
    """How many rollouts the habit's own score is worth."""
    doubt: float
    """A candidate is dropped when it trails by this much for one rollout, less for many."""


_EFFORT = {
    Phase.DRAFT: Effort(moves=520, candidates=4, within=0.9, trust=4, doubt=4.0),
    Phase.VENT: Effort(moves=160, candidates=3, within=0.25, trust=0, doubt=3.0),
    Phase.RACE: Effort(moves=130, candidates=6, within=0.8, trust=0, doubt=3.0),
}
_ANSWERS_WITHIN = 3.0
_MOST_SAMPLES = 16
_MOST_PIECES = 45
"""With more parts and dice than this, even one rollout of each candidate is over the budget."""
_NOT_WORTH_A_SEARCH = (Breakage, Bulbs, Ordering, Shortage)
_BENEFIT_OF_DOUBT = 0.25
"""Among uncertain results, the habit's choice stands unless another is clearly better."""


@dataclass
class _Trial:
    option: Option
    head_start: float
    endings: list[Ending] = field(default_factory=list)
    total: float = 0.0

    @property
    def settled(self) -> bool:
        return bool(self.endings) and self.endings[0].certain

    def worth(self, trust: float) -> float:
        tries = len(self.endings)
        mean = self.total / tries + (0.001 if self.settled else 1) * self.head_start
        return (tries * mean + trust * self.option.score) / (tries + trust)


def best_move(known: View, outlook: Outlook, seed: int) -> Move:
    candidates = _candidates(outlook)
    if len(candidates) == 1:
        return candidates[0].move
    effort = _EFFORT[known.phase]
    trials = [_Trial(option, 0.0) for option in candidates]
    trials[0].head_start = 0 if effort.trust else _BENEFIT_OF_DOUBT
    spent = 0
    for sample in range(_MOST_SAMPLES):
        imagined = sampled(known, outlook.me.index, seed, sample)
        for trial in trials:
            if not trial.settled:
                ending = roll_out(outlook, imagined, trial.option.move, heuristics.first_choice)
                trial.endings.append(ending)
                trial.total += ending.worth
                spent += ending.moves
        trials.sort(key=lambda trial: -trial.worth(effort.trust))
        bar = trials[0].worth(effort.trust) - effort.doubt / (sample + 1)
        trials = [trial for trial in trials if trial.worth(effort.trust) >= bar]
        if len(trials) == 1 or spent >= effort.moves or all(trial.settled for trial in trials):
            break
    return trials[0].option.move


def sampled(known: View, seat: int, seed: int, sample: int) -> Game:
    """One game that the view could belong to. After the Draft, only its dice can matter."""
    stream = split(stream_for(known, seat, seed), sample)
    if known.phase is Phase.DRAFT:
        return imagine(known, stream)
    game = known.copy_as(Game)
    seed_streams(game, stream)
    return game


def _candidates(outlook: Outlook) -> list[Option]:
    phase, tasks = outlook.game.phase, outlook.me.tasks
    options = iter(heuristics.options(outlook))
    first = next(options)
    if phase is Phase.DAMAGE or (tasks and isinstance(tasks[-1], _NOT_WORTH_A_SEARCH)):
        return [first]
    if len(outlook.me.machine) + len(outlook.me.pool) > _MOST_PIECES:
        return [first]
    effort = _EFFORT[phase]
    measure = first.score if tasks or phase is Phase.DRAFT else 0
    bar = measure - (_ANSWERS_WITHIN if tasks else effort.within)
    distinct = {first.move: first}
    for option in islice(options, 2 * effort.candidates):
        if option.score < bar or len(distinct) == effort.candidates:
            break
        distinct.setdefault(option.move, option)
    return list(distinct.values())
