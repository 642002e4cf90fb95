import random

import pytest

from rally_desktop.core.refusal import Refused
from rally_desktop.rules import moves as m
from rally_desktop.rules import question
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.table import Table
from tests.table.tables import (
    advance,
    everything,
    new_screen,
    play,
    random_move,
    screen_at,
    shared,
    submit,
)

ADA, BOB = 0, 1
FIVE, TWO = Die(Colour.HEAT, 5), Die(Colour.HEAT, 2)
VENTING = """
phase: vent
seats:
  Ada: {machine: [Cab, {card: Motor, dice: [heat 5]}], cogs: 1}
  Bob: {machine: [Cab, {card: Motor, dice: [heat 5]}], cogs: 2}
"""
RACING = """
seats:
  Ada: {machine: [Cab, Motor], pool: [heat 5, heat 2], cogs: 3}
  Bob: {machine: [Cab], pool: [heat 1]}
"""


@pytest.mark.parametrize(
    ("game", "seats"), [("rally", "Ada Bob Cy"), ("rally", "Ada easy"), ("rig", "Ada Bob")]
)
def test_undo_retraces_a_visit_and_redo_makes_it_again(game, seats):
    screen, rng = new_screen(seats, game), random.Random(3)
    undone = 0
    while undone < 25:
        screen.settle()
        trail = []
        while (
            screen.playing is not None
            and not screen.table.over
            and (not trail or not screen.why_no_undo(screen.mouse))
        ):
            move = random_move(screen, rng)
            trail.append(everything(screen))
            submit(screen, move)
        if screen.why_no_undo(screen.mouse):
            continue
        end = everything(screen)
        for before in reversed(trail):
            screen.undo(screen.mouse)
            assert everything(screen) == before
        for _ in trail:
            screen.redo(screen.mouse)
        assert (everything(screen), screen.why_no_redo(screen.mouse)) == (
            end,
            "There is nothing to redo.",
        )
        undone += len(trail)


def test_undo_stops_at_a_roll():
    screen = screen_at(RACING)
    submit(screen, m.Reroll(ADA, TWO))
    submit(screen, m.Place(ADA, 1, (FIVE,)))
    screen.undo(screen.mouse)
    with pytest.raises(Refused, match="Dice have been rolled"):
        screen.undo(screen.mouse)


def test_a_pick_can_be_undone_until_the_picks_are_shown():
    screen, rng = new_screen("Ada Bob Cy"), random.Random(0)
    for seat in range(3):
        screen.settle()
        submit(screen, random_move(screen, rng))
        assert [screen.table.why_no_undo(each) for each in range(seat + 1)] == [None] * (seat + 1)
    screen.settle()
    assert all("hands passed" in screen.table.why_no_undo(seat) for seat in range(3))


def test_a_move_is_undone_after_a_rival_has_moved_and_rolled():
    table = screen_at(RACING.replace("[heat 1]", "[heat 1], cogs: 1")).table
    table.submit(ADA, m.Place(ADA, 1, (FIVE,)))
    table.submit(BOB, m.Reroll(BOB, Die(Colour.HEAT, 1)))
    bob = table.view(BOB).seats[BOB]
    table.undo(ADA)
    assert (table.view(ADA).seats[ADA].at, table.view(BOB).seats[BOB]) == (0, bob)
    assert [move.seat for move in table.record.moves] == [BOB]
    assert "Dice have been rolled" in table.why_no_undo(BOB)


def test_a_move_stands_once_a_rivals_depends_on_it():
    jab = {"name": "Jab", "when": "vent", "effects": "damage", "to": "rivals"}
    table = screen_at(VENTING.replace("cogs: 1", "cogs: 1, stash: [Jab]"), jab).table
    table.submit(ADA, m.Done(ADA))
    table.submit(BOB, m.Vent(BOB, (m.Slotted(1, FIVE),)))
    assert "A rival has moved since" in table.why_no_undo(ADA)
    table.undo(BOB)
    table.undo(ADA)


def test_a_vent_that_ended_by_itself_is_undone_past_the_next_in_turn():
    table = screen_at(VENTING).table
    table.submit(ADA, m.Vent(ADA, (m.Slotted(1, FIVE),)))
    table.submit(BOB, vent := m.Vent(BOB, (m.Slotted(1, FIVE),)))
    assert m.Done(ADA) in table.record.moves
    table.undo(ADA)
    assert (table.record.moves, table.can_act(ADA), table.can_act(BOB)) == ([vent], True, True)
    table.undo(BOB)
    assert table.record.moves == []


def test_a_bots_move_is_a_barrier():
    screen = screen_at(RACING.replace("[heat 1]", "[heat 1], player: easy"))
    submit(screen, m.Done(ADA))
    while screen.mouse is not None or not screen.table.record.moves[1:]:
        screen.tick(0)
    assert screen.table.why_no_undo(ADA)


def test_a_new_move_ends_redo():
    screen = screen_at(RACING)
    submit(screen, m.Raise(ADA, TWO))
    screen.undo(screen.mouse)
    submit(screen, m.Raise(ADA, FIVE))
    with pytest.raises(Refused, match="nothing to redo"):
        screen.redo(screen.mouse)


def test_moves_submitted_together_stand_or_fall_together():
    screen = screen_at(RACING)
    before = everything(screen)
    with pytest.raises(Refused):
        submit(screen, m.Raise(ADA, TWO), m.Raise(ADA, TWO))
    assert (everything(screen), screen.take_news().events) == (before, [])
    submit(screen, m.Raise(ADA, TWO), m.Raise(ADA, FIVE))
    screen.undo(screen.mouse)
    assert everything(screen) == before


def test_an_order_that_changes_nothing_is_answered_in_the_same_step():
    position = RACING.replace("cogs: 3", "stash: [Both]")
    screen = screen_at(position, {"name": "Both", "effects": "cog, motion"})
    before = everything(screen)
    submit(screen, m.Play(ADA, "Both"))
    assert question(screen.showing, ADA) is None
    assert [line.text for line in screen.log] == ["Ada played Both: 1 Cog, 1 Motion."]
    screen.undo(screen.mouse)
    assert everything(screen) == before


def test_undo_and_redo_survive_closing_the_game():
    screen = screen_at(RACING)
    before = everything(screen)
    submit(screen, m.Raise(ADA, TWO))
    submit(screen, m.Done(ADA))
    end = everything(screen)
    screen.undo(ADA)
    path = screen.table.save_now()
    screen.table.close()
    screen = shared(Table.open(path))
    screen.redo(ADA)
    assert everything(screen) == end
    screen.undo(screen.mouse)
    screen.undo(screen.mouse)
    assert everything(screen) == before


@pytest.mark.parametrize("game", ["rally", "rig"])
def test_a_friendly_table_goes_back_to_any_phase_and_gets_the_same_dice(game):
    def play_on(screen):
        while len(screen.table.phase_starts) < 9:
            if not screen.tick(0):
                submit(screen, screen.adapter.bot("easy", 0).decide(screen.showing, screen.mouse))
        return everything(screen)

    screen = new_screen("Ada normal", game, friendly=True)
    end = play_on(screen)
    for mark in reversed(screen.table.phase_starts[:-1]):
        screen.rewind(mark)
        assert screen.adapter.stage(screen.showing) == (mark.round, mark.phase)
        assert play_on(screen) == end


def test_only_a_friendly_table_goes_back():
    screen = play(new_screen("Ada normal"), 20)
    with pytest.raises(Refused, match="friendly"):
        screen.rewind(screen.table.phase_starts[0])


def test_going_back_to_a_secret_draft_drops_the_curtain():
    screen, rng = new_screen("Ada Bob", friendly=True), random.Random(0)
    while screen.curtain or len(screen.log) < 3:
        advance(screen, rng)
    screen.rewind(screen.table.phase_starts[0])
    assert screen.curtain
