import random

import pytest

from rally_desktop.content.position import parse_positions
from rally_desktop.rules import moves as m
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.rules.events import Did
from rally_desktop.table import Player, Replay, Setup, Table
from rally_desktop.table.race.hint_reasons import reason
from rally_desktop.table.race.hints import whole_play
from tests.table.tables import (
    CASES,
    advance,
    everything,
    new_screen,
    play,
    screen_at,
    shared,
    submit,
)

ADA = 0


def heat(pips):
    return Die(Colour.HEAT, pips)


def test_a_move_and_the_answers_that_follow_make_one_line():
    screen = screen_at("""
track: {length: 30, finish: 24, spaces: {1: {next: [2, 4]}, 4: {terrain: 2}}}
rolls: [6]
seats:
  Ada: {machine: [Cab, Rocket], pool: [heat 2], cogs: 1}
  Bob: {machine: [Cab], player: easy}
""")
    submit(screen, m.Reroll(ADA, heat(2)))
    submit(screen, m.Place(ADA, 1, (heat(6),)))
    submit(screen, m.ChooseBranch(ADA, 4))
    assert [(line.text, line.card, line.space) for line in screen.log] == [
        ("Ada rerolled Heat 2: rolled 6.", "", None),
        ("Ada fired Rocket with Heat 6: 1 Motion, 2 Motion, 2 damage.", "Rocket", 5),
    ]


def test_cogs_spent_one_after_another_on_one_die_make_one_line():
    screen = screen_at(
        "seats: {Ada: {machine: [Cab], pool: [heat 1, heat 2], cogs: 4}, Bob: {machine: [Cab]}}"
    )
    for pips in (2, 3, 4, 1):
        submit(screen, m.Raise(ADA, heat(pips)))
    assert [line.text for line in screen.log] == [
        "Ada raised Heat 2 to 5.",
        "Ada raised Heat 1 to 2.",
    ]
    screen = screen_at("""
round: 2
phase: vent
seats:
  Ada: {machine: [Cab, {card: Motor, dice: [heat 5]}], cogs: 3}
  Bob: {machine: [Cab], player: easy}
""")
    submit(screen, *(m.Vent(ADA, (m.Slotted(1, heat(pips)),)) for pips in (5, 3, 1)))
    assert [line.text for line in screen.log] == ["Ada vented Heat 5 out of Motor."]


@pytest.mark.parametrize(
    ("part", "die", "result"),
    [
        ("Plate", Die(Colour.ELECTRICITY, 2), "Reinforce 1, Reinforce 1 past a full gauge, 1 Cog"),
        ("Steam Vent", Die(Colour.STEAM, 3), "freed the slot of Heat 2"),
    ],
)
def test_a_result_accounts_for_all_that_the_card_gives(part, die, result):
    screen = screen_at(f"""
seats:
  Ada: {{machine: [Cab, {{card: Motor, dice: [heat 2]}}, {part}], gauge: 2, pool: [{die}]}}
  Bob: {{machine: [Cab], player: easy}}
""")
    submit(screen, m.Place(ADA, 2, (die,)))
    screen.settle()
    assert screen.log[0].text.endswith(f" with {die}: {result}.")


@pytest.mark.parametrize(("bulb", "reason"), [("spent", "No part can fire"), ("lit", "The bulb")])
def test_a_hint_to_finish_says_why_something_is_left_unused(bulb, reason):
    ada = f"{{machine: [Cab], pool: [heat 6], cogs: 1, bulb: {bulb}}}"
    screen = screen_at(f"seats: {{Ada: {ada}, Bob: {{machine: [Cab]}}}}")
    assert reason in screen.adapter.advise(screen.showing, m.Done(ADA))[1]


def test_a_hint_to_finish_admits_that_cogs_could_fire_a_part():
    ada = "{machine: [Cab, Motor], pool: [heat 1], cogs: 5, bulb: spent}"
    screen = screen_at(f"seats: {{Ada: {ada}, Bob: {{machine: [Cab]}}}}")
    assert "unless you spend Cogs" in screen.adapter.advise(screen.showing, m.Done(ADA))[1]


@pytest.mark.parametrize("last", [False, True])
def test_a_hint_speaks_of_the_next_round_only_if_there_is_one(last):
    game = screen_at("seats: {Ada: {machine: [Cab]}, Bob: {machine: [Cab]}}").showing.copy()
    game.last_round = game.round if last else None
    assert ("next round" in reason(game, m.Bulb(ADA))) is not last
    assert ("Venting" in reason(game, m.ChooseDie(ADA, heat(2), 0))) is not last


@pytest.mark.parametrize(("placed", "joined"), [(heat(4), True), (heat(6), False)])
def test_a_hint_joins_a_raise_only_to_the_firing_of_that_die(placed, joined):
    ada = "{machine: [Cab, Motor], pool: [heat 3, heat 6], cogs: 1}"
    game = screen_at(f"seats: {{Ada: {ada}, Bob: {{machine: [Cab]}}}}").showing
    first, then = m.Raise(ADA, heat(3)), m.Place(ADA, 1, (placed,))
    assert whole_play(game, first, lambda *_: then) == [first, *[then] * joined]


def test_a_hint_names_a_branch_by_the_terrain_that_the_seat_would_meet():
    chains = {"name": "Chains", "rule": "grip", "scrap": {"cogs": 1}}
    position = """
track: {length: 30, finish: 24, spaces: {1: {next: [2, 4]}, 4: {terrain: 2}}}
seats:
  Ada: {machine: [Cab, Rocket], pool: [heat 6], stash: [Chains]}
  Bob: {machine: [Cab], player: easy}
"""
    screen = screen_at(position, chains)
    submit(screen, m.Play(ADA, "Chains"), m.Place(ADA, 1, (heat(6),)))
    told, _ = screen.adapter.advise(screen.showing, m.ChooseBranch(ADA, 4))
    assert told == "Take the branch that begins with Terrain 1."


def test_the_log_tells_a_boosts_lasting_rule():
    storm = {"name": "Storm", "rule": "weather", "scrap": {"cogs": 1}}
    screen = screen_at(
        "seats: {Ada: {machine: [Cab], stash: [Storm]}, Bob: {machine: [Cab]}}", storm
    )
    submit(screen, m.Play(ADA, "Storm"))
    assert screen.log[0].text == "Ada played Storm (Clear spaces have Terrain 1 this round)."


@pytest.mark.parametrize(
    ("phase", "move", "reason"),
    [
        ("draft", m.Build(ADA, "Glider", (3, 0)), "into Smooth Motion. Boiler can feed it."),
        ("draft", m.Scrap(ADA, "Motor", "dice"), "Heat dice can go into Motor or Boiler."),
        ("draft", m.Scrap(ADA, "Motor", "cogs"), "Cogs vent the 1 die in your slots"),
        ("race", m.Raise(ADA, heat(3)), "Then Motor can fire once."),
        ("race", m.Done(ADA), "The expert sees no firing that is worth"),
    ],
)
def test_a_hint_says_what_the_move_is_good_for(phase, move, reason):
    held = "hand: [Glider, Motor]" if phase == "draft" else "pool: [heat 3]"
    screen = screen_at(f"""
phase: {phase}
seats:
  Ada: {{machine: [Cab, {{card: Motor, dice: [heat 2]}}, Boiler], cogs: 1, {held}}}
  Bob: {{machine: [Cab], player: easy, {held}}}
""")
    assert reason in screen.adapter.advise(screen.showing, move)[1]


def test_a_hint_names_only_the_colour_that_a_part_takes():
    gift = {
        "name": "Gift",
        "rule": "weather",
        "scrap": {"dice": ["electricity", "heat"], "cogs": 1},
    }
    seats = "{Ada: {machine: [Cab, Motor], hand: [Gift]}, Bob: {machine: [Cab], hand: [Gift]}}"
    screen = screen_at(f"phase: draft\nseats: {seats}", gift)
    advice = screen.adapter.advise(screen.showing, m.Scrap(ADA, "Gift", "dice"))
    assert advice[1] == "Heat dice can go into Motor."


def test_the_log_keeps_a_pick_secret_until_the_hands_pass_and_a_stash_for_good():
    screen = screen_at("""
phase: draft
seats:
  Ada: {machine: [Cab], hand: [Difference Engine, Motor]}
  Bob: {machine: [Cab], hand: [Motor, Motor]}
""")
    submit(screen, m.Stash(ADA, "Difference Engine"))
    screen.settle()
    assert (screen.log, screen.recap) == ([], [])
    submit(screen, m.Scrap(1, "Motor", "cogs"))
    screen.settle()
    assert screen.log[0][1:4] == ("Ada stashed a Boost.", ADA, "")
    assert screen.log[1].text.startswith("Bob scrapped Motor")


def test_the_recap_has_a_line_for_each_rival_until_the_person_moves():
    screen, rng = new_screen("Ada normal normal"), random.Random(0)
    advance(screen, rng)
    screen.settle()
    assert [line.seat for line in screen.recap] == [1, 2]
    advance(screen, rng)
    assert screen.recap == []


def test_the_recap_counts_damage_as_the_log_does_though_reinforce_cancels_it():
    screen = screen_at("""
track: {spaces: {1: {terrain: 1}, 2: {terrain: 1}}}
seats:
  Ada: {machine: [Cab]}
  Bob: {machine: [Cab, Sprinter, Lamp], pool: [steam 1], bulb: spent, gauge: 1}
""")
    submit(screen, m.Place(1, 1, (Die(Colour.STEAM, 1),)))
    (line,) = screen.adapter.recap(screen.showing, screen.take_news().events, ADA)
    assert line.text == "Bob moved 2 spaces and took 2 damage (cancelled by Reinforce)."


def test_rigs_recap_leaves_out_nothing_since_the_persons_last_move():
    screen, rng = new_screen("Ada normal", "rig"), random.Random(0)
    recaps = 0
    while not screen.table.over and recaps < 10:
        told = len(screen.log)
        advance(screen, rng)
        screen.settle()
        if screen.recap:
            recaps += 1
            rivals = [line.text for line in screen.log[told:] if line.seat == 1]
            assert [line.text for line in screen.recap if line.seat == 1] == rivals
    assert recaps


def test_the_dice_page_counts_every_roll():
    screen = play(new_screen("Ada normal"), 200)
    rolls = [event for event in screen.take_news().events if event.did is Did.ROLLED]
    for tally in screen.table.record.dice():
        pips = [str(die.pips) for event in rolls if event.seat == tally.seat for die in event.dice]
        assert pips and tally.counts == {face: pips.count(face) for face in "123456"}
        assert tally.expected == len(pips) / 6


@pytest.mark.parametrize("game", ["rally", "rig"])
def test_every_legal_move_has_words_for_a_hint(game):
    screen, rng = new_screen("Ada Bob", game, edition="first", secret_hands=False), random.Random(1)
    for _ in range(150):
        screen.settle()
        if not screen.table.over:
            moves = {
                type(move): move
                for move in screen.adapter.legal_moves(screen.showing, screen.mouse)
            }
            for move in moves.values():
                text, _ = screen.adapter.advise(screen.showing, move)
                assert text.startswith("Finish") <= isinstance(move, m.Done)
                assert text[0].isupper() and text.endswith(".")
            advance(screen, rng)


@pytest.mark.parametrize("game", ["rally", "rig"])
def test_a_replay_shows_every_moment_and_plays_on_from_any(game):
    screen = new_screen("normal easy", game)
    replay = Replay(screen.table.record)
    assert screen.table.over and replay.problem is None
    assert screen.adapter.view(replay.moment(len(replay)).game, None) == screen.showing
    assert replay.moment(len(replay)).lines == len(screen.log)
    rounds = [standing.round for standing in screen.table.record.standings()]
    assert rounds == list(range(replay.moment(len(replay)).round + 1))
    assert screen.table.record.standings()[-1].scores == screen.adapter.scores(screen.showing)
    for moment in (0, len(replay) // 2, len(replay)):
        again = replay.play_on(moment)
        assert again.view(None) == screen.adapter.view(replay.moment(moment).game, None)
        assert everything(shared(again)) == everything(screen)


@pytest.mark.parametrize("game", ["rally", "rig"])
def test_a_copied_position_opens_as_the_same_moment(game):
    screen = play(new_screen("Ada normal", game), 40)
    screen.settle()
    (position,) = parse_positions(screen.table.record.position_text(), CASES / "copied.yaml")
    copied = shared(Table.from_position(position))
    assert (copied.players, copied.showing) == (screen.players, screen.showing)


def test_a_rematch_keeps_the_seats_and_course_and_deals_afresh():
    screen = new_screen("Ada easy", upright=True)
    again = screen.table.rematch()
    assert (again.players, again.track) == (screen.players, screen.track)
    assert not again.view(None).turning
    assert everything(shared(again)) != everything(screen)


def test_a_set_up_is_stored_and_read_back():
    setup = Setup(players=(Player("Дарья", inventor="X"), Player(bot="hard")), friendly=True)
    assert Setup.from_data(setup.to_data()) == setup
    for bad in (None, {}, {"players": [{"bot": "wizard"}]}, {**setup.to_data(), "edition": "9th"}):
        assert Setup.from_data(bad) is None


@pytest.mark.parametrize("seed", range(8))
def test_a_component_counts_in_the_round_in_which_it_was_fitted(seed):
    screen = new_screen("normal easy", "rig", seed=seed)
    start, *_, last_but_one, last = screen.table.record.standings()
    assert start.scores == (0, 0)
    assert max(last_but_one.scores) < max(last.scores) == 6
