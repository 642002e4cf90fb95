"""The speed of the rules, beside Catanatron's where that is installed."""

import gc
import random
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from inspect import isfunction
from statistics import median

from rally_desktop import rules
from rally_desktop.cli.bench.samples import SEATS, Turn, dealt, grown, turns
from rally_desktop.cli.bench.timing import each_call, p99, seconds
from rally_desktop.rules import Game, Move, moves
from rally_desktop.rules.machine import Placement, grid, sockets
from rally_desktop.rules.state import Phase
from rally_desktop.table.setup import Player, Setup
from rally_desktop.table.simulation import LAST_ROUND, simulate

_HEATS = 5
"""The two engines take turns, so that a busy moment slows both alike."""
_PHASES = (Phase.DRAFT, Phase.VENT, Phase.RACE, Phase.DAMAGE)
_USUAL_PARTS, _USUAL_DICE, _BIG_MACHINE = 10, 6, 25


def measure() -> dict[str, float]:
    played = [
        Turn(game.copy(), seat)
        for seed in range(4)
        for game, seat in turns(dealt(seed), ["normal"] * SEATS)
    ]
    middle = next(game for game, _ in played if game.round == 4 and game.phase is Phase.RACE)
    heats = [_heat(number, played, middle) for number in range(_HEATS)]
    figures = {name: median(heat[name] for heat in heats) for name in heats[0]}
    figures["check_ms_p99"] = _check_p99() * 1e3
    figures["rules_compiled"] = float(not isfunction(rules.apply))
    return figures | _tenfold()


def _heat(number: int, played: list[Turn], middle: Game) -> dict[str, float]:
    rng = random.Random(number)
    games = [dealt(2 * number + side) for side in range(2)]
    copies = [Turn(game.copy(), seat) for game, seat in played]
    at_random = Setup(players=(Player(bot="random"),) * SEATS, seed=number)
    ours = {
        "moves_per_s": _rate(lambda: sum(_play_at_random(game, rng) for game in games)),
        "normal_position_moves_per_s": _rate(lambda: sum(_move(*turn, rng) for turn in copies)),
        "simulate_moves_per_s": _rate(lambda: simulate(at_random, games=4).moves),
        "copy_us": each_call(middle.copy) * 1e6,
    }
    if find_spec("catanatron") is None:
        return ours
    rate, copying = _catanatron(number)
    return ours | {
        "catanatron_moves_per_s": rate,
        "catanatron_copy_us": copying * 1e6,
        "moves_vs_catanatron": ours["moves_per_s"] / rate,
        "normal_position_moves_vs_catanatron": ours["normal_position_moves_per_s"] / rate,
        "simulate_moves_vs_catanatron": ours["simulate_moves_per_s"] / rate,
        "copy_vs_catanatron": ours["copy_us"] / (copying * 1e6),
    }


def _rate(make_moves: Callable[[], int]) -> float:
    made: list[int] = []
    spent = seconds(lambda: made.append(make_moves()))
    return made[0] / spent


def _move(game: Game, seat: int, rng: random.Random) -> int:
    rules.apply(game, rng.choice(list(rules.legal_moves(game, seat))))
    return 1


def _play_at_random(game: Game, rng: random.Random) -> int:
    made = 0
    while game.round <= LAST_ROUND and (waiting := rules.waiting(game)):
        made += _move(game, waiting[0], rng)
    return made


def _catanatron(number: int) -> tuple[float, float]:
    """Its moves a second, and the seconds that it takes to copy a game 300 moves old."""
    import catanatron

    def new(seed: int) -> catanatron.Game:
        players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
        return catanatron.Game(players, seed=seed)

    def play(seed: int) -> int:
        game = new(seed)
        game.play()
        return len(game.state.actions)

    rate = _rate(lambda: sum(play(4 * number + seed + 1) for seed in range(4)))
    middle = new(number + 1)
    while len(middle.state.actions) < 300 and middle.winning_color() is None:
        middle.play_tick()
    return rate, each_call(middle.copy)


def _check_p99() -> float:
    """Over what a mouse might try on a big machine: every legal move, and every part moved."""
    times = []
    for phase in _PHASES:
        game = grown(_BIG_MACHINE, 2 * _USUAL_DICE, phase)
        for move in _tries(game):
            tries = []
            for _ in range(3):  # The middle one of three leaves out the other programs' turns.
                started = time.perf_counter()
                rules.check(game, move)
                tries.append(time.perf_counter() - started)
            times.append(median(tries))
    return p99(times)


def _tries(game: Game) -> list[Move]:
    me = game.seats[0]
    cells = [*sockets(grid(me.machine)), me.machine[1].cell, (99, 99)]
    tries = list(rules.legal_moves(game, 0))
    tries += [moves.Build(0, card.name, cell, 90) for card in me.hand for cell in cells]
    for part in me.machine:
        tries += [moves.Arrange(0, (Placement(part.id, cell),)) for cell in cells[::4]]
        tries += [moves.Place(0, part.id, (die,)) for die in me.pool[:3]]
    return tries


def _tenfold() -> dict[str, float]:
    """How many times longer each call takes at ten times the size, in its worst phase."""
    growth: dict[str, float] = {}
    for phase in _PHASES:
        usual = _calls(grown(_USUAL_PARTS, _USUAL_DICE, phase))
        huge = _calls(grown(10 * _USUAL_PARTS, 10 * _USUAL_DICE, phase))
        for name, spent in huge.items():
            key = f"tenfold_{name}"
            growth[key] = max(growth.get(key, 0), spent / usual[name])
    return growth


def _calls(game: Game) -> dict[str, float]:
    gc.collect()  # A full collection that fell due would outlast all the calls that are timed.
    listed = list(rules.legal_moves(game, 0))
    kinds = list({type(move): move for move in listed}.values())
    return {
        "copy": each_call(game.copy),
        "view": each_call(partial(rules.view, game, 0)),
        "check": each_call(lambda: [rules.check(game, move) for move in kinds]) / len(kinds),
        "apply": each_call(lambda: [rules.apply(game.copy(), move) for move in kinds]) / len(kinds),
        "legal_move": each_call(lambda: list(rules.legal_moves(game, 0))) / len(listed),
    }
