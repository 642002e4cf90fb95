"""A race reviewed: each seat's chances, what the dice did, and the costliest decisions."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from operator import add, call
from typing import Any, NamedTuple

from rally_desktop.bots.expert.chances import win_chances
from rally_desktop.rules import Did, Game, view
from rally_desktop.table.adapter import Hint
from rally_desktop.table.record import Diverged, Record, Standing
from rally_desktop.table.review.decisions import Decision, Made, decisions
from rally_desktop.table.review.luck import Chances, Roll, luck
from rally_desktop.table.review.mistakes import Mistake, confirmed, suspicion
from rally_desktop.table.savefile import Saved
from rally_desktop.table.table import Table
from rally_desktop.table.workers import results

LISTED = 3
_SUSPECTS = 2 * LISTED
"""For each seat, so many of the decisions that look worst get a second look."""
_SECOND_LOOK = 8
"""Its work, in first looks."""
_STAND_IN = "hard"
NO_MISTAKE = "No decision clearly cost a space."


class NoReview(ValueError):
    """Its text is a sentence for players."""


class Findings(NamedTuple):
    """As far as the review has got."""

    chances: Sequence[Standing] = ()
    """At the start, and after each round, with every card face up."""
    dice: Chances = ()
    """What all the rolls of the race, its rivals' too, added to each seat's chance."""
    mistakes: Sequence[Mistake] = ()
    """The costliest first."""
    share: float = 0.0
    """Of the work, which is 1 only when it is done."""

    def rest(self, seat: int) -> float:
        """The part of the seat's result that was not the dice: the play, and the cards dealt."""
        return self.chances[-1].scores[seat] - self.chances[0].scores[seat] - self.dice[seat]

    def costliest(self, seat: int) -> list[Mistake]:
        return [one for one in self.mistakes if one.seat == seat][:LISTED]


def points(share: float) -> str:
    """A change of chance."""
    return f"{round(100 * share):+}%".replace("+0", "0")


def why_no_review(record: Record) -> str | None:
    if record.adapter.key != "rally":
        return "Rig has no review: only a race of Steampunk Rally has one."
    if record.guarded:
        return (
            "This race is not over, and a review would tell its players what they may not know. "
            "Only a friendly table can be reviewed before the end."
        )
    return None


class Review:
    def __init__(self, record: Record) -> None:
        """Raises NoReview."""
        if reason := why_no_review(record):
            raise NoReview(reason)
        self.record, setup = record.copy(), record.setup
        self.seats = sorted({*setup.people, *setup.stand_ins}) or [*range(len(setup.players))]
        """Those whose decisions are judged: the people's, or all if only bots played."""
        self._rounds: list[tuple[int, Game]] = [(record.start.round - 1, record.start)]
        self._rolls: list[Roll] = []
        made: dict[int, list[Made]] = {seat: [] for seat in self.seats}
        try:
            self._replay(made)
        except Diverged as error:
            words = f"This game cannot be reviewed, because {error}"
            raise NoReview(words.removesuffix(".") + ".") from None
        self.decisions = {one.at: one for own in made.values() for one in decisions(own)}

    def findings(self, workers: int = 0) -> Generator[Findings, None, None]:
        """After each piece of work. With no workers, this process does it."""
        first: list[Callable[[], Any]] = [partial(win_chances, game) for _, game in self._rounds]
        first += [partial(luck, roll) for roll in self._rolls]
        first += [partial(suspicion, one) for one in self.decisions.values()]
        rounds, rolls = len(self._rounds), len(self._rounds) + len(self._rolls)
        work = len(first) + _SECOND_LOOK * _SUSPECTS * len(self.seats) + 1
        found, answers = Findings(), list[Any]()
        with closing(_in_order(first, workers)) as coming:
            for answer in coming:
                answers.append(answer)
                if len(answers) == rounds:
                    numbers = (number for number, _ in self._rounds)
                    found = found._replace(chances=[*map(Standing, numbers, answers)])
                if len(answers) == rolls:
                    found = found._replace(dice=self._summed(answers[rounds:]))
                yield (found := found._replace(share=len(answers) / work))
        second = [*self._second_looks(answers[rolls:])]
        step = (1 - found.share) / (len(second) + 1)
        with closing(_in_order(second, workers)) as coming:
            for mistake in coming:
                mistakes = filter(None, (*found.mistakes, mistake))
                ranked = sorted(mistakes, key=lambda one: -one.spaces)
                yield (found := found._replace(mistakes=ranked, share=found.share + step))
        yield found._replace(share=1.0)

    def try_it(self, mistake: Mistake) -> Table:
        """A game of its own from just before it, with that seat's person alone among bots."""
        record = self.record.cut(mistake.at)
        setup = record.setup.single_race().with_bot(mistake.seat, None)
        for other in {*setup.people} - {mistake.seat}:
            setup = setup.with_bot(other, _STAND_IN)
        record.setup, record.name = setup, f"A second try at round {mistake.round}"
        table, (first, *rest) = Table.from_saved(Saved(record)), mistake.moves
        words = f"You played: {mistake.played} Better: {mistake.better}"
        table.give_hint(mistake.seat, Hint(first, words, "", tuple(rest)))
        return table

    def _replay(self, made: dict[int, list[Made]]) -> None:
        before: Game = self.record.start
        lines = self.record.marks[0].lines
        for again, events in self.record.replayed():
            if not again.moves:
                continue
            move, game = again.moves[-1], again.game.copy()
            if move.seat in made:
                known = view(before, move.seat)
                made[move.seat].append(Made(len(again.moves) - 1, lines, known, move))
            if dice := sum(len(event.dice) for event in events if event.did is Did.ROLLED):
                self._rolls.append(Roll(before, move, dice))
            if game.round > before.round or len(again.moves) == len(self.record.moves):
                self._rounds.append((before.round, game))
            before, lines = game, len(again.log)

    def _summed(self, lucks: list[Chances]) -> Chances:
        total = (0.0,) * len(self.record.setup.players)
        for one in lucks:
            total = tuple(map(add, total, one))
        return total

    def _second_looks(self, suspicions: list[Any]) -> Iterator[Callable[[], Any]]:
        pairs: list[tuple[Decision, Any]] = [*zip(self.decisions.values(), suspicions, strict=True)]
        for seat in self.seats:
            own = [pair for pair in pairs if pair[0].seat == seat and pair[1]]
            for decision, doubt in sorted(own, key=lambda pair: -pair[1].cost)[:_SUSPECTS]:
                yield partial(confirmed, decision, doubt.better)


def _in_order(tasks: list[Callable[[], Any]], workers: int) -> Generator[Any, None, None]:
    """So that the review is the same with any number of workers."""
    waiting, ready, given = iter(tasks), dict[Callable[[], Any], Any](), 0
    with closing(results(call, lambda: next(waiting, None), workers)) as finished:
        for task, answer in finished:
            ready[task] = answer
            while tasks[given:] and tasks[given] in ready:
                yield ready.pop(tasks[given])
                given += 1
