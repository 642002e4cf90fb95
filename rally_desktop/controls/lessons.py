"""Lessons: position files with text, and a table that takes a learner through one."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from rally_desktop.content.position import Played, Position, read_positions, run
from rally_desktop.folders import ART
from rally_desktop.table import HotSeat, Table
from rally_desktop.table.access import refuse

LEARNER = 0
_STEP_BY_STEP = "Lessons go step by step."


class Lesson(NamedTuple):
    key: str
    title: str
    game: str
    position: Position

    def table(self) -> Table:
        return Table.from_position(self.position, lesson=True)


def lessons() -> list[Lesson]:
    return list(each_lesson())


def each_lesson() -> Iterator[Lesson]:
    return map(_lesson, sorted((ART / "lessons").glob("*.yaml")))


@cache
def _lesson(path: Path) -> Lesson:
    (position,) = read_positions(path)
    return Lesson(path.stem.lstrip("0123456789-"), position.title, position.kind, position)


class Coach(HotSeat):
    """For a lesson with a script: it takes only the learner's next move, and makes the others'."""

    reminds = False

    def __init__(self, lesson: Lesson, same_idea: Callable[[Any, Any], bool]) -> None:
        super().__init__(lesson.table())
        self._lesson, self._same_idea = lesson, same_idea
        self._steps = [step for step in run(lesson.position).played if step.written]
        self._made = 0

    @property
    def finished(self) -> bool:
        return self._step is None

    @property
    def coming(self) -> Any:
        step = self._step
        return step.move if step and step.move.seat == LEARNER == self.playing else None

    @property
    def heading(self) -> str:
        told = [number for number, step in enumerate(self._steps) if step.say]
        if not told:
            return self._lesson.title
        return f"Step {max(1, sum(number <= self._made for number in told))} of {len(told)}"

    @property
    def words(self) -> str:
        said = [step.say for step in self._steps[: self._made + 1] if step.say]
        return said[-1] if said else self._lesson.position.intro

    def submit(self, seat: int, *moves: Any) -> None:
        wanted = [step.move for step in self._steps[self._made : self._made + len(moves)]]
        if len(wanted) < len(moves) or not all(map(self._same_idea, moves, wanted)):
            refuse(f"Not yet. The lesson says: {self.words}")
        super().submit(seat, *moves)
        self._made += len(moves)

    def why_no_undo(self, seat: int) -> str:
        return _STEP_BY_STEP

    why_no_redo = why_no_hint = why_no_undo

    def tick(self, now: float) -> bool:
        step = self._step
        if step is None or now < self.table.paused_until:
            return False
        if step.move.seat == LEARNER and not self._is_foregone(step):
            return super().tick(now)
        self.table.play_for(step.move)
        self._made += 1
        return True

    def _is_foregone(self, step: Played) -> bool:
        """Whether the script says nothing of a move that a real table would make by itself."""
        game, before = self.table.record.game, self._steps[self._made - 1].move
        after_own = self._made > 0 and before.seat == LEARNER and not step.say
        return after_own and self.adapter.closing_move(game, before, False, False) == step.move

    @property
    def _step(self) -> Played | None:
        return self._steps[self._made] if self._made < len(self._steps) else None
