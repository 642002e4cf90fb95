"""Looking ahead in the Race: the likeliest plays are each played out over the same dice.

The budget counts positions, never time, so a seed gives one game on any machine.
"""

from rally_desktop.bots.expert.choices import Choice, choices
from rally_desktop.bots.expert.evaluation import Judge
from rally_desktop.bots.prices import HUE
from rally_desktop.core.chance import below, split
from rally_desktop.rules import Game
from rally_desktop.rules.dice import MOST_PIPS, Die

_TRUST = 0.5
"""How many samples the model's own score is worth, where dice are still to be rolled."""
_ENOUGH = 1500
"""Positions, after which no further pair is begun."""
_NEAR = -14


class Playouts:
    def __init__(self, judge: Judge, game: Game, seed: int, budget: int) -> None:
        """A sample stops once it has scored `budget` positions."""
        self.judge, self._budget = judge, budget
        # The same dice all round, so that a play once begun still looks best.
        self._stream = split(split(seed, game.round), judge.seat)
        self._best: dict[object, Choice] = {}
        self._rival: int | None = None
        if game.last_round is None and game.course.progress(game.seats[judge.seat].at) > _NEAR:
            rivals = [seat.index for seat in game.seats if seat.index != judge.seat]
            scores = {seat: Judge(judge.model, game, seat).score(game) for seat in rivals}
            self._rival = max(rivals, key=scores.__getitem__)
            self._rivals_score = scores[self._rival]

    def rescored(self, listed: list[Choice], pairs: int = 1) -> list[Choice]:
        """In the same order, from pairs of samples that roll opposite faces."""
        totals, certain = [0.0] * len(listed), dict[int, float]()
        for pair in range(pairs):
            for number, choice in enumerate(listed):
                if number not in certain:
                    score, rolled = self._play_out(choice, pair, False)
                    if rolled:
                        other = self._play_out(choice, pair, True)[0]
                        totals[number] += score + (other + _TRUST * choice.score * (not pair))
                    else:
                        certain[number] = score
            if self.judge.work > _ENOUGH:
                break
        weight = 2 * (pair + 1) + _TRUST
        return [
            choice._replace(score=certain.get(number, totals[number] / weight))
            for number, choice in enumerate(listed)
        ]

    def _play_out(self, choice: Choice, pair: int, opposite: bool) -> tuple[float, bool]:
        """The score at the end of the seat's race, and whether any die was rolled on the way."""
        seat, rolled, limit = self.judge.seat, False, self.judge.work + self._budget
        streams = [split(self._stream, pair * len(HUE) + hue) for hue in HUE.values()]
        while not choice.game.seats[seat].done and self.judge.work < limit:
            game = choice.game
            if choice.rolling:
                game, rolled, pool = game.copy(), True, []
                for colour, pips in game.seats[seat].pool:
                    if not pips:
                        face, streams[HUE[colour]] = below(streams[HUE[colour]], MOST_PIPS)
                        pips = MOST_PIPS - face if opposite else face + 1
                    pool.append(Die(colour, pips))
                game.seats[seat].pool = tuple(pool)
            choice = self._best_in(game)
        return self._at_the_end(choice), rolled

    def _best_in(self, game: Game) -> Choice:
        me = game.seats[self.judge.seat]
        parts = tuple([(part.id, part.pips) for part in me.machine])
        stock = me.at, me.gauge, me.cogs, me.bulb_lit, me.rails_used, me.glaciers_paid, me.pony_used
        key = parts, tuple(sorted(me.pool)), stock, me.stash
        if key not in self._best:
            self._best[key] = choices(self.judge, game)[0]
        return self._best[key]

    def _at_the_end(self, choice: Choice) -> float:
        """Near the line it counts what an earlier or later finish does to the strongest rival."""
        if self._rival is None:
            return choice.score
        own, rival = (
            Judge(self.judge.model, choice.game, seat).score(choice.game)
            for seat in (self.judge.seat, self._rival)
        )
        return own - rival + self._rivals_score
