"""People move, undo and reload in any order, and the game is the same."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from rally_desktop.core.refusal import Refused
from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import HIDDEN
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.rules.events import Audience, Did
from rally_desktop.table import Status, Table, savefile
from tests.table.tables import new_screen, screen_at, weighted

ADA, BOB, CY = 0, 1, 2
GAMES = [
    ("rally", "Ada Bob Cy", 1),
    ("rally", "Ada normal Bob easy Cy", 2),
    ("rally", "Ada Bob Cy Di Ed", 3),
    ("rig", "Ada Bob", 4),
]
ROUNDS = 4


def own_move(table, seat):
    """What a person does depends on their own seat alone, and never waits for a late roll."""
    view = table.view(seat)
    moves = [move for move in table.adapter.legal_moves(view, seat) if not is_moot(view, move)]
    mine = view.seats[seat] if hasattr(view, "seats") else None
    state = (mine.at, mine.cogs, mine.pool, mine.next_part) if mine else view.players[seat]
    return weighted(moves, random.Random(f"{view.round} {state} {[*map(str, moves)]}"))


def is_moot(view, move):
    return view.phase == "damage" and isinstance(move, m.Play | m.UseChallenge | m.Drop)


def outcome(table):
    """The order of a discard pile and of the record's moves means nothing."""
    game = table.record.game.copy()
    for deck, pile in getattr(game, "piles", {}).items():
        game.piles[deck] = pile._replace(discards=tuple(sorted(pile.discards, key=str)))
    seats = range(len(table.players))
    moves = [[str(move) for move in table.record.moves if move.seat == seat] for seat in seats]
    return moves, table.record.dice(), game


def is_playing(table):
    return not table.over and table.record.game.round <= ROUNDS


def in_seat_order(table):
    while is_playing(table):
        if not table.tick(0):
            seat = next(filter(table.can_act, table.people))
            table.submit(seat, own_move(table, seat))
    return table


def in_any_order(table, rng, folder, undo=Table.undo):
    while is_playing(table):
        seat, chance = rng.choice(table.people), rng.random()
        if chance < 0.25:
            table.tick(0)
        elif chance < 0.4 and not table.why_no_undo(seat):
            undo(table, seat)
        elif 0.4 <= chance < 0.5 and not table.why_no_redo(seat):
            with suppress(Refused):
                table.redo(seat)
        elif 0.5 <= chance < 0.505:
            table.save_to(folder / "game.json")
            table = Table.from_saved(savefile.read(folder / "game.json"), saving=False)
        elif table.can_act(seat):
            table.submit(seat, own_move(table, seat))
    return table


@pytest.mark.parametrize(("game", "seats", "seed"), GAMES)
def test_any_interleaving_of_moves_undos_and_reloads_gives_the_same_game(
    game, seats, seed, tmp_path
):
    plain = in_seat_order(new_screen(seats, game, seed).table)
    mixed = in_any_order(new_screen(seats, game, seed).table, random.Random(seed), tmp_path)
    assert outcome(mixed) == outcome(plain)
    assert mixed.record.moves != plain.record.moves or game == "rig"
    assert mixed.record.cut(len(mixed.record.moves)).log == mixed.log


@pytest.mark.parametrize(("game", "seats", "seed"), GAMES[:3])
def test_no_undo_changes_a_roll_or_a_rival(game, seats, seed, tmp_path):
    past_a_rival = []

    def checked_undo(table, seat):
        def others():
            views = [table.view(rival).seats[rival] for rival in table.people if rival != seat]
            views = [replace(rival, done=False) for rival in views]  # A phase may open again.
            moves = [move for move in table.record.moves if move.seat != seat]
            return views, moves, table.record.rolls

        before, last = others(), table.record.moves[-1:]
        table.undo(seat)
        attack = any(isinstance(move, m.Play) for move in table.saved().seats[seat].redo[-1])
        assert others()[attack:] == before[attack:]
        past_a_rival.extend(move for move in last if move.seat != seat)

    in_any_order(new_screen(seats, game, seed).table, random.Random(-seed), tmp_path, checked_undo)
    assert len(past_a_rival) > 10


@pytest.mark.parametrize(("game", "seats", "seed"), GAMES[:2])
def test_no_seats_feed_or_view_holds_anothers_secret(game, seats, seed):
    table, rng = new_screen(seats, game, seed).table, random.Random(seed)
    cursors, secrets = dict.fromkeys([*table.people, None], 0), 0
    while is_playing(table):
        mover = rng.choice(table.people)
        if table.tick(0) or not table.can_act(mover):
            mover = None
        else:
            table.submit(mover, own_move(table, mover))
        sealing = mover is not None and table.saved().seats[mover].sealed
        for seat, cursor in cursors.items():
            events, cursors[seat], _ = table.events(seat, cursor)
            assert not (events and sealing and seat != mover)
            for event in events:
                secret = event.audience is Audience.OWNER or (
                    event.did is Did.STASHED and event.card
                )
                assert not secret or event.seat == seat
                secrets += bool(secret)
            rivals = [rival for rival in table.view(seat).seats if rival.index != seat]
            assert {card for one in rivals for card in (*one.hand, *one.stash)} <= {HIDDEN}
    assert secrets > 50


VENTING = """
phase: vent
token: Ada
seats:
  Ada: {machine: [Cab], stash: [Sand]}
  Bob: {machine: [Cab, {card: Motor, dice: [heat 3]}], cogs: 2, at: 5}
  Cy: {machine: [Cab, {card: Motor, dice: [heat 3]}], cogs: 2}
"""
SAND = {"name": "Sand", "when": "vent", "effects": "clog", "to": "ahead"}


def vent(seat, pips):
    return m.Vent(seat, (m.Slotted(1, Die(Colour.HEAT, pips)),))


def test_vent_is_entered_at_once_and_committed_in_turn():
    table = screen_at(VENTING, SAND).table
    for seat in (CY, BOB):
        table.submit(seat, vent(seat, 3), m.Done(seat))
    assert (table.record.moves, table.status(BOB), table.tick(0)) == ([], Status.SEALED, False)
    table.submit(ADA, m.Done(ADA))
    table.settle()
    assert [move.seat for move in table.record.moves[:5]] == [ADA, BOB, BOB, CY, CY]


def test_only_the_seat_that_a_boost_changed_is_asked_again_unless_it_is_undone():
    table = screen_at(VENTING, SAND).table
    for seat in (BOB, CY):
        table.submit(seat, vent(seat, 3), m.Done(seat))
    revisions = table.revision(BOB), table.revision(CY)
    table.submit(ADA, m.Play(ADA, "Sand"))
    assert (table.can_act(BOB), table.can_act(CY)) == (True, False)
    assert (table.revision(BOB) > revisions[0], table.revision(CY)) == (True, revisions[1])
    table.undo(ADA)
    assert table.status(BOB) is Status.SEALED


def test_the_feed_only_grows_and_says_when_to_draw_again():
    table = screen_at(VENTING, SAND).table
    table.submit(ADA, m.Play(ADA, "Sand"))
    news = table.events(CY, 0)
    assert news.events[0].card == "Sand" and not news.redraw
    table.undo(ADA)
    assert table.events(CY, news.cursor) == ([], news.cursor + 1, True)


def test_each_seat_has_its_own_hint_which_a_rivals_move_leaves():
    table = new_screen("Ada Bob Cy").table
    for seat in (ADA, BOB):
        table.ask_hint(seat)
    table.settle()
    table.submit(ADA, table.hint(ADA).move)
    assert table.hint(ADA) is None and table.hint(BOB).move.seat == BOB


def test_a_seat_cannot_move_for_another():
    table = new_screen("Ada Bob normal").table
    for seat, mover in ((ADA, BOB), (CY, CY)):
        with pytest.raises(Refused, match="another seat"):
            table.submit(seat, m.Done(mover))


@pytest.mark.parametrize("order", [(ADA, BOB), (BOB, ADA)])
def test_a_race_boost_counts_rivals_where_they_began_the_phase(order):
    chase = {"name": "Chase", "when": "race", "effects": "cog", "tally": "gap"}
    position = """
phase: vent
seats:
  Ada: {machine: [Cab], stash: [Chase]}
  Bob: {machine: [Cab], stash: [Dash], at: 2}
"""
    table = screen_at(position, chase, {"name": "Dash", "effects": "3 motion"}).table
    table.record.game.began_at = 0, 2  # as a game that was dealt keeps track
    for seat in (ADA, BOB):
        table.submit(seat, m.Done(seat))
    for seat in order:
        table.submit(seat, m.Play(seat, ("Chase", "Dash")[seat]))
    assert [(one.at, one.cogs) for one in table.record.game.seats] == [(0, 2), (5, 0)]
