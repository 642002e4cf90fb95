from collections import Counter

from rally_desktop.content.track.catalogue import find_track
from rally_desktop.rules.course import Course, Space
from rally_desktop.table.race.branch_names import named_branches
from rally_desktop.table.trial_races import SEATS, Findings, race


def test_a_test_race_tells_where_damage_falls_and_which_way_pawns_go():
    spaces = [Space((at + 1,)) for at in range(12)]
    spaces[1], spaces[2], spaces[5] = Space((2, 3)), Space((4,), terrain=6), Space((6,), terrain=1)
    course, found = Course(tuple(spaces), 9), Findings()
    for seed in (0, 3):  # In these, no Boost gives plain spaces Terrain.
        found = found.plus(race(course, seed))
    assert found.races == len(found.rounds) == 2
    assert 5 in found.damage
    assert set(found.damage) <= {2, 5}
    assert found.damage_each(5) == found.damage[5] / (2 * SEATS)
    assert found.share(1, 3) > 0.5
    assert found.share(1, 2) + found.share(1, 3) == 1
    assert found.share(4, 5) is None


def test_a_shunned_branch_and_a_long_or_endless_race_are_faults():
    track = find_track("first-game", 0)
    one, other, *_ = named_branches(track)
    even = Findings(
        [9], 1, branches=Counter({(one.fork, one.first): 2, (one.fork, other.first): 2})
    )
    assert even.faults(track) == []
    assert Findings([20], 1).faults(track) == ["At 20 rounds, it makes a long evening."]
    lopsided = even.plus(Findings(races=1, branches=Counter({(one.fork, one.first): 36})))
    assert lopsided.faults(track) == [
        "1 of the races had not ended after 40 rounds.",
        f"{other.place}: few take the {other.way} (5%).",
    ]
