"""A game as plain data. Every field's value is immutable, so copies share all but the seats."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self, TypeVar

from rally_desktop.rules.cards import Boost, Box, Card, Deck, Rule
from rally_desktop.rules.course import START, Course
from rally_desktop.rules.dice import Die
from rally_desktop.rules.events import Event
from rally_desktop.rules.machine import Fitted, Machine, find
from rally_desktop.rules.tasks import Task

FEWEST_SEATS, MOST_SEATS = 2, 8
WORST_GAUGE, BEST_GAUGE = -7, 3

_G = TypeVar("_G", bound="Game")


class Phase(StrEnum):
    DRAFT = "draft"
    VENT = "vent"
    RACE = "race"
    DAMAGE = "damage"
    OVER = "over"

    @property
    def label(self) -> str:
        """Saves hold it."""
        return self.value.capitalize()


# Python 3.11 is slow to find a member through its class, so what runs on every move uses these.
DRAFT, VENT, RACE, DAMAGE, OVER = Phase


class Edition(StrEnum):
    REVISED = "revised"
    FIRST = "first"


class Lasting(NamedTuple):
    rule: Rule
    amount: int
    seats: tuple[int, ...]


class InPlay(NamedTuple):
    """A Boost that lies face up while its rules hold."""

    card: Boost
    rules: tuple[Lasting, ...]


class Pile(NamedTuple):
    """A deck and its discards. The top card of each is the last."""

    deck: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()


@dataclass(slots=True)
class Seat:
    index: int
    name: str
    inventor: str
    machine: Machine
    next_part: int
    """The id of the next part built."""
    chance: int = 0
    at: int = START
    route: tuple[int, ...] = ()
    """The spaces that the pawn came by, ending with the one before `at`."""
    gauge: int = 0
    cogs: int = 0
    bulb_lit: bool = True
    pool: tuple[Die, ...] = ()
    hand: tuple[Card, ...] = ()
    stash: tuple[Boost, ...] = ()
    in_play: tuple[InPlay, ...] = ()
    tasks: tuple[Task, ...] = ()
    done: bool = False
    rails_used: tuple[int, ...] = ()
    """Spaces, this round."""
    glaciers_paid: tuple[int, ...] = ()
    """Tiles, this round."""
    pony_used: bool = False
    picked: bool = False
    before: "Seat | None" = None
    """From a pick until the hands pass: the seat as its rivals still see it."""
    face_down: tuple[Card, ...] = ()
    """Discards since that pick."""
    unseen: tuple[Event, ...] = ()
    """Events since that pick."""

    def copy(self) -> "Seat":
        # Spelled out because this is several times faster than copy.copy, and bots live on it.
        new = Seat.__new__(Seat)
        new.index, new.name, new.inventor = self.index, self.name, self.inventor
        new.machine, new.next_part, new.chance = self.machine, self.next_part, self.chance
        new.at, new.route, new.gauge = self.at, self.route, self.gauge
        new.cogs, new.bulb_lit, new.pool = self.cogs, self.bulb_lit, self.pool
        new.hand, new.stash, new.in_play = self.hand, self.stash, self.in_play
        new.tasks, new.done, new.rails_used = self.tasks, self.done, self.rails_used
        new.glaciers_paid, new.pony_used = self.glaciers_paid, self.pony_used
        new.picked, new.before, new.face_down = self.picked, self.before, self.face_down
        new.unseen = self.unseen
        return new

    def part(self, id: int | None) -> Fitted:
        fitted = find(self.machine, id)
        if fitted is None:
            raise KeyError(id)
        return fitted

    def cards(self) -> list[Card]:
        """Every card that the seat has, wherever it lies."""
        on_the_table = [one.card for one in self.machine] + [one.card for one in self.in_play]
        return [*self.hand, *self.stash, *self.face_down, *on_the_table]

    def push(self, task: Task) -> None:
        self.tasks += (task,)


@dataclass(slots=True)
class Game:
    box: Box
    course: Course
    seats: tuple[Seat, ...]
    piles: dict[Deck, Pile]
    edition: Edition = Edition.REVISED
    turning: bool = True
    round: int = 1
    phase: Phase = Phase.DRAFT
    between: bool = False
    """The phase waits for its seats to settle: a shortage before a deal, Jumps after a race."""
    clockwise: bool = True
    token: int = 0
    """Clockwise, this seat is the first after the token."""
    last_round: int | None = None
    winners: tuple[int, ...] = ()
    chance: int = 0
    """The decks' stream; each seat has its own for dice."""
    rolls: tuple[int, ...] = ()
    """Dice fixed by a position file, which come before any drawn from a stream."""
    began_at: tuple[int, ...] = field(default=(), compare=False)
    """Where each pawn stood as the phase began. Empty in a game that does not keep track."""

    def copy(self) -> Self:
        return self.copy_as(type(self))

    def copy_as(self, kind: type[_G]) -> _G:
        new = kind.__new__(kind)
        new.seats, new.piles = tuple([seat.copy() for seat in self.seats]), self.piles.copy()
        new.box, new.course, new.edition = self.box, self.course, self.edition
        new.turning, new.round, new.phase = self.turning, self.round, self.phase
        new.between, new.clockwise, new.token = self.between, self.clockwise, self.token
        new.last_round, new.winners, new.chance = self.last_round, self.winners, self.chance
        new.rolls, new.began_at = self.rolls, self.began_at
        return new

    def play_order(self) -> list[Seat]:
        """The seats from the token, in the direction of play."""
        order = [*self.seats[self.token :], *self.seats[: self.token]]
        return order if self.clockwise else order[::-1]

    def next_seat(self, seat: Seat) -> Seat:
        """Who receives this seat's hand."""
        return self.seats[(seat.index + (1 if self.clockwise else -1)) % len(self.seats)]

    def lasting(self, seat: Seat, rule: Rule) -> list[int]:
        """The amounts of that lasting rule which bear on the seat."""
        amounts = []
        for owner in self.seats:
            if not owner.in_play:
                continue
            for boost in owner.in_play:
                for lasting in boost.rules:
                    if seat.index in lasting.seats:
                        if lasting.rule is rule:
                            amounts.append(lasting.amount)
                        elif lasting.rule is Rule.SHIELD:
                            return []
        return amounts
