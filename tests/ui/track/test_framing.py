"""The view holds every racer that it can, and moves no more than it must."""

from random import Random

import pygame
import pytest

from rally_desktop.content.track.catalogue import find_track
from rally_desktop.ui.paint.palette import SEATS
from tests.ui.track.strip import COURSES, LOW_STRIP, STRIP, Strip

FOUR = range(4)
DOWN_THE_TABLE = 24
"""On the Daredevil course."""


def onward(course, at, steps):
    for _ in range(steps):
        at = course.space(at).next[0]
    return at


def shot(strip):
    strip.rest()
    return [strip.view.point_of(at) for at in range(40)], strip.view.turn


@pytest.mark.parametrize("rect", [STRIP, LOW_STRIP])
@pytest.mark.parametrize("course", COURSES)
def test_a_pack_and_the_road_ahead_are_in_view_as_each_round_begins(course, rect):
    dice, strip = Random(course), Strip([0] * 4, find_track(course), rect, FOUR)
    spaces = strip.track.course
    for at in range(0, spaces.finish, 3):
        pack = [onward(spaces, at, dice.randrange(5)) for _ in FOUR]
        strip.stand(*pack)
        strip.view.follow(None)
        strip.rest()
        assert not strip.view.tabs, pack
        assert all(strip.shows(onward(spaces, racer, 2)) for racer in pack), pack


def test_the_view_zooms_out_to_hold_a_spread_field():
    strip = Strip((2, 3), find_track("sprint"))
    strip.stand(2, 26)
    strip.rest()
    assert strip.shows(2)
    assert strip.shows(26)


def test_people_come_before_bots_and_the_last_to_move_before_other_people():
    strip = Strip((0, 1, 70, 68), people=(0, 2))
    assert [seat for tab in strip.view.tabs for seat in sorted(tab.faces)] == [2, 3]
    strip.stand(0, 1, 71, 68)
    strip.rest()
    assert {seat for tab in strip.view.tabs for seat in tab.faces} == {0, 1}
    strip.stand(0, 2, 71, 68)
    strip.rest()
    assert strip.shows(71)


def test_another_persons_bench_does_not_move_the_view_but_their_preview_does():
    strip = Strip((0, 70), people=(0, 1))
    before = shot(strip)
    strip.view.seat((0, 1), 1)
    strip.stand(0, 70)
    assert shot(strip) == before
    strip.view.ghost(1, [71])
    strip.rest()
    assert strip.shows(71)


def test_a_step_within_the_view_leaves_it_where_it_is():
    strip = Strip((2, 3), find_track("sprint"))
    before = shot(strip)
    strip.stand(3, 3)
    assert shot(strip) == before


@pytest.mark.parametrize("north_up", [False, True])
def test_the_table_is_turned_only_when_the_race_is_framed_afresh(north_up):
    strip = Strip((0, 0), find_track("daredevil"), LOW_STRIP)
    strip.view.keep_north_up(north_up)
    strip.rest()
    strip.stand(DOWN_THE_TABLE, DOWN_THE_TABLE)
    assert shot(strip)[1] == 0
    strip.view.follow(None)
    assert bool(shot(strip)[1]) != north_up


def test_a_machine_grows_with_its_parts_and_wears_its_seats_colour():
    areas = []
    for parts in (1, 4, 12):
        strip = Strip((0, 6), parts=parts)
        box = strip.view.pawn_boxes[1]
        assert pygame.mask.from_threshold(strip.window.subsurface(box), SEATS[1], (2, 2, 2)).count()
        areas.append(box.width * box.height)
    assert areas == sorted(set(areas))
