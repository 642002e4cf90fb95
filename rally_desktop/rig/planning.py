"""The hard bot: it tries the ways to play out its turn, and plays out the best few further on."""

from typing import NamedTuple

from rally_desktop.rig import heuristics
from rally_desktop.rig.evaluation import chance_to_win, judge
from rally_desktop.rig.moves import Done, Move
from rally_desktop.rig.play import apply_legal, streams_of
from rally_desktop.rig.questions import legal_moves, waiting
from rally_desktop.rig.state import Game

BEAM = 6
"""How many part-played turns are followed at each step."""
FINALISTS = 3
CLOSE = 0.5
"""A plan judged this much worse than the best is not worth playing out."""
ROLLOUTS = 6
"""With BEAM and FINALISTS, it bounds the work of a decision."""


class Plan(NamedTuple):
    worth: float
    opening: Move
    outcome: Game


def best_move(view: Game, seat: int, seed: int) -> Move:
    """The first move of the best plan found."""
    plans = _plans(view, seat)
    finalists: dict[Move, Plan] = {}
    for plan in plans:
        seen = any(plan.outcome == other.outcome for other in finalists.values())
        if plan.worth > plans[0].worth - CLOSE and len(finalists) < FINALISTS and not seen:
            finalists.setdefault(plan.opening, plan)
    if len(finalists) == 1:
        return plans[0].opening
    return max(finalists.values(), key=lambda plan: _prospects(plan, seat, seed)).opening


def _plans(view: Game, seat: int) -> list[Plan]:
    """The best first."""
    finished: list[Plan] = []
    beam: list[tuple[Game, Move | None]] = [(view, None)]
    while beam:
        unfinished: list[Plan] = []
        for game, opening in beam:
            for move in legal_moves(game, seat):
                after = game.copy()
                apply_legal(after, move)
                plan = Plan(judge(after, seat), opening or move, after)
                (unfinished if _has_more_to_plan(after, seat) else finished).append(plan)
        unfinished.sort(key=lambda plan: -plan.worth)
        beam = [(plan.outcome, plan.opening) for plan in unfinished[:BEAM]]
    return sorted(finished, key=lambda plan: -plan.worth)


def _has_more_to_plan(game: Game, seat: int) -> bool:
    """Planning stops short of `Done`, beyond which lie the rival's choices and unknown dice."""
    return not isinstance(next(legal_moves(game, seat), Done(seat)), Done)


def _prospects(plan: Plan, seat: int, seed: int) -> float:
    """Both sides play by habit to the end of the next round. Every plan meets the same dice."""
    total = 0.0
    for rollout in range(ROLLOUTS):
        game = plan.outcome.copy()
        game.streams, last = streams_of(seed + rollout), game.round + 1
        while not game.over:
            move = heuristics.favourite(game, waiting(game)[0])
            if isinstance(move, Done) and game.round == last and game.turn != game.first:
                break
            apply_legal(game, move)
        total += chance_to_win(game, seat)
    return total / ROLLOUTS
