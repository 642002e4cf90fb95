"""Looking ahead in the Race: the likeliest plays are each played out over the same dice.

The budget counts positions, never time, so a seed gives one game on any machine.
"""

from math import fsum, sqrt

from rally_desktop.bots.expert.choices import Choice, best_first, choices, judged
from rally_desktop.bots.expert.evaluation import Judge
from rally_desktop.bots.expert.plays import Play, race_plays
from rally_desktop.bots.prices import HUE
from rally_desktop.core.chance import below, split
from rally_desktop.rules import Game
from rally_desktop.rules.dice import MOST_PIPS, Die

_TRUST = 0.5
"""How many samples the model's own score is worth, where dice are still to be rolled."""
_ENOUGH = 1500
"""Positions, after which no further pairs are begun."""
_NEAR = -14
_CANDIDATES, _WITHIN = 4, 0.7
"""The plays that are played out: so many, and no more spaces than this behind the best."""
_DOUBT = 0.3
"""In spaces: how far a play may trail and still be sampled again. More samples allow less."""
_POOR = 0.15
"""In spaces behind the best play."""


class Playouts:
    def __init__(self, judge: Judge, game: Game, seed: int, budget: int) -> None:
        """A sample stops once it has scored `budget` positions."""
        self.judge, self._budget = judge, budget
        # The same dice all round, so that a play once begun still looks best.
        self._stream = split(split(seed, game.round), judge.seat)
        self._best: dict[object, Choice] = {}
        self._samples: dict[Play, list[tuple[float, bool]]] = {}
        self._regrets: dict[Play, float] = {}
        self._rival: int | None = None
        if game.last_round is None and game.course.progress(game.seats[judge.seat].at) > _NEAR:
            rivals = [seat.index for seat in game.seats if seat.index != judge.seat]
            scores = {seat: Judge(judge.model, game, seat).score(game) for seat in rivals}
            self._rival = max(rivals, key=scores.__getitem__)
            self._rivals_score = scores[self._rival]

    def best_of(self, ranked: list[Choice], pairs: int) -> list[Choice]:
        """The best first. A play that falls behind gets no more samples, and is left out."""
        self._remember(ranked)
        close = [one for one in ranked[:_CANDIDATES] if one.score >= ranked[0].score - _WITHIN]
        found = close
        for count in range(1, pairs + 1):
            if len(close) < 2 or self.judge.work > _ENOUGH:
                break
            tried = [self.rescored(choice, count) for choice in close]
            found = best_first(tried)
            bar = found[0].score - _DOUBT * sqrt(pairs) / count
            close = [choice for choice, now in zip(close, tried, strict=True) if now.score > bar]
        return found

    def rescored(self, choice: Choice, pairs: int) -> Choice:
        """From pairs of samples that roll opposite faces."""
        samples = self._samples.setdefault(choice.play, [])
        while len(samples) < 2 * pairs and (not samples or samples[0][1]):
            samples.append(self._play_out(choice, len(samples) // 2, len(samples) % 2 == 1))
        if not samples[0][1]:
            return choice._replace(score=samples[0][0])
        total = fsum([score for score, _ in samples]) + _TRUST * choice.score
        return choice._replace(score=total / (len(samples) + _TRUST))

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
            self._best[key] = choices(self.judge, game)[0] if me.tasks else self._best_play(game)
        return self._best[key]

    def _best_play(self, game: Game) -> Choice:
        """A play that was poor when last judged waits until nothing else is worth doing."""
        done, *plays = race_plays(game, game.seats[self.judge.seat])
        poor = [play for play in plays if self._regrets.get(play, 0.0) > _POOR]
        found = [judged(self.judge, game, play) for play in [done, *plays] if play not in poor]
        if best_first(found)[0].play is done:
            found += [judged(self.judge, game, play) for play in poor]
        found = best_first(found)
        self._remember(found)
        return found[0]

    def _remember(self, ranked: list[Choice]) -> None:
        for choice in ranked:
            self._regrets[choice.play] = ranked[0].score - choice.score

    def _at_the_end(self, choice: Choice) -> float:
        """Near the line it counts what an earlier or later finish does to the strongest rival."""
        if self._rival is None:
            return choice.score
        own, rival = (
            Judge(self.judge.model, choice.game, seat).score(choice.game)
            for seat in (self.judge.seat, self._rival)
        )
        return own - rival + self._rivals_score
