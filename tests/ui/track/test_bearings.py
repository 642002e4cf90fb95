"""Nobody loses their place: the flag, the framing, the compass, and when the view may turn."""

from math import dist

import pygame
import pytest

from rally_desktop.content.track.catalogue import find_track
from rally_desktop.ui.track.compass import TURNED
from rally_desktop.ui.track.label_placement import nearest
from tests.ui.track.strip import COURSES, Strip

PAST_THE_BEND = 13
"""On the first game's course."""


def north(strip):
    """Where the compass's red needle points once all is at rest, in quarter turns from up."""
    strip.rest()
    rose = strip.window.subsurface(strip.view.compass)
    needle = pygame.mask.from_threshold(rose, "#b02a1c", (9, 9, 9, 255))
    way = pygame.Vector2(needle.centroid()) - rose.get_rect().center
    return round(way.as_polar()[1] / 90 + 1) % 4


@pytest.mark.parametrize("north_up", [False, True])
@pytest.mark.parametrize("course", COURSES)
def test_the_pawn_stands_clear_of_the_edges_with_its_flag_and_road_ahead(course, north_up):
    strip = Strip(track=find_track(course))
    view, spaces = strip.view, strip.track.course
    view.north_up = north_up
    middle = view.rect.inflate(-view.rect.width / 2, -36)
    for at in range(0, spaces.finish + 1, 2):
        strip.stand(at, at)
        strip.rest()
        assert middle.collidepoint(view.point_of(at)), at
        head = view.pawn_point(0)
        assert dist(head, nearest(view.labels["flag", 0], head)) < 80, at
        assert not (north_up and view.heading)
        front = {at}
        for _ in range(3):
            front = {to for space in front for to in spaces.space(space).next}
            assert all(map(strip.shows, front)), at


def test_the_compass_turns_with_the_land_and_a_note_says_so():
    strip = Strip((3,), find_track("first-game"))
    view = strip.view
    view.follow(0, known=view.heading)
    assert north(strip) == 0
    assert TURNED not in view.labels
    strip.stand(PAST_THE_BEND)
    assert north(strip) == view.heading != 0
    assert TURNED in view.labels
    view.follow(0, known=view.heading)
    strip.rest()
    assert TURNED not in view.labels


def test_a_look_round_comes_back_to_the_heading_that_it_left():
    strip = Strip((3, PAST_THE_BEND + 9), find_track("first-game"))
    view = strip.view
    strip.drag(view.pawn_point(1))
    assert north(strip) != 0
    view.follow(0, may_turn=False)
    assert north(strip) == 0


def test_with_north_up_no_look_round_turns_the_view():
    strip = Strip((3, PAST_THE_BEND + 9), find_track("first-game"))
    view = strip.view
    view.north_up = True
    for look in (lambda: strip.drag(view.pawn_point(1)), lambda: view.frame(range(13, 25))):
        look()
        assert north(strip) == 0
