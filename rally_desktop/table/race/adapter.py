"""The race's rules, as the table sees them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, get_args

from rally_desktop import bots, rules
from rally_desktop.bots.hints import adviser
from rally_desktop.content.card_data import box_to_data
from rally_desktop.content.cards import cards_in
from rally_desktop.content.nodes import Node
from rally_desktop.content.packs.tracks import pack_middles, track_with
from rally_desktop.content.track.assembly import Track, assemble
from rally_desktop.content.track.limits import COURSE_TILES
from rally_desktop.rules import Game, Move, View, needless, order, sealing, secrets, standings
from rally_desktop.rules.cards import Box, Rule
from rally_desktop.rules.course import Course
from rally_desktop.rules.dice import MOST_PIPS
from rally_desktop.rules.events import Did, Event
from rally_desktop.rules.start import why_not_start
from rally_desktop.rules.state import Edition, Phase
from rally_desktop.table.adapter import Bot, GameAdapter, Hint, Opening
from rally_desktop.table.counts import Counts
from rally_desktop.table.race import hints, log, stored
from rally_desktop.table.race.counts import race_counts
from rally_desktop.table.race.packs import box_of, packs_of
from rally_desktop.table.race.statistics import statistics
from rally_desktop.table.setup import CannotStart, Player, Setup


class RaceAdapter(GameAdapter[Game, Move, Event]):
    key = "rally"
    title = "Steampunk Rally"
    move_types = get_args(Move)
    game_type = Game
    faces = tuple(str(pips) for pips in range(1, MOST_PIPS + 1))

    check = staticmethod(rules.check)
    apply = staticmethod(rules.apply)
    legal_moves = staticmethod(rules.legal_moves)
    waiting = staticmethod(rules.waiting)
    view = staticmethod(rules.view)
    seen = staticmethod(rules.seen)
    redeal = staticmethod(secrets.redeal)
    places = staticmethod(standings.places)
    write = staticmethod(log.write)
    recap = staticmethod(log.recap)
    statistics = staticmethod(statistics)
    dump = staticmethod(stored.dump)
    queue = staticmethod(order.queue)
    in_turn = staticmethod(order.in_turn)
    idle_move = staticmethod(order.idle_move)
    closing_move = staticmethod(order.closing_move)
    needless_answer = staticmethod(needless.needless_answer)
    undo_barrier = staticmethod(sealing.undo_barrier)
    look_ahead = staticmethod(sealing.look_ahead)
    reveals = staticmethod(sealing.reveals_picks)
    apart = staticmethod(sealing.apart)
    fingerprint = staticmethod(sealing.fingerprint)
    still_holds = staticmethod(sealing.still_holds)

    def start(self, setup: Setup, track: Track | None = None) -> Opening[Game, Event]:
        packs = packs_of(setup)
        box = box_of(setup, packs)
        track = track or track_with(packs, setup.track, setup.seed or 0, setup.middles)
        if setup.race_number and (spares := pack_middles(packs)):
            track = assemble(replace(track.plan, spares=spares[:COURSE_TILES]))
        rules_played = Edition(setup.edition), not setup.upright
        return _deal(box, track.course, setup, *rules_played)._replace(track=track)

    def again(self, game: Game, setup: Setup) -> Opening[Game, Event]:
        return _deal(game.box, game.course, setup, game.edition, game.turning)

    def copy(self, game: Game) -> Game:
        return game.copy()

    def bot(self, level: str, seed: int) -> Bot[Any, Move]:
        return bots.make_bot(level, seed)

    def own_state(self, game: Game, seat: int) -> object:
        me = game.seats[seat]
        return me, game.round, game.phase, [game.lasting(me, rule) for rule in Rule]

    def hint(self, seed: int, view: Game, seat: int) -> Hint[Move]:
        move, outlook = bots.hint(_as_view(view), seat, seed)
        play = hints.whole_play(view, move, adviser(seed).decide)
        text, result = hints.advice(view, play)
        return Hint(move, text, f"{result} {outlook}".strip(), tuple(play[1:]))

    def seated(self, game: Game) -> list[Player]:
        return [Player(seat.name, inventor=seat.inventor or None) for seat in game.seats]

    def renamed(self, game: Game, names: Sequence[str]) -> Game:
        game = game.copy()
        for seat, name in zip(game.seats, names, strict=True):
            seat.name, seat.before = name, seat.before and replace(seat.before, name=name)
        return game

    def stage(self, game: Game) -> tuple[int, str]:
        return game.round, game.phase.label

    def scores(self, game: Game) -> tuple[float, ...]:
        # A pawn that moved after a pick has not moved yet as far as its rivals know.
        return tuple(game.course.progress((seat.before or seat).at) for seat in game.seats)

    def winners(self, game: Game) -> tuple[int, ...]:
        return game.winners

    def advise(self, view: Game, move: Move) -> tuple[str, str]:
        return hints.advice(view, [move])

    def counts(
        self, opening: Opening[Game, Event], events: Sequence[Event], won: dict[int, int]
    ) -> Counts:
        assert opening.track is not None
        return race_counts(opening.game, opening.track, events, won)

    def cards(self, game: Game) -> Box:
        return game.box

    def rolls(self, events: Sequence[Event]) -> Iterable[tuple[int, str]]:
        rolled = (event for event in events if event.did is Did.ROLLED)
        return [(event.seat or 0, str(die.pips)) for event in rolled for die in event.dice]

    def load(self, data: Any, box: Any) -> Game:
        cards, course = box
        if course is None:
            raise ValueError("a race needs a course")
        return stored.load(data, cards, course)

    def dump_box(self, game: Game) -> Any:
        return _box_data(game.box)

    def load_box(self, cards: Node, track: Track | None) -> tuple[Box, Course | None]:
        return cards_in(cards), track.course if track else None

    def is_secret(self, game: Game) -> bool:
        return game.phase is Phase.DRAFT and not game.between

    def without_face_down(self, view: Game, seat: int) -> Game:
        blind = view.copy()
        if not blind.seats[seat].tasks:  # A short deck asks for one of them.
            blind.seats[seat].stash = ()
        return blind

    def may_touch_rivals(self, game: Game, seat: int) -> bool:
        return bool(game.seats[seat].stash)

    def next_person(self, game: Game, able: Sequence[int], last: int) -> int:
        """Vent goes in turn, and the leader races first."""
        if order.in_turn(game):
            return min(able, key=order.queue(game).index)
        places = standings.places(game) if game.phase is Phase.RACE else [0] * len(game.seats)
        return min(able, key=lambda seat: (places[seat], seat < last))

    def rehearse(self, ahead: Game, move: Move) -> list[Event]:
        return sealing.rehearse(_as_view(ahead), move)


ADAPTER = RaceAdapter()


def _deal(
    box: Box, course: Course, setup: Setup, edition: Edition, turning: bool
) -> Opening[Game, Event]:
    entrants = [rules.Entrant(player.name, player.inventor) for player in setup.players]
    if reason := why_not_start(box, entrants, turning):
        raise CannotStart(reason)
    game = rules.new_game(box, course, entrants, setup.seed or 0, edition, turning)
    events = Event(Did.ROUND, amount=game.round), Event(Did.PHASE, detail=game.phase)
    return Opening(game, (*events, Event(Did.DEALT)))


def _as_view(game: Game) -> View:
    assert isinstance(game, View), "bots and rehearsals may only be given a view"
    return game


@lru_cache(maxsize=2)
def _box_data(box: Box) -> Any:
    return box_to_data(box)
