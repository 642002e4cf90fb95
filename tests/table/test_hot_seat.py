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
from tests.table.tables import (
    advance,
    new_screen,
    play,
    random_move,
    screen_at,
    shared,
    submit,
)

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


def scrap(screen):
    seat = screen.mouse
    submit(screen, m.Scrap(seat, screen.showing.seats[seat].hand[0].name, "cogs"))


def ada_vents_early(boost=""):
    screen = screen_at(LAST_PICK % boost, SAND)
    scrap(screen)
    submit(screen, VENT)
    submit(screen, m.Done(ADA))
    screen.settle()
    return screen


def slotted(screen):
    return screen.showing.seats[ADA].machine[1].dice


def moves_the_pawn(boost):
    groups = [group for step in boost.steps for group in step.effects]
    return any(effect.kind in ("motion", "smooth") for group in groups for effect in group)


def count_visits(screen, rng, rounds):
    """By round and seat, how often the mouse came to a person."""
    visits, holder, round = Counter({(1, screen.mouse): 1}), screen.mouse, 1
    while not screen.table.over and round <= rounds:
        advance(screen, rng)
        round = screen.showing.round
        if screen.mouse not in (holder, None):
            visits[round, screen.mouse] += 1
        holder = screen.mouse
    return visits


@pytest.mark.parametrize("bots", [(), ("normal", "random")])
@pytest.mark.parametrize("seed", range(2))
def test_five_people_take_the_mouse_at_most_five_times_a_round(seed, bots):
    """Boosts that touch rivals or overtake them in Vent are out: they rightly ask again."""
    box, track = shipped_box(), random_track(Side.ALPS, seed)
    kind = [boost for boost in box.boosts if all(step.to == "self" for step in boost.steps)]
    kind = [boost for boost in kind if not (boost.when == "vent" and moves_the_pawn(boost))]
    box = replace(box, boosts=tuple(replace(boost, copies=3) for boost in kind))
    players = [Player(bot=bot) for bot in (None,) * 5 + bots]
    game = new_game(box, track.course, [Entrant()] * len(players), seed)
    screen = shared(Table.from_game("rally", game, players, track, saving=False))
    visits = count_visits(screen, random.Random(seed), rounds=6)
    assert len(visits) >= 5 * 6
    # An explosion may ask again too: what is left to decide depends on where the pawn lands.
    visits.subtract({(line.round, line.seat) for line in screen.log if "exploded" in line.text})
    assert max(visits.values()) == 5


def test_the_last_pick_shares_a_visit_with_vent():
    screen = screen_at(LAST_PICK % "")
    scrap(screen)
    assert (screen.table.is_early(screen.mouse), screen.showing.phase, screen.tick(0)) == (
        True,
        Phase.VENT,
        False,
    )
    submit(screen, VENT, m.Done(ADA))
    assert screen.playing is None
    screen.settle()
    assert (screen.mouse, screen.showing.phase) == (BOB, Phase.DRAFT)
    assert (screen.status(ADA), screen.status(CY)) == (Status.SEALED, Status.WAITING)
    assert slotted(screen) == [Die(Colour.HEAT, 5)]
    assert not any("vented" in line.text for line in screen.log)


def test_early_moves_are_made_when_their_phase_opens():
    screen = ada_vents_early()
    for _ in (BOB, CY):
        scrap(screen)
        screen.settle()
    assert screen.showing.phase is Phase.RACE
    assert slotted(screen) == [Die(Colour.HEAT, 3)]


def test_a_rivals_boost_that_changes_things_asks_again():
    screen = ada_vents_early("Sand")
    scrap(screen)
    submit(screen, m.Play(BOB, "Sand"), m.Done(BOB))
    screen.settle()
    scrap(screen)
    screen.settle()
    assert (screen.mouse, screen.showing.phase, screen.table.is_early(screen.mouse)) == (
        ADA,
        Phase.VENT,
        False,
    )
    assert slotted(screen) == [Die(Colour.HEAT, 6)]
    assert "choose them again" in screen.table.why_asked_again(ADA)


def test_a_rivals_boost_that_changes_nothing_does_not():
    screen = ada_vents_early("Difference Engine")
    scrap(screen)
    submit(screen, m.Play(BOB, "Difference Engine"), m.Done(BOB))
    screen.settle()
    scrap(screen)
    screen.settle()
    assert screen.showing.phase is Phase.RACE
    assert slotted(screen) == [Die(Colour.HEAT, 3)]


def test_a_bot_that_must_answer_does_so_before_the_next_boost():
    screen = screen_at(
        """
phase: vent
seats:
  Ada: {machine: [Cab], stash: [Jab, Jab]}
  Bob: {machine: [Cab, Motor, Motor, Motor], gauge: -7, player: normal}
""",
        {"name": "Jab", "when": "vent", "effects": "damage", "to": "rivals"},
    )
    submit(screen, m.Play(ADA, "Jab"))
    screen.settle()
    submit(screen, m.Play(ADA, "Jab"))
    assert screen.showing.seats[ADA].stash == ()


def test_the_race_shares_a_visit_with_damage_and_the_leader_goes_first():
    screen = screen_at("""
seats:
  Ada: {machine: [Cab], pool: [heat 1], at: 2}
  Bob: {machine: [Cab, Motor, Motor], pool: [heat 1], at: 6, gauge: -1}
""")
    assert screen.mouse == BOB
    submit(screen, m.Done(BOB))
    assert (screen.table.is_early(screen.mouse), screen.showing.phase) == (True, Phase.DAMAGE)
    submit(screen, m.Shed(BOB, 2), m.Done(BOB))
    screen.settle()
    assert len(screen.showing.seats[BOB].machine) == 3
    submit(screen, m.Done(ADA))
    screen.settle()
    assert (screen.showing.round, len(screen.showing.seats[BOB].machine)) == (3, 2)


def test_no_die_is_rolled_early():
    screen = screen_at(
        """
seats:
  Ada: {machine: [Cab, Motor], gauge: -1, pool: [heat 1], stash: [Luck]}
  Bob: {machine: [Cab], pool: [heat 1]}
""",
        {"name": "Luck", "effects": "reroll"},
    )
    submit(screen, m.Done(ADA))
    submit(screen, m.Play(ADA, "Luck"))
    with pytest.raises(Refused, match="No die can be rolled"):
        submit(screen, m.ChooseDie(ADA, Die(Colour.HEAT, 1)))
    assert question(screen.showing, ADA)


def test_with_open_hands_anyone_moves_at_any_time_and_sees_their_hand():
    screen = new_screen("Ada Bob Cy normal")
    for seat in (CY, ADA, BOB):
        assert screen.mouse == ADA
        submit(screen, m.Scrap(seat, screen.view(seat).seats[seat].hand[0].name, "cogs"))
    screen.settle()
    assert [len(screen.view(seat).seats[seat].hand) for seat in range(3)] == [3, 3, 3]
    assert set(screen.view(3).seats[3].hand) == {HIDDEN}


@pytest.mark.parametrize("seats", ["Ada Bob", "Ada Bob normal Cy Di"])
def test_secret_hands_are_handed_over_as_seldom_as_they_can_be(seats):
    """Whoever picks last picks first from the next hand."""
    screen, rng, curtains = new_screen(seats, secret_hands=True), random.Random(1), Counter()
    while screen.showing.round <= 3:
        screen.settle()
        curtains[screen.showing.round] += screen.curtain
        advance(screen, rng)
    del curtains[4]
    assert set(curtains.values()) == {4 * (len(screen.people) - 1) + 1}


def test_behind_a_curtain_anyone_who_is_not_done_can_take_the_mouse():
    screen = new_screen("Ada Bob Cy normal", secret_hands=True)
    assert not screen.may_take_mouse(3)
    screen.take_mouse(CY)
    screen.lift_curtain()
    with pytest.raises(Refused, match="Wait for your turn"):
        submit(screen, m.Done(ADA))
    scrap(screen)
    screen.settle()
    assert screen.mouse == ADA


def test_someone_who_is_done_takes_the_mouse_back_to_undo():
    screen = new_screen("Ada Bob Cy")
    for _ in (ADA, BOB):
        scrap(screen)
        screen.settle()
    screen.take_mouse(ADA)
    screen.undo(ADA)
    assert (screen.playing, len(screen.showing.seats[ADA].hand)) == (ADA, 4)
    assert screen.showing.seats[BOB].picked


def test_the_last_person_left_lifts_a_curtain_before_their_cards_show():
    screen = new_screen("Ada Bob")
    screen.lift_curtain()
    screen.change_seat(ADA, "easy")
    assert (screen.mouse, screen.curtain) == (BOB, True)
    assert set(screen.showing.seats[BOB].hand) == {HIDDEN}


def test_a_lone_person_plays_the_real_phases_with_no_curtain():
    screen, rng = new_screen("normal Ada normal", secret_hands=True), random.Random(0)
    for _ in range(250):
        advance(screen, rng)
        assert screen.showing.phase is screen.table.record.game.phase
        assert not screen.curtain and screen.viewer == 1


@pytest.mark.parametrize(
    ("seats", "secret", "curtained"),
    [("Ada Bob", None, True), ("Ada Bob Cy", None, False), ("Ada Bob Cy", True, True)],
)
def test_hands_are_secret_by_default_only_between_two(seats, secret, curtained):
    assert new_screen(seats, secret_hands=secret).curtain == curtained


def test_a_secret_hand_is_seen_only_after_its_owner_lifts_the_curtain():
    screen, rng = new_screen("Ada Bob Cy normal", secret_hands=True), random.Random(2)
    lifter, curtains = None, 0
    for _ in range(300):
        if screen.curtain:
            assert screen.showing.phase is Phase.DRAFT
            with pytest.raises(Refused, match="curtain"):
                submit(screen, m.Done(screen.mouse))
        if screen.showing.phase in (Phase.RACE, Phase.DAMAGE):
            lifter = None
        for seat in screen.showing.seats:
            assert seat.index == lifter or set(seat.hand) <= {HIDDEN}
        for event in screen.take_news().events:
            assert event.audience is not Audience.OWNER or event.seat == lifter
        if screen.curtain:
            lifter, curtains = screen.mouse, curtains + 1
            screen.lift_curtain()
        else:
            advance(screen, rng)
    assert curtains > 10


def test_a_lesson_saves_nothing_and_skips_nothing_of_its_script():
    position = "phase: vent\nseats: {Ada: {machine: [Cab]}, Bob: {machine: [Cab]}}"
    assert screen_at(position).showing.phase is not Phase.VENT
    free = screen_at(position, lesson=True)
    assert free.showing.phase is not Phase.VENT and free.table.autosave is None
    lesson = screen_at(f"{position}\nmoves: [{{seat: Ada, do: done}}]", lesson=True)
    assert (lesson.mouse, lesson.showing.phase, lesson.table.autosave) == (ADA, Phase.VENT, None)


def test_seats_change_hands_in_mid_game():
    screen = play(new_screen("Ada Bob"), 30)
    for seat in (ADA, BOB):
        screen.change_seat(seat, "normal")
    made = len(screen.log)
    for _ in range(40):
        assert screen.tick(0) and screen.mouse is None
    assert len(screen.log) > made
    screen.change_seat(BOB, None)
    screen.settle()
    assert (screen.mouse, screen.players[BOB].name) == (BOB, "Bob")
    submit(screen, random_move(screen, random.Random(0)))
