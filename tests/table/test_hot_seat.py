import random
from collections import Counter
from dataclasses import replace

import pytest

from rally_desktop.content.cards import shipped_box
from rally_desktop.content.track.catalogue import random_track
from rally_desktop.content.track.tile import Side
from rally_desktop.core.refusal import Refused
from rally_desktop.rules import Entrant, new_game, question
from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import HIDDEN
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.rules.events import Audience
from rally_desktop.rules.state import Phase
from rally_desktop.table import Player, Status, Table
from tests.table.tables import advance, new_table, play, random_move, table_at

ADA, BOB, CY = 0, 1, 2
VENT = m.Vent(ADA, (m.Slotted(1, Die(Colour.HEAT, 5)),))
SAND = {"name": "Sand", "when": "vent", "effects": "clog", "to": "ahead"}
LAST_PICK = """
phase: draft
token: Bob
seats:
  Ada: {machine: [Cab, {card: Motor, dice: [heat 5]}], cogs: 2, at: 5, hand: [Motor]}
  Bob: {machine: [Cab], hand: [Motor], stash: [%s]}
  Cy: {machine: [Cab], hand: [Motor]}
"""


def scrap(table):
    seat = table.mouse
    table.submit(m.Scrap(seat, table.showing.seats[seat].hand[0].name, "cogs"))


def ada_vents_early(boost=""):
    table = table_at(LAST_PICK % boost, SAND)
    scrap(table)
    table.submit(VENT)
    table.submit(m.Done(ADA))
    table.settle()
    return table


def slotted(table):
    return table.showing.seats[ADA].machine[1].dice


def count_visits(table, rng, rounds):
    """By round and seat, how often the mouse came to a person."""
    visits, holder, round = Counter({(1, table.mouse): 1}), table.mouse, 1
    while not table.over and round <= rounds:
        advance(table, rng)
        round = table.showing.round
        if table.mouse not in (holder, None):
            visits[round, table.mouse] += 1
        holder = table.mouse
    return visits


@pytest.mark.parametrize("bots", [(), ("normal", "random")])
@pytest.mark.parametrize("seed", range(2))
def test_five_people_take_the_mouse_at_most_five_times_a_round(seed, bots):
    """Boosts that touch rivals are taken out, since they may rightly ask again."""
    box, track = shipped_box(), random_track(Side.ALPS, seed)
    kind = [boost for boost in box.boosts if all(step.to == "self" for step in boost.steps)]
    box = replace(box, boosts=tuple(replace(boost, copies=3) for boost in kind))
    players = [Player(bot=bot) for bot in (None,) * 5 + bots]
    game = new_game(box, track.course, [Entrant()] * len(players), seed)
    table = Table.from_game("rally", game, players, track, saving=False)
    visits = count_visits(table, random.Random(seed), rounds=6)
    assert len(visits) >= 5 * 6
    # An explosion may ask again too: what is left to decide depends on where the pawn lands.
    visits.subtract({(line.round, line.seat) for line in table.log if "exploded" in line.text})
    assert max(visits.values()) == 5


def test_the_last_pick_shares_a_visit_with_vent():
    table = table_at(LAST_PICK % "")
    scrap(table)
    assert (table.early, table.showing.phase, table.step()) == (True, Phase.VENT, False)
    table.submit(VENT, m.Done(ADA))
    assert table.leaving
    table.settle()
    assert (table.mouse, table.showing.phase) == (BOB, Phase.DRAFT)
    assert (table.status(ADA), table.status(CY)) == (Status.SEALED, Status.WAITING)
    assert slotted(table) == [Die(Colour.HEAT, 5)]
    assert not any("vented" in line.text for line in table.log)


def test_early_moves_are_made_when_their_phase_opens():
    table = ada_vents_early()
    for _ in (BOB, CY):
        scrap(table)
        table.settle()
    assert table.showing.phase is Phase.RACE
    assert slotted(table) == [Die(Colour.HEAT, 3)]


def test_a_rivals_boost_that_changes_things_asks_again():
    table = ada_vents_early("Sand")
    scrap(table)
    table.submit(m.Play(BOB, "Sand"), m.Done(BOB))
    table.settle()
    scrap(table)
    table.settle()
    assert (table.mouse, table.showing.phase, table.early) == (ADA, Phase.VENT, False)
    assert slotted(table) == [Die(Colour.HEAT, 6)]
    assert "played Sand" in table.recap[0].text
    assert "Choose them again" in table.recap[-1].text


def test_a_rivals_boost_that_changes_nothing_does_not():
    table = ada_vents_early("Difference Engine")
    scrap(table)
    table.submit(m.Play(BOB, "Difference Engine"), m.Done(BOB))
    table.settle()
    scrap(table)
    table.settle()
    assert table.showing.phase is Phase.RACE
    assert slotted(table) == [Die(Colour.HEAT, 3)]


def test_a_visit_pauses_for_a_bot_that_must_answer_before_the_next_boost():
    table = table_at(
        """
phase: vent
seats:
  Ada: {machine: [Cab], stash: [Jab, Jab]}
  Bob: {machine: [Cab, Motor, Motor, Motor], gauge: -7, player: normal}
""",
        {"name": "Jab", "when": "vent", "effects": "damage", "to": "rivals"},
    )
    table.submit(m.Play(ADA, "Jab"))
    table.settle()
    table.submit(m.Play(ADA, "Jab"))
    assert table.showing.seats[ADA].stash == ()


def test_the_race_shares_a_visit_with_damage_and_the_leader_goes_first():
    table = table_at("""
seats:
  Ada: {machine: [Cab], pool: [heat 1], at: 2}
  Bob: {machine: [Cab, Motor, Motor], pool: [heat 1], at: 6, gauge: -1}
""")
    assert table.mouse == BOB
    table.submit(m.Done(BOB))
    assert (table.early, table.showing.phase) == (True, Phase.DAMAGE)
    table.submit(m.Shed(BOB, 2), m.Done(BOB))
    table.settle()
    assert len(table.showing.seats[BOB].machine) == 3
    table.submit(m.Done(ADA))
    table.settle()
    assert (table.showing.round, len(table.showing.seats[BOB].machine)) == (3, 2)


def test_no_die_is_rolled_early():
    table = table_at(
        """
seats:
  Ada: {machine: [Cab, Motor], gauge: -1, pool: [heat 1], stash: [Luck]}
  Bob: {machine: [Cab], pool: [heat 1]}
""",
        {"name": "Luck", "effects": "reroll"},
    )
    table.submit(m.Done(ADA))
    table.submit(m.Play(ADA, "Luck"))
    with pytest.raises(Refused, match="No die can be rolled"):
        table.submit(m.ChooseDie(ADA, Die(Colour.HEAT, 1)))
    assert question(table.showing, ADA)


def test_anyone_who_is_not_done_can_take_the_mouse():
    table = new_table("Ada Bob Cy normal")
    assert "is a bot" in table.why_no_mouse(3)
    table.take_mouse(CY)
    with pytest.raises(Refused, match="Cy has the mouse"):
        table.submit(m.Done(ADA))
    scrap(table)
    table.settle()
    assert table.mouse == ADA
    with pytest.raises(Refused, match="Cy has nothing to do"):
        table.take_mouse(CY)


def test_a_lone_person_plays_the_real_phases_with_no_curtain():
    table, rng = new_table("normal Ada normal", secret_hands=True), random.Random(0)
    for _ in range(250):
        advance(table, rng)
        assert not table.early and not table.curtain and table.viewer == 1


@pytest.mark.parametrize(
    ("seats", "secret", "curtained"),
    [("Ada Bob", None, True), ("Ada Bob Cy", None, False), ("Ada Bob Cy", True, True)],
)
def test_hands_are_secret_by_default_only_between_two(seats, secret, curtained):
    assert new_table(seats, secret_hands=secret).curtain == curtained


def test_a_secret_hand_is_seen_only_after_its_owner_lifts_the_curtain():
    table, rng = new_table("Ada Bob Cy normal", secret_hands=True), random.Random(2)
    lifter, curtains = None, 0
    for _ in range(300):
        if table.curtain:
            assert table.showing.phase is Phase.DRAFT
            with pytest.raises(Refused, match="curtain"):
                table.submit(m.Done(table.mouse))
        if table.showing.phase in (Phase.RACE, Phase.DAMAGE):
            lifter = None
        for seat in table.showing.seats:
            assert seat.index == lifter or set(seat.hand) <= {HIDDEN}
        for event in table.take_events():
            assert event.audience is not Audience.OWNER or event.seat == lifter
        if table.curtain:
            lifter, curtains = table.mouse, curtains + 1
            table.lift_curtain()
        else:
            advance(table, rng)
    assert curtains > 10


def test_a_lesson_saves_nothing_and_skips_nothing_of_its_script():
    position = "phase: vent\nseats: {Ada: {machine: [Cab]}, Bob: {machine: [Cab]}}"
    assert table_at(position).showing.phase is not Phase.VENT
    free = table_at(position, lesson=True)
    assert free.showing.phase is not Phase.VENT and free.path is None
    lesson = table_at(f"{position}\nmoves: [{{seat: Ada, do: done}}]", lesson=True)
    assert (lesson.mouse, lesson.showing.phase, lesson.path) == (ADA, Phase.VENT, None)


def test_seats_change_hands_in_mid_game():
    table = play(new_table("Ada Bob"), 30)
    for seat in (ADA, BOB):
        table.change_seat(seat, "normal")
    made = len(table.log)
    for _ in range(40):
        assert table.step() and table.mouse is None
    assert len(table.log) > made
    table.change_seat(BOB, None)
    table.settle()
    assert (table.mouse, table.players[BOB].name) == (BOB, "Bob")
    table.submit(random_move(table, random.Random(0)))
