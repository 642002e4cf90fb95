"""What the table tells a player: previews, warnings, tips and notes."""

import pygame
import pytest

from rally_desktop.rules import moves as m
from tests.controls.workshop import heat
from tests.ui.race.players import table


def test_a_tip_is_shown_once():
    player = table("pool: [heat 4]")
    assert player.panel.tips[0] == "race"
    player.button("Got it")
    assert "Got it" not in player.driver.labels()


def test_a_hint_arrives_without_emptying_the_hand_and_can_be_followed():
    player = table("pool: [heat 6, heat 6], bulb: spent")
    player.button("Hint")
    player.click(("pool", 0))
    player.table.settle()
    player.driver.frame()
    assert bool(player.panel.held)
    player.button("Do it")
    assert player.made == [m.Place(0, 1, heat(6, 6))]


@pytest.mark.parametrize(("key", "says"), [("stash", "Boosts"), (("phase", "Vent"), "Cogs")])
def test_the_empty_stash_and_the_phases_explain_themselves(key, says):
    player = table("cogs: 1")
    player.point(key)
    assert says in player.tip


def test_the_ribbon_shows_the_terrain_that_a_boost_adds():
    player = table("stash: [Weather Machine], cogs: 1", "vent", "heat 1", "token: Ada")
    surface, strip = player.driver.app.surface, player.scene.strip
    ribbon = pygame.Rect(strip.rect.left + 200, strip.rect.bottom, 200, 400).clip(
        player.scene.plan.track
    )

    def triangles():
        player.driver.settle()
        return pygame.mask.from_threshold(surface.subsurface(ribbon), (240, 96, 72), (20, 20, 20))

    assert not triangles().count()
    player.make(m.Play(0, "Weather Machine"))
    assert triangles().count()


@pytest.mark.parametrize(("at", "explained"), [(2, True), (6, False)])
def test_places_are_explained_where_a_fork_makes_them_look_wrong(at, explained):
    fork = "track: {spaces: {1: {next: [2, 3]}, 2: {next: [5]}}}"
    player = table("at: 3", more=fork, rival=f"at: {at}, player: easy")
    player.point(("rival", 1))
    assert ("branches differ in length" in player.tip) == explained
