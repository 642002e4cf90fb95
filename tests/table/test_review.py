import json
from functools import cache

import pytest

from rally_desktop import rules
from rally_desktop.bots.expert.chances import win_chances
from rally_desktop.cli import main
from rally_desktop.rules import moves
from rally_desktop.table import Player, Setup, Table, saves
from rally_desktop.table.review import NoReview, Review
from rally_desktop.table.review.luck import Roll, luck
from rally_desktop.table.review.reasons import Ending, contrast
from rally_desktop.table.savefile import Saved
from tests.bots.games import position
from tests.table.reviewed import blundered


@cache
def reviewed():
    review = Review(blundered()[0])
    return review, list(review.findings())


def test_a_planted_blunder_is_the_costliest_decision():
    review, (*_, found) = reviewed()
    worst, *_ = found.costliest(0)
    assert (worst.at, worst.played) == (blundered()[1], "Finish the Race Phase.")
    assert worst.spaces > 2 and "more spaces" in worst.why
    assert review.seats == [0] and found.costliest(1) == []


def test_the_chances_come_first_and_end_in_the_result():
    review, steps = reviewed()
    shares = [step.share for step in steps]
    assert shares == sorted(shares) and shares.index(1) == len(shares) - 1
    assert next(step for step in steps if step.chances).share < 0.2
    found = steps[-1]
    assert [each.round for each in found.chances] == [*range(review.record.game.round + 1)]
    assert all(sum(each.scores) == pytest.approx(1) for each in found.chances)
    assert [seat for seat, won in enumerate(found.chances[-1].scores) if won] == [
        *review.record.winners
    ]
    assert sum(found.dice) == pytest.approx(0) and found.dice[0] != 0


def test_the_chances_count_the_boosts_that_lay_face_down():
    review, (*_, found) = reviewed()
    starts = {}
    for again, _ in review.record.replayed():
        starts.setdefault(again.game.round, again.game.copy())
    round = next(round for round, game in starts.items() if game.seats[0].stash)
    face_up, face_down = map(win_chances, (starts[round], rules.view(starts[round], None)))
    assert found.chances[round - 1].scores == face_up != face_down


def test_a_decision_holds_nothing_that_its_seat_could_not_know():
    review, _ = reviewed()
    decisions = dict(review.decisions)
    for again, _ in review.record.replayed():
        if decision := decisions.pop(len(again.moves), None):
            assert decision.known == rules.view(again.game, 0) != again.game
    assert not decisions and len(review.decisions) > 20


@pytest.mark.parametrize(("pips", "sign"), [(6, 1), (1, -1)])
def test_a_high_roll_is_luck_and_a_low_one_is_not(pips, sign):
    ada = "{machine: [Cab, Motor], bulb: spent, pool: [heat 1], cogs: 1}"
    game = position(ada, "round: 5\nlast_round: 5")
    game.seats[1].at, game.seats[1].done, game.rolls = 1, True, (pips,)
    own, rivals = luck(Roll(game, moves.Reroll(0, game.seats[0].pool[0]), 1))
    assert own * sign > 0.05 and own == pytest.approx(-rivals)


def test_try_it_is_a_new_game_from_just_before_the_decision():
    review, (*_, found) = reviewed()
    worst = found.costliest(0)[0]
    with review.try_it(worst) as table:
        assert table.view(0) == review.decisions[worst.at].known and table.can_act(0)
        assert not table.recap(0) and table.hint(0).text.endswith(worst.better)
        table.submit(0, *table.hint(0).moves)
        assert table.hint(0) is None
    assert review.record.over


@pytest.mark.parametrize(
    ("better", "words"),
    [
        ((4, 0, 0, 0, 0, 0, 0), "4 more spaces for the same damage."),
        (
            (0, -2, 0, 0, 0, 0, 1),
            "About 2 less damage for the same distance this round, which pays later.",
        ),
        ((1, 1, 0, 0, 0, 0, 0), "1 more space for 1 more damage."),
        ((0, 0, 0, 0, 0, 0, 0), ""),
    ],
)
def test_the_reason_is_one_line(better, words):
    assert contrast(Ending(0, 0, 0, 0, 0, 0, 0), Ending(*better), False) == words


def test_in_the_last_round_only_distance_is_a_reason():
    assert contrast(Ending(0, 0, 0, 0, 0, 0, 0), Ending(0, -1, 2, -1, 0, 0, 0), True) == ""


@pytest.mark.parametrize(("game", "words"), [("rally", "is not over"), ("rig", "Rig has no")])
def test_a_game_in_play_or_of_rig_has_no_review(game, words, capsys):
    with Table.new(Setup(game, (Player(), Player(bot="easy")), seed=1)) as table:
        path = table.save_now()
    with pytest.raises(NoReview, match=words):
        Review(saves.read_save(path))
    assert main(["review", str(path)]) == 1
    assert (error := capsys.readouterr().err).startswith(str(path)) and words in error


def test_the_command_prints_the_same_review(capsys, monkeypatch):
    _, steps = reviewed()
    found = steps[-1]
    with Table.from_saved(Saved(blundered()[0].copy())) as table:
        path = table.save_now()
    assert main(["review", str(path), "--json"]) == 0
    person, bot = json.loads(capsys.readouterr().out)["seats"]
    assert person["mistakes"] == [
        one._asdict() | {"moves": [*map(str, one.moves)]} for one in found.costliest(0)
    ]
    assert (person["dice"], bot["mistakes"]) == (found.dice[0], None)
    monkeypatch.setattr(Review, "findings", lambda self, workers: iter(steps))
    assert main(["review", str(path)]) == 0
    printed = capsys.readouterr().out
    assert "Zoë <b>" in printed and f"Better: {found.costliest(0)[0].better}" in printed
