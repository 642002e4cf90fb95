"""Sweeps of any shape, through whole games."""

import random

import pytest

from rally_desktop.table import Player, Setup, Table
from tests.controls.person import Person, like_a_bot


def sweep_at_random(person, chance):
    """False if it took nothing."""
    person.click("sweep")
    while chance.random() < 0.8:
        panel = person.panel
        if rings := [key for key in panel.of_kind("swept") if panel.targets[key].verbs]:
            person.click(chance.choice(rings))
            assert person.refusal is None
            assert person.controls.preview("sweep").tone != "bad"
    ends = ["sweep", *person.panel.of_kind("choice"), *{"finish"} & {*person.panel.targets}]
    before = len(person.made)
    person.click(chance.choice(ends))
    assert (person.refusal, person.panel.sweeping) == (None, False)
    if person.panel.confirm:
        person.click(("way", 0))
    return len(person.made) > before


@pytest.mark.parametrize("seed", range(2))
def test_every_sweep_can_be_previewed_and_played(seed):
    game = Table.new(Setup(players=(Player(),) * 2, track="sprint", seed=seed), saving=False)
    people, chance, swept = [Person(game, seat) for seat in range(2)], random.Random(seed), 0
    while game.settle() or not game.over:
        person = next(person for person in people if game.can_act(person.controls.seat))
        if "sweep" in person.panel.targets and chance.random() < 0.6:
            swept += sweep_at_random(person, chance)
        else:
            person.make(like_a_bot(person.panel.game, person.controls.seat))
    assert swept > 10
