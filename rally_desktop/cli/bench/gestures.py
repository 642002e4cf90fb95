"""The fewest gestures by which a person makes the moves that `normal` would.

Every way of making a move is tried on a copy of the seat's view. A way counts only if it leaves the
seat just as the bot's next moves do, and the bot looks no further than its next roll of a die.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from rally_desktop import bots, rules
from rally_desktop.controls.panel import Key, Outcome, Verb
from rally_desktop.controls.race.choices import key_of_split
from rally_desktop.controls.race.controls import RaceControls
from rally_desktop.core.refusal import Refusal, Refused
from rally_desktop.rules import Game, Move
from rally_desktop.rules import moves as m
from rally_desktop.rules.machine import Cell, turned
from rally_desktop.rules.play import make
from rally_desktop.rules.plays import Play
from rally_desktop.rules.tasks import Slash
from rally_desktop.table.access import TableAccess
from rally_desktop.table.setup import Player

_ROLLS = (1,) * 1000
"""A trial's dice all show 1, so that it does not matter which is rolled first."""
_SWEPT = m.Place, m.Raise, m.Bulb, m.Shed, m.Vent, m.ChooseDie, m.Done
_NO_WAY = Refusal("", "The screen does not offer that.")


class Hand:
    """Works one seat's controls. A drag, a click, a double click and a key each count one."""

    def __init__(self, controls: RaceControls, act: Callable[[Verb, Key], Outcome] | None = None):
        self.controls, self.gestures, self.made = controls, 0, list[Move]()
        self._act = act or (lambda verb, key: controls.act(verb, key, controls.panel().revision))

    def offered(self, *kinds: str) -> list[Key]:
        return [key for kind in kinds for key in self.controls.panel().of_kind(kind)]

    def click(self, *keys: Key) -> None:
        for key in keys:
            self.gestures += 1
            self._do("press", key)

    def double_click(self, key: Key) -> None:
        """Its second half may not be a confirmation, which counts by itself."""
        self.click(key)
        panel = self.controls.panel()
        if panel.confirm or self.made:
            raise Refused(_NO_WAY)
        self._do("double" if "double" in panel.targets[key].verbs else "press", key)

    def drag(self, key: Key, onto: Key) -> None:
        self.gestures += 1
        self._do("lift", key)
        self._do("drop", onto)

    def slide(self, *keys: Key) -> None:
        """A drag that acts on each target in turn: from the stash to a Boost, or a sweep."""
        self.gestures += 1
        for key in keys:
            self._do("press", key)

    def lay(self, key: Key, valves: int, cell: Cell, turn: int) -> None:
        """A drag, with a key for each quarter turn that the card does not make by itself."""
        self.gestures += 1
        self._do("lift", key)
        place = "cell", *cell
        while (told := self.controls.preview(place)) and told.turn is not None:
            if turned(valves, told.turn) == turned(valves, turn):
                break
            self.gestures += 1
            back = turned(valves, (told.turn + 270) % 360) == turned(valves, turn)
            self._do("turn_back" if back else "turn", place)
        self._do("drop", place)

    def _do(self, verb: Verb, key: Key) -> None:
        made, refusal = self._act(verb, key)
        if refusal:
            raise Refused(refusal)
        self.made += made


Start = Callable[[Hand], None]


class Route(NamedTuple):
    """Gestures that make one or more of the bot's moves."""

    before: object
    first: Move
    start: Start
    buttons: tuple[Key, ...]
    gestures: int
    made: Sequence[Move]

    def follow(self, hand: Hand) -> None:
        self.start(hand)
        hand.click(*self.buttons)


class _Trial(TableAccess):
    """A table of one seat's view, which answers needless questions as the real one does."""

    def __init__(self, real: TableAccess, seat: int, game: Game) -> None:
        super().__init__(real.adapter)
        self._real, self._seat, self.game, self._version = real, seat, game, 0

    @property
    def version(self) -> int:
        return self._version

    @property
    def players(self) -> tuple[Player, ...]:
        return self._real.players

    @property
    def people(self) -> Sequence[int]:
        return self._real.people

    @property
    def shared(self) -> bool:
        return self._real.shared

    def view(self, seat: int | None) -> Any:
        return self.game if seat == self._seat else self._real.view(seat)

    def can_act(self, seat: int) -> bool:
        return seat in rules.waiting(self.game) if seat == self._seat else self._real.can_act(seat)

    def submit(self, seat: int, *moves: Any) -> None:
        game, needless = self.game.copy(), self.adapter.needless_answer
        for move in moves:
            while rules.check(game, move) and (answer := needless(game, seat)):
                make(game, answer)
            make(game, move)
        while answer := needless(game, seat):
            make(game, answer)
        self.game, self._version = game, self._version + 1


class _TrialControls(RaceControls):
    """They keep the offers that they are given, since working those out takes most of the time."""

    def __init__(self, trial: _Trial, seat: int, offers: dict[str, Play]) -> None:
        super().__init__(trial, seat)
        self._given = offers

    def begin_afresh(self) -> None:
        super().begin_afresh()
        self.offers = self._given


def shortest(table: TableAccess, seat: int, seed: int) -> Iterator[Route]:
    """To the seat's next roll, the end of its pick or phase, or a move that the table makes."""
    moves, games = _plan(table, seat, seed)
    places = {_standing(game, seat): place for place, game in enumerate(games)}
    best: dict[int, list[Route]] = {0: []}
    for place in range(len(moves)):
        for route, after in _routes(table, games[place:], moves[place:]) if place in best else ():
            reached, routes = places.get(_standing(after, seat), 0), [*best[place], route]
            sides = [one for one in moves[place:][: len(route.made)] if type(one) is m.ChooseGroup]
            if Counter(route.made) == Counter(sides):  # A slash's answers count in any order.
                reached = place + len(sides)
            if reached > place and (reached not in best or _cost(routes) < _cost(best[reached])):
                best[reached] = routes
    assert len(moves) in best, f"no gestures make {moves[max(best)]}"
    for route in best[len(moves)]:
        if not table.can_act(seat) or _standing(table.view(seat), seat) != route.before:
            return
        yield route


def _cost(routes: Sequence[Route]) -> int:
    return sum(route.gestures for route in routes)


def _plan(table: TableAccess, seat: int, seed: int) -> tuple[list[Move], list[Game]]:
    """The bot's moves, and the game before and after each."""
    bot, trial = bots.make_bot("normal", seed), _Trial(table, seat, table.view(seat).copy())
    trial.game.rolls = _ROLLS
    moves, games = list[Move](), [trial.game]
    while trial.can_act(seat) and trial.game.rolls == _ROLLS:
        moves.append(bot.decide(rules.view(trial.game, seat), seat))
        trial.submit(seat, moves[-1])
        games.append(trial.game)
    return moves, games


def _standing(game: Game, seat: int) -> object:
    """All of a seat that matters, whatever the order of its dice."""
    me = game.seats[seat]
    parts = tuple(
        (one.id, one.cell, turned(one.card.valves, one.turn), *sorted(one.dice), one.stored)
        for one in me.machine
    )
    cards = me.hand, me.stash, me.in_play
    road = me.at, me.rails_used, me.glaciers_paid, me.pony_used
    supplies = me.gauge, me.cogs, me.bulb_lit, *sorted(me.pool)
    return game.phase, parts, cards, road, supplies, me.tasks, me.done


def _routes(
    table: TableAccess, games: list[Game], moves: list[Move]
) -> Iterator[tuple[Route, Game]]:
    """Each start is followed by every button that it brings up."""
    game, seat = games[0], moves[0].seat
    real = RaceControls(_Trial(table, seat, game), seat)
    real.panel()

    def tried(start: Start, *buttons: Key) -> Iterator[tuple[Route, Game]]:
        trial = _Trial(table, seat, game)
        hand = Hand(_TrialControls(trial, seat, real.offers or {}))
        route = Route(_standing(game, seat), moves[0], start, buttons, 0, hand.made)
        route.follow(hand)
        if hand.made and not hand.controls.begun:
            yield route._replace(gestures=hand.gestures), trial.game
        elif not buttons:
            kinds = ("way", "choice") if hand.gestures else ("play", "choice")
            for key in hand.offered(*kinds):
                with suppress(Refused):
                    yield from tried(start, key)

    for start in _starts(game, moves):
        with suppress(Refused):
            yield from tried(start)
    with suppress(Refused):  # If one sweep cannot be made, neither can a longer one.
        for start in _sweeps(games, moves):
            yield from tried(start)


def _starts(game: Game, moves: list[Move]) -> Iterator[Start]:
    move = moves[0]
    yield lambda hand: None
    yield partial(_by_hand, move)
    fired = [("part", each.part) for each in moves if isinstance(each, m.Place)]
    match move:
        case m.Place() | m.Raise() if fired:
            yield lambda hand: hand.click(fired[0])
            yield lambda hand: hand.double_click(fired[0])
            yield lambda hand: hand.drag(("tinker", "raise"), fired[0])
        case m.Vent(dice=dice):
            for die in dice:
                single = m.Vent(move.seat, (die,))
                yield partial(_on_first_key, Hand.click, single)
                yield partial(_on_first_key, Hand.double_click, single)
                yield partial(_drag_a_cog, single)
        case m.Play():
            yield lambda hand: hand.slide(*hand.controls.keys_for(move))
        case m.Arrange():
            yield lambda hand: hand.click(("tool", "tidy"))


def _sweeps(games: list[Game], moves: list[Move]) -> Iterator[Start]:
    """One as far as each of the next moves that a sweep could make."""
    for count, move in enumerate(moves, 1):
        if count > 1 and isinstance(move, m.ChooseGroup):
            slash = games[count - 1].seats[move.seat].tasks[-1]
            assert isinstance(slash, Slash)
            answers = moves[count - 1 :][: slash.firings]
            sides = [each.group for each in answers if isinstance(each, m.ChooseGroup)]
            yield partial(_sweep, moves[: count - 1], games[count], key_of_split(slash, sides))
        if not isinstance(move, _SWEPT):
            return
        if count > 1 and not isinstance(move, m.Raise):
            last = "finish" if isinstance(move, m.Done) else "sweep"
            yield partial(_sweep, moves[:count], games[count], last)


def _sweep(moves: list[Move], after: Game, last: Key, hand: Hand) -> None:
    controls, keys = hand.controls, list[Any]()
    controls.panel()
    if isinstance(moves[0], m.Vent):
        for fitted in controls.me.machine:
            cleared = len(fitted.dice) - len(after.seats[controls.seat].part(fitted.id).dice)
            slots = sorted((pips, slot) for slot, pips in enumerate(fitted.pips) if pips)
            keys += [("slot", fitted.id, slot) for _, slot in slots[:cleared]]
    for move in moves:
        if isinstance(move, m.Place | m.Shed):
            keys.append(("part", move.part))
        elif isinstance(move, m.Bulb):
            keys.append(("bulb",))
        elif isinstance(move, m.ChooseDie) and move.part is not None:
            keys += controls.keys_for(move)
    hand.slide("sweep", *(("swept", *key) for key in keys), last)


def _on_first_key(gesture: Callable[[Hand, Key], None], move: Move, hand: Hand) -> None:
    gesture(hand, hand.controls.keys_for(move)[0])


def _drag_a_cog(vent: Move, hand: Hand) -> None:
    hand.drag("cogs", hand.controls.keys_for(vent)[0])


def _by_hand(move: Move, hand: Hand) -> None:
    controls = hand.controls
    keys, me = controls.keys_for(move), controls.me
    match move:
        case m.Build(layout=()):
            valves = getattr(controls.game.box.by_name[move.card], "valves", 0)
            hand.lay(keys[0], valves, move.cell, move.turn)
        case m.Build():
            hand.drag(keys[0], "make-room")
        case m.Arrange(layout=layout):
            for key, place in zip(keys, layout, strict=True):
                hand.lay(key, me.part(place.part).card.valves, place.cell, place.turn)
        case m.Scrap() | m.Stash() | m.Store() | m.Reroll() | m.Raise():
            hand.drag(*keys)
        case m.UseChallenge() if move.die:
            hand.drag(*keys)
        case m.Place(part=part):
            for _ in move.dice:
                hand.drag(controls.keys_for(move)[0], ("part", part))
            hand.click(*keys[-1:] * (not hand.made))
        case _:
            hand.click(*keys)
