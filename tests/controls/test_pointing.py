"""Anything can be pointed at, with anything in hand, at any moment."""

import random

import pytest

from rally_desktop.controls.race.controls import RaceControls
from rally_desktop.controls.rig.controls import RigControls
from tests.table.tables import advance, new_screen, screen_at


def previews(controls):
    """Of every target, empty-handed and with each thing lifted."""
    panel = controls.panel()
    told = [*map(controls.preview, panel.targets)]
    for key in [key for key, target in panel.targets.items() if "lift" in target.verbs]:
        controls.act("lift", key, panel.revision)
        told += map(controls.preview, controls.panel().targets)
        controls.act("press", "back", panel.revision)
    return told


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("game", "kind"), [("rally", RaceControls), ("rig", RigControls)])
def test_every_target_of_a_random_game_has_a_preview_or_none(game, kind, seed):
    screen, rng = new_screen("Ada random", game, seed), random.Random(seed)
    controls, told = kind(screen, 0), []
    for step in range(150):
        advance(screen, rng)
        told += previews(controls) if step % 2 else []
    assert sum(map(bool, told)) > 100


def test_a_lone_cockpit_cannot_go_in_the_bin():
    screen = screen_at("seats: {Ada: {machine: [Cab], pool: [heat 1]}, Bob: {machine: [Cab]}}")
    controls = RaceControls(screen, 0)
    controls.act("lift", ("part", 0), controls.panel().revision)
    assert controls.preview("bin").tone == "bad"
