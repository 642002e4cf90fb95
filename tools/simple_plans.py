"""Try to beat `hard` with one-track plans: python tools/simple_plans.py [GAMES] [SEED].

Each plan is `normal` with one fixed idea. Every deal is played twice, with the seats swapped.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace

from rally_desktop import bots, rules
from rally_desktop.bots import heuristics
from rally_desktop.bots.valuation import Outlook
from rally_desktop.bots.weights import CAREFUL, Style
from rally_desktop.rules import Move, View, moves
from rally_desktop.rules.cards import Deck
from rally_desktop.table import Player, Setup, adapter_named
from rally_desktop.table.simulation import LAST_ROUND


@dataclass(frozen=True)
class Plan:
    allows: Callable[[View, Move], bool] = lambda view, move: True
    style: Style = CAREFUL

    def decide(self, view: View, seat: int) -> Move:
        options = heuristics.options(Outlook(view, seat, self.style))
        return next(option.move for option in options if self.allows(view, option.move))


def _always_scrap(view: View, move: Move) -> bool:
    return not isinstance(move, moves.Build | moves.Stash)


def _only_gold(view: View, move: Move) -> bool:
    return not isinstance(move, moves.Build) or view.box.by_name[move.card].deck is Deck.GOLD


def _hoard_cogs(view: View, move: Move) -> bool:
    spending = isinstance(move, moves.Vent | moves.Raise | moves.Reroll)
    return not spending or view.round == view.last_round


PLANS = {
    "Always scrap": Plan(_always_scrap),
    "Build only gold": Plan(_only_gold),
    "Ignore damage short of exploding": Plan(style=replace(CAREFUL, armour=0, usual_armour=0)),
    "Hoard Cogs for the last round": Plan(
        _hoard_cogs, replace(CAREFUL, cog=2 * CAREFUL.cog, usual_cog=2 * CAREFUL.usual_cog)
    ),
}


def share_won(plan: Plan, seed: int, seat: int) -> float:
    race = adapter_named("rally")
    setup = Setup(players=(Player(), Player()), track=("alps", "hoverdrome")[seed % 2], seed=seed)
    game, hard = race.start(setup).game, bots.make_bot("hard", seed)
    while game.round <= LAST_ROUND and (queue := race.queue(game)):
        bot: bots.Bot = plan if queue[0] == seat else hard
        rules.apply(game, bot.decide(rules.view(game, queue[0]), queue[0]))
    return 1 / len(game.winners) if seat in game.winners else 0


def main(games: int = 40, seed: int = 1) -> None:
    for name, plan in PLANS.items():
        won = sum(share_won(plan, seed + number // 2, number % 2) for number in range(games))
        print(f"{name}: wins {won:g} of {games}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
