"""Which way round the table is seen."""

from rally_desktop.content.track.catalogue import random_track
from rally_desktop.content.track.tile import Side
from rally_desktop.ui.track.framing import best_turn


def test_an_explosion_does_not_turn_the_race_round():
    track, size = random_track(Side.ALPS, 0), (1920, 1000)
    assert best_turn(track, [[4, 5], [5, 6, 1]], size) == best_turn(track, [[4, 5], [1, 6]], size)
