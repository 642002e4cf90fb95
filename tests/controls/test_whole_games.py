"""Whole games through the controls alone."""

import subprocess
import sys
from pathlib import Path
from random import Random

from rally_desktop import rig
from rally_desktop.controls.rig.controls import RigControls
from rally_desktop.rules import moves as m
from rally_desktop.table import Player, Setup, Table
from tests.controls.person import Person, at_position, at_random, like_a_bot
from tests.controls.workshop import MOTOR, heat, text


def race_of_five(seed):
    """All five act in a random order, and now and then at random, or undo."""
    table = Table.new(Setup(players=(Player(),) * 5, track="sprint", seed=seed), saving=False)
    people, chance = [Person(table, seat) for seat in range(5)], Random(seed)
    while not table.over:
        table.tick(0)
        seat = chance.randrange(5)
        person = people[seat]
        if chance.random() < 0.05 and person.panel.targets["undo"].verbs:
            person.click("undo")
        elif table.can_act(seat):
            drafting = person.panel.game.phase == "draft"
            choose = at_random(chance) if drafting and chance.random() < 0.2 else like_a_bot
            person.make(choose(person.panel.game, seat))
    return table, people


def test_five_people_play_a_race_at_once_and_pygame_is_never_imported():
    script = """
import sys
sys.modules["pygame"] = None  # To import it now is an error, which pytmx can do without.
from tests.controls.test_whole_games import race_of_five
table, people = race_of_five(2)
assert table.record.winners and table.record.cut(0)
assert all(len(person.made) > 50 and "won the race" in person.panel.prompt for person in people)
seats = [move.seat for move in table.record.moves]
assert sum(one != other for one, other in zip(seats, seats[1:])) > len(seats) / 2
assert not any(name.startswith("pygame") and sys.modules[name] for name in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)


def test_two_people_play_rig():
    table, chance = Table.new(Setup("rig", (Player(),) * 2, seed=3), saving=False), Random(3)
    seats, kinds = [RigControls(table, seat) for seat in (0, 1)], set()
    while table.settle() or not table.over:
        controls = seats[chance.choice(rig.waiting(table.view(None)))]
        move = chance.choice([*rig.legal_moves(controls.panel().game, controls.seat)])
        for key in controls.keys_for(move):
            held, revision = controls.panel().held, controls.panel().revision
            if held and held.token != move.token:
                controls.act("turn", "held", revision)
            made, refusal = controls.act(controls.panel().targets[key].verbs[0], key, revision)
            assert refusal is None, f"{move}: {refusal}"
            if made:
                break
        assert type(made[0]) is type(move), f"{move} became {made[0]}"
        kinds.add(type(move))
    assert len(kinds) >= 5


def two_racing():
    rival = "pool: [heat 1], cogs: 1, bulb: spent"
    table = at_position(text("pool: [heat 5, heat 3]", rival=rival)).table
    return Person(table, 0), Person(table, 1)


def test_a_rivals_move_leaves_the_held_die_and_makes_no_tap_stale():
    ada, bob = two_racing()
    ada.lift(("pool", 0))
    revision = ada.panel.revision
    bob.make(m.Done(1))
    assert (ada.panel.held.dice, ada.panel.revision) == ((0,), revision)
    assert ada.controls.act("drop", MOTOR, revision).refusal is None


def test_a_tap_on_a_panel_that_is_out_of_date_does_nothing():
    ada, _ = two_racing()
    revision = ada.panel.revision
    ada.make(m.Place(0, 1, heat(5)))
    assert ada.controls.act("press", "bulb", revision).refusal
    assert ada.seat.bulb_lit


def test_a_target_that_is_not_there_is_refused():
    ada, _ = two_racing()
    assert ada.controls.act("drop", ("part", 99), ada.panel.revision).refusal
    assert ada.controls.preview(("part", 99)) is None
