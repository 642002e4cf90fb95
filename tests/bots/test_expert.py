"""What `expert` has beyond the other levels: its model, its chances and its appraisals."""

import random
from dataclasses import replace

import msgspec
import pytest

from rally_desktop import bots, rules
from rally_desktop.bots.expert.appraisal import alternatives, appraise, chance_after
from rally_desktop.bots.expert.deciding import within_reach
from rally_desktop.bots.expert.evaluation import WEIGHTS
from rally_desktop.bots.expert.inputs import group_sizes
from rally_desktop.bots.expert.model import Lanes, Weights, packed
from rally_desktop.bots.expert.situation import GATES
from rally_desktop.content.cards import shipped_box
from rally_desktop.rules import Phase, moves
from rally_desktop.rules.machine import Fitted
from tests.bots.games import deal, played, position, visit

LAST = "round: 5\nlast_round: 5"
BOX = "../../cards.yaml"


def test_numbers_of_either_sign_add_up_in_their_own_lanes():
    rng = random.Random(0)
    rows = [[rng.randint(-(10**6), 10**6) for _ in range(7)] for _ in range(50)]
    total = sum(-3 * packed(row) for row in rows)
    assert Lanes(7).unpacked(total) == tuple(-3 * sum(lane) for lane in zip(*rows, strict=True))


def test_the_shipped_weights_are_for_these_inputs():
    weights = msgspec.json.decode(WEIGHTS.read_bytes(), type=Weights)
    assert [len(row) for row in weights.rows] == [GATES] * sum(group_sizes())


@pytest.mark.parametrize(
    ("seats", "side", "edition", "turning"),
    [(2, "alps", "revised", True), (8, "hoverdrome", "first", False)],
)
def test_it_finishes_a_game_and_every_moment_has_its_chances(seats, side, edition, turning):
    game, phases = deal(seats, 4, side, edition, turning), set()
    for number, move in enumerate(played(game, ["expert", "random"] + ["easy"] * 6)):
        if number % (2 * seats + 1) == 0:
            chances = bots.win_chances(rules.view(game, move.seat) if number % 2 else game)
            assert len(chances) == seats and min(chances) >= 0 and sum(chances) == pytest.approx(1)
            phases.add(game.phase)
    assert phases == set(Phase) - {Phase.OVER}
    assert game.course.progress(game.seats[0].at) > game.course.progress(game.seats[1].at) + 10
    assert [seat for seat, chance in enumerate(bots.win_chances(game)) if chance] == [*game.winners]


def test_a_lead_counts_for_more_as_the_race_runs_out():
    def chance(more, at):
        game = position(f"{{machine: [Bell's Cockpit], at: {at}}}", more, BOX)
        return bots.win_chances(game)[0]

    assert chance("", 0) == pytest.approx(0.5)
    crossed = chance("round: 4\nlast_round: 5", 2)
    assert 0.5 < chance("", 2) < crossed < chance(f"{LAST}\nphase: damage", 2) == 1


@pytest.mark.parametrize("pips", [1, 2, 3])
def test_a_last_die_that_fires_nothing_gives_no_chance(pips):
    game = position(f"{{machine: [Cab, Motor], bulb: spent, pool: [heat {pips}]}}", LAST)
    game.seats[1].at, game.seats[1].done = 1, True
    assert bots.win_chances(game) == (0, 1)


def test_an_appraisal_prices_a_blunder_beside_the_better_play():
    ada = "{machine: [Cab, Motor], bulb: spent, pool: [heat 6, heat 6]}"
    game = position(ada, LAST)
    game.seats[1].at, game.seats[1].done = 2, True
    known = rules.view(game, 0)
    best, made = appraise(known, [alternatives(known, 0)[0], (moves.Done(0),)], seed=0)
    assert best.spaces - made.spaces == pytest.approx(3)
    assert chance_after(known, *best) > 0.95 > 0.05 > chance_after(known, *made)


def test_every_alternative_is_legal():
    game, phases = deal(3, 8), set()
    for number, move in enumerate(played(game, ["easy"] * 3)):
        for play in (
            alternatives(rules.view(game, move.seat), move.seat) if number % 19 == 0 else ()
        ):
            phases.add(game.phase)
            trial = game.copy()
            for step in play:
                rules.apply(trial, step)
    assert phases >= {Phase.DRAFT, Phase.VENT, Phase.RACE}


@pytest.mark.parametrize(("sixes", "offered"), [(2, True), (3, False)])
def test_a_reroll_is_weighed_only_for_a_die_that_could_get_a_slot(sixes, offered):
    pool = "heat 1" + ", heat 6" * sixes
    game = position(f"{{machine: [Cab, Motor], bulb: spent, cogs: 9, pool: [{pool}]}}", LAST)
    plays = alternatives(rules.view(game, 0), 0)
    assert any(isinstance(play[0], moves.Reroll) for play in plays) == offered


def test_it_takes_the_card_that_would_win_the_race_for_its_rival():
    def pick(rivals_dice):
        ada = "{machine: [Lovelace's Cockpit], hand: [Driving Wheels, Tabulator, Gear Cutter]}"
        game = position(ada, f"phase: draft\n{LAST}", BOX)
        game.seats[1].pool, game.seats[1].hand = rivals_dice, game.seats[0].hand
        return bots.make_bot("expert").decide(rules.view(game, 0), 0).card

    assert pick((rules.dice.Die(rules.dice.Colour.STEAM),) * 3) == "Driving Wheels"


@pytest.mark.parametrize("gives", ["heat", "heat, cog", "heat, motion"])
def test_it_stops_even_if_its_cards_would_run_for_ever(gives):
    wheel = "{name: Wheel, deck: gold, valves: [left], slots: [heat], per: star, "
    wheel += f"effects: '{gives}, discard heat', scrap: {{dice: heat, cogs: 1}}}}"
    ada = "{machine: [Lovelace's Cockpit, Wheel], pool: [heat 1], cogs: 195}"
    game = position(ada, cards=f"{{parts: [{wheel}]}}")
    game.seats[0].at = 220
    assert visit(game, "expert")[-1] == moves.Done(0)


def test_no_machine_from_the_box_is_taken_for_one_that_runs_for_ever():
    game, box = position("{machine: [Cab]}"), shipped_box()
    cards = [*box.parts, *[inventor.part for inventor in box.inventors]]
    clearing = [card for card in cards if card.slots and "discard" in str(card.effects)]
    game.seats[0].machine = tuple(Fitted.new(0, card, (0, 0)) for card in clearing)
    assert len(clearing) > 8 and within_reach(game, game.seats[0])


def test_it_judges_cards_by_what_they_do_whatever_their_names():
    game = deal(2, 6)
    for _ in zip(range(60), played(game, ["normal"] * 2), strict=False):
        pass
    other = game.copy()
    for seat in other.seats:
        seat.machine = tuple(
            part._replace(card=replace(part.card, name=f"Part {part.id}")) for part in seat.machine
        )
        seat.stash = tuple(replace(boost, name=boost.name[::-1]) for boost in seat.stash)
    assert bots.win_chances(other) == bots.win_chances(game) != (0.5, 0.5)
