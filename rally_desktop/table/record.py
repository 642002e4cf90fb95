"""A game with its whole history: the start, every move, and what can be told of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from rally_desktop.content.position import position_text
from rally_desktop.content.textfile import tidy
from rally_desktop.content.track.assembly import Track
from rally_desktop.core.levels import HUMAN
from rally_desktop.core.refusal import Refused
from rally_desktop.table.adapter import AnyAdapter, Line, Opening
from rally_desktop.table.adapters import adapter_named
from rally_desktop.table.setup import LONGEST_NAME, Setup


class Mark(NamedTuple):
    """The start of a phase, with the lengths of the record's lists at that moment."""

    moves: int
    round: int
    phase: str
    scores: tuple[float, ...]
    lines: int
    rolls: int


class Standing(NamedTuple):
    round: int
    scores: tuple[float, ...]
    """At the end of that round. The first standing is the start."""


class DiceTally(NamedTuple):
    seat: int
    counts: dict[str, int]
    total: int
    expected: float
    """How often chance would give each face."""


class Diverged(ValueError):
    """The moves do not lead from the start to the state. Its text says where."""


@dataclass(eq=False)
class Record:
    adapter: AnyAdapter
    setup: Setup
    track: Track | None
    start: Any
    game: Any
    name: str = ""
    moves: list[Any] = field(default_factory=list)
    log: list[Line] = field(default_factory=list)
    rolls: list[tuple[int, str]] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    events: list[tuple[int, list[Any]]] = field(default_factory=list)
    """The number and the public events of each move since the record was read. Not saved."""

    @classmethod
    def deal(cls, setup: Setup, track: Track | None = None) -> tuple[Self, list[Any]]:
        """A new game and its first events. Raises BadFile or CannotStart."""
        players = [replace(one, name=plain_name(one.name)) for one in setup.players]
        setup = replace(setup, players=tuple(players)).seeded()
        opening = adapter_named(setup.game).start(setup, track)
        return cls.begin(setup, opening), list(opening.events)

    @classmethod
    def begin(cls, setup: Setup, opening: Opening[Any, Any]) -> Self:
        adapter, game = adapter_named(setup.game), opening.game
        seated = zip(adapter.seated(game), setup.players, strict=True)
        players = tuple(replace(named, bot=wanted.bot) for named, wanted in seated)
        setup = replace(setup, players=players).seeded()
        record = cls(adapter, setup, opening.track, adapter.copy(game), adapter.copy(game))
        record._note(opening.events, adapter.stage(game)[0])
        return record

    def copy(self) -> Self:
        return replace(
            self,
            game=self.adapter.copy(self.game),
            moves=self.moves.copy(),
            log=self.log.copy(),
            rolls=self.rolls.copy(),
            marks=self.marks.copy(),
            events=self.events.copy(),
        )

    @property
    def over(self) -> bool:
        return not self.adapter.waiting(self.game)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.adapter.winners(self.game)

    @property
    def guarded(self) -> bool:
        """Whether its hidden cards and its dice to come must be kept from the people playing."""
        return not self.over and not self.setup.friendly

    def redealt(self) -> Self:
        """A game that begins here, and tells no secret of this one. It has the same log."""
        setup, people = replace(self.setup, seed=None).seeded(), self.setup.people
        alone = people[0] if len(people) == 1 else None
        open_hands = () if setup.hands_are_secret else people
        game = self.adapter.redeal(self.game, setup.seed or 0, alone, open_hands)
        copy = self.begin(setup, Opening(game, (), self.track))
        copy.name, copy.log, copy.rolls = self.name, self.log.copy(), self.rolls.copy()
        copy.marks = [copy.marks[0]._replace(lines=len(self.log), rolls=len(self.rolls))]
        return copy

    def play(self, move: Any) -> list[Any]:
        """Raises Refused."""
        events = self.adapter.apply(self.game, move)
        self.moves.append(move)
        self._note(events, self.marks[-1].round)
        return events

    def events_since(self, moves: int) -> list[Any]:
        return [event for number, events in self.events if number > moves for event in events]

    def beginning(self) -> Self:
        first = self.marks[0]
        return replace(
            self,
            game=self.adapter.copy(self.start),
            moves=[],
            log=self.log[: first.lines],
            rolls=self.rolls[: first.rolls],
            marks=[first],
            events=[],
        )

    def replayed(self) -> Iterator[tuple[Self, list[Any]]]:
        """One record, changing, and each move's events, from the start on. Raises Diverged."""
        again = self.beginning()
        yield again, []
        for number, move in enumerate(self.moves, 1):
            try:
                events = again.play(move)
            except Refused as refused:
                raise Diverged(
                    f"move {number}, `{move}`, is against the rules: {refused}"
                ) from None
            yield again, events
        if self.adapter.dump(again.game) != self.adapter.dump(self.game):
            raise Diverged("the moves do not lead to the saved state")

    def cut(self, moves: int) -> Self:
        """The record as it was after so many moves. Raises Diverged unless all of them replay."""
        (then,) = [again.copy() for again, _ in self.replayed() if len(again.moves) == moves]
        return then

    def position_text(self) -> str:
        """This moment as a position file, with every hand and deck in it."""
        players = [player.bot or HUMAN for player in self.setup.players]
        return position_text(self.game, self.track, self.name, players)

    def standings(self) -> list[Standing]:
        opening = {mark.round: mark.scores for mark in reversed(self.marks)}
        standings = [Standing(round - 1, opening[round]) for round in sorted(opening) if round]
        return [*standings, Standing(self.marks[-1].round, self.adapter.scores(self.game))]

    def dice(self) -> list[DiceTally]:
        rolled, faces = Counter(self.rolls), self.adapter.faces
        tallies = []
        for seat in range(len(self.setup.players)):
            counts = {face: rolled[seat, face] for face in faces}
            total = sum(counts.values())
            tallies.append(DiceTally(seat, counts, total, total / len(faces)))
        return tallies

    def _note(self, events: Sequence[Any], round: int) -> None:
        adapter = self.adapter
        public = adapter.seen(events, None)
        self.events.append((len(self.moves), public))
        adapter.write(self.log, self.game, public, round)
        self.rolls += adapter.rolls(public)
        stage = adapter.stage(self.game)
        if not self.marks or stage != self.marks[-1][1:3]:
            lengths = len(self.log), len(self.rolls)
            scores = adapter.opening_scores(self.game, public)
            self.marks.append(Mark(len(self.moves), *stage, scores, *lengths))


def plain_name(typed: str) -> str:
    return tidy(typed)[:LONGEST_NAME]
