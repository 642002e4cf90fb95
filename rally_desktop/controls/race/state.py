"""A racer's controls, less their targets: what lies on the bench, and how a move is made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from rally_desktop import rules
from rally_desktop.controls.panel import Key, Panel, Preview
from rally_desktop.controls.race.pending import Confirm, Held, HeldDice, Pending, Way, in_order
from rally_desktop.controls.race.preview import of_move
from rally_desktop.controls.race.slots import Slots
from rally_desktop.controls.seat import SeatControls, Touch
from rally_desktop.rules import Game, Move
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import must_lose_part
from rally_desktop.rules.dice import Die
from rally_desktop.rules.machine import Machine, cut_off, laid_out
from rally_desktop.rules.order import in_turn
from rally_desktop.rules.plays import Play
from rally_desktop.rules.questions import Question
from rally_desktop.rules.state import Phase, Seat
from rally_desktop.table.access import TableAccess


@dataclass(frozen=True)
class RacePanel(Panel):
    game: Game
    held: Held | None
    me: Seat
    machine: Machine
    """As it lies on the bench: staged, with each die where it was last seen."""
    loose: frozenset[int]
    pool: tuple[Die, ...]
    """`("pool", n)` is a target for each die that is neither held nor seated."""
    stash_open: bool
    sweeping: bool
    asked: Question | None
    confirm: Confirm | None

    @property
    def answers(self) -> list[Key]:
        """To the confirmation, from left to right. The safest is last."""
        ways = self.of_kind("way")
        return sorted(ways, key=lambda key: self.targets[key].style != "primary")[::-1]


class RaceState(SeatControls[Game, Move, Held, RacePanel]):
    def __init__(self, table: TableAccess, seat: int) -> None:
        super().__init__(table, seat)
        self.pending, self.slots = Pending(in_order(self.me.pool)), Slots()
        self.asked: Question | None = None
        self.offers: dict[str, Play] | None = None
        """The whole plays by their labels, which are worked out once for each revision."""
        self._stage: object = None

    @property
    def me(self) -> Seat:
        return self.game.seats[self.seat]

    @property
    def machine(self) -> Machine:
        return self.slots.shown(laid_out(self.me.machine, self.pending.layout))

    @property
    def loose(self) -> frozenset[int]:
        return frozenset(fitted.id for fitted in cut_off(self.machine))

    @property
    def takes_input(self) -> bool:
        return self.acting and self.pending.confirm is None and self.pending.sweep is None

    @property
    def free_to_move(self) -> bool:
        return self.takes_input and self.asked is None

    @property
    def must_lose_part(self) -> bool:
        return self.takes_input and must_lose_part(self.game, self.me)

    @property
    def may_arrange(self) -> bool:
        """While a part must go, the others can move in that same move."""
        return self.free_to_move or self.must_lose_part

    @property
    def shows_face_down(self) -> bool:
        return not self.watched or self.pending.stash_open

    @property
    def finishing_is_final(self) -> bool:
        """Whether nobody is left for the table to wait for. A turn's successor does not wait."""
        phases = list(Phase)
        mine = phases.index(self.game.phase) - in_turn(self.game)
        others = (one for one in self.table.people if one != self.seat and self.table.can_act(one))
        return all(phases.index(self.table.view(one).phase) > mine for one in others)

    def in_tray(self) -> list[int]:
        """The dice that are neither held nor seated."""
        held = self.held.dice if isinstance(self.held, HeldDice) else ()
        return [place for place in self.pending.unseated() if place not in held]

    def begin_afresh(self) -> None:
        earlier, self.pending = self.pending, Pending(in_order(self.me.pool))
        self.asked = rules.question(self.game, self.seat) if self.acting else None
        self.offers = None
        self.slots.sync(self.me.machine)
        stage = self.game.round, self.game.phase, len(self.me.hand)
        if stage == self._stage:
            self.pending.keep_places(earlier)
            if self.free_to_move:
                self.pending.reseat(earlier, self.me)
        self._stage = stage

    @property
    def begun(self) -> bool:
        work = self.pending
        laid = work.confirm or work.marked or work.stash_open or work.seated or work.staged
        return bool(self.held or laid) or work.sweep is not None

    def put_back(self) -> None:
        work = self.pending
        if self.held:
            self.held = None
        elif work.confirm or work.sweep is not None:
            work.confirm = work.sweep = None
        elif work.marked or work.stash_open:
            work.marked, work.stash_open = None, False
        else:
            work.seated, work.staged = {}, {}

    def hold(self, thing: Held) -> None:
        self.held, self.pending.marked, self.pending.stash_open = thing, None, False

    def submit(self, *moves: Move) -> None:
        super().submit(*moves)
        for move in moves:
            if isinstance(move, m.Place):
                self.pending.seated.pop(move.part, None)

    def propose(self, sentence: str, *ways: Way) -> None:
        self.held, self.pending.confirm = None, Confirm(sentence, ways)

    def preview_of(
        self, move: Move, title: str = "", notes: Sequence[str] = ()
    ) -> Callable[[], Preview]:
        return partial(of_move, self.game, move, title, notes)

    def making(self, key: Key, label: str, move: Move, title: str = "") -> Touch:
        """A target whose press makes a move."""
        return Touch(key, label, self.preview_of(move, title), press=partial(self.submit, move))
